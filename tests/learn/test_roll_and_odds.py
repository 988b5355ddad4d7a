import json
from fractions import Fraction
from math import comb

import pytest

from solo.authoring.standalone import StandaloneRoll
from solo.engine.dice import Dice
from solo.learn.rolls import default_sheet
from solo.play.transcript import entry_of
from solo.rules.registry import get_system
from tests.learn.commands import solo
from tests.support import ROOT, fenced

ODDS = json.loads((ROOT / "tests/conformance/cases/odds.json").read_text(encoding="utf-8"))


def data(*arguments):
    ran = solo(*arguments, "--json")
    assert ran.status == 0, ran.err
    return json.loads(ran.out)


@pytest.mark.parametrize("case", ODDS, ids=lambda case: f"{case['system']} {case['spec']}")
def test_solo_odds_is_exact(case):
    outcomes = data("odds", case["system"], case["spec"])["outcomes"]
    for names, exact in case["exact"].items():
        assert sum(Fraction(outcomes[name]["exact"]) for name in names.split("+")) == Fraction(exact)
    assert all(outcome["p"] == float(Fraction(outcome["exact"])) for outcome in outcomes.values())


@pytest.mark.parametrize(
    ("system", "spec", "faces", "outcome"),
    [
        ("blades", "2", [4, 2], "partial"),
        ("blades", "0", [6, 6], "success"),
        ("blades", "1, -1d", [6, 2], "failure"),
        ("dread", "5 + 1", [7, 10, 5, 9, 4, 1], "success"),
        ("chronicles", "2", [10, 3, 10, 8], "success"),
        ("chronicles", "0", [1], "dramatic"),
        ("hitos", "4 + 5, difficulty 15", [9, 1, 6], "success"),
        ("hitos", "roll 4 + 5, difficulty 15", [9, 1, 5], "failure"),
    ],
)
def test_solo_roll_gives_every_face_in_order_and_the_systems_own_outcome(system, spec, faces, outcome):
    rolled = data("roll", system, spec, "--dice", ",".join(map(str, faces)))
    assert (rolled["dice"], rolled["outcome"]) == (faces, outcome)


def test_solo_roll_prints_the_steps_of_why():
    [entry, *_rest] = map(
        entry_of, StandaloneRoll(default_sheet(get_system("blades")), "2").throw(0, Dice([4, 2])).events
    )
    printed = solo("roll", "blades", "2", "--dice", "4,2").out.splitlines()
    assert printed[: len(entry.why) + 1] == [
        entry.text,
        *(f"  {n}. {step}" for n, step in enumerate(entry.why, 1)),
    ]
    assert "only the highest counts: 4" in printed[2]


def test_a_seed_repeats_a_roll_and_supplies_the_dice_not_given():
    assert data("roll", "dread", "5+2", "--seed", "3") == data("roll", "dread", "5+2", "--seed", "3")
    faces = data("roll", "blades", "3", "--dice", "6", "--seed", "1")["dice"]
    assert (faces[0], len(faces)) == (6, 3)


def test_harm_is_told_only_of_a_hero_who_was_named():
    roll = ("roll", "blades", "2, desperate", "--dice", "1,2")
    assert "harm" not in solo(*roll).out
    assert "Isaude" not in solo(*roll).out
    assert "Corvin Tull" in (named := solo(*roll, "--hero", "corvin").out)
    assert "level 3" in named


def test_a_trait_is_read_from_a_sheet_that_the_output_names():
    assert "Isaude Marl; --hero" in solo("odds", "blades", "prowl").out
    assert data("odds", "blades", "prowl")["outcomes"]["failure"]["exact"] == "1/4"
    assert data("odds", "blades", "prowl", "--hero", "Corvin")["outcomes"]["failure"]["exact"] == "1/2"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["roll", "blade", "2"], "Did you mean “blades”"),
        (["roll", "blades", "prowll"], "prowl"),
        (["odds", "blades", "2, dangerous"], "dangerous"),
        (["odds", "blades", "-1, risky"], "from 0 to 100"),
        (["odds", "blades", ""], "Say what to roll"),
        (["odds", "blades", "2` `end"], "backtick"),
        (["odds", "blades", "(1/0)"], "zero"),
        (["roll", "blades", "(1/0)"], "zero"),
        (["roll", "blades", "2", "--dice", "4"], "2d6"),
        (["roll", "blades", "2", "--dice", "4,7"], "cannot show 7"),
        (["roll", "blades", "2", "--dice", "4,2,1"], "leaves 1 unused"),
        (["roll", "blades", "2", "--dice", "four"], "4,2,6"),
        (["roll", "blades", "2", "--hero", "Nadia"], "no hero “Nadia”"),
        (["odds", "blades", "prowl", "--table"], "needs a number"),
        (["odds", "blades", "2", "--tabel"], "--table"),
    ],
)
def test_a_wrong_command_line_exits_2_with_its_cause(arguments, cause):
    ran = solo(*arguments)
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err


def test_the_chart_has_a_bar_in_proportion_for_each_outcome():
    rows = {line.split()[0]: line for line in solo("odds", "blades", "1").out.splitlines() if "█" in line}
    assert {name: (line.split()[1], line.count("█"), line.split()[-1]) for name, line in rows.items()} == {
        "success": ("17%", 6, "1/6"),
        "partial": ("33%", 13, "1/3"),
        "failure": ("50%", 20, "1/2"),
    }


def test_the_table_ranges_over_pools_and_keeps_the_clauses():
    rows = {row["spec"]: row["outcomes"] for row in data("odds", "chronicles", "3, rote", "--table")["table"]}
    for pool in range(1, 16):
        assert Fraction(rows[f"{pool}, rote"]["failure"]["exact"]) == Fraction(49, 100) ** pool


@pytest.mark.parametrize("code", ["en", "es"])
def test_a_table_needs_no_spec_and_fits_80_columns(code, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    lines = solo("odds", "dread", "--table", "--lang", code).out.splitlines()
    assert max(map(len, lines)) < 80
    for target, line in enumerate(lines[2:], 1):
        p = Fraction(target, 10)
        chance = sum(comb(5, hits) * p**hits * (1 - p) ** (5 - hits) for hits in (3, 4, 5))
        assert line.split()[:4] == [str(target), "+", "0", f"{round(chance * 100)}%"]
    assert len(lines) == 11


def test_the_manuals_examples_print_what_it_shows(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    examples = fenced("learning.md", "console").split("$ solo ")[1:]
    assert len(examples) == 2
    for command, _newline, shown in (example.partition("\n") for example in examples):
        assert solo(*command.split()).out == shown
