"""What free play keeps besides the sheets: its people, places, threads and clocks, and how things are going."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, field

Kind: TypeAlias = Literal["person", "place", "thread", "clock"]

MOST_TROUBLE = 6


class Element(Struct, frozen=True, omit_defaults=True):
    """A person, place, thread or clock. A person's sheet, and an open clock's segments, are under the same key."""

    kind: Kind
    name: str
    notes: str = ""
    closed: bool = False
    segments: tuple[int, int] = (0, 0)
    """A closed clock's: how many were filled, and how many it has."""
    traits: tuple[tuple[str, str], ...] = ()
    """What the player has said of a person, such as their Vice, which any new sheet of theirs takes too."""


class Campaign(Struct, omit_defaults=True):
    elements: dict[str, Element] = field(default_factory=dict)
    scene: str = ""
    """The title that the player gave the present one."""
    scenes: int = 0
    present: list[str] = field(default_factory=list)
    """The keys of the people in this scene."""
    trouble: Annotated[int, Meta(ge=0, le=MOST_TROUBLE)] = 1
    """How far things have slipped out of the hero's control."""
    setbacks: int = 0
    """This scene's failures, less its successes."""
    sessions: int = 0
    """How many have ended."""

    def open(self, kind: Kind) -> dict[str, Element]:
        return {key: held for key, held in self.elements.items() if held.kind == kind and not held.closed}
