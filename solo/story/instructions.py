"""Reads the text of a code span as an instruction."""

from collections.abc import Sequence
from copy import copy
from functools import cache
from typing import Any

from msgspec import Struct

from solo.rules.arguments import Token
from solo.rules.mistakes import Mistake
from solo.rules.odds import Outcomes
from solo.rules.registry import all_systems
from solo.rules.system import System
from solo.rules.verbs import Risk, Verb
from solo.rules.vocabulary import Vocabulary, did_you_mean, fold
from solo.story.common_verbs import FREE_PLAY_VERBS, needs_a_system, verbs_of
from solo.story.declarations import Declarations
from solo.story.expression_parser import parse_expression
from solo.story.expressions import Expression, arithmetic, need_number, node, type_words
from solo.story.names import Names
from solo.story.readings import Part, Reading
from solo.story.tokens import CLOSE, OPEN, is_word, outer_indexes, split_at_commas, tokenize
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
        self._instructions: dict[str, Instruction] = {}
        self._expressions: dict[str, Expression] = {}
        self._verbs = {system.id: _verb_names(system.id) for system in declared.systems}

    def expression(self, source: str) -> Expression:
        if source not in self._expressions:
            self._expressions[source] = self._parse(tokenize(source, "bad-expression"))
        return self._expressions[source]

    def instruction(self, source: str) -> Instruction:
        if source not in self._instructions:
            self._instructions[source] = self._read(source)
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
        return FLOW.find(" ".join(words)) or (
            FLOW.find(words[0].split("(")[0].split(",")[0]) if words else None
        )

    def looks_like_risk(self, source: str) -> bool:
        return _RISKS.find(source.partition(" ")[0]) is not None

    def has_a_verb(self, source: str) -> bool:
        first = source.partition(" ")[0]
        return bool(self.verb_of(source)) or any(verbs.find(first) for verbs in self._verbs.values())

    def _parse(self, tokens: Sequence[Token]) -> Expression:
        return parse_expression(tokens, self._names)

    def _condition(self, tokens: Sequence[Token]) -> Expression:
        if len(tokens) == 1 and tokens[0].kind == "text":
            hint = _('For an item, write has("{text}").', text=tokens[0].text)
            raise Mistake("bad-expression", _("A text alone is no condition."), hint)
        return self._parse(tokens)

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
        verb, length = _match_verb(tokens, FLOW)
        if verb:
            return self._read_flow(verb, source, tokens[length:])
        return self._read_action(source, tokens)

    def _read_flow(self, verb: str, source: str, rest: Sequence[Token]) -> Instruction:
        if verb in ("if", "elif", "when"):
            condition = self._condition(rest)
            return Instruction(verb, source, need_repeatable(condition) if verb == "when" else condition)
        if verb == "set":
            return self._read_set(source, rest)
        head, *clauses = split_at_commas(rest)
        if verb == "needs":
            reason = _only_text(clauses, _('Write: needs EXPRESSION, "Reason".')) if clauses else ""
            return Instruction(verb, source, need_repeatable(self._condition(head)), reason)
        if verb == "end":
            kind = ENDING_KINDS.find(head[0].text) if head and head[0].kind == "word" else None
            named = [part for part in (head[bool(kind) :], *clauses) if part]
            name = (
                _only_text(named, _('Write: end victory, "Name"; or end defeat; or just end.'))
                if named
                else ""
            )
            return Instruction(verb, source, None, name, kind or "neutral")
        if verb in ("id", "was"):
            return Instruction(verb, source, None, _only_text([rest], _("Give one name, in double quotes.")))
        if rest:
            message = _("“{verb}” stands alone.", verb=FLOW.label(verb))
            raise Mistake("bad-instruction", message, _("To make it conditional, put `if …` before it."))
        return Instruction(verb, source)

    def _read_set(self, source: str, rest: Sequence[Token]) -> Instruction:
        usage = _("Write: set coin = 2, set coin += 1 or set coin -= 1.")
        if len(rest) > 1 and rest[1].text == ".":
            hint = _("A sheet changes only through its system's instructions.")
            raise Mistake("bad-instruction", _("“set” changes only declared variables."), hint)
        if len(rest) < 2 or rest[0].kind != "word" or rest[1].text not in ("=", "+=", "-="):
            raise Mistake("bad-instruction", _("“set” needs a variable, a sign and a value."), usage)
        variable = self.declared.find_variable(rest[0].text)
        if variable is None and self.declared.find_clock(rest[0].text):
            hint = _("A clock changes with tick and untick.")
            raise Mistake("bad-instruction", _("“set” changes only declared variables."), hint)
        if variable is None:
            guess = self.declared.guess(rest[0].text, self.declared.variables)
            message = _("There is no variable “{typed}”.", typed=rest[0].text)
            raise Mistake("unknown-name", message, guess or _("Declare it under “vars” in the front matter."))
        tokens, condition = self._take_condition(rest[2:])
        value = self._parse(tokens)
        if rest[1].text != "=":
            value = arithmetic(rest[1].text[0], self._names.simple(variable), value)
        kind = type(self.declared.variables[variable])
        return Instruction("set", source, _of_type(value, kind, variable), variable, condition=condition)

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
        tokens, condition = self._take_condition(tokens)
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

    def _take_condition(self, tokens: Sequence[Token]) -> tuple[Sequence[Token], Expression | None]:
        """Splits off a closing `if EXPR`, which unlike `A if C else B` has no `else`."""
        outer = outer_indexes(tokens)
        ifs = [index for index in outer if is_word(tokens[index], "if", "si")]
        if len(ifs) != 1 or any(is_word(tokens[index], "else", "sino") for index in outer):
            return tokens, None
        return tokens[: ifs[0]], self._condition(tokens[ifs[0] + 1 :])

    def _unknown(self, source: str) -> Mistake:
        typed = source.partition(" ")[0]
        if _RISKS.find(typed) and not any(self._verbs):
            return needs_a_system(typed)
        known = [spelling for verbs in (FLOW, *self._verbs.values()) for spelling in verbs.every_spelling()]
        hint: Words
        if self.declared.find_variable(typed) and "=" in source:
            hint = _("To change a variable, write `set {source}`.", source=source)
        elif fold(typed) in ("go", "goto", "jump", "ir", "saltar"):
            hint = _("A jump is a link: → [Cellar](#the-cellar).")
        else:
            hint = did_you_mean(typed, known) or _elsewhere(typed)
        return Mistake("unknown-instruction", _("“{typed}” is not an instruction.", typed=typed), hint)


