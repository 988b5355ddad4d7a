# The plain sentences of a fight, by moment and then by kind, each as [English, Spanish].
# {name} is who acts or suffers, and {foe} the other. Neither language may assume a gender.
attack: &attack
  any:
    - ["{name} swings hard, and it lands on {foe} with full weight.", "{name} descarga el arma sobre {foe} con todo su peso."]
    - ["{name} feints low and catches {foe} on the way up.", "{name} amaga por abajo y alcanza a {foe} al subir."]
    - ["{name} beats a way through {foe}'s raised arms.", "{name} se abre paso a golpes entre los brazos de {foe}."]
    - ["{name} waits for {foe} to step in, and meets the step with a backswing.", "{name} espera a que {foe} dé un paso y responde con un revés."]
  unarmed:
    - ["{name} steps inside and drives a fist into {foe}.", "{name} acorta la distancia y le hunde el puño a {foe}."]
    - ["{name} catches {foe} with an elbow.", "{name} le clava el codo a {foe}."]
    - ["{name} hauls {foe} forward onto a knee.", "{name} tira de {foe} y le mete la rodilla."]
    - ["{name} throws two punches, and {foe} sees only the first.", "{name} lanza dos puñetazos, y {foe} solo ve el primero."]
  blade:
    - ["{name} gets the blade under {foe}'s guard.", "{name} cuela la hoja bajo la guardia de {foe}."]
    - ["{name} cuts at {foe}, short and quick, and feels it catch.", "{name} le tira a {foe} un tajo corto, y nota que engancha."]
    - ["{name} lunges, and {foe} turns a moment late.", "{name} entra a fondo, y {foe} se aparta un instante tarde."]
  shot:
    - ["{name} shoots, and {foe} jerks half round.", "{name} dispara, y {foe} da media vuelta del impacto."]
    - ["{name} lets out half a breath and hits {foe}.", "{name} suelta medio aliento y acierta a {foe}."]
    - ["{name} shoots where {foe} is about to be.", "{name} dispara adonde {foe} está a punto de llegar."]
    - ["{name} hardly aims, and hits {foe} all the same.", "{name} apenas apunta, y aun así alcanza a {foe}."]
  bite:
    - ["{name} comes in low and closes its jaws on {foe}.", "{name} entra por abajo y cierra las fauces sobre {foe}."]
    - ["{name} gets a mouthful of {foe}, and shakes.", "{name} le da un bocado a {foe}, y sacude."]
    - ["{name} springs, teeth first, and {foe} cannot get clear.", "{name} salta con los dientes por delante, y {foe} no logra apartarse."]
  throw:
    - ["{name} throws, and it turns over once on its way into {foe}.", "{name} lanza, y aquello da una vuelta antes de alcanzar a {foe}."]
    - ["{name} lets fly, and {foe} ducks straight into it.", "{name} lanza, y {foe} se agacha justo hacia donde no debía."]
    - ["{name}'s throw is flat and hard, and finds {foe}.", "El tiro de {name} sale tenso y encuentra a {foe}."]
