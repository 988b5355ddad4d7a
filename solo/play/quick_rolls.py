"""Quick rolls: a choice that showed its chance is thrown at once, with nothing spent."""

from solo.engine.prompts import PromptOption
from solo.play.session import Session, Update
from solo.rules.verbs import ROLL


def leads_to_roll(offered: PromptOption) -> bool:
    option = offered.option
    if option is None:
        return offered.stakes is not None
    return option.id == ROLL.id or (option.chance is not None and option.selected is None)


def answer_and_throw(session: Session, typed: str) -> Update:
    """Answers, and then rolls if that is what comes next. A roll with a warning is still left to the player."""
    taken = [option for option in (session.prompt.options if session.prompt else ()) if option.id == typed]
    update = session.answer(typed)
    question = session.prompt.question if session.prompt else None
    if not (question and question.default == ROLL.id and typed != ROLL.id and any(map(leads_to_roll, taken))):
        return update
    if any(entry.dice for entry in update.added) or (question.stakes and question.stakes().warnings):
        return update
    return update.followed_by(session.answer(ROLL.id))
