"""What the learning screens share: the learner's record, and playing a lesson."""

from collections.abc import Callable, Sequence
from typing import Any

from textual.content import Content

from solo.engine.dice import Dice
from solo.engine.faults import Refusal
from solo.learn.courses import Lesson
from solo.learn.mastery import MASTERED, STANDINGS, Mastery, Record
from solo.play.session import Session, Update
from solo.rules.system import System
from solo.tui.app import SoloApp
from solo.tui.drawing.text import ACCENT, FAINT, MUTED, TONES, Lines, spaced, text, wrap
from solo.tui.learn.reference import find_rule
from solo.tui.screens.browser import Browser
from solo.tui.screens.play import PlayScreen
from solo.tui.widgets.menu import Item
from solo.words import catalog

_ = catalog(__name__)

_STYLES = {
    "new": MUTED,
    "weak": TONES["bad"],
    "learning": ACCENT,
    "due": TONES["mixed"],
    "mastered": TONES["good"],
}


def table_dice(app: SoloApp) -> Dice:
    return Dice(ask=app.settings.real_dice)


def tell_notices(app: SoloApp, record: Record) -> None:
    for notice in record.notices():
        app.tell(notice, trouble=True)


def pips(mastery: Mastery) -> Content:
    filled = text("●" * mastery.level, _STYLES[mastery.standing])
    sign = {"weak": "! ", "due": "↻ "}.get(mastery.standing, "  ")
    return text(sign, _STYLES[mastery.standing]) + filled + text("○" * (MASTERED - mastery.level), FAINT)


def standing(mastery: Mastery) -> Content:
    return pips(mastery)[2:] + text(f" {STANDINGS[mastery.standing]}", _STYLES[mastery.standing])


def draw_card(title: object, paragraphs: Sequence[object], width: int) -> Lines:
    return spaced(
        [wrap(text(title, "bold"), width), *(wrap(text(words), width) for words in paragraphs if words)]
    )


class LessonScreen(PlayScreen):
    """The lesson counts as soon as it ends, however the learner then leaves."""

    def __init__(self, session: Session, lesson: Lesson, record: Record) -> None:
        super().__init__(session)
        self._lesson, self._record = lesson, record

    def show(self, update: Update) -> None:
        self._record.played(self._lesson, self.session.game.ending)
        super().show(update)


class StudyScreen(Browser[None]):
    """A list that is drawn afresh whenever the learner comes back to it."""

    def __init__(
        self, record: Record, systems: Sequence[System[Any]], seed: int | None, subtitle: object = ""
    ) -> None:
        super().__init__(_("Learn"), subtitle)
        self.record, self.systems, self.seed = record, systems, seed

    def items(self) -> list[Item]:
        raise NotImplementedError

    def fill(self, current: str | None = None) -> None:
        self.menu.offer(self.items(), current or (self.menu.current.id if self.menu.current else None))
        self.look()
        tell_notices(self.solo, self.record)

    def on_screen_resume(self) -> None:
        self.fill()

    def settings_changed(self) -> None:
        super().settings_changed()
        self.fill()

    def action_find_rule(self) -> None:
        find_rule(self.app, self.systems)

    def lesson_item(self, lesson: Lesson, group: object = "") -> Item:
        mark = text("✓" * self.record.has_finished(lesson), f"bold {TONES['good']}")
        return Item(lesson.name, lesson.title, aside=mark, group=str(group))

    def draw_lesson(self, lesson: Lesson, width: int) -> Lines:
        done = self.record.has_finished(lesson)
        state = text(_("✓ Finished. You can play it again."), TONES["good"]) if done else ""
        hint = text(_("In a lesson, as in any game, “Why?” explains each roll."), MUTED)
        return draw_card(lesson.title, [lesson.blurb, state or hint], width)

    def play(self, lesson: Lesson, then: Callable[[], None] | None = None) -> None:
        try:
            session = Session.unsaved(lesson.adventure(), seed=self.seed, dice=table_dice(self.solo))
        except Refusal as refusal:
            self.solo.tell(refusal, trouble=True)
        else:
            screen = LessonScreen(session, lesson, self.record)
            self.app.push_screen(screen, lambda ending: then() if ending and then else None)
