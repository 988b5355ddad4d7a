"""Core Dread, as the engine sees it."""

from collections.abc import Sequence
from typing import Any

from solo.rules.creation import Advance, Creation
from solo.rules.events import Event
from solo.rules.fields import Field
from solo.rules.learning import Drill, Sandbox
from solo.rules.procedure import Procedure
from solo.rules.sheet import Gauge
from solo.rules.system import System
from solo.rules.table import Table
from solo.rules.view import Row, Section
from solo.systems.dread import advancement, creation, gauges, healing, health, sheet_yaml, view
from solo.systems.dread.combat.blows import ATTACK, DEFEND
from solo.systems.dread.combat.fight import FIGHT
from solo.systems.dread.hazards import HAZARD_VERBS
from solo.systems.dread.roll import ROLL
from solo.systems.dread.sheet import Survivor
from solo.systems.dread.sheet_verbs import SHEET_VERBS


class Dread(System[Survivor]):
    id = "dread"
    title = "Core Dread"
    other_names = ("Core Dread",)
    sheet_type = Survivor
    verbs = (ROLL, ATTACK, DEFEND, FIGHT, *SHEET_VERBS, *HAZARD_VERBS)
    optional_rules = health.OPTIONAL_RULES
    last_values = gauges.LAST_VALUES

    def read_sheet(self, fields: Field) -> Survivor:
        return sheet_yaml.read_sheet(fields)

    def write_sheet(self, sheet: Survivor) -> dict[str, Any]:
        return sheet_yaml.write_sheet(sheet)

    def gauges(self, cast: Sequence[Survivor]) -> Sequence[Gauge[Survivor]]:
        return gauges.gauges(cast)

    def view(self, table: Table[Survivor], sheet: Survivor) -> Sequence[Section]:
        return view.sheet_view(sheet)

    def glance(self, table: Table[Survivor], sheet: Survivor) -> Sequence[Row]:
        return view.glance(sheet)

    def prepare(self, table: Table[Any], sheet: Survivor) -> None:
        health.apply_gore(table, sheet)

    def pass_time(self, table: Table[Any], sheet: Survivor, minutes: int, resting: bool) -> Procedure[None]:
        return healing.pass_time(table, sheet, minutes, resting)

    def change_scene(self, table: Table[Survivor]) -> Sequence[Event]:
        hero = table.hero
        if hero.just_fell:
            hero.just_fell = False
            return ()
        return health.stand_up(hero)

    def revive(self, table: Table[Survivor], sheet: Survivor) -> Procedure[None]:
        sheet.minutes_unconscious = 0
        yield from healing.recover_if_able(table, sheet)

    def create(self) -> Creation[Survivor]:
        return creation.create()

    def carry_over(self, sheet: Survivor) -> Survivor:
        return advancement.carry_over(sheet)

    def experience(self, sheet: Survivor) -> int:
        return sheet.experience

    def advances(self, sheet: Survivor) -> Sequence[Advance]:
        return advancement.advances(sheet)

    def advance(self, sheet: Survivor, advance: Advance) -> None:
        advancement.advance(sheet, advance)

    def drills(self) -> Sequence[Drill]:
        from solo.systems.dread.learning import harm_drills, roll_drills  # Play never needs them.

        return (*roll_drills.DRILLS, *harm_drills.DRILLS)

    def sandbox(self) -> Sandbox:
        from solo.systems.dread.learning.sandbox import SANDBOX

        return SANDBOX
