"""What each instruction can do, whatever the sheets."""

from typing import Any

from solo.rules.bounds import FALL, SCENE_CHANGE, AllBut, Bounds, Spread
from solo.rules.combat.fight import FIGHT_OUTCOMES
from solo.rules.table import OpenRoll
from solo.rules.verbs import Attempt, plain_results
from solo.systems.hitos.terms import BLOW_OUTCOMES, OUTCOMES

_HARMLESS = ("aspect", "invoke", "complication", "drama", "experience")


def bounds(verb: str, spec: Any, attempt: Attempt, roll: OpenRoll | None) -> Bounds | None:
    if verb == SCENE_CHANGE:
        return Bounds(changes=("aspect", "temporary", "exhausted", "invoke"))
    if verb == "roll":
        results = Spread(plain_results(OUTCOMES if "draw" in attempt.entries else BLOW_OUTCOMES))
        if spec.interval:
            return Bounds(results=results, minutes=(spec.interval, None if spec.successes else spec.interval))
        return Bounds(changes=AllBut(FALL), results=results)
    if verb in ("attack", "defend", "fight"):
        return Bounds(results=Spread(plain_results(FIGHT_OUTCOMES if verb == "fight" else BLOW_OUTCOMES)))
    if verb in _HARMLESS:
        return Bounds(changes=AllBut(FALL))
    return Bounds() if verb in ("damage", "heal") else None
