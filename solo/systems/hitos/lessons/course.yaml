the-middle-die:
  teaches: [sheet, roll]
  uses: [roll]
invoking-aspects:
  teaches: [aspects, invoke, drama, exhaustion]
  uses: [invoke, exhaustion]
trouble-pays:
  teaches: [against, drama, complication, story]
  uses: [against, complication]
criticals-and-fumbles:
  teaches: [roll, temporary]
  uses: [temporary]
rivals-helpers-and-time:
  teaches: [opposed, together, prolonged]
  uses: [opposed, together, prolonged]
wounds-and-rest:
  teaches: [sheet, health, massive, shrug-off, recovery]
  uses: [massive, shrug-off, recovery]
a-fight:
  teaches: [sheet, attack, weapons, fight, initiative, sequels]
  uses: [attack, fight]
  shown_by: {fight: [attack]}
stay-with-me:
  teaches: [attack, weapons, wield, tactics, dying]
  uses: [wield, dying]
the-apprentice:
  teaches: [sheet, creation, experience, interlude]
  uses: [experience]
