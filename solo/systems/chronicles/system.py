"""The class through which the engine plays the Storytelling System."""

from collections.abc import Sequence
from typing import Any

from solo.rules.events import Event
from solo.rules.learning import Drill, Exam, Sandbox
from solo.rules.procedure import Procedure, nothing
from solo.rules.system import System
from solo.rules.table import Table
from solo.rules.verbs import LONG_ACTION, LongGoal
from solo.rules.view import Row
from solo.rules.vocabulary import Vocabulary
from solo.systems.chronicles import (
    advancement,
    bounds,
    conditions,
    creation,
    door_odds,
    doors,
    free_play,
    hazards,
    healing,
    health,
    hunger,
    objects,
    resources,
    sheet_yaml,
    story_time,
    view,
)
from solo.systems.chronicles.combat.blows import ATTACK, DEFEND
from solo.systems.chronicles.combat.combatant import BEATEN_DOWN
from solo.systems.chronicles.combat.fight import FIGHT
from solo.systems.chronicles.equipment import thing_key
from solo.systems.chronicles.gauges import LAST_VALUES, QUERIES, gauges
from solo.systems.chronicles.homebrew import HOMEBREW
from solo.systems.chronicles.resist import RESIST
from solo.systems.chronicles.roll import ROLL
from solo.systems.chronicles.roll_spec import RollSpec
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
        *hunger.VERBS,
    )
    optional_rules = Vocabulary(
        {
            BEATEN_DOWN: ("abatido", "abatido y rendición"),
            hunger.HUNGER: "hambre",
            resources.MASK_AND_DIRGE: "máscara-y-elegía",
        }
    )
    last_values = LAST_VALUES
    queries = QUERIES
    homebrew_rules = HOMEBREW

    read_sheet = staticmethod(sheet_yaml.read_sheet)
    write_sheet = staticmethod(sheet_yaml.write_sheet)
    gauges = staticmethod(gauges)
    view = staticmethod(view.sections)
    pass_time = staticmethod(story_time.pass_time)
    time_danger = staticmethod(story_time.time_danger)
    bounds = staticmethod(bounds.bounds)
    create = staticmethod(creation.create)
    carry_over = staticmethod(advancement.carry_over)
    advances = staticmethod(advancement.advances)
    advance = staticmethod(advancement.advance)
    person_traits = free_play.PERSON_TRAITS
    describe_person = staticmethod(free_play.describe_person)
    roll_builder = staticmethod(free_play.roll_builder)

    def glance(self, table: Table[Character], sheet: Character) -> Sequence[Row]:
        return view.vitals(sheet)[:3]

    def prepare(self, table: Table[Any], sheet: Character) -> None:
        """Fits an older save, which keys a weapon by its name as typed and has one count for the elements."""
        if sheet.things:
            sheet.things = {thing_key(thing.name): thing for thing in sheet.things.values()}
        if sheet.weathered:
            sheet.unhealing = {"lethal" if sheet.environment >= 3 else "bashing": sheet.weathered}
            sheet.weathered = 0

    def new_session(self, table: Table[Any], sheet: Character) -> Procedure[None]:
        sheet.virtue_uses, sheet.vice_used, sheet.suffered = 0, False, []
        return nothing()

    def change_scene(self, table: Table[Character]) -> Sequence[Event]:
        table.hero.vice_used = False
        return ()

    def revive(self, table: Table[Character], sheet: Character) -> Procedure[None]:
        return healing.wake(sheet)

    def experience(self, sheet: Character) -> int:
        return sheet.experiences

    def long_goal(self, spec: RollSpec) -> LongGoal | None:
        return LONG_ACTION if spec.needed else door_odds.long_goal(spec)

    def drills(self) -> Sequence[Drill]:
        from solo.systems.chronicles.learning import harm_drills, roll_drills  # Only a learner needs them.

        return (*roll_drills.DRILLS, *harm_drills.DRILLS)

    def exam(self) -> Exam:
        from solo.systems.chronicles.learning.exam import write_exam

        return write_exam

    def sandbox(self) -> Sandbox:
        from solo.systems.chronicles.learning.sandbox import SANDBOX

        return SANDBOX
