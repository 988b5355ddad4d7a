the-roll:
  teaches: [dice, action-roll]
  uses: [action-roll]
push-and-bargain:
  teaches: [stress, push, bargain]
  uses: [push]
position-and-effect:
  teaches: [position, effect, progress]
  uses: [progress]
resistance:
  teaches: [consequences, resistance, armor]
  uses: [resistance, armor]
harm-and-healing:
  teaches: [harm]
  uses: [harm]
trauma-and-vice:
  teaches: [stress, trauma]
  uses: [trauma]
teamwork:
  teaches: [group, setup, assist, protect]
  uses: [group, setup, assist, protect]
a-fight:
  teaches: [blows, fights]
  uses: [fights]
