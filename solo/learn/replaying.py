"""Brings a lesson's translation to where the lesson was left, by giving it the same answers."""

from itertools import zip_longest

from solo.engine.checkpoints import Answer
from solo.engine.faults import Refusal
from solo.play.session import Session
from solo.rules.events import Event


def replay(begun: Session, translation: Session) -> bool:
    """Plays a new game of the translation, with `begun`'s seed, up to its prompt. False if it goes otherwise."""
    # Ids are made from names, which are translated, so a twin in the first language finds each option's place.
    twin = Session.unsaved(begun.adventure, seed=begun.game.state.seed, teaches=True)
    given = [answer for answer in _answers(begun) if answer.label]
    try:
        for answer, following in zip_longest(given, given[1:]):
            place = _place(answer, twin)
            for session in (twin, translation):
                session.game.dice.ask = bool(following.faces) if following else begun.game.dice.ask
                session.answer(answer.label if place is None else f"{_id_at(place, session)} {answer.text}")
    except (Refusal, ValueError, IndexError):
        return False
    for entry in begun.transcript.own_entries():
        translation.add(Event(entry.type, entry.text))
    return [each.faces for each in _answers(begun)] == [each.faces for each in _answers(translation)]


def _answers(session: Session) -> list[Answer]:
    return [answer for checkpoint in session.checkpoints() for answer in checkpoint.answers]


def _place(answer: Answer, session: Session) -> int | None:
    """Which of the prompt's options the answer takes. None for dice or words that were typed."""
    if not (session.prompt and session.prompt.options):
        return None
    keys = [option.choice.key if option.choice else option.id for option in session.prompt.options]
    return keys.index(answer.choice or answer.option)


def _id_at(place: int, session: Session) -> str:
    return (session.prompt.options if session.prompt else ())[place].id
