"""Looks for a real game that comes to some suspect states, with as little exact searching as will do."""

from collections.abc import Callable

from msgspec import Struct

from solo.authoring.deep.budget import OverAllowance
from solo.authoring.deep.search import Region, Search
from solo.authoring.deep.witness import FAR, Distances, Witness, WitnessFinder

_QUICK_STEPS, _SLOW_STEPS = 150_000, 600_000
_SPARE_EXACT, _SPARE_WIDENED = 4, 25


class WitnessResult(Struct):
    """What came of looking for a witness."""

    possible: bool = True
    """False once the search has shown that no new game leads there."""
    cut_short: bool = False
    """A larger budget might tell."""
    witness: Witness | None = None
    least: int = 0
    """No way there has fewer choices."""

    @property
    def is_shortest(self) -> bool:
        return self.witness is not None and self.witness.choices <= self.least


def find_witness(search: Search, goal: Region, arrived: Callable[[Witness], bool]) -> WitnessResult:
    """Looks for a real game that has `arrived` in the goal.

    Where exact distances cost too much, it steers by widened ones, which are never longer.
    """
    budget, result = search.flow.model.budget, WitnessResult()
    if not may_be_reached(search, goal):
        return WitnessResult(possible=False)
    widenings = search.widenings_for(goal)
    for attempt, widen in enumerate([None, *widenings, None] if widenings else [None]):
        hurried = result.witness is not None or (widenings and not attempt)
        try:
            with budget.at_most(_SLOW_STEPS if hurried else budget.steps // 4):
                distances = Distances(
                    search, search.layers(goal, widen), _SPARE_WIDENED if widen else _SPARE_EXACT
                )
        except OverAllowance:
            result.cut_short = True
            continue
        result.cut_short = False
        if distances.least == FAR:
            result.possible = result.witness is not None
            break
        result.least = max(result.least, distances.least)
        witness = (
            None
            if result.is_shortest
            else WitnessFinder(search.flow.model.adventure).find(distances, arrived)
        )
        if witness and not (result.witness and result.witness.choices <= witness.choices):
            result.witness = witness
        if result.is_shortest or widen is None:
            break
    return result


def may_be_reached(search: Search, goal: Region) -> bool:
    """Whether a new game can reach these states. True also where that cannot be decided quickly."""
    try:
        with search.flow.model.budget.at_most(_QUICK_STEPS):
            return search.is_reached(goal)
    except OverAllowance:
        return True
