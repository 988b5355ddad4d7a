"""Reads what gives a variable its value: `set`, `ask`, and the arguments of a `call`."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct

from solo.rules.arguments import Token
from solo.rules.mistakes import Mistake
from solo.story.conditions import take_condition
from solo.story.declarations import Declarations
from solo.story.expression_parser import parse_expression
from solo.story.expressions import ASK, Expression, Template, arithmetic, node, type_words
from solo.story.names import Names
from solo.story.tokens import EQUALS, only_text, split_at_commas
from solo.words import Words, catalog

_ = catalog(__name__)


class Assignment(Struct):
    variable: str
    value: Expression
    condition: Expression | None


class AssignmentReader:
    def __init__(self, declared: Declarations, names: Names, template: Callable[[str], Template]) -> None:
        self._declared = declared
        self._names = names
        self._template = template

    def read_set(self, rest: Sequence[Token]) -> Assignment:
        usage = _("Write: set coin = 2, set coin += 1 or set coin -= 1.")
        if len(rest) > 1 and rest[1].text == ".":
            hint = _("A sheet changes only through its system's instructions.")
            raise Mistake("bad-instruction", _("“set” changes only declared variables."), hint)
        if len(rest) < 2 or rest[0].kind != "word" or rest[1].text not in ("=", "+=", "-="):
            raise Mistake("bad-instruction", _("“set” needs a variable, a sign and a value."), usage)
        if not self._declared.find_variable(rest[0].text) and self._declared.find_clock(rest[0].text):
            hint = _("A clock changes with tick and untick.")
            raise Mistake("bad-instruction", _("“set” changes only declared variables."), hint)
        variable = self._need_variable(rest[0].text)
        tokens, condition = take_condition(rest[2:], self._names)
        value = parse_expression(tokens, self._names)
        if rest[1].text != "=":
            value = arithmetic(rest[1].text[0], self._names.simple(variable), value)
        kind = type(self._declared.variables[variable])
        return Assignment(variable, _of_type(value, kind, variable), condition)

    def read_argument(self, tokens: Sequence[Token]) -> Assignment:
        if tokens[1:2] != [EQUALS]:
            hint: Words | None = _('Write: call town = "Aldwick", price = 3.')
            raise Mistake("bad-instruction", _("Each argument needs a name and a value."), hint)
        if tokens[0].kind == "word" and not self._declared.find_variable(tokens[0].text):
            hint = self._declared.guess(tokens[0].text, self._declared.variables)
            message = _("No scene takes “{name}”.", name=tokens[0].text)
            raise Mistake(
                "unknown-name", message, hint or _("Declare it with `takes` at the top of the scene.")
            )
        return self.read_set(tokens)

    def read_ask(self, rest: Sequence[Token]) -> Assignment:
        """It is a `set`, whose value comes from the player."""
        usage = _('Write: ask NAME, "Question".')
        tokens, condition = take_condition(rest, self._names)
        head, *clauses = split_at_commas(tokens)
        if len(head) != 1 or not clauses:
            raise Mistake("bad-instruction", _("“ask” needs a variable and a question."), usage)
        variable, question = self._need_variable(head[0].text), self._template(only_text(clauses, usage))
        if not isinstance(self._declared.variables[variable], str):
            hint = _('Declare it with a text as its starting value, such as "".')
            raise Mistake("bad-instruction", _("“ask” fills only a variable that holds text."), hint)
        typed = node("function", ASK, str, lambda scope: scope.ask(variable, question))
        typed.random = True
        return Assignment(variable, typed, condition)

    def _need_variable(self, typed: str) -> str:
        variable = self._declared.find_variable(typed)
        if variable is None:
            guess = self._declared.guess(typed, self._declared.variables)
            message = _("There is no variable “{typed}”.", typed=typed)
            raise Mistake("unknown-name", message, guess or _("Declare it under “vars” in the front matter."))
        return variable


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
