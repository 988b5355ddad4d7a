"""Plain mode's `hint` and `review`. The coach is imported only once it is asked."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

from solo.plain.console import Item, choose, paragraph, read, say
from solo.plain.view import GameView
from solo.play.session import Session
from solo.rules.vocabulary import fold
from solo.words import catalog

_ = catalog(__name__)

Play: TypeAlias = Callable[[Session, Path], object]
"""Plays an unsaved session."""

REVIEW_NAMES = ("review", "repaso")
_MOST_LISTED = 5


def hint(view: GameView, _argument: str) -> None:
    from solo.learn.coach import wording
    from solo.learn.coach.hints import hint_for
    from solo.learn.coach.position import Position
    from solo.learn.coach.teaching import lesson_in

    position = Position.of(view.session.game)
    if position.goal:
        say(wording.THINKING)
    found, options = hint_for(position), view.options()
    numbers = {option_id: number for number, option_id in enumerate(options.ids if options else (), 1)}
    # Each keeps the number that takes it, so the order alone is the ranking.
    offered = [rating for rating in found.listed if rating.option.id in numbers]
    listed = [
        f"{numbers[rating.option.id]}. {wording.rating_line(rating)}"
        for place, rating in enumerate(offered)
        if place < _MOST_LISTED or rating is found.best
    ]
    heading = _("Best first:") if found.listed[0] is found.best else _("Likeliest first:")
    basis = wording.basis_words(found, bool(lesson_in(view.session)))
    paragraph(
        wording.verdict(found),
        *[heading, *listed] * (len(listed) > 1 and found.prefers_one),
        *filter(None, [basis]),
    )


def review(play: Play, view: GameView, _argument: str) -> None:
    view.prompt_pending |= review_session(view.session, view.saves, play)


def offer_review(session: Session, saves: Path, play: Play) -> None:
    """Waits at a lesson's ending, where no command could otherwise be typed, if it has decisions to go over."""
    from solo.learn.coach.review import Reviewer

    if next(Reviewer(session).think()).decisions:
        paragraph(_("Type “review” to go over your decisions, or press Enter to go on."))
        if fold(read().removeprefix(":")) in REVIEW_NAMES:
            review_session(session, saves, play)


def review_session(session: Session, saves: Path, play: Play) -> bool:
    """Prints a review, and offers its positions for practice. Returns whether there were any."""
    from solo.learn.coach import wording
    from solo.learn.coach.practice import PracticeSession, feed_drills
    from solo.learn.coach.review import Reviewer

    say(wording.THINKING)
    found = Reviewer(session).review()
    paragraph(wording.review_title(found), wording.luck_words(found.fortune), wording.judgement_words(found))
    for number, mistake in enumerate(found.mistakes, 1):
        say(f"{number}. {wording.mistake_title(mistake)}. {wording.mistake_words(mistake)}")
    paragraph(*feed_drills(found, saves))
    items = [
        Item(f"#{index}", wording.mistake_title(mistake)) for index, mistake in enumerate(found.mistakes)
    ]
    while items and (chosen := choose(_("Practise one of these positions?"), items)):
        play(
            PracticeSession(session.adventure, found.mistakes[int(chosen[1:])], session.game.dice.ask), saves
        )
    return bool(items)
