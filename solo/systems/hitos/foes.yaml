- id: rats
  name: Rat swarm
  concept: A floor that moves
  characteristics: {strength: 2 Small bodies, reflexes: 5 Everywhere at once, will: 2 Afraid of fire, intellect: 1}
  skills: {fitness: 3, combat: 4 Teeth, perception: 5}
  weapon: vermin
  tactics: flees when hurt
  lines:
    attack:
      - The rats go up {foe}'s legs, inside the cloth and out.
      - One drops from overhead and hangs on to {foe}'s ear.
    miss:
      - The rats break over {foe}'s boots and slide off.
      - The floor heaves towards {foe}, and parts.
    hurt:
      - A hole opens in the swarm, squealing at the edges.
      - The live ones climb over the others.
    flee: The rats drain away through a crack too small for them.
    fall: The floor lies still, but for a tail or two.

- id: dog
  name: Guard dog
  concept: Kept hungry on purpose
  characteristics: {strength: 3 All jaw, reflexes: 5 Low and fast, will: 3 Obeys one voice, intellect: 1}
  skills: {fitness: 5, combat: 4 Goes for the arm, perception: 7 Smells fear}
  weapon: light
  tactics: flees when hurt
  lines:
    attack:
      - "{name} takes {foe}'s forearm and sits back on it."
      - "{name} comes in under {foe}'s guard without a bark."
    miss:
      - "{name}'s jaws clack shut an inch from {foe}'s wrist."
      - "{name} comes away with a mouthful of sleeve."
    hurt:
      - "{name} yelps, and circles wider."
      - "{name}'s ears go flat."
    flee: "{name} slinks off with its belly to the ground."
    fall: "{name} rolls on its side, legs still running."

- id: thug
  name: Thug
  concept: Paid by the hour
  characteristics: {strength: 4 Heavy hands, reflexes: 3 Telegraphs every swing, will: 2 Brave in a crowd, intellect: 2}
  skills: {fitness: 3, combat: 4 Bar fights, interaction: 2, perception: 2}
  weapon: unarmed
  tactics: flees when hurt
  lines:
    attack:
      - "{name} winds up for all to see, and still hits {foe}."
      - "{name} grabs {foe} by the coat and uses his forehead."
    miss:
      - "{name} throws a punch that {foe} has time to walk round."
      - "{name} swings, and nearly follows his fist to the ground."
    hurt:
      - "{name} looks round to see where his friends are."
      - "{name} checks his teeth with his tongue."
    flee: "{name} remembers what he is being paid, and goes."
    fall: "{name} goes down halfway through a threat."

- id: guard
  name: Guard
  concept: Six hours into the night shift
  characteristics: {strength: 4 Solid, reflexes: 4 Stiff vest, will: 3 By the book, intellect: 3}
  skills: {fitness: 4, combat: 4 Baton drill, interaction: 3, perception: 5 Knows every noise}
  weapon: melee
  armor: 1
  lines:
    attack:
      - "{name} brings the baton down on {foe}'s collarbone, as taught."
      - "{name} shouts a warning, just after hitting {foe}."
    miss:
      - "{name}'s vest rides up and spoils the swing."
      - "{name}'s baton hums past {foe}'s head."
    hurt:
      - "{name} grunts, and gropes for the whistle."
      - "{name} is wide awake at last."
    flee: "{name} leaves to make a report."
    fall: "{name} goes down in a crash of keys."

- id: gunman
  name: Gunman
  concept: Never asks what it is about
  characteristics: {strength: 3 Thin, reflexes: 5 Quick on the draw, will: 4 Cold, intellect: 3}
  skills: {fitness: 3, combat: 5 Shoots from cover, perception: 5, subterfuge: 5}
  weapon: pistol
  tactics: keeps its distance
  lines:
    attack:
      - "{name} breathes out, and shoots {foe}."
      - "{name} shows one eye and one hand, and {foe} is hit."
    miss:
      - "{name}'s bullet passes close enough for {foe} to hear it."
      - "{name} misses, and corrects a little to the left."
    hurt:
      - "{name} changes the pistol to his other hand."
      - "{name} looks at the damage as if it were a stain."
    flee: "{name} pockets the pistol and is not there."
    fall: The pistol hits the ground first, and then {name}.

- id: brute
  name: Brute
  concept: The last argument
  characteristics: {strength: 8 Fills the doorway, reflexes: 3 Slow to turn, will: 4 Feels nothing, intellect: 2}
  skills: {fitness: 5, combat: 6 One big swing, perception: 2}
  weapon: melee
  armor: 1
  lines:
    attack:
      - "{name} swings once, and moves {foe} a full yard."
      - "{name} hits {foe} as if driving a post."
    miss:
      - "{name}'s swing goes by, and {foe} feels the draught."
      - "{name} is still turning round when {foe} has moved on."
    hurt:
      - "{name} frowns, trying to place the feeling."
      - "{name} makes a noise like furniture being moved."
    flee: "{name} lumbers off, through whatever is in the way."
    fall: "{name} comes down by stages."
