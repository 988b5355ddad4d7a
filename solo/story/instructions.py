"""Reads the text of a code span as an instruction."""

import re
from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from functools import cache, cached_property, reduce
from itertools import islice
from operator import or_
from typing import Any

from msgspec import Struct

from solo.rules.arguments import Token
from solo.rules.mistakes import Mistake
from solo.rules.odds import Outcomes
from solo.rules.registry import all_systems
from solo.rules.system import System
from solo.rules.verbs import Risk, Verb
from solo.rules.vocabulary import Vocabulary, did_you_mean, fold
from solo.story.assignments import Assignment, AssignmentReader
from solo.story.common_verbs import FREE_PLAY_VERBS, needs_a_system, verbs_of
from solo.story.conditions import need_repeatable, read_condition, take_condition
from solo.story.declarations import Declarations
from solo.story.expression_parser import parse_expression
from solo.story.expressions import Expression, Template, need_number, node
from solo.story.names import Names
from solo.story.readings import Part, Reading
from solo.story.tokens import (
    CLOSE,
    EQUALS,
    OPEN,
    is_word,
    located_tokens,
    only_text,
    outer_indexes,
    split_at_commas,
    tokenize,
)
from solo.words import Words, catalog

_ = catalog(__name__)

FLOW = Vocabulary(
    {
        "if": "si",
        "elif": ("o si", "else if"),
        "else": "sino",
        "endif": ("fin si", "end if"),
        "needs": "requiere",
        "once": "una vez",
        "stay": "quedarse",
        "set": "fijar",
        "when": "cuando",
        "call": "llamar",
        "return": "volver",
        "end": "fin",
        "id": "id",
        "was": "antes",
    }
)
_STAGING = Vocabulary(
    {"gather": "reunir", "quiet": ("discreta", "discreto"), "ask": "preguntar", "takes": "recibe"}
)
"""More of the flow. A system's own instruction of the same name comes first."""
PRINTED = re.compile(r"\{([^{}]+)\}")
GUARDS = frozenset(("if", "elif", "else", "endif"))
ENDING_KINDS = Vocabulary({"victory": "victoria", "defeat": "derrota", "neutral": "neutral"})
_RISKS = Vocabulary({"roll": "tirar", "attack": "atacar", "defend": "defender", "fight": "luchar"})


class Instruction(Struct):
    """An instruction as it was read. It has no position, since one stands for every span with its text."""

    verb: str
    source: str
    expression: Expression | None = None
    """A guard's, or that of `needs` or `when`; the new value of a `set`."""
    name: str = ""
    """The variable of a `set`, the reason of a `needs`, an ending's name, or the text of `id` or `was`."""
    kind: str = ""
    """An ending's."""
    readings: dict[str, Reading] | None = None
    """By system, for an instruction that acts on the table."""
    condition: Expression | None = None
    """From `give "key" if EXPR`."""
    outcomes: Sequence[Outcomes] = ()
    """A risk's, in each system that reads it."""
    reason: Template = ()
    """That of a `needs`."""
    arguments: Sequence["Instruction"] = ()
    """A `call`'s, each as a `set`."""

    def expressions(self) -> list[Expression]:
        inputs = next(iter(self.readings.values())).inputs if self.readings else []
        return [expression for expression in (self.expression, self.condition, *inputs) if expression]


def is_for_free_play(instruction: Instruction) -> bool:
    return any(reading.verb in FREE_PLAY_VERBS for reading in (instruction.readings or {}).values())


@cache
def _verb_names(system_id: str) -> Vocabulary:
    return Vocabulary({name: verb.names[1:] for name, verb in verbs_of(system_id).items()})


