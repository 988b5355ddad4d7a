"""Extended actions: several successful rolls, alone or in a race."""

from fractions import Fraction
from functools import partial

from solo.rules.arguments import duration_words
from solo.rules.events import Event
from solo.rules.procedure import Option, Procedure, Question
from solo.rules.table import Table
from solo.rules.verbs import Result
from solo.systems.dread import odds
from solo.systems.dread.contest import contest, rival_pool
from solo.systems.dread.dice import Pool, assemble, throw_pool
from solo.systems.dread.explain import odds_line, roll_event
from solo.systems.dread.roll_spec import Rival, RollSpec
from solo.systems.dread.sheet import Survivor
from solo.systems.dread.terms import GRADES, NEEDED, VERDICTS, tone_of
from solo.words import Words, catalog

_ = catalog(__name__)

RULE = "dread.extended"
MOST_ROLLS = 1000

STEPS_RULE = _("Each success is one step and a spectacular one is two. A roll with no hits ruins the work.")
_STOP = Option("stop", _("Stop"), _("The action fails"))
_AGAIN = _("Roll again")


class ExtendedAction:
    """One extended action. The pools are assembled afresh for each roll, since wounds change as time passes."""

    def __init__(self, table: Table[Survivor], spec: RollSpec) -> None:
        self._table = table
        self._spec = spec
        self._left = self._rival_left = spec.steps
        self._hits = 0

    def chance(self) -> Fraction:
        """The chance of finishing from here, without stopping."""
        own = self._pool().strength
        if self._spec.rival:
            rival = rival_pool(self._table, self._spec.rival).strength
            return odds.race_chance(own, rival, self._left, self._rival_left)
        return odds.extended_chance(own, self._left)

    def run(self) -> Procedure[Result]:
        table = self._table
        for _roll in range(MOST_ROLLS):
            yield from self._roll_against(self._spec.rival) if self._spec.rival else self._roll_alone()
            if table.narrating:
                yield Event("rule", self._progress_line(), RULE)
            yield from table.pass_time(self._spec.minutes)
            if self._left <= 0 or self._rival_left <= 0 or not self._hits or table.hero.down:
                break
            if (yield self._go_on_question()) == _STOP.id:
                break
        done = self._left <= 0
        outcome = "success" if done else "failure"
        words = _("The extended action succeeds.") if done else _("The extended action fails.")
        yield Event("rule", words, RULE, tone_of(done), why=[STEPS_RULE], facts={"outcome": outcome})
        return Result(outcome, done, {"hits": self._hits, "progress": self._spec.steps - self._left})

    def _roll_alone(self) -> Procedure[None]:
        pool = self._pool()
        chance_given = partial(odds.extended_chance_given, own=pool.strength, left=self._left)
        thrown = yield from throw_pool(pool, chance_given)
        self._hits = thrown.hits
        if thrown.hits >= NEEDED:
            self._left = max(0, self._left - odds.steps_for(thrown.hits))
        if self._table.narrating:
            grade, tone = GRADES[thrown.hits], tone_of(thrown.hits >= NEEDED)
            yield roll_event(
                thrown, RULE, [STEPS_RULE, odds_line(pool, chance_given)], VERDICTS[grade], tone, grade
            )

    def _roll_against(self, opponent: Rival) -> Procedure[None]:
        own, rival = self._pool(), rival_pool(self._table, opponent)
        chance_given = partial(
            odds.race_chance_given,
            own=own.strength,
            rival=rival.strength,
            left=self._left,
            rival_left=self._rival_left,
        )
        leg = yield from contest(self._table, own, rival, RULE, chance_given)
        self._hits = leg.hits
        if not leg.won:
            self._rival_left = max(0, self._rival_left - odds.steps_for(leg.rival_hits))
        elif leg.hits:
            self._left = max(0, self._left - odds.steps_for(leg.hits))

    def _pool(self) -> Pool:
        return assemble(self._table.hero, self._spec.traits, self._spec.modifiers)

    def _progress_line(self) -> Words:
        steps, done = self._spec.steps, self._spec.steps - self._left
        if not self._hits:
            return _("With no hits, the work is ruined at {done} of {steps}.", done=done, steps=steps)
        if self._spec.rival:
            theirs = steps - self._rival_left
            return _("Progress: {done} of {steps}, against {theirs}.", done=done, steps=steps, theirs=theirs)
        return _("Progress: {done} of {steps}.", done=done, steps=steps)

    def _go_on_question(self) -> Question:
        cost = _("It takes {time}", time=duration_words(self._spec.minutes)) if self._spec.minutes else ""
        words = _.plural(
            "{n} more success is needed. Go on?", "{n} more successes are needed. Go on?", self._left
        )
        return Question(
            RULE, words, (Option("roll", _AGAIN, cost, self.chance), _STOP), "roll", advice=self._advice
        )

    def _advice(self) -> str:
        bleeds_meanwhile = self._spec.minutes and self._table.hero.bleeding
        return _STOP.id if bleeds_meanwhile else "roll"
