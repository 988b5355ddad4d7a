"""Effect decides what a success gets."""

import pytest

from solo.authoring.deep.check import deep_check
from tests.support import adventure, play
from tests.systems.blades.support import WREN, check, story

VARS = "vars: {haul: 0, told: 0}"
ENTRIES = {
    "limited": "limited: Coppers. `set haul += 1`",
    "success": "success: A purse. `set haul += 2`",
    "great": "great: The false bottom too. `set haul += 3`",
    "extreme": "extreme: The deeds. `set haul += 4`",
    "critical": "critical: The lot. `set haul += 9`",
    "partial": "partial: A squeal. `set told = haul` `tick alarm`",
    "shared": "success, partial: A noisy purse. `set haul += 2` `tick alarm`",
    "both": "partial: A purse, and a squeal. `set haul += 2` `tick alarm`",
    "weak": "partial: It sticks. `reduced effect` `tick alarm 1`",
    "failure": "failure: It holds. `set told = -1` `tick alarm 4` `stress 1`",
}


def rifle(clauses, names, verb="roll prowl", label=""):
    entries = "".join(f"\n  - {ENTRIES[name]}" for name in [*names.split(), "failure"])
    return f"- Rifle `{verb}, {clauses}` {label}{entries}"


def rifled(faces, choices, state, options=""):
    return check(f'dice {faces}\nchoose "Rifle" {options}\nexpect {state}', choices, front=VARS)


@pytest.mark.parametrize(
    ("effect", "names", "faces", "haul"),
    [
        ("limited", "limited success great", "6 1", 1),
        ("standard", "limited success great", "6 1", 2),
        ("great", "limited success great", "6 1", 3),
        ("extreme", "success great extreme", "6 1", 4),
        ("extreme", "success great", "6 1", 3),
        ("extreme", "limited success", "6 1", 2),
        ("limited", "success great", "6 1", 2),
        ("great", "success extreme", "6 1", 2),
        ("standard", "success great", "6 6", 3),
        ("zero", "limited success", "6 6", 1),
        ("standard", "success great critical", "6 6", 9),
    ],
)
@pytest.mark.parametrize("verb", ["roll prowl", "attack brute"])
def test_the_final_effect_picks_the_entry(effect, names, faces, haul, verb):
    rifled(faces, rifle(effect, names, verb), f"haul == {haul} and alarm == 0 and last.succeeded")


def test_the_entries_have_spanish_names():
    choices = "- Rifle `tirar acechar, excelente`\n  - limitado, extremo: No.\n  - excelente: `set haul = 3`\n  - fallo: No."
    rifled("6 1", choices, "haul == 3")


@pytest.mark.parametrize(("effect", "haul"), [("limited", 1), ("standard", 2), ("great", 3)])
def test_a_partial_runs_the_gain_and_then_the_price(effect, haul):
    rifled(
        "4 1",
        rifle(effect, "limited success great partial"),
        f"haul == {haul} and told == haul and alarm == 2",
    )


def test_a_partial_with_no_entry_has_the_unwritten_consequence():
    assert rifled("4 1", rifle("great", "success great"), "haul == 3").game.hero.worse_position == 1


@pytest.mark.parametrize(("effect", "haul"), [("standard", 2), ("great", 3)])
def test_a_shared_entrys_consequence_comes_once_whichever_entry_runs(effect, haul):
    player = rifled("4 1", rifle(effect, "shared great"), f"haul == {haul} and alarm == 2")
    assert player.game.hero.worse_position == 0


def test_a_roll_with_no_entry_for_effect_runs_only_its_partial():
    rifled("4 1", rifle("great", "success both"), "haul == 2 and alarm == 2")


@pytest.mark.parametrize(
    ("effect", "faces", "options", "state"),
    [
        ("great", "4 1", "", 'haul == 2 and last.effect == "standard"'),
        ("great", "4 1 6 1 1", "with resist", 'haul == 3 and last.effect == "great"'),
        ("limited", "4 1", "", "haul == 0 and not last.succeeded"),
    ],
)
def test_reduced_effect_lowers_which_entry_is_got(effect, faces, options, state):
    player = rifled(faces, rifle(effect, "limited success great weak"), f"{state} and alarm == 1", options)
    assert player.game.hero.reduced_effect == 0


@pytest.mark.parametrize(("face", "haul"), [("4 1", 2), ("6 1", 3), ("6 6", 4), ("2 1", 0)])
def test_a_fortune_rolls_dice_pick_the_entry(face, haul):
    rifled(face, rifle("fortune", "limited success great extreme"), f"haul == {haul}")


