the-roll:
  teaches: [sheet, dice, action-roll]
  uses: [action-roll]
push-and-bargain:
  teaches: [stress, push, bargain]
  uses: [push, bargain]
  shown_by: {bargain: [owes]}
position-and-effect:
  teaches: [position, effect, progress]
  uses: [position, progress]
  shown_by: {position: [traded]}
resistance:
  teaches: [sheet, consequences, resistance, armor]
  uses: [resistance, armor]
  shown_by: {resistance: [resist]}
harm-and-healing:
  teaches: [harm, downtime]
  uses: [harm, downtime]
  shown_by: {harm: [moved_up]}
trauma-and-vice:
  teaches: [stress, trauma, possession, downtime]
  uses: [trauma, downtime]
teamwork:
  teaches: [group, setup, assist, protect]
  uses: [group, setup, assist, protect]
a-fight:
  teaches: [blows, fights]
  uses: [fights]
  shown_by: {fights: [skirmish, finesse, hunt, prowl, command, wreck]}
the-score:
  teaches: [fortune, gathering, engagement, load, flashbacks]
  uses: [gathering, engagement, load, flashbacks]
  shown_by: {load: [declared]}
downtime:
  teaches: [payoff, coin, heat, entanglements, downtime]
  uses: [heat, entanglements, downtime]
the-crew:
  teaches: [playbooks, special-armor, crew, factions, experience, triggers, upgrades]
  uses: [special-armor, crew, factions, upgrades]
  shown_by:
    upgrades: [vault, training, rigging, quarters, workshop, hidden-lair, secure-lair, boat, gang, weapons, gear, tools,
      documents, implements, supplies]
