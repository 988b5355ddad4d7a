- id: thug
  name: Thug
  blurb: Paid to hurt people, and not paid enough to get hurt.
  tactics: flees when hurt
  attributes: {wits: 2, resolve: 2, strength: 3, dexterity: 2, stamina: 2, presence: 2, composure: 1}
  skills: {brawl: 2, weaponry: 2, intimidation: 2, streetwise: 1}
  lines:
    attack:
      - "{name} hits {foe} like a man knocking in a post."
      - "{name} treads on {foe}'s foot, and punches what cannot step back."
      - "{name} wears a lot of rings, and {foe} gets all of them."
    miss:
      - "{name} winds up so far that {foe} has time to leave."
      - "{name} swings at {foe}, and swears at what he hits instead."
      - "\"Hold still,\" says {name}, missing."
      - "{name} throws the punch that usually works. {foe} has seen it before."
    hurt:
      - "{name} looks offended: nobody mentioned this."
      - "{name} counts his teeth with his tongue."
      - "{name} glances back, to see how far it is to the door."
    flee:
      - "{name} does a sum with his fee in it, and runs."
      - "\"Not for fifty quid,\" says {name}, already some way off."
    fall:
      - "{name} goes over in one piece, like a wardrobe."
      - "{name} lands on his face, and stays on it."

- id: guard
  name: Guard
  blurb: A baton, a vest and a pair of handcuffs. Would rather arrest than injure.
  attributes: {intelligence: 2, wits: 2, resolve: 2, strength: 3, dexterity: 2, stamina: 2, presence: 2, composure: 2}
  skills: {athletics: 1, brawl: 2, weaponry: 2, investigation: 1, intimidation: 1}
  weapon: baton
  armor: kevlar vest
  grapples: true
  items: [handcuffs]
  lines:
    attack:
      - "{name} lays the baton across {foe}'s thigh, just as in training."
      - "\"Stop resisting,\" says {name}, and brings the baton down on {foe}."
    miss:
      - "{name} shouts a warning first, and {foe} takes it."
      - "{name}'s baton snags on the radio lead."
    hurt:
      - "{name} gasps a call sign at a radio that only crackles."
      - "{name} staggers, with keys jangling."
    flee: "{name} backs away, and then runs, shouting for support."
    fall: "{name} goes down. The radio asks if everything is all right."

- id: gunman
  name: Gunman
  blurb: Backs away and keeps shooting.
  tactics: keeps its distance
  attributes: {intelligence: 2, wits: 2, resolve: 2, strength: 2, dexterity: 2, stamina: 2, composure: 3}
  skills: {athletics: 1, brawl: 1, firearms: 2, stealth: 2}
  weapon: light pistol
  lines:
    attack:
      - "{name} fires once, with no expression, and hits {foe}."
      - "{name} steadies his wrist and puts a round into {foe}."
    miss:
      - "{name}'s bullet goes by {foe}'s ear like a wasp."
      - "{name} fires on the move, and frowns at where it went."
    hurt:
      - "{name} says a short word, and keeps the pistol level."
      - "{name} flinches, and starts looking for more room."
    flee: "{name} pockets the pistol and walks away fast, then faster."
    fall: "{name} drops, and the pistol spins slowly beside him."

- id: hound
  name: Hound
  blurb: Fast, low and all teeth.
  tactics: flees when hurt
  size: 3
  species_factor: 8
  bite: 1
  attributes: {wits: 3, resolve: 2, strength: 3, dexterity: 2, stamina: 2, presence: 2, composure: 2}
  skills: {athletics: 1, brawl: 2, stealth: 1, survival: 2}
  lines:
    attack:
      - "{name} takes {foe} by the calf, and pulls."
      - "{name} stops barking, and then it has {foe}'s arm."
    miss:
      - "{name}'s jaws snap shut on {foe}'s sleeve, and it tears."
      - "{name} skids past {foe}, with claws scrabbling."
    hurt:
      - "{name} yelps, and is suddenly just a dog."
      - "{name} rolls, and gets up with one paw lifted."
    flee: "{name} slinks off with its belly to the ground."
    fall: "{name} lies down on its side, with its legs still running."

- id: hunter
  name: Hunter
  blurb: Knows what walks at night, and has brought a machete.
  attributes: {intelligence: 2, wits: 3, resolve: 4, strength: 3, dexterity: 2, stamina: 3, presence: 2, composure: 3}
  skills: {athletics: 1, brawl: 2, weaponry: 3, stealth: 2, occult: 2, investigation: 2}
  weapon: machete
  armor: reinforced clothing
  lines:
    attack:
      - "{name} chops at {foe} like someone clearing a path."
      - "{name} goes for the neck, and {foe} pays with an arm."
    miss:
      - "{name}'s machete hums past {foe}'s throat."
      - "{name} cuts short, and notes which way {foe} moved."
    hurt:
      - "{name} takes it on an old scar, and goes on praying."
      - "{name} spits, and shifts his grip."
    flee: "\"I know your face now,\" says {name}, and is gone."
    fall: "{name} falls, and a child's photograph slides out of his coat."

- id: fledgling
  name: Fledgling
  blurb: Three nights dead and starving. Grabs, then bites.
  kind: vampire
  vitae: 2
  grapples: true
  remorseless: true
  attributes: {wits: 2, resolve: 2, strength: 3, dexterity: 2, stamina: 2, presence: 2, composure: 1}
  skills: {athletics: 1, brawl: 2, stealth: 2}
  lines:
    attack:
      - "{name} tears at {foe}, sobbing with hunger."
      - "\"Sorry,\" says {name}, and goes at {foe}'s throat."
    miss:
      - "{name} is not used to being this fast, and overshoots {foe}."
      - "{name} stops to stare at {foe}'s neck, and loses the moment."
    hurt:
      - "{name} looks down at the damage, and waits for it to hurt."
      - "{name} screams, with no breath behind it."
    flee: "{name} scuttles away on all fours, in the funeral suit."
    fall: "{name} drops, and for the first time looks properly dead."
