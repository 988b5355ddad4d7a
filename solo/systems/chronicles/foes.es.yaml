- id: thug
  name: Matón
  blurb: Cobra por hacer daño, pero no lo bastante como para recibirlo.
  tactics: flees when hurt
  attributes: {wits: 2, resolve: 2, strength: 3, dexterity: 2, stamina: 2, presence: 2, composure: 1}
  skills: {brawl: 2, weaponry: 2, intimidation: 2, streetwise: 1}
  frases:
    ataque:
      - "{nombre} le pega a {rival} como quien clava una estaca."
      - "{nombre} le pisa el pie a {rival} y golpea lo que ya no puede apartarse."
      - "{nombre} lleva muchos anillos, y {rival} los prueba todos."
    fallo:
      - "{nombre} toma tanto impulso que a {rival} le da tiempo a irse."
      - "{nombre} va a por {rival}, e insulta a lo que golpea en su lugar."
      - «No te muevas», dice {nombre}, y falla.
      - "{nombre} lanza el golpe que suele funcionarle. {rival} ya lo conocía."
    herida:
      - "{nombre} pone cara de ofensa: de esto no le habían dicho nada."
      - "{nombre} se cuenta los dientes con la lengua."
      - "{nombre} mira atrás para calcular lo lejos que queda la salida."
    huida:
      - "{nombre} echa cuentas con lo que le pagan, y sale corriendo."
      - «Por cincuenta euros, no», dice {nombre}, ya de lejos.
    caída:
      - "{nombre} cae de una pieza, como un armario."
      - "{nombre} cae de bruces, y así se queda."

- id: guard
  name: Guardia
  blurb: Bastón, chaleco y esposas. Prefiere detener a herir.
  attributes: {intelligence: 2, wits: 2, resolve: 2, strength: 3, dexterity: 2, stamina: 2, presence: 2, composure: 2}
  skills: {athletics: 1, brawl: 2, weaponry: 2, investigation: 1, intimidation: 1}
  weapon: baton
  armor: kevlar vest
  grapples: true
  items: [esposas]
  frases:
    ataque:
      - "{nombre} le cruza el muslo a {rival} con el bastón, como en el cursillo."
      - «No se resista», dice {nombre}, y descarga el bastón sobre {rival}.
    fallo:
      - "{nombre} da el aviso reglamentario, y {rival} lo aprovecha."
      - A {nombre} se le engancha el bastón en el cable de la radio.
    herida:
      - "{nombre} jadea un código a una radio que solo chisporrotea."
      - "{nombre} trastabilla entre un tintineo de llaves."
    huida: "{nombre} recula y echa a correr, pidiendo refuerzos a gritos."
    caída: "{nombre} se desploma. La radio pregunta si va todo bien."

- id: gunman
  name: Pistolero
  blurb: Retrocede sin dejar de disparar.
  tactics: keeps its distance
  attributes: {intelligence: 2, wits: 2, resolve: 2, strength: 2, dexterity: 2, stamina: 2, composure: 3}
  skills: {athletics: 1, brawl: 1, firearms: 2, stealth: 2}
  weapon: light pistol
  frases:
    ataque:
      - "{nombre} dispara una vez, sin un gesto, y acierta a {rival}."
      - "{nombre} se sujeta la muñeca y le mete una bala a {rival}."
    fallo:
      - La bala de {nombre} pasa como una avispa junto a la oreja de {rival}.
      - "{nombre} dispara en marcha, y frunce el ceño al ver dónde ha dado."
    herida:
      - "{nombre} suelta una palabra corta, y no baja la pistola."
      - "{nombre} se encoge, y busca más distancia."
    huida: "{nombre} se guarda la pistola y se aleja deprisa, y luego más."
    caída: "{nombre} cae, y la pistola se queda girando a su lado."

- id: hound
  name: Sabueso
  blurb: Rápido, bajo y todo dientes.
  tactics: flees when hurt
  size: 3
  species_factor: 8
  bite: 1
  attributes: {wits: 3, resolve: 2, strength: 3, dexterity: 2, stamina: 2, presence: 2, composure: 2}
  skills: {athletics: 1, brawl: 2, stealth: 1, survival: 2}
  frases:
    ataque:
      - "{nombre} atrapa a {rival} por la pantorrilla, y tira."
      - "{nombre} deja de ladrar, y ya tiene el brazo de {rival}."
    fallo:
      - Las fauces de {nombre} se cierran sobre la manga de {rival}, que se rasga.
      - "{nombre} pasa de largo junto a {rival}, arañando el suelo."
    herida:
      - "{nombre} gañe, y de pronto es solo un perro."
      - "{nombre} rueda, y se levanta con una pata en el aire."
    huida: "{nombre} se escabulle con la tripa pegada al suelo."
    caída: "{nombre} se tumba de costado, con las patas corriendo todavía."

- id: hunter
  name: Cazador
  blurb: Sabe qué camina de noche, y se ha traído un machete.
  attributes: {intelligence: 2, wits: 3, resolve: 4, strength: 3, dexterity: 2, stamina: 3, presence: 2, composure: 3}
  skills: {athletics: 1, brawl: 2, weaponry: 3, stealth: 2, occult: 2, investigation: 2}
  weapon: machete
  armor: reinforced clothing
  frases:
    ataque:
      - "{nombre} le da un machetazo a {rival} como quien abre una senda."
      - "{nombre} busca el cuello, y {rival} paga con un brazo."
    fallo:
      - El machete de {nombre} zumba junto a la garganta de {rival}.
      - "{nombre} se queda corto, y toma nota de hacia dónde se aparta {rival}."
    herida:
      - "{nombre} lo encaja sobre una cicatriz vieja, y sigue rezando."
      - "{nombre} escupe, y cambia el agarre."
    huida: «Ya conozco tu cara», dice {nombre}, y desaparece.
    caída: "{nombre} cae, y del abrigo se le escurre la foto de una niña."

- id: fledgling
  name: Neonato
  blurb: Lleva tres noches muerto y tiene hambre. Agarra y muerde.
  kind: vampire
  vitae: 2
  grapples: true
  remorseless: true
  attributes: {wits: 2, resolve: 2, strength: 3, dexterity: 2, stamina: 2, presence: 2, composure: 1}
  skills: {athletics: 1, brawl: 2, stealth: 2}
  frases:
    ataque:
      - "{nombre} se ensaña con {rival}, sollozando de hambre."
      - «Perdón», dice {nombre}, y se tira al cuello de {rival}.
    fallo:
      - "{nombre} no se ha hecho a su nueva velocidad, y pasa de largo junto a {rival}."
      - "{nombre} se queda mirando el cuello de {rival}, y pierde la ocasión."
    herida:
      - "{nombre} se mira el destrozo, y espera a que duela."
      - "{nombre} grita, sin aire con que hacerlo."
    huida: "{nombre} huye a cuatro patas, con el traje del entierro."
    caída: "{nombre} se desploma, y por primera vez parece un muerto de verdad."
