# Plain sentences for those with no `lines`: moment, then kind, then [English, Spanish].
# The hero's kind is the action rolled. A wound is light, heavy or any.

attack:
  skirmish:
    - ["{name} crowds {foe} and hits, short and hard.", "{name} se le echa encima a {foe} y pega, corto y seco."]
    - ["{name} gets a fistful of collar, and an elbow in after it.", "{name} agarra un puñado de solapa y mete el codo detrás."]
    - ["{name} stamps on a foot, and strikes while {foe} is nailed there.", "{name} le pisa un pie a {foe} y golpea antes de soltarlo."]
    - ["{name} ducks in low and comes up swinging.", "{name} entra por abajo y se levanta pegando."]
  finesse:
    - ["{name} shows {foe} one hand and uses the other.", "{name} le enseña una mano a {foe} y usa la otra."]
    - ["{name} waits out the lunge, and answers it.", "{name} deja pasar la acometida y la contesta."]
    - ["A turn of the wrist, and {name} is through the guard.", "Un giro de muñeca, y {name} le pasa la guardia."]
  hunt:
    - ["{name} breathes out, and shoots.", "{name} suelta el aire y dispara."]
    - ["{name} aims where {foe} is about to be.", "{name} apunta adonde {foe} va a estar."]
    - ["{foe} shows a shoulder, and {name} needs no more.", "{foe} asoma un hombro, y a {name} le basta."]
  wreck:
    - ["{name} picks up the nearest heavy thing and uses it up on {foe}.", "{name} coge lo más pesado que tiene cerca y se lo rompe encima a {foe}."]
    - ["{name} goes through the guard instead of round it.", "{name} no rodea la guardia: la atraviesa."]
    - ["{name} runs {foe} into something that does not give.", "{name} estampa a {foe} contra algo que no cede."]
  prowl:
    - ["{name} comes out of the dark on the wrong side of {foe}.", "{name} sale de la sombra por donde {foe} no mira."]
    - ["{foe} turns a moment after {name} has struck.", "{foe} se vuelve un instante después del golpe de {name}."]
    - ["{name} slips behind {foe}, and makes it count.", "{name} se cuela a la espalda de {foe} y lo aprovecha."]
  far:
    - ["{name} takes aim at {foe}, and the aim is good.", "{name} apunta a {foe}, y apunta bien."]
    - ["Something leaves {name}'s hand, fast, and straight for {foe}.", "Algo sale de la mano de {name}, rápido y derecho hacia {foe}."]
    - ["{name} catches {foe} in the open.", "{name} pilla a {foe} al descubierto."]
  any:
    - ["{name} finds a gap, and drives at {foe} through it.", "{name} encuentra un hueco y se lanza por él contra {foe}."]
    - ["{name} comes in faster than {foe} had allowed for.", "{name} llega más deprisa de lo que {foe} calculaba."]
    - ["{name} catches {foe} on the wrong foot.", "{name} pilla a {foe} a contrapié."]
    - ["{name} swings, and {foe} has run out of floor.", "{name} golpea, y a {foe} se le ha acabado el suelo."]

miss:
  hunt:
    - ["{name}'s shot takes a bite out of the wall.", "El tiro de {name} le arranca un bocado a la pared."]
    - ["{name} hurries the shot.", "{name} precipita el tiro."]
    - ["{foe} moves just as {name} fires.", "{foe} se mueve justo cuando {name} dispara."]
  finesse:
    - ["{name} feints, and {foe} does not buy it.", "{name} amaga, y {foe} no pica."]
    - ["{name} is an inch short, and an inch too far forward.", "A {name} le falta un dedo de alcance y le sobra uno de impulso."]
    - ["{foe} has seen that trick of {name}'s before.", "{foe} ya conocía ese truco de {name}."]
  foe:
    - ["{name}'s answer goes wide.", "La respuesta de {name} se pierde en el aire."]
    - ["{name} strikes back at where {foe} was.", "{name} contesta al sitio donde estaba {foe}."]
    - ["{name} tries to reply, and is too slow.", "{name} intenta responder, y llega tarde."]
  any:
    - ["{name} goes for {foe}, and gets a handful of air.", "{name} va a por {foe} y solo alcanza el aire."]
    - ["{name}'s heel skids, and the blow goes nowhere.", "A {name} le patina el tacón y el golpe se queda en nada."]
    - ["{foe} sees {name} coming, and is not there.", "{foe} ve venir a {name} y se quita."]

hurt:
  light:
    - ["{name} flinches, and keeps coming.", "{name} da un respingo y sigue adelante."]
    - ["{name} will find the mark tomorrow.", "{name} encontrará la marca mañana."]
    - ["{name} swears, more in surprise than pain.", "{name} maldice, más por la sorpresa que por el dolor."]
  heavy:
    - ["Something in {name} gives, with a sound that carries.", "Algo cede dentro de {name}, y se oye de lejos."]
    - ["{name} drops to one knee, and is a long time leaving it.", "{name} hinca una rodilla y tarda en despegarla del suelo."]
    - ["The colour goes out of {name}'s face all at once.", "A {name} se le va el color de golpe."]
  any:
    - ["{name} gives a step, one arm held in close.", "{name} cede un paso, con un brazo pegado al cuerpo."]
    - ["The breath goes out of {name}, and is slow coming back.", "{name} pierde el aliento y le cuesta recobrarlo."]
    - ["{name} puts a hand to the place, and does not look at it.", "{name} se lleva la mano a la herida y prefiere no mirarla."]
    - ["{name} reels, and finds the wall just in time.", "{name} se tambalea y da con la pared justo a tiempo."]

