"""The choice that follows a failure: to make it dramatic, for a Beat."""

from msgspec.structs import replace

from solo.rules.procedure import Option, Procedure, Question
from solo.rules.table import Table
from solo.rules.verbs import Attempt, EntrySummary, Tick, Verb
from solo.systems.chronicles.events import remark
from solo.systems.chronicles.sheet import Character
from solo.words import Words, catalog

_ = catalog(__name__)

_ACCEPT = Option("accept", _("Accept the failure"))
_DRAMATIC = Option("dramatic", _("Make it dramatic"), _("Things get worse; gain a Beat"))
_FREE = replace(_DRAMATIC, moot=_("Nothing here makes a dramatic failure any worse"))
_ONLY_A_BEAT = _("you fail either way, and the Beat is a fifth of an Experience for making things worse")
_FAILED = _("The roll fails.")


def dramatic_option(table: Table[Character], attempt: Attempt, price: Words = "") -> Option:
    """`price` is what the rules make it cost. Without one it is moot, unless the story tells the two apart."""
    entries = attempt.entries
    plain = entries.get("failure")
    worse = entries.get("dramatic") or entries.get("fumble") or plain
    has_entry = worse is not plain
    if not (price or has_entry or table.is_read("last.outcome")):
        return _FREE
    if not (price or has_entry):
        return _DRAMATIC
    detail = _("{price}; gain a Beat", price=price) if price else _DRAMATIC.detail
    return replace(_DRAMATIC, detail=detail, warning=_danger(table, worse) if worse and has_entry else "")


def _danger(table: Table[Character], entry: EntrySummary) -> Words:
    """The engine warns only of what the dice can bring, and this entry is reached by choice."""
    verbs = {verb.names[0]: verb for verb in table.system.verbs if isinstance(verb, Verb)}
    for name, spec in entry.instructions:
        if isinstance(spec, Tick):
            danger = table.clock_warning(spec.clock, 1 if spec.segments is None else spec.segments)
        else:
            foresee = verbs[name].danger if name in verbs else None
            danger = foresee(table, spec) if foresee else None
        if danger:
            return danger
    return ""


def offer_dramatic_failure(
    table: Table[Character], attempt: Attempt, outcome: str, price: Words = ""
) -> Procedure[str]:
    if outcome != "failure":
        return outcome
    options = (_ACCEPT, dramatic_option(table, attempt, price))
    reason = _("a dramatic failure earns a Beat, but {price}", price=price) if price else _ONLY_A_BEAT
    if (yield Question("chronicles.outcomes", _FAILED, options, _ACCEPT.id, reason=reason)) == _ACCEPT.id:
        return outcome
    yield remark(_("The failure becomes a dramatic one."), "outcomes", "bad")
    return "dramatic"
