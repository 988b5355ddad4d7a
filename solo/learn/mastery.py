"""What the learner has finished, how well they know each rule, and when it should come back."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from solo.learn.courses import Lesson
from solo.learn.reference import article_for
from solo.rules.learning import Drill
from solo.rules.system import System
from solo.saves.errors import SaveError
from solo.saves.progress import Progress, Topic
from solo.words import Words, catalog

_ = catalog(__name__)

Standing: TypeAlias = Literal["new", "weak", "learning", "due", "mastered"]

MASTERED = 3
"""Right answers in a row."""
STANDINGS: dict[Standing, Words] = {
    "new": _("not tried"),
    "weak": _("needs work"),
    "learning": _("learning"),
    "due": _("due for review"),
    "mastered": _("mastered"),
}
_DAY = 24 * 60 * 60
_INTERVALS = (0, 0, 0, _DAY, 3 * _DAY, 7 * _DAY, 30 * _DAY)
"""Seconds until a drill is due again, by its streak."""


class Mastery(Struct, frozen=True):
    """How well the learner knows one rule, which is only as well as the weakest of its drills."""

    rule: str
    drills: Sequence[Drill]
    level: int
    """From 0 to `MASTERED`."""
    standing: Standing
    right: int
    wrong: int

    @property
    def title(self) -> Words:
        article = article_for(self.rule)
        return article.title if article else self.drills[0].title


class LearnerProgress:
    """One learner's progress. What cannot be saved holds until the app closes, and `notices` says so."""

    def __init__(self, saves: Path, clock: Callable[[], float] = time.time) -> None:
        self._progress, self._clock = Progress(saves), clock
        self._notices = self._progress.notices()
        self._topics = self._progress.all()

    def notices(self) -> list[Words]:
        """What the learner has not yet been told about saving their progress."""
        notices, self._notices = self._notices, []
        return notices

    def has_finished(self, lesson: Lesson) -> bool:
        return self._topics.get(_lesson_key(lesson), Topic()).done

    def next_lesson(self, lessons: Sequence[Lesson]) -> Lesson | None:
        return next((lesson for lesson in lessons if not self.has_finished(lesson)), None)

    def finish(self, lesson: Lesson) -> None:
        with self._saving():
            self._progress.finish(_lesson_key(lesson), self._clock())

    def has_passed(self, system: System[Any]) -> bool:
        return self._topics.get(f"{system.id}/exam", Topic()).done

    def pass_exam(self, system: System[Any]) -> None:
        with self._saving():
            self._progress.finish(f"{system.id}/exam", self._clock())

    def answered(self, system: System[Any], drill: Drill, right: bool) -> None:
        now, streak = self._clock(), self.topic(system, drill).streak + 1 if right else 0
        with self._saving():
            self._progress.answered(
                _drill_key(system, drill), right, now, now + _INTERVALS[min(streak, len(_INTERVALS) - 1)]
            )

    def slipped(self, system: System[Any], rule: str) -> None:
        """Counts a mistake in play as a wrong answer to each of the rule's drills, unless it is weak already."""
        for drill in system.drills():
            if drill.rule == rule and self.mastery(system, [drill]).standing != "weak":
                self.answered(system, drill, right=False)

    def topic(self, system: System[Any], drill: Drill) -> Topic:
        return self._topics.get(_drill_key(system, drill), Topic())

    def mastery(self, system: System[Any], drills: Sequence[Drill]) -> Mastery:
        """How well the rule that these drills share is known."""
        topics = [self.topic(system, drill) for drill in drills]
        level = min(MASTERED, *(topic.streak for topic in topics))
        right, wrong = sum(topic.right for topic in topics), sum(topic.wrong for topic in topics)
        standing: Standing
        if any(topic.wrong and not topic.streak for topic in topics):
            standing = "weak"
        elif level < MASTERED:
            # A right answer shows, even while another of the rule's drills is untried.
            standing, level = ("learning", max(1, level)) if right else ("new", 0)
        else:
            standing = "due" if any(topic.due_at <= self._clock() for topic in topics) else "mastered"
        return Mastery(drills[0].rule, drills, level, standing, right, wrong)

    def rules(self, system: System[Any]) -> list[Mastery]:
        self._topics = self._progress.all()  # A review may have weakened some since.
        by_rule: dict[str, list[Drill]] = {}
        for drill in system.drills():
            by_rule.setdefault(drill.rule, []).append(drill)
        return [self.mastery(system, drills) for drills in by_rule.values()]

    @contextmanager
    def _saving(self) -> Iterator[None]:
        try:
            yield
        except SaveError as error:
            self._notices.append(_("Your progress is not saved yet. {error}", error=error))
        self._topics = self._progress.all()


def _lesson_key(lesson: Lesson) -> str:
    return f"{lesson.course}/lesson/{lesson.name}"


def _drill_key(system: System[Any], drill: Drill) -> str:
    return f"{system.id}/drill/{drill.id}"
