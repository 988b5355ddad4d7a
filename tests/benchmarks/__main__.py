"""Measures solo beside inkjs, Bardic and its own release, and prints the tables of docs/benchmarks.md."""

import argparse
import json
import os
import platform
import subprocess
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from tests.benchmarks import engines, release, stories
from tests.benchmarks.measure import FOLDER, ROOT, Samples, in_turns, keep_bytecode, sample

HEADLINE = stories.RULES["blades"]
PARTS = (
    "check",
    "play",
    "systems",
    "memory",
    "adventures",
    "deep",
    "screen",
    "library",
    "campaign",
    "editor",
    "coach",
)
INKJS = f"inkjs {engines.INKJS_VERSION}"
BARDIC = f"Bardic {engines.BARDIC_VERSION}"
MOST_MEGABYTES, MOST_MEGABYTES_DEEP = 400, 250
POLICIES = ("random", "careful")
LARGE = 10_000
"""From this many scenes on, checking should take half of Bardic's time."""
FLAT = 1.1
"""Memory is flat if ten times the runs take less than this many times as much."""


class Benchmark:
    def __init__(self, sizes: Sequence[int], runs: int, repeats: int) -> None:
        self._sizes, self._runs, self._repeats = sizes, runs, repeats
        self._compiled: set[int] = set()
        self.targets: list[list[str]] = []

    def check(self) -> None:
        rows = []
        for size in self._sizes:
            commands = {
                "`solo check`": engines.solo_check(_markdown(size, HEADLINE)),
                INKJS: engines.ink_compile(_ink(size)),
                BARDIC: engines.bardic_compile(_bard(size)),
            }
            measured = in_turns(commands, self._repeats)
            self._compiled.add(size)
            rows += [[name, f"{size:,}", *_process(samples)] for name, samples in measured.items()]
            solo, ink, bardic = measured.values()
            for peer, share, most in (
                ("inkjs", solo.seconds / ink.seconds, 0.5),
                ("Bardic", solo.seconds / bardic.seconds, 0.5 if size >= LARGE else 1),
            ):
                self._target(f"check, {size:,} scenes: time over {peer}'s", f"≤ {most}", share, share <= most)
            peak = solo.megabytes
            self._target(
                f"check, {size:,} scenes: peak MB", f"< {MOST_MEGABYTES}", peak, peak < MOST_MEGABYTES
            )
        _print_table("Checking", ["", "scenes", "seconds", "CPU seconds", "peak MB"], rows)

    def play(self) -> None:
        rows = []
        for size in self._sizes:
            if size not in self._compiled:
                in_turns(
                    {INKJS: engines.ink_compile(_ink(size)), BARDIC: engines.bardic_compile(_bard(size))}, 1
                )
            commands = {
                "`solo simulate`": engines.solo_simulate(_markdown(size, HEADLINE), self._runs),
                INKJS: engines.ink_play(_ink(size), self._runs),
                BARDIC: engines.bardic_play(_bard(size), self._runs),
            }
            measured = in_turns(commands, self._repeats)
            rows += [
                [name, f"{size:,}", _rate(samples), *_process(samples)] for name, samples in measured.items()
            ]
            solo, ink, _bardic = (samples.ratio("choices", "seconds") for samples in measured.values())
            self._target(f"simulate, {size:,} scenes: speed over inkjs's", "≥ 3", solo / ink, solo / ink >= 3)
        heading = ["", "scenes", "choices a second", "seconds", "CPU seconds", "peak MB"]
        _print_table(f"Playing {self._runs:,} runs", heading, rows)

    def systems(self) -> None:
        size, runs = self._sizes[0], self._runs // 2 or 1
        every = [*stories.RULES.values(), stories.BARE]
        in_turns({INKJS: engines.ink_compile(_ink(size, bare=True))}, 1)
        commands = {
            f"{rules.roll} {policy}": engines.solo_simulate(_markdown(size, rules), runs, policy)
            for rules in every
            for policy in POLICIES
        }
        measured = in_turns(
            commands | {INKJS: engines.ink_play(_ink(size, bare=True), self._runs)}, self._repeats
        )
        rows = [
            [
                f"`{rules.system}`",
                f"`roll {rules.roll}`",
                *(_rate(measured[f"{rules.roll} {p}"]) for p in POLICIES),
            ]
            for rules in every
        ]
        rows.append([INKJS, "the better of two dice, and a branch", _rate(measured[INKJS]), ""])
        _print_table(
            f"Choices a second by roll, {size:,} scenes", ["", "roll", "`random`", "`careful`"], rows
        )

    def memory(self) -> None:
        story = _markdown(self._sizes[0], HEADLINE)
        counts = (self._runs // 10 or 1, self._runs, self._runs * 10)
        peaks = [
            s.megabytes for s in in_turns({n: engines.solo_simulate(story, n) for n in counts}, 1).values()
        ]
        growth = peaks[2] / peaks[1]
        self._target("simulate: memory for ten times the runs", f"< {FLAT}", growth, growth < FLAT)
        rows = [[f"{runs:,}", f"{peak:.0f}"] for runs, peak in zip(counts, peaks, strict=True)]
        _print_table(f"Memory by runs, {self._sizes[0]:,} scenes", ["runs", "peak MB"], rows)

    def adventures(self) -> None:
        rows, runs = [], self._runs // 4 or 1
        for title, name in release.FULL_ADVENTURES.items():
            for policy in POLICIES:
                commands = {
                    label: engines.solo_simulate(release.adventures() / name, runs, policy, program)
                    for label, program in release.PROGRAMS.items()
                }
                now, then = (
                    s.ratio("choices", "seconds") for s in in_turns(commands, self._repeats).values()
                )
                rates = (f"{round(rate, -2):,.0f}" for rate in (now, then))
                rows.append([title, f"`{policy}`", *rates, f"{now / then:.2f}×"])
                self._target(
                    f"simulate, {title}, `{policy}`: speed over the release's",
                    "≥ 2",
                    now / then,
                    now >= 2 * then,
                )
        heading = ["", "policy", *release.PROGRAMS, "ratio"]
        _print_table(f"Choices a second in the full adventures, {runs:,} runs", heading, rows)

    def deep(self) -> None:
        """Each is checked once: it is long enough to outlast the machine's drift."""
        rows, ours, theirs = [], [], []
        for title, name in release.FULL_ADVENTURES.items():
            commands = {
                label: engines.solo_check_deep(release.adventures() / name, program)
                for label, program in release.PROGRAMS.items()
            }
            measured = in_turns(commands, 1)
            rows += [
                [title, label, _verdict(samples), *_process(samples)] for label, samples in measured.items()
            ]
            now, then = measured.values()
            ours.append(now)
            theirs.append(then)
        share = sum(s.seconds for s in ours) / sum(s.seconds for s in theirs)
        self._target("check --deep, the four in all: time over the release's", "≤ 0.5", share, share <= 0.5)
        peak = max(s.megabytes for s in ours)
        self._target(
            "check --deep: largest peak MB", f"< {MOST_MEGABYTES_DEEP}", peak, peak < MOST_MEGABYTES_DEEP
        )
        _print_table("Checking deeply", ["", "", "verdict", "seconds", "CPU seconds", "peak MB"], rows)

    def screen(self) -> None:
        print("\n### The screen\n", flush=True)
        subprocess.run([sys.executable, "-m", "tests.benchmarks.screen"], cwd=ROOT, check=True)

    def library(self) -> None:
        print("\n### The first `solo play ID`\n", flush=True)
        subprocess.run([sys.executable, "-m", "tests.benchmarks.library"], cwd=ROOT, check=True)

    def campaign(self) -> None:
        print("\n### A long campaign\n", flush=True)
        subprocess.run([sys.executable, "-m", "tests.benchmarks.campaign"], cwd=ROOT, check=True)

    def editor(self) -> None:
        print("\n### The language server\n", flush=True)
        subprocess.run([sys.executable, "-m", "tests.benchmarks.editor"], cwd=ROOT, check=True)

    def coach(self) -> None:
        print("\n### The coach\n", flush=True)
        subprocess.run([sys.executable, "-m", "tests.benchmarks.coach"], cwd=ROOT, check=True)

    def _target(self, name: str, wanted: str, measured: float, met: bool) -> None:
        figure = f"{measured:.2f}" if measured < 10 else f"{measured:.0f}"
        self.targets.append([name, wanted, figure, "met" if met else "**missed**"])


def _written(name: str, text: Iterable[str]) -> Path:
    """Written piece by piece: a child's peak memory starts from this process's."""
    with (FOLDER / name).open("w", encoding="utf-8") as file:
        file.writelines(text)
    return FOLDER / name


def _markdown(size: int, rules: stories.Rules) -> Path:
    return _written(f"{rules.system}-{rules.roll.split()[-1]}-{size}.md", stories.markdown(size, rules))


def _ink(size: int, bare: bool = False) -> Path:
    return _written(f"{'bare' if bare else 'story'}-{size}.ink", stories.ink(size, bare))


def _bard(size: int) -> Path:
    return _written(f"story-{size}.bard", stories.bard(size))


def _process(samples: Samples) -> list[str]:
    return [f"{samples.seconds:.2f}", f"{samples.cpu_seconds:.2f}", f"{samples.megabytes:.0f}"]


def _verdict(samples: Samples) -> str:
    report = json.loads(samples[0].output)
    if any(found["severity"] == "error" for found in report["diagnostics"]):
        return "a fault"
    return "proved" if report.get("proved") else "complete" if report["complete"] else "not settled"


def _rate(samples: Samples) -> str:
    length = samples.ratio("choices", "runs")
    # A hero who withdraws from a roll chooses again, so a run may be a little longer.
    if not stories.CHOICES_A_RUN <= length < stories.CHOICES_A_RUN * 1.05:
        raise SystemExit(
            f"A run had {length} choices, not {stories.CHOICES_A_RUN}: the stories are not alike."
        )
    return f"{round(samples.ratio('choices', 'seconds'), -2):,.0f}"


def _print_table(title: str, heading: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print(f"\n### {title}\n")
    for row in (heading, ["---", *["--:"] * (len(heading) - 1)], *rows):
        print(f"| {' | '.join(row)} |", flush=True)


def _machine() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    lines = cpuinfo.read_text(encoding="utf-8").splitlines() if cpuinfo.exists() else []
    cpu = next(
        (line.partition(": ")[2] for line in lines if line.startswith("model name")), platform.machine()
    )
    node = subprocess.run(["node", "--version"], capture_output=True, text=True, check=True).stdout.strip(
        "v\n"
    )
    return f"{cpu}, {os.cpu_count()} cores, {platform.system()}; Python {platform.python_version()}, Node.js {node}."


def _warm_up() -> None:
    """Runs each program once on a tiny story, off the record, so that none is timed compiling itself."""
    size = stories.CHOICES_A_RUN + 1
    sample(engines.bardic_compile(_bard(size)))
    sample(engines.bardic_play(_bard(size), 1))
    sample(engines.solo_check(_markdown(size, HEADLINE)))
    for rules in stories.RULES.values():
        for program in release.PROGRAMS.values():
            sample(engines.solo_simulate(_markdown(size, rules), 1, program=program))
    for program in release.PROGRAMS.values():
        sample(engines.solo_check_deep(release.adventures() / "right-of-way.md", program))


def main() -> None:
    parser = argparse.ArgumentParser("python -m tests.benchmarks", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--scenes", nargs="+", type=int, default=[1_000, 10_000])
    parser.add_argument("--runs", type=int, default=2_000)
    parser.add_argument("--repeats", type=int, default=3)
    asked = parser.parse_args()
    if min(asked.scenes) <= stories.CHOICES_A_RUN or min(asked.runs, asked.repeats) < 1:
        parser.error(f"--scenes must be above {stories.CHOICES_A_RUN}, and --runs and --repeats above 0")
    FOLDER.mkdir(parents=True, exist_ok=True)
    engines.install_peers()
    release.install()
    keep_bytecode()
    _warm_up()
    print(_machine())
    benchmark = Benchmark(asked.scenes, asked.runs, asked.repeats)
    # A child's peak memory reads no lower than this process's own, which grows with the reports it parses.
    for part in sorted(asked.only, key=lambda part: part != "memory"):
        getattr(benchmark, part)()
    if benchmark.targets:
        _print_table("Targets", ["", "target", "measured", ""], benchmark.targets)


if __name__ == "__main__":
    main()
