- id: thug
  name: Matón
  blurb: Cobra por asustar, y no lo bastante como para sangrar.
  attributes: {fortitude: 5, agility: 4, senses: 4, focus: 3}
  weapon: baton
  tactics: flees when hurt

- id: cultist
  name: Sectario
  blurb: Tiene un puñal y un motivo.
  attributes: {fortitude: 4, agility: 5, senses: 4, focus: 6}
  skills: {brawl: 1}
  weapon: knife

- id: gunman
  name: Pistolero
  blurb: Dispara desde el fondo del pasillo y rehúye el forcejeo.
  attributes: {fortitude: 4, agility: 5, senses: 6, focus: 5}
  skills: {shooting: 1}
  weapon: pistol
  tactics: keeps its distance

- id: hound
  name: Sabueso
  blurb: Te encuentra primero y corre más que tú.
  attributes: {fortitude: 4, agility: 7, senses: 8, focus: 2}
  skills: {brawl: 1, acrobatics: 1}
  weapon: blunt

- id: shambler
  name: Errante
  blurb: Nunca se protege y no sabe cuándo ha perdido.
  attributes: {fortitude: 6, agility: 2, senses: 2, focus: 1}
  weapon: blunt
  defends: none
  relentless: true

- id: butcher
  name: Carnicero
  blurb: Un delantal de cuero y un hacha. Corre.
  attributes: {fortitude: 7, agility: 3, senses: 4, focus: 4}
  skills: {brawl: 1}
  weapon: axe
  armor: common
  relentless: true
