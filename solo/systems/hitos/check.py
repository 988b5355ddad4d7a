"""A throw that is about to be made: who makes it, what is added, and what it is compared with."""

from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import TypeAlias

from msgspec import Struct

from solo.systems.hitos.abilities import Abilities, ability_parts, ability_steps, favor_of
from solo.systems.hitos.aspects import AspectScope
from solo.systems.hitos.dice import Dice, Mode
from solo.systems.hitos.odds import Goal, MeetDifficulty
from solo.systems.hitos.payoff import NO_PAYOFF, Payoff
from solo.systems.hitos.sheet import Character
from solo.words import Words, catalog

_ = catalog(__name__)

Parts: TypeAlias = list[tuple[Words, int]]
"""Each thing that is added to the die, with its name."""

_POINTS = itemgetter(1)
_NUMBER_LABELS = (_("characteristic"), _("skill"))


class Check(Struct):
    roller: Character
    parts: Parts
    goal: Goal
    aim: Words
    """What the total is compared with, in words: "difficulty 15"."""
    scope: AspectScope
    payoff: Payoff = NO_PAYOFF
    margin: Callable[[Dice], Words | None] | None = None
    """What an aspect would add to these dice, which have succeeded, such as damage. None if nothing."""
    aspect: Words = ""
    """The aspect that was invoked on this throw, once there is one."""
    favor: int = 0
    """The aspects that abilities and bare clauses put in the roller's favour, less those against."""
    notes: Sequence[Words] = ()
    """What abilities have done to it, for Why?."""

    def note(self, abilities: Abilities) -> None:
        """Takes in the roller's abilities, whose numbers are in `parts` already."""
        if abilities:
            self.favor += favor_of(abilities)
            self.notes = [*self.notes, *ability_steps(self.roller, abilities)]

    def mode(self, against: Words | None = None) -> Mode:
        """How it is read if nothing is invoked or cancelled, with this aspect going `against` it."""
        return mode_of(self.favor, against)

    @property
    def bonus(self) -> int:
        return sum_of(self.parts)

    @property
    def roller_name(self) -> Words:
        return self.roller.name or _("The opposition")

    def total(self, dice: Dice) -> int:
        return dice.reading.die + self.bonus


def mode_of(favor: int, against: Words | None = None) -> Mode:
    balance = favor - bool(against)
    return "for" if balance > 0 else "against" if balance else "plain"


def difficulty_check(
    roller: Character, parts: Parts, difficulty: int, scope: AspectScope, payoff: Payoff = NO_PAYOFF
) -> Check:
    aim = _("difficulty {difficulty}", difficulty=difficulty)
    return Check(roller, parts, MeetDifficulty(difficulty - sum_of(parts)), aim, scope, payoff)


def parts_of(
    roller: Character, traits: Sequence[str | int], modifier: int = 0, abilities: Abilities = ()
) -> Parts:
    """What is added to the die: the traits, or numbers in their place, then wounds, the modifier and abilities."""
    parts: Parts = [
        (roller.label(trait), roller.score(trait)) if isinstance(trait, str) else (label, trait)
        for trait, label in zip(traits, _NUMBER_LABELS, strict=False)
    ]
    if penalty := roller.penalty:
        parts.append((_("wounds"), -penalty))
    if modifier:
        parts.append((_("circumstances"), modifier))
    return parts + ability_parts(abilities) if abilities else parts


def sum_of(parts: Parts) -> int:
    return sum(map(_POINTS, parts))
