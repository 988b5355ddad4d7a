"""Own weapons, armor and tools, and taking a weapon in hand. Marta hits the ogre with 2, 4 and 7."""

from fractions import Fraction

import pytest
import yaml

from solo.rules.characters import write_character
from solo.systems.hitos.weapons import column_for, damage_chances
from tests.support import diagnostics, play, room
from tests.systems.hitos.support import JUMP, LOOTER, MARTA, OGRE, asked, block, check, ids, option

UNARMED = MARTA.replace("weapon: pistol\n", "")
SAW = block("gear", "name: Bone saw", "kind: weapon", "dice: M", "on: damage", "gives: +3", "always: true")
VEST = block("gear", "name: Vest", "kind: armor", "armor: 3")


def with_gear(blocks, steps="", hero=UNARMED, foe=OGRE):
    return play(room("hitos", hero, foe) + blocks, steps)


def weapon(*columns):
    return block("gear", "name: Thing", "kind: weapon", *columns)


@pytest.mark.parametrize(
    ("columns", "extra", "plain", "invoked"),
    [
        (["dice: 1"], "", 1 + 2, 2 + 2),
        (["dice: C"], "", 4 + 2, 7 + 2),
        (["dice: M + m"], "", 9 + 2, 11 + 2),
        (["dados: cM", "a distancia: sí"], "", 11 + 1, 13 + 1),
        (["dice: M", "extra_dice: 1"], "5", 7 + 5 + 2, 9 + 5 + 2),
        (["dice: mCM", "extra_dice: 3"], "1 1 1", 16 + 2, 16 + 2),
    ],
)
def test_an_own_weapon_reads_its_dice_and_an_aspect_moves_it(columns, extra, plain, invoked):
    hero, dice = UNARMED + "weapon: Thing", f"dice 7 2 4  {extra}\n"
    with_gear(weapon(*columns), f"{dice}do `attack ogre`\nexpect ogre.damage == {plain}", hero)
    steps = f"{dice}do `attack ogre, with thing` with invoke, reroll-none\nexpect ogre.damage == {invoked}"
    with_gear(weapon(*columns), steps)


def test_the_odds_of_damage_with_a_free_aspect_are_those_of_keeping_any_hit():
    """With a need of 1 only a fumble is rerolled, so nothing else decides the damage."""
    chances = damage_chances(column_for("vermin"), "for", 1, 0)
    # Of the 28 fumbles, 27 reroll both 1s and then fail 1 time in 100; the triple rerolls all, and fails 28 in 1000.
    assert sum(chances.values()) == 1 - Fraction(27, 100_000) - Fraction(28, 1_000_000)


def test_a_bought_knife_can_be_taken_in_hand_and_stays_there_until_it_is_lost():
    with_gear(
        "",
        """
        do `give "knife"`
        dice 7 2 4
        do `attack ogre`
        expect last.damage == 2 + 2 and hero.weapon == "unarmed"
        dice 7 2 4  7 2 4
        do `attack ogre` with wield-knife
        do `attack ogre`
        expect last.damage == 4 + 2 and hero.weapon == "light"
        do `take "knife"`
        expect hero.weapon == "unarmed"
        """,
    )


@pytest.mark.parametrize("item", ["light", "fists", "knife rack"])
def test_an_item_that_only_sounds_like_one_is_no_weapon(item):
    assert len(check(f'do `give "{item}"`').game.hero.weapons()) == 1


def test_a_weapon_like_the_one_in_hand_is_moot_and_a_blow_that_names_one_offers_none():
    steps = 'do `give "revolver"`'
    assert option(asked(check(steps, OGRE), "attack ogre"), "wield-revolver").moot
    assert ids(asked(check(steps, OGRE), "attack ogre, weapon melee", "7 2 4")) == ["accept", "invoke"]


def test_in_a_fight_a_change_of_weapon_takes_no_turn_and_a_firearm_brings_the_foe_within_reach():
    player = with_gear("", 'do `give "shotgun"`\ndo `give "sword"`')
    asked(player, "fight ogre, at range", "8 9 9  2 2 3")
    question = player.game.prompt.question
    assert (ids(question)[0], question.advised()) == ("close-in", "wield-shotgun")
    player.game.answer("wield-shotgun")
    question = player.game.prompt.question
    assert (question.advised(), player.game.table.world.fight.round) == ("attack", 1)
    assert "wield-unarmed" in ids(question)


def test_what_a_weapon_gives_counts_only_while_it_is_in_hand():
    steps = """
        do `give "Bone saw"`
        dice 7 2 4  7 2 4
        do `attack ogre`
        expect last.damage == 2 + 2
        do `attack ogre` with wield-bone-saw
        expect last.damage == 7 + 2 + 3
    """
    with_gear(SAW, steps)


@pytest.mark.parametrize(("worn", "damage"), [(0, 4 - 3), (2, 4 - 3), (4, 0)])
def test_the_best_armor_counts_while_it_is_carried(worn, damage):
    steps = f"""
        do `give "Vest"`
        dice 3 8 9
        do `defend looter`
        expect hero.damage == {damage} and hero.armor == {max(worn, 3)}
        do `take "Vest"`
        expect hero.armor == {worn}
    """
    with_gear(VEST, steps, UNARMED + f"armor: {worn}", LOOTER)


def test_a_foes_sheet_may_name_gear():
    steps = "dice 7 2 4\ndo `attack ogre`\nexpect ogre.damage == 1 and ogre.weapon == 'melee'"
    with_gear(SAW + VEST, steps.replace("'", '"'), foe=OGRE + "weapon: Bone saw\narmor: vest")


def test_a_tool_helps_while_it_is_carried():
    pole = block("gear", "name: Pole", "kind: tool", "on: fitness", "gives: +2", "always: true")
    with_gear(pole, f"dice 2 4 8\ndo `{JUMP}`\nexpect last.total == 15", UNARMED + "items: [Pole]")


def test_a_heros_file_keeps_the_gear_and_the_weapon_in_hand():
    hero = with_gear(SAW + VEST, hero=UNARMED + "weapon: Bone saw\narmor: Vest").game.hero
    again = play(room("hitos", yaml.safe_dump(write_character(hero)))).game.hero
    assert (again.own_gear, again.in_hand.name, again.protection) == (hero.own_gear, "Bone saw", 3)


@pytest.mark.parametrize(
    ("gear", "cause"),
    [
        (weapon("dice: 2d6"), "low (m)"),
        (weapon(), "low (m)"),
        (weapon("dice: M", "extra_dice: 4"), "from 0 to 3"),
        (weapon("dice: M", "armor: 1"), "has no “armor”"),
        (block("gear", "name: Vest", "kind: armor"), "what it stops"),
    ],
)
def test_a_wrong_column_is_an_error(gear, cause):
    [found] = diagnostics(room("hitos") + gear)
    assert found.is_error
    assert cause in str(found.message)
