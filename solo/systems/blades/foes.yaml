- id: thug
  name: Thug
  blurb: Paid by the night, and not enough to die for it.
  clock: 4
  position: controlled
  wound: Split lip
  tactics: flees when hurt
  lines:
    attack:
      - "{name} spits, and follows it with a fist."
      - "{name} leads with the forehead."
      - "{name} has a roll of coppers in that hand."
    miss:
      - "{name} winds up a punch with a day's notice."
      - "{name} punches the wall, and learns from it."
    hurt:
      - "{name} looks round for whoever was meant to be helping."
      - "{name} yelps, and starts working out the night's pay."
    flee: "“Not for sixpence,” says {name}, and is gone up the alley."
    fall: "{name} sits down in the wet, and then lies down in it."
- id: guard
  name: Guard
  blurb: A truncheon, a lantern and a pension to protect.
  clock: 4
  position: risky
  wound: Cracked ribs
  lines:
    attack:
      - "{name} brings the truncheon round, as taught."
      - "{name} shoves the lantern in {foe}'s eyes, and swings under it."
      - "{name} jabs for the ribs with the butt end."
    miss:
      - "{name}'s truncheon rings on the stonework."
      - "{name} cannot decide between the whistle and the club."
    hurt:
      - "{name} grunts, and the lantern swings wild."
      - "{name}'s helmet goes over one eye."
    flee: "{name} goes to fetch help, from a long way off."
    fall: "{name} goes down, and the lantern rolls away still lit."
- id: marksman
  name: Marksman
  blurb: Picks a high window and a long gun, and stays there.
  clock: 4
  position: risky
  wound: Bullet wound
  tactics: keeps its distance
  lines:
    attack:
      - "{name}'s barrel stops moving. Then the flash."
      - "{name} has been waiting for {foe} to stand just there."
    miss:
      - "{name}'s bullet showers {foe} with brick dust."
      - "{name}'s powder fizzes, and thinks better of it."
    hurt:
      - "{name} hisses, and drops a cartridge."
      - "{name}'s hands are not so steady after that."
    flee: "{name} slings the long gun, and is away over the slates."
    fall: "The long gun hits the ground first, and then {name}."
- id: duelist
  name: Duelist
  blurb: Has never lost, and would like you to know it.
  clock: 6
  position: risky
  wound: Sword cut
  lines:
    attack:
      - "{name} names the button, and lunges for it."
      - "{name}'s point goes round {foe}'s guard like a signature."
      - "{name} barely moves. It is enough."
    miss:
      - "{name} cuts the air, beautifully."
      - "{name} ripostes by the book, which {foe} has not read."
    hurt:
      - "{name} stops smiling."
      - "“That does not count,” says {name}, with difficulty."
    flee: "{name} salutes, recalls an engagement, and leaves at speed."
    fall: "{name} lets the sword go, and follows it down in disbelief."
- id: gang
  name: Gang
  blurb: Half a dozen dockside toughs, brave while they are winning.
  clock: 6
  position: risky
  wound: Beaten bloody
  scale: 1
  tactics: flees when hurt
  lines:
    attack:
      - "Two of them get {foe}'s arms, and a third steps up."
      - "They come all at once, with boots and cargo hooks."
    miss:
      - "They get in each other's way."
      - "Each of them waits for another to go first."
    hurt:
      - "One of them crawls out of it, and the rest close up."
      - "The loudest of them goes quiet."
    flee: "One runs, then two, and then it is a race."
    fall: "The last of them looks at the others, and joins them on the ground."
- id: wraith
  name: Wraith
  blurb: What is left of someone who drowned angry.
  clock: 6
  position: desperate
  wound: Grave chill
  lines:
    attack:
      - "{name} reaches into {foe}'s chest, without opening it."
      - "{name} screams, and {foe}'s mouth fills with canal water."
    miss:
      - "{name} sweeps past, and the wall behind grows frost."
      - "{name}'s fingers close on the warmth where {foe} stood."
    hurt:
      - "{name} tears like wet paper, and mends badly."
      - "For a moment {name} has a face, and it is frightened."
    flee: "{name} pours away between the stones."
    fall: "{name} comes apart, and leaves a puddle that smells of the canal."
