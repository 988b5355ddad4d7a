"""What each instruction can do, whatever the sheets."""

from typing import Any

from solo.rules.bounds import FALL, SCENE_CHANGE, AllBut, Bounds, Spread
from solo.rules.combat.fight import FIGHT_OUTCOMES
from solo.rules.table import OpenRoll
from solo.rules.verbs import Attempt, plain_results
from solo.systems.dread.roll_spec import RollSpec
from solo.systems.dread.terms import ATTRIBUTES, BLOW_OUTCOMES, GRADES, LENIENT_OUTCOMES, OUTCOMES, PHYSICAL

_HARMLESS = ("stand", "xp", "weapon", "armor", "wield", "wear")
_TIMELESS = (
    *("damage", "wound", "heal", "treat", "self_control"),
    *("fall", "fire", "shock", "explosion", "suffocate"),
)
_ANY_TIME = (0, None)


def bounds(verb: str, spec: Any, attempt: Attempt, roll: OpenRoll | None) -> Bounds | None:
    if verb == SCENE_CHANGE:
        return Bounds(changes=("prone", "attack"))
    if verb == "roll":
        return _roll(spec, attempt)
    if verb in ("attack", "defend", "fight"):
        return Bounds(results=Spread(plain_results(FIGHT_OUTCOMES if verb == "fight" else BLOW_OUTCOMES)))
    if verb in _HARMLESS:
        return Bounds(changes=AllBut(FALL))
    if verb in ("give", "take"):
        return Bounds(changes=AllBut((*FALL, "roll")))
    if verb == "reload":
        return Bounds(minutes=_ANY_TIME)
    return Bounds() if verb in _TIMELESS else None


def _roll(spec: RollSpec, attempt: Attempt) -> Bounds:
    if spec.rival or spec.steps:
        results = Spread(plain_results(OUTCOMES, ("success", "failure")))
    else:
        graded = plain_results(LENIENT_OUTCOMES if "marginal" in attempt.entries else OUTCOMES, GRADES)
        # Hits cannot be lost, and a reroll that is forced on the player may miss.
        lucky = [[result] for result in graded[:-2]] + [graded[-2:]]
        results = Spread(graded + plain_results(OUTCOMES, ["failure"]), lucky=[] if spec.minutes else lucky)
    if spec.minutes:
        return Bounds(results=results, minutes=_ANY_TIME if spec.steps else (spec.minutes, spec.minutes))
    attribute = spec.traits.attribute
    is_fixed = isinstance(attribute, int) or (attribute in ATTRIBUTES and attribute not in PHYSICAL)
    return Bounds(changes=("xp",), results=results, blocking="fixed" if is_fixed else "changing")
