- id: thug
  name: Thug
  blurb: Paid to hurt people, and not paid enough to get hurt.
  tactics: flees when hurt
  attributes: {wits: 2, resolve: 2, strength: 3, dexterity: 2, stamina: 2, presence: 2, composure: 1}
  skills: {brawl: 2, weaponry: 2, intimidation: 2, streetwise: 1}

- id: guard
  name: Guard
  blurb: A baton, a vest and a pair of handcuffs. Would rather arrest than injure.
  attributes: {intelligence: 2, wits: 2, resolve: 2, strength: 3, dexterity: 2, stamina: 2, presence: 2, composure: 2}
  skills: {athletics: 1, brawl: 2, weaponry: 2, investigation: 1, intimidation: 1}
  weapon: baton
  armor: kevlar vest
  grapples: true
  items: [handcuffs]

- id: gunman
  name: Gunman
  blurb: Backs away and keeps shooting.
  tactics: keeps its distance
  attributes: {intelligence: 2, wits: 2, resolve: 2, strength: 2, dexterity: 2, stamina: 2, composure: 3}
  skills: {athletics: 1, brawl: 1, firearms: 2, stealth: 2}
  weapon: light pistol

- id: hound
  name: Hound
  blurb: Fast, low and all teeth.
  tactics: flees when hurt
  size: 3
  species_factor: 8
  bite: 1
  attributes: {wits: 3, resolve: 2, strength: 3, dexterity: 2, stamina: 2, presence: 2, composure: 2}
  skills: {athletics: 1, brawl: 2, stealth: 1, survival: 2}

- id: hunter
  name: Hunter
  blurb: Knows what walks at night, and has brought a machete.
  attributes: {intelligence: 2, wits: 3, resolve: 4, strength: 3, dexterity: 2, stamina: 3, presence: 2, composure: 3}
  skills: {athletics: 1, brawl: 2, weaponry: 3, stealth: 2, occult: 2, investigation: 2}
  weapon: machete
  armor: reinforced clothing

- id: fledgling
  name: Fledgling
  blurb: Three nights dead and starving. Grabs, then bites.
  kind: vampire
  vitae: 2
  grapples: true
  remorseless: true
  attributes: {wits: 2, resolve: 2, strength: 3, dexterity: 2, stamina: 2, presence: 2, composure: 1}
  skills: {athletics: 1, brawl: 2, stealth: 2}
