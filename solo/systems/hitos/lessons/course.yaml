the-middle-die:
  teaches: [roll]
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
  teaches: [health, massive, shrug-off, recovery]
  uses: [health, massive, recovery]
a-fight:
  teaches: [attack, weapons, fight, initiative, sequels]
  uses: [attack, initiative]