def need_repeatable(expression: Expression) -> Expression:
    """Refuses dice in an expression that is evaluated again and again."""
    if expression.random:
        raise Mistake(
            "bad-expression",
            _("This is read many times, so it cannot use dice or pick."),
            _("Keep the result in a variable with set, and test that."),
        )
    return expression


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


def _only_text(parts: Sequence[Sequence[Token]], usage: Words) -> str:
    if len(parts) != 1 or len(parts[0]) != 1 or parts[0][0].kind != "text" or not parts[0][0].text.strip():
        typed = ", ".join(" ".join(token.text for token in part) for part in parts)
        raise Mistake(
            "bad-instruction", _("Expected a text in quotes, but found “{typed}”.", typed=typed), usage
        )
    return parts[0][0].text.strip()


def _of_type(value: Expression, kind: type, variable: str) -> Expression:
    """A variable keeps the type that it was declared with."""

    def wrong(found: type) -> Mistake:
        message = _(
            "“{name}” holds {kind}, not {found}.",
            name=variable,
            kind=type_words(kind),
            found=type_words(found),
        )
        return Mistake("bad-expression", message, _("A variable keeps the type of its starting value."))

    def checked(scope: Any) -> Any:
        result = value.evaluate(scope)
        if type(result) is not kind:
            raise wrong(type(result))
        return result

    if value.type is object:
        return node("operator", "typed", kind, checked, value)
    if value.type is not kind:
        raise wrong(value.type)
    return value
