"""What the learning screens share: the learner's record, and playing a lesson."""

from collections.abc import Callable, Sequence
from typing import Any

from textual.content import Content

from solo.learn.attempts import LessonSession
from solo.learn.courses import Lesson
from solo.learn.mastery import MASTERED, STANDINGS, LearnerProgress, Mastery
from solo.play.labels import LEARN
from solo.rules.system import System
from solo.tui.drawing.text import ACCENT, FAINT, MUTED, TONES, Lines, spaced, text, wrap
from solo.tui.learn.lesson import LessonScreen
from solo.tui.learn.reference import RuleFinder
from solo.tui.screens.base import Host
from solo.tui.screens.dialogs import reporting_errors
from solo.tui.screens.list_detail import ListDetailScreen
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


def tell_notices(host: Host, record: LearnerProgress) -> None:
    for notice in record.notices():
        host.warn(notice)


def pips(mastery: Mastery) -> Content:
    filled = text("●" * mastery.level, _STYLES[mastery.standing])
    sign = {"weak": "! ", "due": "↻ "}.get(mastery.standing, "  ")
    return text(sign, _STYLES[mastery.standing]) + filled + text("○" * (MASTERED - mastery.level), FAINT)


def draw_standing(mastery: Mastery) -> Content:
    return pips(mastery)[2:] + text(f" {STANDINGS[mastery.standing]}", _STYLES[mastery.standing])


def draw_card(title: object, paragraphs: Sequence[object], width: int) -> Lines:
    parts = [text(title, "bold"), *(text(words) for words in paragraphs if words)]
    return spaced(wrap(part, width) for part in parts)


class LearnScreen(ListDetailScreen[None]):
    """A list of things to learn, which shows the latest progress whenever the learner comes back to it."""

    def __init__(
        self, record: LearnerProgress, systems: Sequence[System[Any]], seed: int | None, subtitle: object = ""
    ) -> None:
        super().__init__(LEARN, subtitle)
        self.record, self.systems, self.seed = record, systems, seed

    def items(self) -> list[Item]:
        raise NotImplementedError

    def fill(self, current: str | None = None) -> None:
        self.offer(self.items(), current or self.menu.current_id)
        tell_notices(self.host, self.record)

    def on_screen_resume(self) -> None:
        self.fill()

    def settings_changed(self) -> None:
        super().settings_changed()
        self.fill()

    def action_find_rule(self) -> None:
        self.app.push_screen(RuleFinder(self.systems))

    def lesson_item(self, lesson: Lesson, group: object = "") -> Item:
        mark = text("✓" * self.record.has_finished(lesson), f"bold {TONES['good']}")
        return Item(lesson.name, lesson.title, trailing=mark, group=str(group))

    def draw_lesson(self, lesson: Lesson, width: int) -> Lines:
        done = self.record.has_finished(lesson)
        state = text(_("✓ Finished. You can play it again."), TONES["good"]) if done else ""
        hint = text(_("In a lesson, as in any game, “Why?” explains each roll."), MUTED)
        return draw_card(lesson.title, [lesson.blurb, state or hint], width)

    def play(self, lesson: Lesson, then: Callable[[], None] = lambda: None) -> None:
        """Plays a lesson, and calls `then` if the learner leaves it at its ending."""
        with reporting_errors(self.host.warn):
            session = LessonSession.take(lesson, self.host.saves, self.seed, self.host.settings.real_dice)
            screen = LessonScreen(session, self.record)
            self.open_dialog(
                screen, lambda _ending: self.play(lesson, then) if screen.wants_another_game else then()
            )
