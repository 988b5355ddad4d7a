"""Finds where a better roll has a price, so that declining a free reroll is a real decision."""

from collections.abc import Iterable

from solo.rules.table import Table
from solo.rules.verbs import Attempt, EntrySummary, Tick
from solo.systems.dread.dice import Drawback
from solo.systems.dread.sheet import Survivor
from solo.systems.dread.terms import OUTCOMES
from solo.words import catalog

_ = catalog(__name__)

_HARMS = frozenset({"damage", "wound", "fall", "fire", "shock", "explosion", "suffocate", "self_control"})
_HURTS = Drawback(_("Doing better would hurt"))
_TICKS = _("Doing better would move a clock")
_UNWRITTEN = EntrySummary("", (), False)


def drawback(
    table: Table[Survivor], attempt: Attempt, in_hand: str, succeeded: bool, better: Iterable[str]
) -> Drawback | None:
    """What the entry of a `better` outcome costs that the one in hand does not.

    A failure that has a price or a way out of its own is taken to be the worse, as its author meant.
    """
    for outcome in better:
        entry = _entry(attempt, outcome)
        if not entry.instructions or entry is (own := _entry(attempt, in_hand)):
            continue
        if not succeeded and (own.leaves or _harms(own) or _ticks(own)):
            return None
        if _harms(entry) - _harms(own):
            return _HURTS
        # Beside a bare failure, a tick is more likely the progress that was rolled for.
        for clock, segments in _ticks(entry).items() if succeeded else ():
            if clock not in _ticks(own):
                return Drawback(_TICKS, table.clock_warning(clock, segments) or "")
    return None


def _entry(attempt: Attempt, outcome: str) -> EntrySummary:
    return attempt.entries.get(OUTCOMES.entry_for(outcome, attempt.entries) or "", _UNWRITTEN)


def _harms(entry: EntrySummary) -> set[str]:
    """The verbs by which it hurts the hero. Each one's spec is its target and its amount."""
    return {
        verb
        for verb, spec in entry.instructions
        if verb in _HARMS and not spec[0] and (verb != "self_control" or spec[1] < 0)
    }


def _ticks(entry: EntrySummary) -> dict[str, int]:
    ticks = (spec for _verb, spec in entry.instructions if isinstance(spec, Tick))
    return {tick.clock: tick.segments or 1 for tick in ticks if tick.segments is None or tick.segments > 0}
