"""A score: gathering information, the engagement roll, load and flashbacks."""

import pytest

from solo.engine.faults import Refusal
from tests.campaigns import campaign, say
from tests.systems.blades.support import WREN, asked, check, in_procedure, leader, offered

FLASHBACKS = {"front": "rules: [flashbacks]"}


@pytest.mark.parametrize(("faces", "effect"), [("3 1", "limited"), ("4 1", "standard"), ("6 1", "great")])
def test_the_result_says_how_much_is_learnt(faces, effect):
    check(f'dice {faces}\ndo `roll prowl, gathering`\nexpect last.effect == "{effect}"')


@pytest.mark.parametrize(
    ("faces", "position"),
    [("3 1", "desperate"), ("4 1", "risky"), ("5 1", "risky"), ("6 1", "controlled"), ("6 6", "controlled")],
)
def test_the_engagement_roll_sets_the_position_of_the_first_action_alone(faces, position):
    check(f"""
        dice {faces}
        do `roll 2, engagement`
        do `roll prowl` gets success
        expect last.position == "{position}"
        do `roll prowl` gets success
        expect last.position == "risky"
    """)


def test_a_setup_can_offset_a_bad_engagement():
    check("""
        do `roll 1, engagement` gets failure
        do `roll sway, setup` gets success with setup-position
        expect last.position == "risky"
        do `roll prowl, controlled` gets success
        expect last.position == "risky"
    """)


@pytest.mark.parametrize(
    ("tier", "picks", "dice"),
    [
        (1, [], "4"),
        (1, ["It is bold", "unready", "lends a hand"], "4 4 4 4"),
        (0, [], "4 4"),
        (2, ["It is bold"], "4"),
        (0, ["moving parts"], "4"),
        (0, ["It is bold", "guard against", "meddling"], "4"),
    ],
)
def test_engagement_is_one_die_and_one_for_each_advantage_less_each_drawback(tier, picks, dice):
    plan = 'choose "Begin" with faction-1\nchoose "Stealth"\nchoose "roofs"\nchoose "Normal"\n'
    steps = (
        plan
        + "".join(f'choose "{pick}"\n' for pick in picks)
        + f'dice {dice}\nchoose "Go in"\nexpect at room'
    )
    in_procedure("score", steps, leader(f"tier: 1, factions: [{{name: Mark, tier: {tier}}}]"))


@pytest.mark.parametrize(("load", "limit"), [("light", 3), ("normal", 5), ("heavy", 6)])
def test_loads(load, limit):
    check(f"do `loadout {load}`\nexpect hero.load == {limit}")
    check(f"do `loadout {load}`\nexpect hero.load == {limit + 1}", hero=leader("upgrades: [rigging]"))


def test_an_item_is_declared_with_the_roll_that_needs_it_and_helps_once_a_scene():
    used = """
        do `loadout light`
        do `roll prowl` gets success with item-climbing-gear
        expect last.effect == "great" and hero.load_left == 1
    """
    assert "item-climbing-gear" not in offered(asked("roll prowl", before=used))
    assert "item-demolition-tools" not in offered(asked("roll wreck", before=used))
    again = 'choose "Next room"\n        do `roll prowl` gets success with item-climbing-gear\n'
    check(f'{used}    {again}        expect last.effect == "great" and hero.load_left == 1')


def test_a_fine_item_in_hand_helps_every_roll_and_only_one_item_counts():
    hero = leader("upgrades: [gear, tools]")
    declared = "do `loadout heavy`\ndo `declare burglary gear`\ndo `declare tinkering tools`\n"
    check(declared + 'do `roll tinker` gets success\nexpect last.effect == "great"\n' * 2, hero=hero)


def test_armor_is_declared_against_harm_once_the_boxes_are_marked():
    check("""
        do `loadout normal`
        do `harm 4` with armor, item-armor, item-heavy-armor
        expect hero.harm1 == 1 and hero.load_left == 0 and hero.armor == 0
    """)


def test_a_bought_knife_can_be_taken_in_hand():
    assert not [key for key in offered(asked("attack brute")) if key.startswith("item")]
    check('do `give "Knife"`\ndo `attack brute` gets success with item-blade\nexpect brute.clock == 3')


def test_own_gear_counts_as_carried_with_no_load_and_as_declared_with_one():
    gear = "gear: [{name: Mail, kind: armor, armor: 2, load: 3}, {name: Lens, kind: tool, on: [hunt], gives: +1d, always: true}]"
    check(
        """
        expect hero.armor == 3
        dice 6 1
        do `roll hunt`
        do `loadout normal`
        expect hero.armor == 1
        dice 6
        do `roll hunt`
        dice 6 1
        do `roll hunt` with lens
        do `declare mail`
        expect hero.armor == 3 and hero.load_left == 1
        """,
        hero=WREN + gear,
    )


@pytest.mark.parametrize(
    ("before", "line", "cause"),
    [
        ((), "/declare lantern", "Choose a load"),
        (("/loadout light", "/declare heavy armor"), "/declare lantern", "0 is left"),
        (("/loadout light",), "/declare tarred coat", "no such item"),
        (("/loadout light",), "/declare lantren", "lantern"),
        ((), "/heat +1", "no crew"),
        ((), "/pay 1", "there is 0"),
    ],
)
def test_what_cannot_be_done_is_refused_with_its_cause(before, line, cause):
    with campaign() as session:
        for each in before:
            session.answer(each)
        with pytest.raises(Refusal, match=cause):
            session.answer(line)


def test_an_adventure_has_flashbacks_only_by_its_rule():
    assert "flashback-1" not in offered(asked("roll prowl"))
    assert "flashback-0" not in offered(asked("roll prowl, desperate", **FLASHBACKS))


@pytest.mark.parametrize(
    ("cost", "faces", "position", "effect"),
    [
        (0, "4", "risky", "great"),
        (0, "3", "desperate", "standard"),
        (1, "1 4", "risky", "great"),
        (1, "1 3", "risky", "standard"),
        (2, "", "risky", "great"),
    ],
)
def test_a_flashback_costs_0_1_or_2_stress_and_sets_the_roll_up(cost, faces, position, effect):
    expected = f'hero.stress == {cost} and last.position == "{position}" and last.effect == "{effect}"'
    check(f"dice {faces} 6 1\ndo `roll prowl` with flashback-{cost}\nexpect {expected}", **FLASHBACKS)


@pytest.mark.parametrize("cost", [0, 1, 2])
def test_in_free_play_the_player_calls_for_one(cost):
    with campaign() as session:
        say(session, "/flashback", str(cost + 1), "4")
        assert (session.is_free, session.game.hero.stress) == (True, cost)


def test_a_flashback_to_a_downtime_activity_costs_coin_instead():
    steps = 'choose "Begin"\nchoose "Days of work"\nchoose "Pay"\ndice 6 1 1\nchoose "heat"\n'
    in_procedure("flashback", steps + "expect hero.coin == 0 and hero.heat == 2", leader("coin: 1, heat: 5"))


def test_the_detail_may_be_the_players_own():
    with campaign() as session:
        say(session, "/found crew thieves", "suggestion-1", "daring", "/score", "nobody", "3", "3")
        assert "The plan turns on this: the coal chute" in say(session, "the coal chute")