miss: &miss
  any:
    - ["{name} swings, and {foe} leans back out of it.", "{name} golpea, y {foe} se echa atrás a tiempo."]
    - ["{name} puts too much into it, and stumbles past {foe}.", "{name} pone demasiada fuerza y pasa de largo junto a {foe}."]
    - ["{foe} knocks {name}'s wrist aside in mid-swing.", "{foe} le aparta la muñeca a {name} en pleno golpe."]
    - ["{name} strikes the place that {foe} has just left.", "{name} acierta en el sitio que {foe} acaba de dejar."]
  unarmed:
    - ["{name}'s punch slides off {foe}'s shoulder.", "El puñetazo de {name} resbala por el hombro de {foe}."]
    - ["{name} swings wide, and {foe} goes under it.", "{name} abre demasiado el golpe, y {foe} pasa por debajo."]
    - ["{name} kicks at {foe}, and has to hop to stay upright.", "{name} le tira una patada a {foe}, y acaba a la pata coja."]
    - ["{foe} shoves {name} off before the blow can start.", "{foe} aparta a {name} de un empujón antes de que arme el brazo."]
  shot:
    - ["{name} shoots, and something breaks a long way behind {foe}.", "{name} dispara, y algo se rompe muy por detrás de {foe}."]
    - ["{name} snatches at the trigger, and the shot goes over {foe}.", "{name} da un tirón al gatillo, y el disparo pasa por encima de {foe}."]
    - ["{name}'s shot kicks up grit by {foe}'s foot.", "El disparo de {name} levanta polvo junto al pie de {foe}."]
  bite:
    - ["{name}'s teeth clack shut just short of {foe}.", "Los dientes de {name} chascan a un dedo de {foe}."]
    - ["{name} gets a strip of {foe}'s clothing, and nothing under it.", "{name} se lleva un jirón de la ropa de {foe}, y nada más."]
    - ["{name} darts in, and {foe} fends it off with a foot.", "{name} se lanza, y {foe} interpone un pie."]
  throw:
    - ["{name}'s throw clatters away behind {foe}.", "Lo que lanza {name} rebota y se pierde detrás de {foe}."]
    - ["{name} lets go too soon, and {foe} watches it sail over.", "{name} suelta antes de tiempo, y {foe} lo ve pasar por arriba."]
    - ["{foe} sees {name}'s arm go back, and is elsewhere.", "{foe} ve a {name} armar el brazo, y se quita de en medio."]
  grab: &empty_handed
    - ["{name} reaches for {foe}, and gets only sleeve.", "{name} echa mano a {foe}, y solo roza una manga."]
    - ["{foe} twists away from {name}'s fingers.", "{foe} se escurre entre los dedos de {name}."]
    - ["{name} lunges for {foe}, who slaps the hand down.", "{name} va a por {foe}, que le baja la mano de un manotazo."]
  touch: *empty_handed
  dazzle:
    - ["{foe} gets a hand up against {name}'s light.", "{foe} se tapa a tiempo de la luz de {name}."]
    - ["{name}'s beam jitters across {foe}'s chest.", "El haz de {name} baila por el pecho de {foe}."]
    - ["{foe} squints into {name}'s light, and keeps coming.", "{foe} entorna los ojos ante la luz de {name}, y sigue adelante."]
  dodge:
    - ["{name} has the range, but {foe} has dropped under it.", "{name} mide bien, pero {foe} ya se ha agachado."]
    - ["{foe} gives ground, and lets {name} have the air.", "{foe} cede terreno y le deja el aire a {name}."]
    - ["{foe} watches {name}'s shoulders, and moves first.", "{foe} vigila los hombros de {name}, y se mueve antes."]
# For an attack that a character's own lines were not written for, such as a punch from a gunman.
plain attack: *attack
plain miss: *miss
contact:
  grab:
    - ["{name} gets two fistfuls of {foe}, and they lurch together.", "{name} agarra a {foe} a dos manos, y se tambalean a la vez."]
    - ["{name} ducks in and locks both arms round {foe}.", "{name} entra por abajo y cierra los brazos en torno a {foe}."]
    - ["{name} catches {foe} by the wrist, and reels in the rest.", "{name} le atrapa la muñeca a {foe}, y tira hasta tener el resto."]
  touch:
    - ["{name} brushes {foe} in passing.", "{name} roza a {foe} al pasar."]
    - ["{name} reaches through and taps {foe}, no harder than that.", "{name} encuentra un hueco y da un toque a {foe}, sin más."]
    - ["{foe} braces for a blow, and {name} barely makes contact.", "{foe} espera un golpe, y {name} se queda en un roce."]
  dazzle:
    - ["{name} puts the beam full in {foe}'s face.", "{name} le planta el haz en la cara a {foe}."]
    - ["{name} thumbs the switch just as {foe} looks up.", "{name} enciende justo cuando {foe} levanta la vista."]
    - ["{name}'s light finds {foe}'s eyes, and stays there.", "La luz de {name} da con los ojos de {foe}, y ahí se queda."]
cover:
  any:
    - ["{name}'s aim is good, but {foe} is behind something solid enough.", "{name} apunta bien, pero {foe} tiene delante algo que aguanta."]
    - ["{foe} feels the thud of {name}'s attack, and nothing comes through.", "{foe} nota el impacto de {name}, pero nada llega a pasar."]
    - ["{name} hits what {foe} is hiding behind.", "{name} acierta en lo que tapa a {foe}."]
killing blow:
  any:
    - ["{name} stands over {foe}, and does not hurry.", "{name} se planta sobre {foe}, y golpea sin prisa."]
    - ["{foe} can do nothing about it. {name} picks the place.", "{foe} no puede hacer nada. {name} elige el sitio."]
    - ["{name} has time to think better of it, and strikes {foe} anyway.", "{name} tiene tiempo de pensárselo, y aun así ataca a {foe}."]
