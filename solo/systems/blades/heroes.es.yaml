- id: isaude
  name: Isaude Marl
  role: hero
  blurb: Se crio entre deshollinadores y todavía prefiere entrar por el tejado. Sigilosa, rápida y hábil con los pestillos.
  actions: {prowl: 2, finesse: 2, tinker: 1, survey: 1, sway: 1}
  armor: 1
  vice: gambling
- id: corvin
  name: Corvin Tull
  role: hero
  blurb: Doce años de barquero y tres cobrando deudas. Ante él ceden por igual las puertas y las discusiones.
  actions: {skirmish: 2, wreck: 1, prowl: 1, command: 2, hunt: 1}
  armor: 2
  vice: obligation
- id: oriel
  name: Oriel Vesper
  role: hero
  blurb: Fingía sesiones de espiritismo hasta la noche en que algo contestó. Ahora habla con vivos y muertos, previo pago.
  actions: {attune: 2, sway: 2, consort: 1, study: 1, finesse: 1}
  armor: 1
  vice: weird
