"""What each instruction can do, whatever the sheets."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from solo.rules.bounds import SCENE_CHANGE, Bounds, Spread
from solo.rules.combat.fight import FIGHT_OUTCOMES
from solo.rules.sheet import Value
from solo.rules.table import OpenRoll
from solo.rules.verbs import Attempt, Result, Tick, plain_results
from solo.systems.blades.consequence import BAD_ENTRIES, LOST_OPPORTUNITY, TICK
from solo.systems.blades.entries import Course, Entries, consequences_in, course_of, futile_course, outline_of
from solo.systems.blades.roll_spec import RollSpec
from solo.systems.blades.terms import (
    BARGAIN,
    DEFENCE_OUTCOMES,
    DESPERATE,
    EFFECT_OF_RESULT,
    EXTREME,
    OUTCOMES,
    TICKS,
    ZERO,
)

_ANY_TICKS = range(1_001)
"""An entry's summary does not show what a `tick (EXPR)` will come to."""
_ON_THE_SHEET = (
    *("harm", "complication", "reduced effect", "worse position", "stress", "xp", "prepare", "possessed"),
    *("exorcised", "special armor", "loadout", "heal", "indulge", "recover", "train", "downtime over"),
)


def bounds(verb: str, spec: Any, attempt: Attempt, roll: OpenRoll | None) -> Bounds | None:
    if verb == SCENE_CHANGE:
        return Bounds(changes=("declare", "load_left"))
    if verb == "roll":
        return _fortune(attempt.entries) if spec.fortune else _action(spec, attempt)
    if verb == "attack":
        return _action(RollSpec(), replace(attempt, can_retry=True), is_a_blow=True)
    if verb == "defend":
        results = [replace(result, notes={"severity": 0}) for result in plain_results(DEFENCE_OUTCOMES)]
        return Bounds(results=Spread(results))
    if verb == "fight":
        return Bounds(results=Spread(plain_results(FIGHT_OUTCOMES)))
    if verb == "tick":
        return _tick(spec, roll)
    if verb == "progress":
        return Bounds(changes=(), ticks={spec: Spread(TICKS)})
    if verb == LOST_OPPORTUNITY:
        return Bounds(loses_choice=True)
    return Bounds() if verb in _ON_THE_SHEET else None


def _tick(tick: Tick, roll: OpenRoll | None) -> Bounds:
    if not (roll and roll.entry in BAD_ENTRIES and "severity" in roll.notes):
        return Bounds(changes=(), ticks={tick.clock: Spread([1 if tick.segments is None else tick.segments])})
    if roll.entry == roll.notes.get("waived"):
        return Bounds(changes=())
    accepted = range(1, DESPERATE + 1) if tick.segments is None else [tick.segments]
    return Bounds(ticks={tick.clock: Spread(range(max(accepted) + 1), [accepted])})


def _result(outcome: str, course: Course, notes: dict[str, Value]) -> Result:
    *first, own = course.entries or ("",)
    return Result(outcome, course.achieved, {}, notes, tuple(first), not own, own)


def _fortune(entries: Entries) -> Bounds:
    by_outcome = {
        outcome: _result(outcome, course_of(entries, outcome, effect), {})
        for outcome, effect in EFFECT_OF_RESULT.items()
    }
    if by_outcome["failure"].abandoned and "limited" in entries:
        by_outcome["failure"] = Result("failure", False, entry="limited")
    lucky = [
        [by_outcome["failure"]],
        [by_outcome["partial"]],
        [by_outcome["success"], by_outcome["critical"]],
    ]
    return Bounds(results=Spread(list(by_outcome.values()), lucky=lucky))


def _courses(spec: RollSpec, attempt: Attempt, outcome: str) -> Iterator[tuple[Course, dict[str, Value]]]:
    entries = attempt.entries
    for effect in range(ZERO, EXTREME + 1):
        yield course_of(entries, outcome, effect), {"severity": 0}
    if outcome != "failure" and not spec.setup and not outline_of(entries).shape.reads_effect:
        for must_go_on in (True, False) if attempt.can_abandon and attempt.can_retry else (True,):
            yield futile_course(entries, outcome, must_go_on), {"severity": 0, "waived": "failure"}


def _action(spec: RollSpec, attempt: Attempt, *, is_a_blow: bool = False) -> Bounds:
    courses = {outcome: list(_courses(spec, attempt, outcome)) for outcome in OUTCOMES.results}
    thrown = {name: [_result(name, *course) for course in found] for name, found in courses.items()}
    plain = [result for results in thrown.values() for result in results]
    possible = plain + [Result("partial", False, {}, {"severity": 0}, abandoned=True)] * attempt.can_abandon
    if BARGAIN in attempt.entries:
        possible += [replace(result, first=(BARGAIN, *result.first)) for result in possible]
    borrowed = [
        consequence
        for name in dict.fromkeys(course.borrowed for course, _notes in courses["partial"])
        for consequence in consequences_in(attempt.entries, name)
    ]
    lucky = [thrown["failure"], thrown["success"] + thrown["critical"]]
    return Bounds(
        results=Spread(possible) if is_a_blow else Spread(possible, [plain], lucky),
        ticks={each.subject: Spread(_ANY_TICKS) for each in borrowed if each.kind == TICK},
        loses_choice=any(consequence.kind == LOST_OPPORTUNITY for consequence in borrowed),
    )
