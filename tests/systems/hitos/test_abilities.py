"""Own traits and abilities. Of a thousand throws, the middle die reaches 4 in 784, 6 in 500 and 8 in 216."""

from fractions import Fraction
from itertools import product

import pytest

from solo.rules.homebrew.advances import all_advances, apply_advance
from solo.systems.hitos.combat.attack import Attack, Circumstances, chance_to_fell
from tests.support import diagnostics, play, room
from tests.systems.hitos.support import (
    HITOS,
    JUMP,
    LOOTER,
    MARTA,
    MEDIC,
    OGRE,
    able,
    asked,
    block,
    check,
    ids,
    option,
    why,
)

SPRING = "name: Spring, on: fitness, gives: +2, cost: drama -1"
SEER = MARTA + "traits: {second sight: 3}\n"


def marta(*abilities):
    return able(MARTA, *abilities)


def always(on, gives):
    return f"name: Knack, on: [{on}], gives: '{gives}', always: true"


def once(on, gives):
    return f"name: Knack, on: [{on}], gives: '{gives}', per: scene"


@pytest.mark.parametrize(
    ("traits", "total"),
    [("will + second sight", 5 + 5 + 3), ("second sight + combat", 5 + 3 + 5), ("second sight + 0", 5 + 3)],
)
def test_an_own_trait_stands_in_either_place_of_a_roll(traits, total):
    check(f"dice 2 5 8\ndo `roll {traits}`\nexpect last.total == {total}", hero=SEER)


def test_a_skill_that_is_also_a_trait_has_one_rating_one_price_and_its_aspect():
    hero = MARTA.replace("profession: 6", "morse: 4 Hears it in the rain")
    blocks = block("trait", "name: Morse", "xp: 2") + block(
        "ability", "name: Fist", "on: morse", "gives: +1", "always: true"
    )
    player = play(
        room("hitos", hero + "abilities: [Fist]") + blocks,
        """
        do `trait morse +1`
        dice 2 5 8
        do `roll intellect + morse`
        expect last.total == 5 + 3 + 5 + 1 and hero.morse == 5 and aspect("Hears it in the rain")
        """,
    )
    advances = all_advances(HITOS, player.game.hero, player.game.table.learnable())
    assert [(str(a.label), a.cost) for a in advances if a.id == "morse"] == [("Morse 6", 2)]
    assert HITOS.write_sheet(player.game.hero)["skills"]["morse"] == "5 Hears it in the rain"


def test_a_point_of_a_trait_costs_three_and_an_ability_six():
    game = play(room("hitos", SEER + "experience: 10") + block("ability", "name: Calm")).game
    for advance in all_advances(HITOS, game.hero, game.table.learnable())[-2:]:
        apply_advance(HITOS, game.hero, advance)
    assert (game.hero.score("second_sight"), list(game.hero.own_abilities)) == (4, ["calm"])
    assert game.hero.experience == 10 - 3 - 6


def test_the_roll_builder_offers_an_own_trait_in_both_places_as_it_can_be_typed():
    player = check("", hero=MARTA + "traits: {6th sense: 7}")
    characteristic, skill, *_others = HITOS.roll_builder(player.game.table).knobs
    typed = f"{characteristic.settings[-1][0]} + {skill.settings[0][0]}"
    for step in ("dice 2 5 8", f"do `roll {typed}`", "expect last.total == 5 + 7 + 7"):
        player.step(step)


def test_an_ability_shows_its_price_and_odds_and_is_paid_for_with_the_dice():
    player = check("", hero=marta(SPRING))
    spring = option(asked(player, JUMP, "2 4 8"), "spring")
    assert (str(spring.detail), spring.chance()) == ("Drama -1: +2 to the roll", Fraction(784, 1000))
    player.game.answer("spring")
    assert player.game.hero.drama == 2
    player.game.answer("roll")
    assert player.game.hero.drama == 1


def test_why_names_the_ability():
    player = check(f"dice 2 4 8\ndo `{JUMP}` with spring\nexpect last.total == 15", hero=marta(SPRING))
    assert "Spring gives Marta +2 to the roll." in why(player)


def test_drama_that_is_not_there_buys_nothing():
    leap = "name: Leap, on: any, gives: +3, cost: drama -2"
    player = check("", hero=marta(SPRING, leap, "name: Fly, on: any, gives: +9, cost: drama -3"))
    question = asked(player, JUMP)
    assert [name for name in ids(question) if name != "back"] == ["roll", "spring", "leap"]
    assert option(question, "leap").warning
    player.game.answer("spring")
    assert "leap" not in ids(player.game.prompt.question)


