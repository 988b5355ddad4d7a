"""Which of a roll's entries an outcome runs at each level of effect, and the consequences that they hold."""

from collections.abc import Hashable, Mapping
from typing import Any, TypeAlias

from msgspec import Struct

from solo.rules.table import Table
from solo.rules.verbs import EntrySummary, Tick
from solo.systems.blades.consequence import BAD_ENTRIES, REDUCED_EFFECT, Consequence, tick_consequence
from solo.systems.blades.leverage import Shape
from solo.systems.blades.terms import OUTCOMES

Entries: TypeAlias = Mapping[str, EntrySummary]

_GAINS = (
    ("limited", "success"),
    ("limited", "success"),
    ("success",),
    ("great", "success"),
    ("extreme", "great", "success"),
)
"""By effect, the entries that may tell what a success gets. The first that is written does."""


class Course(Struct, frozen=True, gc=False):
    """What comes of an outcome."""

    entries: tuple[str, ...]
    """Those that run, in order. The last is the outcome's own."""
    achieved: bool
    borrowed: str = ""
    """An entry that does not run, but whose consequences come all the same."""


def is_graded(entries: Entries) -> bool:
    """Whether any entry is named for a level of effect."""
    return "limited" in entries or "great" in entries or "extreme" in entries


def gain_entry(entries: Entries, effect: int) -> str:
    """The entry for a 6 at this effect, or empty if none is written."""
    for name in _GAINS[effect]:
        if name in entries:
            return name
    return ""


def course_of(entries: Entries, outcome: str, effect: int) -> Course:
    """What comes of an outcome that counts, as a success at zero effect may not."""
    if outcome == "failure" or not is_graded(entries) or (outcome == "critical" and outcome in entries):
        own = OUTCOMES.entry_for(outcome, entries)
        return Course((own,) if own else (), outcome != "failure")
    gain = gain_entry(entries, effect)
    gains = (gain,) if gain else ()
    if outcome != "partial" or outcome not in entries:
        return Course(gains, True)
    if entries.get(gain) is entries[outcome]:
        return Course((outcome,), True)
    return Course((*gains, outcome), True) if _holds_only_the_price(entries) else Course(gains, True, outcome)


def futile_course(entries: Entries, outcome: str, must_go_on: bool) -> Course:
    """What comes of a success that achieves nothing.

    Where the story `must_go_on` through an entry, it takes the way that the author wrote for not succeeding.
    """
    price = OUTCOMES.entry_for(outcome, entries) if outcome == "partial" else None
    if price == "partial" and entries[price] is entries.get("failure"):
        return Course((price,), False)
    stand_in = ("failure",) if must_go_on and "failure" in entries else ()
    if price == "partial" and _holds_only_the_price(entries):
        return Course((*stand_in, price), False)
    return Course(stand_in, False, price or "")


def _holds_only_the_price(entries: Entries) -> bool:
    """Whether the `partial` entry stands apart from those that tell what a success gets."""
    partial = entries["partial"]
    gains = ("limited", "success", "great", "extreme")
    return is_graded(entries) and not any(entries.get(name) is partial for name in gains)


def consequences_in(entries: Entries, name: str, now: Table[Any] | None = None) -> list[Consequence]:
    """Guarded or not, unless they are asked for as a table stands `now`."""
    found = []
    for _verb, spec in (entries[name].due(now) if now else entries[name].instructions) if name else ():
        if isinstance(spec, Consequence):
            found.append(spec)
        elif isinstance(spec, Tick) and name in BAD_ENTRIES:
            found.append(tick_consequence(spec))
    return found


def written_consequences(entries: Entries, course: Course, outcome: str) -> list[Consequence]:
    """The consequences that the author wrote for a 5 or less."""
    found = consequences_in(entries, course.borrowed)
    for name in course.entries:
        if name != "failure" or outcome == "failure":
            found += consequences_in(entries, name)
    return found


class Outline(Struct, frozen=True):
    """What is worked out once about a roll's entries, and shared by rolls that differ only in their words."""

    shape: Shape
    clocks: tuple[str, ...]
    """Those that the entries for a success fill by `progress`."""
    costs: tuple[tuple[Consequence, ...], ...]
    """By effect, the consequences written for a 4 or 5, and after those five, for a 1 to 3."""


_outlines: dict[Hashable, tuple[Outline, Entries]] = {}
"""By the `id` of their entries, and by what those hold. The entries are kept, so that no `id` is used again."""
_MOST_OUTLINES = 50_000


def outline_of(entries: Entries) -> Outline:
    key = id(entries) if entries else 0
    if key not in _outlines:
        if len(_outlines) >= _MOST_OUTLINES:
            _outlines.clear()
        written = list(map(id, entries.values()))
        reads_effect = any(entry.reads("last.effect", "progress") for entry in entries.values())
        likeness = (
            reads_effect,
            *[
                (
                    name,
                    written.index(id(entry)),
                    entry.leaves,
                    *[(verb, id(spec)) for verb, spec in entry.instructions],
                )
                for name, entry in entries.items()
            ],
        )
        if likeness not in _outlines:
            _outlines[likeness] = _outline(entries, reads_effect), entries
        _outlines[key] = _outlines[likeness][0], entries
    return _outlines[key][0]


def _outline(entries: Entries, reads_effect: bool) -> Outline:
    gains = [id(entries.get(gain_entry(entries, effect))) for effect in range(len(_GAINS))]
    won = (entry for name, entry in entries.items() if name not in ("failure", "bargain"))
    clocks = (spec for entry in won for verb, spec in entry.instructions if verb == "progress")
    courses = [(course_of(entries, "partial", effect), "partial") for effect in range(len(_GAINS))]
    courses.append((course_of(entries, "failure", 0), "failure"))
    partial = consequences_in(entries, "partial" if "partial" in entries else "")
    *partials, failure = costs = tuple(tuple(written_consequences(entries, *course)) for course in courses)
    failure_paid = bool(failure) or ("failure" in entries and entries["failure"].leaves)
    shape = Shape(
        gains=tuple(map(gains.index, gains)),
        has_critical="critical" in entries,
        graded=is_graded(entries),
        reads_effect=reads_effect,
        reductions=[consequence.kind for consequence in partial].count(REDUCED_EFFECT),
        scales=tuple(any(cost.size is None for cost in (*written, *failure)) for written in partials),
        unwritten=tuple(not written or not failure_paid for written in partials),
        failure_costs=bool(failure),
    )
    return Outline(shape, tuple(dict.fromkeys(clocks)), costs)
