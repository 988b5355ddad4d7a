- id: rats
  name: Rat swarm
  concept: A floor that moves
  characteristics: {strength: 2 Small bodies, reflexes: 5 Everywhere at once, will: 2 Afraid of fire, intellect: 1}
  skills: {fitness: 3, combat: 4 Teeth, perception: 5}
  weapon: vermin
  tactics: flees when hurt

- id: dog
  name: Guard dog
  concept: Kept hungry on purpose
  characteristics: {strength: 3 All jaw, reflexes: 5 Low and fast, will: 3 Obeys one voice, intellect: 1}
  skills: {fitness: 5, combat: 4 Goes for the arm, perception: 7 Smells fear}
  weapon: light
  tactics: flees when hurt

- id: thug
  name: Thug
  concept: Paid by the hour
  characteristics: {strength: 4 Heavy hands, reflexes: 3 Telegraphs every swing, will: 2 Brave in a crowd, intellect: 2}
  skills: {fitness: 3, combat: 4 Bar fights, interaction: 2, perception: 2}
  weapon: unarmed
  tactics: flees when hurt

- id: guard
  name: Guard
  concept: Six hours into the night shift
  characteristics: {strength: 4 Solid, reflexes: 4 Stiff vest, will: 3 By the book, intellect: 3}
  skills: {fitness: 4, combat: 4 Baton drill, interaction: 3, perception: 5 Knows every noise}
  weapon: melee
  armor: 1

- id: gunman
  name: Gunman
  concept: Never asks what it is about
  characteristics: {strength: 3 Thin, reflexes: 5 Quick on the draw, will: 4 Cold, intellect: 3}
  skills: {fitness: 3, combat: 5 Shoots from cover, perception: 5, subterfuge: 5}
  weapon: pistol
  tactics: keeps its distance

- id: brute
  name: Brute
  concept: The last argument
  characteristics: {strength: 8 Fills the doorway, reflexes: 3 Slow to turn, will: 4 Feels nothing, intellect: 2}
  skills: {fitness: 5, combat: 6 One big swing, perception: 2}
  weapon: melee
  armor: 1