def test_the_odds_shown_hold_when_the_cost_lowers_the_trait_that_is_rolled():
    hero = able(SEER, "name: Burn, on: second sight, gives: +4, cost: trait second sight -1")
    steps = "dice 2 5 8\ndo `roll will + second sight` with burn"
    check(f"{steps}\nexpect last.total == 5 + 5 + 3 + 4 and hero.second_sight == 2", hero=hero)


def test_a_cost_that_puts_the_hero_down_leaves_the_roll_unmade():
    hero = marta("name: Bleed, on: any, gives: +9, cost: 'damage 2, nonlethal'") + "damage: 17"
    check(f"do `{JUMP}` with bleed\nexpect hero.down and not last.succeeded", hero=hero)


@pytest.mark.parametrize(
    ("gives", "clause", "dice", "total"),
    [
        ("for", "", "2 3 7", 7 + 9),
        ("against", "", "2 3 5", 2 + 9),
        ("for", ', against "Rain"', "2 3 7", 3 + 9),
        ("against", ", for", "2 3 7", 3 + 9),
        ("for, -1", "", "4 4 7", 8 + 9 - 1),
    ],
)
def test_an_abilitys_aspect_is_free_and_cancels_one_that_goes_the_other_way(gives, clause, dice, total):
    steps = f"dice {dice}\ndo `{JUMP}{clause}`\nexpect last.total == {total} and hero.drama == 2"
    check(steps, hero=marta(always("fitness", gives)))


def test_one_that_would_change_nothing_is_moot_and_the_advice_pays_only_for_a_real_gain():
    hero = marta(SPRING, "name: Hop, on: fitness, gives: +1, cost: drama -1")
    assert option(asked(check("", hero=hero), f"{JUMP}, difficulty 5"), "spring").moot
    assert asked(check("", hero=hero), JUMP).advised() == "spring"
    assert asked(check("", hero=hero), f"{JUMP}, difficulty 12").advised() == "roll"


def test_one_payment_lasts_a_whole_prolonged_action():
    steps = (
        f"dice 2 4 8  2 4 8\ndo `{JUMP}, extended 2` with spring\nexpect last.succeeded and hero.drama == 1"
    )
    check(steps, hero=marta(SPRING))


def test_an_opponents_number_counts_in_an_opposed_roll():
    steps = f"dice 2 5 8  2 5 8\ndo `{JUMP}, vs looter reflexes + combat`\nexpect not last.succeeded"
    check(steps, able(LOOTER, always("combat", "+3")))


@pytest.mark.parametrize("make", [always, once])
@pytest.mark.parametrize(
    ("on", "gives", "total", "damage"),
    [
        ("attack", "+2", 16, 2 + 7 + 1),
        ("combat", "+2", 16, 2 + 7 + 1),
        ("damage", "+2", 14, 2 + 7 + 1 + 2),
        ("any", "for", 17, 4 + 7 + 1),
    ],
)
def test_abilities_bear_on_the_heros_blow(make, on, gives, total, damage):
    choice = " with knack" * (make is once)
    steps = f"dice 7 2 4\ndo `attack ogre`{choice}\nexpect last.total == {total} and ogre.damage == {damage}"
    assert "Knack gives Marta" in why(check(steps, OGRE, hero=marta(make(on, gives))))


@pytest.mark.parametrize("make", [always, once])
@pytest.mark.parametrize(
    ("on", "gives", "dice", "damage"),
    [("defense", "+1", "3 8 9", 0), ("armor", "+3", "3 8 9", 3 + 1 - 3), ("defense", "for", "3 8 9  7 9", 0)],
)
def test_abilities_bear_on_a_blow_at_the_hero(make, on, gives, dice, damage):
    """The looter's 8 + 7 just meets Defense 15, for m + 1."""
    steps = f"dice {dice}\ndo `defend looter`{' with knack' * (make is once)}\nexpect hero.damage == {damage}"
    assert "Knack gives Marta" in why(check(steps, LOOTER, hero=marta(make(on, gives))))


