# Our own kinds of crew: the two upgrades that each starts with, and the work that earns it experience.
- id: thieves
  spellings: [ladrones]
  upgrades: [hidden lair, gear]
  trigger: [We took something that was well guarded, Nos llevamos algo bien guardado]
- id: toughs
  spellings: [matones]
  upgrades: [gang, training]
  trigger: [We made somebody pay or back down, Obligamos a alguien a pagar o a ceder]
- id: runners
  spellings: [pasadores]
  upgrades: [boat, vault]
  trigger: [We moved goods or people where they were forbidden, Pasamos mercancía o gente por donde estaba prohibido]
