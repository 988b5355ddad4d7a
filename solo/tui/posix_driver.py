"""Textual's driver for Linux and macOS, made to outlast bad input, a closed terminal and job control."""

import asyncio
import os
import select
import signal
import sys
from contextlib import suppress
from typing import IO, Any, Protocol, cast

from textual.app import App

from solo.portable.signals import HANG_UP, detach
from solo.tui.input_parser import InputParser

_TICK_SECONDS = 0.1


class _Stoppable(Protocol):
    stop_signal: int | None

    def stop(self, number: int) -> None: ...


class _QuietFile:
    """Writes to a terminal for as long as there is one."""

    def __init__(self, file: IO[str]) -> None:
        self._stream = file

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._stream.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._stream.flush()


if sys.platform != "win32":
    import termios

    from textual.drivers.linux_driver import LinuxDriver

    class PosixDriver(LinuxDriver):
        def __init__(self, app: App[Any], **options: Any) -> None:
            super().__init__(app, **options)
            self._owner = cast(_Stoppable, app)
            # Textual's writer dies at the first error, and the app then waits for it for ever.
            self._file = cast(Any, _QuietFile(cast(IO[str], sys.__stderr__)))
            loop = asyncio.get_running_loop()
            self._on_stop = lambda *_details: loop.call_soon_threadsafe(app.call_later, self._suspend, app)
            signal.signal(signal.SIGTSTP, self._on_stop)
            # Textual's handler starts afresh at every SIGCONT, and so forgets the modes that it must restore.
            signal.signal(signal.SIGCONT, signal.SIG_DFL)

        def run_input_thread(self) -> None:
            """Textual's own dies of a byte that is not UTF-8, and spins at the end of input."""
            parser = InputParser()
            while not self.exit_event.is_set():
                try:
                    data = self._read()
                except (EOFError, OSError):
                    self._owner.stop(HANG_UP)
                    return
                for message in parser.feed(data):
                    self.process_message(message)

        def _read(self) -> bytes:
            if not select.select([self.fileno], [], [], _TICK_SECONDS)[0]:
                return b""
            if data := os.read(self.fileno, 4096):
                return data
            raise EOFError

        def _suspend(self, app: App[Any]) -> None:
            """Stops the whole job, as the terminal would, since a wrapper such as `make` must stop too."""
            with app.suspend():
                signal.signal(signal.SIGTSTP, signal.SIG_DFL)
                os.kill(0, signal.SIGTSTP)
                if self._owner.stop_signal is None:
                    with suppress(termios.error):
                        termios.tcdrain(self.fileno)  # After `bg`, this stops the job again until `fg`.
                if self._owner.stop_signal is not None:
                    detach((0, 1, 2))  # The terminal is the shell's now.
                signal.signal(signal.SIGTSTP, self._on_stop)
