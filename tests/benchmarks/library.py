"""Times the first `solo play ID`, before the library has been listed, with few adventures and with many."""

import argparse
import re
import shutil
import tempfile
from itertools import cycle
from pathlib import Path
from statistics import median

from tests.benchmarks import release
from tests.benchmarks.measure import keep_bytecode
from tests.benchmarks.screen import Terminal

BUNDLED = 8
MOST_SLOWDOWN = 2
PLAYED = "one-more-than-we-buried"
FIRST_QUESTION = "Who will you be?"


def fill_library(folder: Path, count: int) -> None:
    """Copies the released adventures in turn, giving each copy a title and an id of its own."""
    folder.mkdir(parents=True)
    originals = sorted(path for path in release.adventures().iterdir() if len(path.suffixes) < 2)
    for number, original in zip(range(count), cycle(originals)):
        copy = folder / f"copy-{number}{original.suffix}"
        (shutil.copytree if original.is_dir() else shutil.copy)(original, copy)
        main = copy / "adventure.md" if original.is_dir() else copy
        names = f"title: Copy {number}\nid: copy-{number}\n"
        text = re.sub(r"title: .*\n(id: .*\n)?", names, main.read_text(encoding="utf-8"), count=1)
        main.write_text(text, encoding="utf-8")


def measure(many: int, repeats: int) -> dict[str, dict[int, float]]:
    seconds = {name: {BUNDLED: [], many: []} for name in release.PROGRAMS}
    with tempfile.TemporaryDirectory() as folder:
        for count in (BUNDLED, many):
            fill_library(Path(folder, str(count)), count - BUNDLED)
        # In turns, so that a slow spell falls on all alike. The first round only compiles the bytecode.
        for counts in ([BUNDLED], *[[BUNDLED, many]] * repeats):
            for count in counts:
                for name, program in release.PROGRAMS.items():
                    saves = Path(tempfile.mkdtemp(dir=folder))
                    (saves / "library").symlink_to(Path(folder, str(count)))
                    with Terminal([*program[1:], "play", PLAYED], saves, program[0]) as terminal:
                        seconds[name][count].append(terminal.seconds_until(FIRST_QUESTION))
    return {
        name: {count: median(taken[-repeats:]) for count, taken in by_count.items()}
        for name, by_count in seconds.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser("python -m tests.benchmarks.library", description=__doc__)
    parser.add_argument("--adventures", type=int, default=200)
    parser.add_argument("--repeats", type=int, default=3)
    asked = parser.parse_args()
    if asked.adventures <= BUNDLED or asked.repeats < 1:
        parser.error(f"--adventures must be above {BUNDLED}, and --repeats at least 1")
    release.install()
    keep_bytecode()
    figures = measure(asked.adventures, asked.repeats)
    print(f"|  | {BUNDLED} adventures | {asked.adventures:,} | ratio | target |  |\n| --- |{' --: |' * 5}")
    for name, by_count in figures.items():
        few, many = by_count.values()
        verdict = f"≤ {MOST_SLOWDOWN}× | {'met' if many / few <= MOST_SLOWDOWN else '**missed**'}"
        print(
            f"| {name} | {few:.2f} s | {many:.2f} s | {many / few:.2f}× | {' | ' if name == release.NAME else verdict} |"
        )


if __name__ == "__main__":
    main()
