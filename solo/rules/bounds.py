"""The most and the least that an instruction can do, whatever the sheets. The deep check's proofs rest on it."""

from collections.abc import Container, Mapping, Sequence
from typing import Any, Generic, Literal, TypeAlias, TypeVar

from msgspec import Struct, field

T = TypeVar("T")

SCENE_CHANGE = "(scene change)"
"""In place of a verb, for what `System.change_scene` does."""
FALL = ("down", "dead")


class AllBut(Struct, frozen=True):
    """Every name except these."""

    names: tuple[str, ...] = ()

    def __contains__(self, name: object) -> bool:
        return name not in self.names


Names: TypeAlias = tuple[str, ...] | AllBut


class Spread(Struct, Generic[T], frozen=True):
    """What may come of a rule, and how far the player can narrow that."""

    possible: Sequence[T]
    chosen: Sequence[Sequence[T]] = ()
    """For each of these parts, the player has answers that keep the result within it."""
    lucky: Sequence[Sequence[T]] = ()
    """Likewise with some fall of the dice, so long as the verb's `blocked` has no objection."""


class Bounds(Struct, frozen=True, kw_only=True):
    """All that an instruction can do that a story can tell."""

    changes: Names = AllBut()
    """The gauges and queries that it may change on anyone's sheet, and the verbs whose `blocked` it may change."""
    results: Spread[Any] | None = None
    """A risk's `Result`s. `last` is left out, and so are the `notes` that no bounds go on to read."""
    ticks: Mapping[str, Spread[int]] = field(default_factory=dict)
    minutes: tuple[int, int | None] = (0, 0)
    """The least story time that it takes, and the most, if there is a most."""
    items: Container[str] = ()
    """Those that it may give or take, by their folded names."""
    loses_choice: bool = False
    blocking: Literal["never", "fixed", "changing"] = "changing"
    """How the verb's `blocked` answers for these arguments. If it is `fixed`, it depends only on who the hero is."""
