from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from solo.rules.learning import practice_table
from solo.rules.procedure import Question, Throw
from solo.rules.verbs import Attempt
from solo.systems.dread import Dread
from solo.systems.dread.combat.blows import ATTACK, DEFEND, BlowSpec
from solo.systems.dread.combat.rolls import AttackMode
from solo.systems.dread.dice import Traits
from solo.systems.dread.roll import ROLL
from solo.systems.dread.roll_spec import Rival, RollSpec
from solo.systems.dread.sheet import Survivor
from tests.support import play, room
from tests.systems.dread.support import ScriptedScene, brute, dice, hero, wounds


@pytest.mark.parametrize(
    ("hits", "outcome"),
    [
        (5, "spectacular"),
        (4, "outstanding"),
        (3, "success"),
        (2, "marginal"),
        (1, "serious"),
        (0, "disastrous"),
    ],
)
def test_the_table_of_hits(hits, outcome):
    last = ScriptedScene().do("roll agility", hits).last
    assert (last["outcome"], last["hits"], last["succeeded"]) == (outcome, hits, hits >= 3)


@pytest.mark.parametrize(
    ("clause", "hits"),
    [
        ("very easy", 5),
        ("easy", 4),
        ("moderate", 3),
        ("hard", 2),
        ("very hard", 1),
        ("-2, +1", 2),
        ("muy fácil", 5),
    ],
)
def test_the_table_of_difficulties(clause, hits):
    assert ScriptedScene().do(f"roll agility, {clause}", rerolls="3 4 5 6 7").last["hits"] == hits


def test_the_penalty_is_taken_off_before_the_cap_of_nine():
    scene = ScriptedScene(hero("wounds: {injured: 1}", agility=9))
    assert scene.do("roll agility, very easy", rerolls="9 9 9 10 10").last["hits"] == 3


def test_at_zero_a_choice_is_disabled_and_a_forced_roll_has_no_dice():
    markdown = room("dread", hero(agility=2)).replace("- Stop", "- Leap `roll agility, very hard`\n- Stop")
    player = play(markdown, 'expect no choice "Leap"\ndo `roll agility, very hard`')
    assert player.game.state.world.last["outcome"] == "disastrous"


def test_a_resource_rerolls_like_a_skill_and_a_new_attribute_can_be_rolled():
    scene = ScriptedScene(hero("resources: {Police contacts: 2}", Percepción=3))
    assert scene.do("roll percepcion + police contacts", 1, rerolls="3 4").last["hits"] == 2
    scene.player.step("expect hero.percepción == 3 and hero.police_contacts == 2")


def test_the_roll_event_shows_which_dice_were_replaced():
    scene = ScriptedScene(hero("skills: {acrobatics: 1}")).do(
        "roll agility + acrobatics", rerolls="2 8 5 9 7 4"
    )
    (event,) = [event for event in scene.player.shown if event.type == "roll"]
    assert [(die.face, die.mark, die.extra) for die in event.dice] == [
        (2, "counts", False),
        (8, "replaced", False),
        (5, "counts", False),
        (9, "idle", False),
        (7, "idle", False),
        (4, "counts", True),
    ]
    # With one reroll, two hits become three half of the time: 1/2 + 10/32 × 1/2 = 65.6%.
    assert str(event.why[-1]) == "The chance of success was 66% with the rerolls, and 50% without."


def _ledge(entries):
    choice = f"- [Cross](#over) `roll agility`\n{entries}\n- Stop"
    return room("dread", hero()).replace("- Stop", choice) + "## Over\n\n`end`\n"


def test_two_hits_succeed_only_where_the_author_writes_marginal():
    steps = f'{dice(2)}\nchoose "Cross"'
    assert play(_ledge("  - failure: No."), steps).game.scene == "room"
    assert play(_ledge("  - marginal: Barely.\n  - failure: No."), steps).game.scene == "over"


def test_a_dictated_failure_runs_the_failure_entry_and_throws_nothing():
    player = play(
        _ledge("  - marginal: Barely.\n  - failure: No."), 'choose "Cross" gets failure\nexpect text "No."'
    )
    assert player.game.scene == "room"


