from fractions import Fraction
from random import Random

import pytest

from solo.engine.faults import Refusal
from solo.learn.sandbox import SandboxState, find_setting
from solo.rules.registry import all_systems, get_system
from solo.words import LANGUAGES, speaking

each_system = pytest.mark.parametrize("system", all_systems(), ids=lambda system: system.id)


def sandbox_of(system_id):
    system = get_system(system_id)
    return SandboxState(system, system.sandbox(), seed=1)


def play_through(sandbox, session):
    while session.prompt:
        session.answer(session.prompt.question.advised())
    assert session.game.fault is None
    return sandbox.finish(session)


def exercise(sandbox, instruction):
    return play_through(sandbox, sandbox.exercise("Try", instruction))


def test_turning_a_knob_moves_the_odds_and_stops_at_its_ends():
    sandbox = sandbox_of("blades")
    dice = sandbox.sandbox.knobs[0]
    for position, chance in ((3, Fraction(7, 8)), (-1, Fraction(1, 4)), (99, Fraction(63, 64))):
        sandbox.turn(dice, position)
        assert sandbox.stakes().odds.success == chance


def test_a_faulty_spec_is_refused_and_the_roll_stays():
    sandbox = sandbox_of("chronicles")
    sandbox.type("roll 2, rote")
    with pytest.raises(Refusal, match="from 8 to 10"):
        sandbox.type("2, again 3")
    assert sandbox.stakes().odds.success == 1 - Fraction(49, 100) ** 2


def test_a_throw_leaves_no_mark_and_playing_it_out_does():
    sandbox = sandbox_of("blades")
    sandbox.type("0, desperate")
    throws = {tuple(die.face for die in sandbox.throw()[0].dice) for _time in range(6)}
    assert len(throws) > 1
    assert sandbox.hero == sandbox.fresh
    play_through(sandbox, sandbox.play_roll())
    assert sandbox.hero.harm or sandbox.hero.stress


def test_wounds_lower_the_odds_and_a_fresh_hero_has_none():
    sandbox = sandbox_of("chronicles")
    sandbox.type("strength + brawl")
    assert sandbox.stakes().odds.success == 1 - Fraction(7, 10) ** 3
    exercise(sandbox, "damage 5 bashing")
    assert sandbox.stakes().odds.success == 1 - Fraction(7, 10) ** 2
    exercise(sandbox, "wait 15 minutes")
    assert sandbox.hero.bashing == 4
    sandbox.set_hero(sandbox.fresh)
    assert sandbox.hero.bashing == 0


def test_a_fight_that_is_left_half_way_changes_nothing():
    sandbox = sandbox_of("hitos")
    session = sandbox.spar(sandbox.foes()[-1])
    for _answer in range(3):
        session.answer(session.prompt.default)
    assert (sandbox.finish(session), sandbox.hero) == ([], sandbox.fresh)


def test_a_hero_who_is_down_cannot_roll_but_can_be_brought_round():
    sandbox = sandbox_of("hitos")
    sandbox.hero.down = True
    for attempt in (
        sandbox.stakes,
        sandbox.throw,
        sandbox.play_roll,
        lambda: sandbox.spar(sandbox.foes()[0]),
    ):
        with pytest.raises(Refusal, match="is down"):
            attempt()
    exercise(sandbox, "revive")
    assert sandbox.throw()


@each_system
def test_every_setting_of_every_knob_has_odds(system):
    for knob in system.sandbox().knobs:
        sandbox = sandbox_of(system.id)
        for position in range(len(knob.settings)):
            sandbox.turn(knob, position)
            assert sum(sandbox.stakes().odds.chances.values()) == 1
    assert len(sandbox_of(system.id).table_of_odds()) == len(system.sandbox().knobs[0].settings)


@each_system
@pytest.mark.parametrize("code", LANGUAGES)
def test_every_foe_can_be_fought_to_the_end(system, code):
    with speaking(code):
        sandbox = sandbox_of(system.id)
        assert len(sandbox.foes()) >= 4
        for foe in sandbox.foes():
            sandbox.set_hero(sandbox.fresh)
            assert any(entry.dice for entry in play_through(sandbox, sandbox.spar(foe)))


@each_system
def test_whatever_is_done_in_any_order_is_told_or_refused_for_the_heros_state(system):
    sandbox, random = sandbox_of(system.id), Random(3)
    for _step in range(80):
        label, instruction = random.choice(system.sandbox().exercises)
        knob = random.choice(system.sandbox().knobs)
        sandbox.turn(knob, random.randrange(len(knob.settings)))
        if sandbox.hero.dead:
            sandbox.set_hero(sandbox.fresh)
        assert play_through(sandbox, sandbox.exercise(label, instruction)), instruction
        assert sandbox.hero.down or sandbox.throw()


@pytest.mark.parametrize(
    ("system", "knob", "typed", "text"),
    [
        ("dread", "rival", "3", "vs 3"),
        ("dread", "rival", "no", ""),
        ("chronicles", "pool", "1", "1"),
        ("hitos", "target", "15", "difficulty 15"),
        ("hitos", "target", "HARD", "difficulty 20"),
        ("hitos", "modifier", "-2", "-2"),
        ("blades", "potency", "1", "potency +1"),
    ],
)
def test_a_setting_is_typed_as_it_reads_and_never_by_its_place(system, knob, typed, text):
    [knob] = [each for each in get_system(system).sandbox().knobs if each.id == knob]
    assert knob.settings[find_setting(knob, typed)][0] == text
    assert find_setting(knob, "99") is None
