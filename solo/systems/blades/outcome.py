"""What comes of an action roll once it is thrown: whether the hero goes on, and which entries run."""

from msgspec.structs import replace

from solo.rules.events import Event
from solo.rules.procedure import Option, Procedure, Question
from solo.rules.table import OpenRoll
from solo.rules.verbs import Result
from solo.systems.blades.consequence import BAD_ENTRIES, REDUCED_EFFECT, TICK, Consequence
from solo.systems.blades.entries import consequences_in, course_of, futile_course, written_consequences
from solo.systems.blades.facing import suffer
from solo.systems.blades.prospect import Prospect
from solo.systems.blades.setups import set_up
from solo.systems.blades.teamwork import ready_allies
from solo.systems.blades.terms import CONTROLLED, EFFECT_NAMES, ZERO
from solo.systems.blades.threat import written_threat
from solo.words import Words, catalog, joined

_ = catalog(__name__)

_SURE_SUCCESS = _("the success is certain, and its consequence can still be resisted")
_GO_ON = _("From a controlled position you see the trouble coming. Go on?")
_PRESS_ON = Option("press-on", _("Press on"), _("Succeed, and face the consequence"))
_WITHDRAW = Option(
    "withdraw", _("Withdraw"), _("No success or consequence, but the same action again is risky")
)
_NOTHING_TO_GAIN = _("At zero effect there is nothing to gain.")


def play_out(prospect: Prospect, result: Result) -> Procedure[None]:
    """Fills in the `result`, and plays the consequences that have to come before the entries or without them."""
    entries, outcome, notes = prospect.attempt.entries, result.outcome, result.notes
    hero, effect = prospect.plan.hero, int(notes["effect"])
    if outcome == "partial":
        may_withdraw = notes["severity"] == CONTROLLED and prospect.attempt.can_abandon
        if may_withdraw and (yield _withdrawal(prospect, effect)) == _WITHDRAW.id:
            hero.withdrawn.append(prospect.plan.trait)
            words = _("{name} backs off unharmed, and needs another approach.", name=hero.name)
            yield Event("rule", words, "blades.position")
            return
        if prospect.reductions:
            yield from _reduce_effect_first(prospect, result)
            effect = int(notes["effect"]) if prospect.outline.shape.graded else effect
    hero.withdrawn.clear()
    if effect == ZERO and outcome != "failure" and prospect.is_futile(effect):
        yield Event("rule", _("At zero effect, it gets nothing done."), "blades.effect", "bad")
        course, notes["waived"] = futile_course(entries, outcome, prospect.must_go_on), "failure"
    else:
        course = course_of(entries, outcome, effect)
    result.succeeded = course.achieved
    if course.entries:
        result.first += course.entries[:-1]
        result.entry, result.abandoned = course.entries[-1], False
    if course.achieved and prospect.plan.spec.setup:
        yield from set_up(hero)
    if outcome in BAD_ENTRIES:
        written = prospect.outline.costs[effect if outcome == "partial" else -1]
        notes["owed"] = not (written if effect else written_consequences(entries, course, outcome))
        for consequence in (
            consequences_in(entries, course.borrowed, prospect.table) if course.borrowed else ()
        ):
            if consequence.kind != REDUCED_EFFECT or not prospect.reductions:
                yield from _face_now(prospect, consequence, result)


def _withdrawal(prospect: Prospect, effect: int) -> Question:
    table, press_on = prospect.table, _PRESS_ON
    if prospect.is_futile(effect) and not prospect.must_go_on:
        options = [replace(press_on, moot=_NOTHING_TO_GAIN), _WITHDRAW]
        return Question(
            "blades.position", _GO_ON, options, _WITHDRAW.id, reason=_("pressing on would gain nothing")
        )
    costs = [(cost, cost.sized(CONTROLLED)) for cost in prospect.consequences("partial", CONTROLLED)]
    warning: Words = ""
    for cost, size in costs:
        warning = (
            warning
            or (table.clock_warning(cost.subject, size) if cost.kind == TICK else cost.danger(size, table))
            or ""
        )
    if table.narrating:
        price = joined((cost.words(size) for cost, size in costs), "; ")
        press_on = replace(press_on, detail=_("Succeed, and face {price}", price=price))
    options = [replace(press_on, warning=warning), _WITHDRAW]
    advised = _WITHDRAW if warning and not prospect.must_go_on else _PRESS_ON
    reason = _("if you press on, {danger}", danger=warning) if advised is _WITHDRAW else _SURE_SUCCESS
    return Question(
        "blades.position", _GO_ON, options, _PRESS_ON.id, advice=lambda: advised.id, reason=reason
    )


def _reduce_effect_first(prospect: Prospect, result: Result) -> Procedure[None]:
    """Faces each `reduced effect` of the `partial` entry while it can still change what the roll gets."""
    gains = prospect.leverage.gains
    for consequence in consequences_in(prospect.attempt.entries, "partial", prospect.table):
        if consequence.kind == REDUCED_EFFECT:
            effect = int(result.notes["effect"])
            matters = gains[effect] != gains[max(ZERO, effect - prospect.reductions)]
            yield from _face_now(prospect, consequence, result, matters)
            result.notes["resisted"] = result.last["resisted"]


def _face_now(
    prospect: Prospect, consequence: Consequence, result: Result, decisive: bool = False
) -> Procedure[None]:
    """Plays a consequence before the entries, with the roll open as it will be for them."""
    table = prospect.table
    threat = written_threat(table, consequence, result.notes)
    threat.decisive, result.last["resisted"] = decisive, False
    if threat.size > 0 and not threat.bearer.down:
        table.roll = OpenRoll(result.outcome, True, result.notes)
        yield from suffer(threat, ready_allies(table) if threat.bearer is table.hero else [])
        table.roll = None
        result.last["effect"] = EFFECT_NAMES[int(result.notes["effect"])]
        result.last["resisted"] = table.world.last["resisted"]
