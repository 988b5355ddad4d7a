"""The first screen of learning: a course for each system."""

from fractions import Fraction
from pathlib import Path
from typing import Any

from solo.learn.courses import Lesson, comparisons, lessons_of
from solo.learn.mastery import LearnerProgress
from solo.learn.pages import read_page
from solo.learn.reference import reference_of
from solo.learn.report import lessons_done, rules_mastered
from solo.rules.registry import all_systems, get_system
from solo.rules.system import System
from solo.tui.actions import CLOSE
from solo.tui.drawing.odds import bar
from solo.tui.drawing.text import MUTED, Lines, spaced, text, wrap
from solo.tui.learn.actions import FIND_RULE
from solo.tui.learn.base import LearnScreen, draw_card
from solo.tui.learn.course import CourseScreen
from solo.tui.learn.pages import draw_page
from solo.tui.widgets.menu import Item
from solo.words import catalog

_ = catalog(__name__)

_BAR = 24


def first_screen(
    saves: Path, system: System[Any] | None = None, opening: Lesson | str = "", seed: int | None = None
) -> LearnScreen:
    """The list of courses, or one system's course. `opening` is a part of that course to open at once."""
    record = LearnerProgress(saves)
    return CourseScreen(record, system, opening, seed) if system else HomeScreen(record, seed)


class HomeScreen(LearnScreen):
    ACTIONS = (FIND_RULE, CLOSE)
    ABOUT = (
        _(
            "Each game has a course of short lessons to play, drills to fix them in your memory, and a sandbox."
        ),
        _("All of it runs on the same rules as an adventure, and your progress is saved as you go."),
    )

    def __init__(self, record: LearnerProgress, seed: int | None = None) -> None:
        super().__init__(record, all_systems(), seed)
        self._comparisons = {lesson.name: lesson for lesson in comparisons()}

    def items(self) -> list[Item]:
        items: list[Item] = []
        for system in self.systems:
            lessons = lessons_of(system)
            done = text(
                f"{sum(map(self.record.has_finished, lessons))}/{len(lessons)}" * bool(lessons), MUTED
            )
            items.append(
                Item(system.id, system.title, trailing=done, group="" if items else _("Choose a game"))
            )
        shared = [*map(self.lesson_item, self._comparisons.values())]
        shared.append(Item(FIND_RULE.id, FIND_RULE.title, key=self.key_for(FIND_RULE)))
        shared[0].group = _("Every game")
        return items + shared

    def chosen(self, item_id: str) -> None:
        if item_id == FIND_RULE.id:
            self.action_find_rule()
        elif item_id in self._comparisons:
            self.play(self._comparisons[item_id])
        else:
            self.app.push_screen(CourseScreen(self.record, get_system(item_id), seed=self.seed))

    def draw_details(self, item_id: str, width: int) -> Lines:
        if item_id == FIND_RULE.id:
            return draw_card(
                FIND_RULE.title, [_("Every rule of every game, with our rulings marked.")], width
            )
        if item_id in self._comparisons:
            return self.draw_lesson(self._comparisons[item_id], width)
        system = get_system(item_id)
        lessons, rules = lessons_of(system), self.record.rules(system)
        done = Fraction(sum(map(self.record.has_finished, lessons)), len(lessons) or 1)
        progress = [
            bar(done, min(_BAR, width)),
            *wrap(text(lessons_done(self.record, lessons), MUTED), width),
        ]
        progress += wrap(text(rules_mastered(rules), MUTED), width)
        introduction = draw_page(read_page(reference_of(system).introduction)[:1], width)
        return spaced([wrap(text(system.title, "bold"), width), introduction, progress])
