- id: thug
  name: Thug
  blurb: Paid to frighten people, and not paid enough to bleed.
  attributes: {fortitude: 5, agility: 4, senses: 4, focus: 3}
  weapon: baton
  tactics: flees when hurt
  lines:
    attack:
      - "{name} lays the baton across {foe}, the way he was shown."
      - "{name} says that it is nothing personal, and hits {foe} in the middle of it."
    miss:
      - "{name} swings wide, and glances round to see who noticed."
      - "{name} is used to people who stand still. {foe} does not."
    hurt:
      - "{name} looks offended. Nobody mentioned this part."
      - "{name} swears, in a much higher voice than before."
    flee: "{name} works out what he is being paid, and runs."
    fall: "{name} goes down, and the baton rolls away from him."

- id: cultist
  name: Cultist
  blurb: Has a knife, and a reason.
  attributes: {fortitude: 4, agility: 5, senses: 4, focus: 6}
  skills: {brawl: 1}
  weapon: knife
  lines:
    attack:
      - "{name} puts the knife into {foe} with a murmur of thanks."
      - "{name} cuts at {foe}, and the cut is the first stroke of a letter."
    miss:
      - "{name} stabs past {foe}, and begins the verse again."
      - "{name}'s blade snags in a long sleeve."
    hurt:
      - "{name} smiles, as at a promise kept."
      - "{name} loses the thread of the chant, and finds it again."
    flee: "{name} backs into the dark, still watching {foe}."
    fall: "{name} falls with both arms out, expecting to be caught."

- id: gunman
  name: Gunman
  blurb: Shoots from the far end of the corridor, and backs away from a scuffle.
  attributes: {fortitude: 4, agility: 5, senses: 6, focus: 5}
  skills: {shooting: 1}
  weapon: pistol
  tactics: keeps its distance
  lines:
    attack:
      - "{name} breathes out and shoots {foe}, like a man signing for a parcel."
      - "{name} fires twice, and the second finds {foe}."
    miss:
      - "{name} fires past {foe}, and frowns at the pistol."
      - "{name}'s shot goes by {foe}'s ear. He corrects a little to the left."
    hurt:
      - "{name} hisses, and changes hands."
      - "{name} looks at his coat, and then for the exit."
    flee: "{name} pockets the gun and leaves, walking fast."
    fall: "{name} slides down with his finger still in the guard."

- id: hound
  name: Hound
  blurb: Finds you first, and is faster than you.
  attributes: {fortitude: 4, agility: 7, senses: 8, focus: 2}
  skills: {brawl: 1, acrobatics: 1}
  weapon: blunt
  lines:
    attack:
      - "{name} gets its teeth into {foe}, and shakes."
      - "{name} hits {foe} at chest height, without a sound."
    miss:
      - "{name}'s jaws clap shut an inch from {foe}."
      - "{name} overshoots, and its claws scrabble as it turns."
    hurt:
      - "{name} yelps, and for a moment is only a dog."
      - "{name} flattens its ears, and comes on lower."
    flee: "{name} slinks off, and stops just out of sight."
    fall: "{name} drops on its side, with its legs still running."

- id: shambler
  name: Shambler
  blurb: Never guards itself, and does not know when it is beaten.
  attributes: {fortitude: 6, agility: 2, senses: 2, focus: 1}
  weapon: blunt
  defends: none
  relentless: true
  lines:
    attack:
      - "{name} lets an arm fall on {foe}, like a wet plank."
      - "{name} walks into {foe}, and goes on walking."
    miss:
      - "{name} paws at the place where {foe} was a while ago."
      - "{name} swings, and follows its own arm round in a circle."
    hurt:
      - A piece of {name} comes away. It is not missed.
      - "{name} rocks back, and rocks forward again."
    flee: "{name} hears something else, and wanders off after it."
    fall: "{name} comes down in a heap. One hand keeps on towards {foe}."

- id: butcher
  name: Butcher
  blurb: A leather apron and an axe. Run.
  attributes: {fortitude: 7, agility: 3, senses: 4, focus: 4}
  skills: {brawl: 1}
  weapon: axe
  armor: common
  relentless: true
  lines:
    attack:
      - "{name} looks {foe} over for the joint, and swings."
      - "{name} brings the axe down on {foe} with a tradesman's grunt."
    miss:
      - The axe bites the floor beside {foe}. {name} works it loose, in no hurry.
      - "{name} misses, and wipes the edge on his apron anyway."
    hurt:
      - "{name} considers the damage, as he would another man's work."
      - "{name} stops humming for a bar or two."
    flee: "{name} shoulders the axe and goes. He knows where {foe} will be."
    fall: "{name} goes over like a side of beef, and the floor jumps."