@pytest.mark.parametrize(
    ("rival", "throws", "outcome"),
    [
        (6, (1, 0), "success"),
        (4, (4, 5), "failure"),
        (6, (3, 3), "failure"),
        (4, (0, 0), "success"),
        (5, (2, 2, 2, 1), "success"),
    ],
)
def test_opposed_rolls_go_to_hits_then_attribute_then_another_throw(rival, throws, outcome):
    assert (
        ScriptedScene(hero(), brute(agility=rival)).do("roll agility, vs brute", *throws).last["outcome"]
        == outcome
    )


def test_an_opposed_tie_compares_the_modified_attribute():
    scene = ScriptedScene(hero(agility=6), brute(agility=5))
    assert scene.do("roll agility, very hard, vs brute agility", 2, 2).last["outcome"] == "failure"


def test_the_hero_rerolls_before_the_rival_throws():
    scene = ScriptedScene(hero("skills: {persuade: 1}"), brute("skills: {intimidation: 1}"))
    scene.do("roll focus + persuade, vs brute focus + intimidation", rerolls="1 9 9 9 9 1  1 9 9 9 9 9")
    assert (scene.last["outcome"], scene.last["hits"]) == ("success", 2)


def test_an_extended_action_counts_successes_and_a_spectacular_one_twice():
    scene = ScriptedScene().do("roll focus, extended 3, every 10 minutes", 3, 2, 1, 5)
    assert (scene.last["outcome"], scene.last["progress"], scene.elapsed) == ("success", 3, 40)


def test_a_disaster_or_stopping_fails_an_extended_action():
    assert ScriptedScene().do("roll focus, extended 3", 4, 0).last["outcome"] == "failure"
    stopped = ScriptedScene().do("roll focus, extended 3", 4, answers="stop").last
    assert (stopped["outcome"], stopped["progress"]) == ("failure", 1)


def test_a_race_goes_to_the_first_to_win_enough_opposed_rolls():
    assert ScriptedScene().do("roll agility, vs 5, extended 2", 2, 1, 1, 3, 4, 3).last["outcome"] == "success"
    assert ScriptedScene().do("roll agility, vs 5, extended 2", 2, 1, 4, 5).last["outcome"] == "failure"


def test_the_time_that_an_extended_action_takes_lets_wounds_worsen():
    scene = ScriptedScene(hero("wounds: {maimed: 1}")).do("roll focus, extended 1, every 10 minutes", 3, 2)
    assert wounds(scene.hero) == (0, 0, 2)


def _thrown_at_random(procedure, random):
    reply = None
    try:
        while True:
            step = procedure.send(reply)
            reply = step.default if isinstance(step, Question) else None
            if isinstance(step, Throw):
                reply = [random.randint(1, step.sides) for _die in range(step.count)]
    except StopIteration as finished:
        return finished.value.outcome


@pytest.mark.parametrize(
    ("risk", "spec"),
    [
        (ROLL, RollSpec(Traits(4, 2))),
        (ROLL, RollSpec(Traits(5, 1), rival=Rival("", Traits(5, 2)))),
        (ROLL, RollSpec(Traits(3, 1), steps=3)),
        (ROLL, RollSpec(Traits(4), rival=Rival("", Traits(4)), steps=2)),
        (ATTACK, BlowSpec(True, "foe", AttackMode(), False, False)),
        (DEFEND, BlowSpec(False, "foe", AttackMode(), False, False)),
    ],
)
def test_seeded_throws_agree_with_the_odds(risk, spec):
    def table():
        foe = Survivor(id="foe", attributes={"fortitude": 7}, weapon="knife")
        made = practice_table(system, Survivor(attributes={"fortitude": 6}, skills={"brawl": 2}), foe)
        made.narrating = False
        return made

    system, random, runs = Dread(), Random(7), 3000
    chances = risk.stakes(table(), spec, Attempt()).odds.chances
    seen = Counter(_thrown_at_random(risk.run(table(), spec, Attempt()), random) for _run in range(runs))
    assert sum(chances.values()) == Fraction(1)
    assert seen.keys() <= chances.keys()
    for outcome, chance in chances.items():
        assert abs(seen[outcome] - runs * chance) <= 4 * (runs * chance * (1 - chance)) ** 0.5 + 1


def test_a_rival_given_as_a_number_is_told_in_plain_words():
    steps = f'{dice(3, 1)}\ndo `roll focus, vs 4`\nexpect text "The opposition, rolling 4 or less: 1 hit."'
    play(room("dread", hero()), steps)
