five-dice:
  teaches: [roll]
  uses: [roll]
second-chances:
  teaches: [skills, difficulty]
rivals-and-long-work:
  teaches: [opposed, extended]
  uses: [opposed, extended]
wounds:
  teaches: [wounds]
  uses: [wounds]
ten-minutes:
  teaches: [prone, healing]
  uses: [healing]
blows:
  teaches: [blows, defense, weapons]
  uses: [blows, defense]
keeping-the-turn:
  teaches: [fights, initiative, turns]
  uses: [initiative, turns]
three-shots:
  teaches: [shooting, armor, cover]
  uses: [shooting]
