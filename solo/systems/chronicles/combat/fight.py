"""The instruction `fight`."""

from solo.rules.fight import FIGHT_OUTCOMES
from solo.rules.odds import Stakes
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.verbs import Attempt, Result, Risk
from solo.systems.chronicles.combat.arena import setup_stakes
from solo.systems.chronicles.combat.down_and_dirty import Scuffle
from solo.systems.chronicles.combat.skirmish import Skirmish
from solo.systems.chronicles.combat.spec import FightSpec, read_fight
from solo.systems.chronicles.sheet import Character


def _run(table: Table[Character], setup: FightSpec, attempt: Attempt) -> Procedure[Result]:
    return (
        Scuffle(table, setup).run(attempt)
        if "quick" in setup.figures
        else Skirmish(table, attempt, setup).run()
    )


def _stakes(table: Table[Character], setup: FightSpec, attempt: Attempt) -> Stakes:
    return Scuffle(table, setup).stakes() if "quick" in setup.figures else setup_stakes(table, setup)


FIGHT = Risk(("fight", "luchar"), read_fight, _run, FIGHT_OUTCOMES, _stakes)
