"""Asking the player for a name, with a few ready to take."""

from collections.abc import Sequence
from typing import Any

from solo.rules.game_master import WRITE
from solo.rules.homebrew.reading import LONGEST_NAME
from solo.rules.procedure import Option, Procedure, Question
from solo.rules.table import Table
from solo.words import Words, catalog, language, speaking

_ = catalog(__name__)

_TOO_LONG = _("That is over {most} characters. Try something shorter.", most=LONGEST_NAME)


def in_story_language(table: Table[Any], words: Words) -> str:
    """What goes on a sheet must not depend on the language in which a save is replayed."""
    with speaking(table.story_language or language()):
        return str(words)


def story_question(rule: str, words: Words, options: Sequence[Option], default: str = "") -> Question:
    """One that asks what is true in the story, rather than what to do."""
    reason = _("this says what is true in your story, so take what fits it")
    return Question(rule, words, options, default or options[0].id, reason=reason, free_choice=True)


def ask_for_text(table: Table[Any], rule: str, words: Words, suggestions: Sequence[Words]) -> Procedure[str]:
    offered = {f"suggestion-{n}": in_story_language(table, text) for n, text in enumerate(suggestions, 1)}
    options = [*(Option(key, text) for key, text in offered.items()), WRITE]
    while True:
        answer: str = yield story_question(rule, words, options)
        key, _space, written = answer.partition(" ")
        text = offered.get(key) or " ".join(written.split()) or offered[options[0].id]
        if len(text) <= LONGEST_NAME:
            return text
        words = _TOO_LONG