class InstructionReader:
    """Reads instructions and expressions against an adventure's declarations."""

    def __init__(self, declared: Declarations) -> None:
        self.declared = declared
        self._names = Names(declared)
        self._assignments = AssignmentReader(declared, self._names, self.template)
        self._instructions: dict[str, Instruction] = {}
        self._expressions: dict[str, Expression] = {}
        self._verbs = {system.id: _verb_names(system.id) for system in declared.systems}

    def expression(self, source: str) -> Expression:
        if source not in self._expressions:
            self._expressions[source] = self._parse(tokenize(source, "bad-expression"))
        return self._expressions[source]

    def instruction(self, source: str) -> Instruction:
        if source not in self._instructions:
            try:
                self._instructions[source] = self._read(source)
            except Mistake as mistake:
                if braced := PRINTED.search(re.sub('["“][^"”]*["”]', "", source)):
                    mistake.hint = _(
                        "Braces only print. In an instruction, write ({value}).", value=braced[1]
                    )
                raise
        return self._instructions[source]

    def clauses(self, verb: Verb[Any], source: str, system: str) -> Reading:
        """Reads a text that is all clauses, with no verb and no head."""
        parts = map(self._read_part, split_at_commas(tokenize(source, "bad-instruction")))
        return Reading(verb, [Part([], None), *parts], self.declared, system)

    def playing(self, system: System[Any]) -> "InstructionReader":
        """A reader for a hero of this system alone."""
        if self.declared.systems == [system]:
            return self
        declared = copy(self.declared)
        declared.systems = [system]
        vars(declared).pop("own_traits", None)
        return InstructionReader(declared)

    def verb_of(self, source: str) -> str | None:
        """The verb of a span that is about the story's flow, even if the rest of it is faulty."""
        words = source.split(maxsplit=2)[:2]
        if fold(source) == "si no":
            return "else"
        first = words[0].split("(")[0].split(",")[0] if words else ""
        return FLOW.find(" ".join(words)) or FLOW.find(first) or self._staging_verb(first)

    @cached_property
    def verbs(self) -> Vocabulary:
        """All that an instruction may open with."""
        return reduce(or_, self._verbs.values(), _STAGING) | FLOW

    def leading_verb(self, source: str) -> tuple[str, int]:
        """Any span's verb, even if the rest of it is faulty, and how many tokens spell it."""
        if fold(source) == "si no":
            return "else", 2
        tokens = [
            Token(kind, text) for kind, text, *_span in islice(located_tokens(source), 2 * self.verbs.longest)
        ]
        verb, length = _match_verb(tokens, FLOW)
        if not verb:
            verb, length = _match_verb(tokens, self.verbs)
        return verb or "", length

    def forget(self) -> None:
        """Has each text read anew when it is next met."""
        self._instructions.clear()
        self._expressions.clear()

    def _staging_verb(self, word: str) -> str | None:
        verb = _STAGING.find(word)
        return None if verb and any(verbs.find(word) for verbs in self._verbs.values()) else verb

    def template(self, text: str) -> Template:
        """Braces that hold no expression, or one with dice, stay as they were typed."""
        parts: list[str | Expression] = []
        for index, part in enumerate(PRINTED.split(text)):
            parts.append(f"{{{part}}}" if index % 2 else part)
            with suppress(Mistake):
                parts[-1] = need_repeatable(self.expression(part)) if index % 2 else part
        return tuple(parts)

    def looks_like_risk(self, source: str) -> bool:
        return _RISKS.find(source.partition(" ")[0]) is not None

    def has_a_verb(self, source: str) -> bool:
        first = source.partition(" ")[0]
        return bool(self.verb_of(source)) or any(verbs.find(first) for verbs in self._verbs.values())

    def _parse(self, tokens: Sequence[Token]) -> Expression:
        return parse_expression(tokens, self._names)

    def _read(self, source: str) -> Instruction:
        flow = self.verb_of(source)
        code = "bad-expression" if flow in ("if", "elif", "when") else "bad-instruction"
        try:
            tokens = tokenize(source, code)
        except Mistake:
            if self.has_a_verb(source):
                raise
            raise self._unknown(source) from None
        if flow == "else" and fold(source) == "si no":
            return Instruction("else", source)
        verb, length = (flow, 1) if flow in _STAGING else _match_verb(tokens, FLOW)
        if verb:
            return self._read_flow(verb, source, tokens[length:])
        return self._read_action(source, tokens)

    def _read_flow(self, verb: str, source: str, rest: Sequence[Token]) -> Instruction:
        if verb in ("if", "elif", "when"):
            condition = read_condition(rest, self._names)
            return Instruction(verb, source, need_repeatable(condition) if verb == "when" else condition)
        if verb == "set":
            return _as_set(source, self._assignments.read_set(rest))
        if verb == "ask":
            return _as_set(source, self._assignments.read_ask(rest))
        if verb == "call" and rest:
            given = split_at_commas(rest[is_word(rest[0], "with", "con") and rest[1:2] != [EQUALS] :])
            return Instruction(
                verb,
                source,
                arguments=[_as_set(source, self._assignments.read_argument(part)) for part in given],
            )
        if verb == "takes":
            return Instruction(verb, source)  # The loader has read it.
        head, *clauses = split_at_commas(rest)
        if verb == "needs":
            reason = only_text(clauses, _('Write: needs EXPRESSION, "Reason".')) if clauses else ""
            return Instruction(
                verb,
                source,
                need_repeatable(read_condition(head, self._names)),
                reason,
                reason=self.template(reason),
            )
        if verb == "end":
            kind = ENDING_KINDS.find(head[0].text) if head and head[0].kind == "word" else None
            named = [part for part in (head[bool(kind) :], *clauses) if part]
            name = (
                only_text(named, _('Write: end victory, "Name"; or end defeat; or just end.'))
                if named
                else ""
            )
            return Instruction(verb, source, None, name, kind or "neutral")
        if verb in ("id", "was"):
            return Instruction(verb, source, None, only_text([rest], _("Give one name, in double quotes.")))
        if rest:
            message = _("“{verb}” stands alone.", verb=(FLOW | _STAGING).label(verb))
            raise Mistake("bad-instruction", message, _("To make it conditional, put `if …` before it."))
        return Instruction(verb, source)

    def _read_action(self, source: str, tokens: Sequence[Token]) -> Instruction:
        readings: dict[str, Reading] = {}
        mistakes = []
        condition = None
        for system, vocabulary in self._verbs.items():
            verb, length = _match_verb(tokens, vocabulary)
            if verb:
                head, *clauses = (self._read_part(part) for part in split_at_commas(tokens[length:]))
                condition, head.condition = head.condition, None
                try:
                    readings[system] = Reading(
                        verbs_of(system)[verb], [head, *clauses], self.declared, system
                    )
                except Mistake as mistake:
                    mistakes.append(mistake)
        if not readings:
            raise mistakes[0] if mistakes else self._unknown(source)
        first = next(iter(readings.values()))
        outcomes = [reading.verb.outcomes for reading in readings.values() if isinstance(reading.verb, Risk)]
        if outcomes and condition:
            message = _("Only a roll's clauses may end in “if”.")
            raise Mistake("bad-instruction", message, _("To make it conditional, put `if …` before it."))
        if first.verb.names[0] == "give":
            self.declared.items_given.add(fold(first.spec[0]))
        return Instruction(
            first.verb.names[0], source, readings=readings, condition=condition, outcomes=outcomes
        )

    def _read_part(self, tokens: Sequence[Token]) -> Part:
        tokens, condition = take_condition(tokens, self._names)
        pieces: list[Token | Expression] = []
        outer = outer_indexes(tokens)
        for position, index in enumerate(outer):
            if tokens[index] == OPEN:
                end = outer[position + 1] + 1 if position + 1 < len(outer) else len(tokens)
                number = self._parse(tokens[index:end])
                pieces.append(node("operator", "number", int, need_number(number, "(…)"), number))
            elif tokens[index] != CLOSE or not position or tokens[outer[position - 1]] != OPEN:
                pieces.append(tokens[index])
        truth = condition and node("operator", "truth", bool, _truth_of(condition), condition)
        return Part(pieces, truth)

    def _unknown(self, source: str) -> Mistake:
        typed = source.partition(" ")[0]
        if _RISKS.find(typed) and not any(self._verbs):
            return needs_a_system(typed)
        known = [
            spelling
            for verbs in (FLOW, _STAGING, *self._verbs.values())
            for spelling in verbs.every_spelling()
        ]
        hint: Words
        if self.declared.find_variable(typed) and "=" in source:
            hint = _("To change a variable, write `set {source}`.", source=source)
        elif fold(typed) in ("go", "goto", "jump", "ir", "saltar"):
            hint = _("A jump is a link: → [Cellar](#the-cellar).")
        else:
            hint = did_you_mean(typed, known) or _elsewhere(typed)
        return Mistake("unknown-instruction", _("“{typed}” is not an instruction.", typed=typed), hint)


def _as_set(source: str, given: Assignment) -> Instruction:
    return Instruction("set", source, given.value, given.variable, condition=given.condition)


def _truth_of(condition: Expression) -> Any:
    return lambda scope: bool(condition.evaluate(scope))


def _elsewhere(typed: str) -> Words:
    for system in all_systems():
        if any(fold(typed) in map(fold, verb.names) for verb in system.verbs):
            return _("It belongs to the system “{system}”.", system=system.id)
    return _("To show it as code, put it in double backticks.")


def _match_verb(tokens: Sequence[Token], verbs: Vocabulary) -> tuple[str | None, int]:
    for length in range(min(2 * verbs.longest - 1, len(tokens)), 0, -1):
        words = tokens[:length]
        spelt = words[0].kind == words[-1].kind == "word" and all(
            w.kind == "word" or w.text == "-" for w in words
        )
        if spelt and (verb := verbs.find(" ".join(word.text for word in words))):
            return verb, length
    return None, 0
