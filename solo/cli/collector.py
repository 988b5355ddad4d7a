"""Keeps Python's garbage collector out of a command's way. Only a command may: the process is its own."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager

_OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""At the default of 700, importing a command sets off dozens of collections that free nothing."""


def collect_seldom() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # Collecting an adventure on the way out would only delay the exit.


@contextmanager
def collector_paused() -> Iterator[None]:
    """For loading, which makes many objects and frees few. It leaves a longer pause, such as the TUI's, in force."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        # Makes what was loaded old, so that the next collection does not go through it all.
        gc.freeze()
        gc.unfreeze()
        if was_enabled:
            gc.enable()
