"""What a game is waiting for, in the form that every face of it shows."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from msgspec import Struct, structs

from solo.engine.dice import request_words
from solo.engine.menus import Offer, stakes
from solo.engine.table import GameTable, Passage
from solo.engine.warnings import label_warning, with_warnings
from solo.rules.odds import Stakes
from solo.rules.procedure import Option, Question, Throw
from solo.story.adventure import FREE_PLAY
from solo.story.ops import Choice, Roll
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
    warning: Words = ""
    """A rule's `Option.warning`, or the danger in an instruction of a choice's label."""


class Prompt(Struct):
    """What a game is asking: a story's choice, a rule's question, the faces of real dice, any line, or a text."""

    kind: Literal["story", "rules", "dice", "free", "text"]
    options: Sequence[PromptOption]
    default: str | None = None
    words: Words = ""
    question: Question | None = None
    throw: Throw | None = None
    continues: bool = False
    """It is the question before, with an option turned on or off."""


def make_prompt(table: GameTable, waiting: Offer | Question | Throw) -> Prompt:
    if isinstance(waiting, Throw):
        return Prompt("dice", (), None, request_words(waiting), throw=waiting)
    if isinstance(waiting, Question) and waiting.present_text is not None:
        return Prompt("text", (), waiting.present_text or None, waiting.words)
    if isinstance(waiting, Question):
        options = [PromptOption(o.id, o.label, option=o, warning=o.warning) for o in waiting.options]
        if waiting.stakes:
            waiting = structs.replace(waiting, stakes=partial(_question_stakes, table, waiting.stakes))
        return Prompt("rules", options, waiting.default, waiting.words, waiting)
    if table.scene_id == FREE_PLAY:
        return Prompt("free", ())
    table.start_printing(_LABEL_DICE)
    numbered = enumerate(waiting.shown, 1)
    return Prompt("story", [_story_option(table, str(n), c, waiting.reasons.get(c.key)) for n, c in numbered])


def _story_option(table: GameTable, number: str, choice: Choice, reason: Words | None) -> PromptOption:
    option = PromptOption(number, Passage(tidy(table.runs(choice.label))), reason is None, reason, choice)
    if option.enabled:
        option.stakes = partial(_choice_stakes, table, choice) if choice.roll else None
        option.warning = label_warning(table, choice)
    return option


def _choice_stakes(table: GameTable, choice: Choice) -> Stakes | None:
    shown = stakes(table, choice)
    return with_warnings(table, choice.roll, shown) if shown and choice.roll else None


def _question_stakes(table: GameTable, of_the_rules: Callable[[], Stakes]) -> Stakes:
    """A rule's stakes, with what only the story knows."""
    shown, fight = of_the_rules(), table.world.fight
    if table.state.risk and isinstance(table.step, Roll) and not (fight and fight.opened):
        shown = with_warnings(table, table.step, shown)
    if table.world.rigged:
        remark = _("The story has set these dice. The odds are those of a fair throw.")
        shown = structs.replace(shown, details=(remark, *shown.details))
    return shown
