"""What hangs on a throw besides its success, which decides whether an aspect is worth asking about."""

from fractions import Fraction

from msgspec import Struct

from solo.rules.table import Table
from solo.rules.verbs import Attempt, EntrySummary, Tick
from solo.systems.hitos.sheet import Character


class Payoff(Struct, frozen=True):
    critical: bool = False
    """The story tells a critical from a success."""
    total: bool = False
    """The story reads the total."""
    damage: bool = False
    """The story reads the damage."""
    can_draw: bool = False
    failure: EntrySummary | None = None
    life: bool = False
    """Someone's life hangs on it."""

    def worth_of(self, bonus: int) -> Fraction:
        """What a bonus is worth besides its odds: a little, where the story reads the total."""
        return Fraction(bonus * self.total, 1000)

    def is_decisive(self, table: Table[Character]) -> bool:
        """Whether a failure is grave enough for the advice to spend the last drama, or exhaust an aspect."""
        if self.failure is None:
            return self.life
        if self.failure.leaves:
            return True
        ticks = (spec for _verb, spec in self.failure.instructions if isinstance(spec, Tick))
        return any(table.clock_warning(tick.clock, tick.segments or 1) for tick in ticks)


NO_PAYOFF, LIFE = Payoff(), Payoff(life=True)


def payoff_of(table: Table[Character], attempt: Attempt) -> Payoff:
    """What the story makes of the roll or blow in hand."""
    entries = attempt.entries
    success = entries.get("success")
    read = table.is_scripted and table.is_read("last.outcome", "last.total", "last.damage")
    return Payoff(
        critical=entries.get("critical", success) is not success or (read and table.is_read("last.outcome")),
        total=read and table.is_read("last.total"),
        damage=read and table.is_read("last.damage"),
        failure=entries.get("failure"),
        can_draw="draw" in entries,
    )
