"""The class through which the engine plays the Storytelling System."""

from collections.abc import Hashable, Sequence
from typing import Any

from solo.rules.creation import Advance, Creation
from solo.rules.events import Event
from solo.rules.fields import Field
from solo.rules.learning import Drill, Sandbox
from solo.rules.procedure import Procedure, nothing
from solo.rules.sheet import Gauge
from solo.rules.system import System
from solo.rules.table import Table
from solo.rules.view import Row, Section
from solo.rules.vocabulary import Vocabulary
from solo.systems.chronicles import (
    advancement,
    conditions,
    creation,
    doors,
    hazards,
    healing,
    health,
    objects,
    resources,
    sheet_yaml,
    story_time,
    view,
)
from solo.systems.chronicles.combat.blows import ATTACK, DEFEND
from solo.systems.chronicles.combat.combatant import BEATEN_DOWN
from solo.systems.chronicles.combat.fight import FIGHT
from solo.systems.chronicles.gauges import GAUGES, LAST_VALUES, QUERIES
from solo.systems.chronicles.resist import RESIST
from solo.systems.chronicles.roll import ROLL
from solo.systems.chronicles.sheet import Character
from solo.words import catalog

_ = catalog(__name__)


class Chronicles(System[Character]):
    id = "chronicles"
    title = _("Vampire: The Requiem")
    other_names = (
        *("Vampire: The Requiem", "Vampire", "Requiem", "Storytelling System", "Storytelling"),
        *("The Storytelling System", "Chronicles of Darkness"),
        *("Vampiro: El Réquiem", "Vampiro", "Sistema Narrativo", "Crónicas de Tinieblas", "Crónicas"),
    )
    sheet_type = Character
    verbs = (
        ROLL,
        RESIST,
        ATTACK,
        DEFEND,
        FIGHT,
        *doors.VERBS,
        *resources.VERBS,
        *conditions.VERBS,
        *health.VERBS,
        *healing.VERBS,
        *hazards.VERBS,
        *objects.VERBS,
    )
    optional_rules = Vocabulary({BEATEN_DOWN: ("abatido", "abatido y rendición")})
    last_values = LAST_VALUES
    queries = QUERIES

    def read_sheet(self, fields: Field) -> Character:
        return sheet_yaml.read_sheet(fields)

    def write_sheet(self, sheet: Character) -> dict[str, Any]:
        return sheet_yaml.write_sheet(sheet)

    def gauges(self, cast: Sequence[Character]) -> Sequence[Gauge[Character]]:
        return GAUGES

    def view(self, table: Table[Character], sheet: Character) -> Sequence[Section]:
        return view.view(table, sheet)

    def glance(self, table: Table[Character], sheet: Character) -> Sequence[Row]:
        return view.vitals(sheet)[:3]

    def pass_time(self, table: Table[Any], sheet: Character, minutes: int, resting: bool) -> Procedure[None]:
        return story_time.pass_time(table, sheet, minutes, resting)

    def new_session(self, table: Table[Any], sheet: Character) -> Procedure[None]:
        sheet.virtue_uses, sheet.vice_used, sheet.suffered = 0, False, []
        return nothing()

    def change_scene(self, table: Table[Character]) -> Sequence[Event]:
        table.hero.vice_used = False
        return ()

    def revive(self, table: Table[Character], sheet: Character) -> Procedure[None]:
        return healing.wake(sheet)

    def plot_state(self, sheet: Character) -> Hashable:
        return doors.plot_state(sheet)

    def create(self) -> Creation[Character]:
        return creation.create()

    def carry_over(self, sheet: Character) -> Character:
        return advancement.carry_over(sheet)

    def experience(self, sheet: Character) -> int:
        return sheet.experiences

    def advances(self, sheet: Character) -> Sequence[Advance]:
        return advancement.advances(sheet)

    def advance(self, sheet: Character, advance: Advance) -> None:
        advancement.advance(sheet, advance)

    def drills(self) -> Sequence[Drill]:
        from solo.systems.chronicles.learning import harm_drills, roll_drills  # Only a learner needs them.

        return (*roll_drills.DRILLS, *harm_drills.DRILLS)

    def sandbox(self) -> Sandbox:
        from solo.systems.chronicles.learning.sandbox import SANDBOX

        return SANDBOX
