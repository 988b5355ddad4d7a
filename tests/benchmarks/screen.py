"""Times the app in a real pseudo-terminal: its first frame, and key to paint early and late in a long game."""

import argparse
import fcntl
import json
import os
import pty
import select
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median

from tests.benchmarks import release
from tests.benchmarks.measure import ROOT

COLUMNS, LINES = 140, 45
EARLY = 20
WINDOW = 50
"""How many choices each key-to-paint figure is the median of."""
PATIENCE = 120
MOST_START, MOST_UNTIL_STORY, MOST_SLOWDOWN, MOST_MEGABYTES = 1.5, 1.6, 2, 150

BARE = """
from textual.app import App
from textual.widgets import Static

class Bare(App):
    def compose(self):
        yield Static("bare-frame")

Bare().run()
"""
PROSE = "The road goes on between wet hedges, and *nobody* has been this way since the spring. " * 4
STORY = f"""---
title: The Long Road
system: dread
vars: {{miles: 0}}
---

## The road

{PROSE}

The stone reads mile-{{miles}}-stone. `set miles += 1`

- [Walk on](#the-road)
- Jump the ditch `roll agility`
  - success: Dry feet. → [On](#the-road)
  - failure: Wet feet. → [On](#the-road)
- Go home `end`

```character
name: Walker
role: hero
attributes: {{agility: 5}}
```
"""


