"""Which changes of effect and position would matter in a roll. Rolls of one shape share the answer."""

from collections.abc import Hashable
from functools import cache
from typing import TypeAlias

from msgspec import Struct

from solo.systems.blades.terms import EXTREME, ZERO

Steps: TypeAlias = tuple[bool, ...]
"""For each level of effect, or each position counted from 1, whether the next one up would change anything."""

_EFFECTS = range(ZERO, EXTREME + 1)
_EVERY_POSITION = (False, True, True)


class Shape(Struct, frozen=True, cache_hash=True):
    """All that matters here about a roll's entries."""

    gains: tuple[int, ...]
    """By effect, a number that is the same wherever a 6 runs the same entry."""
    has_critical: bool
    graded: bool
    reads_effect: bool
    reductions: int
    """How many times the `partial` entry says `reduced effect`."""
    scales: tuple[bool, ...]
    """By effect, whether the position sizes any written consequence."""
    unwritten: tuple[bool, ...]
    """By effect, whether some bad outcome has no written consequence, nor a turn of the story in its place."""
    failure_costs: bool
    """Whether the entry for a 1 to 3 names a consequence."""


class Leverage(Struct, frozen=True, eq=False):
    gains: tuple[Hashable, ...]
    """By effect, a value that is the same wherever a 6 would come to the same."""
    effect_steps: Steps
    effect_steps_with_criticals: Steps
    criticals_matter: bool
    """Whether those two differ."""
    position_steps: tuple[Steps, ...]
    """By effect."""


@cache
def leverage_of(
    shape: Shape,
    uses: tuple[int, ...] | None,
    setup: bool,
    foe_strikes: bool,
    can_withdraw: bool,
    position_read: bool,
) -> Leverage:
    """`uses` tells apart the levels of effect that anything but the choice of an entry would."""

    def gains(entries: tuple[int, ...]) -> tuple[Hashable, ...]:
        futile = not setup and not shape.reads_effect
        return tuple(None if futile and e == ZERO else (entries[e], uses and uses[e]) for e in _EFFECTS)

    def steps(on_a_critical: tuple[Hashable, ...] | None) -> Steps:
        losses = range(1 + (shape.reductions if uses or shape.graded else 0))
        outcomes = [
            (
                on_a_critical and on_a_critical[min(EXTREME, e + 1)],
                [on_a_six[max(ZERO, e - lost)] for lost in losses],
            )
            for e in _EFFECTS
        ]
        return tuple(e < EXTREME and outcomes[e] != outcomes[e + 1] for e in _EFFECTS)

    def position_steps(effect: int) -> Steps:
        blow = foe_strikes and (shape.unwritten[effect] or not shape.failure_costs)
        if shape.scales[effect] or blow or position_read:
            return _EVERY_POSITION
        return False, can_withdraw, shape.unwritten[effect]

    on_a_six = gains(shape.gains)
    on_a_critical = gains((0,) * len(_EFFECTS)) if shape.has_critical else on_a_six
    plain, with_criticals = steps(None), steps(on_a_critical)
    return Leverage(
        on_a_six, plain, with_criticals, plain != with_criticals, tuple(map(position_steps, _EFFECTS))
    )
