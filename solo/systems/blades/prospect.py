"""What a planned roll stands to gain and to lose, and so which changes to the plan would matter."""

from fractions import Fraction

from msgspec import Struct

from solo.rules.table import Table
from solo.rules.verbs import Attempt
from solo.systems.blades.boosts import boosts_for, may_have_boosts
from solo.systems.blades.consequence import HARM, LOST_OPPORTUNITY, TICK, Consequence, unwritten_consequence
from solo.systems.blades.entries import Outline, outline_of
from solo.systems.blades.leverage import Leverage, leverage_of
from solo.systems.blades.plan import Plan
from solo.systems.blades.sheet import FATAL, Scoundrel
from solo.systems.blades.terms import TICKS, ZERO
from solo.systems.blades.threat import sets_off

_NOTICEABLE = ("last.effect", "progress", "last.position", "last.pushed")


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
    push_is_noticed: bool = False
    """Whether the story reads `last.pushed`. Known once `leverage` is."""
    _leverage: Leverage | None = None

    def is_futile(self, effect: int) -> bool:
        """Whether a success at this effect would count for nothing."""
        return effect == ZERO and not self.plan.spec.setup and not self.outline.shape.reads_effect

    @property
    def must_go_on(self) -> bool:
        """Whether the story needs one of the entries to run, since the roll cannot be tried again."""
        return (
            not (self.attempt.can_abandon and self.attempt.can_retry)
            or self.table.choice in self.table.world.spent
            or any(cost.kind == LOST_OPPORTUNITY for cost in self.outline.costs[ZERO])
        )

    @property
    def reductions(self) -> int:
        """The levels of effect that a 4 or 5 may lose before the effect is used."""
        return self.outline.shape.reductions if self.foe or self.outline.shape.graded else 0

    def chance(self, plan: Plan) -> Fraction:
        """The chance that this plan gets something done: against a foe, that it hurts them."""
        odds, effect = plan.odds(), plan.effect()
        if self.is_futile(effect) or (self.foe and effect == ZERO):
            return odds.chances["critical"]
        return (
            odds.success - odds.chances["partial"] if self.foe and effect <= self.reductions else odds.success
        )

    def fills_a_clock(self, effect: int) -> bool:
        return 0 < self._room() <= self.plan.ticks(effect)

    @property
    def leverage(self) -> Leverage:
        if self._leverage is None:
            table, outline = self.table, self.outline
            noticed = table.is_read(*_NOTICEABLE)
            uses: tuple[int, ...] | None = None
            if noticed and (
                table.is_read("last.effect") or (not outline.clocks and table.is_read("progress"))
            ):
                uses = TICKS
            elif outline.clocks or self.foe:
                room = self._room()
                uses = tuple([min(self.plan.ticks(effect), room) for effect in range(len(TICKS))])
            self.push_is_noticed = noticed and table.is_read("last.pushed")
            self._leverage = leverage_of(
                outline.shape,
                uses,
                self.plan.spec.setup,
                self.blow is not None,
                self.attempt.can_abandon,
                noticed and table.is_read("last.position"),
            )
        return self._leverage

    def consequences(self, outcome: str, position: int) -> tuple[Consequence, ...]:
        """What a 4 or 5, or a 1 to 3, would cost. Empty where the story's turn is the whole price."""
        written = self.outline.costs[self.plan.effect() if outcome == "partial" else -1]
        if written or (outcome == "failure" and self._failure_leaves()):
            return written
        return (self.blow or unwritten_consequence(position),)

    def is_grave(self, position: int) -> bool:
        """Whether a consequence, from this position, would take the hero out or set off a clock."""
        table, hero = self.table, self.plan.hero
        for cost in self.consequences("partial", position) + self.consequences("failure", position):
            if cost.kind == TICK and sets_off(table, cost.subject, cost.sized(position)):
                return True
            if (
                cost.kind == HARM
                and table.target(cost.victim) is hero
                and cost.row(cost.sized(position), hero) == FATAL
            ):
                return True
        return False

    def _failure_leaves(self) -> bool:
        failure = self.attempt.entries.get("failure")
        return failure is not None and failure.leaves and not self.blow

    def _room(self) -> int:
        """The most segments that a success could fill. A foe whose clock is full is met afresh."""
        table, foe = self.table, self.foe
        room = [table.clock_sizes[clock] - table.world.clocks[clock] for clock in self.outline.clocks]
        return max(*room, 0, (foe.clock - foe.ticks or foe.clock) if foe else 0)


def add_boosts(table: Table[Scoundrel], plan: Plan, foe: Scoundrel | None = None) -> None:
    """Lets abilities and items bear on a fresh plan. With a `foe`, it is a strike."""
    if (
        may_have_boosts(plan.hero)
        or (foe and may_have_boosts(foe))
        or (plan.crew and any(map(may_have_boosts, plan.crew)))
    ):
        plan.boosts = boosts_for(table, [plan.hero, *plan.crew], (*plan.spec.traits, "command"), foe)
        plan.trait = ""
        plan.work_out()


def prospect_of(
    table: Table[Scoundrel],
    plan: Plan,
    attempt: Attempt,
    blow: Consequence | None = None,
    foe: Scoundrel | None = None,
) -> Prospect:
    add_boosts(table, plan, foe)
    return Prospect(table, plan, attempt, outline_of(attempt.entries), blow, foe)