unhurt:
  any:
    - ["It costs {name} some cloth, and nothing under it.", "A {name} le cuesta algo de tela, y nada de lo que hay debajo."]
    - ["{name} turns with it, and it slides off.", "{name} gira con el golpe, que resbala."]
    - ["{name} checks, and is all still there.", "{name} se palpa: no falta nada."]

last blow:
  any:
    - ["But {name} had already let fly at {foe}.", "Pero {name} ya había soltado su golpe contra {foe}."]
    - ["On the way down, {name} has one thing left for {foe}.", "Al caer, a {name} aún le queda algo para {foe}."]
    - ["{foe} has lowered the guard a moment too soon.", "{foe} ha bajado la guardia un instante antes de tiempo."]

press:
  command:
    - ["{name} tells {foe} exactly how this ends.", "{name} le explica a {foe} cómo va a acabar esto."]
    - ["“Put it down,” says {name}, quite quietly.", "«Déjalo ya», dice {name}, sin alzar la voz."]
    - ["{name} stands still, and lets {foe} do the sum.", "{name} no se mueve, y deja que {foe} eche cuentas."]
  attune:
    - ["{name} reaches through the cold, finds {foe} there, and pulls.", "{name} tantea en el frío, da con {foe} y tira."]
    - ["The lamps burn blue as {name} bears down on {foe}.", "Las lámparas arden en azul mientras {name} aprieta a {foe}."]
    - ["{name} says a word that leaves frost on the teeth.", "{name} dice una palabra que deja escarcha en los dientes."]
  any:
    - ["{name} finds what {foe} is afraid of, and leans on it.", "{name} descubre qué teme {foe}, y hurga ahí."]
    - ["{name} is a thought ahead of {foe}.", "{name} va una jugada por delante de {foe}."]
    - ["{name} gives {foe} something else to worry about.", "{name} le da a {foe} otra cosa de que preocuparse."]

shaken:
  any:
    - ["{name} wavers.", "{name} vacila."]
    - ["{name} gives ground without meaning to.", "{name} retrocede sin querer."]
    - ["Some of the fight goes out of {name}.", "A {name} se le van parte de las ganas."]

ignored:
  any:
    - ["{name} tries it, and {foe} is not impressed.", "{name} lo intenta, y {foe} ni se inmuta."]
    - ["{name} has misjudged {foe} entirely.", "{name} se ha equivocado del todo con {foe}."]
    - ["It only tells {foe} where {name} is.", "Solo sirve para que {foe} sepa dónde está {name}."]

in vain:
  any:
    - ["{name} makes the move, and nothing comes of it.", "{name} hace su jugada, y no saca nada."]
    - ["For all {name}'s trouble, {foe} is just as before.", "Tanto empeño de {name}, y {foe} sigue igual."]
    - ["{name} ends up back at the start.", "{name} acaba donde empezó."]

maneuver:
  flee:
    - ["{name} puts a corner between them, and then another.", "{name} pone una esquina de por medio, y luego otra."]
    - ["{name} looks left, and leaves by the right.", "{name} mira a la izquierda y se va por la derecha."]
    - ["{name} sees a way out, and is already in it.", "{name} ve una salida, y ya está en ella."]
  any:
    - ["{name} circles, and sees which side {foe} favours.", "{name} da un rodeo y ve de qué lado flojea {foe}."]
    - ["{name} gives ground, to where the light is in {foe}'s eyes.", "{name} cede terreno hasta que a {foe} le da la luz en los ojos."]
    - ["{name} counts {foe}'s steps, and finds the pause in them.", "{name} le cuenta los pasos a {foe} y encuentra la pausa."]

thwarted:
  flee:
    - ["{name} breaks for it, and {foe} is there first.", "{name} echa a correr, y {foe} llega antes."]
    - ["The way out that {name} picks is a wall.", "La salida que elige {name} es una pared."]
    - ["{name} turns to run a moment too early.", "{name} da la espalda un instante antes de tiempo."]
  any:
    - ["{name} looks for an opening, and looks too long.", "{name} busca un hueco, y lo busca demasiado rato."]
    - ["{foe} gives {name} nothing to work with.", "{foe} no le deja a {name} por dónde entrar."]
    - ["{name} is watching the wrong hand.", "{name} vigila la mano que no es."]

flee:
  any:
    - ["{name} backs off three steps, and then runs.", "{name} retrocede tres pasos y echa a correr."]
    - ["{name} decides that it is somebody else's quarrel, and goes.", "{name} decide que la riña es de otros, y se larga."]
    - ["{name} bolts, and does not look round.", "{name} sale por pies, sin mirar atrás."]

fall:
  any:
    - ["{name}'s knees go, and the rest follows.", "A {name} le fallan las rodillas, y lo demás va detrás."]
    - ["{name} reaches for something to hold, and goes down without it.", "{name} busca dónde agarrarse, y cae sin encontrarlo."]
    - ["{name} takes one more step, and folds.", "{name} da un paso más y se desploma."]
