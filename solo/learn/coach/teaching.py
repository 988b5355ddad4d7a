"""What a lesson's review must not hold against the learner."""

from collections.abc import Sequence

from solo.learn.attempts import LessonSession
from solo.learn.courses import Lesson, lessons_of
from solo.play.session import Session
from solo.rules.registry import find_system


def lesson_in(session: Session) -> Lesson | None:
    return session.lesson if isinstance(session, LessonSession) else None


class Teaching:
    """A lesson in its place in the course: what it asks for, and what has been taught by its end."""

    def __init__(self, lesson: Lesson) -> None:
        system = find_system(lesson.course)
        course = lessons_of(system) if system else [lesson]
        self._uses = set(lesson.uses)
        self._taught = self._uses.union(lesson.teaches, *(each.teaches for each in course[: lesson.number]))
        self._asked = {option for signs in lesson.shown_by.values() for option in signs}
        later = (pair for each in course[lesson.number :] for pair in each.shown_by.items())
        self._to_come = {option for rule, signs in later if rule not in self._taught for option in signs}

    def asks_for(self, option_id: str) -> bool:
        return option_id in self._asked

    def excuses(self, taken: str, used: Sequence[str], better: str, needed: Sequence[str]) -> bool:
        """Whether the option taken used a rule of the lesson, or either option needs one not yet taught.

        Each option's rules come nearest first. One that both bring into play does not count.
        """
        apart = {*used} ^ {*needed}
        untaught = apart & {*used[:1], *needed[:1]} - self._taught
        return bool(apart & {*used} & self._uses or untaught or {taken, better} & self._to_come)
