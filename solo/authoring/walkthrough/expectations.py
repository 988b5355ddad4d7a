"""Checks an `expect` step against a game."""

import json
from collections.abc import Iterator, Sequence

from solo.authoring.walkthrough.matching import choices_holding, listing
from solo.authoring.walkthrough.steps import Expect, straight
from solo.engine.commands import evaluate
from solo.engine.faults import Refusal, refusing_mistakes
from solo.engine.game import Game
from solo.engine.navigation import ending_words
from solo.rules.events import Event
from solo.rules.mistakes import Mistake
from solo.rules.vocabulary import fold, slug
from solo.story.expressions import Expression
from solo.words import LANGUAGES, Words, catalog, joined, speaking

_ = catalog(__name__)

_AROUND = 40


class Unmet(Refusal):
    def __init__(self, expected: Words, actual: Words) -> None:
        super().__init__(_("Expected {expected}; found {actual}.", expected=expected, actual=actual))
        self.expected = expected
        self.actual = actual


def verify(step: Expect, game: Game, shown: Sequence[Event]) -> None:
    """Raises `Unmet` if the claim is false, and `Refusal` if it makes no sense."""
    if step.claim == "text":
        _verify_text(step, game, shown)
    elif step.claim == "choice":
        _verify_choice(step, game)
    elif step.claim == "ended":
        _verify_ending(step, game)
    elif step.claim == "at":
        with refusing_mistakes():
            scene = game.adventure.find_scene(step.subject)
        if scene != game.scene:
            raise Unmet(_("the scene {id}", id=scene), _("the scene {id}", id=game.scene))
    elif not evaluate(game, step.subject):
        values = dict.fromkeys(
            _values(game.adventure.reader(game.state.world).expression(step.subject), game)
        )
        raise Unmet(step.subject, joined(values) if values else "false")


def _verify_text(step: Expect, game: Game, shown: Sequence[Event]) -> None:
    """Looks for a text in what was shown, in any language, since the rules speak the player's."""

    def told(code: str) -> str:
        with speaking(code):
            return straight(
                " ".join(str(e.words) for e in shown if e.type not in ("choice", "answer", "scene"))
            )

    text = told(game.adventure.language if game.adventure.language in LANGUAGES else LANGUAGES[0])
    position = text.find(step.subject)
    if not step.wanted and position >= 0:
        excerpt = text[max(0, position - _AROUND) : position + len(step.subject) + _AROUND]
        raise Unmet(_("no text “{text}”", text=step.subject), _("“…{text}…”", text=excerpt))
    if step.wanted and position < 0 and not any(step.subject in told(code) for code in LANGUAGES):
        nearly = fold(step.subject) in fold(text)
        actual = (
            _("it only with other capitals or accents") if nearly else _("no such text since the last step")
        )
        raise Unmet(_("the text “{text}”", text=step.subject), actual)


def _verify_choice(step: Expect, game: Game) -> None:
    enabled = [choice for choice in game.prompt.options if choice.enabled] if game.prompt else []
    found = choices_holding(step.subject, enabled)
    if step.wanted and not found:
        raise Unmet(_("a choice “{text}”", text=step.subject), listing(enabled))
    if found and not step.wanted:
        raise Unmet(_("no choice “{text}”", text=step.subject), listing(found))


def _verify_ending(step: Expect, game: Game) -> None:
    ending, which = game.ending, f"{step.kind} {slug(step.subject)}".strip()
    expected = _("the ending {which}", which=which) if which else _("an ending")
    if ending is None:
        raise Unmet(expected, _("play still going, in the scene {id}", id=game.scene))
    if step.kind not in ("", ending.kind) or fold(slug(step.subject)) not in ("", fold(ending.id)):
        raise Unmet(expected, _("“{label}”", label=ending_words(ending)))


def _values(node: Expression, game: Game) -> Iterator[str]:
    """Each value that the expression reads, as `name = value`."""
    if node.kind in ("constant", "operator", "function"):
        for operand in node.operands:
            yield from _values(operand, game)
        return
    try:
        asked = node.operands[0].evaluate(game.table) if node.operands else node.name
        value = json.dumps(node.evaluate(game.table), ensure_ascii=False)
    except Mistake:
        return  # It is in a branch that the expression did not take.
    names = {
        "item": f'{"has" if node.type is bool else "count"}("{asked}")',
        "query": f'{node.name}("{asked}")',
        "visited": f'visited("{asked}")',
        "last": f"last.{asked}",
    }
    yield f"{names.get(node.kind, node.name)} = {value}"
