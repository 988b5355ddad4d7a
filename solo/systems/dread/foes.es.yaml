- id: thug
  name: Matón
  blurb: Cobra por asustar, y no lo bastante como para sangrar.
  attributes: {fortitude: 5, agility: 4, senses: 4, focus: 3}
  weapon: baton
  tactics: flees when hurt
  lines:
    attack:
      - "{name} le cruza el bastón a {foe}, como le enseñaron."
      - "{name} dice que no es nada personal, y a media frase le pega a {foe}."
    miss:
      - "{name} pega al aire, y mira a ver quién se ha dado cuenta."
      - "{name} está hecho a gente que se queda quieta, y {foe} no se queda."
    hurt:
      - "{name} pone cara de ofendido. De esto no le habían dicho nada."
      - "{name} blasfema, con la voz mucho más aguda que antes."
    flee: "{name} echa la cuenta de lo que le pagan, y sale corriendo."
    fall: "{name} cae, y el bastón se le va rodando."

- id: cultist
  name: Sectario
  blurb: Tiene un puñal y un motivo.
  attributes: {fortitude: 4, agility: 5, senses: 4, focus: 6}
  skills: {brawl: 1}
  weapon: knife
  lines:
    attack:
      - "{name} le clava el puñal a {foe} con un murmullo de gratitud."
      - "{name} le da un corte a {foe}, y el corte es el primer trazo de una letra."
    miss:
      - "{name} apuñala el aire junto a {foe}, y vuelve a empezar el versículo."
      - A {name} se le engancha la hoja en la manga.
    hurt:
      - "{name} sonríe, como ante una promesa cumplida."
      - "{name} pierde el hilo del cántico, y lo recupera."
    flee: "{name} retrocede hacia lo oscuro, sin dejar de mirar a {foe}."
    fall: "{name} cae con los brazos abiertos, esperando que alguien lo recoja."

- id: gunman
  name: Pistolero
  blurb: Dispara desde el fondo del pasillo y rehúye el forcejeo.
  attributes: {fortitude: 4, agility: 5, senses: 6, focus: 5}
  skills: {shooting: 1}
  weapon: pistol
  tactics: keeps its distance
  lines:
    attack:
      - "{name} suelta el aire y le dispara a {foe}, como quien firma un recibo."
      - "{name} tira dos veces, y la segunda encuentra a {foe}."
    miss:
      - "{name} no le da a {foe}, y mira la pistola con el ceño fruncido."
      - El tiro de {name} le roza la oreja a {foe}. Corrige un poco a la izquierda.
    hurt:
      - "{name} resopla, y cambia de mano."
      - "{name} se mira el abrigo, y luego busca la salida."
    flee: "{name} se guarda el arma y se marcha a paso ligero."
    fall: "{name} resbala hasta el suelo con el dedo todavía en el guardamonte."

- id: hound
  name: Sabueso
  blurb: Te encuentra primero y corre más que tú.
  attributes: {fortitude: 4, agility: 7, senses: 8, focus: 2}
  skills: {brawl: 1, acrobatics: 1}
  weapon: blunt
  lines:
    attack:
      - "{name} le clava los dientes a {foe}, y sacude."
      - "{name} le salta a {foe} a la altura del pecho, sin un ruido."
    miss:
      - Las fauces de {name} se cierran a un dedo de {foe}.
      - "{name} se pasa de largo, y araña el suelo al dar la vuelta."
    hurt:
      - "{name} gañe, y por un momento no es más que un perro."
      - "{name} pega las orejas, y vuelve más agachado."
    flee: "{name} se escabulle, y se para justo donde ya no se le ve."
    fall: "{name} cae de costado, con las patas todavía corriendo."

- id: shambler
  name: Errante
  blurb: Nunca se protege y no sabe cuándo ha perdido.
  attributes: {fortitude: 6, agility: 2, senses: 2, focus: 1}
  weapon: blunt
  defends: none
  relentless: true
  lines:
    attack:
      - "{name} deja caer un brazo sobre {foe}, como un tablón mojado."
      - "{name} choca con {foe}, y sigue andando."
    miss:
      - "{name} manotea donde {foe} estaba hace un rato."
      - "{name} golpea, y da una vuelta entera detrás de su propio brazo."
    hurt:
      - A {name} se le desprende un trozo. No lo echa de menos.
      - "{name} se va hacia atrás, y vuelve a venirse hacia delante."
    flee: "{name} oye otra cosa, y se va tras ella."
    fall: "{name} se derrumba en un montón. Una mano sigue avanzando hacia {foe}."

- id: butcher
  name: Carnicero
  blurb: Un delantal de cuero y un hacha. Corre.
  attributes: {fortitude: 7, agility: 3, senses: 4, focus: 4}
  skills: {brawl: 1}
  weapon: axe
  armor: common
  relentless: true
  lines:
    attack:
      - "{name} le busca a {foe} la coyuntura, y descarga el hacha."
      - "{name} deja caer el hacha sobre {foe} con un gruñido de oficio."
    miss:
      - El hacha muerde el suelo junto a {foe}. {name} la desclava sin prisa.
      - "{name} falla, y aun así limpia el filo en el delantal."
    hurt:
      - "{name} examina el destrozo, como quien juzga el trabajo de otro."
      - "{name} deja de tararear un par de compases."
    flee: "{name} se echa el hacha al hombro y se va. Ya sabe dónde encontrar a {foe}."
    fall: "{name} cae como media res, y el suelo da un salto."
