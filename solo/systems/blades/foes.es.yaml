- id: thug
  name: Matón
  blurb: Cobra por noche, y no tanto como para morir por ello.
  clock: 4
  position: controlled
  wound: Labio partido
  tactics: flees when hurt
  lines:
    attack:
      - "{name} escupe, y detrás va el puño."
      - "{name} entra con la frente por delante."
      - "{name} lleva un cartucho de monedas en esa mano."
    miss:
      - "{name} suelta un mamporro que se ve venir desde ayer."
      - "{name} le pega a la pared, y escarmienta."
    hurt:
      - "{name} busca con la mirada a quien tenía que echar una mano."
      - "{name} aúlla, y empieza a calcular a cuánto le sale la noche."
    flee: "«Por cuatro perras, no», dice {name}, y se pierde callejón arriba."
    fall: "{name} se sienta en un charco, y luego se tumba en él."
- id: guard
  name: Guardia
  blurb: Una porra, un farol y una pensión que defender.
  clock: 4
  position: risky
  wound: Costillas rotas
  lines:
    attack:
      - "{name} descarga la porra tal como manda el reglamento."
      - "{name} le planta el farol en los ojos a {foe} y golpea por debajo."
      - "{name} busca las costillas con el mango de la porra."
    miss:
      - "La porra de {name} resuena contra la piedra."
      - "{name} no se decide entre el silbato y la porra."
    hurt:
      - "{name} gruñe, y el farol baila."
      - "A {name} se le cae el casco sobre un ojo."
    flee: "{name} se va a buscar refuerzos, bien lejos."
    fall: "{name} cae, y el farol se aleja rodando, aún encendido."
- id: marksman
  name: Tirador
  blurb: Elige una ventana alta y un arma larga, y de ahí no se mueve.
  clock: 4
  position: risky
  wound: Herida de bala
  tactics: keeps its distance
  lines:
    attack:
      - "El cañón de {name} deja de moverse. Luego, el fogonazo."
      - "{name} esperaba a que {foe} se pusiera justo ahí."
    miss:
      - "La bala de {name} cubre a {foe} de polvo de ladrillo."
      - "La pólvora de {name} chisporrotea y se lo piensa mejor."
    hurt:
      - "{name} bufa, y se le cae un cartucho."
      - "Después de eso, a {name} le tiembla el pulso."
    flee: "{name} se echa el fusil a la espalda y se va por los tejados."
    fall: "Primero llega al suelo el fusil, y después {name}."
- id: duelist
  name: Duelista
  blurb: No ha perdido nunca, y quiere que lo sepas.
  clock: 6
  position: risky
  wound: Estocada
  lines:
    attack:
      - "{name} anuncia qué botón, y se tira a fondo a por él."
      - "La punta de {name} rodea la guardia de {foe} como una rúbrica."
      - "{name} apenas se mueve. Con eso basta."
    miss:
      - "{name} corta el aire, con mucho arte."
      - "{name} responde según el manual, que {foe} no ha leído."
    hurt:
      - "{name} deja de sonreír."
      - "«Esa no cuenta», dice {name} a duras penas."
    flee: "{name} saluda, recuerda un compromiso y se marcha a buen paso."
    fall: "{name} suelta la espada y cae tras ella sin poder creerlo."
- id: gang
  name: Pandilla
  blurb: Media docena de camorristas del puerto, valientes mientras van ganando.
  clock: 6
  position: risky
  wound: Paliza
  scale: 1
  tactics: flees when hurt
  lines:
    attack:
      - "Dos le sujetan los brazos a {foe}, y se adelanta un tercero."
      - "Vienen todos a la vez, con botas y garfios de estibar."
    miss:
      - "Se estorban unos a otros."
      - "Cada uno espera a que empiece otro."
    hurt:
      - "Uno sale a gatas, y los demás cierran el hueco."
      - "El que más gritaba se calla."
    flee: "Corre uno, luego dos, y al final es una carrera."
    fall: "El último mira a los demás y se reúne con ellos en el suelo."
- id: wraith
  name: Espectro
  blurb: Lo que queda de alguien que se ahogó lleno de rabia.
  clock: 6
  position: desperate
  wound: Frío de tumba
  lines:
    attack:
      - "{name} mete la mano en el pecho de {foe}, sin abrirlo."
      - "{name} grita, y a {foe} se le llena la boca de agua del canal."
    miss:
      - "{name} pasa de largo, y la pared del fondo se cubre de escarcha."
      - "Los dedos de {name} se cierran sobre el calor que dejó {foe}."
    hurt:
      - "{name} se rasga como papel mojado, y se recompone mal."
      - "Por un momento {name} tiene cara, y es de miedo."
    flee: "{name} se escurre entre las piedras."
    fall: "{name} se deshace, y deja un charco que huele a canal."
