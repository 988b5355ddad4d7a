"""Knows a plain gamebook when `solo` is given one as an adventure, and offers to import it."""

import re
from collections.abc import Sequence
from itertools import count
from os.path import lexists
from pathlib import Path

from msgspec import structs

from solo.authoring.importing.files import Folder
from solo.authoring.importing.numbers import has_reference
from solo.authoring.importing.passages import name_of
from solo.portable.names import DEVICE_NAME
from solo.portable.shell import quoted
from solo.rules.vocabulary import slug
from solo.story.diagnostics import Diagnostic
from solo.story.files import is_inside
from solo.story.instructions import FLOW
from solo.story.loader import load
from solo.story.naming import MAIN_FILE
from solo.story.source import Unreadable, read_text
from solo.words import Words, catalog, joined

_ = catalog(__name__)

TITLE = _("A plain gamebook")
IMPORT = _("Import it")
IMPORTING = _("Importing…")

_FILES_TRIED = 20
_SPAN = re.compile(r"(?<!`)`([^\W\d]+)[^`\n]*`(?!`)")
_OWN_KEYS = re.compile(r"^(?:system|sistema|vars|variables|clocks|relojes):", re.MULTILINE)
_LINK = re.compile(r"\]\((?![a-z]+://)|\[\[|<a\s[^<>]*href|\]: *\S*(?:#|\.md)", re.IGNORECASE)
_HEADING = re.compile(r"^#+ +(.+)", re.MULTILINE)
_BRACKETED = re.compile(r"\[([^\[\]\n]+)\]")


def needs_import(path: Path) -> bool:
    """Whether a file or folder is a plain gamebook, and no adventure."""
    return _is_gamebook(path) and load(path).adventure is None


def with_advice(diagnostics: Sequence[Diagnostic], path: Path) -> list[Diagnostic]:
    """The diagnostics, with the last error naming `solo import` if `path` is a plain gamebook."""
    last = next((found for found in reversed(diagnostics) if found.is_error), None)
    if last is None or not _is_gamebook(path):
        return list(diagnostics)
    command = f"solo import {quoted(path)} -o {quoted(free_folder(path, Path()))}"
    advice = _(
        "This looks like a plain gamebook. To make an adventure of it, run: {command}", command=command
    )
    advised = structs.replace(last, hint=joined(filter(None, [last.hint, advice]), "\n"))
    return [advised if found is last else found for found in diagnostics]


def question(book: Path, folder: Path) -> Words:
    return _(
        "{book} is a plain gamebook. Import it as an adventure, in {folder}? The book is left as it is.",
        book=book,
        folder=folder,
    )


def free_folder(book: Path, parent: Path) -> Path:
    """A name in `parent` for the book's adventure, which nothing has yet."""
    name = slug(name_of(book.absolute()))[:60].strip("-_") or "book"
    folders = (parent / (f"{name}-{number}" if number > 1 else name) for number in count(1))
    return next(folder for folder in folders if not (lexists(folder) or DEVICE_NAME.fullmatch(folder.name)))


def _is_gamebook(path: Path) -> bool:
    """Whether a file or folder has ways on and nothing that is written for `solo`."""
    paths = [path]
    if lexists(path / MAIN_FILE):
        paths = [path / MAIN_FILE] if is_inside(path / MAIN_FILE, path) else []
    elif lexists(path) and path.is_dir():
        paths = Folder(path).files[:_FILES_TRIED]
    texts = list(map(_text_of, paths))
    return any(map(_has_ways_on, texts)) and not any(map(_is_for_solo, texts))


def _text_of(path: Path) -> str:
    try:
        return read_text(path)
    except Unreadable:
        return ""


def _has_ways_on(text: str) -> bool:
    if _LINK.search(text) or has_reference(text):
        return True
    return not set(_HEADING.findall(text)).isdisjoint(_BRACKETED.findall(text))


def _is_for_solo(text: str) -> bool:
    return bool(_OWN_KEYS.search(text)) or any(map(FLOW.find, _SPAN.findall(text)))
