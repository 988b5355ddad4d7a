"""Abilities and own traits. Each test queues just the dice that the pool should have."""

from fractions import Fraction

import pytest

from solo.engine.game import Game
from tests.support import adventure, diagnostics
from tests.systems.chronicles.fighting import BEATEN, ENTRIES, FIRST, GUN, LAST, fight
from tests.systems.chronicles.support import hits, misses, run, story


def knack(on, gives, name="Knack", **more):
    return {"name": name, "on": on, "gives": gives, **more}


def having(*abilities, **sheet):
    return {"abilities": list(abilities), **sheet}


def always(on, gives, **sheet):
    return having(knack(on, gives, always=True), **sheet)


def asked(instruction, *answers, dice=(), **cast):
    """The game at the question that follows these answers."""
    entries = ENTRIES * (instruction.startswith("fight") and "quick" not in instruction)
    game = Game.new(adventure(story(choices=f"- Try `{instruction}`{entries}", **cast)), seed=0)
    game.state.world.rigged = list(dice)
    for answer in ("1", *answers):
        game.answer(answer)
    return game


def options(game):
    return {option.id: option for option in game.prompt.question.options}


def why(player):
    return " ".join(str(line) for event in player.shown for line in event.why)


@pytest.mark.parametrize(
    ("on", "pool", "dice"),
    [
        ("any", "3", 5),
        ("wits", "wits + larceny", 6),
        ("larceny", "wits + larceny", 6),
        ("mental", "wits + larceny", 6),
        ("physical", "wits + larceny", 4),
        ("social", "gloom + presence", 6),
        ("gloom", "wits + larceny + gloom", 7),
        ("attack", "strength + brawl", 4),
    ],
)
def test_an_ability_bears_on_the_rolls_that_it_names(on, pool, dice):
    run(f"dice {misses(dice)}; do `roll {pool}`", hero=always(on, "+2", traits={"gloom": 1}))


def test_both_sides_of_a_contest_and_each_helper_have_theirs():
    cast = {"rat": always("any", "+1"), "mole": always("brawl", "+2")}
    run(f"dice {misses(2)} {misses(3)}; do `roll 2, vs rat strength`", **cast)
    run(f"do `join mole`; dice {misses(6)} {misses(4)}; do `roll strength + brawl, teamwork`", **cast)


def test_an_own_trait_can_resist_and_be_resisted_with():
    cast = {"hero": {"traits": {"Presence of mind": 2}}, "rat": {"traits": {"gloom": 3}}}
    run(f"dice {misses(3)}; do `resist rat strength + gloom, with presence of mind`", **cast)
    run(f"dice {misses(2)}; do `roll wits + presence of mind, minus rat gloom`", **cast)


def test_the_roll_builder_offers_own_traits():
    cast = {"hero": {"traits": {"Sight (2nd)": 2}}}
    table = run("", **cast).game.table
    builder = table.system.roll_builder(table)
    settings = {knob.id: knob.settings[-1][0] for knob in builder.knobs if knob.id == "own"}
    spec = builder.spec(settings | {"attribute": "wits", "skill": "larceny", "modifier": ""})
    run(f"dice {misses(6)}; do `roll {spec}`", **cast)


def test_its_option_shows_exact_odds():
    offered = options(asked("roll 2", hero=having(knack("any", "+2", cost="willpower -1"))))
    assert offered["knack"].chance() == 1 - Fraction(7, 10) ** 4
    assert "+2 dice" in str(offered["knack"].detail)


def test_one_point_of_willpower_an_action_counts_abilities_too():
    hero = having(*(knack("any", "+4", name, cost="willpower -1") for name in ("Grit", "Gall")))
    assert not {"willpower", "gall"} & options(asked("roll 2", "grit", hero=hero)).keys()
    assert not {"grit", "gall"} & options(asked("roll 2", "willpower", hero=hero)).keys()
    assert {"willpower", "gall"} <= options(asked("roll 2", "grit", "grit", hero=hero)).keys()


@pytest.mark.parametrize(
    ("ability", "advice"),
    [
        (knack("any", "+1"), "knack"),
        (knack("any", "-1"), "willpower"),
        (knack("any", "+4", cost="willpower -1"), "knack"),
        (knack("any", "+2", cost="willpower -1"), "willpower"),
        (knack("any", "+3", cost="vitae -1"), "knack"),
        (knack("any", "+3", cost="vitae -10"), "willpower"),
        (knack("any", "+3", cost="damage 1 lethal"), "willpower"),
    ],
)
def test_the_advice_weighs_an_ability_against_its_price(ability, advice):
    assert asked("roll 1", hero=having(ability, kind="vampire")).prompt.question.advised() == advice


@pytest.mark.parametrize(
    ("instruction", "ability", "is_moot"),
    [
        ("roll 1, -9", knack("any", "+2"), True),
        ("roll 1, -5", knack("any", "+2"), False),
        ("roll 4, again 8", knack("any", "9-again"), True),
        ("defend rat", knack("defense", "+1"), True),
        ("defend rat", knack("armor", "+1"), False),
    ],
)
def test_one_that_could_change_nothing_even_with_willpower_is_moot(instruction, ability, is_moot):
    assert bool(options(asked(instruction, hero=having(ability), rat=GUN))["knack"].moot) is is_moot


def test_nothing_is_paid_if_no_dice_are_thrown():
    hero = having(knack("any", "+2", cost="vitae -1"), kind="vampire", conditions=["shaken"])
    run("do `roll 3` with knack, shaken; expect hero.vitae == 10", hero=hero)


