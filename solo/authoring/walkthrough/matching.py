"""Finds the choice or the option that a step names."""

from collections.abc import Sequence

from solo.authoring.walkthrough.steps import straight
from solo.engine.prompts import PromptOption
from solo.rules.procedure import Option
from solo.rules.vocabulary import fold, loosely
from solo.words import LANGUAGES, Words, catalog, joined, speaking

_ = catalog(__name__)


def choices_holding(text: str, choices: Sequence[PromptOption]) -> list[PromptOption]:
    """The choices whose label is this text or, failing that, holds it."""
    wanted = fold(straight(text))
    labels = [(fold(straight(str(choice.label))), choice) for choice in choices]
    return [choice for label, choice in labels if label == wanted] or [
        choice for label, choice in labels if wanted in label
    ]


def option_named(typed: str, options: Sequence[Option]) -> Option | None:
    """The option with this id, or else with this label in either language."""
    wanted = loosely(typed)
    for option in options:
        if loosely(option.id) == wanted:
            return option
    for code in LANGUAGES:
        with speaking(code):
            for option in options:
                if loosely(straight(str(option.label))) == wanted:
                    return option
    return None


def listing(choices: Sequence[PromptOption]) -> Words:
    return joined(_("“{label}”", label=choice.label) for choice in choices) if choices else _("none")
