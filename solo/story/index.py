"""Where an adventure's scenes, variables, clocks, items and characters are declared, and where they are used."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from typing import Literal, TypeAlias
from urllib.parse import unquote

from msgspec import Struct

from solo.rules.characters import character_id
from solo.rules.clauses import no_arguments
from solo.rules.fields import Field, read_yaml
from solo.rules.homebrew.reading import COST, GIVES, NEEDS
from solo.rules.mistakes import Mistake
from solo.rules.procedure import nothing
from solo.rules.verbs import Verb
from solo.rules.vocabulary import fold
from solo.story.blocks import KIT, Code, Link, Placeholder, Span
from solo.story.drafts import Draft
from solo.story.front_matter import LocatedText
from solo.story.instructions import InstructionReader
from solo.story.lists import inlines_in
from solo.story.markdown import Document
from solo.story.meanings import Meanings, NameKind, Read, Word
from solo.story.source import Source, clean, file_index

Role: TypeAlias = Literal["definition", "use", "shown", "indirect", "broken"]
"""`shown` is a character's name as the player reads it. An `indirect` link does not spell its scene's name."""

_WRAP = re.compile(r"\n[ \t>]*")
_HIDDEN = rb"(?:<a [^>]*>|</a>|%%.*?%%|<!--.*?-->|\{:? *#[^{}]*\}|[ \t])"
_TITLE = re.compile(rb"[ \t]*##%b++(.{1,1000}?)%b*+(?:(?<= )#+ *)?$" % (_HIDDEN, _HIDDEN), re.MULTILINE)
_FRAGMENT = re.compile(rb"""[^#\n]*+# *+(.{1,1000}?)(?: ++["'\xe2].*)?>? *+$""", re.MULTILINE)
_WIKI_FRAGMENT = re.compile(rb"[^#|]*+# *+([^|]+?) *+(?:\\?\||\]\]$)")
_DEFINITION = re.compile(rb"^[ >]*+\[[^\]\n^]++\]:", re.MULTILINE)
_NEARBY = 1_000


class Mention(Struct, frozen=True):
    """A name's spelling, from one position up to another."""

    kind: NameKind
    name: str
    start: int
    end: int
    role: Role = "use"
    link: tuple[int, int] | None = None
    """The whole of the link that it is in."""


class Snippet(Struct, frozen=True):
    """An instruction or an expression, less its backticks or braces."""

    start: int
    text: str
    words: list[Word]

    @property
    def verb(self) -> str:
        return self.words[0].name if self.words and self.words[0].kind == "verb" else ""

    def position(self, offset: int) -> int:
        return self.start + len(self.text[:offset].encode())


class Index:
    """It is made only when asked for, from whatever a draft holds. Its `sources` may be added to."""

    def __init__(self, draft: Draft) -> None:
        adventure = draft.adventure
        self.sources = list(adventure.sources)
        self.mentions: list[Mention] = []
        self.snippets: list[Snippet] = []
        self.declared = adventure.reader().declared
        self._draft = draft
        self._words: Callable[[str, Read], list[Word]] = cache(Meanings(self.declared).words)
        self._by_shown_name = {sheet.name: sheet.id for sheet in adventure.cast.values()}
        self._add_front_matter()
        for scene in (scene for scene in adventure.scenes.values() if not scene.is_procedure):
            source = self.source(scene.at)
            title = _TITLE.match(source.data, offset := scene.at - source.base, offset + 2 * _NEARBY)
            start, end = (source.base + each for each in title.span(1)) if title else (scene.at, scene.at)
            self.mentions.append(Mention("scene", scene.id, start, end, "definition"))
        for document in draft.documents:
            self._add_story(document)
            for block in document.characters:
                self._add_character(block)
            for block in document.definitions:
                self._add_ability(block, read_yaml(block.text, "")[0])

    def source(self, at: int) -> Source:
        return self.sources[file_index(at)]

    def add_snippet(self, start: int, typed: str, read: Read) -> None:
        text = _WRAP.sub(lambda wrap: " " * len(wrap[0]), typed)
        start, text = start + len(text.encode()) - len(text.lstrip().encode()), text.strip()
        snippet = Snippet(start, text, words := self._words(text, read))
        self.snippets.append(snippet)
        for number, word in enumerate(words):
            start, end = snippet.position(word.start), snippet.position(word.end)
            if word.kind in ("scene", "variable", "clock", "item", "character"):
                defines = snippet.verb == "takes" or (snippet.verb, number) == ("give", 1)
                self.mentions.append(
                    Mention(word.kind, word.name, start, end, "definition" if defines else "use")
                )
            elif word.kind == "text" and word.name in self._by_shown_name and _is_compared(words, number):
                quote = snippet.position(word.start + 1), snippet.position(word.end - 1)
                self.mentions.append(Mention("character", self._by_shown_name[word.name], *quote, "shown"))

    def add_spelling(self, kind: NameKind, name: str, text: str, after: int, role: Role = "use") -> None:
        """Adds the first place past `after` where `text` is written."""
        if text and (start := self.find(text, after)) is not None:
            self.mentions.append(Mention(kind, name, start, start + len(text.encode()), role))

    def add_scene(self, typed: str, after: int) -> None:
        with suppress(Mistake):
            self.add_spelling("scene", self.declared.need_scene(typed, ""), typed, after)

    def find(self, text: str, after: int) -> int | None:
        """Where a text is next written, if that is near."""
        source, wanted = self.source(after), text.encode()
        found = source.data.find(wanted, after - source.base, after - source.base + len(wanted) + _NEARBY)
        return source.base + found if found >= 0 else None

    def _past_key(self, at: int) -> int:
        """The YAML reader places a value at its key."""
        return self.find(":", at) or at

    def _add_front_matter(self) -> None:
        front = self._draft.front
        for name, at in front.declared_at.items():
            self.add_spelling("clock" if name in front.clocks else "variable", name, name, at, "definition")
        for shown, _label in front.shown:
            if variable := self.declared.find_variable(shown.text):
                self.add_spelling("variable", variable, shown.text, shown.at)
        scenes: list[LocatedText] = [*front.commands.values(), *filter(None, [front.start])]
        for scene in scenes:
            _file, mark, name = scene.text.rpartition("#")
            self.add_scene(name, (self.find(mark, scene.at) if mark else None) or self._past_key(scene.at))

    def _add_story(self, document: Document) -> None:
        source = document.source
        for inline in inlines_in(document.blocks):
            if isinstance(inline, Span | Placeholder):
                read = InstructionReader.instruction if type(inline) is Span else InstructionReader.expression
                self.add_snippet(
                    inline.at + 1, source.text(inline.at + 1, source.end_of(inline.at) - 1), read
                )
        defined = {
            _unquoted(found[1]): found
            for line in _DEFINITION.finditer(source.data)
            if (found := _FRAGMENT.match(source.data, line.end(), line.end() + 2 * _NEARBY))
        }
        for link in (link for link in document.links if link.file != KIT):
            self._add_link(link, source, defined)

    def _add_link(self, link: Link, source: Source, defined: dict[str, re.Match[bytes]]) -> None:
        scene, whole = self._draft.resolve(link), (link.at, source.end_of(link.at))
        start, end = (at - source.base for at in whole)
        if link.is_wikilink:
            found = _WIKI_FRAGMENT.match(source.data, start, end)
        else:
            target = source.data.rfind(b"](", start, end)
            found = _FRAGMENT.match(source.data, target, end - 1) if target >= 0 else None
        if scene and not found:
            self.mentions.append(Mention("scene", scene, *whole, "indirect", whole))
        if spelt := found or defined.pop(link.fragment, None):
            start, end = (source.base + offset for offset in spelt.span(1))
            role: Role = "use" if scene else "broken"
            self.mentions.append(Mention("scene", scene or link.fragment, start, end, role, found and whole))

    def _place(self, block: Code, field: Field) -> int:
        return self.source(block.at).below(block.at, 1 + field.line, field.column)

    def _add_character(self, block: Code) -> None:
        fields = read_yaml(block.text, "")[0]
        name, given = fields.get("name", "nombre"), fields.get("id")
        key = character_id(given.text(name.text()))
        for field in (given, name):
            role: Role = "shown" if given and field is name else "definition"
            self.add_spelling("character", key, field.text(), self._past_key(self._place(block, field)), role)
        for item, text in _items(fields.get("items", "objetos")):
            self.add_spelling("item", fold(text), text, self._place(block, item), "definition")
        for entry in (entry for pair in fields.pairs() if not pair.is_mapping for entry in pair.each()):
            if entry.is_mapping:
                self._add_ability(block, entry)

    def _add_ability(self, block: Code, ability: Field) -> None:
        reads: dict[tuple[str, ...], Read] = {
            NEEDS: InstructionReader.expression,
            COST: InstructionReader.instruction,
            GIVES: _clauses,
        }
        for keys, read in reads.items():
            after = self._past_key(self._place(block, values := ability.get(*keys)))
            for text in (value.text().strip("` ") for value in values.each()):
                if text and (start := self.find(text, after)) is not None:
                    self.add_snippet(start, text, read)
                    after = start + len(text.encode())


def _is_compared(words: list[Word], number: int) -> bool:
    return any(word.name in ("==", "!=") for word in words[max(0, number - 1) : number + 2]) and any(
        fold(word.name) in ("name", "nombre") for word in words[max(0, number - 2) : number + 5]
    )


def _unquoted(fragment: bytes) -> str:
    return clean(unquote(fragment.decode(errors="ignore"))).strip()


def _items(items: Field) -> Iterator[tuple[Field, str]]:
    for item in [items] if items.is_mapping else items.each():
        yield from ((pair, pair.name) for pair in item.pairs()) if item.is_mapping else [(item, item.text())]


def _clauses(reader: InstructionReader, source: str) -> None:
    """Reads only the expressions in what an ability gives, since no other part of it holds a name."""
    with suppress(Mistake):
        reader.clauses(Verb(GIVES, no_arguments, lambda *_: nothing()), source, "")
