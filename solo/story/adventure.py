"""A loaded adventure. Nothing changes it in play."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from msgspec import Struct, field

from solo.rules.registry import get_system
from solo.rules.sheet import Sheet
from solo.rules.system import System
from solo.story.blocks import Code
from solo.story.diagnostics import Diagnostic
from solo.story.expressions import Expression
from solo.story.front_matter import FrontMatter
from solo.story.instructions import InstructionReader
from solo.story.ops import Choice, Menu, Op
from solo.story.source import Place, Source, file_index

DOWN = "down"
"""The id of the built-in defeat."""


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

    def choices(self) -> Iterator[Choice]:
        return (choice for op in self.ops if type(op) is Menu for choice in op.choices)


class Ending(Struct, frozen=True):
    id: str
    kind: str
    """`victory`, `defeat` or `neutral`."""
    name: str


class Adventure:
    def __init__(
        self,
        front: FrontMatter,
        blurb: str,
        scenes: dict[str, Scene],
        start: str,
        endings: dict[str, Ending],
        heroes: Sequence[Sheet],
        tests: Sequence[Code],
        sources: Sequence[Source],
        reader: InstructionReader,
    ) -> None:
        self.id = front.id
        self.title = front.title
        self.system: System[Any] = get_system(front.system)
        self.language = front.language
        self.author = front.author
        self.license = front.license
        self.warnings = front.warnings
        """Content warnings."""
        self.own_hero = front.own_hero
        self.variables = front.variables
        self.clocks = front.clocks
        self.optional_rules = reader.declared.optional_rules
        self.blurb = blurb
        self.scenes = scenes
        self.start = start
        self.endings = endings
        self.heroes = heroes
        """Those that the player picks from: the adventure's own, else its system's ready-made ones."""
        self.cast: Mapping[str, Sheet] = reader.declared.cast
        self.tests = tests
        self.sources = sources
        self.reader = reader
        self.interrupts = [scene for scene in scenes.values() if scene.when]
        self.rescuers = {scene.id for scene in self.interrupts if scene.when and _names_a_fall(scene.when)}
        """The `when` scenes that may hold off the built-in defeat."""
        self.diagnostics: Sequence[Diagnostic] = ()
        """The warnings that it loaded with."""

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
