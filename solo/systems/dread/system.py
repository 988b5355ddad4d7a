"""The class through which the engine plays Core Dread."""

from collections.abc import Sequence

from solo.rules.events import Event
from solo.rules.learning import Drill, Exam, Sandbox
from solo.rules.procedure import Procedure, nothing
from solo.rules.system import System
from solo.rules.table import Table
from solo.rules.verbs import LONG_ACTION, LongGoal
from solo.rules.view import Row, Section
from solo.systems.dread import (
    advancement,
    bounds,
    creation,
    free_play,
    gauges,
    healing,
    health,
    sheet_yaml,
    view,
)
from solo.systems.dread.arms import ARMS_VERBS
from solo.systems.dread.combat.blows import ATTACK, DEFEND
from solo.systems.dread.combat.fight import FIGHT
from solo.systems.dread.hazards import HAZARD_VERBS
from solo.systems.dread.homebrew import HOMEBREW
from solo.systems.dread.roll import ROLL
from solo.systems.dread.roll_spec import RollSpec
from solo.systems.dread.sheet import Survivor
from solo.systems.dread.sheet_verbs import SHEET_VERBS


class Dread(System[Survivor]):
    id = "dread"
    title = "Core Dread"
    other_names = ("Core Dread",)
    sheet_type = Survivor
    verbs = (ROLL, ATTACK, DEFEND, FIGHT, *SHEET_VERBS, *ARMS_VERBS, *HAZARD_VERBS)
    optional_rules = health.OPTIONAL_RULES
    homebrew_rules = HOMEBREW
    last_values = gauges.LAST_VALUES

    read_sheet = staticmethod(sheet_yaml.read_sheet)
    write_sheet = staticmethod(sheet_yaml.write_sheet)
    gauges = staticmethod(gauges.gauges)
    prepare = staticmethod(health.apply_gore)
    pass_time = staticmethod(healing.pass_time)
    time_danger = staticmethod(healing.time_danger)
    bounds = staticmethod(bounds.bounds)
    create = staticmethod(creation.create)
    carry_over = staticmethod(advancement.carry_over)
    advances = staticmethod(advancement.advances)
    advance = staticmethod(advancement.advance)
    roll_builder = staticmethod(free_play.roll_builder)

    def view(self, table: Table[Survivor], sheet: Survivor) -> Sequence[Section]:
        return view.sections(sheet)

    def glance(self, table: Table[Survivor], sheet: Survivor) -> Sequence[Row]:
        return view.glance(sheet)

    def change_scene(self, table: Table[Survivor]) -> Sequence[Event]:
        hero = table.hero
        if hero.just_fell:
            hero.just_fell = False
            return ()
        return health.stand_up(hero)

    def new_session(self, table: Table[Survivor], sheet: Survivor) -> Procedure[None]:
        if table.free_play:
            sheet.learned_from = []
        return nothing()

    def revive(self, table: Table[Survivor], sheet: Survivor) -> Procedure[None]:
        sheet.minutes_unconscious = 0
        yield from healing.recover_if_able(table, sheet)

    def experience(self, sheet: Survivor) -> int:
        return sheet.experience

    def long_goal(self, spec: RollSpec) -> LongGoal | None:
        return LONG_ACTION if spec.steps else None

    def drills(self) -> Sequence[Drill]:
        # Only a learner needs them.
        from solo.systems.dread.learning import harm_drills, roll_drills, supply_drills

        return (*roll_drills.DRILLS, *harm_drills.DRILLS, *supply_drills.DRILLS)

    def exam(self) -> Exam:
        from solo.systems.dread.learning.exam import write_exam

        return write_exam

    def sandbox(self) -> Sandbox:
        from solo.systems.dread.learning.sandbox import SANDBOX

        return SANDBOX
