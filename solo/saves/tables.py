"""Converts between typed records, TinyDB's tables and JSON."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, TypeAlias, TypeVar

import msgspec

from solo.saves.errors import Damaged

T = TypeVar("T")
Tables: TypeAlias = dict[str, dict[str, dict[str, Any]]]
"""A whole file as TinyDB's storages pass it: documents by table and by id."""


def as_document(record: object) -> Any:
    return msgspec.to_builtins(record, str_keys=True)


def as_tables(records: Mapping[str, Sequence[object]]) -> Tables:
    """Makes a table of each list, with ids from 1."""
    return {
        name: {str(number): document for number, document in enumerate(documents, 1)}
        for name, documents in as_document(records).items()
    }


def as_lists(tables: Tables) -> dict[str, list[dict[str, Any]]]:
    """Each table's documents without their ids, which is the form that is hashed and exported."""
    return {name: list(table.values()) for name, table in tables.items()}


def as_json(value: object, order: Literal["sorted"] | None = None) -> bytes:
    try:
        return msgspec.json.encode(value, order=order)
    except UnicodeEncodeError:
        # A file's name may hold bytes that are not text, and is not worth failing a save for.
        return as_json(json.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace")), order)


def read_table(path: Path, tables: Tables, name: str, shape: type[T]) -> T:
    """A table's documents as a typed list or tuple. If they do not fit, the file at `path` is `Damaged`."""
    try:
        return msgspec.convert(as_lists(tables).get(name), shape, str_keys=True)
    except (msgspec.ValidationError, RecursionError) as error:
        raise Damaged(path, str(error)) from error
