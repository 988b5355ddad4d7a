"""Learning on screen: courses, drills, the sandbox and the reference."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from textual.screen import Screen

    from solo.learn.courses import Lesson
    from solo.rules.system import System
    from solo.tui.app import SoloApp


def first_screen(
    saves: Path, system: "System[Any] | None" = None, opening: "Lesson | str" = "", seed: int | None = None
) -> "Screen[None]":
    """`opening` is a lesson of that system, or `drills`, `sandbox` or `rules`."""
    from solo.learn.mastery import Record
    from solo.tui.learn.course import CourseScreen
    from solo.tui.learn.home import HomeScreen

    record = Record(saves)
    return CourseScreen(record, system, opening, seed) if system else HomeScreen(record, seed)


def open_learning(app: "SoloApp") -> None:
    app.push_screen(first_screen(app.saves))


def open_rule(app: "SoloApp", rule: str) -> None:
    from solo.tui.learn.reference import show_rule

    show_rule(app, rule)
