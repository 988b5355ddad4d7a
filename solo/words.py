"""Words that are put into the player's language only when they are shown.

A module takes `_ = catalog(__name__)` and writes `_("{who} falls", who=name)`. Its translations are
in the nearest `es.po`, in its own package or one above it.
"""

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import TypeAlias

from msgspec import Struct

LANGUAGES = ("en", "es")

_STOP_AFTER_A_VALUE = re.compile(r"(?<=\})\.(?= |$)")
_FINISHED = re.compile(r'([.!?]["”]?|…)\Z')
_SOUNDS_LIKE_I = re.compile(r"\W*h?[ií](?![aeoáéó])", re.IGNORECASE)
_SOUNDS_LIKE_O = re.compile(r"\W*(h?[oó]|8|11\b)", re.IGNORECASE)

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
        if (code := language()) == "en":
            return self.message
        form = int(bool(self.singular) and self.values["n"] not in (1, -1))
        key = (self.context, self.singular or self.message, form)
        return _messages(self.module, code).get(key) or self.message

    def __str__(self) -> str:
        template = self.template()
        if "}." not in template:
            return template.format_map(self.values)
        *sentences, rest = [part.format_map(self.values) for part in _STOP_AFTER_A_VALUE.split(template)]
        return "".join(map(with_full_stop, sentences)) + rest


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


class Listed(Deferred):
    """Names or things in a sentence: "Ana, Bea and Inés", or with `either`, "Ana, Bea or Inés"."""

    parts: tuple[object, ...]
    either: bool

    def __str__(self) -> str:
        texts = list(map(str, self.parts))
        if len(texts) < 2:
            return "".join(texts)
        return f"{', '.join(texts[:-1])} {self._conjunction(texts[-1])} {texts[-1]}"

    def _conjunction(self, following: str) -> str:
        if language() != "es":
            return "or" if self.either else "and"
        if self.either:
            return "u" if _SOUNDS_LIKE_O.match(following) else "o"
        return "e" if _SOUNDS_LIKE_I.match(following) else "y"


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


def listed(parts: Iterable[object], *, either: bool = False) -> Listed:
    return Listed(tuple(parts), either)


def with_full_stop(words: Words) -> str:
    """The words as a sentence. An author's text, or another message, may have its own stop already."""
    text = str(words)
    return text if _FINISHED.search(text[-2:]) else f"{text}."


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
