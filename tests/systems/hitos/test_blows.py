import pytest

from tests.systems.hitos.support import LOOTER, OGRE, check, rolls, scene

TITAN = "name: Titan\ncharacteristics: {strength: 20, will: 20, reflexes: 3}"
"""Stamina 30 and Defense 8."""


@pytest.mark.parametrize(
    ("weapon", "extra", "damage"),
    [
        ("vermin", "", 1 + 2),
        ("unarmed", "", 2 + 2),
        ("light", "", 4 + 2),
        ("melee", "", 7 + 2),
        ("pistol", "", 9 + 1),
        ("rifle", "", 11 + 1),
        ("heavy", "", 13 + 1),
        ("tank gun", "5", 18 + 1),
        ("cannon", "5 3", 21 + 1),
        ("missile", "5 3 6", 27 + 1),
    ],
)
def test_each_weapon_reads_its_dice_and_adds_its_bonus(weapon, extra, damage):
    check(
        f"dice 7 2 4  {extra}\ndo `attack titan, weapon {weapon}`\nexpect titan.damage == {damage} and last.damage == {damage}",
        TITAN,
    )


@pytest.mark.parametrize(
    ("weapon", "dice", "damage"),
    [
        ("unarmed", "7 2 4", 4 + 2),
        ("melee", "7 2 4", 9 + 2),
        ("light", "4 4 7", 8 + 2),
        ("pistol", "2 6 6", 18 + 1),
        ("missile", "7 2 4  1 1 1", 17),
    ],
)
def test_an_aspect_for_moves_the_damage_up_and_sums_a_double(weapon, dice, damage):
    check(
        f"dice {dice}\ndo `attack titan, with {weapon}` with invoke, reroll-none\nexpect titan.damage == {damage}",
        TITAN,
    )


@pytest.mark.parametrize(("weapon", "damage"), [("pistol", 5 + 1), ("unarmed", 1 + 2), ("vermin", 1 + 2)])
def test_an_aspect_against_moves_the_damage_down(weapon, damage):
    check(
        f'dice 2 4 5\ndo `attack titan, with {weapon}, against "Dark"`\nexpect titan.damage == {damage}',
        TITAN,
    )


@pytest.mark.parametrize(("clause", "modifier"), [("", -3), (", unaware", -5), (", helpless", -10)])
def test_defense_falls_for_the_unaware_and_the_helpless(clause, modifier):
    check(
        f"""
        dice 5 5 5  4 4 4
        do `attack ogre{clause}, {modifier}`
        expect last.succeeded
        do `attack ogre{clause}, {modifier}`
        expect not last.succeeded
        """,
        OGRE,
    )


def test_armor_comes_off_before_the_test_for_massive_damage():
    check("dice 3 4 8\ndo `attack looter`\nexpect looter.damage == 3", f"{LOOTER}armor: 9")
    check(
        'dice 3 4 8\ndo `attack looter`\nexpect looter.damage == 0\nexpect text "armor stops"',
        f"{LOOTER}armor: 20",
    )


def test_a_critical_hits_whatever_the_defense_and_leaves_a_sequel_on_the_foe():
    scene(
        '- Shoot `attack ogre, -20`\n  - critical: Bang. `aspect "Limping"`',
        """
        dice 10 10 2
        choose "Shoot"
        expect ogre.damage == 13 and ogre.temporary == 1 and hero.temporary == 0
        expect text "Ogre suffers the Sequel “Limping”"
        choose "Next room"
        dice 2 3 4
        choose "Shoot" with invoke, aspect-limping, reroll-none
        choose "Next room"
        expect ogre.temporary == 0
        """,
        OGRE,
    )


def test_a_fumble_misses_and_its_sequel_goes_against_the_next_attack():
    check(
        """
        dice 1 1 1  3 4 5
        do `attack titan`
        expect last.outcome == "fumble" and titan.damage == 0
        do `attack titan`
        expect last.total == 13 and titan.damage == 6 and hero.drama == 3
        choose "Next room"
        choose "Next room"
        expect hero.temporary == 1
        """,
        TITAN,
    )


@pytest.mark.parametrize(
    ("dice", "outcome", "damage", "sequels"),
    [
        ("1 1 9", "critical", 0, (0, 1)),
        ("3 7 9", "success", 0, (0, 0)),
        ("3 8 9", "failure", 4, (0, 0)),
        ("2 10 10", "fumble", 3, (1, 0)),
    ],
)
def test_defend_is_the_foes_attack_seen_from_the_heros_side(dice, outcome, damage, sequels):
    player = check(
        f"""
        dice {dice}
        do `defend looter`
        expect last.outcome == "{outcome}" and hero.damage == {damage}
        expect hero.temporary == {sequels[0]} and looter.temporary == {sequels[1]}
        """,
        LOOTER,
    )
    assert rolls(player)[0].facts["outcome"] == outcome


def test_an_aspect_against_an_attack_that_still_hits_lessens_it():
    check(
        "dice 8 9 10  9 9 9\ndo `defend looter, with light` with invoke, reroll-none\nexpect last.damage == 9",
        LOOTER,
    )


def test_a_blow_that_fells_runs_the_dying_rounds_through():
    check(
        "dice 3 4 8  9 9 9  10 10 3\ndo `attack looter`\nexpect looter.stable and looter.consolidated == 0",
        LOOTER,
    )


def test_the_dead_cannot_be_attacked_and_the_fallen_do_not_attack():
    scene(
        "- Shoot `attack looter`\n- Duck `defend looter`",
        'dice 3 4 8  9 9 9  2 2 2\nchoose "Shoot"\nexpect looter.dead\nexpect no choice "Shoot"\nexpect no choice "Duck"',
        LOOTER,
    )


def test_a_fallen_stock_foe_is_replaced_for_the_next_blow():
    check(
        """
        dice 3 4 8  2 2 2
        do `attack thug, nonlethal`
        dice 2 2 3
        do `defend thug`
        expect last.total == 9
        """,
    )


def test_a_dictated_hit_deals_damage():
    scene("- Shoot `attack ogre`", 'choose "Shoot" gets success\nexpect ogre.damage == 12', OGRE)


def test_the_explanation_works_out_the_damage():
    why = [str(step) for step in rolls(check("dice 3 4 8\ndo `attack ogre`", f"{OGRE}armor: 2"))[0].why]
    assert "3 + 8 + 1 (bonus) − 2 (armor) leaves 10 damage." in why
