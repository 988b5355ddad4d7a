"""Measures what following the coach's hints wins, and how soon a hint comes: `python -m tests.benchmarks.coach`."""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from math import hypot, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from solo.authoring.simulation.policies import CarefulPolicy
from solo.authoring.standalone import one_scene_adventure
from solo.engine.checkpoints import Answer
from solo.engine.game import Game
from solo.engine.search import SearchGame
from solo.learn.coach.estimates import BATCHES, margin_of
from solo.learn.coach.hints import think
from solo.learn.coach.playouts import play_out
from solo.learn.coach.position import Position
from solo.learn.coach.wording import rating_line, verdict
from solo.learn.sandbox import SandboxState
from solo.rules.registry import get_system, system_ids
from solo.story.adventure import Adventure

CAREFUL_FIGHTS = 300
CHECKS = 100
"""The fresh playouts that measure what one departure from `careful` gains."""
FRESH = 10**6
"""Where seeds start that no hint has used."""
EVEN = 0.15
"""A foe is left out if `careful` wins less often than this, or loses less often: no decision matters there."""


class Followed(NamedTuple):
    won: bool
    careful_won: bool
    """With the same seed."""
    gain: float
    first_ranking: float
    """The slowest in the fight, in CPU seconds."""


def sandbox(system_id: str) -> SandboxState:
    system = get_system(system_id)
    controls = system.sandbox()
    assert controls
    return SandboxState(system, controls, 0)


def fight_with(system_id: str, foe_id: str) -> Adventure:
    state = sandbox(system_id)
    return state.spar(next(foe for foe in state.foes() if foe.id == foe_id)).adventure


def careful_wins(adventure: Adventure, seed: int) -> bool:
    game = SearchGame.new(adventure, seed=seed)
    game.play(CarefulPolicy(game, seed), 0)
    return game.state.world.last.get("outcome") == "won"


def careful_rate(system_id: str, foe_id: str) -> tuple[float, float]:
    """How often `careful` wins, and the CPU seconds of all its fights."""
    adventure, started = fight_with(system_id, foe_id), time.process_time()
    wins = sum(careful_wins(adventure, FRESH + seed) for seed in range(CAREFUL_FIGHTS))
    return wins / CAREFUL_FIGHTS, time.process_time() - started


def follow_hints(system_id: str, foe_id: str, seed: int, batches: int) -> Followed:
    adventure = fight_with(system_id, foe_id)
    game, gain, first_ranking = Game.new(adventure, seed=seed), 0.0, 0.0
    while game.prompt and (question := game.prompt.question):
        if game.pass_over() is not None:
            continue
        started = time.process_time()
        position = Position.of(game)
        hints = think(position)
        hint = next(hints)
        first_ranking = max(first_ranking, time.process_time() - started)
        best, advised = [hint, *islice(hints, batches - 1)][-1].best.option.id, question.advised()
        if best != advised:
            seeds = range(FRESH + CHECKS * game.state.turn, FRESH + CHECKS * (game.state.turn + 1))
            gain += fmean(
                play_out(position, best, s).reached - play_out(position, advised, s).reached for s in seeds
            )
        game.take(Answer(option=best))
    won = game.state.world.last.get("outcome") == "won"
    return Followed(won, careful_wins(adventure, seed), gain, first_ranking)


def slowest_hint_in_a_roll(system_id: str) -> float:
    """In CPU milliseconds, words included: at a menu with the sandbox's roll, and at each question in it, 20 times."""
    state, slowest = sandbox(system_id), 0.0
    adventure = one_scene_adventure(state.hero, "Bench", "Bench", f"- Try `roll {state.spec}` `end`")
    for seed in range(20):
        game = Game.new(adventure, seed=seed)
        while game.prompt:
            started = time.process_time()
            hint = next(think(Position.of(game)))
            str(verdict(hint)), list(map(rating_line, hint.ratings))
            slowest = max(slowest, time.process_time() - started)
            game.answer(hint.best.option.id)
    return 1000 * slowest


def row(system_id: str, fights: int, batches: int, pool: ProcessPoolExecutor) -> list[str]:
    stock = [foe.id for foe in sandbox(system_id).foes()]
    careful = dict(zip(stock, pool.map(careful_rate, [system_id] * len(stock), stock), strict=True))
    even = [foe for foe in stock if EVEN <= careful[foe][0] <= 1 - EVEN] or stock
    foes = [even[seed % len(even)] for seed in range(fights)]
    played = list(pool.map(follow_hints, [system_id] * fights, foes, range(fights), [batches] * fights))
    base = fmean(careful[foe][0] for foe in foes)
    base_margin = margin_of(round(base * CAREFUL_FIGHTS * len(even)), CAREFUL_FIGHTS * len(even))
    gains = [fight.gain for fight in played]
    student = 1.96 + 2.4 / (fights - 1) + 3 / (fights - 1) ** 2  # Student's t, to within 1% from 5 fights on.
    gain, margin = fmean(gains), student * stdev(gains) / sqrt(fights)
    wait = max(
        CAREFUL_FIGHTS * f.first_ranking / careful[foe][1] for f, foe in zip(played, foes, strict=True)
    )
    return [
        f"`{system_id}`",
        ", ".join(even),
        f"{base:.0%} ±{100 * base_margin:.0f}",
        f"{min(1, base + gain):.0%} ±{100 * hypot(margin, base_margin):.0f}",
        f"{100 * gain:+.1f} ±{100 * margin:.1f}",
        f"{sum(f.careful_won for f in played)} and {sum(f.won for f in played)} of {fights}",
        f"{wait:.0f}, {'met' if wait <= CAREFUL_FIGHTS else '**missed**'}",
        f"{slowest_hint_in_a_roll(system_id):.1f} ms",
    ]


def main() -> None:
    parser = argparse.ArgumentParser("python -m tests.benchmarks.coach", description=__doc__)
    parser.add_argument("--fights", type=int, default=10, help="for each system")
    parser.add_argument("--batches", type=int, default=2, help=f"of each hint; a whole one has {BATCHES}")
    parser.add_argument("--systems", nargs="+", default=system_ids())
    asked = parser.parse_args()
    if asked.fights < 5 or asked.batches < 1:
        parser.error("--fights must be 5 or more, and --batches 1 or more")
    heading = "foes | `careful` wins | hints win | gain, in points | won outright by each"
    print(f"| | {heading} | slowest first ranking, in fights (≤ 300) | slowest hint in a roll |")
    print("| --- | --- |" + " --: |" * 6)
    with ProcessPoolExecutor() as pool:
        for system_id in asked.systems:
            print(f"| {' | '.join(row(system_id, asked.fights, asked.batches, pool))} |", flush=True)


if __name__ == "__main__":
    main()
