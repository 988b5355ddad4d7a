"""One system's lessons, and the ways to practise it."""

from typing import Any

from solo.learn.courses import Lesson, lessons_of, practice_parts
from solo.learn.exam import ABOUT_EXAM, ExamAttempt
from solo.learn.mastery import LearnerProgress
from solo.learn.report import rules_mastered
from solo.learn.sandbox import SandboxState
from solo.rules.system import System
from solo.tui.actions import CLOSE
from solo.tui.drawing.text import MUTED, TONES, Lines, spaced, spread, text
from solo.tui.learn.actions import DRILLS, EXAM, FIND_RULE, SANDBOX
from solo.tui.learn.base import LearnScreen, draw_card, pips
from solo.tui.learn.exam import ExamScreen
from solo.tui.learn.mastery import MasteryScreen
from solo.tui.learn.sandbox import SandboxScreen
from solo.tui.widgets.menu import Item
from solo.words import catalog

_ = catalog(__name__)

_WIDEST_LIST = 44


class CourseScreen(LearnScreen):
    ACTIONS = (DRILLS, SANDBOX, EXAM, FIND_RULE, CLOSE)
    ABOUT = (
        _(
            "Take the lessons in order: each is a short scene that brings in one rule. ✓ marks those finished."
        ),
    )

    def __init__(
        self,
        record: LearnerProgress,
        system: System[Any],
        opening: Lesson | str = "",
        seed: int | None = None,
    ) -> None:
        """`opening` is the part to open at once: a lesson, or `drills`, `sandbox`, `exam` or `rules`."""
        super().__init__(record, [system], seed, system.title)
        self._system, self._opening = system, opening
        self._lessons = {lesson.name: lesson for lesson in lessons_of(system)}
        self._sandbox: SandboxState | None = None

    def on_mount(self) -> None:
        self._go_to_next()
        if isinstance(self._opening, Lesson):
            self.chosen(self._opening.name)
        elif self._opening:
            self.chosen(FIND_RULE.id if self._opening == "rules" else self._opening)

    def allows(self, action_id: str) -> bool:
        return action_id not in (DRILLS.id, SANDBOX.id, EXAM.id) or action_id in practice_parts(self._system)

    def items(self) -> list[Item]:
        lessons = [
            self.lesson_item(each, _("Lessons") if each.number == 1 else "")
            for each in self._lessons.values()
        ]
        offered = [action for action in (DRILLS, SANDBOX, EXAM, FIND_RULE) if self.allows(action.id)]
        practice = [Item(action.id, action.title, key=self.key_for(action)) for action in offered]
        for item in practice:
            if item.id == EXAM.id and self.record.has_passed(self._system):
                item.trailing = text("✓", f"bold {TONES['good']}")
        practice[0].group = _("Practice")
        return lessons + practice

    def chosen(self, item_id: str) -> None:
        if item_id in self._lessons:
            self.play(self._lessons[item_id], self._go_to_next)
        else:
            self.perform(item_id)

    def draw_details(self, item_id: str, width: int) -> Lines:
        if item_id in self._lessons:
            return self.draw_lesson(self._lessons[item_id], width)
        if item_id == FIND_RULE.id:
            return draw_card(FIND_RULE.title, [_("Every rule of this game, with our rulings marked.")], width)
        if item_id == EXAM.id:
            return draw_card(EXAM.title, [ABOUT_EXAM], width)
        if item_id == SANDBOX.id:
            about = _(
                "Build any roll and watch its exact odds move. Throw it, take damage and heal, or spar with a foe."
            )
            return draw_card(SANDBOX.title, [about], width)
        rules = self.record.rules(self._system)
        listing = [spread(text(rule.title), pips(rule), min(width, _WIDEST_LIST)) for rule in rules]
        return spaced([draw_card(DRILLS.title, [text(rules_mastered(rules), MUTED)], width), listing])

    def action_drills(self) -> None:
        self.app.push_screen(MasteryScreen(self.record, self._system, self.seed))

    def action_sandbox(self) -> None:
        if sandbox := self._system.sandbox():
            self._sandbox = self._sandbox or SandboxState(self._system, sandbox, self.seed)
            self.app.push_screen(SandboxScreen(self._sandbox))

    def action_exam(self) -> None:
        if exam := self._system.exam():
            self.app.push_screen(
                ExamScreen(ExamAttempt(self._system, exam, self.record, self.seed), self.play)
            )

    def _go_to_next(self) -> None:
        lesson = self.record.next_lesson(list(self._lessons.values()))
        self.fill(lesson.name if lesson else DRILLS.id)
