"""Where play stands, apart from the cells, and the moves that lead from one such point to another."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, TypeAlias

from msgspec import Struct, structs

from solo.authoring.deep.rehearsals import Opening
from solo.authoring.deep.space import Cell, Change
from solo.authoring.deep.splits import Split
from solo.rules.sheet import Value
from solo.story.ops import Choice, Exit


class Rolling(Struct, frozen=True):
    """A roll whose entries are running."""

    key: str
    verb: str
    opening: Opening | None
    """None if the hero could not roll at all."""
    due: tuple[str, ...]
    entry: str = ""
    exit: Exit | None = None


class Spot(Struct, frozen=True, cache_hash=True):
    """The engine's `Frame`."""

    scene: str
    step: int = 0
    marks: tuple[str, ...] = ()
    rolls: tuple[Rolling, ...] = ()
    pending: Exit | None = None
    interrupt: bool = False
    last: tuple[tuple[Cell, Value], ...] = ()


class Point(Struct, frozen=True, cache_hash=True):
    spot: Spot
    stack: tuple[Spot, ...] = ()
    due: tuple[str, ...] = ()
    reprieved: bool = False
    phase: Literal["step", "offer", "travel", "returned", "revived"] = "step"
    """`offer` and `navigator` come once the `when`s have been looked at, before a menu or the pending exit."""

    @property
    def scenes(self) -> tuple[str, ...]:
        return (*(spot.scene for spot in self.stack), self.spot.scene)

    def moved(self, **changes: Any) -> "Point":
        return Point(structs.replace(self.spot, **changes), self.stack, self.due, self.reprieved)

    def onward(self) -> "Point":
        return self.moved(step=self.spot.step + 1)

    def marked(self, key: str, on: bool) -> "Point":
        return self.moved(marks=tuple(sorted({*self.spot.marks, key} if on else {*self.spot.marks} - {key})))


class Stop(Struct, frozen=True):
    """Where the search goes no further. `deep` is for calls that pile up."""

    kind: Literal["ended", "stuck", "fault", "deep"]
    scene: str = ""
    at: int = 0


ENDED = Stop("ended")
Move: TypeAlias = tuple[Sequence[Change], Point | Stop]


class Fork(Struct):
    """Sorts a point's states, and says where each sort goes."""

    split: Split
    follow: Callable[[Any], Iterable[Move]]
    at: int
    """Where a fault in the split is."""
    choice: Choice | None = None
