"""The texts that an adventure gives its variables, and those that it compares them with."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from solo.rules.sheet import Value
from solo.rules.vocabulary import did_you_mean, one_of
from solo.story.diagnostics import Report
from solo.story.expressions import Expression
from solo.story.ops import Assign, Menu, Printed, Say, expressions_of
from solo.words import catalog

if TYPE_CHECKING:
    from solo.story.adventure import Scene

_ = catalog(__name__)

ANY_OTHER_TEXT = "…"
"""What a program types, where it means none of the texts that the story looks for."""


def _located_expressions(scenes: "Iterable[Scene]") -> Iterator[tuple[int, Expression]]:
    for scene in scenes:
        yield from [(scene.at, scene.when)] if scene.when else ()
        for op in scene.ops:
            if type(op) is Say:
                yield from ((part.at, part.expression) for part in op.text if type(part) is Printed)
            elif type(op) is Menu:
                for choice in op.choices:
                    yield from ((choice.at, each) for each in expressions_of(Menu("", [choice])))
            else:
                yield from ((getattr(op, "at", scene.at), each) for each in expressions_of(op))


def _comparisons(scenes: "Iterable[Scene]") -> Iterator[tuple[int, Expression, str]]:
    """Each place where something is compared with a text in quotes: that something, and the text."""
    for at, expression in _located_expressions(scenes):
        for node in expression.walk():
            if node.kind == "operator" and node.name in ("==", "!="):
                for one, other in (node.operands, node.operands[::-1]):
                    if other.kind == "constant" and isinstance(other.name, str):
                        yield at, one, other.name


def texts_tested(scenes: "Iterable[Scene]", variable: str) -> tuple[str, ...]:
    """The texts that could change how play goes, if the variable or one that it is copied to held them."""
    assigned = [op for scene in scenes for op in scene.ops if type(op) is Assign]
    holders = [variable]
    for holder in holders:
        holders += dict.fromkeys(
            op.variable for op in assigned if op.variable not in holders and _reads(op.value, [holder])
        )
    return tuple(
        dict.fromkeys(text for _at, tested, text in _comparisons(scenes) if text and _reads(tested, holders))
    )


def _reads(expression: Expression, variables: list[str]) -> bool:
    return any(node.kind == "variable" and node.name in variables for node in expression.walk())


def warn_of_texts_never_given(
    scenes: "Iterable[Scene]", variables: Mapping[str, Value], report: Report
) -> None:
    """Only a variable that is given nothing but texts in quotes is known well enough."""
    if not any(isinstance(value, str) for value in variables.values()):
        return
    given: dict[object, list[Value | None]] = defaultdict(
        list, {name: [value] for name, value in variables.items()}
    )
    for op in (op for scene in scenes for op in scene.ops if type(op) is Assign):
        given[op.variable] += _possible_texts(op.value)
    known = {name: dict.fromkeys(texts) for name, texts in given.items() if None not in texts}
    for at, tested, text in dict.fromkeys(
        (at, one.name, text) for at, one, text in _comparisons(scenes) if one.kind == "variable"
    ):
        if tested in known and text not in known[tested]:
            texts = [str(each) for each in known[tested]]
            message = _("“{name}” is never given the text “{text}”.", name=tested, text=text)
            report.warning(
                "never-true", at, message, did_you_mean(text, texts) or one_of(f"“{t}”" for t in texts)
            )


def _possible_texts(value: Expression) -> list[Value | None]:
    """None stands for any."""
    if value.kind == "constant":
        return [value.name]
    branches = {"pick": value.operands, "nth": value.operands[1:], "if": value.operands[1:]}
    if value.kind in ("function", "operator") and value.name in branches:
        return [text for branch in branches[str(value.name)] for text in _possible_texts(branch)]
    return [None]
