"""Gear of a table's own, and weapons and armor among the hero's items."""

import pytest
import yaml

from solo.rules.characters import read_character, write_character
from solo.rules.fields import read_yaml
from solo.rules.registry import get_system
from tests.support import diagnostics, play
from tests.systems.chronicles.fighting import FIRST, GUN, fight
from tests.systems.chronicles.support import hits, misses, run, story

SAW = {"name": "Bone saw", "kind": "weapon", "damage": 3, "strength": 3, "qualities": ["9-again"]}
NAILER = {"name": "Nail gun", "kind": "weapon", "damage": 1, "short_range": 5, "capacity": 1}
APRON = {"name": "Lead apron", "kind": "armor", "general": 1, "ballistic": 2, "defense": -1}
LANTERN = {"name": "Dark lantern", "kind": "tool", "bonus": 3, "durability": 1, "size": 2}


def with_blocks(steps, *gear, **cast):
    blocks = "".join(f"```gear\n{yaml.safe_dump(each)}```\n\n" for each in gear)
    return play(story(**cast) + blocks, steps.replace(";", "\n"))


@pytest.mark.parametrize(
    ("blow", "hero"),
    [
        ("do `attack rat`", {"weapon": "bone saw"}),
        ("do `attack rat, with Bone saw`", {}),
        ("do `equip bone saw`; do `attack rat`", {}),
        ('do `give "bone saw"`; do `attack rat` with draw-1', {}),
    ],
)
def test_an_own_weapon_has_its_damage_strength_and_qualities(blow, hero):
    *before, last = blow.split(";")
    with_blocks(";".join([*before, "dice 9 2 8", last, "expect rat.lethal == 5"]), SAW, hero=hero)


def test_an_own_firearm_has_its_range_and_rounds():
    hero = {"gear": [NAILER], "weapon": "Nail gun"}
    fight(
        "rat, distance 8",
        f"{FIRST} {hits(1, 3)} 2 2",
        "attack, reload, surrender",
        "rat.lethal == 2",
        hero=hero,
    )


def test_own_armor_has_its_ratings_and_its_penalty():
    steps = f"dice {hits(3, 4)}; do `defend rat`; expect hero.lethal == 1 and hero.bashing == 2 and hero.defense == 2"
    with_blocks(steps, APRON, hero={"armor": "Lead apron"}, rat=GUN)


def test_an_own_tool_adds_its_dice_and_can_be_smashed():
    roll = 'do `roll 1, using "dark lantern"`'
    steps = f'dice {misses(4)}; {roll}; do `smash "Dark lantern" 3`; dice {misses(3)}; {roll}'
    with_blocks(steps, LANTERN, hero={"items": ["Dark lantern"]})


def test_what_a_weapon_gives_counts_only_in_use():
    keen = {"name": "Keen edge", "kind": "weapon", "on": "attack", "gives": "+2", "always": True}
    with_blocks(f"dice {misses(3)}; do `attack rat`", keen, hero={"items": ["Keen edge"]})
    with_blocks(f"dice {misses(5)}; do `attack rat` with draw-1", keen, hero={"items": ["Keen edge"]})


def test_own_gear_that_is_taken_away_is_no_longer_held():
    steps = f'expect hero.weapon == "Bone saw"; do `take "Bone saw"`; dice {hits(1, 3)}; do `attack rat`'
    player = with_blocks(
        f'{steps}; expect rat.bashing == 1 and hero.weapon == ""', SAW, hero={"weapon": "Bone saw"}
    )
    assert "weapon" not in write_character(player.game.hero)


def test_a_sheet_reads_back_its_own_arms():
    hero = {
        "gear": [SAW, NAILER, APRON, LANTERN],
        "weapon": "Bone saw",
        "off_hand": "Nail gun",
        "armor": "Lead apron",
    }
    sheet = run("", hero=hero).game.hero
    fields, complaints = read_yaml(yaml.safe_dump(write_character(sheet)), "character")
    assert read_character(fields, get_system("chronicles")) == sheet
    assert complaints == []


@pytest.mark.parametrize(
    ("gear", "message"),
    [
        (SAW | {"short_range": 10}, "needs both"),
        (SAW | {"qualities": ["sharp"]}, "cannot be “sharp”"),
        (APRON | {"damage": 1}, "has no “damage”"),
        (LANTERN | {"bonus": 6}, "from 0 to 5"),
    ],
)
def test_a_faulty_column_is_an_error(gear, message):
    [found] = diagnostics(story(hero={"gear": [gear]}))
    assert message in str(found.message)


def test_a_bought_knife_can_be_drawn_for_one_blow_or_a_quick_fight():
    bought = 'do `give "knife"`'
    run(
        f'{bought}; dice {hits(2, 3)}; do `attack rat` with draw-1; expect rat.lethal == 2 and hero.weapon == ""'
    )
    run(f"{bought}; dice {hits(2, 4)} {misses(4)}; do `fight rat, quick` with draw-1; expect rat.lethal == 2")


@pytest.mark.parametrize(
    "blow", ["attack rat, unarmed", "attack rat, with baton", "fight rat, quick, ambushed"]
)
def test_nothing_is_drawn_where_the_author_has_left_no_room(blow):
    with pytest.raises(Exception, match="draw-1"):
        run(f"seed 1; do `{blow}` with draw-1", hero={"items": ["knife"]})


def test_armor_put_on_before_a_blow_stays_on_and_the_old_one_is_kept():
    steps = f"dice {hits(2, 4)}; do `defend rat` with wear-1; expect hero.bashing == 2 and hero.lethal == 0"
    claim = 'hero.armor == "kevlar vest" and has("leather")'
    run(f"{steps}; expect {claim}", hero={"items": ["kevlar vest"], "armor": "leather"}, rat=GUN)


def test_putting_armor_on_in_a_fight_takes_the_action_and_the_defense():
    fight(
        "rat", f"{FIRST} {hits(3, 4)}", "wear-1, surrender", "hero.bashing == 1", hero={"items": ["leather"]}
    )
