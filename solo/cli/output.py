"""What the commands print: it holds no control codes, and failing to write it is an error."""

import errno
import io
import os
import sys
from contextlib import suppress
from typing import IO, TYPE_CHECKING, Any, NoReturn

import click

from solo.portable.errors import cause_of
from solo.saves.entries import without_controls
from solo.words import catalog

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

_ = catalog(__name__)


def echo(words: object, *, nl: bool = True) -> None:
    click.echo(without_controls(str(words)), nl=nl)


def warn(words: object, *, nl: bool = True) -> None:
    """Prints to standard error. If that fails there is nobody left to tell."""
    try:
        click.echo(without_controls(str(words)), nl=nl, err=True)
    except OSError:
        silence(sys.stderr)


class Failure(click.ClickException):
    """An error that is printed as it is, with exit status 1, once the terminal has been restored."""

    def show(self, file: IO[Any] | None = None) -> None:
        warn(self.message)


def fail(message: object) -> NoReturn:
    """Ends the command with status 1, for a fault in an adventure, a save or another file."""
    raise Failure(str(message))


def silence(stream: IO[Any]) -> None:
    """Discards a stream's further output. Python flushes it as it exits, and would meet the same error again."""
    with suppress(OSError, ValueError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), stream.fileno())


class _CheckedFile(io.FileIO):
    def write(self, data: "ReadableBuffer", /) -> int:
        try:
            return super().write(data)
        except (KeyboardInterrupt, SystemExit):
            silence(self)  # The buffer cannot tell that this was written, and would write it again at exit.
            raise
        except OSError as error:
            silence(self)
            if error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL):
                raise BrokenPipeError(errno.EPIPE, error.strerror) from None
            fail(_("Could not write the output: {cause}.", cause=cause_of(error)))


def checked_output() -> io.TextIOWrapper:
    """Standard output for a file or a pipe. It has a buffer even under `python -u`, which overlooks short writes."""
    file = io.BufferedWriter(_CheckedFile(sys.stdout.fileno(), "w", closefd=False))
    return io.TextIOWrapper(file, encoding="utf-8", errors="replace", line_buffering=True)
