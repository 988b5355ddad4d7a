- id: thug
  name: Thug
  blurb: Paid to frighten people, and not paid enough to bleed.
  attributes: {fortitude: 5, agility: 4, senses: 4, focus: 3}
  weapon: baton
  tactics: flees when hurt

- id: cultist
  name: Cultist
  blurb: Has a knife, and a reason.
  attributes: {fortitude: 4, agility: 5, senses: 4, focus: 6}
  skills: {brawl: 1}
  weapon: knife

- id: gunman
  name: Gunman
  blurb: Shoots from the far end of the corridor, and backs away from a scuffle.
  attributes: {fortitude: 4, agility: 5, senses: 6, focus: 5}
  skills: {shooting: 1}
  weapon: pistol
  tactics: keeps its distance

- id: hound
  name: Hound
  blurb: Finds you first, and is faster than you.
  attributes: {fortitude: 4, agility: 7, senses: 8, focus: 2}
  skills: {brawl: 1, acrobatics: 1}
  weapon: blunt

- id: shambler
  name: Shambler
  blurb: Never guards itself, and does not know when it is beaten.
  attributes: {fortitude: 6, agility: 2, senses: 2, focus: 1}
  weapon: blunt
  defends: none
  relentless: true

- id: butcher
  name: Butcher
  blurb: A leather apron and an axe. Run.
  attributes: {fortitude: 7, agility: 3, senses: 4, focus: 4}
  skills: {brawl: 1}
  weapon: axe
  armor: common
  relentless: true
