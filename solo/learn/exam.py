"""Taking a course's exam, and its marks."""

from random import Random
from typing import Any

from msgspec import Struct

from solo.learn.courses import Lesson, lessons_teaching
from solo.learn.drills import Practice, Problem, Reply, pose
from solo.learn.mastery import LearnerProgress
from solo.learn.reference import article_for
from solo.rules.learning import Drill, Exam, ExamQuestion
from solo.rules.system import System
from solo.words import Words, catalog

_ = catalog(__name__)

PASS_PERCENT = 80
ABOUT_EXAM = _(
    "You are the referee of a scene and a short fight: from the sheets and the raw dice, say what happens. "
    "{percent}% right passes. The rules are closed until you have answered.",
    percent=PASS_PERCENT,
)
MARKS = _("Marks, rule by rule")
TO_REPEAT = _("Lessons to repeat")


class Mark(Struct):
    rule: str
    right: int = 0
    asked: int = 0

    @property
    def title(self) -> str:
        article = article_for(self.rule)
        return article.title if article else self.rule


class ExamAttempt(Practice):
    """A run of questions that has an end. Each answer counts towards its drill, and a pass is recorded."""

    def __init__(self, system: System[Any], exam: Exam, record: LearnerProgress, seed: int | None) -> None:
        super().__init__(system, "", record, seed)
        self.questions = exam(Random(seed))
        self.question = self.questions[0]
        """The one that was posed last."""
        self.marks: dict[str, Mark] = {}

    @property
    def is_over(self) -> bool:
        return self.asked == len(self.questions)

    @property
    def needed(self) -> int:
        return -(-len(self.questions) * PASS_PERCENT // 100)

    @property
    def passed(self) -> bool:
        return self.is_over and self.right >= self.needed

    def next_problem(self) -> Problem:
        self.question = question = self.questions[self.asked]
        title = _("Question {number} of {total}", number=self.asked + 1, total=len(self.questions))
        return pose(Drill("", title, question.rule, lambda _random: question.quiz), self._random)

    def answer(self, problem: Problem, reply: Reply) -> None:
        self.asked, self.right = self.asked + 1, self.right + reply.right
        mark = self.marks.setdefault(self.question.rule, Mark(self.question.rule))
        mark.asked, mark.right = mark.asked + 1, mark.right + reply.right
        if drill := self._drill_for(self.question):
            self.record.answered(self.system, drill, reply.right)
        if self.passed:
            self.record.pass_exam(self.system)

    def verdict(self) -> Words:
        values = {"right": self.right, "total": self.asked, "needed": self.needed}
        if self.passed:
            return _("Passed: {right} of {total} right, and it takes {needed}.", **values)
        return _("Not passed: {right} of {total} right, and it takes {needed}.", **values)

    def lessons_to_repeat(self) -> list[Lesson]:
        """For each rule that was missed, the first lesson that teaches it."""
        missed = (mark.rule for mark in self.marks.values() if mark.right < mark.asked)
        lessons = {lesson for rule in missed for lesson in lessons_teaching(rule)[:1]}
        return sorted(lessons, key=lambda lesson: lesson.number)

    def _drill_for(self, question: ExamQuestion) -> Drill | None:
        drills = self.system.drills()
        named = (drill for drill in drills if drill.id == question.drill)
        return next(named, None) or next((drill for drill in drills if drill.rule == question.rule), None)
