"""The exam: its questions, on the drills' screen, and then its marks."""

from collections.abc import Callable

from solo.learn.courses import Lesson
from solo.learn.exam import ABOUT_EXAM, MARKS, TO_REPEAT, ExamAttempt
from solo.learn.labels import EXAM
from solo.tui.drawing.text import MUTED, STRONG, TONES, Lines, spaced, spread, text, wrap
from solo.tui.learn.actions import READ_RULE
from solo.tui.learn.drill import DrillScreen
from solo.tui.screens.dialogs import Choose
from solo.tui.widgets.menu import Item
from solo.words import catalog

_ = catalog(__name__)

_MARKS_WIDTH = 34


class ExamScreen(DrillScreen):
    ABOUT = (ABOUT_EXAM, _("Answer with a letter or a number. An exam that you leave has no mark."))
    HEADING = EXAM

    def __init__(self, attempt: ExamAttempt, play: Callable[[Lesson], None]) -> None:
        """`play` opens a lesson, which the learner may pick from their marks."""
        super().__init__(attempt)
        self._attempt, self._play = attempt, play

    def allows(self, action_id: str) -> bool:
        return action_id != READ_RULE.id or self._given is not None

    def _chosen(self, item_id: str) -> None:
        if self._attempt.is_over:
            self._show_marks()
        else:
            super()._chosen(item_id)

    def _show(self) -> None:
        super()._show()
        self.refresh_keys()
        if self._attempt.is_over:
            self.menu.offer([Item("marks", _("See your marks"), key="⏎")])

    def _draw_question(self, width: int) -> Lines:
        sheets = () if self._given else self._attempt.question.sheets
        lines = wrap(text(self.problem.drill.title, STRONG), width)
        lines += [line for sheet in sheets for line in wrap(text(sheet), width, "", "  ")]
        return spaced([lines, wrap(text(self.problem.quiz.question), width)])

    def _show_marks(self) -> None:
        lessons = {lesson.name: lesson for lesson in self._attempt.lessons_to_repeat()}
        items = [
            Item(name, lesson.title, number=lesson.number, group="" if at else TO_REPEAT)
            for at, (name, lesson) in enumerate(lessons.items())
        ]

        def leave(name: str | None) -> None:
            self.finish()
            if name in lessons:
                self._play(lessons[name])

        dialog = Choose(MARKS, [*items, Item("done", _("Back to the course"), key="Esc")], self._draw_marks)
        dialog.add_class("wide")
        self.app.push_screen(dialog, leave)

    def _draw_marks(self, width: int) -> Lines:
        tone = TONES["good" if self._attempt.passed else "bad"]
        columns = 2 if width >= 2 * _MARKS_WIDTH else 1
        cells = []
        for mark in self._attempt.marks.values():
            sign, style = ("✓", TONES["good"]) if mark.right == mark.asked else ("✗", TONES["bad"])
            title, tally = text(f"{sign} ", style) + text(mark.title), f"{mark.right}/{mark.asked}  "
            cells.append(spread(title, text(tally, MUTED), width // columns))
        rows = [text("").join(cells[at : at + columns]) for at in range(0, len(cells), columns)]
        return spaced([wrap(text(self._attempt.verdict(), f"bold {tone}"), width), rows])
