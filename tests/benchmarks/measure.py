"""Times whole processes."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple, TypeAlias, TypeVar

Key = TypeVar("Key")
Command: TypeAlias = Sequence[str | Path | int]

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "build" / "bench"

_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Sample(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    output: str


class Samples(list[Sample]):
    @property
    def seconds(self) -> float:
        return median(sample.seconds for sample in self)

    @property
    def cpu_seconds(self) -> float:
        return median(sample.cpu_seconds for sample in self)

    @property
    def megabytes(self) -> float:
        return max(sample.megabytes for sample in self)

    def ratio(self, figure: str, per: str) -> float:
        """Of two figures in the JSON that the process printed."""
        printed = [json.loads(sample.output) for sample in self]
        return float(median(figures[figure] / figures[per] for figures in printed))


def keep_bytecode() -> None:
    """pip compiles what it installs. A checkout, or another installer, may leave Python to compile at each start."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = str(FOLDER / "bytecode")


def sample(command: Command) -> Sample:
    """A process that fails stops the benchmark, unless it is a deep check that has found a fault."""
    words = [str(word) for word in command]
    with tempfile.TemporaryFile("w+", encoding="utf-8") as output:
        started = time.perf_counter()
        process = subprocess.Popen(words, stdout=output, cwd=ROOT)
        _pid, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        printed = output.read()
        if process.returncode and not ("--deep" in words and printed.startswith("{")):
            raise SystemExit(f"{' '.join(words)} failed:\n{printed[:2000]}")
        return Sample(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * _RSS_UNIT / 1e6, printed)


def in_turns(commands: Mapping[Key, Command], repeats: int) -> dict[Key, Samples]:
    """Round after round, so that a slow spell of the machine falls on all of them alike."""
    samples = {key: Samples() for key in commands}
    for _round in range(repeats):
        for key, command in commands.items():
            print(f"measuring {key}", file=sys.stderr)
            samples[key].append(sample(command))
    return samples
