from fractions import Fraction
from random import Random

import pytest

from solo.engine.faults import Refusal
from solo.learn.sandbox import Bench, find_setting
from solo.rules.registry import all_systems, get_system
from solo.words import LANGUAGES, speaking

each_system = pytest.mark.parametrize("system", all_systems(), ids=lambda system: system.id)


def bench_of(system_id):
    system = get_system(system_id)
    return Bench(system, system.sandbox(), seed=1)


def see_through(bench, session):
    while session.prompt:
        session.answer(session.prompt.question.advised())
    assert session.game.fault is None
    return bench.take_back(session)


def exercise(bench, instruction):
    return see_through(bench, bench.exercise("Try", instruction))


def test_turning_a_knob_moves_the_odds_and_stops_at_its_ends():
    bench = bench_of("blades")
    dice = bench.sandbox.knobs[0]
    for position, chance in ((3, Fraction(7, 8)), (-1, Fraction(1, 4)), (99, Fraction(63, 64))):
        bench.turn(dice, position)
        assert bench.stakes().odds.success == chance


def test_a_faulty_spec_is_refused_and_the_roll_stays():
    bench = bench_of("chronicles")
    bench.type("roll 2, rote")
    with pytest.raises(Refusal, match="from 8 to 10"):
        bench.type("2, again 3")
    assert bench.stakes().odds.success == 1 - Fraction(49, 100) ** 2


def test_a_throw_leaves_no_mark_and_playing_it_out_does():
    bench = bench_of("blades")
    bench.type("0, desperate")
    throws = {tuple(die.face for die in bench.throw()[0].dice) for _time in range(6)}
    assert len(throws) > 1
    assert bench.hero == bench.fresh
    see_through(bench, bench.play_roll())
    assert bench.hero.harm or bench.hero.stress


def test_wounds_lower_the_odds_and_a_fresh_hero_has_none():
    bench = bench_of("chronicles")
    bench.type("strength + brawl")
    assert bench.stakes().odds.success == 1 - Fraction(7, 10) ** 3
    exercise(bench, "damage 5 bashing")
    assert bench.stakes().odds.success == 1 - Fraction(7, 10) ** 2
    exercise(bench, "wait 15 minutes")
    assert bench.hero.bashing == 4
    bench.bring(bench.fresh)
    assert bench.hero.bashing == 0


def test_a_fight_that_is_left_half_way_changes_nothing():
    bench = bench_of("hitos")
    session = bench.spar(bench.foes()[-1])
    for _answer in range(3):
        session.answer(session.prompt.default)
    assert (bench.take_back(session), bench.hero) == ([], bench.fresh)


def test_a_hero_who_is_down_cannot_roll_but_can_be_brought_round():
    bench = bench_of("hitos")
    bench.hero.down = True
    for attempt in (bench.stakes, bench.throw, bench.play_roll, lambda: bench.spar(bench.foes()[0])):
        with pytest.raises(Refusal, match="is down"):
            attempt()
    exercise(bench, "revive")
    assert bench.throw()


@each_system
def test_every_setting_of_every_knob_has_odds(system):
    for knob in system.sandbox().knobs:
        bench = bench_of(system.id)
        for position in range(len(knob.settings)):
            bench.turn(knob, position)
            assert sum(bench.stakes().odds.chances.values()) == 1
    assert len(bench_of(system.id).table_of_odds()) == len(system.sandbox().knobs[0].settings)


@each_system
@pytest.mark.parametrize("code", LANGUAGES)
def test_every_foe_can_be_fought_to_the_end(system, code):
    with speaking(code):
        bench = bench_of(system.id)
        assert len(bench.foes()) >= 4
        for foe in bench.foes():
            bench.bring(bench.fresh)
            assert any(entry.dice for entry in see_through(bench, bench.spar(foe)))


@each_system
def test_whatever_is_done_in_any_order_is_told_or_refused_for_the_heros_state(system):
    bench, random = bench_of(system.id), Random(3)
    for _step in range(80):
        label, instruction = random.choice(system.sandbox().exercises)
        knob = random.choice(system.sandbox().knobs)
        bench.turn(knob, random.randrange(len(knob.settings)))
        if bench.hero.dead:
            bench.bring(bench.fresh)
        assert see_through(bench, bench.exercise(label, instruction)), instruction
        assert bench.hero.down or bench.throw()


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
