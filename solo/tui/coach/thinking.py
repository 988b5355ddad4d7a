"""Lets the coach think while the screen stays live."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from textual.screen import Screen
from textual.worker import get_current_worker

T = TypeVar("T")


def think_aside(screen: Screen[Any], steps: Iterator[T], show: Callable[[T], None]) -> None:
    """Works through the steps in a thread, and shows each, until the screen closes."""

    def work() -> None:
        worker = get_current_worker()
        for step in steps:
            if worker.is_cancelled:
                return
            screen.call_later(show, step)

    screen.run_worker(work, thread=True)
