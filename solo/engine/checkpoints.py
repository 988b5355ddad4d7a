"""A game as it is stored: a snapshot at the last story prompt, and the answers and faces since."""

from typing import Any, Protocol

import msgspec
from msgspec import Struct, field

from solo.engine.state import State
from solo.rules.registry import get_system, system_ids

RULES_REVISION = 1
"""Raise it whenever a procedure changes what it asks, or in what order: stored answers are then dropped."""


class Answer(Struct, omit_defaults=True):
    """One of: a story choice's key, a rule's option, a throw's faces, or an outcome that was forced."""

    choice: str = ""
    option: str = ""
    faces: list[int] = field(default_factory=list)
    forced: str = ""
    label: str = ""
    """As the player saw it. Faces have one only if the player typed them."""


class Checkpoint(Struct):
    snapshot: dict[str, Any]
    edition: str
    """Of the adventure and the rules that the answers were given to."""
    answers: list[Answer] = field(default_factory=list)


class Past(Protocol):
    """Earlier checkpoints, oldest first. A list will do; a save keeps most of them on disk."""

    def append(self, checkpoint: Checkpoint, /) -> None: ...

    def pop(self) -> Checkpoint: ...

    def __len__(self) -> int: ...


class BadSnapshot(Exception):
    """It is not the snapshot of any game."""


def snapshot_of(state: State) -> dict[str, Any]:
    """Only what JSON can hold, and the same for the same game."""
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
