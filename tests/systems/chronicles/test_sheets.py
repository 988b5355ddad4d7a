from random import Random

import pytest
import yaml

from solo.rules.characters import read_character, ready_made_heroes, stock_foes, write_character
from solo.rules.creation import random_sheet
from solo.rules.fields import read_yaml
from solo.rules.registry import find_system, get_system
from solo.systems.chronicles.terms import ATTRIBUTES_BY_CATEGORY, SKILLS_BY_CATEGORY
from tests.support import diagnostics
from tests.systems.chronicles.support import run, story

SYSTEM = get_system("chronicles")


def assert_legal(sheet):
    assert sorted(sum(sheet.dots(a) - 1 for a in group) for group in ATTRIBUTES_BY_CATEGORY.values()) == [
        3,
        4,
        5,
    ]
    assert sorted(sum(map(sheet.dots, group)) for group in SKILLS_BY_CATEGORY.values()) == [4, 7, 11]
    assert len({(skill, name) for skill, names in sheet.specialties.items() for name in names}) == 3
    assert all(map(sheet.dots, sheet.specialties))
    assert sheet.is_vampire or sheet.virtue != sheet.vice


def reread(sheet):
    fields, complaints = read_yaml(yaml.safe_dump(write_character(sheet)), "character")
    read = read_character(fields, SYSTEM)
    assert complaints == []
    return read


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_ready_made_heroes_are_legal(language):
    heroes = ready_made_heroes(SYSTEM, language)
    assert [hero.id for hero in heroes] == ["nadia", "tomas", "ilse"]
    for hero in heroes:
        assert_legal(hero)


def test_stock_foes_are_the_same_in_both_languages():
    english, spanish = (
        [(f.id, f.attributes, f.skills) for f in stock_foes(SYSTEM, code)] for code in ("en", "es")
    )
    assert english == spanish
    assert len(english) == 6


def test_a_hero_made_at_random_is_legal_and_survives_export():
    for seed in range(100):
        sheet = random_sheet(SYSTEM.create(), Random(seed))
        sheet.name, sheet.id, sheet.system = "Kim", "kim", "chronicles"
        assert_legal(sheet)
        assert reread(sheet) == sheet


def test_all_that_a_sheet_can_say_survives_export():
    hero = {
        "kind": "vampire", "vitae": 0, "blood_potency": 3, "size": 6, "willpower": 1, "beats": 2, "experiences": 4,
        "weapon": {"name": "Stool", "durability": 2, "size": 3}, "off_hand": "knife", "armor": "plate", "bite": 0,
        "bashing": 1, "lethal": 2, "aggravated": 3, "helmet": True, "aspirations": ["Leave"],
        "conditions": ["inspirado", {"name": "Sore", "dice": -1, "trait": "physical", "persistent": True}],
    }  # fmt: skip
    sheet = run(
        'expect condition("inspired") and hero.willpower == 1 and hero.health == 8', hero=hero
    ).game.hero
    assert reread(sheet) == sheet


@pytest.mark.parametrize(("factor", "speed"), [(1, 5), (8, 12), (15, 19)])
def test_speed_adds_the_species_factor(factor, speed):
    run(f"expect hero.speed == {speed} and hero.initiative == 5", hero={"species_factor": factor})


def test_a_hero_carries_over_what_lasts():
    before = run(
        """do `damage 2 aggravated`; do `condition "Haunted", persistent`; do `condition shaken`; do `beat 7`
        do `give "Crypt key"`; do `give "lockpicks"`; do `willpower -3`; do `exposure 1`"""
    ).game.hero
    after = SYSTEM.carry_over(before)
    assert (after.wounds, after.willpower, after.environment, after.beats, after.experiences) == (
        0,
        5,
        0,
        2,
        1,
    )
    assert [held.name for held in after.conditions] == ["Haunted", "scarred"]
    assert list(after.items) == ["crypt key", "lockpicks"]  # The engine decides what comes home.
    assert before.aggravated == 2


def test_experience_buys_dots_and_specialties():
    sheet = run("", hero={"experiences": 7, "skills": {"drive": 5}}).game.hero
    for wanted in ("stamina", "occult", "occult:Ghosts"):
        SYSTEM.advance(sheet, next(advance for advance in SYSTEM.advances(sheet) if advance.id == wanted))
    assert (sheet.health, sheet.dots("occult"), sheet.specialties["occult"]) == (8, 1, ["Ghosts"])
    assert SYSTEM.experience(sheet) == 0
    assert not {"drive", "occult:Ghosts", "blood potency"} & {
        advance.id for advance in SYSTEM.advances(sheet)
    }


@pytest.mark.parametrize("name", ["Vampire: The Requiem", "vampiro: el requiem", "Storytelling System"])
def test_the_games_names_find_the_system(name):
    assert find_system(name).id == SYSTEM.id


@pytest.mark.parametrize(
    ("instruction", "code", "told"),
    [
        ("roll wits + stelth", "unknown-trait", "stealth"),
        ("roll stealth", "bad-instruction", "one Attribute"),
        ("roll stealth + larceny", "bad-instruction", "one Attribute"),
        ("roll wits + resolve + stealth", "bad-instruction", "at most two"),
        ("roll 5, again 3", "bad-instruction", "8 to 10"),
        ("roll 5, rotte", "bad-instruction", "rote"),
        ("roll 5, door nobody", "unknown-name", "rat"),
        ("roll 5, leverage 1", "bad-instruction", "force"),
        ("roll 5, force rat, leverage 3", "bad-instruction", "1 to 2"),
        ("roll 5, force rat, door rat", "bad-instruction", "same thing"),
        ("roll 5, vs rat charm", "unknown-trait", "composure"),
        ("roll 5, tolerance", "bad-instruction", "vs NAME"),
        ("persuade rat, impression great", "bad-instruction", "excellent"),
        ("damage 2", "bad-instruction", "aggravated"),
        ("damage 2 fire", "bad-instruction", "bashing"),
        ('condition "Sore", -9', "bad-instruction", "-5 to 5"),
        ('condition "Sore", -1 legs', "unknown-trait", "intelligence"),
        ("poison 3, every turn", "bad-instruction", "doses"),
        ("exposure 5", "bad-instruction", "0 to 4"),
        ('smash "Door" 3', "bad-instruction", "Durability"),
        ("equip bazooka", "bad-instruction", "machete"),
        ("attack rat, at knee", "bad-instruction", "leg"),
        ("defend rat, killing blow", "bad-instruction", "not a clause"),
        ("fight rat, ambush, ambushed", "bad-instruction", "same thing"),
        ("fight rat, concealment 4", "bad-instruction", "0 to 3"),
    ],
)
def test_a_wrong_argument_is_an_error_that_says_what_would_do(instruction, code, told):
    (error,) = (
        found for found in diagnostics(story(choices=f"- Try `{instruction}`")) if found.severity == "error"
    )
    assert error.code == code
    assert told in f"{error.message} {error.hint}"


@pytest.mark.parametrize(
    ("hero", "told"),
    [
        ({"weapon": "machette"}, "machete"),
        ({"attributes": {"wits": 6}}, "1 to 5"),
        ({"skills": {"cooking": 1}}, "academics"),
        ({"vitae": 3}, "kind: vampire"),
        ({"lethal": 5, "bashing": 3}, "0 to 2"),
        ({"weapon": {"name": "Stool"}}, "durability"),
    ],
)
def test_a_wrong_sheet_is_an_error_that_says_what_would_do(hero, told):
    (error,) = (found for found in diagnostics(story(hero)) if found.severity == "error")
    assert error.code == "bad-character"
    assert told in f"{error.message} {error.hint}"
