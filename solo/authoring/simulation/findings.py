"""Reads a tally against its adventure. These structs are also the keys of `solo simulate --json`."""

from collections import defaultdict
from collections.abc import Iterator
from math import sqrt

from msgspec import Struct

from solo.authoring.excerpts import instruction_text, label_text
from solo.authoring.simulation.tally import Cases, Tally
from solo.story.adventure import DOWN, Adventure, Scene
from solo.story.ops import Entries, Menu, Roll

_Z_95 = 1.959964


class Share(Struct):
    count: int
    share: float
    interval: tuple[float, float]


class EndingShare(Share):
    kind: str
    name: str
    seeds: list[int]


class Length(Struct):
    """How long runs were, in story choices."""

    least: int
    p10: int
    median: int
    p90: int
    most: int
    mean: float


class Fall(Struct):
    scene: str
    count: int
    dead: int


class Spot(Struct):
    """A choice, roll or entry."""

    scene: str
    file: str
    line: int
    text: str


class RollRecord(Spot):
    count: int
    succeeded: int
    outcomes: dict[str, int]


class Problem(Struct):
    kind: str
    scene: str
    message: str
    count: int
    seeds: list[int]


class Findings(Struct):
    runs: int
    choices: int
    unfinished: int
    endings: dict[str, EndingShare]
    """Those that some run reached, the commonest first."""
    victories: Share
    length: Length
    falls: list[Fall]
    rolls: list[RollRecord]
    problems: list[Problem]
    unreached_endings: list[str]
    unvisited: list[str]
    unchosen: list[Spot]
    """In visited scenes, as are `unvisited_entries`."""
    unvisited_entries: list[Spot]


def wilson_interval(count: int, runs: int) -> tuple[float, float]:
    """The 95% interval of a share. Unlike the normal approximation, it holds for rare endings too."""
    if not runs:
        return 0.0, 1.0
    squared = _Z_95**2
    centre = (count + squared / 2) / (runs + squared)
    reach = _Z_95 * sqrt(count * (runs - count) / runs + squared / 4) / (runs + squared)
    return (centre - reach if count else 0.0), (centre + reach if count < runs else 1.0)


def findings_of(adventure: Adventure, tally: Tally) -> Findings:
    runs = tally.runs
    commonest = sorted(tally.endings.items(), key=lambda pair: (-pair[1].count, pair[0]))
    endings = {ending: _ending(adventure, ending, cases, runs) for ending, cases in commonest}
    won = sum(ending.count for ending in endings.values() if ending.kind == "victory")
    written = [scene for scene in adventure.scenes.values() if not scene.is_procedure]
    visited = [scene for scene in written if scene.id in tally.scenes]
    troubles = sorted(tally.troubles.items(), key=lambda pair: (-pair[1].count, pair[0]))
    return Findings(
        runs,
        tally.choices,
        tally.unfinished,
        endings,
        Share(won, won / max(runs, 1), wilson_interval(won, runs)),
        _length(tally),
        _falls(tally),
        list(_rolls(adventure, visited, tally)),
        [Problem(t.kind, t.scene, t.message, cases.count, cases.seeds) for t, cases in troubles],
        [ending for ending in adventure.endings if ending not in endings],
        [scene.id for scene in written if scene.id not in tally.scenes],
        [
            _spot(adventure, scene, choice.at, label_text(choice.label))
            for scene in visited
            for choice in scene.choices()
            if choice.key not in tally.chosen
        ],
        list(_unvisited_entries(adventure, visited, tally)),
    )


def _ending(adventure: Adventure, ending_id: str, cases: Cases, runs: int) -> EndingShare:
    written = None if ending_id == DOWN else adventure.endings[ending_id]
    kind, name = (written.kind, written.name) if written else ("defeat", "")
    return EndingShare(
        cases.count, cases.count / runs, wilson_interval(cases.count, runs), kind, name, cases.seeds
    )


def _length(tally: Tally) -> Length:
    runs, lengths = tally.runs, sorted(tally.lengths.items())

    def percentile(hundredths: int) -> int:
        passed = 0
        for length, count in lengths:
            passed += count
            if passed * 100 >= runs * hundredths:
                return length
        return 0

    least, p10, median, p90, most = map(percentile, (0, 10, 50, 90, 100))
    return Length(least, p10, median, p90, most, tally.choices / max(runs, 1))


def _falls(tally: Tally) -> list[Fall]:
    falls = {scene: Fall(scene, 0, 0) for scene, _dead in tally.falls}
    for (scene, dead), count in tally.falls.items():
        falls[scene].count += count
        falls[scene].dead += count * dead
    return sorted(falls.values(), key=lambda fall: (-fall.count, fall.scene))


def _rolls(adventure: Adventure, scenes: list[Scene], tally: Tally) -> Iterator[RollRecord]:
    results: dict[int, list[tuple[str, bool, int]]] = defaultdict(list)
    for (at, outcome, succeeded), count in sorted(tally.rolls.items()):
        results[at].append((outcome, succeeded, count))
    for scene in scenes:
        labels = {c.roll.at: c.label for op in scene.ops if type(op) is Menu for c in op.choices if c.roll}
        for op in scene.ops:
            if type(op) is Roll and op.at in results:
                place = adventure.place(op.at)
                text = (
                    label_text(labels[op.at])
                    if op.at in labels
                    else f"`{instruction_text(adventure, op.at)}`"
                )
                record = RollRecord(scene.id, place.file, place.line, text, 0, 0, {})
                for outcome, succeeded, count in results[op.at]:
                    record.count += count
                    record.succeeded += count * succeeded
                    record.outcomes[outcome] = record.outcomes.get(outcome, 0) + count
                yield record


def _unvisited_entries(adventure: Adventure, scenes: list[Scene], tally: Tally) -> Iterator[Spot]:
    for scene in scenes:
        entries = {e.at: e for op in scene.ops if type(op) is Entries for e in op.entries.values()}
        for at in sorted(at for at in entries if at not in tally.entries):
            yield _spot(adventure, scene, at, ", ".join(entries[at].names))


def _spot(adventure: Adventure, scene: Scene, at: int, text: str) -> Spot:
    place = adventure.place(at)
    return Spot(scene.id, place.file, place.line, text)
