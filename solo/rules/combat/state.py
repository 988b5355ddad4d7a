"""A fight in progress, as plain data."""

from typing import TypeVar

from msgspec import Struct, field

from solo.rules.sheet import Sheet


class FightState(Struct, kw_only=True):
    """All that a fight must remember from one round to the next. A system's subclass adds its own fields.

    A search copies it at the start of a round and plays on from the copy. So each field is plain data
    with a default, and names a fighter by id.
    """

    friends: list[str]
    """The hero, then the allies."""
    foes: list[str]
    order: list[str]
    """Everyone, in the order in which they act."""
    extras: dict[str, Sheet] = field(default_factory=dict)
    """The sheets that exist only for this fight: stock foes, and each repeat of a foe."""
    opened: bool = False
    round: int = 0
    idle_rounds: int = 0
    acting: str = ""
    gone: dict[str, str] = field(default_factory=dict)
    """Those who have stopped fighting without going down, each with a key of `Fight.reasons_gone`."""
    conceded: str = ""
    """`fled` or `surrendered`, once the hero has ended the fight so."""
    automatic: bool = False
    """The player has asked for the fight to play itself out."""


StateT = TypeVar("StateT", bound=FightState)
