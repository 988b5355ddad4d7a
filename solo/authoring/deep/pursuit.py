"""Looks for a real game that comes to some suspect states, with as little exact searching as will do."""

from collections.abc import Callable

from msgspec import Struct

from solo.authoring.deep.budget import Impatient
from solo.authoring.deep.search import Region, Search
from solo.authoring.deep.witness import FAR, Compass, Trail, Walker

_QUICK_STEPS, _PATIENT_STEPS = 150_000, 600_000
_SPARE_EXACT, _SPARE_BLURRED = 4, 25


class Pursuit(Struct):
    possible: bool = True
    """False once the search has shown that no new game leads there."""
    cut_short: bool = False
    """A larger budget might tell."""
    trail: Trail | None = None
    least: int = 0
    """No way there has fewer choices."""

    @property
    def is_shortest(self) -> bool:
        return self.trail is not None and self.trail.choices <= self.least


def pursue(search: Search, goal: Region, arrived: Callable[[Trail], bool]) -> Pursuit:
    """Where exact distances cost too much, it steers by blurred ones, which are never longer."""
    budget, pursuit = search.flow.model.budget, Pursuit()
    if not may_be_reached(search, goal):
        return Pursuit(possible=False)
    blurs = search.blurs_for(goal)
    for attempt, blur in enumerate([None, *blurs, None] if blurs else [None]):
        hurried = pursuit.trail is not None or (blurs and not attempt)
        try:
            with budget.at_most(_PATIENT_STEPS if hurried else budget.steps // 4):
                compass = Compass(search, search.rings(goal, blur), _SPARE_BLURRED if blur else _SPARE_EXACT)
        except Impatient:
            pursuit.cut_short = True
            continue
        pursuit.cut_short = False
        if compass.least == FAR:
            pursuit.possible = pursuit.trail is not None
            break
        pursuit.least = max(pursuit.least, compass.least)
        trail = None if pursuit.is_shortest else Walker(search.flow.model.adventure).find(compass, arrived)
        if trail and not (pursuit.trail and pursuit.trail.choices <= trail.choices):
            pursuit.trail = trail
        if pursuit.is_shortest or blur is None:
            break
    return pursuit


def may_be_reached(search: Search, goal: Region) -> bool:
    """True also where that cannot be decided quickly."""
    try:
        with search.flow.model.budget.at_most(_QUICK_STEPS):
            return search.is_reached(goal)
    except Impatient:
        return True
