"""The class through which the engine plays Blades in the Dark."""

from collections.abc import Sequence
from typing import Any

from solo.rules.arguments import HOUR, Arguments
from solo.rules.events import Event
from solo.rules.learning import Drill, Exam, Sandbox
from solo.rules.procedure import Procedure
from solo.rules.sheet import Gauge
from solo.rules.system import System
from solo.rules.table import Table
from solo.rules.view import Row, Section
from solo.rules.vocabulary import Vocabulary
from solo.systems.blades import (
    advancement,
    bounds,
    creation,
    downtime,
    free_play,
    gauges,
    instructions,
    load,
    sheet_yaml,
    view,
)
from solo.systems.blades.combat.blows import ATTACK, DEFEND
from solo.systems.blades.combat.fight import FIGHT
from solo.systems.blades.consequence import TICK, Consequence
from solo.systems.blades.crew import activities, coin, factions, growth, heat
from solo.systems.blades.flashbacks import FLASHBACKS
from solo.systems.blades.health import WOUNDS_REOPEN
from solo.systems.blades.homebrew import HOMEBREW
from solo.systems.blades.options import PUSH_EACH
from solo.systems.blades.playbooks import TAKE_PLAYBOOK
from solo.systems.blades.roll import ROLL
from solo.systems.blades.sheet import Scoundrel
from solo.systems.blades.stress import endure_possession, possession_danger
from solo.words import Words, catalog

_ = catalog(__name__)

_BETWEEN_SCORES = 8 * HOUR
"""No trouble waits this long for the next action."""
_PLAIN_VERBS = (
    *(TAKE_PLAYBOOK, *instructions.VERBS, *load.VERBS, *downtime.VERBS),
    *(*activities.VERBS, *coin.VERBS, *heat.VERBS, *growth.VERBS, *factions.VERBS),
)


class Blades(System[Scoundrel]):
    id = "blades"
    title = "Blades in the Dark"
    other_names = ("Blades in the Dark", "BitD")
    sheet_type = Scoundrel
    verbs = (ROLL, ATTACK, DEFEND, FIGHT, *_PLAIN_VERBS)
    optional_rules = Vocabulary(
        {PUSH_EACH: "cada-esfuerzo", WOUNDS_REOPEN: "heridas-reabiertas", FLASHBACKS: "recuerdos"}
    )
    homebrew_rules = HOMEBREW
    last_values = gauges.LAST_VALUES
    queries = gauges.QUERIES

    read_sheet = staticmethod(sheet_yaml.read_sheet)
    write_sheet = staticmethod(sheet_yaml.write_sheet)
    tick = staticmethod(instructions.tick)
    bounds = staticmethod(bounds.bounds)
    create = staticmethod(creation.create)
    carry_over = staticmethod(advancement.carry_over)
    advances = staticmethod(advancement.advances)
    advance = staticmethod(advancement.advance)
    referee = staticmethod(free_play.referee)
    roll_builder = staticmethod(free_play.roll_builder)

    def gauges(self, cast: Sequence[Scoundrel]) -> Sequence[Gauge[Scoundrel]]:
        return gauges.GAUGES

    def view(self, table: Table[Scoundrel], sheet: Scoundrel) -> Sequence[Section]:
        return view.sections(sheet)

    def glance(self, table: Table[Scoundrel], sheet: Scoundrel) -> Sequence[Row]:
        return view.glance(sheet)

    def read_tick_clauses(self, arguments: Arguments) -> tuple[str, bool, bool]:
        read = instructions.read_clauses(arguments, Consequence(TICK))
        return read.attribute, read.avoidable, read.armored

    def pass_time(self, table: Table[Any], sheet: Scoundrel, minutes: int, resting: bool) -> Procedure[None]:
        if sheet.possessed:
            yield from endure_possession(table, sheet, minutes)
        if resting or minutes >= _BETWEEN_SCORES:
            yield from downtime.shake_off_setbacks(sheet)
        # The story decides when the hero comes back; an ally only needs a rest.
        if resting and sheet.down and not sheet.dead and not sheet.retired and sheet.id in table.world.party:
            yield from self.revive(table, sheet)

    def change_scene(self, table: Table[Scoundrel]) -> Sequence[Event]:
        table.hero.items_used.clear()
        table.hero.withdrawn.clear()
        return ()

    def time_danger(self, table: Table[Scoundrel], minutes: int, resting: bool) -> Words | None:
        return possession_danger(table.hero, minutes)

    def revive(self, table: Table[Scoundrel], sheet: Scoundrel) -> Procedure[None]:
        if sheet.retired:
            words = _("{name} has retired, and does not come back.", name=sheet.name)
            yield Event("rule", words, "blades.trauma")
        else:
            sheet.ticks = 0
            yield from super().revive(table, sheet)

    def can_adventure(self, sheet: Scoundrel) -> bool:
        return not sheet.dead and not sheet.retired

    def experience(self, sheet: Scoundrel) -> int:
        return sheet.xp

    def drills(self) -> Sequence[Drill]:
        from solo.systems.blades.learning import harm_drills, roll_drills  # Only a learner needs them.

        return (*roll_drills.DRILLS, *harm_drills.DRILLS)

    def exam(self) -> Exam:
        from solo.systems.blades.learning.exam import write_exam

        return write_exam

    def sandbox(self) -> Sandbox:
        from solo.systems.blades.learning.sandbox import SANDBOX

        return SANDBOX
