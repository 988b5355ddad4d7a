"""What runs add up to. Its size depends on the adventure, never on the number of runs."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Literal, TypeVar

from msgspec import Struct, field

Key = TypeVar("Key")

SEEDS_KEPT = 3


def _counts() -> defaultdict[Key, int]:
    return defaultdict(int)


def ending_key(ending_id: str) -> str:
    """Stands for an ending among scenes' ids, which have no slash."""
    return f"end/{ending_id}"


class Trouble(Struct, frozen=True, order=True):
    """Why a run reached no ending."""

    kind: Literal["stuck", "fault", "endless", "crash"]
    scene: str
    message: str


class Cases(Struct):
    """How many runs came to something, and the seeds of the first few."""

    count: int = 0
    seeds: list[int] = field(default_factory=list)

    def add(self, count: int, seeds: Iterable[int]) -> None:
        self.count += count
        self.seeds = sorted([*self.seeds, *seeds])[:SEEDS_KEPT]


class Tally(Struct):
    """Counts of what runs did. They add up to the same in any order, so the number of jobs changes nothing."""

    endings: defaultdict[str, Cases] = field(default_factory=lambda: defaultdict(Cases))
    troubles: defaultdict[Trouble, Cases] = field(default_factory=lambda: defaultdict(Cases))
    lengths: defaultdict[int, int] = field(default_factory=_counts)
    """Runs, by their number of story choices."""
    scenes: Counter[str] = field(default_factory=Counter)
    """The runs that entered each."""
    moves: defaultdict[tuple[str, str], int] = field(default_factory=_counts)
    """From a scene to another, or to an `ending_key`. Counted only if the plan asks for traffic."""
    chosen: defaultdict[str, int] = field(default_factory=_counts)
    entries: defaultdict[int, int] = field(default_factory=_counts)
    """The times that each entry ran, by its position in the adventure."""
    rolls: defaultdict[tuple[int, str, bool], int] = field(default_factory=_counts)
    """By position, outcome and whether that succeeded."""
    falls: defaultdict[tuple[str, bool], int] = field(default_factory=_counts)
    """By the scene where the hero went down, and whether dead."""

    @property
    def runs(self) -> int:
        return sum(self.lengths.values())

    @property
    def choices(self) -> int:
        return sum(length * runs for length, runs in self.lengths.items())

    @property
    def unfinished(self) -> int:
        return sum(cases.count for cases in self.troubles.values())

    def add(self, other: "Tally") -> None:
        for name in self.__struct_fields__:
            mine = getattr(self, name)
            for key, theirs in getattr(other, name).items():
                if isinstance(theirs, Cases):
                    mine[key].add(theirs.count, theirs.seeds)
                else:
                    mine[key] += theirs


def total(tallies: Iterable[Tally]) -> Tally:
    whole = Tally()
    for tally in tallies:
        whole.add(tally)
    return whole
