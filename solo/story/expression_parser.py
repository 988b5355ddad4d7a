"""Parses an expression's tokens, checking names and types as it goes."""

from collections.abc import Sequence

from solo.rules.arguments import Token
from solo.rules.mistakes import Mistake
from solo.story.expressions import (
    COMPARISONS,
    Expression,
    arithmetic,
    comparison,
    conditional,
    constant,
    logical,
    negation,
)
from solo.story.limits import DEEPEST_EXPRESSION, MOST_OPERATIONS
from solo.story.names import Names
from solo.story.tokens import OPEN, is_word
from solo.words import Words, catalog

_ = catalog(__name__)

_END = Token("symbol", "")
_HINTS = {
    "=": _("To compare, write ==."),
    "&": _("Write “and”."),
    "|": _("Write “or”."),
    "!": _("Write “not”."),
    ".": _("Numbers are whole: there are no decimals."),
}


def parse_expression(tokens: Sequence[Token], names: Names) -> Expression:
    parser = _Parser(tokens, names)
    expression = parser.expression()
    parser.need("")
    return expression


class _Parser:
    def __init__(self, tokens: Sequence[Token], names: Names) -> None:
        self._tokens = [*tokens, _END, _END]
        self._names = names
        self._at = 0
        self._depth = 0
        if sum(token.kind == "symbol" and token.text in "+-*/%" for token in tokens) > MOST_OPERATIONS:
            message = _("An expression may have {most} signs of arithmetic.", most=MOST_OPERATIONS)
            raise Mistake("too-large", message, _("Work part of it out in a variable first."))

    def expression(self) -> Expression:
        self._depth += 1
        if self._depth > DEEPEST_EXPRESSION:
            raise _too_deep()
        found = self._either()
        if not self._sees_else() and self._word("if", "si"):
            condition = self._either()
            if not self._sees_else():
                raise Mistake(
                    "bad-expression", _("This “if” has no “else”."), _("Write: A if CONDITION else B.")
                )
            self._at += 2 if is_word(self._next, "si") else 1
            found = conditional(condition, found, self.expression())
        self._depth -= 1
        return found

    def need(self, sign: str) -> None:
        if not self._symbol(sign) and not (sign == "" and self._next is _END):
            raise self._unexpected(_("A bracket is never closed."))

    def _sees_else(self) -> bool:
        if is_word(self._next, "else", "sino"):
            return True
        # “si no” is also “if not”, which it must be when no condition has been read yet.
        return is_word(self._next, "si") and is_word(self._tokens[self._at + 1], "no") and self._owes_else()

    def _owes_else(self) -> bool:
        owed = 0
        for index in range(self._at):
            token, following = self._tokens[index : index + 2]
            if is_word(token, "else", "sino") or (owed and is_word(token, "si") and is_word(following, "no")):
                owed -= 1
            elif is_word(token, "if", "si"):
                owed += 1
        return owed > 0

    def _either(self) -> Expression:
        found = self._both()
        while self._word("or", "o"):
            found = logical("or", found, self._both())
        return found

    def _both(self) -> Expression:
        found = self._denial()
        while self._word("and", "y"):
            found = logical("and", found, self._denial())
        return found

    def _denial(self) -> Expression:
        denials = 0
        while is_word(self._next, "not", "no") and not self._names.is_declared(self._next.text):
            self._at += 1
            denials += 1
        found = self._comparison()
        for _denial in range(denials and 2 - denials % 2):
            found = negation(found)
        return found

    def _comparison(self) -> Expression:
        left = self._sum()
        found = None
        while sign := self._symbol(*COMPARISONS):
            if found and left.random:
                message = _("The value in the middle of this comparison would be thrown twice.")
                hint = _("Keep the result in a variable with set, and test that.")
                raise Mistake("bad-expression", message, hint)
            right = self._sum()
            link = comparison(sign, left, right)
            found, left = logical("and", found, link) if found else link, right
        return found or left

    def _sum(self) -> Expression:
        found = self._product()
        while sign := self._symbol("+", "-"):
            found = arithmetic(sign, found, self._product())
        return found

    def _product(self) -> Expression:
        found = self._signed()
        while sign := self._symbol("*", "/", "%"):
            found = arithmetic(sign, found, self._signed())
        return found

    def _signed(self) -> Expression:
        negative = False
        while sign := self._symbol("-", "+"):
            negative ^= sign == "-"
        found = self._operand()
        if negative and found.kind == "constant" and isinstance(found.name, int):
            return constant(-found.name)
        return arithmetic("-", constant(0), found) if negative else found

    def _operand(self) -> Expression:
        token = self._next
        if token.kind == "symbol" and token != OPEN:
            raise self._unexpected(_("This expression stops where a value should come."))
        self._at += 1
        if token == OPEN:
            found = self.expression()
            self.need(")")
            return found
        if token.kind != "word":
            return constant(token.text if token.number is None else token.number)
        if self._symbol("("):
            return self._names.call(token.text, self._operands())
        if self._symbol("."):
            if self._next.kind != "word":
                raise self._unexpected(_("This expression stops where a value should come."))
            self._at += 1
            return self._names.member(token.text, self._tokens[self._at - 1].text)
        return self._names.simple(token.text)

    def _operands(self) -> list[Expression]:
        if self._symbol(")"):
            return []
        operands = [self.expression()]
        while self._symbol(","):
            operands.append(self.expression())
        self.need(")")
        return operands

    @property
    def _next(self) -> Token:
        return self._tokens[self._at]

    def _symbol(self, *signs: str) -> str:
        token = self._next
        if token.kind != "symbol" or token is _END or token.text not in signs:
            return ""
        self._at += 1
        return token.text

    def _word(self, *words: str) -> bool:
        found = is_word(self._next, *words)
        self._at += found
        return found

    def _unexpected(self, at_the_end: Words) -> Mistake:
        example = _('An expression looks like: coin >= 2 and not has("key").')
        if self._next is _END:
            return Mistake("bad-expression", at_the_end, example)
        message = _("“{typed}” is out of place in this expression.", typed=self._next.text)
        return Mistake("bad-expression", message, _HINTS.get(self._next.text, example))


def _too_deep() -> Mistake:
    message = _("An expression may nest {most} deep.", most=DEEPEST_EXPRESSION)
    return Mistake("too-large", message, _("Work part of it out in a variable first."))
