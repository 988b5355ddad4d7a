"""Everything that a rule may see and change."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Annotated, Any, Generic

from msgspec import Meta, Struct, field

from solo.rules.arguments import duration_words
from solo.rules.campaign import Campaign
from solo.rules.combat.state import FightState
from solo.rules.events import Event
from solo.rules.homebrew.model import Ability, Homebrew
from solo.rules.procedure import Procedure, Throw
from solo.rules.sheet import S, Sheet, Value, copy_sheet
from solo.words import Words, catalog, joined

if TYPE_CHECKING:
    from solo.rules.system import System

_ = catalog(__name__)


def clock_name(clock: str) -> str:
    return clock.replace("_", " ").capitalize()


class World(Struct, kw_only=True, omit_defaults=True):
    """The part of a game's state that rules act on. A system keeps its own state on the sheets."""

    hero: str
    cast: dict[str, Sheet]
    party: list[str] = field(default_factory=list)
    clocks: dict[str, int] = field(default_factory=dict)
    """How many segments of each are filled."""
    made_clocks: dict[str, Annotated[int, Meta(ge=1)]] = field(default_factory=dict)
    """The size of each clock that was made in play, rather than declared by the adventure."""
    elapsed: int = 0
    """Story time, in minutes."""
    last: dict[str, Value] = field(default_factory=dict)
    spent: set[str] = field(default_factory=set)
    """The keys of choices and paragraphs that are not to be had again."""
    rigged: list[int] = field(default_factory=list)
    """The next faces, where the story has set them."""
    fight: FightState | None = None
    campaign: Campaign | None = None

    @property
    def story(self) -> Campaign:
        """`campaign`, which a game has only once something has been put in it."""
        self.campaign = self.campaign or Campaign()
        return self.campaign

    def rigged_faces(self, throw: Throw) -> list[int]:
        """The first faces of a throw, as far as the story has set them. It cannot know the die, so each is capped."""
        return [min(face, throw.sides) for face in self.rigged[: throw.count]]


class OpenRoll(Struct, omit_defaults=True, gc=False):
    """What the rules know of a roll from its outcome until its last entry has run."""

    outcome: str
    succeeded: bool
    notes: dict[str, Value]
    """The system's own record, which its instructions may read and change until the roll closes."""
    entry: str = ""
    """The name of the entry that is running, or that ran for the outcome once the roll is closing."""
    leaves: bool = False
    """An entry has jumped, returned or ended the story."""


