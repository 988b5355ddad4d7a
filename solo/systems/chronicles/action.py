"""One roll from start to finish: its dice, its report, and what its outcome earns."""

from collections.abc import Hashable, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from solo.rules.events import Event, Luck
from solo.rules.homebrew.abilities import ReadyAbility
from solo.rules.odds import Odds, Stakes
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.verbs import Attempt
from solo.systems.chronicles import conditions, explain
from solo.systems.chronicles.abilities import chosen, optional_for, with_abilities
from solo.systems.chronicles.advice import DECISIVE
from solo.systems.chronicles.boosts import NOTHING, Offer, comparing
from solo.systems.chronicles.dice import RolledPool, grade, help_dice, throw_pool
from solo.systems.chronicles.events import remark
from solo.systems.chronicles.odds import OddsQuery, odds_of
from solo.systems.chronicles.pools import WILLPOWER, Side
from solo.systems.chronicles.resources import WILLPOWER_DICE, gain_beat
from solo.systems.chronicles.sheet import Character
from solo.systems.chronicles.terms import MIRRORED, SUCCESSES
from solo.words import Capitalized, Words, catalog, joined

_ = catalog(__name__)

_FORCED_SUCCESSES = {"exceptional": 5, "success": 1, "failure": 0, "dramatic": 0}
_HELP = _("help")


class Action(Struct):
    """A roll that is ready to be thrown, with whoever helps or opposes it."""

    side: Side
    rule: str = "chronicles.roll"
    rival: Side | None = None
    helpers: Sequence[Side] = ()
    hostile: bool = False
    """Whether it is a foe's roll, so that the rival, who is on the hero's side, throws first."""
    dodged: bool = False
    """Whether the rival's successes come off the roll's before it is graded, unlike in a contest."""
    abilities: Sequence[ReadyAbility] = ()
    """Those on offer. One is used if its id is among what is `spent`."""

    def boosted(self, spent: frozenset[str]) -> Side:
        side = self.side.plus(WILLPOWER, WILLPOWER_DICE) if "willpower" in spent else self.side
        return with_abilities(side, chosen(self.abilities, spent)) if self.abilities else side

    def effect(self, spent: frozenset[str] = NOTHING) -> Hashable:
        """The dice that would be thrown, where every chance die is alike."""
        own = self.boosted(spent).pool()
        return own if self.helpers else own.as_thrown, self.rival and self.rival.pool().as_thrown

    def odds_query(self, spent: frozenset[str] = NOTHING) -> OddsQuery:
        helpers = tuple(map(Side.pool, self.helpers))
        rival = self.rival.pool() if self.rival else None
        return OddsQuery(self.boosted(spent).pool(), rival, helpers, spent, self.dodged)

    def odds(self, spent: frozenset[str] = NOTHING) -> Odds:
        return odds_of(self.odds_query(spent))

    def stakes(self, spent: frozenset[str] = NOTHING, details: Sequence[Words] = ()) -> Stakes:
        side = self.boosted(spent)
        pool = explain.pool_words(side.pool())
        summary: Words = joined([side.title, pool], ": ") if side.traits else Capitalized(pool)
        sides = [*self.helpers, side]
        if self.rival:
            summary = _("{roll}, against {rival}", roll=summary, rival=explain.pool_words(self.rival.pool()))
            sides.append(self.rival)
        working = map(explain.pool_line, sides)
        return Stakes(summary, self.odds(spent), (*working, *details), routine=not details)


class RollResult(Struct):
    outcome: str
    successes: int
    opposing: int = 0
    rival_botched: bool = False

    @property
    def succeeded(self) -> bool:
        return self.outcome in SUCCESSES

    @property
    def margin(self) -> int:
        return max(0, self.successes - self.opposing)


def perform(
    table: Table[Character], action: Action, spent: frozenset[str] = NOTHING, forced: str | None = None
) -> Procedure[RollResult]:
    """Throws every pool of the action, and reports the result. What is `spent` has been paid already."""
    if forced:
        yield _forced_event(action, forced)
        return RollResult(
            forced, _FORCED_SUCCESSES[forced], int(bool(action.rival) and forced not in SUCCESSES)
        )
    if "shaken" in spent:
        yield remark(_("{name} fails without rolling.", name=action.side.name), "conditions", "bad")
        return RollResult("failure", 0)
    side, rival = action.boosted(spent), action.rival
    if action.helpers:
        side = side.plus(_HELP, (yield from _roll_helpers(table, action.helpers)))
    against = (yield from throw_pool(rival.pool(), rival.name)) if rival and action.hostile else None
    rolled = yield from throw_pool(side.pool(), side.name)
    if rival and not against:
        against = yield from throw_pool(rival.pool(), rival.name)
    opposing = against.successes if against else 0
    outcome, successes = ("dramatic", 0) if rolled.botched else grade(rolled.successes, opposing, spent)
    if action.dodged and rolled.successes > opposing:
        outcome, _left = grade(successes - opposing, 0, spent)
    result = RollResult(outcome, successes, opposing, bool(against and against.botched))
    if table.narrating:
        events = [_roll_event(action, side, rolled, result, spent)]
        if rival and against:
            events.insert(0 if action.hostile else 1, _side_event(rival, against, action.rule))
        yield from events
    return result


