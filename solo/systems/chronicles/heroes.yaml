- name: Nadia Ferro
  id: nadia
  role: hero
  blurb: A night-desk reporter who can get anyone talking, and never knows when to stop asking.
  attributes: {intelligence: 2, wits: 3, resolve: 2, strength: 2, dexterity: 2, stamina: 2, presence: 3, manipulation: 3, composure: 2}
  skills: {academics: 1, computer: 1, investigation: 3, occult: 1, politics: 1, athletics: 1, brawl: 1, larceny: 1, stealth: 1, empathy: 2, expression: 1, persuasion: 3, socialize: 1, streetwise: 2, subterfuge: 2}
  specialties: {investigation: [Records], persuasion: [Interviews], empathy: [Lies]}
  virtue: Just
  vice: Nosy
  aspirations: [Print the story that nobody will touch]
  items: [smartphone, flashlight]

- name: Tomas Reyes
  id: tomas
  role: hero
  blurb: A former paramedic who works nightclub doors. He has carried out more people than he has thrown out.
  attributes: {intelligence: 2, wits: 3, resolve: 2, strength: 3, dexterity: 2, stamina: 3, presence: 2, manipulation: 1, composure: 3}
  skills: {crafts: 1, investigation: 1, medicine: 2, athletics: 2, brawl: 3, drive: 2, firearms: 1, stealth: 1, weaponry: 2, empathy: 2, intimidation: 2, persuasion: 1, streetwise: 2}
  specialties: {medicine: [First Aid], brawl: [Grappling], intimidation: [Staring]}
  virtue: Loyal
  vice: Stubborn
  aspirations: [Get everyone home alive]
  weapon: baton
  armor: reinforced clothing
  items: [first aid kit, zip ties]

- name: Ilse Marrow
  id: ilse
  role: hero
  blurb: A locksmith, eleven years dead. Bullets only bruise her, but every bruise is paid for in blood.
  kind: vampire
  blood_potency: 1
  vitae: 7
  mask: Fixer
  dirge: Witness
  attributes: {intelligence: 3, wits: 3, resolve: 2, strength: 2, dexterity: 3, stamina: 2, presence: 1, manipulation: 3, composure: 2}
  skills: {academics: 1, crafts: 2, investigation: 2, occult: 2, athletics: 2, brawl: 1, firearms: 2, larceny: 3, stealth: 3, intimidation: 1, persuasion: 1, subterfuge: 2}
  specialties: {larceny: [Locks], stealth: [Shadowing], occult: [Ghosts]}
  aspirations: [Learn who left her for dead]
  weapon: light revolver
  items: [lockpicks]