class Table(Generic[S]):
    """What a rule acts on, as players do at a table: the hero, the cast and the clocks. `S` is the hero's sheet."""

    free_play = False
    """The game is a campaign, with no script."""
    story_language = ""

    def __init__(
        self,
        world: World,
        systems: "Mapping[str, System[Any]]",
        clock_sizes: Mapping[str, int],
        optional_rules: frozenset[str] = frozenset(),
        narrating: bool = True,
    ) -> None:
        self.world = world
        self.systems = systems
        self.clock_sizes = {**clock_sizes, **world.made_clocks}
        self.optional_rules = optional_rules
        self.narrating = narrating
        """False in a simulation, which drops every event: a rule may then skip making costly ones, and all
        of its stakes but their summary and odds."""
        self.hero: S = self.character(world.hero)
        self.system: System[S] = systems[self.hero.system]
        self.roll: OpenRoll | None = None
        self.answerer = None
        """Always None. A system written for version 1.0 may read it before it yields a question."""
        self.choice = ""
        """The key of the choice being played or weighed, if any."""

    def character(self, character_id: str) -> S:
        sheet: Any = self.world.cast[character_id]
        return sheet  # type: ignore[no-any-return]

    def change_hero(self, character_id: str) -> None:
        self.world.hero = character_id
        self.hero = self.character(character_id)
        self.system = self.systems[self.hero.system]

    def target(self, character_id: str) -> S:
        """Whom an instruction acts on: the character that it names, or the hero if the id is empty."""
        return self.character(character_id) if character_id else self.hero

    def as_written(self, character_id: str) -> S:
        """A new copy of a character's sheet. In a game of an adventure, it is as it was before play changed it."""
        return copy_sheet(self.character(character_id))

    def characters(self) -> list[S]:
        """Everyone of the hero's system, the hero included."""
        return [self.character(c.id) for c in self.world.cast.values() if c.system == self.hero.system]

    def allies(self) -> list[S]:
        """Those who have joined and can act, in the order in which they joined."""
        party = map(self.character, self.world.party)
        return [c for c in party if c.system == self.hero.system and not c.down and c is not self.hero]

    def add_character(self, sheet: Sheet) -> None:
        """Adds someone to this game's cast. Their id must be new to it."""
        self.world.cast[sheet.id] = sheet
        self.systems[sheet.system].prepare(self, sheet)

    def add_clock(self, name: str, size: int) -> None:
        """Adds an empty clock to this game. Its name must be new to it."""
        self.world.clocks[name] = 0
        self.world.made_clocks[name] = self.clock_sizes[name] = size

    def lose_choice(self) -> None:
        """Takes the choice that is being played off its menu for good."""
        if self.choice:
            self.world.spent.add(self.choice)

    @property
    def is_scripted(self) -> bool:
        """Whether the instruction in hand stands in a story, rather than being typed or tried out."""
        return False

    def is_read(self, *names: str) -> bool:
        """Whether the story may use any of these between the instruction in hand and the next roll.

        A name is a value of the last roll, such as `last.effect`, or a verb, such as `progress`.
        """
        return True

    def clock_warning(self, clock: str, segments: int) -> Words | None:
        """What to tell the player, if this many ticks would end or interrupt the story."""
        return None

    def ends_in_defeat(self, entry: str) -> bool:
        """Whether the stakes warn that this entry, of the roll in hand, leads straight to a defeat."""
        return False

    def lines_of(self, sheet: Sheet) -> Mapping[str, Sequence[str]]:
        """What the author wrote to tell of this character in a fight."""
        return sheet.lines

    def shown_values(self) -> Sequence[tuple[str, Value]]:
        """The variables that the story puts on the sheet, each with its label."""
        return ()

    def learnable(self) -> Homebrew:
        """The traits, abilities and gear that the hero could come by in this game."""
        return Homebrew()

    def read_ability(self, sheet: Sheet, ability: Ability) -> tuple[Any, tuple[Any, ...]] | None:
        """What it gives and costs as the game stands, for `homebrew.abilities`. None if it cannot be used."""
        return None

    def end_scene(self) -> Sequence[Event]:
        if self.hero.ability_uses:
            self.hero.end_scene()
        return self.system.change_scene(self)

    def random(self, topic: str) -> Random:
        """Chance that is no part of the game's dice, and that comes out the same when this answer is replayed."""
        return Random(topic)

    def clock_name(self, clock: str) -> str:
        element = self.world.campaign.elements.get(clock) if self.world.campaign else None
        return element.name if element and element.kind == "clock" else clock_name(clock)

    def clock_notes(self, clock: str) -> str:
        """What the player or a kit has written of a clock, which is told when it fills."""
        element = self.world.campaign.elements.get(clock) if self.world.campaign else None
        return element.notes if element and element.kind == "clock" else ""

    def vary(self, topic: str, count: int) -> int:
        """Which of `count` ways to tell of a topic comes next. It never touches the game's dice."""
        return 0

    def tick(self, clock: str, segments: int) -> Procedure[None]:
        before, size = self.world.clocks[clock], self.clock_sizes[clock]
        filled = self.world.clocks[clock] = max(0, min(size, before + segments))
        if filled != before and self.narrating:
            values = {"clock": self.clock_name(clock), "filled": filled, "size": size}
            words: Words
            if filled:
                words = _("{clock}: {filled} of {size} ({change:+d}).", change=filled - before, **values)
            else:
                words = _("{clock} starts afresh: {filled} of {size}.", **values)
            if filled == size and (notes := self.clock_notes(clock)):
                words = joined([words, notes], " ")
            yield Event("clock", words, facts={"clock": clock, "filled": filled, "size": size})

    def pass_time(self, minutes: int, resting: bool = False, told: Words = "") -> Procedure[None]:
        """Moves story time on, and lets each living character's system act on it. `told` replaces its length."""
        if not minutes:
            return
        self.world.elapsed += minutes
        time = duration_words(minutes)
        words = _("Rest: {time}.", time=time) if resting else _("Time passes: {time}.", time=time)
        yield Event("time", told or words, facts={"minutes": minutes})
        for sheet in list(self.world.cast.values()):
            if not sheet.dead:
                yield from self.systems[sheet.system].pass_time(self, sheet, minutes, resting)