def test_in_an_extended_action_it_is_paid_for_each_roll_that_it_helps():
    hero = having(knack("any", "+2", cost="vitae -1"), kind="vampire")
    steps = (
        f"dice {hits(1, 5)} {hits(1, 5)} {hits(1, 3)}; do `roll 3, extended 3` with knack, roll, knack, roll"
    )
    run(f"{steps}; expect last.succeeded and hero.vitae == 8", hero=hero)


def test_an_extended_action_takes_one_point_of_willpower_in_all():
    hero = having(knack("any", "+2", cost="willpower -1"))
    for first in ("knack", "willpower"):
        game = asked("roll 3, extended 20", first, "roll", dice=[8] + [2] * 5, hero=hero)
        assert not game.prompt.question or not {"knack", "willpower"} & options(game).keys()
        assert game.hero.willpower == 4


def test_resistance_comes_off_the_other_sides_pool():
    run(f"dice {misses(3)}; do `resist 7` with knack", hero=having(knack("resistance", "+2")))
    run(f"dice {misses(3)}; do `roll 7, minus rat composure`", rat=always("resistencia", "+2"))


def test_resistance_is_dice_against_poison_and_passing_out():
    hero = having(knack("resistance", "+2"))
    run(f"dice {hits(2, 4)}; do `poison 2` with knack; expect hero.wounds == 0", hero=hero)
    run(f"dice {hits(1, 4)}; do `damage 7 bashing` with knack; expect not hero.down", hero=hero)


def test_a_single_blow_takes_dice_and_damage_for_one_price():
    hero = having(knack(["attack", "damage"], "+2", cost="vitae -1"), kind="vampire")
    player = run(
        f"dice {hits(1, 5)}; do `attack rat` with knack; expect rat.bashing == 3 and hero.vitae == 9",
        hero=hero,
    )
    assert "Knack 2" in why(player)
    assert "Knack +2" in why(player)


def test_a_foes_defense_armor_and_damage_count():
    rat = always("defense", "+1, armor 2")
    player = run("dice 8 10 8; do `attack rat`; expect rat.bashing == 1", rat=rat)
    assert "Rat's Knack 1" in why(player)
    run("dice 8; do `defend rat`; expect hero.bashing == 3", rat=always("damage", "+2"))


def test_armor_from_an_ability_adds_to_what_is_worn_and_covers_the_head():
    cast = {"hero": always("armor", "+1", armor="leather"), "rat": GUN}
    run(f"dice {hits(4, 4)}; do `defend rat`; expect hero.lethal == 2", **cast)
    run("dice 8; do `defend rat, at head`; expect hero.lethal == 1", **cast)


def test_a_dodge_counts_an_abilitys_defense_twice():
    run(
        f"dice {misses(10)} {misses(4)}; do `defend rat` with knack, dodge",
        hero=having(knack("defense", "+2")),
    )


def test_in_a_fight_it_is_put_on_the_attack_and_counts_its_uses():
    hero = having(knack("brawl", "+1, damage +2", per="scene"))
    dice = f"{FIRST} {hits(1, 4)} 2 {hits(1, 3)} 2"
    fight("rat", dice, "knack, attack, defend, attack, defend, surrender", "rat.bashing == 4", hero=hero)


def test_it_is_not_paid_for_an_attack_that_it_does_not_bear_on():
    hero = having(knack("grapple", "+2", cost="vitae -1"), kind="vampire")
    fight("rat", f"{FIRST} {misses(3)} 2", "knack, attack, surrender", "hero.vitae == 10", hero=hero)


def test_it_is_put_on_the_answer_to_an_attack():
    hero = having(knack("armor", "+2", cost="willpower -1"))
    claim = "hero.lethal == 2 and hero.willpower == 4"
    fight("rat", f"{LAST} {hits(3, 4)}", "knack, defend, surrender", claim, hero=hero, rat=GUN)


def test_it_bears_on_a_struggle_and_on_the_wound_that_follows():
    hero = having(knack("grapple", "+1, damage +2"))
    dice = f"{FIRST} {hits(1, 3)} {hits(1, 5)} {misses(4)}"
    fight("rat", dice, "grapple, knack, struggle, damage, surrender", "rat.bashing == 3", hero=hero)


def test_someone_beaten_down_has_no_willpower_left_over_for_it():
    hero = having(knack("attack", "+4", cost="willpower -1"))
    game = asked("fight rat", "fight", "defend", dice=[1, 9, 8, 2, 2, 2], hero=hero, rat=GUN, front=BEATEN)
    assert "attack" in options(game)
    assert "knack" not in options(game)


def test_down_and_dirty_takes_dice_damage_and_armor():
    hero = having(knack("attack", "+1, damage +2"), knack("armor", "+1", "Hide"))
    run(
        f"dice {hits(1, 5)} {misses(4)}; do `fight rat, quick` with knack; expect rat.bashing == 3", hero=hero
    )
    run(
        f"dice {misses(4)} {hits(3, 4)}; do `fight rat, quick` with hide; expect hero.bashing == 2", hero=hero
    )


def test_auto_play_uses_a_free_ability_and_ends():
    hero = having(knack("attack", "+5, damage +3"))
    fight("rat", f"{FIRST} {hits(4, 8)} 2 2", "auto", 'last.outcome == "won"', 'text "uses Knack"', hero=hero)


@pytest.mark.parametrize(
    ("on", "gives"), [("damage", "rote"), ("defense", "damage +1"), ("stealth", "armor 1")]
)
def test_a_gift_that_would_do_nothing_is_an_error(on, gives):
    [found] = diagnostics(story(hero=having(knack(on, gives))))
    assert f"does nothing on “{on}”" in str(found.message)
