"""The stakes say when an entry would end or interrupt the story, in every system."""

import pytest

from solo.engine.game import Game
from tests.support import adventure, play, room

ROLLS = {"chronicles": "roll 4", "dread": "roll 5", "hitos": "roll reflexes + fitness, difficulty 15"}
STORY = """\
---
system: {system}
clocks: {{alarm: 4}}
---
## Hall

`tick alarm {filled}`

- Try `{roll}`
  - success: Done.
  - {entry}
- Stop `end neutral, "Stopped"`

{more}
"""
CAUGHT = "## Caught\n\n`when alarm == 4`\n\n`end defeat`"


def warnings(entry="failure: `tick alarm`", more=CAUGHT, filled=3, system="chronicles"):
    markdown = STORY.format(system=system, roll=ROLLS[system], entry=entry, more=more, filled=filled)
    game = Game.new(adventure(markdown))
    beside_the_choice = list(map(str, game.prompt.options[0].stakes().warnings))
    game.answer("1")
    assert list(map(str, game.prompt.question.stakes().warnings)) == beside_the_choice
    return beside_the_choice


@pytest.mark.parametrize("system", ROLLS)
def test_a_tick_that_would_end_the_story_is_told(system):
    assert warnings(system=system) == ["Failure: Alarm reaches 4 of 4, which ends the story."]
    assert warnings(system=system, filled=2) == []


def test_an_entrys_ticks_are_added_up():
    assert warnings("failure: `tick alarm` `tick alarm 2`", filled=1)
    assert not warnings("failure: `tick alarm` `tick alarm 2`", filled=0)


def test_a_scene_that_play_goes_on_from_only_interrupts():
    dogs = "## Dogs\n\n`when alarm >= 3`\n\n- Run `return`\n- Yield `end`"
    assert warnings(more=dogs, filled=2) == ["Failure: Alarm reaches 3 of 4, which interrupts the story."]


def test_a_clock_that_sets_nothing_off_is_no_warning():
    assert warnings(more="") == []
    assert warnings(more=CAUGHT.replace("alarm == 4", "alarm == 4 and visits > 9")) == []


def test_a_guard_over_a_way_out_counts_as_a_when_does():
    assert warnings("failure: `tick alarm` `if alarm == 4` `end defeat`", more="")[0].endswith(
        "ends the story."
    )
    yard = "## Yard\n\n`if alarm == 4` → [Cell](#cell)\n\n- Stop `end`\n\n## Cell\n\n`end defeat`"
    assert warnings("failure: `tick alarm` → [Yard](#yard)", more=yard)[0].endswith("ends the story.")


def test_always_is_told_of_whatever_the_outcome():
    assert warnings("always: `tick alarm`") == [
        "Whatever happens, Alarm reaches 4 of 4, which ends the story."
    ]


def test_an_entry_that_can_only_lead_to_defeat_is_told():
    told = ["Failure: the story may end in defeat."]
    assert warnings("failure: `end defeat`") == told
    assert warnings("failure: `if alarm == 3` `end defeat`") == told
    assert warnings("failure: `if alarm == 2` `end defeat`") == []
    assert warnings("failure: → [Pit](#pit)", more="## Pit\n\n`end defeat`") == told
    assert (
        warnings("failure: → [Pit](#pit)", more='## Pit\n\n- Climb `end victory, "Out"`\n- Sit `end defeat`')
        == []
    )


def test_emptying_a_clock_does_not_read_as_a_loss():
    player = play(room("blades", front="clocks: {lock: 6}"), "do `tick lock 6`\ndo `untick lock 6`")
    assert [str(event.words) for event in player.shown] == ["Lock starts afresh: 0 of 6."]


def before_dawn(system, choice):
    dawn = "## Sunrise\n\n`when dawn == 4`\n\n`end defeat`"
    front = f"---\nsystem: {system}\nclocks: {{dawn: 4}}\n---"
    return Game.new(adventure(f"{front}\n## Hall\n\n- {choice}\n- Leave `end`\n\n{dawn}"))


def stakes_warn(played):
    return " ".join(map(str, played.prompt.question.stakes().warnings))


@pytest.mark.parametrize(
    ("system", "roll", "once", "more"),
    [
        ("blades", "prowl", "`harm 3`", "`harm 3`"),
        ("dread", "agility", "`wound maimed`", "`wait 3 hours`"),
        ("dread", "agility", "`wound maimed 2`", "`wound maimed 2`"),
    ],
)
def test_an_entrys_wounds_are_added_up_without_touching_the_hero(system, roll, once, more):
    one, both = (
        before_dawn(system, f"Try `roll {roll}`\n  - failure: {entry}") for entry in (once, f"{once} {more}")
    )
    for played in (one, both):
        played.answer("1")
    assert ("kill" in stakes_warn(one), "kill" in stakes_warn(both) or "die" in stakes_warn(both)) == (
        False,
        True,
    )
    assert one.hero == both.hero


def test_a_bargains_ticks_count_with_the_failures():
    played = before_dawn("blades", "Try `roll prowl`\n  - bargain: `tick dawn 2`\n  - failure: `tick dawn 2`")
    played.answer("1")
    assert stakes_warn(played) == ""
    played.answer("bargain")
    assert stakes_warn(played) == "Failure: Dawn reaches 4 of 4, which ends the story."


@pytest.mark.parametrize(
    ("choice", "warns"),
    [
        ("Sleep `tick dawn 4`", True),
        ("Sleep `tick dawn 3`", False),
        ("Sleep `tick dawn 4 if visits > 1`", False),
        ("Sleep\n\n  `tick dawn 2` `tick dawn 2`", True),
        ("Try `roll prowl` `tick dawn 4`\n  - failure: No.", True),
    ],
)
def test_a_choice_whose_own_ticks_end_the_story_says_so(choice, warns):
    assert ("ends the story" in str(before_dawn("blades", choice).prompt.options[0].warning)) == warns
