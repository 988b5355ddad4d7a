"""Visits real states one at a time. Where it gets through all of them, nothing is left to doubt."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator

from solo.authoring.deep.playouts import DEEPEST_PLAYED_CALLS
from solo.authoring.deep.turns import Turns, Visit
from solo.story.graph import reachable

MOST_HELD = 1_500_000
"""In the `size` of all its visits, which bounds its memory."""
_STOP = "stop"


class ExactSearch:
    """The states that follow from some visits, nearest first, and the ways between them."""

    def __init__(
        self, turns: Turns, starts: Iterable[Visit], key: Callable[[Visit], Hashable] | None = None
    ) -> None:
        self._turns = turns
        self._key = key or (lambda visit: turns.key(visit.state))
        self.visits: dict[Hashable, Visit] = {}
        self._waiting: deque[Hashable] = deque()
        self._onward: dict[Hashable, list[Hashable]] = {}
        self._backward: dict[Hashable, list[Hashable]] = defaultdict(list)
        self._sampled: list[Hashable] = []
        self._held = 0
        for visit in starts:
            self._add(visit)

    @property
    def is_exact(self) -> bool:
        """Whether every turn so far was played in all its ways."""
        return not self._sampled

    @property
    def is_closed(self) -> bool:
        """Whether every state that it has met has been played on from."""
        return len(self._onward) == len(self.visits)

    @property
    def has_stop(self) -> bool:
        return _STOP in self._backward

    def run(self, until: Callable[[], bool] = bool) -> None:
        while self._waiting and self._held < MOST_HELD and not until():
            key = self._waiting[0]
            visit = self.visits[key]
            turns = [self._turns.after(visit, choice) for choice in visit.choices]
            self._waiting.popleft()
            self._onward[key] = list(dict.fromkeys(self._add(v) for found, _is_all in turns for v in found))
            for onward in self._onward[key]:
                self._backward[onward].append(key)
            if not all(is_all for _found, is_all in turns):
                self._sampled.append(key)

    def circles(self) -> Iterator[Visit]:
        """For each scene in which play can be left circling for certain, the nearest visit at which it is."""
        unsure = [_STOP, *self._sampled, *(key for key in self.visits if key not in self._onward)]
        free = reachable(self._backward, unsure)
        doomed = [key for key in self.visits if key not in free]
        order = {key: number for number, key in enumerate(doomed)}
        told: set[Hashable] = set()
        for key in (key for key in doomed if key not in told):
            while beyond := (circle := reachable(self._onward, [key])) - reachable(self._backward, [key]):
                key = max(beyond, key=order.__getitem__)
            scene = self.visits[min(circle, key=order.__getitem__)].state.frame.scene
            here = [key for key in doomed if self.visits[key].state.frame.scene == scene]
            told |= reachable(self._backward, here)
            leading = reachable(self._backward, circle)
            yield next(
                self.visits[key] for key in here if key in leading and self.visits[key].choices != [""]
            )

    def is_beside(self, circling: Visit, other: Visit) -> bool:
        """Whether another visit is in the same scene, and in a state that the circling one goes on to."""
        is_there = other.state.frame.scene == circling.state.frame.scene
        return is_there and self._key(other) in reachable(self._onward, [self._key(circling)])

    def _add(self, visit: Visit) -> Hashable:
        if not visit.choices:
            return _STOP
        key = self._key(visit)
        if key not in self.visits:
            self.visits[key] = visit
            self._held += 20 + visit.size
            if len(visit.state.stack) <= DEEPEST_PLAYED_CALLS:
                self._waiting.append(key)
        return key
