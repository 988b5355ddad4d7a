"""Warnings of what is written and never comes about."""

import pytest

from solo.authoring.checking import Checker
from tests.dialogue import story
from tests.support import diagnostics, faults

FRONT = "---\nvars: {clues: 0, mood: calm}\n---\n"
HALL = (
    '## Hall\n\n- Search `once` `set clues += 1`\n- Sulk `set mood = pick("sad", "cross")`\n- [On](#end)\n\n'
)


def warned(tmp_path, text):
    found = Checker(budget=1_000_000).check(story(tmp_path, FRONT + HALL + text))
    return [(each.code, each.place.line) for each in found if each.code != "unused-name"]


@pytest.mark.parametrize(("most", "expected"), [(1, []), (2, [("never-true", 12)])])
def test_a_condition_that_only_guards_text(most, expected, tmp_path):
    assert warned(tmp_path, f"## End\n\n`if clues >= {most}` Aha.\n\n`end`\n") == expected


@pytest.mark.parametrize(
    ("most", "expected"), [(1, []), (2, [("never-true", 14), ("unreachable-ending", 18)])]
)
def test_an_interrupt_and_its_ending(most, expected, tmp_path):
    assert (
        warned(tmp_path, f"## End\n\n`end`\n\n## Aha\n\n`when clues == {most}`\n\n`end victory`\n")
        == expected
    )


@pytest.mark.parametrize(("least", "expected"), [(1, []), (0, [("never-offered", 14)])])
def test_choices_that_a_guarded_link_always_jumps_past(least, expected, tmp_path):
    text = f"## End\n\n`if clues >= {least}` You could [leave](#out).\n\n- [Stay](#out)\n\n## Out\n\n`end`\n"
    assert warned(tmp_path, text) == expected


def test_what_takes_long_to_come_about_is_not_reported(tmp_path):
    text = "## End\n\n`if clues == 40` Aha. `end victory`\n\n- Count `needs clues < 40` `set clues += 1`\n- [Again](#end)\n- Stop `end`\n"
    assert warned(tmp_path, text) == []


def test_nor_is_what_only_another_hero_would_meet(tmp_path):
    assert warned(tmp_path, '## End\n\n`if hero.name == "Ada"` Hello.\n\n`if false` Draft.\n\n`end`\n') == []


@pytest.mark.parametrize(
    ("text", "is_warned"), [("calm", False), ("cross", False), ("Cross", True), ("crosss", True)]
)
def test_a_text_that_a_variable_is_never_given(text, is_warned):
    found = faults(f'{FRONT}{HALL}## End\n\n{{1 if "{text}" != mood else 2}} `end`\n')
    assert found == [("never-true", 12)] * is_warned


@pytest.mark.parametrize("given", ['`set mood = mood + "!"`', '`ask mood, "How?"`'])
def test_a_variable_that_may_hold_anything_is_let_be(given):
    assert faults(f'{FRONT}{HALL}## End\n\n{given} `if mood == "odd"` Odd.\n\n`end`\n') == []


def test_one_broken_link_names_only_the_scene_that_it_was_meant_for():
    chain = "".join(f"## Room {n}\n\n[On](#room-{n + 1})\n\n" for n in range(1, 19))
    text = f"## Start\n\n[On](#rom-1)\n\n{chain}## Room 19\n\n`end`\n"
    assert faults(text) == [("broken-link", 3), ("unreachable-scene", 5)]


@pytest.mark.parametrize(
    ("scene", "hint"),
    [("`roll 2, +{clues}d`", "write (clues)"), ("`if clues` One.\n\nTwo. `endif`", "with >")],
)
def test_a_habit_from_other_formats_is_told_the_right_way(scene, hint):
    text = f"---\nsystem: blades\nvars: {{clues: 0}}\n---\n## A\n\n{scene}\n\n`end`\n"
    assert any(hint in str(found.hint) for found in diagnostics(text))
