from random import Random

import msgspec
import pytest
import yaml

from solo.rules.characters import read_character, ready_made_heroes, stock_foes, write_character
from solo.rules.creation import Allot, random_sheet
from solo.rules.fields import read_yaml
from solo.rules.view import Track
from solo.systems.hitos.terms import CHARACTERISTICS, SKILLS
from tests.systems.hitos.support import HITOS, JUMP, MARTA, check

BUDGETS = {5: (16, 35, 7), 4: (18, 40, 9), 3: (24, 40, 10)}
"""By drama: characteristic points, skill points and the highest score."""


def assert_legal(sheet):
    characteristics, skills = (list(map(sheet.score, traits)) for traits in (CHARACTERISTICS, SKILLS))
    *points, highest = BUDGETS[sheet.starting_drama]
    assert [sum(characteristics), sum(skills)] == points
    assert max(characteristics + skills) <= highest
    assert all(trait.aspect for trait in sheet.traits.values())
    assert len(set(sheet.milestones)) == 4
    assert sheet.concept
    assert sheet.complication


def numbers(sheet):
    scores = {key: trait.score for key, trait in sheet.traits.items()}
    return sheet.id, scores, sheet.weapon, sheet.armor, sheet.medic, sheet.tactics, sheet.drama


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_ready_made_heroes_are_legal(language):
    heroes = ready_made_heroes(HITOS, language)
    assert len(heroes) == 3
    for hero in heroes:
        assert_legal(hero)
        assert hero.blurb


@pytest.mark.parametrize("shipped", [ready_made_heroes, stock_foes])
def test_shipped_characters_are_the_same_in_both_languages(shipped):
    assert list(map(numbers, shipped(HITOS, "en"))) == list(map(numbers, shipped(HITOS, "es")))


def test_random_creation_keeps_to_each_levels_budget():
    sheets = [random_sheet(HITOS.create(), Random(seed)) for seed in range(40)]
    for sheet in sheets:
        assert_legal(sheet)
    assert {sheet.drama for sheet in sheets} == {3, 4, 5}


def test_creation_counts_the_first_point_of_each_characteristic():
    creation = HITOS.create()
    next(creation)
    creation.send("ordinary")
    step = creation.send("Clerk")
    assert isinstance(step, Allot)
    assert step.objection(dict.fromkeys(CHARACTERISTICS, 4)) is None


def test_a_written_sheet_reads_back_the_same():
    extra = (
        "armor: 2\nmedic: true\ndamage: 8\nconsolidated: 8\nexperience: 5\nconcept: 'Signals: all of them'"
    )
    hero = check("", hero=MARTA.replace("combat: 5", 'Código Morse: 3 "Dit" and "dah"') + extra).game.hero
    fields, complaints = read_yaml(yaml.safe_dump(write_character(hero)), "character")
    assert read_character(fields, HITOS) == hero
    assert hero.traits["codigo_morse"].aspect == '"Dit" and "dah"'
    assert not complaints


@pytest.mark.parametrize(("damage", "carried"), [(0, 0), (12, 0), (15, 7), (18, 8)])
def test_only_serious_wounds_carry_over(damage, carried):
    sheet = check("", hero=f"{MARTA}damage: {damage}").game.hero
    before = msgspec.to_builtins(sheet)
    after = HITOS.carry_over(sheet)
    assert (after.damage, after.consolidated, after.down) == (carried, carried, False)
    assert HITOS.carry_over(after) == after
    assert msgspec.to_builtins(sheet) == before


def test_drama_and_aspects_do_not_carry_over():
    steps = f"do `drama -2`\ndice 10 10 10\ndo `{JUMP}` with invoke, reroll-none"
    after = HITOS.carry_over(check(steps).game.hero)
    assert (after.drama, after.temporary, after.exhausted, after.experience) == (2, [], [], 1)


def test_the_dead_do_not_go_on():
    dead = check("dice 2 2 2  2 2 2\ndo `damage 6`").game.hero
    assert not HITOS.can_adventure(HITOS.carry_over(dead))


def test_each_kind_of_trouble_teaches_once_a_session():
    check("""
        do `invoke`
        do `invoke`
        do `complication`
        do `damage 1`
        do `damage 1`
        expect hero.experience == 3
        do `session`
        do `damage 1`
        do `experience 2`
        expect hero.experience == 6
    """)


def test_experience_buys_a_point_and_keeps_the_aspect():
    sheet = check("do `experience 10`", hero=MARTA.replace("combat: 5", "combat: 10")).game.hero
    offers = {advance.id: advance for advance in HITOS.advances(sheet)}
    assert "combat" not in offers
    HITOS.advance(sheet, offers["strength"])
    HITOS.advance(sheet, offers["culture"])
    assert (sheet.score("strength"), sheet.traits["strength"].aspect, sheet.score("culture")) == (
        5,
        "Wiry",
        1,
    )
    assert HITOS.experience(sheet) == 1


def test_the_sheet_shows_marks_by_band_and_each_aspects_time_left():
    game = check(f"dice 1 1 4\ndo `{JUMP}`", hero=f"{MARTA}damage: 8\nconsolidated: 3").game
    rows = [row for section in HITOS.view(game.table, game.hero) for row in section.rows]
    assert [row.marks for row in rows if isinstance(row, Track)] == ["XXX///", "//", ""]
    notes = {str(row.label): str(row.note) for row in rows}
    assert notes["Rattled"] == "this scene and the next; against the next roll"
    assert notes["Damage"] == "wounded, −2"


def test_each_skill_teaches_by_its_first_failure_in_a_session():
    check(f"""
        do `{JUMP}` gets success
        do `roll 4 + 5` gets failure
        expect hero.experience == 0
        do `{JUMP}` gets failure
        do `roll strength + fitness` gets failure
        do `roll will + culture` gets fumble
        expect hero.experience == 2
        do `session`
        do `{JUMP}` gets failure
        expect hero.experience == 3
    """)
