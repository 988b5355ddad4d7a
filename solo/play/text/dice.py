"""Dice in words."""

from collections.abc import Sequence
from itertools import groupby

from solo.rules.events import Die
from solo.words import Words, catalog, joined

_ = catalog(__name__)


def dice_line(dice: Sequence[Die]) -> str:
    """Such as “Dice: 2, 1 (rerolled); then 6. The 6 counts.”"""
    in_order = sorted(dice, key=lambda die: die.extra)
    throws = [joined(map(_face, throw)) for _extra, throw in groupby(in_order, lambda die: die.extra)]
    thrown = _("{first}; then {later}", first=throws[0], later=throws[1]) if throws[1:] else joined(throws)
    line = _.plural("Die: {faces}.", "Dice: {faces}.", len(dice), faces=thrown)
    counting = [die.face for die in dice if die.mark == "counts"]
    if not counting or len(dice) == 1:
        return str(line)
    which = _.plural("The {faces} counts.", "These count: {faces}.", len(counting), faces=joined(counting))
    return f"{line} {which}"


def _face(die: Die) -> Words:
    return _("{face} (rerolled)", face=die.face) if die.mark == "replaced" else str(die.face)
