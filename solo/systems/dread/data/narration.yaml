# Plain sentences for a fight, for those with no `lines` of their own: moment, then kind, then [English, Spanish].
# An attack's or a miss's kind is a weapon's `style`. None may assume anyone's gender.

attack:
  fist:
    - ["{name} steps in and punches {foe} under the ribs.", "{name} da un paso y le hunde el puño a {foe} bajo las costillas."]
    - ["{name} gets hold of {foe} and brings a knee up.", "{name} agarra a {foe} y sube la rodilla."]
    - ["{name} swings an elbow, and it meets {foe}.", "{name} suelta un codazo que da de lleno a {foe}."]
    - ["{name} kicks {foe} just below the knee.", "{name} le da a {foe} una patada justo bajo la rodilla."]
  club:
    - ["{name} swings from the hip, and catches {foe} with a flat crack.", "{name} golpea desde la cadera y alcanza a {foe} con un chasquido seco."]
    - ["{name} brings it down on {foe} with both hands.", "{name} descarga el golpe sobre {foe} con las dos manos."]
    - ["{name} hits {foe} on the backswing.", "{name} le da a {foe} de revés."]
    - ["{name} rams the blunt end into {foe}.", "{name} embiste a {foe} con el extremo romo."]
  blade:
    - ["{name} goes in low, and the point finds {foe}.", "{name} entra por abajo, y la punta encuentra a {foe}."]
    - ["{name} slashes at {foe}, and the blade drags.", "{name} le tira un tajo a {foe}, y la hoja se traba."]
    - ["{name} stabs at {foe}, short and quick, as if knocking at a door.", "{name} apuñala a {foe}, corto y rápido, como quien llama a una puerta."]
  cleaver:
    - ["{name} heaves the edge round, and it stops in {foe}.", "{name} hace girar el filo, y lo que lo detiene es {foe}."]
    - ["{name} lets the weight do the work, and {foe} is underneath.", "{name} deja caer el arma con todo su peso, y {foe} está debajo."]
    - ["{name} hacks at {foe}, and has to tug to get it back.", "{name} le da un tajo a {foe}, y tiene que tirar para soltar el arma."]
  gun:
    - ["{name} fires, and the flash shows {foe} jerking back.", "{name} dispara, y el fogonazo muestra a {foe} dando un respingo."]
    - ["{name} pulls the trigger. The shot catches {foe} side-on.", "{name} aprieta el gatillo. El tiro pilla a {foe} de costado."]
    - ["The gun bucks in {name}'s hands, and something slaps into {foe}.", "El arma salta en las manos de {name}, y algo se estrella contra {foe}."]
  arrow:
    - ["{name} looses, and the shaft thumps into {foe}.", "{name} suelta la cuerda, y la flecha se clava en {foe}."]
    - ["{name}'s string hums. {foe} hears it too late.", "Zumba la cuerda de {name}. {foe} la oye tarde."]
    - ["{name} holds a breath and puts a shaft into {foe}.", "{name} contiene el aliento y le acierta a {foe}."]
  any:
    - ["{name} finds a gap, and strikes {foe} through it.", "{name} encuentra un hueco y golpea a {foe} por ahí."]
    - ["{name} swings hard, and feels it reach {foe}.", "{name} golpea con fuerza, y nota que alcanza a {foe}."]
    - ["{name} crowds {foe} back a step, and strikes.", "{name} hace retroceder un paso a {foe}, y golpea."]
    - ["{name} puts a shoulder behind it, and {foe} is in the way.", "{name} carga todo el peso en el golpe, y {foe} está en medio."]

# With a weapon that is thrown, empty or lost, which its owner's own lines would not fit.
makeshift attack:
  throw:
    - ["{name} throws, and it turns over once and meets {foe}.", "{name} lanza el arma, que da una vuelta y alcanza a {foe}."]
    - ["{name} hurls the weapon flat and hard into {foe}.", "{name} arroja el arma, recta y con fuerza, contra {foe}."]
    - ["{name} lets fly, and {foe} walks into it.", "{name} lanza, y {foe} se mete justo en medio."]
  any:
    - ["{name} lunges, and batters at {foe}.", "{name} se abalanza y aporrea a {foe}."]
    - ["{name} clouts {foe}, clumsily and hard.", "{name} le atiza a {foe}, sin maña y con fuerza."]
    - ["{name} gets close enough to hammer at {foe}.", "{name} se acerca lo justo para machacar a {foe}."]

