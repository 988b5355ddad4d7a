"""Progress through a course, in a few words and as data."""

from collections.abc import Sequence
from typing import Any

from solo.learn.courses import Lesson, comparisons, lessons_of
from solo.learn.mastery import MASTERED, LearnerProgress, Mastery
from solo.rules.system import System
from solo.words import Words, catalog

_ = catalog(__name__)


def lessons_done(record: LearnerProgress, lessons: Sequence[Lesson]) -> Words:
    return _(
        "Lessons finished: {done} of {total}", done=sum(map(record.has_finished, lessons)), total=len(lessons)
    )


def rules_mastered(rules: Sequence[Mastery]) -> Words:
    done = sum(rule.level == MASTERED for rule in rules)
    return _("Rules mastered: {done} of {total}", done=done, total=len(rules))


def score(right: int, asked: int) -> Words:
    return _("{right} of {asked} right", right=right, asked=asked)


def progress_data(record: LearnerProgress, systems: Sequence[System[Any]]) -> dict[str, Any]:
    return {
        "systems": {
            system.id: {
                "title": str(system.title),
                "lessons": _lessons(record, lessons_of(system)),
                "rules": [_rule(record, system, rule) for rule in record.rules(system)],
                "exam_passed": record.has_passed(system),
            }
            for system in systems
        },
        "comparisons": _lessons(record, comparisons()),
    }


def _lessons(record: LearnerProgress, lessons: Sequence[Lesson]) -> list[dict[str, Any]]:
    return [
        {
            "id": lesson.name,
            "number": lesson.number,
            "title": lesson.title,
            "done": record.has_finished(lesson),
        }
        for lesson in lessons
    ]


def _rule(record: LearnerProgress, system: System[Any], rule: Mastery) -> dict[str, Any]:
    topics = [(drill, record.topic(system, drill)) for drill in rule.drills]
    return {
        "id": rule.rule,
        "title": str(rule.title),
        "level": rule.level,
        "standing": rule.standing,
        "drills": [
            {
                "id": drill.id,
                "title": str(drill.title),
                "right": kept.right,
                "wrong": kept.wrong,
                "streak": kept.streak,
            }
            for drill, kept in topics
        ],
    }
