import json
import re

import pytest

from tests.learn.commands import solo


def progress(system):
    return json.loads(solo("learn", system, "--json").out)["systems"][system]


def test_a_lesson_that_is_finished_is_there_after_a_restart():
    assert "Lesson finished" not in solo("learn", "blades", "1", typing=["1"]).out
    assert not progress("blades")["lessons"][0]["done"]
    assert (
        "Lesson finished: One die decides"
        in solo("learn", "blades", "1", typing=["", "1", "", "", "", "1", "", "", ""]).out
    )
    assert [lesson["done"] for lesson in progress("blades")["lessons"][:2]] == [True, False]
    menu = solo("learn", "blades", "--lang", "es").out
    assert "Lecciones terminadas: 1 de" in menu
    assert "1. Un dado decide (terminada)" in menu


@pytest.mark.parametrize(
    ("code", "told", "title"),
    [
        ("en", "What you did not put to use: The devil's bargain.", "## The roofs"),
        ("es", "Te ha faltado poner en práctica: El pacto con el diablo.", "## Los tejados"),
    ],
)
def test_a_lesson_whose_rule_went_unused_says_so_and_is_offered_again(code, told, title):
    lazy, diligent = ["1", "push-die", "", "1", "", ""], ["1", "push-die", "", "1", "bargain", ""]
    out = solo("learn", "blades", "2", "--lang", code, typing=lazy).out
    assert told in out
    assert not progress("blades")["lessons"][1]["done"]
    out = solo("learn", "blades", "2", "--lang", code, typing=[*lazy, *diligent]).out
    assert title.removeprefix("## ") in out.partition(told)[2]
    assert progress("blades")["lessons"][1]["done"]
    solo("learn", "blades", "2", "--lang", code, typing=lazy)
    assert progress("blades")["lessons"][1]["done"]


def test_a_lessons_question_is_asked_again_with_its_answers():
    out = solo("learn", "dread", "4", typing=["1", "1"]).out
    assert out.count("What will that leave?") == 2


def test_a_wrong_answer_gets_its_cause_and_the_solution_and_a_right_one_counts():
    opening = ("learn", "hitos", "drills", "--seed", "1")
    asked = solo(*opening, typing=["The sheet"]).out
    strength, will = map(int, re.search(r"Strength is (\d+) and Will is (\d+)", asked).groups())
    stamina = strength + will // 2
    wrong = next(
        letter for letter, number in re.findall(r"^(\w)\) (\d+)$", asked, re.M) if int(number) != stamina
    )
    told = solo(*opening, typing=["The sheet", "z", "rule", wrong, "quit"]).out
    assert all(
        part in told
        for part in ("Type a letter", "(hitos.sheet)", "Not so. ", f"Answer: {stamina}", "0 of 1 right")
    )
    sheet = next(rule for rule in progress("hitos")["rules"] if rule["id"] == "hitos.sheet")
    assert (sheet["standing"], sheet["drills"][0]["wrong"]) == ("weak", 1)
    assert f"Right: {stamina}" in solo(*opening, typing=["The sheet", stamina]).out


def test_the_sandbox_changes_throws_hurts_and_spars():
    typing = ["change", "1", "3", "type", "prowll", "throw", "table", "hurt", "4", "spar", "1", "auto"]
    told = solo("learn", "blades", "sandbox", "--seed", "1", typing=typing)
    assert told.status == 0
    for part in (
        "roll 3, risky",
        "49/108",
        "Did you mean “prowl”",
        "rolls 3 dice",
        "succeeds",
        "3 stress",
        "Back to the sandbox",
    ):
        assert part in told.out


def test_the_rules_are_searched_from_the_first_menu():
    told = solo("learn", typing=["rules", "zzyzx", "iniciativa", "2", "0", "0"]).out
    assert "nothing of “zzyzx”" in told
    assert "Initiative (dread.initiative)\n" in told


@pytest.mark.parametrize(
    ("arguments", "cause"), [(["blade"], "“blades”"), (["blades", "99"], "drills, sandbox, rules")]
)
def test_an_unknown_system_or_part_exits_2(arguments, cause):
    ran = solo("learn", *arguments)
    assert (ran.status, cause in ran.err) == (2, True)
