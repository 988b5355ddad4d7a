"""Tells when the question before a roll would only repeat what the player has just chosen by."""

from solo.engine.prompts import Prompt
from solo.rules.odds import Stakes
from solo.rules.verbs import BACK


def stakes_in_menu(prompt: Prompt | None, option_id: str) -> Stakes | None:
    """The stakes whose summary, chance and warnings stand beside one of a story's choices."""
    taken = next((offered for offered in prompt.options if offered.id == option_id), None) if prompt else None
    return taken.stakes() if taken and taken.stakes else None


def needless_confirmation(prompt: Prompt | None, shown: Stakes) -> str | None:
    """The answer, if it offers only to go on or back, and nothing is at stake that the menu had not `shown`."""
    question = prompt.question if prompt else None
    if not (question and question.stakes):
        return None
    if [option.id for option in question.options if not option.moot] != [question.default, BACK.id]:
        return None
    stakes = question.stakes()
    has_news = (stakes.details and not stakes.routine) or _menu_line(stakes) != _menu_line(shown)
    return None if has_news else question.default


def _menu_line(stakes: Stakes) -> tuple[object, ...]:
    return str(stakes.summary), stakes.odds and stakes.odds.success, *map(str, stakes.warnings)
