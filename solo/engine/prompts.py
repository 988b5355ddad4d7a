"""What a game is waiting for, in the form that every face of it shows."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from msgspec import Struct, structs

from solo.engine.dice import request_words
from solo.engine.menus import Offer, stakes
from solo.engine.table import GameTable, Passage
from solo.rules.odds import Stakes
from solo.rules.procedure import Option, Question, Throw
from solo.story.ops import Choice
from solo.story.prose import tidy
from solo.words import Words, catalog

_ = catalog(__name__)

_LABEL_DICE = 2**32
"""Where labels start in the stream of printed dice, well clear of the text before them."""


class PromptOption(Struct):
    """One option of a prompt. A story's has `choice` and a `Passage` as its label; a rule's has `option`."""

    id: str
    label: Words
    enabled: bool = True
    reason: Words | None = None
    choice: Choice | None = None
    stakes: Callable[[], Stakes | None] | None = None
    """For a choice with a roll in its label. Like all of a prompt, it holds only until the next answer."""
    option: Option | None = None


class Prompt(Struct):
    """What a game is asking: a story's choice, a rule's question, or the faces of real dice."""

    kind: Literal["story", "rules", "dice"]
    options: Sequence[PromptOption]
    default: str | None = None
    words: Words = ""
    question: Question | None = None
    throw: Throw | None = None


def _rigged(fair: Callable[[], Stakes]) -> Stakes:
    shown = fair()
    warning = _("The story has set these dice. The odds are those of a fair throw.")
    return Stakes(shown.summary, shown.odds, (warning, *shown.details))


def make_prompt(table: GameTable, waiting: Offer | Question | Throw) -> Prompt:
    if isinstance(waiting, Throw):
        return Prompt("dice", (), None, request_words(waiting), throw=waiting)
    if isinstance(waiting, Question):
        options = [PromptOption(option.id, option.label, option=option) for option in waiting.options]
        if waiting.stakes and table.world.rigged:
            waiting = structs.replace(waiting, stakes=partial(_rigged, waiting.stakes))
        return Prompt("rules", options, waiting.default, waiting.words, waiting)
    table.start_printing(_LABEL_DICE)
    return Prompt(
        "story",
        [
            PromptOption(
                str(number),
                Passage(tidy(table.runs(choice.label))),
                choice.key not in waiting.reasons,
                waiting.reasons.get(choice.key),
                choice,
                partial(stakes, table, choice) if choice.roll and choice.key not in waiting.reasons else None,
            )
            for number, choice in enumerate(waiting.shown, 1)
        ],
    )
