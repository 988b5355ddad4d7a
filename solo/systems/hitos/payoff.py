"""What hangs on a throw besides its success, which decides whether an aspect is worth asking about."""

from fractions import Fraction

from msgspec import Struct

from solo.rules.table import Table
from solo.rules.verbs import Attempt, EntrySummary, Tick, Verb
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
        """Whether the stakes warn of a failure, so that the advice spends the last drama or exhausts an aspect."""
        if self.failure is None:
            return self.life
        if self.failure.leaves and table.ends_in_defeat("failure"):
            return True
        return any(_is_grave(table, name, spec) for name, spec in self.failure.due(table))


def _is_grave(table: Table[Character], verb_name: str, spec: object) -> bool:
    if isinstance(spec, Tick):
        return table.clock_warning(spec.clock, spec.segments or 1) is not None
    verbs = (verb for verb in table.system.verbs if isinstance(verb, Verb) and verb.names[0] == verb_name)
    return any(verb.danger and verb.danger(table, spec) for verb in verbs)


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
