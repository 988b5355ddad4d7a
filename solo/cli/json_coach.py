"""The events that `:hint` and `:review` bring in `solo play --json`."""

from fractions import Fraction
from pathlib import Path

from solo.cli.json_lines import Json
from solo.learn.coach import wording
from solo.learn.coach.hints import hint_for
from solo.learn.coach.position import Position
from solo.learn.coach.practice import drilled_rule, feed_drills
from solo.learn.coach.ranking import Rating
from solo.learn.coach.review import Misplay, Reviewer
from solo.play.session import Entry, Session
from solo.play.transcript import entry_of
from solo.rules.events import Event
from solo.words import joined


def hint(session: Session) -> Entry:
    found = hint_for(Position.of(session.game))
    facts = {
        "best": found.best.option.id,
        "options": list(map(_rating, found.ratings)),
        "basis": found.basis,
        "too_close": found.too_close,
        "playouts": found.playouts,
    }
    why = [*map(wording.rating_line, found.ratings), *filter(None, [wording.basis_words(found)])]
    return entry_of(Event("hint", wording.verdict(found), found.rule, why=why, facts=facts))


def review(session: Session, saves: Path) -> Entry:
    found = Reviewer(session).review()
    facts = {
        "of": "fight" if found.of_a_fight else "game",
        "decisions": found.decisions,
        "mistakes": list(map(_mistake, found.mistakes)),
        "luck": {
            "rolls": found.fortune.rolls,
            "promised": found.fortune.promised,
            "came": found.fortune.came,
        },
    }
    words = joined([wording.luck_words(found.fortune), wording.judgement_words(found)], " ")
    why = [f"{wording.mistake_title(each)}. {wording.mistake_words(each)}" for each in found.mistakes]
    return entry_of(Event("review", words, why=[*why, *feed_drills(found, saves)], facts=facts))


def _rating(rating: Rating) -> Json:
    return {
        "id": rating.option.id,
        "label": str(wording.plan_words(rating)),
        "chance": _number(rating.chance),
        "margin": rating.margin,
        "down": _number(rating.down),
        "spends": str(wording.price_words(rating)),
    }


def _mistake(mistake: Misplay) -> Json:
    return {
        "place": str(mistake.decision.place),
        "taken": _rating(mistake.taken),
        "best": _rating(mistake.hint.best),
        "rule": next(iter(mistake.rules), ""),
        "drill": drilled_rule(mistake.system, mistake.rules),
    }


def _number(chance: Fraction | None) -> float | None:
    return None if chance is None else float(chance)