def reflexive_roll(
    table: Table[Character], sheet: Character, action: Action, *details: Words, occasions: Sequence[str] = ()
) -> Procedure[RollResult]:
    """A roll that the rules call for, on which the hero may spend Willpower and use abilities."""
    spent = NOTHING
    if sheet is table.hero and not sheet.down:
        action = replace(action, abilities=optional_for(table, action.side, *occasions))
        stakes, boosts = partial(action.stakes, details=details), ["willpower"] * bool(sheet.willpower)
        offer = Offer(
            table, stakes, comparing(action.effect), boosts, action.abilities, worth=lambda: DECISIVE
        )
        spent = yield from offer.spend(Attempt(), action.rule)
    result = yield from perform(table, action, spent)
    if result.outcome == "dramatic" and sheet is table.hero:
        yield from gain_beat(sheet)
    return result


def reward(sheet: Character, outcome: str) -> Procedure[None]:
    """Gives what an outcome earns: Inspired if it is exceptional, a Beat if it is dramatic."""
    if outcome == "exceptional":
        yield from conditions.gain(sheet, conditions.INSPIRED)
    elif outcome == "dramatic":
        yield from gain_beat(sheet)


def _roll_helpers(table: Table[Character], helpers: Sequence[Side]) -> Procedure[int]:
    """Throws each helper's pool. Returns the dice that they add to the roll."""
    rolls = []
    for helper in helpers:
        rolls.append((yield from throw_pool(helper.pool(), helper.name)))
        if table.narrating:
            yield _side_event(helper, rolls[-1], "chronicles.teamwork")
    return help_dice(sum(rolled.successes for rolled in rolls), any(rolled.botched for rolled in rolls))


def _headline(side: Side, rolled: RolledPool, successes: int) -> Words:
    return _(
        "{roller} ({pool}): {successes}",
        roller=joined([side.name, side.title]) if side.traits else side.name,
        pool=explain.pool_words(rolled.pool),
        successes=explain.successes_words(successes),
    )


def _side_event(side: Side, rolled: RolledPool, rule: str) -> Event:
    why = [explain.pool_line(side), *explain.dice_lines(rolled)]
    facts = {"roller": str(side.name), "pool": rolled.pool.size, "successes": rolled.successes}
    words = joined([_headline(side, rolled, rolled.successes), "."], "")
    return Event("roll", words, rule, dice=rolled.dice(), why=why, facts=facts)


def _roll_event(
    action: Action, side: Side, rolled: RolledPool, result: RollResult, spent: frozenset[str]
) -> Event:
    outcome, headline = result.outcome, _headline(side, rolled, result.successes)
    why = [explain.pool_line(side), *explain.dice_lines(rolled)]
    if action.helpers:
        why.insert(0, _("Each helper's success adds a die; a dramatic failure among them takes four away."))
    if result.successes > rolled.successes:
        why.append(_("The Condition that was spent turns no successes into one."))
    if action.rival:
        headline = _("{roll} against {opposing}", roll=headline, opposing=result.opposing)
    counted, opposing = result.successes, result.opposing if action.rival else None
    if action.dodged and counted:
        counted, opposing = result.margin, None
        why.append(_("Each success of the Dodge cancels one, which leaves {left}.", left=counted))
    why.append(explain.verdict_line(outcome, counted, opposing, spent))
    why.append(explain.odds_line(action.odds(spent), action.odds() if spent else None))
    facts = {
        "roller": str(side.name),
        "pool": rolled.pool.size,
        "successes": result.successes,
        "outcome": outcome,
    }
    words = _("{roll}. {outcome}.", roll=headline, outcome=Capitalized(explain.OUTCOME_WORDS[outcome]))
    tone = explain.TONES[MIRRORED[outcome] if action.hostile else outcome]
    luck = Luck(str(side.name), action.odds(spent).success, result.succeeded)
    return Event("roll", words, action.rule, tone, rolled.dice(), why, facts, luck=luck)


def _forced_event(action: Action, outcome: str) -> Event:
    words = _(
        "{name}: {outcome}, with no dice.", name=action.side.name, outcome=explain.OUTCOME_WORDS[outcome]
    )
    return Event("rule", words, action.rule, facts={"outcome": outcome})
