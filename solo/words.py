"""Words that are put into the player's language only when they are shown.

A module takes `_ = catalog(__name__)` and writes `_("{who} falls", who=name)`. Its translations are
in the nearest `es.po`, in its own package or one above it.
"""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import TypeAlias

from msgspec import Struct

LANGUAGES = ("en", "es")

_language = "en"
_spoken: ContextVar[str] = ContextVar("spoken", default="")


def language() -> str:
    return _spoken.get() or _language


def set_language(code: str) -> None:
    """Sets the player's language, for the whole program."""
    global _language
    _language = code


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Uses another language within the block, in this thread or task alone."""
    token = _spoken.set(code)
    try:
        yield
    finally:
        _spoken.reset(token)


class Deferred(Struct):
    """Anything whose `str()` depends on the language."""

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


Words: TypeAlias = str | Deferred


class Phrase(Deferred):
    module: str
    message: str
    values: dict[str, object]
    context: str = ""
    singular: str = ""

    def template(self) -> str:
        """Translated, and not yet filled in."""
        form = int(bool(self.singular) and self.values["n"] not in (1, -1))
        key = (self.context, self.singular or self.message, form)
        code = language()
        template = self.message if code == "en" else _messages(self.module, code).get(key)
        return template or self.message

    def __str__(self) -> str:
        return self.template().format_map(self.values)


class Term(Deferred):
    """A game's own word, which data tables give in both languages."""

    english: str
    spanish: str

    def __str__(self) -> str:
        return self.spanish if language() == "es" else self.english


class Joined(Deferred):
    parts: tuple[object, ...]
    separator: str

    def __str__(self) -> str:
        return self.separator.join(map(str, self.parts))


class Capitalized(Deferred):
    words: Words

    def __str__(self) -> str:
        text = str(self.words)
        return text[:1].upper() + text[1:]


class Lazy(Deferred):
    """Words that take work to put together, and that may never be shown."""

    make: Callable[[], Words]

    def __str__(self) -> str:
        return str(self.make())


def joined(parts: Iterable[object], separator: str = ", ") -> Joined:
    return Joined(tuple(parts), separator)


class Catalog:
    def __init__(self, module: str) -> None:
        self._module = module

    def __call__(self, message: str, /, **values: object) -> Phrase:
        return Phrase(self._module, message, values)

    def plural(self, one: str, many: str, n: int, /, **values: object) -> Phrase:
        """Both forms may print `{n}`."""
        values["n"] = n
        return Phrase(self._module, one if abs(n) == 1 else many, values, "", one)

    def within(self, context: str, message: str, /, **values: object) -> Phrase:
        """For an English text that needs two different translations."""
        return Phrase(self._module, message, values, context)


def catalog(module: str) -> Catalog:
    return Catalog(module)


def nearest_catalog(source: Path, code: str) -> Path | None:
    for folder in source.parents:
        if (folder / f"{code}.po").exists():
            return folder / f"{code}.po"
        if not (folder / "__init__.py").exists():
            break
    return None


@cache
def _messages(module: str, code: str) -> dict[tuple[str, str, int], str]:
    source = getattr(sys.modules.get(module), "__file__", None)
    path = nearest_catalog(Path(source), code) if source else None
    return _read_catalog(path) if path else {}


@cache
def _read_catalog(path: Path) -> dict[tuple[str, str, int], str]:
    import polib  # English never needs it.

    return {
        (entry.msgctxt or "", entry.msgid, form): text
        for entry in polib.pofile(str(path), encoding="utf-8")
        for form, text in (entry.msgstr_plural or {0: entry.msgstr}).items()
    }
