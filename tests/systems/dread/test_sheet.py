from random import Random

import pytest
import yaml

from solo.rules.characters import read_character, ready_made_heroes, stock_foes, write_character
from solo.rules.creation import random_sheet
from solo.rules.fields import read_yaml
from solo.rules.learning import practice_table
from solo.rules.registry import get_system
from tests.support import diagnostics, room
from tests.systems.dread.support import ScriptedScene, brute, hero, wounds

DREAD = get_system("dread")


def assert_legal(made):
    ratings = list(made.attributes.values())
    assert (len(ratings), sum(ratings)) == (4, 20)
    assert all(2 <= rating <= 8 for rating in ratings)
    assert sum(made.skills.values()) == 8
    assert max(made.skills.values()) <= 3


def test_the_ready_made_heroes_are_three_and_legal():
    heroes = ready_made_heroes(DREAD)
    assert len({made.id for made in heroes}) == 3
    for made in heroes:
        assert_legal(made)
        assert made.blurb


@pytest.mark.parametrize("shipped", [ready_made_heroes, stock_foes])
def test_shipped_characters_differ_between_languages_only_in_words(shipped):
    for english, spanish in zip(shipped(DREAD, "en"), shipped(DREAD, "es"), strict=True):
        assert english.blurb != spanish.blurb
        assert english.lines.keys() == spanish.lines.keys()
        spanish.name, spanish.blurb, spanish.lines = english.name, english.blurb, english.lines
        assert english == spanish


def test_created_heroes_are_legal():
    random = Random(3)
    for _hero in range(50):
        assert_legal(random_sheet(DREAD.create(), random))


def test_a_sheet_reads_back_what_it_writes():
    extra = (
        "skills: {pelea: 2, Cerrajería: 1}; resources: {Old friends: 3}; weapon: revólver; ammo: 1; armor: 4"
    )
    original = ScriptedScene(
        hero(f"{extra}; self_control: 3; wounds: {{injured: 2}}; xp: 7; scars: 1", Astucia=6)
    ).hero
    fields, complaints = read_yaml(yaml.safe_dump(write_character(original)), "character")
    assert (read_character(fields, DREAD), complaints) == (original, [])


def test_the_view_shows_a_wounded_attribute_as_it_rolls():
    wounded = ScriptedScene(hero("wounds: {injured: 2}", agility=7, focus=6)).hero
    rows = {
        str(row.label): row
        for section in DREAD.view(practice_table(DREAD, wounded), wounded)
        for row in section.rows
    }
    assert (rows["Agility"].value, str(rows["Agility"].note), rows["Focus"].value) == (5, "of 7", 6)
    assert (rows["Injured"].filled, rows["Injured"].size, str(rows["Injured"].note)) == (2, 3, "damage ≤10")


def test_the_first_failure_with_each_attribute_gives_experience():
    scene = ScriptedScene().do("roll agility", 2).do("roll agility", 0).do("roll focus", 3).do("roll 5", 1)
    assert scene.hero.experience == 1
    assert scene.do("roll focus", 1).do("xp 3").hero.experience == 5


def test_between_adventures_wounds_heal_to_scars_and_gear_is_made_good():
    scene = ScriptedScene(hero("weapon: pistol; ammo: 0; armor: common; xp: 2"), brute()).do("roll focus", 0)
    scene.do("defend brute, unaware, dangerous", 2).do("wound maimed", 0)
    rested = DREAD.carry_over(scene.hero)
    assert (wounds(rested), rested.scars, rested.experience, rested.prone) == ((0, 0, 0), 1, 3, False)
    assert (rested.ammo, rested.armor, rested.self_control, rested.learned_from) == (3, 3, 5, [])
    assert DREAD.carry_over(rested) == rested
    assert scene.hero.maimed == 1


def test_the_dead_stay_dead():
    assert not DREAD.can_adventure(DREAD.carry_over(ScriptedScene().do("explosion 4").hero))


def test_advances_have_their_prices_and_their_ceilings():
    veteran = ScriptedScene(hero("skills: {brawl: 5}; resources: {Money: 2}; xp: 20", focus=9)).hero
    offers = {advance.id: advance for advance in DREAD.advances(veteran)}
    assert not offers.keys() & {"attribute:focus", "skill:brawl"}
    for bought in ("attribute:agility", "skill:money", "skill:stealth"):
        DREAD.advance(veteran, offers[bought])
    assert (veteran.attribute("agility"), veteran.resources["money"], veteran.skills["stealth"]) == (6, 3, 1)
    assert DREAD.experience(veteran) == 20 - 8 - 6 - 2


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("weapon: bazooka", "assault rifle"),
        ("armor: plate", "common"),
        ("skills: {brawl: 6}", "0 to 5"),
        ("skills: {brawl: }", "0 to 5"),
        ("skills: {brawl: 1, pelea: 2}", "twice"),
        ("skills: {'c++': 1}", "letters"),
        ("skills: {cash: 1}; resources: {cash: 2}", "both"),
        ("weapon: pistol; ammo: 4", "0 to 3"),
        ("defends: parry", "dodge"),
        ("wounds: {scratched: 1}", "bruised"),
    ],
)
def test_a_wrong_sheet_is_refused_with_the_valid_values(line, said):
    (found,) = diagnostics(room("dread", hero(line)))
    assert found.code == "bad-character"
    assert said in f"{found.message} {found.hint}"


def test_a_misspelt_attribute_is_queried():
    (found,) = diagnostics(room("dread", hero(agilty=6)))
    assert (found.severity, "agility" in str(found.hint)) == ("warning", True)
