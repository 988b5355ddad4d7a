"""What may be typed at each kind of place, in the language that is being spoken."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePath
from typing import NamedTuple

from lsprotocol.types import CompletionItemKind as Kind

from solo.authoring.walkthrough.steps import CLAIMS, VERBS
from solo.lsp.analysis import Analysis
from solo.rules.characters import ROLES, read_character
from solo.rules.fields import read_yaml
from solo.rules.registry import all_systems
from solo.rules.verbs import Risk
from solo.rules.vocabulary import Vocabulary, fold
from solo.story.blocks import KIT
from solo.story.common_verbs import verbs_of
from solo.story.completion import expected_after
from solo.story.diagnostics import Report
from solo.story.front_matter import read_front_matter
from solo.story.instructions import ENDING_KINDS
from solo.story.lists import ALWAYS_NAME
from solo.story.names import FUNCTIONS, Names
from solo.story.ops import Do
from solo.story.procedures import Procedures
from solo.story.source import Source, file_index
from solo.story.tokens import located_tokens
from solo.words import LANGUAGES, Term

_JOINING = Vocabulary({"and": "y", "or": "o", "not": "no"})
_MOST_USED = ("roll", "if", "else", "set", "needs", "once", "tick", "give", "take", "end", "fight", "call")
_FUNCTION = re.compile(r"(\w{1,30}) ?\( ?$")
_OWNER = re.compile(r"(\w{1,200})\.$")
_BRACKETED = re.compile(r"\([^()]*+\)")
_CONDITION = re.compile(r"\b(?:if|si) [^,]*+", re.IGNORECASE)
_QUOTED = re.compile(r'["“«][^"”»]*+["”»]')


class Candidate(NamedTuple):
    text: str
    kind: Kind
    detail: str = ""
    spellings: Sequence[str] = ()
    """Others by which it is found."""
    ending: str = ""
    """What is typed after it."""


class Candidates:
    """Each method that takes `before` is given what precedes the word, in the instruction or the line."""

    def __init__(self, analysis: Analysis) -> None:
        self._adventure = analysis.adventure
        self._reader = self._adventure.reader()
        self._declared = self._reader.declared
        self._names = Names(self._declared)

    def in_instruction(self, before: str) -> Iterable[Candidate]:
        if not before.strip():
            verbs = _words(self._reader.verbs, Kind.Keyword)
            return sorted(verbs, key=lambda verb: (*_MOST_USED, verb.spellings[0]).index(verb.spellings[0]))
        verb, rest = self._split(before)
        if verb in ("set", "ask", "call") and (not rest.strip() or rest.rstrip().endswith(",")):
            return self._variables() if verb == "call" or "," not in rest else ()
        if verb in ("if", "elif", "when", "needs", "set", "call"):
            return self.in_expression(rest)
        if not rest.strip() and verb in ("give", "take", "table"):
            return (
                each._replace(text=f'"{each.text}"', spellings=[each.text]) for each in self.in_quotes(before)
            )
        if verb == "end":
            return () if rest.strip() else _words(ENDING_KINDS)
        plain = _BRACKETED.sub(
            " 1 ", _QUOTED.sub(lambda text: re.sub(r"[^\w \"“”«»]|\b(if|si)\b", "", text[0]), rest)
        )
        if "(" in plain or _CONDITION.search(plain.rpartition(",")[2]):
            return self.in_expression(rest)
        return self._arguments(verb, _CONDITION.sub("", plain))

    def in_expression(self, before: str) -> Iterator[Candidate]:
        if owner := _OWNER.search(before[-200:]):
            yield from _spelt(self._names.members(owner[1]), Kind.Property)
            return
        yield from (*self._variables(), *self._clocks())
        yield from (Candidate(sheet.id, Kind.Class, sheet.name) for sheet in self._adventure.cast.values())
        yield from (*_spelt(self._names.built_in(), Kind.Function), *_words(_JOINING, Kind.Keyword))

    def in_quotes(self, before: str) -> Iterable[Candidate]:
        called, (verb, rest) = _FUNCTION.search(before[-40:]), self._split(before)
        use = FUNCTIONS.find(called[1]) if called else "" if rest.strip() else verb
        if use in ("has", "count", "give", "take"):
            return self._items()
        if use == "table":
            return (
                Candidate(table.name, Kind.Struct, table.about) for table in self._adventure.tables().listed()
            )
        return self._scenes() if use == "visited" else self._arguments(verb, rest)

    def in_link(self, opening: str, *, is_wikilink: bool) -> Iterable[Candidate]:
        """`opening` is `kit:`, or as much of `FILE#` as has been typed."""
        if opening == KIT:
            commands = Procedures(self._adventure.system, self._adventure.language).commands
            by_scene: dict[str, list[str]] = {}
            for name, scene in commands.items():
                by_scene.setdefault(scene, []).append(name.replace(" ", "-"))
            return _spelt(by_scene.values(), Kind.Reference)
        scenes = self._scenes(fold(PurePath(opening[:-1]).name.removesuffix(".md")))
        mark = "" if opening else "#"
        return (
            each._replace(text=mark + (each.detail if is_wikilink else each.text), spellings=[each.text])
            for each in scenes
        )

    def outcomes(self, spans: Iterable[str]) -> Iterator[Candidate]:
        """The entries of any risk among these instructions."""
        for span in spans:
            for system in self._declared.systems:
                if isinstance(risk := verbs_of(system.id).get(self._split(span)[0]), Risk):
                    yield from (
                        each._replace(ending=": ") for each in _words(risk.outcomes.names | ALWAYS_NAME)
                    )

    def in_front_matter(self, before: str) -> Iterable[Candidate]:
        key = fold(before.partition(":")[0]) if ":" in before else ""
        if key in ("system", "sistema"):
            return (
                Candidate(system.id, Kind.Module, str(system.title)) for system in all_systems() if system.id
            )
        if key in ("language", "idioma"):
            return (Candidate(code, Kind.Value) for code in LANGUAGES)
        if key in ("rules", "reglas"):
            return _words(self._adventure.system.optional_rules)
        if key in ("show", "mostrar"):
            return self._variables()
        return self._scenes() if key in ("start", "inicio") else () if before else _keys(_front_keys())

    def in_character(self, before: str) -> Iterable[Candidate]:
        if fold(before).startswith(("role:", "rol:")):
            return _words(ROLES)
        if before:
            is_nested = not before.strip() or ("{" in before and before.rstrip().endswith(("{", ",")))
            return _spelt(self._names.members("hero"), Kind.Property) if is_nested else ()
        fields = read_yaml("name: x", "")[0]
        read_character(fields, self._adventure.system)
        return _keys(fields.keys)

    def in_walkthrough(self, before: str) -> Iterable[Candidate]:
        words = before.split()
        step = VERBS.find(words[0]) if words else None
        if step == "as":
            return (Candidate(hero.name, Kind.Class) for hero in self._adventure.heroes if len(words) == 1)
        if (step, len(words)) == ("start", 1) or (
            step == "expect" and CLAIMS.find(" ".join(words[1:])) == "at"
        ):
            return self._scenes()
        if step == "expect":
            return [*(_words(CLAIMS, Kind.Keyword) if len(words) == 1 else ()), *self.in_expression(before)]
        return () if words else _words(VERBS, Kind.Keyword)

    def _split(self, instruction: str) -> tuple[str, str]:
        """Its verb, and what follows that."""
        verb, length = self._reader.leading_verb(instruction)
        return verb, instruction[list(located_tokens(instruction))[length - 1][3] :] if verb else instruction

    def _arguments(self, verb: str, before: str) -> Iterator[Candidate]:
        for system in (system for system in self._declared.systems if verb in verbs_of(system.id)):
            expected = expected_after(verbs_of(system.id)[verb], before, self._declared, system.id)
            for vocabulary in expected.vocabularies:
                yield from _words(vocabulary)
            yield from self._clocks() if expected.clock else ()
            for name in self._declared.character_names() if expected.character else ():
                sheet = self._declared.cast.get(name) or self._declared.stock[name]
                yield Candidate(name, Kind.Class, sheet.name, [sheet.name])

    def _variables(self) -> Iterator[Candidate]:
        return (Candidate(name, Kind.Variable) for name in self._adventure.variables)

    def _clocks(self) -> Iterator[Candidate]:
        return (Candidate(name, Kind.Event) for name in self._adventure.clocks)

    def _scenes(self, file: str = "") -> Iterator[Candidate]:
        """Those of the file with this name, or of all."""
        names = [fold(PurePath(source.name).stem) for source in self._adventure.sources]
        for scene in self._adventure.scenes.values():
            if not scene.is_procedure and (file not in names or names[file_index(scene.at)] == file):
                yield Candidate(scene.id, Kind.Reference, scene.title, [scene.title])

    def _items(self) -> Iterator[Candidate]:
        for sheet in self._adventure.cast.values():
            yield from (Candidate(item.name, Kind.Value) for item in sheet.items.values())
        for op in (op for scene in self._adventure.scenes.values() for op in scene.ops):
            if type(op) is Do and op.instruction.verb == "give" and op.instruction.readings:
                yield Candidate(next(iter(op.instruction.readings.values())).spec[0], Kind.Value)


def _words(vocabulary: Vocabulary, kind: Kind = Kind.EnumMember) -> Iterator[Candidate]:
    for word, others in vocabulary.spellings.items():
        yield Candidate(str(vocabulary.label(word)), kind, "", (word, *others))


def _spelt(names: Iterable[Sequence[str]], kind: Kind) -> Iterator[Candidate]:
    """Each is given by its spellings: English, then Spanish."""
    for each in names:
        text = str(Term(each[0], each[:2][-1]))
        yield Candidate(text.replace(" ", "_"), kind, "", each)


def _front_keys() -> list[Term]:
    source = Source("", "")
    return read_front_matter(source, 0, 0, Report([source])).keys


def _keys(keys: Iterable[Term]) -> Iterator[Candidate]:
    return (Candidate(str(key), Kind.Field, "", (key.english, key.spanish), ": ") for key in keys)