miss:
  block:
    - ["{name} strikes, {foe} meets it, and for a moment neither can move.", "{name} golpea, {foe} lo para, y por un momento nadie puede moverse."]
    - ["{foe} knocks {name}'s blow aside.", "{foe} desvía el golpe de {name}."]
    - ["{name} and {foe} collide, grunt, and come apart.", "{name} y {foe} chocan, gruñen y se separan."]
  dodge:
    - ["{name} swings through the place where {foe} was.", "{name} golpea el sitio donde estaba {foe}."]
    - ["{foe} ducks, and {name}'s blow goes over.", "{foe} se agacha, y el golpe de {name} pasa por encima."]
    - ["{foe} twists away, and {name} gets only a draught.", "{foe} se escurre, y {name} solo mueve el aire."]
  gun:
    - ["{name} fires, and something breaks a long way behind {foe}.", "{name} dispara, y algo se rompe muy por detrás de {foe}."]
    - ["{name} snatches at the trigger. Grit patters down on {foe}.", "{name} da un tirón al gatillo. A {foe} solo le cae polvo."]
    - ["{name}'s shot goes past {foe}, close enough to feel.", "El tiro de {name} pasa tan cerca que {foe} lo nota."]
  arrow:
    - ["{name}'s shaft skitters away behind {foe}.", "La flecha de {name} se pierde rebotando detrás de {foe}."]
    - ["{name} looses too soon, and {foe} watches it go by.", "{name} suelta antes de tiempo, y {foe} ve pasar la flecha."]
    - ["{name}'s shaft stands quivering a hand from {foe}.", "La flecha de {name} se queda temblando a un palmo de {foe}."]
  any:
    - ["{name} misjudges the distance to {foe}, and staggers.", "{name} calcula mal la distancia hasta {foe}, y trastabilla."]
    - ["{name}'s foot slides, and the blow never reaches {foe}.", "A {name} se le va un pie, y el golpe no llega a {foe}."]
    - ["{name} swings at {foe} too early.", "{name} ataca a {foe} antes de tiempo."]

makeshift miss:
  throw:
    - ["{name} throws, and the weapon clatters away past {foe}.", "{name} lanza el arma, que pasa de largo junto a {foe}."]
    - ["{name}'s throw drops at {foe}'s feet.", "Lo que lanza {name} cae a los pies de {foe}."]
    - ["{name} lets go too late, and {foe} need not even duck.", "{name} suelta tarde, y {foe} ni tiene que agacharse."]
  any:
    - ["{name} flails at {foe}, and gets nowhere.", "{name} manotea hacia {foe}, sin resultado."]
    - ["{name} tries to club {foe}, and fumbles it.", "{name} intenta aporrear a {foe}, y se enreda."]
    - ["{name} lunges at {foe}, and comes up short.", "{name} se lanza sobre {foe}, y no llega."]

# A block that wins. The blocker's `attack` follows it.
counter:
  any:
    - ["{foe} attacks, a moment too slowly.", "{foe} ataca, un instante tarde."]
    - ["{foe} goes first, and leaves an opening.", "{foe} se adelanta, y deja un hueco."]
    - ["{foe}'s attack was expected.", "El ataque de {foe} se veía venir."]

unhurt:
  armor:
    - ["It does not get through.", "No llega a atravesar."]
    - ["There is a dull knock, and {name} is none the worse.", "Suena a hueco, y {name} sigue igual."]
    - ["It leaves a dent, and nothing under the dent.", "Deja una abolladura, y nada debajo."]
  any:
    - ["There is no weight behind it.", "No lleva fuerza."]
    - ["{name} hardly notices.", "{name} apenas se entera."]
    - ["It will not even leave a mark.", "No va a dejar ni marca."]

hurt:
  bruised:
    - ["{name} grunts, and shakes it off.", "{name} gruñe y se sacude."]
    - ["{name} will feel that tomorrow, if there is one.", "A {name} le dolerá mañana, si hay mañana."]
    - ["It only grazes, but {name} is more careful after it.", "Es solo un roce, pero {name} pone más cuidado."]
  injured:
    - ["{name} makes a small, surprised noise, and favours one side.", "{name} suelta un ruidito de sorpresa y se encoge de un lado."]
    - ["Something gives, and {name}'s breath starts to whistle.", "Algo cede, y a {name} empieza a silbarle el aliento."]
    - ["{name} puts a hand to the place, and it comes away wet.", "{name} se lleva la mano a la herida y la saca mojada."]
  maimed:
    - ["{name} looks down, and quickly looks away.", "{name} baja la vista, y la aparta enseguida."]
    - ["There is far too much blood, and it is all {name}'s.", "Hay demasiada sangre, y toda es de {name}."]
    - ["Part of {name} stops answering.", "Una parte de {name} deja de responder."]

knocked out:
  any:
    - ["{name}'s eyes roll up, and the rest follows them over.", "A {name} se le van los ojos, y el resto va detrás."]
    - ["{name} drops without putting out a hand.", "{name} cae sin poner las manos."]
    - ["{name} starts to say something, and lies down instead.", "{name} va a decir algo, y en vez de eso se desploma."]

fall:
  dead:
    - ["{name} goes down all at once, like a coat off a hook.", "{name} cae de golpe, como un abrigo de la percha."]
    - ["{name} takes one more step, out of habit, and that is the last.", "{name} da un paso más, por costumbre, y es el último."]
    - ["{name} falls. One heel drums for a while, and stops.", "{name} cae. Un talón tamborilea un rato, y se para."]
  any:
    - ["{name} sits down slowly, and loses all interest in the fight.", "{name} se sienta despacio, y pierde todo interés en la pelea."]
    - ["{name} folds up round the wound, and stays that way.", "{name} se dobla sobre la herida, y así se queda."]
    - ["{name} sinks to one knee, and cannot get off it.", "{name} hinca una rodilla, y ya no logra levantarla."]

flee:
  any:
    - ["{name} runs, and does not look to see whether {foe} follows.", "{name} corre, sin mirar si {foe} viene detrás."]
    - ["{name} backs off three steps, turns, and is gone.", "{name} retrocede tres pasos, se da la vuelta y desaparece."]
    - ["{name} bolts. The footsteps take a long time to fade.", "{name} sale corriendo. Los pasos tardan en apagarse."]
