# What is told of a blow when a character has no `lines`: moment, then kind, then [English, Spanish].
# {name} is whom the sentence is about, and {foe} the other.

attack:
  vermin:
    - ["{name} finds bare skin on {foe}.", "{name} le encuentra a {foe} un trozo de piel al aire."]
    - ["Small teeth get under {foe}'s cuff.", "Unos dientes menudos se le meten a {foe} por la manga."]
    - ["{foe} is bitten somewhere hard to reach.", "A {foe} le muerden donde no alcanza."]
  unarmed:
    - ["{name} steps in and puts a fist under {foe}'s ribs.", "{name} da un paso y le hunde el puño a {foe} bajo las costillas."]
    - ["{name}'s elbow catches {foe} on the ear.", "El codo de {name} alcanza a {foe} en la oreja."]
    - ["{name} gets a handful of collar and hits {foe} with the other hand.", "{name} agarra a {foe} del cuello con una mano y le pega con la otra."]
    - ["{name} kicks {foe} just below the knee.", "{name} le da a {foe} una patada justo debajo de la rodilla."]
  light:
    - ["{name} gets inside {foe}'s arm and strikes short.", "{name} se cuela bajo el brazo de {foe} y golpea en corto."]
    - ["{foe} watches the wrong hand, and {name} uses the other.", "{foe} vigila la mano que no es, y {name} usa la otra."]
    - ["{name} goes in low and catches {foe} above the hip.", "{name} entra por abajo y alcanza a {foe} sobre la cadera."]
    - ["{name} lets {foe} reach, and strikes the arm.", "{name} deja que {foe} alargue el brazo, y ahí le da."]
  melee:
    - ["{name} swings from the heels and catches {foe} across the shoulder.", "{name} descarga con todo el cuerpo y alcanza a {foe} en el hombro."]
    - ["{foe} puts up an arm, and {name} beats it down.", "{foe} levanta un brazo, y {name} se lo baja de un golpe."]
    - ["{name} misses high and gets {foe} on the backswing.", "{name} falla por arriba y caza a {foe} a la vuelta."]
    - ["{name} swings low and finds {foe}'s thigh.", "{name} barre por abajo y da con el muslo de {foe}."]
  firearm:
    - ["{name} fires, and {foe}'s clothes jump.", "{name} dispara, y a {foe} le salta la ropa."]
    - ["{name} waits for {foe} to move, and shoots.", "{name} espera a que {foe} se mueva, y dispara."]
    - ["{name}'s shot turns {foe} half round.", "El disparo de {name} hace dar media vuelta a {foe}."]
  heavy:
    - ["{name} opens fire, and the ground comes apart round {foe}.", "{name} abre fuego, y el suelo se deshace alrededor de {foe}."]
    - ["{foe} disappears in the smoke of {name}'s shot.", "{foe} desaparece en el humo del disparo de {name}."]
    - ["{name} fires, and the noise reaches {foe} last.", "{name} dispara, y el ruido es lo último que le llega a {foe}."]

miss:
  vermin:
    - ["{foe} shakes a leg, and nothing gets a grip.", "{foe} sacude la pierna, y nada llega a agarrarse."]
    - ["Teeth close on {foe}'s bootlace.", "Unos dientes se cierran sobre un cordón de {foe}."]
    - ["{foe} stamps, and clears a little room.", "{foe} patea el suelo y se hace un poco de sitio."]
  firearm:
    - ["{name} fires, and something breaks behind {foe}.", "{name} dispara, y algo se rompe detrás de {foe}."]
    - ["{name} snatches at the trigger, and the shot goes high.", "{name} da un tirón al gatillo, y el tiro sale alto."]
    - ["{name}'s shot throws grit over {foe}'s feet.", "El tiro de {name} le echa tierra en los pies a {foe}."]
  heavy:
    - ["{name} wrecks the place where {foe} was.", "{name} arrasa el sitio donde estaba {foe}."]
    - ["{name} fires long, and it rains dirt on {foe}.", "{name} tira largo, y a {foe} le llueve tierra."]
    - ["The recoil drags {name}'s aim off {foe}.", "El retroceso le desvía el tiro a {name}."]
  any:
    - ["{name} swings, and {foe} leans out of the way.", "{name} lanza un golpe, y {foe} se echa atrás lo justo."]
    - ["{foe} sees it coming and knocks {name}'s arm aside.", "{foe} lo ve venir y le aparta el brazo a {name}."]
    - ["{name} lunges, and comes up a hand short of {foe}.", "{name} se tira a fondo, y se queda a un palmo de {foe}."]
    - ["{name} and {foe} collide, shove, and come apart.", "{name} y {foe} chocan, se empujan y se separan."]

hurt:
  healthy:
    - ["{name} swears, and keeps moving.", "{name} suelta un taco y sigue moviéndose."]
    - ["It will hurt more tomorrow.", "Mañana dolerá más."]
    - ["{name} glances down, and decides that it can wait.", "{name} se mira un instante y decide que puede esperar."]
  wounded:
    - ["{name} gives ground, one hand pressed to the place.", "{name} cede terreno, apretándose la herida con una mano."]
    - ["{name}'s breath starts to come in pieces.", "A {name} empieza a faltarle el aire."]
    - ["{name} straightens up, but not all the way.", "{name} se endereza, pero no del todo."]
  incapacitated:
    - ["{name} drops to one knee, and is a long time getting off it.", "{name} hinca una rodilla y tarda mucho en levantarla."]
    - ["{name} is still upright, mostly from habit.", "{name} sigue en pie, más que nada por costumbre."]
    - ["{name} sways, and has to look for {foe}.", "{name} se tambalea y tiene que buscar a {foe} con la vista."]

unharmed:
  any:
    - ["{foe} hits, and {name}'s armor takes all of it.", "{foe} acierta, y la armadura de {name} se lo lleva todo."]
    - ["{name} rocks back a step, with nothing to show for it.", "{name} retrocede un paso, sin un rasguño."]
    - ["{foe} leaves a mark on {name}'s armor, and none beneath.", "{foe} deja una marca en la armadura de {name}, y ninguna debajo."]

flee:
  any:
    - ["{name} backs off two steps, turns, and runs.", "{name} retrocede dos pasos, se da la vuelta y corre."]
    - ["{name} finds a gap, and does not look back.", "{name} encuentra un hueco y no mira atrás."]
    - ["{name} leaves {foe} the ground, at speed.", "{name} le cede el sitio a {foe}, a toda prisa."]

cornered:
  any:
    - ["{name} breaks away, but {foe} gets there first.", "{name} echa a correr, pero {foe} llega antes."]
    - ["{name} looks for the way out, and {foe} is standing in it.", "{name} busca la salida, y en ella está {foe}."]
    - ["{name} gets three steps before {foe} closes the gap.", "{name} da tres pasos antes de que {foe} le corte el camino."]

fall:
  any:
    - ["{name} sits down, and then lies down.", "{name} se sienta, y después se tumba."]
    - ["{name} reaches for something to hold, and it is not there.", "{name} busca dónde agarrarse, y no hay nada."]
    - ["{name} takes one more step, and the knees go.", "{name} da un paso más, y le fallan las rodillas."]
