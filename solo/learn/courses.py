"""The lessons of each system, and those that compare the systems."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from msgspec import Struct

from solo.engine.faults import Refusal
from solo.rules.data import read_data
from solo.rules.registry import find_system
from solo.rules.system import System
from solo.story.adventure import Adventure
from solo.story.loader import Loaded, load
from solo.words import language

COMPARISONS = "all"
"""Stands where a system's id would, for the lessons that play every system."""
_COMPARISONS_FOLDER = Path(__file__).resolve().parent.parent / "systems" / "lessons"


class _Syllabus(Struct, frozen=True, forbid_unknown_fields=True):
    """A lesson's entry in its folder's `course.yaml`. Rules are topics of the system's reference."""

    teaches: list[str] = []
    uses: list[str] = []
    shown_by: dict[str, list[str]] = {}


class Lesson(Struct, frozen=True):
    course: str
    number: int
    path: Path
    """The English file."""

    @property
    def name(self) -> str:
        """Its id: the file's name without its number, so that progress outlasts a change of order."""
        return re.sub(r"^\d+-", "", self.path.stem)

    @property
    def title(self) -> str:
        adventure = self._loaded().adventure
        return adventure.title if adventure else self.name

    @property
    def blurb(self) -> str:
        adventure = self._loaded().adventure
        return adventure.blurb if adventure else ""

    @property
    def teaches(self) -> list[str]:
        """The rules that it explains, as events cite them: `ID.topic`."""
        return [self._rule(topic) for topic in self._syllabus().teaches]

    @property
    def uses(self) -> list[str]:
        """The rules that the learner must use for it to count."""
        return [self._rule(topic) for topic in self._syllabus().uses]

    @property
    def shown_by(self) -> dict[str, list[str]]:
        """For a rule whose use no event tells: the options, or the lesson's variables, any of which shows it."""
        return {self._rule(topic): signs for topic, signs in self._syllabus().shown_by.items()}

    def adventure(self) -> Adventure:
        """The lesson in the player's language, where it is translated. Raises `Refusal` if it has faults."""
        loaded = self._loaded()
        if loaded.adventure is None:
            raise Refusal(str(next(found for found in loaded.diagnostics if found.is_error)))
        return loaded.adventure

    def translations(self) -> list[Adventure]:
        """The lesson in each language but the player's."""
        editions = [_load(path) for path in (self.path, *self.path.parent.glob(f"{self.path.stem}.*.md"))]
        return [each.adventure for each in editions if each.adventure and each is not self._loaded()]

    def _rule(self, topic: str) -> str:
        return topic if self.course == COMPARISONS else f"{self.course}.{topic}"

    def _syllabus(self) -> _Syllabus:
        return _read_course(self.path.with_name("course.yaml")).get(self.name, _Syllabus())

    def _loaded(self) -> Loaded:
        translation = self.path.with_suffix(f".{language()}.md")
        return _load(translation if translation.exists() else self.path)


def lessons_of(system: System[Any]) -> list[Lesson]:
    return _lessons_in(system.folder / "lessons", system.id)


def lessons_teaching(rule: str) -> list[Lesson]:
    """The lessons that explain a rule such as `dread.wounds`, in the course's order."""
    system = find_system(rule.partition(".")[0])
    return [lesson for lesson in lessons_of(system) if rule in lesson.teaches] if system else []


def practice_parts(system: System[Any]) -> list[str]:
    """What the course offers besides lessons: those of `drills`, `sandbox`, `rules` and `exam` that it has."""
    offered = {"drills": system.drills(), "sandbox": system.sandbox(), "rules": True, "exam": system.exam()}
    return [part for part, content in offered.items() if content]


def comparisons() -> list[Lesson]:
    return _lessons_in(_COMPARISONS_FOLDER, COMPARISONS)


def _lessons_in(folder: Path, course: str) -> list[Lesson]:
    originals = sorted(path for path in folder.glob("*.md") if len(path.suffixes) == 1)
    return [Lesson(course, number, path) for number, path in enumerate(originals, 1)]


@cache
def _read_course(path: Path) -> dict[str, _Syllabus]:
    return read_data(path, dict[str, _Syllabus]) if path.exists() else {}


_load = cache(load)
