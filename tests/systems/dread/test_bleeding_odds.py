"""The odds of rolls that take time, for a hero who is bleeding."""

from collections import Counter
from fractions import Fraction
from math import comb

import pytest

from solo.engine.game import Game
from solo.story.loader import load
from tests.learn.commands import solo
from tests.support import ROOT, adventure, room
from tests.systems.dread.support import ScriptedScene, hero

CASE = load(ROOT / "tests/conformance/decisions/bleeding.md").playable()
RUINED = -1
MAIMED = "wounds: {maimed: 1}"


def story(spec, character, front=""):
    choice = f'- Work `roll {spec}`\n  - success: `end victory, "Done"`\n  - failure: `end "Undone"`\n- [Next'
    return adventure(room("dread", character, front=front).replace("- [Next", choice))


def stakes_of(told):
    return Game.new(told, seed=0).prompt.options[0].stakes()


def by_default(told, runs):
    """The share of games that are won, and of those in which the hero dies."""
    seen = Counter()
    for seed in range(runs):
        game = Game.new(told, seed=seed)
        game.answer("1")
        while game.prompt:
            game.answer(game.prompt.default)
        seen.update(won=game.state.ending.kind == "victory", died=game.hero.dead)
    return seen["won"] / runs, seen["died"] / runs


def hits(target, count):
    return comb(5, count) * Fraction(target, 10) ** count * Fraction(10 - target, 10) ** (5 - count)


def three_or_more(target):
    return hits(target, 3) + hits(target, 4) + hits(target, 5)


def test_the_radio_shows_the_chance_of_living_to_mend_it():
    # Stepped forward a roll at a time, with none of the product's code. Fortitude is 3, 1 and then 0.
    holds = {1: three_or_more(3), 2: three_or_more(1), 3: 0}
    states, won = {(0, 1): 1.0}, 0
    died = 0
    for _roll in range(60):
        rolled = Counter()
        for (done, maimed), chance in states.items():
            rolled[RUINED, maimed] += chance * hits(6, 0)
            for count in range(1, 6):
                rolled[done + (count >= 3) + (count == 5), maimed] += chance * hits(6, count)
        for _ten_minutes in range(2):
            before, rolled = rolled, Counter()
            for (done, maimed), chance in before.items():
                rolled[done, maimed] += chance * holds[maimed]
                if maimed < 3:
                    rolled[done, maimed + 1] += chance * (1 - holds[maimed])
                else:
                    died += chance
        won += sum(chance for (done, _maimed), chance in rolled.items() if done >= 3)
        states = {state: chance for state, chance in rolled.items() if RUINED < state[0] < 3}
    stakes = stakes_of(CASE)
    assert float(stakes.odds.success) == pytest.approx(won)
    assert won < 0.01
    assert f"{died:.0%} to die" in str(stakes.warnings[0])


@pytest.mark.parametrize(
    "spec",
    [
        "agility + acrobatics, extended 2, every 7 minutes",
        "focus, extended 3, every 10 minutes",
        "agility, vs 3, extended 2, every 15 minutes",
        "focus, every 40 minutes",
        "focus, vs 4, every 1 hour",
    ],
)
def test_seeded_games_agree_with_the_odds(spec):
    told = story(
        spec, hero(f"{MAIMED}; skills: {{acrobatics: 1, medicine: 1}}", fortitude=6, agility=8, focus=7)
    )
    stakes, runs = stakes_of(told), 600
    won, died = by_default(told, runs)
    death = int(str(stakes.warnings[0]).split("%")[0].split()[-1]) / 100
    for seen, shown in ((won, float(stakes.odds.success)), (died, death)):
        assert abs(seen - shown) <= 4 * (shown * (1 - shown) / runs) ** 0.5 + 0.005


def test_in_gore_mode_one_failed_roll_is_death():
    told = story("focus, every 10 minutes", hero(MAIMED, fortitude=8), "rules: [gore]")
    assert stakes_of(told).odds.success == three_or_more(5) * three_or_more(5)


def test_a_time_too_short_to_kill_changes_no_odds_and_gives_no_warning():
    stakes = stakes_of(story("focus, every 20 minutes", hero(MAIMED)))
    assert stakes.odds.success == Fraction(1, 2)
    assert not any("bleeding" in str(warning) for warning in stakes.warnings)


@pytest.mark.parametrize("spec", ["focus, every 500 weeks", "focus, extended 20, every 61 minutes"])
def test_where_the_bleeding_is_too_long_to_count_the_warning_says_so(spec):
    assert "leave that out" in str(stakes_of(story(spec, hero(MAIMED))).warnings[0])


@pytest.mark.parametrize(
    "spec",
    [
        "extended 20, every 40 minutes",
        "extended 9, every 1 minute",
        "vs 7 + 5, extended 20, every 10 minutes",
        "extended 1, every 990 minutes",
    ],
)
def test_the_longest_odds_that_are_counted_can_be_printed(spec):
    healer = hero(f"{MAIMED}; skills: {{medicine: 5}}", fortitude=9, agility=9)
    stakes = stakes_of(story(f"agility + medicine, {spec}", healer))
    assert "odds count" in str(stakes.warnings[0])
    assert Fraction(str(stakes.odds.success)) == stakes.odds.success


def test_solo_odds_counts_the_bleeding_and_warns_of_it(tmp_path):
    sheet = tmp_path / "ines.yaml"
    sheet.write_text(hero(MAIMED, focus=6), encoding="utf-8")
    solo("character", "import", str(sheet), "--system", "dread")
    printed = solo("odds", "dread", "focus, extended 3, every 20 minutes", "--hero", "Ines").out
    assert "Chance of success: <1%" in printed
    assert "You are bleeding: 99% to die" in printed


def test_work_that_is_finished_by_a_dead_hero_fails():
    for spec in ("focus, every 30 minutes", "focus, extended 1, every 30 minutes"):
        scene = ScriptedScene(hero(MAIMED)).do(f"roll {spec}", 4, 0, 0)
        assert (scene.hero.dead, scene.last["outcome"]) == (True, "failure")


def test_rolling_on_warns_once_it_may_kill_and_the_advice_is_to_stop():
    game = Game.new(CASE, seed=1)
    game.answer("1")
    game.answer("roll")
    question = game.prompt.question
    assert (str(question.options[0].warning), question.advised()) == ("it may kill you", "stop")
