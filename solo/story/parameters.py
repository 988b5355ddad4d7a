"""The instruction `takes`, by which a scene declares what a `call` may give it."""

import re
from collections.abc import Iterator, Sequence

from solo.rules.arguments import Token
from solo.rules.mistakes import Mistake
from solo.rules.sheet import Value
from solo.rules.vocabulary import Vocabulary, fold
from solo.story.adventure import Scene
from solo.story.blocks import Block, Paragraph, Span
from solo.story.diagnostics import Report
from solo.story.front_matter import FrontMatter
from solo.story.tokens import split_at_commas, tokenize
from solo.words import catalog

_ = catalog(__name__)

_TAKES = re.compile(r"(?:takes|recibe)\s+(.*)", re.IGNORECASE | re.DOTALL)
_TRUTHS = Vocabulary({"true": ("verdadero", "cierto"), "false": "falso"})


def declare_parameters(
    scenes: Sequence[tuple[Scene, list[Block]]], front: FrontMatter, report: Report
) -> dict[str, dict[str, Value]]:
    """Makes each parameter a variable. Returns their usual values, by scene."""
    found: dict[str, dict[str, Value]] = {}
    spellings = {fold(name): name for name in (*front.variables, *front.clocks)}
    for scene, blocks in scenes:
        for span, listed in _declarations(blocks):
            try:
                for typed, usual in map(
                    _read_parameter, split_at_commas(tokenize(listed, "bad-instruction"))
                ):
                    name = spellings.setdefault(fold(typed), typed)
                    if name in front.declared_at or type(front.variables.setdefault(name, usual)) is not type(
                        usual
                    ):
                        message = _(
                            "“{name}” is declared in the front matter, or elsewhere with another type.",
                            name=name,
                        )
                        raise Mistake("bad-instruction", message, _("Give one of them another name."))
                    found.setdefault(scene.id, {})[name] = usual
            except Mistake as mistake:
                report.mistake(span.at, mistake)
    return found


def _declarations(blocks: Sequence[Block]) -> Iterator[tuple[Span, str]]:
    for block in blocks[:2]:
        for inline in block.inlines if type(block) is Paragraph else ():
            if type(inline) is Span and (match := _TAKES.fullmatch(inline.source)):
                yield inline, match[1]


def _read_parameter(tokens: Sequence[Token]) -> tuple[str, Value]:
    match [token.kind if token.kind != "symbol" else token.text for token in tokens]:
        case ["word", "=", "text"]:
            return tokens[0].text, tokens[2].text
        case ["word", "=", *sign, "number"] if sign in ([], ["-"]):
            return tokens[0].text, int("".join(token.text for token in tokens[2:]))
        case ["word", "=", "word"] if truth := _TRUTHS.find(tokens[2].text):
            return tokens[0].text, truth == "true"
    hint = _('Write: takes town = "", price = 2.')
    raise Mistake("bad-instruction", _("Each parameter needs a name and its usual value."), hint)
