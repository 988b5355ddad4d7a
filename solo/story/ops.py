"""What a scene compiles to: a flat list of steps. Each `to` is an index into that list.

Each `key` is drawn from the text, never from a position, so that a save outlives edits.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct, field

from solo.rules.verbs import EntrySummary
from solo.story.expressions import Expression
from solo.story.instructions import Instruction
from solo.story.prose import Run, Shape

SCENE_MENU = "menu"
"""The key of a scene's own menu, or of its first where `gather` gives it several."""
SCENE_END = "end"
"""The key of the end of a scene that has none."""
TYPED = "/(typed)"
"""Ends the `choice` of a step that was typed in play."""


class Printed(Struct):
    expression: Expression
    style: int
    at: int


Text: TypeAlias = Sequence[Run | Printed]


class Say(Struct):
    text: Text
    shape: Shape
    paragraph: int
    """Its position: steps that share one add to one passage."""


class Guard(Struct):
    """Goes `to` unless its condition holds. `elif` and `else` are `later` links of the chain `key`."""

    condition: Expression | None
    key: str
    later: bool
    at: int
    to: int = 0


class Once(Struct):
    key: str
    to: int = 0


class Mark(Struct):
    """Notes, for the length of a choice or a scene's text, that play passed here."""

    key: str


class Branch(Struct):
    """Goes `to` if the mark is as `marked` says, and clears it."""

    key: str
    marked: bool
    to: int = 0


class Goto(Struct):
    to: int = 0


class Assign(Struct):
    variable: str
    value: Expression
    at: int


class Do(Struct):
    instruction: Instruction
    choice: str
    at: int


class Roll(Struct):
    """Opens a roll, which the `Entries` step with its key plays out. A failure sets the mark `key`."""

    instruction: Instruction
    key: str
    choice: str
    in_label: bool
    at: int
    outlines: Mapping[str, Mapping[str, EntrySummary]] = field(default_factory=dict)
    """The entries, by system."""
    can_retry: bool = True
    """Whether a menu is sure to offer its choice again: the scene has one, and the choice has no condition."""


class Entry(Struct):
    names: Sequence[str]
    to: int
    at: int


class Entries(Struct):
    """Goes to the next entry that is due, which comes back here; with none left, closes the roll."""

    key: str
    entries: dict[str, Entry] = field(default_factory=dict)
    to: int = 0


class Exit(Struct, frozen=True):
    how: Literal["jump", "call", "return", "end"]
    target: str = ""
    """A scene's id, or an ending's."""


class Leave(Struct):
    exit: Exit
    at: int
    key: str = ""
    """A call's: `return` carries on after it."""


class Choice(Struct):
    key: str
    """With its scene's id before it, so unique in the adventure."""
    label: Text
    at: int
    to: int = 0
    guards: Sequence[Expression] = ()
    needs: Sequence[Instruction] = ()
    once: bool = False
    last_resort: bool = False
    """Its label says `else`."""
    actions: Sequence[Do | Roll] = ()
    """Those in its label that the hero's system must be able to play, and may block."""
    roll: Roll | None = None


class Menu(Struct):
    key: str
    choices: list[Choice]
    to: int = 0
    """Where one that does not repeat goes, if nothing in it is enabled."""
    repeats: bool = False
    """It is the scene's last, which comes back after each choice. Play goes on from any other."""


class FallOff(Struct):
    """The end of a scene with no menu, which play should have left by now."""


Op: TypeAlias = (
    Say | Guard | Once | Mark | Branch | Goto | Assign | Do | Roll | Entries | Leave | Menu | FallOff
)
_READ_NOTHING = frozenset((Once, Mark, Branch, Goto, Entries, Leave, FallOff))


def expressions_of(op: Op) -> list[Expression]:
    """The expressions by which a step decides anything. Those that are only printed are left out."""
    if isinstance(op, Do | Roll):
        return op.instruction.expressions()
    if isinstance(op, Menu):
        guards = [guard for choice in op.choices for guard in choice.guards]
        return guards + [need.expression for choice in op.choices for need in choice.needs if need.expression]
    if isinstance(op, Guard):
        return [op.condition] if op.condition else []
    return [op.value] if isinstance(op, Assign) else []


def names_read(op: Op) -> list[str]:
    """What a step takes from the last roll: values such as `last.effect`, printed ones too, and its own verb."""
    if type(op) in _READ_NOTHING:
        return []
    if type(op) is Say:
        expressions = [part.expression for part in op.text if type(part) is Printed]
    else:
        expressions = expressions_of(op)
    if type(op) is Menu:
        expressions += [part.expression for c in op.choices for part in c.label if type(part) is Printed]
    names = [op.instruction.verb] if type(op) is Do else []
    for expression in expressions:
        names += [f"last.{node.name}" for node in expression.walk() if node.kind == "last"]
    return names


def any_reads(ops: Sequence[Op], *names: str) -> bool:
    return any(name in names for op in ops for name in names_read(op))
