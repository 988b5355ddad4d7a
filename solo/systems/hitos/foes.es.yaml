- id: rats
  nombre: Ratas
  concepto: Un suelo que se mueve
  características: {fortaleza: 2 Cuerpos menudos, reflejos: 5 Por todas partes, voluntad: 2 Temen el fuego, intelecto: 1}
  habilidades: {forma física: 3, combate: 4 Dientes, percepción: 5}
  arma: alimañas
  táctica: huye si le hieren
  frases:
    ataque:
      - Las ratas le suben a {rival} por las piernas, por dentro y por fuera de la ropa.
      - Una cae de arriba y se le cuelga a {rival} de la oreja.
    fallo:
      - Las ratas rompen contra las botas de {rival} y resbalan.
      - El suelo se abalanza hacia {rival}, y se abre en dos.
    herida:
      - Se abre un hueco en la masa, con los bordes chillando.
      - Las vivas pasan por encima de las otras.
    huida: Las ratas se escurren por una grieta en la que no caben.
    caída: El suelo se queda quieto, salvo un par de colas.

- id: dog
  nombre: Perro guardián
  concepto: Pasa hambre a propósito
  características: {fortaleza: 3 Todo mandíbula, reflejos: 5 Bajo y veloz, voluntad: 3 Obedece a una sola voz, intelecto: 1}
  habilidades: {forma física: 5, combate: 4 Va al brazo, percepción: 7 Huele el miedo}
  arma: ligera
  táctica: huye si le hieren
  frases:
    ataque:
      - "{nombre} le atrapa el antebrazo a {rival} y tira hacia atrás."
      - "{nombre} se le cuela a {rival} por debajo, sin un ladrido."
    fallo:
      - Las fauces de {nombre} se cierran a un dedo de la muñeca de {rival}.
      - "{nombre} se lleva un bocado de manga."
    herida:
      - "{nombre} gañe y abre el círculo."
      - "{nombre} agacha las orejas."
    huida: "{nombre} se escabulle con la tripa pegada al suelo."
    caída: "{nombre} rueda de costado, con las patas aún corriendo."

- id: thug
  nombre: Matón
  concepto: Cobra por horas
  características: {fortaleza: 4 Manos pesadas, reflejos: 3 Se le ve venir, voluntad: 2 Valiente en grupo, intelecto: 2}
  habilidades: {forma física: 3, combate: 4 Broncas de bar, interacción: 2, percepción: 2}
  arma: sin armas
  táctica: huye si le hieren
  frases:
    ataque:
      - "{nombre} arma el brazo a la vista de todos, y aun así le da a {rival}."
      - "{nombre} agarra a {rival} de la ropa y le da con la frente."
    fallo:
      - "{nombre} suelta un puñetazo que a {rival} le da tiempo a rodear."
      - "{nombre} falla, y casi se va al suelo detrás del puño."
    herida:
      - "{nombre} mira a ver dónde están los suyos."
      - "{nombre} se cuenta los dientes con la lengua."
    huida: "{nombre} se acuerda de lo que le pagan, y se va."
    caída: "{nombre} cae a mitad de una amenaza."

- id: guard
  nombre: Guardia
  concepto: Lleva seis horas de turno de noche
  características: {fortaleza: 4 Recio, reflejos: 4 Chaleco rígido, voluntad: 3 Sigue el reglamento, intelecto: 3}
  habilidades: {forma física: 4, combate: 4 Porra de instrucción, interacción: 3, percepción: 5 Conoce cada ruido}
  arma: cuerpo a cuerpo
  armadura: 1
  frases:
    ataque:
      - "{nombre} le baja la porra a {rival} sobre la clavícula, como le enseñaron."
      - "{nombre} da el alto justo después de pegarle a {rival}."
    fallo:
      - A {nombre} se le sube el chaleco y le estropea el golpe.
      - La porra de {nombre} pasa zumbando junto a la cabeza de {rival}.
    herida:
      - "{nombre} gruñe y busca a tientas el silbato."
      - A {nombre} se le pasa el sueño de golpe.
    huida: "{nombre} se marcha a dar parte."
    caída: "{nombre} cae con estrépito de llaves."

- id: gunman
  nombre: Pistolero
  concepto: Nunca pregunta de qué va
  características: {fortaleza: 3 Enjuto, reflejos: 5 Desenfunda rápido, voluntad: 4 Frío, intelecto: 3}
  habilidades: {forma física: 3, combate: 5 Dispara a cubierto, percepción: 5, subterfugio: 5}
  arma: pistola
  táctica: guarda la distancia
  frases:
    ataque:
      - "{nombre} suelta el aire y le pega un tiro a {rival}."
      - "{nombre} asoma un ojo y una mano, y la bala alcanza a {rival}."
    fallo:
      - La bala de {nombre} pasa tan cerca que {rival} la oye.
      - "{nombre} falla y corrige un poco a la izquierda."
    herida:
      - "{nombre} se cambia la pistola de mano."
      - "{nombre} se mira el daño como quien mira una mancha."
    huida: "{nombre} se guarda la pistola y deja de estar."
    caída: Primero cae la pistola, y después {nombre}.

- id: brute
  nombre: Bruto
  concepto: El último argumento
  características: {fortaleza: 8 Tapa la puerta, reflejos: 3 Tarda en girarse, voluntad: 4 No siente nada, intelecto: 2}
  habilidades: {forma física: 5, combate: 6 Un solo golpe enorme, percepción: 2}
  arma: cuerpo a cuerpo
  armadura: 1
  frases:
    ataque:
      - "{nombre} da un solo golpe, y mueve a {rival} un metro."
      - "{nombre} golpea a {rival} como quien clava una estaca."
    fallo:
      - El golpe de {nombre} pasa de largo, y {rival} nota la corriente.
      - "{nombre} aún se está girando cuando {rival} ya no está ahí."
    herida:
      - "{nombre} frunce el ceño, sin saber qué es eso que nota."
      - "{nombre} hace un ruido como de mueble arrastrado."
    huida: "{nombre} se aleja a zancadas, a través de lo que haya."
    caída: "{nombre} se viene abajo por partes."