def test_bad_luck_is_limited_effect_where_no_failure_is_written():
    rifled("2 1", f"- Rifle `roll prowl, fortune`\n  - {ENTRIES['limited']}", "haul == 1")


@pytest.mark.parametrize(
    ("faces", "names", "alarm"),
    [
        ("6 1", "success", 0),
        ("6 1", "limited success partial", 0),
        ("4 1", "limited success partial", 2),
        ("4 1", "success both", 2),
        ("4 1", "shared", 2),
    ],
)
def test_zero_effect_gets_nothing_and_a_partial_still_pays(faces, names, alarm):
    choices = rifle("zero", names, label="[on](#vault)") + "\n\n## Vault\n\n`end`"
    player = rifled(faces, choices, f"haul == 0 and alarm == {alarm} and not last.succeeded")
    player.step("expect at room")
    assert player.game.hero.worse_position == 0


@pytest.mark.parametrize("reader", ["`progress job`", '`if last.effect == "zero"` Barely.'])
def test_entries_that_read_the_effect_run_at_zero(reader):
    rifled(
        "6 1", f"- Rifle `roll prowl, zero`\n  - success: `set haul = 1` {reader}", "haul == 1 and job == 0"
    )


def test_a_setup_works_at_zero_effect():
    assert rifled("6 1", rifle("zero, setup", "success"), "haul == 2").game.hero.setup == "effect"


DOOR = """---
system: blades
clocks: {{alarm: 8}}
---
## Door

{}
  - success: [In](#inside)
  - partial: `tick alarm 1` [In](#inside)
  - failure: `tick alarm 4` `stress 2` [Away](#away)

## Inside

`end victory`

## Away

`end`

```character
{}
```
"""
NO_SECOND_TRY = ["Heave. `roll prowl, zero`\n", "- Heave `once` `roll prowl, zero`"]


@pytest.mark.parametrize(("faces", "alarm"), [("6 1", 0), ("4 1", 1)])
@pytest.mark.parametrize("roll", NO_SECOND_TRY)
def test_zero_effect_goes_on_by_failure_where_there_is_no_second_try(roll, faces, alarm):
    step = 'choose "Heave"' if "once" in roll else "start door"
    play(
        DOOR.format(roll, WREN),
        f"dice {faces}\n{step}\nexpect ended neutral\nexpect alarm == {alarm} and hero.stress == 0",
    )


@pytest.mark.parametrize("roll", [*NO_SECOND_TRY, "- Heave `roll prowl, zero`"])
def test_the_deep_check_finds_no_way_to_be_stranded_at_zero_effect(roll):
    assert [found.code for found in deep_check(adventure(DOOR.format(roll, WREN))).diagnostics] == []


def stakes_and_details(choices, *answers):
    game = play(story(choices, front=VARS)).game
    for answer in ("3", *answers):
        game.answer(answer)
    details = {offer.id: str(offer.option.detail) for offer in game.prompt.options}
    return [str(line) for line in game.prompt.question.stakes().details], details


def test_the_stakes_say_what_each_level_gets():
    lines, details = stakes_and_details(rifle("standard", "limited success great partial"))
    assert lines[0] == "Success gets “A purse”."
    assert "Limited: “Coppers”; great/extreme: “The false bottom too”." in lines
    assert details["push-effect"] == "2 stress: “The false bottom too”"
    assert details["trade-for-position"] == "Controlled: “Coppers”"


def test_the_stakes_count_ticks_and_say_when_a_level_gets_nothing():
    lines, details = stakes_and_details("- Rifle `roll prowl`\n  - success: `progress job`\n  - failure: No.")
    assert (lines[0], details["trade-for-effect"]) == ("Success gets 2 ticks.", "Desperate: 3 ticks")
    traded = stakes_and_details(rifle("limited", "success"))[1]["trade-for-position"]
    assert traded == "Controlled: only a critical has any effect"


def test_a_quoted_entry_stops_short_of_what_it_prints():
    choices = "- Rifle `roll prowl, great`\n  - great: Gold for {hero.name}, and more.\n  - failure: No."
    assert stakes_and_details(choices)[0][0] == "Success gets “Gold for…”."


def test_a_bargain_lists_every_kind_of_price_before_its_words():
    entry = '`stress 2` `stress 1, on moth` `take "key"` `untick job 2` `wait 2 hours` `leave moth` `worse position`'
    _lines, details = stakes_and_details(
        f"- Rifle `roll prowl`\n  - bargain: Ruin. {entry}\n  - failure: No."
    )
    assert details["bargain"] == (
        "+1d for 2 stress, 1 stress to Moth, -1 key, -2 on Job, 2 hours, Moth leaving and "
        "a worse position for the next action: Ruin."
    )
