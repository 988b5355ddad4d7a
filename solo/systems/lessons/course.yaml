one-jump:
  teaches: [blades.resistance, dread.skills, chronicles.willpower, hitos.invoke]
  uses: [blades.resistance, chronicles.willpower, hitos.invoke]
