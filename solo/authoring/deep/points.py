"""The places in a story at which a search stops, and the moves that lead from one to another."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, TypeAlias

from msgspec import Struct, structs

from solo.authoring.deep.effects import Opening
from solo.authoring.deep.space import Cell, Change
from solo.authoring.deep.splits import Split
from solo.rules.sheet import Value
from solo.story.ops import Choice, Exit


class EntryQueueState(Struct, frozen=True):
    """The engine's `EntryQueue`, frozen so that it can be part of a `Point`."""

    key: str
    verb: str
    opening: Opening | None
    """None if the hero could not roll at all."""
    due: tuple[str, ...]
    entry: str = ""
    exit: Exit | None = None


class SearchFrame(Struct, frozen=True, cache_hash=True):
    """A place within a scene. It mirrors the engine's `Frame`."""

    scene: str
    step: int = 0
    marks: tuple[str, ...] = ()
    rolls: tuple[EntryQueueState, ...] = ()
    pending: Exit | None = None
    interrupt: bool = False
    last: tuple[tuple[Cell, Value], ...] = ()


class Point(Struct, frozen=True, cache_hash=True):
    """All of a game's state that is not in cells: its position, its callers and the interrupts that are due."""

    frame: SearchFrame
    stack: tuple[SearchFrame, ...] = ()
    due: tuple[str, ...] = ()
    reprieved: bool = False
    phase: Literal["step", "offer", "travel", "returned", "revived"] = "step"
    """`offer` comes before a menu and `travel` before the pending exit, once the `when`s have been checked."""

    @property
    def scenes(self) -> tuple[str, ...]:
        return (*(frame.scene for frame in self.stack), self.frame.scene)

    def moved(self, **changes: Any) -> "Point":
        return Point(structs.replace(self.frame, **changes), self.stack, self.due, self.reprieved)

    def onward(self) -> "Point":
        return self.moved(step=self.frame.step + 1)

    def marked(self, key: str, on: bool) -> "Point":
        return self.moved(
            marks=tuple(sorted({*self.frame.marks, key} if on else {*self.frame.marks} - {key}))
        )


class Stop(Struct, frozen=True):
    """Where the search goes no further. `overflow` is for calls that pile up."""

    kind: Literal["ended", "stuck", "fault", "overflow"]
    scene: str = ""
    at: int = 0


ENDED = Stop("ended")
Move: TypeAlias = tuple[Sequence[Change], Point | Stop]


class Fork(Struct):
    """Divides a point's states by what a function makes of them, and says where each part goes."""

    split: Split
    follow: Callable[[Any], Iterable[Move]]
    at: int
    """Where a fault in the split is."""
    choice: Choice | None = None
