"""Holds the deep check's verdicts to the truth about small adventures with rules.

`python -m tests.authoring.deep.test_with_rules 2000` settles that many, and counts the verdicts.
"""

import sys
from collections import Counter
from contextlib import suppress
from itertools import count, islice
from unittest.mock import patch

import pytest

from solo.authoring.deep import check
from solo.authoring.deep.findings import Findings
from solo.story.loader import load_text
from tests.authoring.deep.rule_tangles import RuleTangle, TooMany, Truth

BUDGET = 2_000_000
TOO_LARGE = {2: 1, 5: 3, 7: 1, 17: 1, 19: 1, 22: 1, 26: 1, 31: 1, 47: 1}
"""By seed, how many first attempts brute force is known to give up on. Skipping them only saves time."""


def short_endless_loops():
    return patch("solo.engine.navigation.MOST_JUMPS", 300)


def settled(seed):
    """The first that follows from the seed, loads, and is small enough for brute force; with its truth."""
    for attempt in count(TOO_LARGE.get(seed, 0)):
        text = RuleTangle(f"{seed}/{attempt}").markdown()
        if adventure := load_text(text).adventure:
            with suppress(TooMany):
                return text, adventure, Truth(adventure)
    raise AssertionError


def checked(adventure):
    """Its findings, and the real game behind each circle that they report."""
    circles, add_fault = [], Findings.add_fault

    def noting(findings, adventure, visit, **options):
        circles.extend([] if visit.fault else [visit])
        return add_fault(findings, adventure, visit, **options)

    with patch.object(Findings, "add_fault", noting):
        return check.deep_check(adventure, BUDGET), circles


def verdicts(seed):
    """The truth, the check's verdict, and that of its graph with no real games before it."""
    with short_endless_loops():
        text, adventure, truth = settled(seed)
        results = [checked(adventure)]
        with patch.multiple(check, _PLAYING=0, _FIRST_VISITS=0):
            results.append(checked(adventure))
        for findings, circles in results:
            assert truth.is_sound or not findings.proved, f"Falsely proved:\n{text}"
            assert not (truth.is_sound and findings.walkthroughs), f"A false fault:\n{text}"
            for visit in circles:
                assert not Truth(adventure, visit.way(), 60_000).can_stop, f"A false circle:\n{text}"
    named = (
        "fault" if each.walkthroughs else "proved" if each.proved else "not settled"
        for each, _circles in results
    )
    return adventure.system.id, "sound" if truth.is_sound else "faulty", *named


@pytest.mark.parametrize("seed", range(60))
def test_no_verdict_is_false(seed):
    _system, truth, verdict, _by_graph = verdicts(seed)
    assert verdict in ("proved" if truth == "sound" else "fault", "not settled")


if __name__ == "__main__":
    tally, first = Counter(), int(sys.argv[2]) if sys.argv[2:] else 0
    for seed in islice(count(first), int(sys.argv[1])):
        try:
            tally[found := verdicts(seed)] += 1
            if found[1:3] == ("faulty", "not settled"):
                print(f"Seed {seed} has a fault that was not shown.", flush=True)
        except AssertionError as error:
            tally["false",] += 1
            print(f"Seed {seed}: {error}", flush=True)
    for row, number in sorted(tally.items()):
        print(number, *row, sep="\t")
