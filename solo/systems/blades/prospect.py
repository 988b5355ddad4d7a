"""What a planned roll stands to gain and to lose, and so which changes to the plan would matter."""

from collections.abc import Hashable, Iterator
from fractions import Fraction
from functools import cache
from typing import TypeAlias

from msgspec import Struct

from solo.rules.table import Table
from solo.rules.verbs import Attempt
from solo.systems.blades.consequence import BAD_ENTRIES, HARM, TICK, Consequence, unwritten_consequence
from solo.systems.blades.entries import Outline, outline_of
from solo.systems.blades.plan import Plan
from solo.systems.blades.sheet import FATAL, Scoundrel
from solo.systems.blades.terms import CONTROLLED, DESPERATE, EXTREME, RISKY, TICKS, ZERO

_EFFECTS = range(ZERO, EXTREME + 1)

Steps: TypeAlias = tuple[bool, ...]
"""For each level of effect, or each position, whether the next one up would change anything."""


class Prospect(Struct, gc=False):
    """A plan, with all that hangs on it."""

    table: Table[Scoundrel]
    plan: Plan
    attempt: Attempt
    outline: Outline
    blow: Consequence | None = None
    """A foe's harm, dealt where the entries name no consequence."""
    foe: Scoundrel | None = None
    """Whose clock a success ticks."""

    def is_futile(self, effect: int) -> bool:
        """Whether a success at this effect would count for nothing."""
        return effect == ZERO and not self.plan.spec.setup and not self.outline.reads_effect

    @property
    def must_go_on(self) -> bool:
        """Whether the story needs one of the entries to run, since the roll cannot be tried again."""
        return not self.attempt.can_abandon or self.table.choice in self.table.world.spent

    @property
    def reductions(self) -> int:
        """The levels of effect that a 4 or 5 may lose before the effect is used."""
        return self.outline.reductions if self.foe or self.outline.graded else 0

    def chance(self, plan: Plan) -> Fraction:
        """The chance that this plan gets something done: against a foe, that it hurts them."""
        odds, effect = plan.odds(), plan.effect()
        if self.is_futile(effect) or (self.foe and effect == ZERO):
            return odds.chances["critical"]
        return (
            odds.success - odds.chances["partial"] if self.foe and effect <= self.reductions else odds.success
        )

    def fills_a_clock(self, effect: int) -> bool:
        return 0 < self._room() <= TICKS[effect]

    def gains(self) -> tuple[Hashable, ...]:
        """For each level of effect, a value that is the same wherever a 6 would come to the same."""
        return self._gains(self.outline.gains, self._uses())

    def effect_steps(self) -> Steps:
        """Whether each level of effect differs from the next on any outcome that these dice can show."""
        uses, outline = self._uses(), self.outline
        gains = self._gains(outline.gains, uses)
        on_a_critical = None
        if self.plan.can_be_critical():
            on_a_critical = self._gains((0,) * len(gains), uses) if "critical" in outline.entries else gains
        return _steps(gains, on_a_critical, outline.reductions if uses or outline.graded else 0)

    def position_steps(self) -> Steps:
        """Whether each position, counted from 1, differs from the next worse in what it may cost."""
        written = self.outline.costs[self.plan.effect()], self.outline.costs[-1]
        for consequence in (*written[0], *written[1]):
            if consequence.size is None:
                return _EVERY_POSITION
        unwritten = not written[0] or not (written[1] or self._failure_leaves())
        if (unwritten and self.blow) or self.table.is_read("last.position"):
            return _EVERY_POSITION
        return False, self.attempt.can_abandon, unwritten

    def consequences(self, outcome: str, position: int) -> tuple[Consequence, ...]:
        """What a 4 or 5, or a 1 to 3, would cost. Empty where the story's turn is the whole price."""
        written = self.outline.costs[self.plan.effect() if outcome == "partial" else -1]
        if written or (outcome == "failure" and self._failure_leaves()):
            return written
        return (self.blow or unwritten_consequence(position),)

    def dangers(self, position: int) -> Iterator[Consequence]:
        """The consequences that, from this position, would take the hero out or set off a clock."""
        for outcome in BAD_ENTRIES:
            for consequence in self.consequences(outcome, position):
                if self.is_grave(consequence, consequence.sized(position)):
                    yield consequence

    def is_grave(self, consequence: Consequence, size: int) -> bool:
        if consequence.kind == TICK:
            return self.table.clock_warning(consequence.subject, size) is not None
        bearer = self.table.target(consequence.victim)
        return (
            consequence.kind == HARM and bearer is self.plan.hero and consequence.row(size, bearer) == FATAL
        )

    def _failure_leaves(self) -> bool:
        failure = self.outline.entries.get("failure")
        return failure is not None and failure.leaves and not self.blow

    def _uses(self) -> tuple[Hashable, ...] | None:
        """By effect, what it comes to apart from the choice of an entry. None if nothing else uses it."""
        table, clocks, foe = self.table, self.outline.clocks, self.foe
        if table.is_read("last.effect") if clocks else table.is_read("last.effect", "progress"):
            return TICKS
        if not clocks and not foe:
            return None
        return _capped(self._room())

    def _room(self) -> int:
        """The most segments that a success could fill. A foe whose clock is full is met afresh."""
        table, foe = self.table, self.foe
        room = [table.clock_sizes[clock] - table.world.clocks[clock] for clock in self.outline.clocks]
        return max(*room, 0, (foe.clock - foe.ticks or foe.clock) if foe else 0)

    def _gains(self, entries: tuple[int, ...], uses: tuple[Hashable, ...] | None) -> tuple[Hashable, ...]:
        return _combined(entries, uses, self.is_futile(ZERO))


_EVERY_POSITION = tuple(position in (CONTROLLED, RISKY) for position in range(DESPERATE))


def prospect_of(
    table: Table[Scoundrel],
    plan: Plan,
    attempt: Attempt,
    blow: Consequence | None = None,
    foe: Scoundrel | None = None,
) -> Prospect:
    return Prospect(table, plan, attempt, outline_of(attempt.entries), blow, foe)


def _capped(room: int) -> tuple[int, ...]:
    return tuple([min(ticks, room) for ticks in TICKS])


@cache
def _combined(
    entries: tuple[int, ...], uses: tuple[Hashable, ...] | None, futile: bool
) -> tuple[Hashable, ...]:
    return tuple(None if futile and e == ZERO else (entries[e], uses and uses[e]) for e in _EFFECTS)


@cache
def _steps(gains: tuple[Hashable, ...], on_a_critical: tuple[Hashable, ...] | None, reductions: int) -> Steps:
    def outcomes(effect: int) -> object:
        critical = on_a_critical and on_a_critical[min(EXTREME, effect + 1)]
        return critical, [gains[max(ZERO, effect - lost)] for lost in range(reductions + 1)]

    return tuple(effect < EXTREME and outcomes(effect) != outcomes(effect + 1) for effect in _EFFECTS)
