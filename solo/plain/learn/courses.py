"""Plain mode's courses and lessons."""

from pathlib import Path
from typing import Any

from solo.engine.faults import Refusal
from solo.learn import labels
from solo.learn.attempts import AGAIN, LessonSession
from solo.learn.courses import Lesson, comparisons, lessons_of, practice_parts
from solo.learn.exam import ExamAttempt
from solo.learn.mastery import LearnerProgress
from solo.learn.report import lessons_done, rules_mastered
from solo.learn.sandbox import SandboxState
from solo.plain.coach import offer_review, review_session
from solo.plain.console import Item, choose, is_terminal, paragraph
from solo.plain.learn.drills import choose_drills
from solo.plain.learn.exam import take_exam
from solo.plain.learn.reference import browse_rules
from solo.plain.learn.sandbox import SandboxMenu
from solo.plain.player import Player, run_session
from solo.play.labels import PURPOSES, REVIEW
from solo.rules.registry import all_systems
from solo.rules.system import System
from solo.saves.errors import SaveError
from solo.saves.settings import SettingsStore
from solo.words import catalog, joined

_ = catalog(__name__)

_RULES = Item("rules", labels.RULES, _("search the reference"))


class _LessonPlayer(Player):
    """Asks a lesson's question again when its answers come back."""

    _session: LessonSession

    def print_prompt(self) -> None:
        story, asked = self._session.transcript, self._session.question()
        if asked is not None and asked < len(story) - 1:
            paragraph(story[asked].text)
        super().print_prompt()


class LearnMenus:
    """The menus that lead to each course, and to each of its parts."""

    def __init__(self, saves: Path, seed: int | None = None) -> None:
        self._saves, self._seed, self._record = saves, seed, LearnerProgress(saves)
        self._in_menu = False
        paragraph(*self._record.notices())

    def choose_course(self) -> None:
        self._in_menu = True
        systems, shared = {system.id: system for system in all_systems()}, comparisons()
        while True:
            items = [
                Item(system.id, system.title, lessons_done(self._record, lessons_of(system)))
                for system in systems.values()
            ]
            items += [*map(self._lesson_item, shared), _RULES]
            chosen = choose(_("Learn: choose a game."), items)
            if chosen is None:
                return
            if chosen in systems:
                self.take_course(systems[chosen])
            elif lesson := next((lesson for lesson in shared if lesson.name == chosen), None):
                self.play(lesson)
            else:
                browse_rules(list(systems.values()))

    def take_course(self, system: System[Any]) -> None:
        lessons, self._in_menu = lessons_of(system), True
        while True:
            parts = {
                "drills": Item("drills", labels.DRILLS, rules_mastered(self._record.rules(system))),
                "sandbox": Item("sandbox", labels.SANDBOX, _("build a roll, take damage, spar")),
                "exam": Item(
                    "exam",
                    labels.EXAM,
                    _("passed") if self._record.has_passed(system) else _("referee a scene and a fight"),
                ),
                "rules": _RULES,
            }
            items = [*map(self._lesson_item, lessons), *(parts[part] for part in practice_parts(system))]
            upcoming = self._record.next_lesson(lessons)
            title = joined([system.title, lessons_done(self._record, lessons)], ". ")
            chosen = choose(title, items, upcoming.name if upcoming else "drills")
            if chosen is None:
                return
            self.open(system, next((lesson for lesson in lessons if lesson.name == chosen), chosen))

    def open(self, system: System[Any], part: Lesson | str) -> None:
        """Opens a lesson, or `drills`, `sandbox`, `exam` or `rules`; with none, the course's menu."""
        if not part:
            self.take_course(system)
        elif isinstance(part, Lesson):
            self.play(part)
        elif part == "drills":
            choose_drills(system, self._record, self._seed)
        elif part == "exam" and (exam := system.exam()):
            take_exam(ExamAttempt(system, exam, self._record, self._seed))
        elif part == "sandbox" and (sandbox := system.sandbox()):
            SandboxMenu(SandboxState(system, sandbox, self._seed), self._saves).run()
        else:
            browse_rules([system])

    def play(self, lesson: Lesson) -> None:
        """Plays a lesson, and offers it again for as long as it ends without counting."""
        real_dice = SettingsStore(self._saves).read().real_dice
        while True:
            try:
                session = LessonSession.take(lesson, self._saves, self._seed, real_dice)
            except (Refusal, SaveError) as error:
                paragraph(error)
                return
            with session:
                player = _LessonPlayer(session, self._saves)
                player.print_opening()
                if not player.play(until_ending=True):
                    return
                if session.passed:
                    self._record.finish(lesson)
                    paragraph(session.verdict(), *self._record.notices())
                    # A script's next line is meant for the menu, if there is one.
                    if is_terminal() or not self._in_menu:
                        offer_review(session, self._saves, run_session)
                    return
                ways = [Item("again", AGAIN), Item("review", REVIEW, PURPOSES["review"])]
                while (chosen := choose(session.verdict(), ways, "again")) == "review":
                    review_session(session, self._saves, run_session)
                if not chosen:
                    return

    def _lesson_item(self, lesson: Lesson) -> Item:
        detail = _("finished") if self._record.has_finished(lesson) else lesson.blurb.removesuffix(".")
        return Item(lesson.name, lesson.title, detail)
