"""Which of a roll's entries an outcome runs at each level of effect, and the consequences that they hold."""

from collections.abc import Mapping
from typing import TypeAlias

from msgspec import Struct

from solo.rules.verbs import EntrySummary, Tick
from solo.systems.blades.consequence import BAD_ENTRIES, Consequence, tick_consequence
from solo.systems.blades.terms import OUTCOMES

Entries: TypeAlias = Mapping[str, EntrySummary]

EFFECT_READERS = ("last.effect", "progress")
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


def reads_effect(entries: Entries) -> bool:
    return any(entry.reads(name) for entry in entries.values() for name in EFFECT_READERS)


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


def consequences_in(entries: Entries, name: str) -> list[Consequence]:
    found = []
    for _verb, spec in entries[name].instructions if name else ():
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
