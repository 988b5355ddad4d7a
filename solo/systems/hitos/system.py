"""The class through which the engine plays Hitos."""

from collections.abc import Sequence

from solo.rules.events import Event
from solo.rules.learning import Drill, Exam, Sandbox
from solo.rules.procedure import Procedure
from solo.rules.sheet import Query
from solo.rules.system import System
from solo.rules.table import Table
from solo.rules.verbs import LONG_ACTION, LongGoal
from solo.rules.view import Row, Section
from solo.systems.hitos import (
    advancement,
    bounds,
    creation,
    drama,
    free_play,
    gauges,
    healing,
    health,
    homebrew,
    sheet_yaml,
    temporary,
    view,
)
from solo.systems.hitos.aspects import holds_aspect
from solo.systems.hitos.combat.blows import ATTACK, DEFEND
from solo.systems.hitos.combat.fight import FIGHT
from solo.systems.hitos.resistance import revive
from solo.systems.hitos.roll import ROLL
from solo.systems.hitos.roll_spec import RollSpec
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
    homebrew_rules = homebrew.HOMEBREW

    read_sheet = staticmethod(sheet_yaml.read_sheet)
    write_sheet = staticmethod(sheet_yaml.write_sheet)
    gauges = staticmethod(gauges.gauges)
    prepare = staticmethod(homebrew.unite_skills)
    pass_time = staticmethod(healing.pass_time)
    time_danger = staticmethod(healing.time_danger)
    new_session = staticmethod(drama.new_session)
    bounds = staticmethod(bounds.bounds)
    create = staticmethod(creation.create)
    carry_over = staticmethod(advancement.carry_over)
    advances = staticmethod(advancement.advances)
    advance = staticmethod(advancement.advance)
    referee = staticmethod(free_play.referee)
    roll_builder = staticmethod(free_play.roll_builder)

    def view(self, table: Table[Character], sheet: Character) -> Sequence[Section]:
        return view.sections(table, sheet)

    def glance(self, table: Table[Character], sheet: Character) -> Sequence[Row]:
        return view.glance(sheet)

    def change_scene(self, table: Table[Character]) -> Sequence[Event]:
        events: list[Event] = []
        for sheet in table.world.cast.values():
            if isinstance(sheet, Character):
                sheet.complicated = False
                if sheet.temporary:
                    expired = temporary.end_scene(sheet)
                    events = expired if sheet is table.hero else events
        return events

    def revive(self, table: Table[Character], sheet: Character) -> Procedure[None]:
        yield revive(sheet)

    def experience(self, sheet: Character) -> int:
        return sheet.experience

    def long_goal(self, spec: RollSpec) -> LongGoal | None:
        return LONG_ACTION if spec.successes else None

    def drills(self) -> Sequence[Drill]:
        from solo.systems.hitos.learning import harm_drills, roll_drills  # Only a learner needs them.

        return (*roll_drills.DRILLS, *harm_drills.DRILLS)

    def exam(self) -> Exam:
        from solo.systems.hitos.learning.exam import write_exam

        return write_exam

    def sandbox(self) -> Sandbox:
        from solo.systems.hitos.learning.sandbox import SANDBOX

        return SANDBOX
