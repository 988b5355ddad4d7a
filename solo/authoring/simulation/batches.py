"""Shares many runs out among processes."""

import gc
import os
import signal
import sys
import threading
from collections import defaultdict, deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from solo.authoring.simulation.runs import Plan, Run
from solo.authoring.simulation.tally import Tally
from solo.engine.dice import stream
from solo.story.adventure import Adventure
from solo.story.loader import load
from solo.words import language, set_language

if TYPE_CHECKING:
    from ctypes import c_bool

ByHero: TypeAlias = dict[str, Tally]

_BATCH = 100
_FIRST_SEEDS = 10**9
"""Short enough to type, and so far apart that two simulations hardly ever share a run."""
_START_METHOD = "fork" if sys.platform == "linux" else "spawn"
_MOST_JOBS_ON_WINDOWS = 61
"""`ProcessPoolExecutor` refuses more."""

_adventure: Adventure
_cancelled: "c_bool"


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
    jobs = min(jobs, len(seeds), _MOST_JOBS_ON_WINDOWS if sys.platform == "win32" else jobs)
    gc.freeze()  # The adventure is most of the heap, and there is nothing in it to collect.
    try:
        if jobs > 1 and (_START_METHOD == "fork" or adventure.path):
            with closing(_in_parallel(adventure, plan, batches, jobs)) as results:
                for played in results:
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


def _play(adventure: Adventure, plan: Plan, seeds: Iterable[int], tallies: ByHero) -> ByHero:
    for seed in seeds:
        Run(adventure, plan, seed, tallies[plan.hero_for(seed)]).play()
    return tallies


def _in_parallel(
    adventure: Adventure, plan: Plan, batches: Iterator[range], jobs: int
) -> Generator[ByHero, None, None]:
    from concurrent.futures import Future, ProcessPoolExecutor
    from ctypes import c_bool
    from multiprocessing import get_context

    # A loaded adventure holds closures, so a worker inherits it or else loads its own.
    source = adventure if _START_METHOD == "fork" else adventure.path
    context = get_context(_START_METHOD)
    cancelled = context.RawValue(c_bool)
    pool = ProcessPoolExecutor(jobs, context, _start_worker, (source, language(), cancelled))
    pending: deque[Future[ByHero]] = deque()
    try:
        for batch in batches:
            pending.append(pool.submit(_play_in_worker, plan, batch))
            if len(pending) > 3 * jobs:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        cancelled.value = True
        pool.shutdown(cancel_futures=True)


def _start_worker(source: Adventure | Path | None, code: str, cancelled: "c_bool") -> None:
    global _adventure, _cancelled
    _cancelled = cancelled
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # A fork inherits its parent's handler.
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    set_language(code)
    _adventure = source if isinstance(source, Adventure) else load(source or "").playable()


def _exit_with_parent() -> None:
    """A parent that is killed outright cannot end its workers."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _play_in_worker(plan: Plan, seeds: range) -> ByHero:
    return _play(_adventure, plan, takewhile(lambda _seed: not _cancelled.value, seeds), defaultdict(Tally))