hurt:
  any:
    - ["{name} grunts, and stays upright.", "{name} gruñe, y aguanta en pie."]
    - ["{name} will have a bruise to show for it.", "A {name} le va a salir un buen moratón."]
    - ["{name} blinks it away.", "{name} parpadea y se rehace."]
    - ["It costs {name} a step and a breath.", "A {name} le cuesta un paso y el aliento."]
  battered:
    - ["{name}'s knees dip, and only just come back.", "A {name} se le doblan las rodillas, y le cuesta enderezarlas."]
    - ["{name} folds round it, dragging for air.", "{name} se dobla, buscando aire."]
    - ["{name} puts out a hand for a wall that is not there.", "{name} busca con la mano una pared que no está."]
  lethal:
    - ["{name} touches the place, and the fingers come away wet.", "{name} se palpa, y retira los dedos mojados."]
    - ["{name} hisses. A stain starts to spread.", "{name} sisea. Una mancha empieza a extenderse."]
    - ["{name} feels something tear, and does not look.", "{name} nota que algo se desgarra, y no mira."]
  grave:
    - ["{name} has gone grey, and is leaving a trail.", "{name} ha perdido el color, y va dejando rastro."]
    - ["{name} clamps a hand over it, and a hand is not enough.", "{name} se tapa la herida con la mano, y la mano no basta."]
    - ["{name}'s breath comes short, with a click in it.", "{name} respira a sorbos, con un chasquido dentro."]
  vampire:
    - ["{name} rocks with it, and forgets to gasp.", "{name} acusa el golpe, y se olvida de jadear."]
    - ["Something shifts inside {name} that has not been used for a while.", "Dentro de {name} se descoloca algo que llevaba tiempo sin usar."]
    - ["It leaves a dent in {name}, and no blood at all.", "A {name} le queda una abolladura, y ni gota de sangre."]
    - ["{name} notices it the way one notices a door slamming downstairs.", "{name} lo nota como quien oye un portazo en otro piso."]
unharmed:
  any:
    - ["{name} hardly feels it.", "{name} apenas lo nota."]
    - ["None of it gets through to {name}.", "A {name} no le llega nada."]
    - ["{name} checks, and finds nothing wrong.", "{name} se revisa, y no encuentra nada."]
fall:
  any:
    - ["{name} takes one more step, and passes out halfway through it.", "{name} da un paso más, y se desmaya a mitad."]
    - ["{name}'s eyes roll up, and the legs go.", "A {name} se le van los ojos, y detrás las piernas."]
    - ["{name} sits down, tips over, and lies there breathing.", "{name} se sienta, se vence de lado y se queda ahí, respirando."]
  death:
    - ["{name} drops, with no hand put out to break the fall.", "{name} cae sin poner las manos."]
    - ["{name} starts to say something, and does not.", "{name} va a decir algo, y no llega a decirlo."]
    - ["{name} goes down, and one heel scrapes for a moment.", "{name} se desploma, y un talón raspa el suelo un momento."]
  torpor:
    - ["{name} stiffens and topples, a corpse like any other.", "{name} se agarrota y cae, un cadáver como cualquier otro."]
    - ["Whatever keeps {name} moving lets go.", "Lo que mueve a {name} suelta los hilos."]
    - ["{name} stops, with open eyes, and slides to the ground.", "{name} se detiene, con los ojos abiertos, y resbala hasta el suelo."]
  final death:
    - ["All of {name}'s years arrive at once.", "A {name} le llegan todos los años de golpe."]
    - ["{name} falls in, like a burnt log.", "{name} se desmorona como un leño quemado."]
    - ["{name}'s clothes reach the ground with very little in them.", "La ropa de {name} llega al suelo con muy poco dentro."]
flee:
  any:
    - ["{name} backs off three steps, turns, and runs.", "{name} retrocede tres pasos, se vuelve y echa a correr."]
    - ["{name} looks once at {foe} and once at the way out, and takes it.", "{name} mira a {foe}, mira la salida y elige la salida."]
    - ["{name} bolts, and the footsteps are a long time fading.", "{name} sale corriendo, y sus pasos tardan en apagarse."]
surrender:
  any:
    - ["{name} shows {foe} two empty hands, and gives up.", "{name} le enseña a {foe} las manos vacías, y se rinde."]
    - ["“Enough,” says {name}. “Have it your way.”", "«Basta», dice {name}. «Tú ganas»."]
    - ["{name} goes down on one knee, and asks {foe} to stop.", "{name} hinca una rodilla y le pide a {foe} que pare."]
struggle:
  any:
    - ["{name} gets a hip under {foe}, and the balance tips.", "{name} mete la cadera, y {foe} pierde el apoyo."]
    - ["{foe}'s grip slips, and {name} is quick to feel it.", "A {foe} le resbala la mano, y {name} lo nota enseguida."]
    - ["{name} walks {foe} backwards, a few inches at a time.", "{name} hace recular a {foe}, palmo a palmo."]
    - ["{foe} heaves the wrong way, and {name} goes with it.", "{foe} empuja hacia donde no debe, y {name} lo aprovecha."]
  tie:
    - ["{name} and {foe} turn a full circle, and nothing gives.", "{name} y {foe} dan una vuelta entera, y nadie cede."]
    - ["{name} and {foe} strain, head to head, and get nowhere.", "{name} y {foe} empujan frente contra frente, sin ganar un dedo."]
    - ["For every hold that {name} finds, {foe} finds another.", "Por cada agarre que encuentra {name}, {foe} encuentra otro."]
