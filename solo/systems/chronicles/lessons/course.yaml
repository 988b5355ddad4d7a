the-pool:
  teaches: [sheet, roll, outcomes]
  uses: [roll]
willpower:
  teaches: [roll, outcomes, willpower, virtue-and-vice]
  uses: [willpower]
  shown_by: {willpower: [spent]}
conditions:
  teaches: [outcomes, conditions, beats]
  uses: [conditions, beats]
  shown_by: {conditions: [spent], beats: [resolved]}
rivals-and-long-work:
  teaches: [contested, resisted, extended]
  uses: [contested, resisted, extended]
doors:
  teaches: [doors, impressions, forcing]
  uses: [doors, impressions, forcing]
  shown_by: {doors: [opened]}
harm-and-healing:
  teaches: [health, dying, healing]
  uses: [health, healing]
a-fight:
  teaches: [attacks, defense, weapons, initiative, fights]
  uses: [attacks, defense, fights]
  shown_by:
    defense: [dodge]
    fights: [attack, unarmed, throw, grapple, attack-arm, attack-leg, attack-head, attack-hand, attack-eye]
the-blood:
  teaches: [vampires]
  uses: [vampires]
  shown_by: {vampires: [mended]}
tools-and-friends:
  teaches: [equipment, again-and-rote, teamwork, objects, heroes]
  uses: [teamwork, objects]
guns:
  teaches: [shooting, armor, cover, movement, surprise, tilts]
  uses: [cover, surprise, tilts]
  shown_by: {cover: [hide], tilts: [attack-arm, attack-leg, attack-head, attack-hand, attack-eye]}
hands-on:
  teaches: [down-and-dirty, grapples, killing-blows, beaten-down]
  uses: [down-and-dirty, grapples]
  shown_by: {grapples: [grapple]}
slow-deaths:
  teaches: [environments, poison, drug, disease]
  uses: [environments, poison, drug, disease]
one-night:
  teaches: [hunger, nights, mask-and-dirge]
  uses: [hunger, mask-and-dirge]
