"""What each instruction can do, whatever the sheets."""

from typing import Any

from solo.rules.bounds import FALL, SCENE_CHANGE, AllBut, Bounds, Spread
from solo.rules.combat.fight import FIGHT_OUTCOMES
from solo.rules.table import OpenRoll
from solo.rules.verbs import Attempt, Result, plain_results
from solo.systems.chronicles.armory import ARMOR_NAMES
from solo.systems.chronicles.doors import INTERVALS
from solo.systems.chronicles.roll_spec import RollSpec
from solo.systems.chronicles.terms import OUTCOMES

_DOORS = ("doors", "persuaded", "refused", "impression", "roll")
"""A `roll` is blocked only by how its target stands."""
_OWN_AFFAIRS = (
    *("vice", "virtue", "mask", "dirge", "beat", "aspiration", "willpower", "vitae"),
    *("condition", "resolve", "lapse", "suffer", "give", "take"),
)
_HARMLESS = ("persuade", "impression", "doors", "refuse")
_TIMELESS = (
    "tilt",
    "damage",
    "heal",
    "treat",
    "poison",
    "disease",
    "drug",
    "cure",
    "smash",
    "repair",
    "feed",
)
_ANY_TIME = (0, None)


def bounds(verb: str, spec: Any, attempt: Attempt, roll: OpenRoll | None) -> Bounds | None:
    if verb == SCENE_CHANGE:
        return Bounds(changes=())
    if verb == "roll":
        return _roll(spec)
    if verb in ("resist", "attack", "defend"):
        return Bounds(results=Spread(plain_results(OUTCOMES)), items=ARMOR_NAMES)
    if verb == "fight":
        return Bounds(results=Spread(plain_results(FIGHT_OUTCOMES)), items=ARMOR_NAMES, minutes=_ANY_TIME)
    if verb in _OWN_AFFAIRS:
        return Bounds(changes=AllBut((*FALL, *_DOORS)))
    if verb in _HARMLESS:
        return Bounds(changes=AllBut(FALL))
    if verb in ("mend", "exposure"):
        return Bounds(minutes=_ANY_TIME)
    return Bounds() if verb in (*_TIMELESS, "equip") else None


def _roll(spec: RollSpec) -> Bounds:
    results = plain_results(OUTCOMES)
    won, lost = results[:2], results[2:]
    if spec.needed:
        return Bounds(
            results=Spread(results), minutes=_ANY_TIME, blocking="changing" if spec.target else "never"
        )
    spread: Spread[Result] = Spread(results, lucky=[won, lost])
    if spec.target:
        return Bounds(results=spread, minutes=(0, spec.interval + max(INTERVALS.values())))
    changes = AllBut() if spec.interval else AllBut((*FALL, *_DOORS))
    return Bounds(changes=changes, results=spread, minutes=(spec.interval,) * 2, blocking="never")
