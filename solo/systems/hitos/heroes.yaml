- name: Inés Valcárcel
  id: ines
  role: hero
  blurb: A night-desk reporter who can talk her way into any room, and seldom knows when to leave it.
  concept: Night-desk reporter
  characteristics:
    strength: 3 Runs on coffee
    reflexes: 4 First through the door
    will: 5 Will not be put off
    intellect: 6 Remembers every name
  skills:
    fitness: 4 Takes the stairs
    combat: 3 Elbows and keys
    interaction: 8 Just one more question
    perception: 7 Reads upside down
    subterfuge: 6 A pass for every occasion
    culture: 6 Twenty years of clippings
    profession: 6 Follows the money
  milestones:
    - Grew up over a print shop
    - Brought down a harbour master
    - Went to jail to shield a source
    - Still looking for her brother
  complication: Cannot leave a locked drawer alone
  drama: 4
  weapon: unarmed

- name: Bruno Okafor
  id: bruno
  role: hero
  blurb: A salvage diver, slow to anger and very hard to sink, who owes money in three ports.
  concept: Salvage diver
  characteristics:
    strength: 7 Shoulders like a hatch
    reflexes: 4 Sure on a wet deck
    will: 4 Slow, even breaths
    intellect: 3 Thinks with his hands
  skills:
    fitness: 8 At home in cold water
    combat: 7 Dockside brawler
    interaction: 4 Buys the first round
    perception: 6 Feels his way in the dark
    subterfuge: 4 Nothing to declare
    culture: 3 Knows every wreck's story
    profession: 8 Can cut or raise anything
  milestones:
    - Learned to swim before he could read
    - Spent nine hours in an air pocket
    - Sold a bell that was not his
    - Means to buy back his father's boat
  complication: Owes money in three ports
  drama: 4
  weapon: melee

- name: Sol Aramburu
  id: sol
  role: hero
  blurb: A former army medic with steady hands, a service pistol and no talent for walking past trouble.
  concept: Former army medic
  characteristics:
    strength: 4 Has carried heavier
    reflexes: 6 Steady hands
    will: 4 Calm when others shout
    intellect: 4 Worst case first
  skills:
    fitness: 6 Marches all night
    combat: 6 Two shots, then cover
    interaction: 5 Bedside voice
    perception: 6 Spots who is hurt
    subterfuge: 5 Keeps low and quiet
    culture: 4 Swears in five languages
    profession: 8 Field surgery
  milestones:
    - Raised by a village vet
    - Held a clinic through a siege
    - Discharged for treating the enemy
    - Carries a letter not yet delivered
  complication: Cannot walk past the injured
  drama: 4
  weapon: pistol
  medic: true
