"""Measures what following the coach's hints wins, and how soon a hint comes: `python -m tests.benchmarks.coach`."""

import argparse
import time
from collections.abc import Hashable, Sequence
from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction
from itertools import count, islice
from math import ceil, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from solo.authoring.simulation.policies import CarefulPolicy
from solo.authoring.standalone import one_scene_adventure
from solo.engine.checkpoints import Answer
from solo.engine.dice import Dice
from solo.engine.game import Game
from solo.engine.search import SearchGame
from solo.learn.coach.estimates import BATCHES, margin_of
from solo.learn.coach.hints import think
from solo.learn.coach.playouts import Endings, TurnDice, play_out
from solo.learn.coach.position import Position
from solo.learn.coach.ranking import Rating
from solo.learn.coach.wording import figure, rating_line, verdict
from solo.learn.sandbox import SandboxState
from solo.rules.registry import get_system, system_ids
from solo.rules.verbs import ROLL
from solo.story.adventure import Adventure

CAREFUL_FIGHTS = 300
FIGHTS = {"blades": 15, "chronicles": 10, "dread": 15, "hitos": 8}
"""With each stock foe: fewer where a fight takes longer. Any other system has 10."""
TIMED_FIGHTS = 2
"""With each foe, the fights in which every first ranking is timed."""
CHECKS = 20
"""The fresh pairs of playouts that measure what one departure from `careful` gains."""
SEEDS = 10**5
"""How many seeds each fight has to itself: one for its dice, and the rest for its checks. Hints use those below it."""


class Followed(NamedTuple):
    won: bool
    careful_won: bool
    """With the same dice."""
    gain: float


def sandbox(system_id: str) -> SandboxState:
    system = get_system(system_id)
    controls = system.sandbox()
    assert controls
    return SandboxState(system, controls, 0)


def careful_wins(adventure: Adventure, seed: int, dice: TurnDice | None = None) -> bool:
    game = SearchGame.new(adventure, seed=seed)
    game.play(CarefulPolicy(game, seed), 0, thrower=dice.throw if dice else None)
    return game.state.world.last.get("outcome") == "won"


class Follower:
    """Fights one foe again and again by the hints. Equal positions get equal hints, so it asks for each only once."""

    def __init__(self, adventure: Adventure, batches: int) -> None:
        self._adventure, self._batches = adventure, batches
        self._endings: Endings = {}
        self._hinted: dict[Hashable, str] = {}
        self.slowest = 0.0
        """The slowest first ranking, in CPU seconds."""

    def fight(self, seed: int, timed: bool) -> Followed:
        game, dice = Game.new(self._adventure, seed=seed, dice=Dice(ask=True)), TurnDice(seed)
        gain, fresh = 0.0, count(seed + 1)
        while game.prompt and (game.prompt.throw or game.prompt.question):
            if game.prompt.throw:
                game.take(Answer(faces=dice.throw(game.state, game.prompt.throw)))
                continue
            if timed:
                self._time_first_ranking(game)
            position = Position.of(game)
            best, advised = self._best(game, position), position.question.advised()
            if best != advised:
                gain += fmean(
                    play_out(position, best, check).reached - play_out(position, advised, check).reached
                    for check in islice(fresh, CHECKS)
                )
            game.take(Answer(option=best))
        won = game.state.world.last.get("outcome") == "won"
        return Followed(won, careful_wins(self._adventure, seed, TurnDice(seed)), gain)

    def _best(self, game: Game, position: Position) -> str:
        if len(position.options) == 1:
            return position.options[0].id
        if (key := SearchGame.of(game).key()) not in self._hinted:
            *_rough, hint = islice(think(position, self._endings), self._batches)
            self._hinted[key] = hint.best.option.id
        return self._hinted[key]

    def _time_first_ranking(self, game: Game) -> None:
        """As a player waits for it: with nothing kept from earlier hints."""
        started = time.process_time()
        next(think(Position.of(game)))
        self.slowest = max(self.slowest, time.process_time() - started)


def spar(system_id: str, place: int, fights: int, batches: int) -> tuple[list[Followed], float]:
    """The fights with a system's nth stock foe, and their slowest first ranking, counted in `careful`'s fights."""
    state = sandbox(system_id)
    adventure = state.spar(state.foes()[place]).adventure
    started = time.process_time()
    for seed in range(CAREFUL_FIGHTS):
        careful_wins(adventure, seed)
    a_fight = (time.process_time() - started) / CAREFUL_FIGHTS
    follower, foes = Follower(adventure, batches), len(state.foes())
    played = [follower.fight(SEEDS * (1 + place + n * foes), n < TIMED_FIGHTS) for n in range(fights)]
    return played, follower.slowest / a_fight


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


def rate(wins: Sequence[bool]) -> str:
    won, fights = sum(wins), len(wins)
    return figure(Rating(ROLL, Fraction(won, fights), margin_of(won, fights)))


def mean_gain(gains: Sequence[float]) -> str:
    free = len(gains) - 1
    student = 1.96 + 2.4 / free + 3 / free**2  # Student's t, to within 1% from 5 fights on.
    return f"{100 * fmean(gains):+.1f} ±{100 * student * stdev(gains) / sqrt(len(gains)):.1f}"


def row(system_id: str, by_foe: Sequence[tuple[list[Followed], float]]) -> list[str]:
    played = [fight for fights, _wait in by_foe for fight in fights]
    outright = [fight.won - fight.careful_won for fight in played]
    wait = max(wait for _fights, wait in by_foe)
    return [
        f"`{system_id}`",
        str(len(played)),
        rate([fight.careful_won for fight in played]),
        rate([fight.won for fight in played]),
        f"{outright.count(1)} and {outright.count(-1)}",
        mean_gain(outright),
        mean_gain([fight.gain for fight in played]),
        f"{wait:.0f}, {'met' if wait <= CAREFUL_FIGHTS else '**missed**'}",
        f"{slowest_hint_in_a_roll(system_id):.1f} ms",
    ]


def main() -> None:
    parser = argparse.ArgumentParser("python -m tests.benchmarks.coach", description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of fights")
    parser.add_argument("--batches", type=int, default=2, help=f"of each hint; a whole one has {BATCHES}")
    parser.add_argument("--systems", nargs="+", default=system_ids())
    parser.add_argument("--jobs", type=int, help="how many processes; by default, one a core")
    asked = parser.parse_args()
    if asked.scale <= 0 or asked.batches < 1:
        parser.error("--scale must be over 0, and --batches 1 or more")
    wins = "`careful` wins | hints win | won only by hints, and only by `careful`"
    gains = "gain in wins, points | gain by playouts, points"
    print(
        f"| | fights | {wins} | {gains} | slowest first ranking, in fights (≤ 300) | slowest hint in a roll |"
    )
    print("| --- |" + " --: |" * 8)
    with ProcessPoolExecutor(asked.jobs) as pool:
        started = {
            system_id: [
                pool.submit(
                    spar, system_id, place, ceil(asked.scale * FIGHTS.get(system_id, 10)), asked.batches
                )
                for place in range(len(sandbox(system_id).foes()))
            ]
            for system_id in asked.systems
        }
        for system_id, by_foe in started.items():
            print(f"| {' | '.join(row(system_id, [foe.result() for foe in by_foe]))} |", flush=True)


if __name__ == "__main__":
    main()
