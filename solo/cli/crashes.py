"""Turns crashes, interrupts and closed pipes into a short message and an exit status."""

import io
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from solo.cli.output import Failure, fail, silence, warn
from solo.cli.paths import cannot_use
from solo.portable.signals import stopping_in_good_order
from solo.saves.errors import SaveError
from solo.saves.folder import saves_folder
from solo.words import catalog

_ = catalog(__name__)

CHOSEN_SAVES = "solo.saves"
"""The key of `--saves` in a click context's `meta`."""

CRASHED, INTERRUPTED, PIPE_CLOSED = 70, 130, 141

# Mouse reports, focus reports, bracketed paste, the keyboard protocol, styles, the cursor, the second screen.
_LEAVE_FULL_SCREEN = (
    "\x1b[?1000l\x1b[?1003l\x1b[?1006l\x1b[?1015l\x1b[?1004l\x1b[?2004l\x1b[<u\x1b[0m\x1b[?25h\x1b[?1049l"
)


@contextmanager
def guarded(context: click.Context | None = None) -> Iterator[None]:
    """Handles whatever escapes the command that runs inside it."""
    restore_terminal = _remember_terminal()
    try:
        with stopping_in_good_order():
            yield
            sys.stdout.flush()
    except (click.exceptions.Exit, Failure):
        raise
    except click.ClickException as error:
        # Click would print what was typed as it is, control codes and all.
        shown = io.StringIO()
        error.show(shown)
        warn(shown.getvalue(), nl=False)
        raise SystemExit(error.exit_code) from None
    except (KeyboardInterrupt, click.Abort):
        restore_terminal()
        warn("")
        raise SystemExit(INTERRUPTED) from None
    except BrokenPipeError:
        silence(sys.stdout)
        raise SystemExit(PIPE_CLOSED) from None
    except SaveError as error:
        warn(error)
        raise SystemExit(1) from None
    except Exception as error:
        restore_terminal()
        if isinstance(error, OSError) and error.filename is not None:
            fail(cannot_use(error))
        if isinstance(error, MemoryError):
            fail(_("There is not enough memory for this. What was saved before is intact."))
        _report(error, saves_folder(context.meta.get(CHOSEN_SAVES) if context else None))
        raise SystemExit(CRASHED) from None


def _remember_terminal() -> Callable[[], None]:
    """Notes the terminal's modes, and returns a function that restores them."""
    modes = None
    if sys.platform != "win32" and os.isatty(0):
        import termios

        modes = termios.tcgetattr(0)

    def restore() -> None:
        with suppress(Exception):
            if sys.platform != "win32" and modes:
                termios.tcsetattr(0, termios.TCSANOW, modes)
            # Only the full-screen app changes the screen, and plain mode promises no escape codes.
            if "solo.tui" in sys.modules and os.isatty(1):
                os.write(1, _LEAVE_FULL_SCREEN.encode())

    return restore


def _report(error: Exception, saves: Path) -> None:
    import platform
    import tempfile
    import traceback

    heading = (
        f"solo {' '.join(sys.argv[1:])}\nPython {platform.python_version()} on {platform.platform()}\n\n"
    )
    details = heading + "".join(traceback.format_exception(error))
    warn(_("solo has crashed, which is a fault of its own. Your game is as it was when last saved."))
    for folder in (saves / "logs", None):
        with suppress(OSError):
            if folder:
                folder.mkdir(parents=True, exist_ok=True)
            descriptor, path = tempfile.mkstemp(".log", time.strftime("solo-crash-%Y%m%d-%H%M%S-"), folder)
            with os.fdopen(descriptor, "w", encoding="utf-8", errors="replace") as log:
                log.write(details)
            warn(_("The log is at {path}. Please send it with a bug report.", path=path))
            return
    warn(_("No log could be written, so here it is:"))
    warn(details)
