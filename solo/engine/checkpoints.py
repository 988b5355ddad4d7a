"""A game as it is stored: a snapshot at the last story prompt, and the answers and faces since."""

from typing import Any, Protocol

import msgspec
from msgspec import Struct, field

from solo.engine.state import State
from solo.rules.registry import get_system, system_ids
from solo.rules.sheet import Value

RULES_REVISION = 2
"""Raise it whenever a rule changes its questions, their options, their order or its dice.

A game saved under another revision replays its answers as far as they still fit.
"""


class Answer(Struct, omit_defaults=True):
    """One input to a game. One field is set, besides `text` and `label`; an empty answer clears the forced outcome."""

    choice: str = ""
    """A story choice's key."""
    option: str = ""
    """The id of an option of the rules' question."""
    faces: list[int] = field(default_factory=list)
    instruction: str | None = None
    """One that was typed."""
    jump: str = ""
    """A scene that the author went straight to."""
    assign: tuple[str, Value] | None = None
    """A variable or a clock that the author set, and its value."""
    forced: str = ""
    """The outcome that is dictated for the next risk."""
    sheet: dict[str, Any] | None = None
    """Fields of the hero's sheet that changed outside the game, as in the roster."""
    text: str = ""
    """The player's own words, with an `option` that takes them."""
    label: str = ""
    """As the player saw it. Faces have one only if the player typed them."""

    @property
    def is_command(self) -> bool:
        """Whether it was typed at a story prompt, in place of a choice."""
        return self.instruction is not None or bool(self.jump or self.assign or self.sheet)

    @property
    def only_forces(self) -> bool:
        return not (self.choice or self.option or self.faces or self.is_command)


class Checkpoint(Struct):
    """A game at any prompt: its state at the last story prompt, and the answers since."""

    snapshot: dict[str, Any]
    edition: str
    """The adventure's fingerprint and the revision of the rules that the answers were given to."""
    answers: list[Answer] = field(default_factory=list)


class Past(Protocol):
    """Earlier checkpoints, oldest first. A list will do; a save keeps most of them on disk."""

    def append(self, checkpoint: Checkpoint, /) -> None: ...

    def pop(self) -> Checkpoint: ...

    def __len__(self) -> int: ...


class BadSnapshot(Exception):
    """It is not the snapshot of any game."""


def snapshot_of(state: State) -> dict[str, Any]:
    """A state as JSON can hold it. Sets are sorted, so that equal states have equal snapshots."""
    snapshot: dict[str, Any] = msgspec.to_builtins(state)
    sets = [(snapshot, "risen"), (snapshot["world"], "spent")]
    sets += [(frame, "marks") for frame in (snapshot["frame"], *snapshot.get("stack", ()))]
    for owner, name in sets:
        if name in owner:
            owner[name] = sorted(owner[name])
    return snapshot


def state_of(snapshot: dict[str, Any]) -> State:
    try:
        state = msgspec.convert(snapshot, State)
        for character_id, stored in snapshot["world"]["cast"].items():
            system_id = state.world.cast[character_id].system
            if system_id and system_id not in system_ids():
                raise BadSnapshot(f"the system {system_id!r} is not installed")
            state.world.cast[character_id] = msgspec.convert(stored, get_system(system_id).sheet_type)
    except msgspec.ValidationError as error:
        raise BadSnapshot(str(error)) from error
    world = state.world
    if any(key != sheet.id for key, sheet in world.cast.items()) or not {world.hero, *world.party} <= set(
        world.cast
    ):
        raise BadSnapshot("its characters do not match their ids")
    return state
