"""What a game must supply to be played by `solo`."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar, Generic

from solo.rules.arguments import Arguments
from solo.rules.bounds import Bounds
from solo.rules.creation import Advance, Creation
from solo.rules.events import Event
from solo.rules.fields import Field
from solo.rules.game_master import GameMaster, referee
from solo.rules.homebrew.hooks import HomebrewRules
from solo.rules.learning import Drill, Exam, Sandbox
from solo.rules.procedure import Procedure, nothing
from solo.rules.sheet import Gauge, LastValue, Query, S, Sheet
from solo.rules.table import OpenRoll, Table
from solo.rules.verbs import Attempt, LongGoal, Result, Risk, Tick, Verb
from solo.rules.view import Row, Section
from solo.rules.vocabulary import Vocabulary
from solo.words import Words, catalog

_ = catalog(__name__)


class System(ABC, Generic[S]):
    """A game's rules. It holds no state: register the class under the entry point `solo.systems`.

    Its folder may hold `heroes.yaml` and `foes.yaml` (lists of characters, in the adventure format's
    YAML), `abilities.md`, `reference.md`, `lessons/`, `kit/procedures.md`, and for free play
    `kit/adventure.md` and `data/commands.yaml`.
    A file's Spanish twin has `.es` before its suffix.
    """

    id: ClassVar[str]
    title: ClassVar[Words]
    other_names: ClassVar[tuple[str, ...]] = ()
    """What else `system:` may say."""
    sheet_type: type[S]
    verbs: ClassVar[Sequence[Verb[Any] | Risk[Any]]] = ()
    """`roll` is one of them."""
    optional_rules: ClassVar[Vocabulary] = Vocabulary({})
    last_values: ClassVar[Sequence[LastValue]] = ()
    queries: ClassVar[Sequence[Query[Any]]] = ()
    person_traits: ClassVar[Vocabulary] = Vocabulary({})
    """What `npc` may say of a person, each with a text: `vice "Greed"`."""
    homebrew_rules: ClassVar[HomebrewRules] = HomebrewRules()

    @property
    def folder(self) -> Path:
        return Path(sys.modules[type(self).__module__].__file__ or ".").parent

    # Sheets

    @abstractmethod
    def read_sheet(self, fields: Field) -> S:
        """Reads the system's own keys. The caller fills in those of `Sheet`, and reports keys left unread."""

    @abstractmethod
    def write_sheet(self, sheet: S) -> dict[str, Any]:
        """What `read_sheet` reads back, with all that a hero carries between adventures."""

    @abstractmethod
    def gauges(self, cast: Sequence[S]) -> Sequence[Gauge[S]]:
        """The sheet's values. The cast matters where sheets may name traits of their own."""

    @abstractmethod
    def view(self, table: Table[S], sheet: S) -> Sequence[Section]:
        """The sheet as the player sees it, with what changes most at the top. It has 30 columns."""

    def glance(self, table: Table[S], sheet: S) -> Sequence[Row]:
        """The two or three rows that matter most, for a status line."""
        return [row for section in self.view(table, sheet) for row in section.rows][:3]

    def prepare(self, table: Table[Any], sheet: S) -> None:
        """Fits a sheet to the adventure, such as to its optional rules. Also called when a save is opened."""
        return

    # The format's own instructions

    def read_tick_clauses(self, arguments: Arguments) -> Any:
        return None

    def tick(self, table: Table[S], tick: Tick) -> Procedure[None]:
        return table.tick(tick.clock, 1 if tick.segments is None else tick.segments)

    def pass_time(self, table: Table[Any], sheet: S, minutes: int, resting: bool) -> Procedure[None]:
        """What time does to a sheet. Called for each living character of this system, whatever the hero's."""
        return nothing()

    def time_danger(self, table: Table[S], minutes: int, resting: bool) -> Words | None:
        """The `Verb.danger` of letting this much time pass, as for a hero who is bleeding."""
        return None

    def new_session(self, table: Table[Any], sheet: S) -> Procedure[None]:
        """What the instruction `session` refreshes. Called for each living character of this system."""
        return nothing()

    def change_scene(self, table: Table[S]) -> Sequence[Event]:
        """What ends with a scene. Called at each jump: calls, interrupts and the first scene do not count."""
        return ()

    def revive(self, table: Table[S], sheet: S) -> Procedure[None]:
        """Brings round a hero who is down and not dead."""
        sheet.down = False
        yield Event("change", _("{name} can act again.", name=sheet.name), tone="good")

    def bounds(self, verb: str, spec: Any, attempt: Attempt, roll: OpenRoll | None) -> Bounds | None:
        """What an instruction or a `SCENE_CHANGE` can do, if nobody has abilities or own gear. None if it is not known.

        `roll` is the one in whose entry the verb stands, as its own bounds described it.
        """
        return None

    # Heroes of one's own

    def create(self) -> Creation[S] | None:
        """Guided creation. The caller gives the sheet its name, id, role and system."""
        return None

    def carry_over(self, sheet: S) -> S:
        """The hero as the next adventure finds them: a new sheet, with what lasts and without what does not."""
        return sheet

    def can_adventure(self, sheet: S) -> bool:
        return not sheet.dead

    def experience(self, sheet: S) -> int:
        """What the hero has to spend."""
        return 0

    def advances(self, sheet: S) -> Sequence[Advance]:
        """All that could be bought, affordable or not."""
        return ()

    def advance(self, sheet: S, advance: Advance) -> None:
        """Applies one of `advances`, and takes its cost."""
        raise NotImplementedError

    # Free play

    def referee(
        self, table: Table[S], master: GameMaster, risk: Risk[Any], spec: Any, attempt: Attempt
    ) -> Procedure[Result]:
        """Plays a risk that was typed in a campaign, and offers what an author's entries would have said."""
        return referee(table, master, risk, spec, attempt)

    def describe_person(self, sheet: S, trait: str, text: str) -> Procedure[None]:
        """Sets one of `person_traits`."""
        return nothing()

    def roll_builder(self, table: Table[S]) -> Sandbox | None:
        """The controls with which a player builds a roll from the hero's sheet."""
        return self.sandbox()

    # Learning

    def long_goal(self, spec: Any) -> LongGoal | None:
        """What a `roll` with this spec works towards, if that takes several throws."""
        return None

    def drills(self) -> Sequence[Drill]:
        return ()

    def exam(self) -> Exam | None:
        return None

    def sandbox(self) -> Sandbox | None:
        return None


class Freeform(System[Sheet]):
    """The system of a story without rolls."""

    id = ""
    title = _("No dice")
    sheet_type = Sheet

    def read_sheet(self, fields: Field) -> Sheet:
        return Sheet()

    def write_sheet(self, sheet: Sheet) -> dict[str, Any]:
        return {}

    def gauges(self, cast: Sequence[Sheet]) -> Sequence[Gauge[Sheet]]:
        return ()

    def view(self, table: Table[Sheet], sheet: Sheet) -> Sequence[Section]:
        return ()
