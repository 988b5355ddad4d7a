"""The dialog that goes over a fight or a game, and leads to practice."""

from collections.abc import Callable
from typing import Any

from textual import events
from textual.screen import Screen

from solo.learn.coach import wording
from solo.learn.coach.practice import PracticeSession, feed_drills
from solo.learn.coach.review import Review, Reviewer
from solo.play.session import Session
from solo.tui.actions import CLOSE, READ_RULE, REVIEW
from solo.tui.coach.thinking import think_aside
from solo.tui.drawing.text import MUTED, STRONG, Lines, spaced, text, wrap, wrap_each
from solo.tui.learn.reference import show_rule
from solo.tui.screens.dialogs import Choose, Reader
from solo.tui.widgets.menu import Item
from solo.words import Words, catalog, joined

_ = catalog(__name__)


class ReviewDialog(Reader):
    """A mistake's number plays its position again, on a screen that `practice` makes."""

    ACTIONS = (READ_RULE, CLOSE)

    def __init__(self, session: Session, practice: Callable[[Session], Screen[Any]]) -> None:
        super().__init__(REVIEW.title, self._draw, wide=True)
        self._adventure, self._practice = session.adventure, practice
        self._reviewer = Reviewer(session)
        self._review: Review | None = None
        self._notes: list[Words] = []
        self._rules: dict[str, str] = {}

    def on_mount(self) -> None:
        think_aside(self, self._reviewer.think(), self._show)

    def allows(self, action_id: str) -> bool:
        return action_id != READ_RULE.id or bool(self._rules)

    def action_rule(self) -> None:
        if len(self._rules) == 1:
            show_rule(self, *self._rules)
        else:
            items = [Item(rule, title) for rule, title in self._rules.items()]
            self.open_dialog(Choose(READ_RULE.title, items), lambda rule: show_rule(self, rule))

    def on_key(self, event: events.Key) -> None:
        for number, mistake in enumerate(self._review.mistakes if self._review else (), 1):
            if event.key == str(number):
                session = PracticeSession(self._adventure, mistake, self.host.settings.real_dice)
                self.app.push_screen(self._practice(session))

    def _show(self, review: Review) -> None:
        self._review = review
        if review.mistakes:
            self._rules = dict(filter(None, map(wording.cited_rule, review.mistakes)))
            self._notes = [
                _("Press a number to practise that position."),
                *feed_drills(review, self.host.saves),
            ]
            self.refresh_keys()
        self.set_title(wording.review_title(review))
        self._page.show(self._draw, from_top=False)

    def _draw(self, width: int) -> Lines:
        thinking = wrap(text(wording.THINKING, MUTED), width)
        if (review := self._review) is None:
            return thinking
        judgement = wrap(text(wording.judgement_words(review)), width) if review.final else thinking
        for number, mistake in enumerate(review.mistakes, 1):
            judgement += wrap(
                text(wording.mistake_title(mistake), "bold"), width, text(f"{number}  ", STRONG)
            )
            judgement += wrap_each([text(wording.mistake_words(mistake))], width, "   ")
        notes = wrap(text(joined(self._notes, " "), MUTED), width) if self._notes else []
        return spaced([wrap(text(wording.luck_words(review.fortune)), width), judgement, notes])
