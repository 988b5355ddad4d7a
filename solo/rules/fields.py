"""Reads YAML by what each key should hold, noting every mistake and its place instead of stopping."""

import re
from collections.abc import Iterator
from typing import Any

import yaml
from msgspec import Struct

from solo.rules.vocabulary import Vocabulary, did_you_mean, loosely, one_of
from solo.words import Term, Words, catalog

_ = catalog(__name__)

DEEPEST = 20
MOST_VALUES = 20_000
"""Counted with each alias spelt out."""

YAML_LOADER: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_DECIMAL = re.compile(r"[-+−]?\d{1,18}", re.ASCII)
_FLAGS = Vocabulary({"true": ("verdadero", "sí", "yes", "cierto"), "false": ("falso", "no")})
_INDENT = re.compile(r"^[ \t\xa0]+", re.MULTILINE)
_CURLY_PAIRS = {"“": "”", "‘": "’"}


class Complaint(Struct):
    """A mistake in some YAML. `line` and `column` count from 0, within it."""

    line: int
    column: int
    message: Words
    hint: Words | None = None
    serious: bool = True
    too_large: bool = False


class Field:
    """One YAML value. An absent or faulty one reads as the default, so a reader can go straight through."""

    def __init__(self, value: "str | list[Field] | None", complaints: list[Complaint]) -> None:
        self._value = value
        self._complaints = complaints
        self._is_mapping = False
        self._asked: dict[str, bool] = {}
        self._keys: dict[str, Term] = {}
        self.name = ""
        self.line = self.column = 0
        self.quoted = False

    def __bool__(self) -> bool:
        return self._value is not None

    def complain(self, message: Words, hint: Words | None = None, *, serious: bool = True) -> None:
        self._complaints.append(Complaint(self.line, self.column, message, hint, serious))

    @property
    def is_number(self) -> bool:
        return isinstance(self._value, str) and _DECIMAL.fullmatch(self._value) is not None

    @property
    def is_text(self) -> bool:
        return isinstance(self._value, str)

    @property
    def is_mapping(self) -> bool:
        return self._is_mapping

    def text(self, default: str = "") -> str:
        if isinstance(self._value, list):
            self.complain(
                _("“{key}” should be one piece of text.", key=self.name),
                _("Put it in quotes if it holds a colon or brackets."),
            )
        return self._value if isinstance(self._value, str) else default

    def integer(self, low: int, high: int, default: int = 0) -> int:
        if not self:
            return default
        number = int(self.text().replace("−", "-")) if self.is_number else None
        if number is None or not low <= number <= high:
            self.complain(
                _("“{key}” should be a whole number from {low} to {high}.", key=self.name, low=low, high=high)
            )
            return default
        return number

    def flag(self, default: bool = False) -> bool:
        return self.word(_FLAGS, "true" if default else "false") == "true"

    def word(self, vocabulary: Vocabulary, default: str = "") -> str:
        typed = self.text()
        found = vocabulary.find(typed) if typed else default
        if found is None:
            self.complain(
                _("“{key}” cannot be “{typed}”.", key=self.name, typed=typed), vocabulary.hint(typed)
            )
        return found or default

    def each(self) -> "list[Field]":
        """A list's values. One value counts as a list of one."""
        if self._is_mapping:
            self.complain(_("“{key}” should be a list, such as [one, two].", key=self.name))
            return []
        return self._value if isinstance(self._value, list) else [self] * bool(self)

    def pairs(self) -> "list[Field]":
        """A mapping's values, each with its key as `name`."""
        if self._is_mapping and isinstance(self._value, list):
            return self._value
        if self:
            self.complain(_("“{key}” should hold names and values, such as {{name: 2}}.", key=self.name))
            self._value = None
        return []

    def named(self, vocabulary: Vocabulary) -> "Iterator[tuple[str, Field]]":
        """A mapping's values under their ids, where every key must be in the vocabulary."""
        seen: set[str] = set()
        for pair in self.pairs():
            found = vocabulary.find(pair.name)
            if found is None:
                message = _("“{key}” has no “{typed}”.", key=self.name, typed=pair.name)
                pair.complain(message, vocabulary.hint(pair.name))
            elif found in seen:
                pair.complain(_("“{key}” is given twice.", key=pair.name))
            else:
                seen.add(found)
                yield found, pair

    def get(self, *spellings: str, guessable: bool = True) -> "Field":
        """The value under a key, given in English and then in Spanish. `unasked` guesses only the `guessable`."""
        self._asked |= dict.fromkeys(spellings, guessable)
        self._keys.setdefault(spellings[0], Term(spellings[0], spellings[:2][-1]))
        wanted = {loosely(spelling) for spelling in spellings}
        found = [pair for pair in self.pairs() if loosely(pair.name) in wanted]
        for repeat in found[1:]:
            repeat.complain(_("“{key}” is given twice.", key=repeat.name))
        if found:
            return found[0]
        absent = Field(None, self._complaints)
        absent.name, absent.line, absent.column = spellings[0], self.line, self.column
        return absent

    def was_asked(self, *spellings: str) -> bool:
        return any(spelling in self._asked for spelling in spellings)

    @property
    def keys(self) -> list[Term]:
        """Those that `get` was asked for."""
        return list(self._keys.values())

    def asked_keys(self) -> Words:
        """A hint that lists the `keys`."""
        return one_of(self.keys)

    def unasked(self) -> "Iterator[tuple[Field, Words | None]]":
        """The keys that `get` was never asked for, each with a guess at the one meant."""
        known = {loosely(spelling) for spelling in self._asked}
        for pair in self.pairs():
            if loosely(pair.name) not in known:
                yield pair, did_you_mean(pair.name, filter(self._asked.get, self._asked))


