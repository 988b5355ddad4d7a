"""Damaged and destroyed things, of each kind."""

import pytest

from solo.rules.registry import get_system
from solo.systems.chronicles.sheet import Character, Thing
from tests.systems.chronicles.fighting import FIRST, GUN, fight
from tests.systems.chronicles.support import hits, misses, run

SYSTEM = get_system("chronicles")
STOOL = {"name": "Stool", "durability": 2, "size": 2}


def damage(name):
    """Two of three points of Structure, which is more than its Durability."""
    return f'do `smash "{name}" 3, wood, size 2`'


def destroy(name):
    return f'do `smash "{name}" 20, wood, size 2`'


@pytest.mark.parametrize(
    ("hero", "name", "clauses", "whole", "lethal"),
    [
        ({"weapon": "machete"}, "machete", "", 3, 3),
        ({"weapon": "knife"}, "cuchillo", "", 3, 1),
        ({"weapon": STOOL}, "stool", "", 3, 2),
        ({}, "knife", ", with knife", 3, 1),
        (GUN, "light pistol", "", 4, 2),
    ],
)
def test_a_weapon_costs_a_die_when_damaged_and_is_bare_hands_when_destroyed(
    hero, name, clauses, whole, lethal
):
    attack = f"do `attack rat{clauses}`"
    run(f"{damage(name)}; dice {hits(1, whole - 1)}; {attack}; expect rat.lethal == {lethal}", hero=hero)
    run(f"{destroy(name)}; dice 8 2 2; {attack}; expect rat.lethal == 0 and rat.bashing == 1", hero=hero)
    repaired = f'{destroy(name)}; do `repair "{name}"`; dice {hits(1, whole)}; {attack}'
    run(f"{repaired}; expect rat.lethal == {lethal}", hero=hero)


@pytest.mark.parametrize(("wear", "dice", "lethal"), [(damage, 2, 2), (destroy, 1, 3)])
def test_armor_stops_less_when_damaged_and_neither_stops_nor_hampers_when_destroyed(wear, dice, lethal):
    steps = f"{wear('cuero')}; dice {hits(1, dice)}; do `defend rat`; expect hero.lethal == {lethal}"
    run(steps, hero={"armor": "leather"}, rat={"weapon": "machete"})


@pytest.mark.parametrize(("wear", "dice"), [(damage, 3), (destroy, 4)])
def test_a_shield_gives_less_defense_and_then_none(wear, dice):
    steps = f"{wear('small shield')}; dice {misses(dice)}; do `defend rat, +3`"
    run(steps, hero={"off_hand": "small shield"})


@pytest.mark.parametrize(("wear", "dice", "lethal"), [(damage, 5, 1), (destroy, 4, 2)])
def test_a_suppressor(wear, dice, lethal):
    steps = f"{wear('suppressor')}; dice {hits(1, dice)}; do `attack rat`; expect rat.lethal == {lethal}"
    run(steps, hero=GUN | {"items": ["suppressor"]})


@pytest.mark.parametrize(("wear", "dice"), [(damage, 4), (destroy, 3)])
def test_survival_gear(wear, dice):
    steps = f"{wear('advanced survival gear')}; do `exposure 2`; dice {misses(dice)}; do `roll 5`"
    run(steps, hero={"items": ["advanced survival gear"]})


@pytest.mark.parametrize(("wear", "dealt"), [(damage, 2), (destroy, 1)])
def test_a_crowbar_that_pries(wear, dealt):
    steps = f'{wear("crowbar")}; do `smash "Safe" 4, steel, size 5, pried`; expect last.damage == {dealt}'
    run(steps, hero={"items": ["crowbar"]})


def test_damaged_cuffs_flashlights_and_chains_cost_a_die():
    cuffs = f"{FIRST} 8 2 2  8 8 2 2 {misses(4)}  8"
    fight(
        "rat",
        cuffs,
        "grapple, cuff",
        "last.succeeded",
        before=damage("esposas"),
        hero={"items": ["handcuffs"]},
    )
    light = {"items": ["flashlight"]}
    fight("rat", f"{FIRST} 2  2 2  2", "dazzle, surrender", before=damage("torch"), hero=light)
    fight("rat", f"{FIRST} 2 2 2  2", "grapple, surrender", before=damage("chain"), hero={"weapon": "chain"})


@pytest.mark.parametrize(
    ("item", "dice", "options"),
    [
        ("flashlight", FIRST, "dazzle"),
        ("machete", FIRST, "draw-1"),
        ("handcuffs", f"{FIRST} 8 2 2  8 8 2 2 {misses(4)}", "grapple, cuff"),
    ],
)
def test_a_destroyed_thing_gives_no_move(item, dice, options):
    with pytest.raises(Exception, match="never on offer"):
        fight("rat", dice, options, before=f"seed 1; {destroy(item)}", hero={"items": [item]})


def test_what_is_destroyed_is_lost_between_adventures_and_what_is_damaged_is_repaired():
    hero = {"weapon": "machete", "armor": "leather", "items": ["rope", "lockpicks"]}
    steps = ";".join([destroy("machete"), destroy("rope"), damage("leather"), damage("lockpicks")])
    after = SYSTEM.carry_over(run(steps, hero=hero).game.hero)
    assert (after.weapon, after.worn.general, list(after.items)) == ("", 2, ["lockpicks"])


@pytest.mark.parametrize(
    ("own", "taken", "kept"),
    [
        ("baton", ['"Pipe", durability 3, size 2', '"Plank", durability 1, size 3'], "baton"),
        ("baton", ['"Pipe", durability 3, size 2', "machete"], "machete"),
        (STOOL, [], "Stool"),
    ],
)
def test_a_weapon_improvised_in_play_stays_behind(own, taken, kept):
    hero = run(";".join(f"do `equip {weapon}`" for weapon in taken), hero={"weapon": own}).game.hero
    assert SYSTEM.carry_over(hero).wielded.id == kept


def test_an_older_save_keeps_its_broken_weapon_and_its_frostbite():
    things = {"cuchillo": Thing("Cuchillo", 1, 2, 2)}
    sheet = Character(weapon="knife", things=things, environment=1, bashing=2, weathered=1)
    SYSTEM.prepare(None, sheet)
    assert (sheet.wielded, sheet.healable("bashing")) == (None, 1)
