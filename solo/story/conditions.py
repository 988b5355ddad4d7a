"""Reads the condition of a guard, and the `if` that an instruction or a clause may end in."""

from collections.abc import Sequence

from solo.rules.arguments import Token
from solo.rules.mistakes import Mistake
from solo.story.expression_parser import parse_expression
from solo.story.expressions import Expression
from solo.story.names import Names
from solo.story.tokens import is_word, outer_indexes
from solo.words import catalog

_ = catalog(__name__)


def read_condition(tokens: Sequence[Token], names: Names) -> Expression:
    if len(tokens) == 1 and tokens[0].kind == "text":
        hint = _('For an item, write has("{text}").', text=tokens[0].text)
        raise Mistake("bad-expression", _("A text alone is no condition."), hint)
    return parse_expression(tokens, names)


def take_condition(tokens: Sequence[Token], names: Names) -> tuple[Sequence[Token], Expression | None]:
    """Splits off a closing `if EXPR`, which unlike `A if C else B` has no `else`."""
    outer = outer_indexes(tokens)
    ifs = [index for index in outer if is_word(tokens[index], "if", "si")]
    if len(ifs) != 1 or any(is_word(tokens[index], "else", "sino") for index in outer):
        return tokens, None
    return tokens[: ifs[0]], read_condition(tokens[ifs[0] + 1 :], names)


def need_repeatable(expression: Expression) -> Expression:
    """Refuses dice in an expression that is evaluated again and again."""
    if expression.random:
        raise Mistake(
            "bad-expression",
            _("This is read many times, so it cannot use dice or pick."),
            _("Keep the result in a variable with set, and test that."),
        )
    return expression