def read_yaml(source: str, name: str) -> tuple[Field, list[Complaint]]:
    """Parses YAML. Returns its root, and the list that gathers complaints as the fields are read."""
    complaints: list[Complaint] = []
    spaced = _INDENT.sub(lambda m: m[0].expandtabs(4), source).replace("\xa0", " ")
    root = Field(None, complaints)
    try:
        root = _Builder(complaints).build(spaced) or root
    except _TooLarge as error:
        message = _(
            "This YAML goes past {deepest} levels or {most} values.", deepest=DEEPEST, most=MOST_VALUES
        )
        complaints.append(Complaint(error.args[0], 0, message, too_large=True))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line, column = (mark.line, mark.column) if mark else (0, 0)
        message = _("This is not valid YAML ({problem}).", problem=getattr(error, "problem", "") or "?")
        hint = _("Check the indentation, and put quotes around text that holds a colon.")
        line = min(line, source.rstrip().count("\n"))
        complaints.append(Complaint(line, column, message, hint, too_large="nesting depth" in str(error)))
    root.name = name
    return root, complaints


class _TooLarge(Exception):
    pass


class _Builder:
    """Builds `Field`s from the parser's events, so that depth and aliases are bounded before anything recurses."""

    def __init__(self, complaints: list[Complaint]) -> None:
        self._complaints = complaints
        self._anchors: dict[str, tuple[Field, int]] = {}
        self._count = 0

    def build(self, source: str) -> Field | None:
        events = yaml.parse(source, Loader=YAML_LOADER)
        values = [self._value(event, events, 0) for event in events if isinstance(event, yaml.NodeEvent)]
        return values[0] if values else None

    def _value(self, event: Any, events: Iterator[Any], depth: int) -> Field:
        before = self._count
        field = Field(None, self._complaints)
        field.line, field.column = event.start_mark.line, event.start_mark.column
        self._count += 1
        if isinstance(event, yaml.AliasEvent):
            self._repeat(event.anchor or "", field)
        elif isinstance(event, yaml.ScalarEvent):
            self._scalar(event, field)
        elif depth < DEEPEST:
            self._collection(event, events, depth, field)
        if depth >= DEEPEST or self._count > MOST_VALUES:
            raise _TooLarge(field.line)
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self._anchors[event.anchor] = (field, self._count - before)
        return field

    def _repeat(self, anchor: str, field: Field) -> None:
        if anchor not in self._anchors:
            hint = _("Put quotes around text that starts with an asterisk.")
            field.complain(_("Nothing above is marked &{anchor}.", anchor=anchor), hint)
            return
        original, size = self._anchors[anchor]
        field._value, field._is_mapping, field.quoted = original._value, original._is_mapping, original.quoted
        self._count += size

    def _scalar(self, event: Any, field: Field) -> None:
        # An escape such as "\e" would otherwise carry a control character to the terminal.
        text = "".join(c for c in event.value if c.isprintable() or c in "\n\u200c\u200d").strip()
        field.quoted = bool(event.style)
        if not field.quoted and len(text) > 1 and _CURLY_PAIRS.get(text[0]) == text[-1]:
            text, field.quoted = text[1:-1], True
        field._value = text if text or field.quoted else None

    def _collection(self, event: Any, events: Iterator[Any], depth: int, field: Field) -> None:
        children = []
        for inner in events:
            if isinstance(inner, yaml.CollectionEndEvent):
                break
            children.append(self._value(inner, events, depth + 1))
        field._is_mapping = isinstance(event, yaml.MappingStartEvent)
        if field._is_mapping:
            for key, value in zip(children[::2], children[1::2], strict=True):
                value.name, value.line, value.column = key.text(), key.line, key.column
                if isinstance(value._value, list) and not value._is_mapping:
                    for item in value._value:
                        item.name = value.name
            children = children[1::2]
        field._value = children
