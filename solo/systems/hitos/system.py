"""What Hitos gives the engine."""

from collections.abc import Sequence
from typing import Any

from solo.rules.creation import Advance, Creation
from solo.rules.events import Event
from solo.rules.fields import Field
from solo.rules.learning import Drill, Sandbox
from solo.rules.procedure import Procedure
from solo.rules.sheet import Gauge, Query
from solo.rules.system import System
from solo.rules.table import Table
from solo.rules.view import Row, Section
from solo.systems.hitos import advancement, drama, gauges, healing, health, sheet_yaml, temporary, view
from solo.systems.hitos.aspects import holds_aspect
from solo.systems.hitos.combat.blows import ATTACK, DEFEND
from solo.systems.hitos.combat.fight import FIGHT
from solo.systems.hitos.resistance import revive
from solo.systems.hitos.roll import ROLL
from solo.systems.hitos.sheet import Character


class Hitos(System[Character]):
    id = "hitos"
    title = "Hitos"
    other_names = ("Sistema Hitos", "Hitos System")
    sheet_type = Character
    verbs = (
        ROLL,
        ATTACK,
        DEFEND,
        FIGHT,
        temporary.ASPECT,
        drama.INVOKE,
        drama.COMPLICATION,
        drama.DRAMA,
        health.DAMAGE,
        health.HEAL,
        advancement.EXPERIENCE,
    )
    last_values = gauges.LAST_VALUES
    queries = (Query(("aspect", "aspecto"), holds_aspect),)

    def read_sheet(self, fields: Field) -> Character:
        return sheet_yaml.read_sheet(fields)

    def write_sheet(self, sheet: Character) -> dict[str, Any]:
        return sheet_yaml.write_sheet(sheet)

    def gauges(self, cast: Sequence[Character]) -> Sequence[Gauge[Character]]:
        return gauges.gauges(cast)

    def view(self, table: Table[Character], sheet: Character) -> Sequence[Section]:
        return view.view(sheet)

    def glance(self, table: Table[Character], sheet: Character) -> Sequence[Row]:
        return view.glance(sheet)

    def pass_time(self, table: Table[Any], sheet: Character, minutes: int, resting: bool) -> Procedure[None]:
        return healing.pass_time(table, sheet, minutes, resting)

    def new_session(self, table: Table[Any], sheet: Character) -> Procedure[None]:
        return drama.new_session(table, sheet)

    def change_scene(self, table: Table[Character]) -> Sequence[Event]:
        events: list[Event] = []
        for sheet in table.world.cast.values():
            if isinstance(sheet, Character):
                sheet.complicated = False
                expired = temporary.end_scene(sheet) if sheet.temporary else []
                if sheet is table.hero:
                    events = expired
        return events

    def revive(self, table: Table[Character], sheet: Character) -> Procedure[None]:
        yield revive(sheet)

    def create(self) -> Creation[Character]:
        from solo.systems.hitos.creation import create  # Play never needs it.

        return create()

    def carry_over(self, sheet: Character) -> Character:
        return advancement.carry_over(sheet)

    def experience(self, sheet: Character) -> int:
        return sheet.experience

    def advances(self, sheet: Character) -> Sequence[Advance]:
        return advancement.advances(sheet)

    def advance(self, sheet: Character, advance: Advance) -> None:
        advancement.advance(sheet, advance)

    def drills(self) -> Sequence[Drill]:
        from solo.systems.hitos.learning import harm_drills, roll_drills

        return (*roll_drills.DRILLS, *harm_drills.DRILLS)

    def sandbox(self) -> Sandbox:
        from solo.systems.hitos.learning.sandbox import SANDBOX

        return SANDBOX
