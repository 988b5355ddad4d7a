"""What happened, as facts and untranslated words."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal, TypeAlias

from msgspec import Struct

from solo.words import Words

Tone: TypeAlias = Literal["neutral", "good", "mixed", "bad"]
Mark: TypeAlias = Literal["counts", "idle", "replaced"]


class Die(Struct, frozen=True):
    """A die as it is drawn. One that was rerolled is `replaced`; its successor, or an added die, is `extra`."""

    sides: int
    face: int
    mark: Mark = "idle"
    extra: bool = False


class Luck(Struct, frozen=True):
    """What the odds promised someone's roll, and what came: `successes` in so many `tries` at this `chance`."""

    name: str
    chance: Fraction
    successes: int
    tries: int = 1


class Event(Struct):
    """One thing that happened.

    The rules yield the types `roll` (dice were read), `change` (a sheet changed), `narration` (a fight, as
    a story tells it) and `rule` (anything else). `rule` is the id of an entry in a system's reference, such
    as `blades.resistance`. `why` works the result out, a step a line.
    """

    type: str
    words: Words
    rule: str = ""
    tone: Tone = "neutral"
    dice: Sequence[Die] = ()
    why: Sequence[Words] = ()
    facts: Mapping[str, object] | None = None
    brief: Words | None = None
    """Set where a `narration` has told it already: the one dim line to show in its place, or "" for none."""
    luck: Luck | None = None


class RoundStart(Event):
    """A fight's round begins. The game's state is whole at this moment, so play can go on from a copy of it."""
