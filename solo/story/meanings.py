"""Finds what each word of an instruction or an expression stands for, by watching its own reader."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import Literal, TypeAlias

from msgspec import Struct

from solo.rules.mistakes import Mistake
from solo.rules.sheet import Sheet
from solo.rules.vocabulary import fold, loosely
from solo.story.declarations import Declarations
from solo.story.instructions import PRINTED, InstructionReader
from solo.story.names import FUNCTIONS
from solo.story.tokens import located_tokens

NameKind: TypeAlias = Literal["scene", "variable", "clock", "item", "character"]
Read: TypeAlias = Callable[[InstructionReader, str], object]
"""One of a reader's methods, such as `InstructionReader.expression`."""

_ALIAS = "\ue000"
"""A letter of no script, so that no author's name holds it."""
_LONGEST_NAME = 16


class Word(Struct):
    """A token, or the several that spell one name. Its offsets count characters, and leave out a name's quotes."""

    start: int
    end: int
    kind: NameKind | Literal["verb", "function", "word", "number", "text", "symbol"]
    name: str
    """As it is declared, or a verb's English spelling; for any other kind, as it is typed."""


class _Watched(Declarations):
    """Notes each name that is found. An alias is found as the name that it stands for."""

    def __init__(self, declared: Declarations) -> None:
        vars(self).update(vars(declared))
        self.aliases: dict[str, str] = {}
        self.found: dict[str, tuple[NameKind, str]] = {}

    def find_variable(self, typed: str) -> str | None:
        return self._note("variable", typed, super().find_variable(self.aliases.get(typed, typed)))

    def find_clock(self, typed: str) -> str | None:
        return self._note("clock", typed, super().find_clock(self.aliases.get(typed, typed)))

    def find_character(self, typed: str) -> Sheet | None:
        # An id leaves out an alias's letter, so one that runs on into other words might match by chance.
        name = self.aliases.get(typed, typed)
        sheet = None if _ALIAS in name else super().find_character(name)
        self._note("character", typed, sheet.id if sheet else None)
        return sheet

    def need_scene(self, typed: str, code: str) -> str:
        return self._note("scene", typed, super().need_scene(self.aliases.get(typed, typed), code)) or ""

    def guess(self, *_names: object) -> None:
        return None

    def _note(self, kind: NameKind, typed: str, name: str | None) -> str | None:
        if name:
            self.found[loosely(typed)] = kind, name
        return name


class Meanings:
    """A word may be a variable in one place and a trait in the next, so each is swapped for an alias, and
    the text is read again. It is a name only if the reader looks the alias up.
    """

    def __init__(self, declared: Declarations) -> None:
        self._watched = _Watched(declared)
        self._reader = InstructionReader(self._watched)

    def words(self, source: str, read: Read) -> list[Word]:
        """All of them, in order. In a faulty text, whatever is spelt as a name is taken for it."""
        verb, length = self._reader.leading_verb(source) if read is InstructionReader.instruction else ("", 0)
        words = list(_split(source, prints=verb in ("needs", "ask")))
        opening = [Word(words[0].start, words[length - 1].end, "verb", verb)] if length else []
        words, watched = words[length:], self._watched
        is_sound = self._read(source, read, {}) and verb != "takes"
        if not is_sound:
            for find in (watched.find_character, watched.find_clock, watched.find_variable):
                for word in (word for word in words if word.kind == "word"):
                    find(word.name)
        names = list(self._spelt_as_names(words))
        if is_sound and names:
            names = self._looked_up(source, read, names)
        names += _items(verb, words)
        covered = {offset for name in names for offset in range(name.start, name.end)}
        others = [word for word in words if (word.start + word.end) // 2 not in covered]
        return sorted([*opening, *names, *others], key=lambda word: word.start)

    def _spelt_as_names(self, words: Sequence[Word]) -> Iterator[Word]:
        """The runs of words that are spelt as something that the reader found, the longest first."""
        found, taken = self._watched.found, 0
        for index, first in enumerate(words if found else ()):
            if index < taken or (index and _is_sign(words[index - 1], ".")):
                continue
            is_text = first.kind == "text"
            run = (
                [first]
                if is_text
                else list(takewhile(_may_be_in_a_name, words[index : index + _LONGEST_NAME]))
            )
            while run and not _is_sign(first, "-"):
                meaning = found.get(loosely(" ".join(word.name for word in run)))
                if meaning and not _is_sign(run[-1], "-"):
                    yield Word(first.start + is_text, run[-1].end - is_text, *meaning)
                    taken = index + len(run)
                    break
                run.pop()

    def _looked_up(self, source: str, read: Read, names: Sequence[Word]) -> list[Word]:
        """Tries all at once, and then one at a time any that another's failure may have hidden."""
        aliases = {f"{_ALIAS}{number}": source[name.start : name.end] for number, name in enumerate(names)}
        swapped = source
        for alias, name in reversed(list(zip(aliases, names, strict=True))):
            swapped = swapped[: name.start] + alias + swapped[name.end :]
        self._read(swapped, read, aliases)
        found, confirmed = self._watched.found, []
        for alias, name in zip(aliases, names, strict=True):
            if alias in found:
                confirmed.append(Word(name.start, name.end, *found[alias]))
            elif len(names) > 1:
                confirmed += self._looked_up(source, read, [name])
        return confirmed

    def _read(self, source: str, read: Read, aliases: dict[str, str]) -> bool:
        """Returns whether it is sound."""
        self._watched.aliases, self._watched.found = aliases, {}
        self._reader.forget()
        with suppress(Mistake):
            read(self._reader, source)
            return True
        return False


def _split(source: str, offset: int = 0, *, prints: bool = False) -> Iterator[Word]:
    """If it `prints`, the values in a text's braces are words too."""
    for kind, text, start, end in located_tokens(source):
        values = list(PRINTED.finditer(source, start, end)) if prints and kind == "text" else []
        for value in values:
            yield Word(start, value.start(1), "text", "")
            yield from _split(value[1], value.start(1))
            start = value.end(1)
        is_call = kind == "word" and source.startswith("(", end)
        yield Word(offset + start, offset + end, "function" if is_call else kind, "" if values else text)


def _items(verb: str, words: Sequence[Word]) -> Iterator[Word]:
    for index, word in enumerate(words):
        is_asked = index > 1 and FUNCTIONS.find(words[index - 2].name) in ("has", "count")
        is_item = (is_asked and _is_sign(words[index - 1], "(")) or (not index and verb in ("give", "take"))
        if is_item and word.kind == "text" and word.name.strip():
            yield Word(word.start + 1, word.end - 1, "item", fold(word.name))


def _may_be_in_a_name(word: Word) -> bool:
    return word.kind in ("word", "number", "function") or _is_sign(word, "-")


def _is_sign(word: Word, sign: str) -> bool:
    return word.kind == "symbol" and word.name == sign
