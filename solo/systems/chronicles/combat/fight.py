"""The instruction `fight`."""

from solo.rules.fight import FIGHT_OUTCOMES
from solo.rules.odds import Stakes
from solo.rules.procedure import Procedure
from solo.rules.verbs import Attempt, Result, Risk
from solo.systems.chronicles.combat.arena import setup_stakes
from solo.systems.chronicles.combat.quick import Scuffle
from solo.systems.chronicles.combat.setup import Setup, read_setup
from solo.systems.chronicles.combat.skirmish import Skirmish
from solo.systems.chronicles.sheet import Stage


def _run(table: Stage, setup: Setup, attempt: Attempt) -> Procedure[Result]:
    return (
        Scuffle(table, setup).run(attempt)
        if "quick" in setup.figures
        else Skirmish(table, attempt, setup).run()
    )


def _stakes(table: Stage, setup: Setup, attempt: Attempt) -> Stakes:
    return Scuffle(table, setup).stakes() if "quick" in setup.figures else setup_stakes(table, setup)


FIGHT = Risk(("fight", "luchar"), read_setup, _run, FIGHT_OUTCOMES, _stakes)
