"""A loaded adventure. Nothing changes it in play."""

import hashlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, cached_property, partial
from itertools import chain
from pathlib import Path
from typing import Any

from msgspec import Struct, field

from solo.rules.homebrew.model import Homebrew
from solo.rules.sheet import Sheet, Value
from solo.rules.system import System
from solo.rules.table import World
from solo.story.blocks import Code
from solo.story.declarations import Declarations
from solo.story.diagnostics import Diagnostic
from solo.story.expressions import Expression
from solo.story.instructions import InstructionReader
from solo.story.later_reads import LaterReads
from solo.story.ops import Choice, Guard, Menu, Op, expressions_of
from solo.story.source import Place, Source, file_index
from solo.story.tables.catalog import Tables
from solo.story.texts import texts_tested

DOWN = "down"
"""The id of the built-in defeat."""
FREE_PLAY = "free play"
"""The id of the scene in which a campaign waits for a typed line. No heading can have it."""


class Scene(Struct):
    id: str
    title: str
    chapter: str
    at: int
    ops: list[Op] = field(default_factory=list)
    anchors: dict[str, int] = field(default_factory=dict)
    """Where play can be taken up again, by key."""
    when: Expression | None = None
    former_ids: Sequence[str] = ()
    former_keys: Mapping[str, str] = field(default_factory=dict)
    """For what has an `id`: its key, by the one that its text gave it before."""
    quiet: bool = False
    """Its heading is not shown."""
    menus: Sequence[str] = ()
    """The keys of its own menus, in order, where `gather` gives it any but `SCENE_MENU`."""
    former_menus: Mapping[str, str] = field(default_factory=dict)
    """By the `scene_key` of a former scene that is now a part of this one: the key of that part's menu."""
    is_procedure: bool = False
    """It is the system's, and so nothing to tell the author of."""

    @property
    def shown_title(self) -> str:
        return "" if self.quiet else self.title

    def choices(self) -> Iterator[Choice]:
        return (choice for op in self.ops if type(op) is Menu for choice in op.choices)


class Ending(Struct, frozen=True):
    id: str
    kind: str
    """`victory`, `defeat` or `neutral`."""
    name: str


class Adventure(Struct, frozen=True, eq=False, kw_only=True, dict=True, weakref=True):
    """A compiled story. Any number of games may share one, each playing on copies of its sheets."""

    id: str
    title: str
    blurb: str
    author: str
    license: str
    warnings: tuple[str, ...]
    """Content warnings."""
    language: str
    system: System[Any]
    optional_rules: frozenset[str]
    own_hero: bool
    """Whether the player may bring a hero of their own."""
    own_hero_values: Mapping[str, str]
    """What that hero's sheet must say, such as `kind: vampire`."""
    heroes: tuple[Sheet, ...]
    """Those that the player picks from: the adventure's own, else its system's ready-made ones."""
    cast: Mapping[str, Sheet]
    variables: Mapping[str, Value]
    shown: Mapping[str, str]
    """The label of each variable that stands on the sheet."""
    clocks: Mapping[str, int]
    scenes: Mapping[str, Scene]
    start: str
    endings: Mapping[str, Ending]
    commands: Mapping[str, str]
    """In a kit, the scene that each typed command plays."""
    tests: tuple[Code, ...]
    sources: tuple[Source, ...]
    diagnostics: tuple[Diagnostic, ...]
    """The warnings that it loaded with."""
    _declared: Declarations

    def __repr__(self) -> str:
        return f"<Adventure {self.id}>"

    def reader(self, world: World | None = None) -> InstructionReader:
        """A new reader for text from outside the adventure. It also knows what a game's `world` has gained."""
        cast, clocks = (world.cast, world.made_clocks) if world else ({}, {})
        elements = world.campaign.elements if world and world.campaign else {}
        names = {elements[key].name: key for key in clocks if key in elements}
        people = [cast[key] for key in elements if key in cast]
        grown = {
            key: sheet
            for key, sheet in cast.items()
            if sheet.own_traits or sheet.own_abilities or sheet.own_gear
        }
        return InstructionReader(
            self._declared.extended({**cast, **self.cast, **grown}, clocks, names, people)
        )

    def homebrew(self, system_id: str) -> Homebrew:
        return self._declared.homebrew(system_id)

    def learnable(self, system_id: str) -> Homebrew:
        return self._declared.learnable(system_id)

    def tables(self) -> Tables:
        return self._declared.tables()

    @property
    def free_play(self) -> bool:
        """Whether it is a campaign, which `kits.as_campaign` makes."""
        return self.start == FREE_PLAY

    def find_scene(self, typed: str) -> str:
        """The id of the scene that a name stands for. Raises `Mistake`."""
        return self.reader().declared.need_scene(typed, "unknown-name")

    def stock_foe(self, character_id: str) -> Sheet | None:
        return self._declared.stock.get(character_id)

    @cached_property
    def interrupts(self) -> tuple[Scene, ...]:
        """The scenes with a `when`."""
        return tuple(scene for scene in self.scenes.values() if scene.when)

    @cached_property
    def rescuers(self) -> frozenset[str]:
        """The `when` scenes that may hold off the built-in defeat."""
        return frozenset(scene.id for scene in self.interrupts if scene.when and _names_a_fall(scene.when))

    @cached_property
    def clocks_tested(self) -> frozenset[str]:
        """Those that a `when` or a guard in the text reads."""
        guards = [op.condition for scene in self.scenes.values() for op in scene.ops if type(op) is Guard]
        conditions = filter(None, [*guards, *(scene.when for scene in self.interrupts)])
        return frozenset(
            str(node.name) for each in conditions for node in each.walk() if node.kind == "clock"
        )

    @cached_property
    def visits_read(self) -> frozenset[str]:
        """The scenes whose count of visits can change how play goes."""
        read: set[str] = set()
        for scene in self.scenes.values():
            whens = [other.when for other in self.interrupts if other.when]
            for expression in chain(whens, *map(expressions_of, scene.ops)):
                nodes = (node for node in expression.walk() if node.kind in ("visits", "visited"))
                read.update(scene.id if node.kind == "visits" else str(node.name) for node in nodes)
        return frozenset(read)

    @cached_property
    def texts_tested(self) -> Callable[[str], tuple[str, ...]]:
        """The texts that a variable is compared with."""
        return cache(partial(texts_tested, self.scenes.values(), self.variables))

    @cached_property
    def later_reads(self) -> LaterReads:
        return LaterReads(self.scenes)

    @property
    def path(self) -> Path | None:
        """Its main file."""
        return self.sources[0].path

    @cached_property
    def fingerprint(self) -> str:
        """Changes with any edit, but not with where the files are."""
        return hashlib.sha256(b"\0".join(source.data for source in self.sources)).hexdigest()[:16]

    def place(self, at: int) -> Place:
        return self.sources[file_index(at)].place(at)


def _names_a_fall(condition: Expression) -> bool:
    return any(node.kind == "sheet" and node.name in ("hero.down", "hero.dead") for node in condition.walk())
