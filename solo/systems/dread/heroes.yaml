- name: Marta Quiroga
  role: hero
  blurb: A night-shift paramedic. Steady hands, a level voice, and no wish to fight anything.
  attributes: {fortitude: 4, agility: 5, senses: 5, focus: 6}
  skills: {medicine: 3, persuade: 2, acrobatics: 1, brawl: 1, driving: 1}
  weapon: knife

- name: Anselm Okoro
  role: hero
  blurb: A dockyard welder who used to box. Slow to notice trouble, and very hard to put down.
  attributes: {fortitude: 7, agility: 4, senses: 4, focus: 5}
  skills: {brawl: 3, mechanics: 3, intimidation: 2}
  weapon: bat

- name: Yuna Halloran
  role: hero
  blurb: A forest warden. Hears it first, moves first, and cannot afford to be hit.
  attributes: {fortitude: 3, agility: 7, senses: 6, focus: 4}
  skills: {shooting: 2, acrobatics: 2, stealth: 2, survival: 2}
  weapon: revolver
