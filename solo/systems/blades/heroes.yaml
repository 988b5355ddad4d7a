- id: isaude
  name: Isaude Marl
  role: hero
  blurb: A chimney sweep's orphan who still prefers to come in by the roof. Quiet, quick and good with a latch.
  actions: {prowl: 2, finesse: 2, tinker: 1, survey: 1, sway: 1}
  armor: 1
  vice: gambling
- id: corvin
  name: Corvin Tull
  role: hero
  blurb: Twelve years a bargeman and three a debt collector. Doors and arguments both give way to him.
  actions: {skirmish: 2, wreck: 1, prowl: 1, command: 2, hunt: 1}
  armor: 2
  vice: obligation
- id: oriel
  name: Oriel Vesper
  role: hero
  blurb: Faked séances for widows until the night something answered. Now talks to both sides of the grave, for a fee.
  actions: {attune: 2, sway: 2, consort: 1, study: 1, finesse: 1}
  armor: 1
  vice: weird
