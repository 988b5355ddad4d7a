"""The format's version, and the steps that bring an older file up to it."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

from solo.saves.errors import Damaged, TooNew
from solo.words import catalog

_ = catalog(__name__)

Tables: TypeAlias = dict[str, list[dict[str, Any]]]

VERSION = 1

STEPS: dict[int, Callable[[str, Tables], Tables]] = {}
"""By the version that it reads: a function of a file's kind and tables, which returns the next version's."""


def stamped(kind: str, tables: Tables) -> Tables:
    return {"meta": [{"kind": kind, "version": VERSION}], **tables}


def refuse_newer(path: Path, version: object) -> None:
    if isinstance(version, int) and version > VERSION:
        raise TooNew(path, version)


def version_of(path: Path, kind: str, tables: Tables) -> int:
    """Raises unless it is a file of that kind, in a version that can be read."""
    meta = next(iter(tables.get("meta", ())), {})
    version = meta.get("version")
    if type(version) is not int or version < 1:
        raise Damaged(path, _("it has no format version"))
    refuse_newer(path, version)
    if meta.get("kind") != kind:
        raise Damaged(path, _("it is another kind of file"))
    return version


def upgraded(path: Path, kind: str, tables: Tables) -> Tables:
    """The tables as today's version has them. The file itself changes only when it is next saved."""
    for older in range(version_of(path, kind, tables), VERSION):
        tables = STEPS[older](kind, tables)
    return tables
