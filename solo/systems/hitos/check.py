"""One character's throw: what is added to it, and what the hero wants of it."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct

from solo.systems.hitos.aspects import AspectScope
from solo.systems.hitos.dice import Dice
from solo.systems.hitos.odds import Goal
from solo.systems.hitos.sheet import Character
from solo.words import Words, catalog

_ = catalog(__name__)

Parts: TypeAlias = list[tuple[Words, int]]
"""Each thing that is added to the die, with its name."""

_WOUNDS, _MODIFIER = _("wounds"), _("circumstances")
_NUMBERS = (_("characteristic"), _("skill"))
_ANY_OCCASION = AspectScope()


class Check(Struct):
    roller: Character
    parts: Parts
    bonus: int
    """The sum of the parts."""
    goal: Goal
    aim: Words
    """What the total is held against: "difficulty 15"."""
    scope: AspectScope = _ANY_OCCASION
    keep_last_drama: bool = False
    """A careful hero keeps the last point of drama for a wound."""
    aspect: Words = ""
    """The one that was invoked on this throw."""

    def total(self, dice: Dice) -> int:
        return dice.reading.die + self.bonus


def parts_of(roller: Character | None, traits: Sequence[str | int], modifier: int = 0) -> Parts:
    """The traits, the roller's wounds and the modifier."""
    parts: Parts = [
        (roller.label(trait), roller.score(trait))
        if roller and isinstance(trait, str)
        else (number, int(trait))
        for trait, number in zip(traits, _NUMBERS, strict=False)
    ]
    if roller and roller.damage and (penalty := roller.penalty):
        parts.append((_WOUNDS, -penalty))
    if modifier:
        parts.append((_MODIFIER, modifier))
    return parts


def sum_of(parts: Parts) -> int:
    return sum([points for _name, points in parts])


def difficulty_words(difficulty: int) -> Words:
    return _("difficulty {difficulty}", difficulty=difficulty)


def who(roller: Character) -> Words:
    """An opponent who is only numbers has no name."""
    return roller.name or _("The opposition")
