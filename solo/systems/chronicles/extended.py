"""Extended actions: roll after roll towards a number of successes."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache, partial
from math import lcm

from msgspec import Struct
from msgspec.structs import replace

from solo.rules.arguments import duration_words
from solo.rules.odds import Odds, Stakes
from solo.rules.procedure import Option, Procedure, Question
from solo.rules.table import Table
from solo.rules.verbs import Attempt
from solo.systems.chronicles import conditions
from solo.systems.chronicles.abilities import chosen, optional_for, points_cost, without_willpower
from solo.systems.chronicles.action import Action, RollResult, perform
from solo.systems.chronicles.boosts import NOTHING, Offer, available_boosts, comparing
from solo.systems.chronicles.dice import EXCEPTIONAL
from solo.systems.chronicles.dramatic import dramatic_option, offer_dramatic_failure
from solo.systems.chronicles.events import remark
from solo.systems.chronicles.odds import OddsQuery, distribution
from solo.systems.chronicles.pools import specialty_sources
from solo.systems.chronicles.resources import gain_beat
from solo.systems.chronicles.roll_spec import RollSpec
from solo.systems.chronicles.sheet import Character, Condition
from solo.systems.chronicles.story_time import time_danger
from solo.systems.chronicles.terms import OUTCOMES, SKILLS, SUCCESSES
from solo.words import Words, catalog

_ = catalog(__name__)

RULE = "chronicles.extended"
MOST_ROLLS = 30
_BAD_START = _("the last attempt's dramatic failure")
_WORSE_NEXT_TIME = _("Your next attempt starts at −2")
_NO_USE = _("It would change nothing in what is left of the work")
_SETBACK = Condition("shaken")
_ABANDON = Option("abandon", _("Abandon the action"), _("All its successes are lost"))


class Progress(Struct, frozen=True):
    """How an extended action stands."""

    lacking: int
    rolls_left: int
    skill: int
    """The dots in its Skill, which an exceptional roll can take off the successes lacking."""
    exceptional: bool = False
    """Whether finishing will be an exceptional success."""


@lru_cache(maxsize=512)
def extended_odds(first: OddsQuery, later: OddsQuery, start: Progress) -> Odds:
    """The chances of the whole action, for a player who takes the default at each question."""
    # Weights are whole numbers over `scale`: reducing fractions this long would take most of the time.
    ended, scale = dict.fromkeys(OUTCOMES.results, 0), 1
    states = {(start.lacking, start.exceptional): 1}
    for number in range(start.rolls_left):
        rolls, denominator = _weights(later if number else first, max(EXCEPTIONAL, start.lacking))
        ended = {outcome: weight * denominator for outcome, weight in ended.items()}
        scale *= denominator
        before, states = states, defaultdict(int)
        for (lacking, exceptional), weight in before.items():
            for outcome, successes, ways in rolls:
                left, is_exceptional = lacking - successes, exceptional
                if outcome == "exceptional" and left > 0 and start.skill:
                    left -= start.skill
                elif outcome == "exceptional":
                    is_exceptional = True
                if left <= 0:
                    ended["exceptional" if is_exceptional else "success"] += weight * ways
                elif number == start.rolls_left - 1:
                    ended["dramatic" if outcome == "dramatic" else "failure"] += weight * ways
                else:
                    states[left, is_exceptional] += weight * ways
    return Odds(OUTCOMES, {outcome: Fraction(weight, scale) for outcome, weight in ended.items()})


def _weights(query: OddsQuery, limit: int) -> tuple[list[tuple[str, int, int]], int]:
    chances = distribution(query, limit)
    denominator = lcm(*(chance.denominator for chance in chances.values()))
    return [(*key, int(chance * denominator)) for key, chance in chances.items()], denominator


class ExtendedAction:
    """One attempt at an extended action. Its pool is gathered once, at the start."""

    def __init__(
        self, table: Table[Character], spec: RollSpec, action: Action, key: str, details: Sequence[Words]
    ) -> None:
        hero, traits = table.hero, spec.pool.traits
        self.table, self.spec, self.key, self.details = table, spec, key, details
        self.later = action
        self.next = replace(action, side=action.side.plus(_BAD_START, -2)) if key in hero.botched else action
        dots = sum(map(hero.dots, traits)) + len(specialty_sources(hero, traits, spec.specialties))
        rolls = max(1, min(MOST_ROLLS, dots if traits else spec.pool.dice))
        skill = sum(hero.dots(trait) for trait in traits if trait in SKILLS)
        self.progress = Progress(spec.needed, rolls, skill)
        self.interval = spec.interval
        self.total = 0

    def stakes(self, spent: frozenset[str] = NOTHING) -> Stakes:
        details = [self._progress_words(), *self.details]
        if self.interval:
            details.append(_("Each roll takes {time}.", time=duration_words(self.interval)))
        odds = extended_odds(self.next.odds_query(spent), self.later.odds_query(), self.progress)
        danger = time_danger(self.table, self.interval * self.progress.rolls_left)
        warnings = (
            (_("The odds leave out the harm that this time does you: {danger}.", danger=danger),)
            if danger
            else ()
        )
        return replace(self.next.stakes(spent, details), odds=odds, warnings=warnings)

    def run(self, attempt: Attempt, spent: frozenset[str]) -> Procedure[RollResult]:
        """Rolls until the action ends. `spent` has been paid already, for the first roll."""
        hero = self.table.hero
        if self.key in hero.botched:
            hero.botched.remove(self.key)
        if attempt.forced:
            yield from perform(self.table, self.next, spent, attempt.forced)
            yield from self.table.pass_time(self.interval)
            self.total = self.spec.needed * (attempt.forced in SUCCESSES)
            return self._ended(attempt.forced)
        used = self._boosts_in(spent)
        while not (outcome := (yield from self._roll(attempt, spent))):
            # Willpower is spent once an action, while an ability is paid for at each roll that it helps.
            boosts = [boost for boost in available_boosts(hero) if boost not in used]
            abilities = optional_for(self.table, self.next.side)
            abilities = without_willpower(abilities) if "willpower" in used else abilities
            self.next = replace(self.next, abilities=abilities)
            offer = Offer(self.table, self.stakes, comparing(self.next.effect), boosts, abilities)
            spent = yield from offer.spend(attempt, RULE)
            used |= self._boosts_in(spent)
        return self._ended(outcome)

    def _boosts_in(self, spent: frozenset[str]) -> frozenset[str]:
        """What is spent on the next roll, with `willpower` for an ability that costs it."""
        abilities = chosen(self.next.abilities, spent)
        return spent.union("willpower" for ready in abilities if points_cost(ready, "willpower"))

    def _ended(self, outcome: str) -> RollResult:
        if outcome == "dramatic":
            self._botch()
        return RollResult(outcome, self.total if outcome in SUCCESSES else 0)

    def _botch(self) -> None:
        if self.key not in self.table.hero.botched:
            self.table.hero.botched.append(self.key)

    def _roll(self, attempt: Attempt, spent: frozenset[str]) -> Procedure[str | None]:
        """Makes one roll. Returns the action's outcome if that ends it."""
        result = yield from perform(self.table, self.next, spent)
        yield from self.table.pass_time(self.interval)
        gained = result.successes if result.succeeded else 0
        self.next, self.total = self.later, self.total + gained
        lacking, rolls_left = self.progress.lacking - gained, self.progress.rolls_left - 1
        self.progress = replace(self.progress, lacking=lacking, rolls_left=rolls_left)
        if result.outcome == "exceptional":
            yield from self._choose_benefit()
        if self.progress.lacking <= 0:
            words = _("The work is done, with {total} successes in all.", total=self.total)
            yield remark(words, "extended", "good")
            return "exceptional" if self.progress.exceptional else "success"
        if not rolls_left or self.table.hero.down:
            yield remark(_("No rolls are left, and the work is unfinished."), "extended", "bad")
            if self.table.hero.down or result.outcome == "dramatic":
                return "dramatic" if result.outcome == "dramatic" else "failure"
            return (yield from offer_dramatic_failure(self.table, attempt, "failure", _WORSE_NEXT_TIME))
        yield remark(self._progress_words(), "extended")
        return None if result.succeeded else (yield from self._face_setback(attempt, result.outcome))

    def _progress_words(self) -> Words:
        return _(
            "Successes still needed: {lacking}. Rolls left: {rolls}.",
            lacking=self.progress.lacking,
            rolls=self.progress.rolls_left,
        )

    def _chance(self, progress: Progress) -> Fraction:
        if progress.lacking <= 0:
            return Fraction(1)
        return extended_odds(self.later.odds_query(), self.later.odds_query(), progress).success

    def _choose_benefit(self) -> Procedure[None]:
        now = self.progress
        exceptional, reduced = replace(now, exceptional=True), replace(now, lacking=now.lacking - now.skill)
        if now.lacking <= 0:
            self.progress = exceptional
            return
        fewer = _("{dots} fewer, for the dots in the Skill", dots=now.skill)
        same = partial(self._chance, now)
        options = [
            Option("reduce", _("Need fewer successes"), fewer, partial(self._chance, reduced)),
            Option("faster", _("Work faster"), _("Later rolls take a quarter less time"), same),
            Option("exceptional", _("Aim higher"), _("Finishing is an exceptional success"), same),
        ]
        uses = (now.skill, now.rolls_left and self.interval >= 4, now.rolls_left and not now.exceptional)
        for option, use in zip(options, uses, strict=True):
            option.moot = "" if use else _NO_USE
        default = "reduce" if now.skill else "exceptional"
        live = [option.id for option in options if not option.moot]
        advised = default if default in live or not live else live[0]
        words = _("An exceptional roll. What does it bring?")
        reason = _("only that makes finishing any likelier") if advised == "reduce" else ""
        answer = yield Question(RULE, words, options, default, advice=partial(str, advised), reason=reason)
        if answer == "faster":
            self.interval -= self.interval // 4
        else:
            self.progress = reduced if answer == "reduce" else exceptional

    def _face_setback(self, attempt: Attempt, outcome: str) -> Procedure[str | None]:
        """After a failed roll, the player takes a Condition or gives up. Returns the outcome if they give up."""
        hero, setback = self.table.hero, self.spec.setback or _SETBACK
        price = _("Take the Condition {condition}", condition=conditions.title(setback))
        options = [Option("condition", _("Press on"), price, partial(self._chance, self.progress)), _ABANDON]
        if outcome == "failure":
            options.append(dramatic_option(self.table, attempt, _WORSE_NEXT_TIME))
        answer = yield Question(RULE, _("A setback."), options, "condition", self.stakes)
        if answer != "condition":
            yield remark(_("The work is abandoned."), "extended", "bad")
            return "dramatic" if answer == "dramatic" else outcome
        if outcome == "dramatic":
            self._botch()
            yield from gain_beat(hero)
        yield from conditions.gain(hero, setback)
        return None
