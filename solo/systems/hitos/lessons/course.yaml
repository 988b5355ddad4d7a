the-middle-die:
  teaches: [sheet, roll]
  uses: [roll]
invoking-aspects:
  teaches: [aspects, invoke, drama, exhaustion]
  uses: [invoke, exhaustion]
trouble-pays:
  teaches: [against, drama, complication, story]
  uses: [against, complication, story]
  shown_by: {against: [accept], story: [added]}
criticals-and-fumbles:
  teaches: [roll, temporary]
  uses: [temporary]
  shown_by: {temporary: [fumbled]}
rivals-helpers-and-time:
  teaches: [opposed, together, prolonged]
  uses: [opposed, together, prolonged]
wounds-and-rest:
  teaches: [sheet, health, massive, shrug-off, recovery]
  uses: [massive, shrug-off, recovery]
a-fight:
  teaches: [sheet, attack, weapons, against, fight, initiative, sequels]
  uses: [attack, against, fight]
  shown_by: {against: [turned], fight: [attack]}
stay-with-me:
  teaches: [attack, weapons, wield, tactics, dying]
  uses: [wield, dying]
the-apprentice:
  teaches: [sheet, creation, experience, interlude]
  uses: [experience]
