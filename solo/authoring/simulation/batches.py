"""Shares many runs out among processes."""

import gc
import os
import signal
import sys
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeAlias

from solo.authoring.simulation.runs import Plan, Run
from solo.authoring.simulation.tally import Tally
from solo.engine.dice import stream
from solo.story.adventure import Adventure
from solo.story.loader import load
from solo.words import language, set_language

ByHero: TypeAlias = dict[str, Tally]

_BATCH = 100
_FIRST_SEEDS = 10**9
"""Short enough to type, and so far apart that two simulations hardly ever share a run."""
_CAN_FORK = sys.platform == "linux"

_adventure: Adventure


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_seeds(seed: int, runs: int) -> range:
    first = stream(seed) % _FIRST_SEEDS
    return range(first, first + runs)


def simulate(
    adventure: Adventure,
    plan: Plan,
    seeds: range,
    jobs: int = 1,
    progress: Callable[[int], None] = lambda runs: None,
) -> ByHero:
    """Plays a run for each seed, and returns each hero's tally. `progress` is told of each batch's runs."""
    tallies = {hero: Tally() for hero in plan.heroes}
    size = max(1, min(_BATCH, len(seeds) // (4 * jobs)))
    batches = (seeds[start : start + size] for start in range(0, len(seeds), size))
    jobs = min(jobs, len(seeds))
    gc.freeze()  # The adventure is most of the heap, and there is nothing in it to collect.
    try:
        if jobs > 1 and (_CAN_FORK or adventure.path):
            for played in _in_parallel(adventure, plan, batches, jobs):
                for hero, tally in played.items():
                    tallies[hero].add(tally)
                progress(sum(tally.runs for tally in played.values()))
        else:
            for batch in batches:
                _play(adventure, plan, batch, tallies)
                progress(len(batch))
    finally:
        gc.unfreeze()
    return tallies


def _play(adventure: Adventure, plan: Plan, seeds: range, tallies: ByHero) -> ByHero:
    for seed in seeds:
        Run(adventure, plan, seed, tallies[plan.hero_for(seed)]).play()
    return tallies


def _in_parallel(adventure: Adventure, plan: Plan, batches: Iterator[range], jobs: int) -> Iterator[ByHero]:
    from concurrent.futures import Future, ProcessPoolExecutor
    from multiprocessing import get_context

    # A loaded adventure holds closures, so a worker inherits it or else loads its own.
    context = get_context("fork" if _CAN_FORK else "spawn")
    pool = ProcessPoolExecutor(
        jobs, context, _start_worker, (adventure if _CAN_FORK else adventure.path, language())
    )
    pending: deque[Future[ByHero]] = deque()
    try:
        for batch in batches:
            pending.append(pool.submit(_play_in_worker, plan, batch))
            if len(pending) > 3 * jobs:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(source: Adventure | Path | None, code: str) -> None:
    global _adventure
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    set_language(code)
    _adventure = source if isinstance(source, Adventure) else load(source or "").playable()


def _play_in_worker(plan: Plan, seeds: range) -> ByHero:
    return _play(_adventure, plan, seeds, defaultdict(Tally))
