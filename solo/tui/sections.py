"""The parts of the app that have packages of their own, each imported only when it is opened."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from solo.tui.app import SoloApp

_OPENERS = {
    "characters": ("characters", "open_roster"),
    "learn": ("learn", "open_learning"),
    "rule": ("learn", "open_rule"),
    "note": ("journal", "write_note"),
    "journal": ("journal", "open_journal"),
    "oracle": ("journal", "ask_oracle"),
    "export": ("journal", "export_game"),
}


def is_missing(action_id: str) -> bool:
    return action_id in _OPENERS and find_spec(f"solo.tui.{_OPENERS[action_id][0]}") is None


def run(action_id: str, *arguments: object) -> None:
    package, function = _OPENERS[action_id]
    getattr(import_module(f"solo.tui.{package}"), function)(*arguments)


def open_rule(app: "SoloApp", rule: str) -> None:
    run("rule", app, rule)