grapple:
  damage:
    - ["{name} works an arm loose and hammers {foe} with it.", "{name} libera un brazo y machaca con él a {foe}."]
    - ["{name} bends {foe} in a way that bodies do not go.", "{name} dobla a {foe} por donde un cuerpo no se dobla."]
    - ["{name} butts {foe}, there being no room for anything else.", "{name} le da un cabezazo a {foe}: no hay sitio para más."]
  weapon:
    - ["{name} forces the weapon round, and uses it on {foe}.", "{name} gira el arma a la fuerza y la usa contra {foe}."]
    - ["{name} jams the weapon against {foe}, too close to miss.", "{name} aprieta el arma contra {foe}, tan cerca que no puede fallar."]
    - ["{foe} has both hands on the weapon, and {name} still brings it home.", "{foe} sujeta el arma a dos manos, y aun así {name} la lleva a su sitio."]
  bite:
    - ["{name} finds bare skin on {foe}, and bites.", "{name} le encuentra a {foe} un trozo de piel, y muerde."]
    - ["{name} pulls {foe} closer, and uses teeth.", "{name} atrae a {foe} y usa los dientes."]
    - ["{name} bites {foe}, and hangs on.", "{name} muerde a {foe}, y no suelta."]
  break-free:
    - ["{name} tears loose from {foe}.", "{name} se zafa de {foe} de un tirón."]
    - ["{name} gets a foot against {foe}, and shoves free.", "{name} apoya un pie en {foe} y se libera de un empujón."]
    - ["{name} drops out of {foe}'s arms and rolls clear.", "{name} se deja caer entre los brazos de {foe} y se aparta rodando."]
  hold:
    - ["{name} clamps {foe}'s arms, and neither can spare a hand for anyone else.", "{name} le traba los brazos a {foe}, y a nadie le queda una mano para defenderse."]
    - ["{name} sets both feet and holds {foe} to the spot.", "{name} afirma los pies y retiene a {foe} en el sitio."]
    - ["{name} gets a forearm across {foe}'s neck, and holds it there.", "{name} le cruza el antebrazo por el cuello a {foe}, y lo mantiene ahí."]
  restrain:
    - ["{name} folds {foe}'s arm up behind, until the struggling stops.", "{name} le sube el brazo por la espalda a {foe} hasta que deja de moverse."]
    - ["{name} puts {foe} face down, with a knee on top.", "{name} pone a {foe} boca abajo, con una rodilla encima."]
    - ["{name} gathers both of {foe}'s wrists into one grip.", "{name} le junta las muñecas a {foe} en una sola mano."]
  control-weapon:
    - ["{name} gets a hand to the weapon, and turns it towards {foe}.", "{name} alcanza el arma y la vuelve hacia {foe}."]
    - ["They both go for the weapon, and {name} gets the better end.", "Hay cuatro manos sobre el arma, y {name} tiene el extremo bueno."]
    - ["{name} works the weapon round to where {foe} cannot stop it.", "{name} lleva el arma adonde {foe} no puede pararla."]
  disarm:
    - ["{name} bends {foe}'s fingers back until the weapon drops.", "{name} le dobla los dedos a {foe} hasta que el arma cae."]
    - ["{name} wrenches {foe}'s weapon away and kicks it clear.", "{name} le arranca el arma a {foe} y la aleja de una patada."]
    - ["{name} twists, and {foe}'s weapon goes skidding off.", "{name} retuerce, y el arma de {foe} sale patinando."]
  drop-prone:
    - ["{name} hooks a leg, and takes {foe} to the ground.", "{name} traba una pierna y se lleva a {foe} al suelo."]
    - ["{name} simply falls over, and does not let go of {foe}.", "{name} se deja caer sin soltar a {foe}."]
    - ["{name} and {foe} go down in a heap.", "{name} y {foe} ruedan por el suelo."]
  take-cover:
    - ["{name} swings {foe} round into the line of fire.", "{name} gira y pone a {foe} en la línea de tiro."]
    - ["{name} hunches down behind {foe}.", "{name} se encoge detrás de {foe}."]
    - ["Anything meant for {name} will have to go through {foe}.", "Lo que vaya para {name} tendrá que atravesar a {foe}."]
  cuff:
    - ["{name} catches one of {foe}'s wrists, and fights for the other.", "{name} le atrapa una muñeca a {foe}, y pelea por la otra."]
    - ["{name} gropes for the cuffs, leaning on {foe} meanwhile.", "{name} busca a tientas con qué atar, sin dejar de apretar a {foe}."]
    - ["{name} drags {foe}'s hands towards each other.", "{name} le va juntando las manos a {foe}."]
