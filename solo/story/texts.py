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


def _compared(scenes: "Iterable[Scene]") -> Iterator[tuple[int, Expression, Expression]]:
    """Each `==` and `!=`, both ways round, with its place."""
    for at, expression in _located_expressions(scenes):
        for node in expression.walk():
            if node.kind == "operator" and node.name in ("==", "!="):
                yield from ((at, one, other) for one, other in (node.operands, node.operands[::-1]))


def texts_tested(scenes: "Iterable[Scene]", starts: Mapping[str, Value], variable: str) -> tuple[str, ...]:
    """The texts that could change how play goes, if the variable or one that it is copied to held them."""
    assigned = _assignments(scenes)
    holders, texts = _holders(assigned, variable), []
    for _at, one, other in _compared(scenes):
        if _reads(one, holders):
            given = (
                text
                for op in assigned
                if _is_variable(other, [op.variable])
                for text in _possible_texts(op.value)
            )
            texts += [*_possible_texts(other), *given, other.kind == "variable" and starts[str(other.name)]]
    return tuple(dict.fromkeys(text for text in texts if text and isinstance(text, str)))


def _assignments(scenes: "Iterable[Scene]") -> list[Assign]:
    return [op for scene in scenes for op in scene.ops if type(op) is Assign]


def _holders(assigned: list[Assign], variable: str) -> list[str]:
    """The variable, and all that its value is passed on to."""
    holders = [variable]
    for holder in holders:
        holders += dict.fromkeys(
            op.variable for op in assigned if op.variable not in holders and _reads(op.value, [holder])
        )
    return holders


def _is_variable(node: Expression, names: list[str]) -> bool:
    return node.kind == "variable" and node.name in names


def _reads(expression: Expression, variables: list[str]) -> bool:
    return any(_is_variable(node, variables) for node in expression.walk())


def warn_of_texts_never_given(
    scenes: "Iterable[Scene]", variables: Mapping[str, Value], report: Report
) -> None:
    """Only a variable that is given nothing but texts in quotes is known well enough."""
    if not any(isinstance(value, str) for value in variables.values()):
        return
    given: dict[object, list[Value | None]] = defaultdict(
        list, {name: [value] for name, value in variables.items()}
    )
    for op in _assignments(scenes):
        given[op.variable] += _possible_texts(op.value)
    known = {name: dict.fromkeys(texts) for name, texts in given.items() if None not in texts}
    for at, tested, text in dict.fromkeys(
        (at, one.name, other.name)
        for at, one, other in _compared(scenes)
        if (one.kind, other.kind, other.type) == ("variable", "constant", str)
    ):
        if tested in known and text not in known[tested]:
            texts = [str(each) for each in known[tested]]
            message = _("“{name}” is never given the text “{text}”.", name=tested, text=text)
            report.warning(
                "never-true", at, message, did_you_mean(str(text), texts) or one_of(f"“{t}”" for t in texts)
            )


def _possible_texts(value: Expression) -> list[Value | None]:
    """None stands for any."""
    if value.kind == "constant":
        return [value.name]
    branches = {"pick": value.operands, "nth": value.operands[1:], "if": value.operands[1:]}
    if value.kind in ("function", "operator") and value.name in branches:
        return [text for branch in branches[str(value.name)] for text in _possible_texts(branch)]
    return [None]
