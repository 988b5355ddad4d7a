"""Rolls that take long: extended actions, alone or in a race, and the bleeding that goes on meanwhile."""

from fractions import Fraction
from functools import partial

from msgspec import structs

from solo.rules.arguments import duration_words
from solo.rules.events import Event
from solo.rules.odds import percent
from solo.rules.procedure import Option, Procedure, Question
from solo.rules.table import Table
from solo.rules.verbs import Attempt, Result
from solo.systems.dread import work
from solo.systems.dread.abilities import automatic_pool, boosted, pool_for
from solo.systems.dread.ability_choice import Chosen
from solo.systems.dread.contest import contest, rival_pool
from solo.systems.dread.dice import Pool, throw_pool
from solo.systems.dread.drawbacks import drawback
from solo.systems.dread.explain import odds_line, roll_event
from solo.systems.dread.healing import time_danger
from solo.systems.dread.roll_spec import RollSpec
from solo.systems.dread.sheet import Survivor
from solo.systems.dread.terms import BLEEDING_INTERVAL, GRADES, NEEDED, VERDICTS, tone_of
from solo.words import Words, catalog

_ = catalog(__name__)

RULE = "dread.extended"
MOST_ROLLS = 1000

STEPS_RULE = _("Each success is one step and a spectacular one is two. A roll with no hits ruins the work.")
_STOP = Option("stop", _("Stop"), _("The action fails"))
_NEEDLESS_STOP = structs.replace(_STOP, moot=_("Going on costs nothing, and can end no worse"))
_AGAIN = _("Roll again")
_NOT_COUNTED = _("You are bleeding. The odds leave that out, and in this time it is likely to kill you.")


class LongRoll:
    """A roll of several steps, or one that takes time. Pools are assembled afresh, since wounds change meanwhile."""

    def __init__(self, table: Table[Survivor], spec: RollSpec, attempt: Attempt, chosen: Chosen = ()) -> None:
        self._table = table
        self._spec = spec
        self._attempt = attempt
        self._chosen = chosen
        self._left = self._rival_left = spec.steps
        self._hits = 0
        self.gave_up = False
        """The player has stopped, or declined a reroll."""

    def chance(self) -> Fraction:
        """The chance of finishing an extended action from here, alive and without stopping."""
        return work.prospects(*self._standing()).success

    def chance_to_die(self) -> Fraction:
        """The chance of bleeding to death at it. It is 0 where the bleeding is too long to count."""
        task, at = self._standing()
        if self._spec.steps:
            return work.prospects(task, at).death
        rolls = (at.minutes_bleeding + task.minutes) // BLEEDING_INTERVAL
        return work.worsening(task.bleeding, 0, rolls).get(len(task.own), Fraction())

    def warnings(self) -> tuple[Words, ...]:
        if not self._bleeds:
            return ()
        if not self._standing()[0].bleeding:
            return (_NOT_COUNTED,)
        death = self.chance_to_die()
        words = _("You are bleeding: {chance} to die at it, which the odds count.", chance=percent(death))
        return (words,) if death else ()

    def run(self) -> Procedure[Result]:
        """Plays an extended action."""
        table = self._table
        for _roll in range(MOST_ROLLS):
            leg = yield from self._roll()
            self._left = max(0, self._left - leg.steps)
            self._rival_left = max(0, self._rival_left - leg.rival_steps)
            if table.narrating:
                yield Event("rule", self._progress_line(leg), RULE)
            yield from table.pass_time(self._spec.minutes)
            if not (self._left and self._rival_left) or leg.ruins or table.hero.down:
                break
            if (yield self._go_on_question()) == _STOP.id:
                self.gave_up = True
                break
        done = not self._left and not table.hero.dead
        outcome = "success" if done else "failure"
        words = _("The extended action succeeds.") if done else _("The extended action fails.")
        yield Event("rule", words, RULE, tone_of(done), why=[STEPS_RULE], facts={"outcome": outcome})
        return Result(outcome, done, {"hits": self._hits, "progress": self._spec.steps - self._left})

    @property
    def _bleeds(self) -> bool:
        return self._spec.minutes > 0 and self._table.hero.bleeding

    def _pool(self, hero: Survivor) -> Pool:
        return boosted(pool_for(self._table, hero, self._spec.traits, self._spec.modifiers), self._chosen)

    def _standing(self) -> tuple[work.Work, work.Position]:
        """The numbers for the odds, with any bleeding that can be counted."""
        hero, spec = self._table.hero, self._spec
        rival = rival_pool(self._table, spec.rival).strength if spec.rival else None
        if self._bleeds:
            counts = range(hero.maimed, max(hero.maimed, hero.boxes) + 1)
            worse = [structs.replace(hero, maimed=count) for count in counts]
            own = tuple(self._pool(sheet).strength for sheet in worse)
            bleeding = tuple(automatic_pool(self._table, sheet, "bleeding").strength for sheet in worse)
            task = work.Work(own, rival, bleeding, spec.minutes)
            if task.can_be_counted(max(1, spec.steps)):
                return task, work.Position(self._left, self._rival_left, hero.minutes_bleeding)
        return work.Work((self._pool(hero).strength,), rival), work.Position(self._left, self._rival_left)

    def _roll(self) -> Procedure[work.Leg]:
        table, pool = self._table, self._pool(self._table.hero)
        chance_given = partial(work.chance_given, *self._standing())
        if self._spec.rival:
            race = yield from contest(table, pool, rival_pool(table, self._spec.rival), RULE, chance_given)
            thrown, leg = race.ours, work.leg_of_race(race.ours.hits, race.theirs.hits, race.won)
        else:
            thrown = yield from throw_pool(pool, chance_given)
            leg = work.leg_alone(thrown.hits)
            if table.narrating:
                grade, tone = GRADES[thrown.hits], tone_of(thrown.hits >= NEEDED)
                why = [STEPS_RULE, odds_line(pool, chance_given)]
                yield roll_event(thrown, RULE, why, VERDICTS[grade], tone, grade)
        self._hits = thrown.hits
        self.gave_up |= thrown.declined
        return leg

    def _progress_line(self, leg: work.Leg) -> Words:
        steps, done = self._spec.steps, self._spec.steps - self._left
        if leg.ruins:
            return _("With no hits, the work is ruined at {done} of {steps}.", done=done, steps=steps)
        if self._spec.rival:
            theirs = steps - self._rival_left
            return _("Progress: {done} of {steps}, against {theirs}.", done=done, steps=steps, theirs=theirs)
        return _("Progress: {done} of {steps}.", done=done, steps=steps)

    def _go_on_question(self) -> Question:
        table, minutes = self._table, self._spec.minutes
        cost = _("It takes {time}", time=duration_words(minutes)) if minutes else ""
        danger = time_danger(table, minutes) or ""
        again = Option("roll", _AGAIN, cost, self.chance, warning=danger, spends=minutes > 0)
        again.price = duration_words(minutes) if minutes else ""
        may_stop = minutes or drawback(table, self._attempt, "failure", False, ["success"])
        words = _.plural(
            "{n} more success is needed. Go on?", "{n} more successes are needed. Go on?", self._left
        )
        options = (again, _STOP if may_stop else _NEEDLESS_STOP)
        return Question(RULE, words, options, again.id, advice=self._advice)

    def _advice(self) -> str:
        """A life weighs as much as two finished tasks."""
        too_deadly = self._bleeds and (
            not self._standing()[0].bleeding or 2 * self.chance_to_die() > self.chance()
        )
        return _STOP.id if too_deadly else "roll"
