"""Reads the tables that ship with `solo` as YAML: a game's terms, weapons and equipment, and the prompts."""

from pathlib import Path
from typing import TypeVar

import yaml
from msgspec import Struct, convert

from solo.rules.fields import YAML_LOADER
from solo.rules.vocabulary import Vocabulary

T = TypeVar("T")


class NamedRow(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A row of a table that an adventure can name in either language."""

    id: str
    spellings: tuple[str, ...] = ()
    """Spanish, then any others."""


Row = TypeVar("Row", bound=NamedRow)


def read_data(path: Path, shape: type[T]) -> T:
    return convert(yaml.load(path.read_bytes(), YAML_LOADER), shape, strict=False)


def read_table(path: Path, shape: type[list[Row]]) -> tuple[dict[str, Row], Vocabulary]:
    """The rows by their ids, and the vocabulary of their names."""
    rows = read_data(path, shape)
    return {row.id: row for row in rows}, Vocabulary({row.id: row.spellings for row in rows})


def read_vocabularies(path: Path) -> dict[str, Vocabulary]:
    """A file of named groups of words. Each word has its Spanish spelling, or a list that starts with it."""
    groups = read_data(path, dict[str, dict[str, str | tuple[str, ...]]])
    return {name: Vocabulary(spellings) for name, spellings in groups.items()}