@pytest.mark.parametrize(
    ("on", "gives", "blow", "dice", "expected"),
    [
        ("defense", "+3", "attack", "7 2 4", "looter.damage == 0"),
        ("defense", "+3", "attack looter, helpless, weapon vermin", "7 2 4", "looter.damage == 3"),
        ("armor", "+8", "attack", "7 2 4", "looter.damage == 2"),
        ("damage", "+1", "defend", "3 8 9", "hero.damage == 5"),
        ("attack", "for", "defend", "2 3 8", "hero.damage == 3 + 1"),
        ("massive damage", "+3", "attack", "7 2 4  2 5 8", "looter.damage == 10 and not looter.down"),
    ],
)
def test_a_foes_abilities_work_if_they_are_always_on(on, gives, blow, dice, expected):
    blow = blow if " " in blow else f"{blow} looter"
    check(f"dice {dice}\ndo `{blow}`\nexpect {expected}", able(LOOTER, always(on, gives)))


def test_the_odds_of_falling_count_abilities_on_defense_armor_and_massive_damage():
    def falls(attack, test):
        low, middle, _high = sorted(attack)
        hits = middle == 10 or (middle != 1 and middle + 7 >= 15 + 1)
        return hits and low + 5 - 1 >= 6 and (test == 1 or test + 6 + 1 < 12)

    throws = list(product(range(1, 11), repeat=3))
    middles = [sorted(throw)[1] for throw in throws]
    ways = sum(falls(attack, test) * middles.count(test) for test in range(1, 11) for attack in throws)
    player = check("", OGRE, hero=marta(always("defense, armor, resistance", "+1")))
    table = player.game.table
    blow = Attack(table, table.character("ogre"), table.hero, Circumstances())
    assert chance_to_fell(table, table.hero, [blow]) == Fraction(ways, 1000**2)


@pytest.mark.parametrize("on", ["resistance", "massive damage"])
def test_an_ability_can_be_chosen_against_massive_damage(on):
    check("dice 2 4 8\ndo `damage 6` with knack\nexpect hero.damage == 6", hero=marta(once(on, "+2")))


@pytest.mark.parametrize("on", ["resistance", "dying"])
def test_an_ability_keeps_the_dying_alive(on):
    steps = "dice 2 7 8  10 10 3\ndo `damage 1`\nexpect hero.stable and not hero.dead"
    check(steps, hero=marta(always(on, "+2")) + "damage: 17")


def test_an_ability_bears_on_the_weekly_test_that_shrugging_off_buys():
    hero = marta(once("recovery", "+2")) + "damage: 8\nconsolidated: 8"
    check(
        "dice 1 2 8\ndo `damage 1` with shrug-off, heal-week, knack\nexpect hero.damage == 9 - 2", hero=hero
    )


def test_an_allys_ability_helps_their_first_aid():
    steps = "do `join doc`\ndice 2 9 9  2 3 8\ndo `damage 1`\nexpect hero.stable"
    check(steps, able(MEDIC, always("profession", "+2")), hero=MARTA + "damage: 17")


def test_a_fight_offers_abilities_for_initiative_attack_and_defense():
    hero = marta(
        "name: Quick, on: initiative, gives: +9, per: scene",
        "name: Aim, on: damage, gives: +5, per: scene",
        "name: Duck, on: defense, gives: +4, per: scene",
    )
    player = check("", OGRE, hero=hero)
    question = asked(player, "fight ogre", "2 2 3  8 9 9  7 2 4  3 8 9")
    answers = []
    while player.game.table.world.fight.round < 2:
        answers.append(question.advised())
        player.game.answer(answers[-1])
        question = player.game.prompt.question
    used = [answer for answer in answers if answer not in ("fight", "roll", "accept")]
    assert used == ["quick", "attack", "aim", "duck"]
    assert (player.game.table.character("ogre").damage, player.game.hero.damage) == (2 + 7 + 1 + 5, 0)


@pytest.mark.parametrize(
    ("on", "gives", "cause"),
    [
        ("damage", "for", "only a number"),
        ("any", "hard", "not a clause"),
        ("any", "for, against", "same thing"),
    ],
)
def test_what_an_ability_cannot_give_is_an_error_at_its_line(on, gives, cause):
    markdown = room("hitos") + block("ability", "name: Knack", f"on: {on}", f"gives: {gives}")
    [found] = diagnostics(markdown)
    assert cause in str(found.message)
    assert markdown.splitlines()[found.place.line - 1].startswith("gives")
