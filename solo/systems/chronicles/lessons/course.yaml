the-pool:
  teaches: [roll, outcomes]
  uses: [roll]
willpower:
  teaches: [outcomes, willpower, virtue-and-vice]
  uses: [willpower]
conditions:
  teaches: [outcomes, conditions, beats]
  uses: [conditions]
rivals-and-long-work:
  teaches: [contested, resisted, extended]
  uses: [contested, resisted, extended]
doors:
  teaches: [doors, impressions, forcing]
  uses: [doors]
harm-and-healing:
  teaches: [health, dying, healing]
  uses: [health, healing]
a-fight:
  teaches: [attacks, defense, weapons, initiative, fights]
  uses: [attacks, initiative]
the-blood:
  teaches: [vampires]
  uses: [vampires]
