"""Being told to stop: by `kill`, by the system as it shuts down, or by a terminal that has closed."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

if sys.platform == "win32":
    STOP_SIGNALS = (signal.SIGTERM, signal.SIGBREAK)
else:
    STOP_SIGNALS = (signal.SIGTERM, signal.SIGHUP)

HANG_UP = 1
"""SIGHUP, which Windows has no name for."""


class Stopped(SystemExit):
    """Leaves the program in good order, with the status that a shell gives to a death by that signal."""

    def __init__(self, number: int) -> None:
        super().__init__(128 + number)


@contextmanager
def handling(signals: Iterable[int], handle: Callable[[int], object]) -> Iterator[None]:
    """Calls `handle` with any of these signals that comes. One that is ignored, as under `nohup`, stays so."""
    allowed = threading.current_thread() is threading.main_thread()
    before = {
        number: signal.signal(number, lambda number, _frame: handle(number))
        for number in signals
        if allowed and signal.getsignal(number) != signal.SIG_IGN
    }
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


@contextmanager
def stopping_in_good_order() -> Iterator[None]:
    """Turns a signal to stop, or a failure to use a terminal that has closed, into `Stopped`."""

    def stop(number: int) -> None:
        # A closing terminal sends two, and the second must not cut short what the first began.
        if not isinstance(sys.exception(), Stopped):
            raise Stopped(number)

    terminals = [descriptor for descriptor in (0, 1, 2) if os.isatty(descriptor)]
    with handling(STOP_SIGNALS, stop):
        try:
            yield
        except (OSError, Stopped):
            if all(map(os.isatty, terminals)):
                raise
            detach(terminals)
            raise Stopped(HANG_UP) from None


def detach(descriptors: Iterable[int]) -> None:
    """Points them at nothing, so that no later read or write fails or waits."""
    nothing = os.open(os.devnull, os.O_RDWR)
    for descriptor in descriptors:
        os.dup2(nothing, descriptor)
