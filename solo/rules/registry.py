"""Finds the installed systems, importing only those that are asked for."""

from contextlib import suppress
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from solo.rules.system import Freeform, System
from solo.rules.vocabulary import loosely

ENTRY_POINT = "solo.systems"


@cache
def _entry_points() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group=ENTRY_POINT)}


def system_ids() -> list[str]:
    return sorted(_entry_points())


@cache
def get_system(system_id: str) -> System[Any]:
    """An installed system, by its id. The empty id is the system of a story without rolls."""
    system: System[Any] = _entry_points()[system_id].load()() if system_id else Freeform()
    return system


def all_systems() -> list[System[Any]]:
    """Every installed system, but for any whose package can no longer be imported."""
    systems = []
    for system_id in system_ids():
        with suppress(ImportError):
            systems.append(get_system(system_id))
    return systems


def find_system(typed: str) -> System[Any] | None:
    """The system that goes by this id or name."""
    wanted = _bare(typed)
    if wanted in _entry_points():
        return get_system(wanted)
    return next((s for s in all_systems() if wanted in map(_bare, (s.id, *s.other_names))), None)


def _bare(name: str) -> str:
    return loosely(name.replace(":", " "))
