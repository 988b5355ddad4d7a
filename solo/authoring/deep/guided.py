"""Steers real games towards a region of the graph, to show that what it suspects can happen."""

from collections import Counter
from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count

from solo.authoring.deep.exact import MOST_HELD
from solo.authoring.deep.graph import meets
from solo.authoring.deep.model import Model
from solo.authoring.deep.reach import Reach
from solo.authoring.deep.space import States
from solo.authoring.deep.story_graph import StoryGraph
from solo.authoring.deep.turns import Turns, Visit

_BEYOND_THE_START = 12
"""A real game may have to go further from the goal than it starts, since the graph is hopeful about the rules."""


class _Distances:
    """The fewest choices that may lead from a real game to a goal."""

    def __init__(self, model: Model, story: StoryGraph, goal: Reach) -> None:
        self._model = model
        self._rings: dict[tuple[str, str], list[tuple[int, States]]] = {menu: [] for menu in story.menus}
        self._farthest: int | None = None
        for distance, region in enumerate(goal.by_choices()):
            model.space.budget.spend(len(story.menus))
            for menu, nodes in story.menus.items():
                states, rings = model.space.any_of(region[n] for n in nodes if n in region), self._rings[menu]
                if states.satisfiable() and not (rings and rings[-1][1] == states):
                    rings.append((distance, states))
            if self._farthest is None and meets(region, story.start):
                self._farthest = distance + _BEYOND_THE_START
            if distance == self._farthest:
                return
        self._farthest = None

    def of(self, visit: Visit) -> int | None:
        """None if no choices can."""
        state = self._model.state_of(visit.state)
        rings = self._rings.get((visit.state.frame.scene, visit.state.frame.at), ())
        return next(
            (distance for distance, states in rings if (states & state).satisfiable()), self._farthest
        )


def seek(
    turns: Turns, model: Model, story: StoryGraph, goal: Reach, is_wanted: Callable[[Visit], bool]
) -> bool:
    """Plays on from the nearest games first, until one is wanted. Those with rolls are tried again."""
    distances, order = _Distances(model, story, goal), count()
    waiting = [(0.0, next(order), visit) for visit in turns.starts()]
    held = 0
    seen: set[bytes] = set()
    crowds: Counter[tuple[str, int]] = Counter()
    while waiting and held < MOST_HELD:
        rank, _order, visit = heappop(waiting)
        results = [turns.after(visit, choice) for choice in visit.choices]
        if not all(is_all for _found, is_all in results):
            heappush(waiting, (rank + 2, next(order), visit))
        for onward in (each for found, _is_all in results for each in found):
            if is_wanted(onward):
                return True
            if onward.choices and (key := turns.key(onward.state)) not in seen:
                seen.add(key)
                held += onward.size
                if (distance := distances.of(onward)) is not None:
                    # Games that have come no nearer give way to others.
                    crowd = onward.state.frame.scene, distance
                    crowds[crowd] += 1
                    heappush(waiting, (distance + crowds[crowd] / 8, -next(order), onward))
    return False