class Terminal:
    """One process on a pseudo-terminal of its own."""

    def __init__(
        self, arguments: Sequence[str | Path], saves: Path, python: str | Path = sys.executable
    ) -> None:
        self._ours, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", LINES, COLUMNS, 0, 0))
        environment = {**os.environ, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8", "SOLO_SAVES": str(saves)}
        self._output = b""
        self._since = time.perf_counter()
        self._process = subprocess.Popen(
            [python, *arguments],
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            cwd=ROOT,
            env=environment,
            start_new_session=True,
        )
        os.close(theirs)

    def __enter__(self) -> "Terminal":
        return self

    def __exit__(self, *exception: object) -> None:
        if self._process.returncode is None:
            self._process.kill()
            self._process.wait()
        os.close(self._ours)

    @property
    def printed(self) -> str:
        """Since the last key."""
        return self._output.decode(errors="replace")

    @property
    def status(self) -> int | None:
        return self._process.returncode

    def seconds_until(self, marker: str) -> float:
        """From the start, or the last key, until the marker is painted."""
        while marker.encode() not in self._output:
            if not self._read(PATIENCE):
                raise SystemExit(f"{marker!r} was never painted:\n{self.printed[-2000:]}")
        return time.perf_counter() - self._since

    def press(self, key: str) -> None:
        while self._read(0):
            pass
        self._output, self._since = b"", time.perf_counter()
        os.write(self._ours, key.encode(errors="surrogateescape"))

    def send_signal(self, number: int) -> None:
        os.kill(self._process.pid, number)

    def echoes(self) -> bool:
        return bool(termios.tcgetattr(self._ours)[3] & termios.ECHO)

    def hang_up(self) -> int:
        """Closes the terminal, and gives the process's exit status."""
        with open(os.devnull) as nothing:  # noqa: PTH123
            os.dup2(nothing.fileno(), self._ours)
        return self._process.wait(PATIENCE)

    def rest(self) -> None:
        """Until the screen has been still for a while, as it is when a reader next presses a key."""
        while self._read(0.1):
            pass

    def quit(self, key: str = "\x11") -> float:
        """Waits for the process to end, and gives its peak memory in MB."""
        self.press(key)
        while self._read(PATIENCE):
            pass
        _pid, status, usage = os.wait4(self._process.pid, 0)
        self._process.returncode = os.waitstatus_to_exitcode(status)
        return usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6

    def _read(self, seconds: float) -> bool:
        try:
            chunk = os.read(self._ours, 1 << 16) if select.select([self._ours], [], [], seconds)[0] else b""
        except OSError:  # Linux's way to say that the other end has closed.
            return False
        self._output += chunk
        return bool(chunk)


def long_game(story: Path, saves: Path, choices: int) -> dict[str, float]:
    """One process plays them all, and every fifth is a roll. The dice do not tumble."""
    from solo.saves.settings import SettingsStore

    SettingsStore(saves).update(animation=False)
    early: list[float] = []
    late: list[float] = []
    with Terminal(["-m", "solo", "play", story, "--seed", "1"], saves) as terminal:
        terminal.seconds_until("mile-0-stone")
        for made in range(choices + WINDOW):
            timed = late if made >= choices else early if EARLY <= made < EARLY + WINDOW else None
            if timed is not None:
                terminal.rest()
            terminal.press("2" if made % 5 == 4 else "1")
            seconds = terminal.seconds_until(f"mile-{made + 1}-stone")
            if timed is not None:
                timed.append(seconds)
        return {"early": median(early), "late": median(late), "megabytes": terminal.quit()}


def first_frames(story: Path, saves: Path, repeats: int) -> dict[str, float]:
    """In turns, so that a slow spell falls on all alike. The first round only warms the caches."""
    starts: list[tuple[list[str | Path], dict[str, str]]] = [
        (["-c", BARE], {"bare": "bare-frame"}),
        (["-m", "solo"], {"library": "Library", "listed": "The Long Road"}),
        (["-m", "solo", "play", story], {"resumed_frame": "Opening", "resumed": "-stone"}),
        (["-m", "solo", "play", story, "--new", "--slot", "new"], {"new_frame": "Opening", "new": "-stone"}),
    ]
    python, *released = release.PROGRAMS[release.NAME]
    seconds: dict[str, list[float]] = {}
    for _round in range(repeats + 1):
        for arguments, markers in starts:
            with Terminal(arguments, saves) as terminal:
                for name, marker in markers.items():
                    seconds.setdefault(name, []).append(terminal.seconds_until(marker))
                terminal.quit()
        with Terminal([*released, "play", story, "--new"], saves / "released", python) as terminal:
            seconds.setdefault("released", []).append(terminal.seconds_until("-stone"))
            terminal.quit()
    return {name: median(samples[1:]) for name, samples in seconds.items()}


def measure(choices: int, repeats: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        saves = Path(folder)
        # An installed copy has its bytecode at hand, whatever this environment says.
        os.environ.update(PYTHONDONTWRITEBYTECODE="", PYTHONPYCACHEPREFIX=str(saves / "bytecode"))
        story = saves / "library" / "road.md"
        story.parent.mkdir()
        story.write_text(STORY, encoding="utf-8")
        return long_game(story, saves, choices) | first_frames(story, saves, repeats)


def print_table(figures: dict[str, float], choices: int) -> None:
    def row(name: str, key: str, over: str = "", most: float = 0) -> None:
        ratio = figures[key] / figures[over] if over else 0
        verdict = f"≤ {most}× | {'met' if ratio <= most else '**missed**'}" if most else " | "
        print(f"| {name} | {figures[key] * 1000:.0f} ms | {f'{ratio:.2f}×' if over else ''} | {verdict} |")

    print("|  | measured | ratio | target |  |\n| --- | --: | --: | --: | --: |")
    row("first frame, a bare Textual app", "bare")
    row("first frame, `solo`", "library", "bare", MOST_START)
    row("its adventures listed", "listed", "bare")
    row("first frame (the title bar), `solo play` of a new game", "new_frame", "bare", MOST_START)
    row("its story and choices painted", "new", "bare", MOST_UNTIL_STORY)
    row(f"the same in {release.NAME}", "released", "bare")
    row(
        f"first frame (the title bar), resuming after {choices:,} choices",
        "resumed_frame",
        "bare",
        MOST_START,
    )
    row("its story and choices painted", "resumed", "bare", MOST_UNTIL_STORY)
    row(f"key to paint after {EARLY} choices", "early")
    row(f"key to paint after {choices:,} choices", "late", "early", MOST_SLOWDOWN)
    peak = figures["megabytes"]
    verdict = "met" if peak < MOST_MEGABYTES else "**missed**"
    print(f"| peak memory | {peak:.0f} MB |  | < {MOST_MEGABYTES} MB | {verdict} |")


def main() -> None:
    parser = argparse.ArgumentParser("python -m tests.benchmarks.screen", description=__doc__)
    parser.add_argument("--choices", type=int, default=2_000)
    parser.add_argument("--repeats", type=int, default=9, help="starts of each kind")
    parser.add_argument("--json", action="store_true", help="print seconds and megabytes as JSON")
    asked = parser.parse_args()
    if asked.choices < EARLY + WINDOW or asked.repeats < 1:
        parser.error(f"--choices must be at least {EARLY + WINDOW}, and --repeats at least 1")
    release.install()
    figures = measure(asked.choices, asked.repeats)
    if asked.json:
        print(json.dumps(figures))
    else:
        print_table(figures, asked.choices)


if __name__ == "__main__":
    main()
