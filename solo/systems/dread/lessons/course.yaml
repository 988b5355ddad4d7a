five-dice:
  teaches: [sheet, roll]
  uses: [roll]
second-chances:
  teaches: [skills, difficulty]
  uses: [skills]
  shown_by: {skills: [rerolled]}
rivals-and-long-work:
  teaches: [opposed, extended]
  uses: [opposed, extended]
wounds:
  teaches: [wounds]
  uses: [wounds]
ten-minutes:
  teaches: [prone, healing]
  uses: [prone, healing]
blows:
  teaches: [blows, defense, weapons, special-blows]
  uses: [defense, special-blows]
  shown_by: {defense: [block, dodge], special-blows: [pulled]}
keeping-the-turn:
  teaches: [fights, initiative, turns]
  uses: [turns]
three-shots:
  teaches: [shooting, weapons, armor, cover]
  uses: [shooting, cover]
  shown_by: {cover: [take-cover, dodge]}
from-behind:
  teaches: [special-blows, self-control, blows, initiative, carried]
  uses: [special-blows, self-control, carried]
on-my-word:
  teaches: [movement, orders, readied, cover, leaving]
  uses: [movement, leaving, orders, readied]
  shown_by:
    movement: [back-off, close-in, take-cover]
    leaving: [flee]
    orders: [order-pau, shelter-pau]
    readied: [ready-move, ready-attack]
fire-and-water:
  teaches: [hazards]
  uses: [hazards]
gore-mode:
  teaches: [gore, interlude, experience]
  uses: [gore]
  shown_by: {gore: [moved_up]}
