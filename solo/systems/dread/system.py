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
from solo.systems.dread import creation, experience, gauges, healing, sheet_yaml, view, wounds
from solo.systems.dread.blows.verbs import BLOW_RISKS
from solo.systems.dread.fight.rounds import FIGHT_RISK
from solo.systems.dread.hazards import HAZARD_VERBS
from solo.systems.dread.roll import ROLL_RISK
from solo.systems.dread.sheet import Survivor
from solo.systems.dread.upkeep import UPKEEP_VERBS


class Dread(System[Survivor]):
    id = "dread"
    title = "Core Dread"
    other_names = ("Core Dread",)
    sheet_type = Survivor
    verbs = (ROLL_RISK, *BLOW_RISKS, FIGHT_RISK, *UPKEEP_VERBS, *HAZARD_VERBS)
    optional_rules = wounds.OPTIONAL_RULES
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
        wounds.apply_gore(table, sheet)

    def pass_time(self, table: Table[Any], sheet: Survivor, minutes: int, resting: bool) -> Procedure[None]:
        return healing.pass_time(table, sheet, minutes, resting)

    def change_scene(self, table: Table[Survivor]) -> Sequence[Event]:
        hero = table.hero
        if hero.just_fell:
            hero.just_fell = False
            return ()
        return wounds.stand_up(hero)

    def revive(self, table: Table[Survivor], sheet: Survivor) -> Procedure[None]:
        sheet.minutes_unconscious = 0
        yield from healing.come_round(table, sheet)

    def create(self) -> Creation[Survivor]:
        return creation.create()

    def carry_over(self, sheet: Survivor) -> Survivor:
        return experience.carry_over(sheet)

    def experience(self, sheet: Survivor) -> int:
        return sheet.experience

    def advances(self, sheet: Survivor) -> Sequence[Advance]:
        return experience.advances(sheet)

    def advance(self, sheet: Survivor, advance: Advance) -> None:
        experience.advance(sheet, advance)

    def drills(self) -> Sequence[Drill]:
        from solo.systems.dread.learning import harm_drills, roll_drills  # Play never needs them.

        return (*roll_drills.ROLL_DRILLS, *harm_drills.HARM_DRILLS)

    def sandbox(self) -> Sandbox:
        from solo.systems.dread.learning.sandbox import SANDBOX

        return SANDBOX
