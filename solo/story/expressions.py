"""An expression: a typed tree whose nodes evaluate themselves."""

import operator
from collections.abc import Callable, Iterator, Mapping
from typing import Any, Protocol, TypeAlias

from msgspec import Struct

from solo.rules.mistakes import Mistake
from solo.rules.sheet import Sheet, Value
from solo.rules.table import World
from solo.rules.vocabulary import Vocabulary
from solo.story.limits import LARGEST_NUMBER, LONGEST_TEXT
from solo.words import Words, catalog

_ = catalog(__name__)

ASK = "ask"
"""The name of the function that stands for what the player types."""


class Scope(Protocol):
    """What an expression can read in play."""

    @property
    def variables(self) -> Mapping[str, Value]: ...

    @property
    def visits(self) -> Mapping[str, int]: ...

    @property
    def scene_id(self) -> str: ...

    @property
    def world(self) -> World: ...

    @property
    def hero(self) -> Sheet: ...

    def character(self, character_id: str) -> Sheet: ...

    def draw(self, count: int, sides: int, picking: bool) -> list[int]: ...

    def ask(self, variable: str, question: "Template") -> str: ...


class Expression(Struct):
    """`kind` and `name` say what the node is, for tools that reason about it.

    | kind | name |
    | `constant` | its value |
    | `variable`, `clock`, `item`, `visited` | which (an item's is folded, and empty if it is computed) |
    | `visits`, `elapsed` | |
    | `last` | the value's name |
    | `sheet` | `hero.stress`, `clerk.doors` |
    | `query`, `function`, `operator` | `aspect`; `min`, `dice`; `+`, `and`, `if` (condition, then, else) |
    """

    kind: str
    name: Value
    type: type
    """`object` where it may be any."""
    evaluate: Callable[[Scope], Any]
    operands: "tuple[Expression, ...]" = ()
    words: Vocabulary | None = None
    random: bool = False
    """It draws dice."""

    def walk(self) -> "Iterator[Expression]":
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += node.operands


Template: TypeAlias = tuple[str | Expression, ...]
"""A text in quotes, with its `{values}`."""


def filled_in(template: Template, scope: Scope) -> str:
    return "".join(part if isinstance(part, str) else printed(part.evaluate(scope)) for part in template)


def node(
    kind: str, name: str, result: type, evaluate: Callable[[Scope], Any], *operands: Expression
) -> Expression:
    return Expression(kind, name, result, evaluate, operands, None, any(part.random for part in operands))


def constant(value: Value) -> Expression:
    return Expression("constant", value, type(value), lambda scope: value)


def type_words(kind: type) -> Words:
    return _("text") if kind is str else _("true or false") if kind is bool else _("a number")


def printed(value: Value) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def need_number(operand: Expression, where: str) -> Callable[[Scope], int]:
    if operand.type is str:
        raise _not_a_number(where)
    if operand.type is not object:
        return operand.evaluate

    def checked(scope: Scope) -> int:
        value: Value = operand.evaluate(scope)
        if isinstance(value, str):
            raise _not_a_number(where)
        return value

    return checked


def _not_a_number(where: str) -> Mistake:
    return Mistake("bad-expression", _("“{where}” needs a number here, not text.", where=where))


def common_type(*operands: Expression) -> type:
    types = {operand.type for operand in operands}
    return types.pop() if len(types) == 1 else object


def negation(operand: Expression) -> Expression:
    inner = operand.evaluate
    return node("operator", "not", bool, lambda scope: not inner(scope), operand)


def logical(sign: str, left: Expression, right: Expression) -> Expression:
    first, second = left.evaluate, right.evaluate
    if sign == "and":
        return node("operator", sign, bool, lambda s: bool(first(s) and second(s)), left, right)
    return node("operator", sign, bool, lambda s: bool(first(s) or second(s)), left, right)


def conditional(condition: Expression, then: Expression, otherwise: Expression) -> Expression:
    def evaluate(scope: Scope) -> Any:
        return (then if condition.evaluate(scope) else otherwise).evaluate(scope)

    return node("operator", "if", common_type(then, otherwise), evaluate, condition, then, otherwise)


COMPARISONS = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_ARITHMETIC = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "%": operator.mod,
}


def comparison(sign: str, left: Expression, right: Expression) -> Expression:
    compare = COMPARISONS[sign]
    if sign in ("==", "!=") or left.type is right.type is str:
        if (left.type is str) != (right.type is str) and object not in (left.type, right.type):
            message = _(
                "This compares {one} with {other}.", one=type_words(left.type), other=type_words(right.type)
            )
            raise Mistake(
                "bad-expression", message, _("Text goes in quotes; numbers, true and false do not.")
            )
        left, right = _spelt_as(right, left), _spelt_as(left, right)
        first, second = left.evaluate, right.evaluate
    else:
        first, second = need_number(left, sign), need_number(right, sign)
    if right.kind == "constant":
        value = right.name
        return node("operator", sign, bool, lambda scope: compare(first(scope), value), left, right)
    return node("operator", sign, bool, lambda scope: compare(first(scope), second(scope)), left, right)


def _spelt_as(known: Expression, text: Expression) -> Expression:
    """A text compared with one of a fixed set of words, as that word's id."""
    if known.words is None or text.kind != "constant" or not text.name or not isinstance(text.name, str):
        return text
    found = known.words.find(text.name)
    if found is None:
        code = "unknown-outcome" if (known.kind, known.name) == ("last", "outcome") else "unknown-name"
        message = _("“{name}” is never “{typed}”.", name=known.name, typed=text.name)
        raise Mistake(code, message, known.words.hint(text.name))
    return constant(found)


def arithmetic(sign: str, left: Expression, right: Expression) -> Expression:
    if sign == "+" and left.type is right.type is str:
        return node(
            "operator", sign, str, lambda s: _bounded_text(left.evaluate(s) + right.evaluate(s)), left, right
        )
    apply, first, second = _ARITHMETIC[sign], need_number(left, sign), need_number(right, sign)
    if sign in "/%" and right.kind == "constant" and not right.name:
        raise _division_by_zero()

    def evaluate(scope: Scope) -> int:
        try:
            result: int = apply(first(scope), second(scope))
        except ZeroDivisionError:
            raise _division_by_zero() from None
        if not -LARGEST_NUMBER <= result <= LARGEST_NUMBER:
            raise Mistake("too-large", _("Numbers go up to {most}.", most=LARGEST_NUMBER))
        return result

    return node("operator", sign, int, evaluate, left, right)


def _division_by_zero() -> Mistake:
    return Mistake("bad-expression", _("This divides by zero."))


def _bounded_text(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise Mistake("too-large", _("A text may have {most} characters.", most=LONGEST_TEXT))
    return text
