"""Making a character, as steps that any screen can put to the player."""

from collections.abc import Generator, Sequence
from random import Random
from typing import Any, TypeAlias

from msgspec import Struct

from solo.rules.sheet import S
from solo.words import Words, catalog

_ = catalog(__name__)


class Choice(Struct, frozen=True):
    id: str
    label: Words
    detail: Words = ""


class Pick(Struct, frozen=True):
    """A step that offers choices. It is answered with the id of one."""

    title: Words
    choices: Sequence[Choice]
    help: Words = ""


class Write(Struct, frozen=True):
    """A step that asks for a line of text."""

    title: Words
    suggestions: Sequence[Words]
    help: Words = ""


class Allot(Struct, frozen=True):
    """A step that shares `points` among traits that start at `low`. It is answered with each id's value."""

    title: Words
    traits: Sequence[Choice]
    points: int
    low: int
    high: int
    help: Words = ""

    def left(self, values: dict[str, int]) -> int:
        return self.points - sum(values[trait.id] - self.low for trait in self.traits)

    def objection(self, values: dict[str, int]) -> Words | None:
        if any(not self.low <= values[trait.id] <= self.high for trait in self.traits):
            return _("Each must be from {low} to {high}.", low=self.low, high=self.high)
        left = self.left(values)
        if left < 0:
            return _.plural("That is {n} point too many.", "That is {n} points too many.", -left)
        return (
            _.plural("{n} point is left to spend.", "{n} points are left to spend.", left) if left else None
        )


CreationStep: TypeAlias = Pick | Write | Allot
Creation: TypeAlias = Generator[CreationStep, Any, S]


class Advance(Struct, frozen=True):
    """Something that experience can buy."""

    id: str
    label: Words
    cost: int


def random_answer(
    step: CreationStep, random: Random, placed: dict[str, int] | None = None
) -> str | dict[str, int]:
    """Any answer that fits. Points that are already `placed` stay where they are."""
    if isinstance(step, Pick):
        return random.choice(step.choices).id
    if isinstance(step, Write):
        return str(random.choice(step.suggestions))
    values = dict(placed or {trait.id: step.low for trait in step.traits})
    for _point in range(step.left(values)):
        values[random.choice([trait for trait, value in values.items() if value < step.high])] += 1
    return values


def random_sheet(creation: Creation[S], random: Random) -> S:
    """Answers each of a system's creation steps at random."""
    try:
        step = next(creation)
        while True:
            step = creation.send(random_answer(step, random))
    except StopIteration as finished:
        sheet: S = finished.value
        return sheet
