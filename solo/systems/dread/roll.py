"""The `roll` instruction: its stakes, and playing it."""

from fractions import Fraction
from functools import cache, partial

from solo.rules.arguments import duration_words
from solo.rules.events import Event
from solo.rules.odds import Odds, Stakes
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.verbs import Attempt, Result, Risk, before_roll
from solo.systems.dread.abilities import boosted, offered_for, pool_for
from solo.systems.dread.ability_choice import AbilityChoice, Chosen, Prospect, why_impossible
from solo.systems.dread.advancement import learn_from_failure
from solo.systems.dread.contest import contest, rival_pool
from solo.systems.dread.dice import Drawback, Pool, Thrown, needs_three_hits, throw_pool
from solo.systems.dread.drawbacks import drawback
from solo.systems.dread.explain import GRADE_TABLE, odds_line, pool_lines, roll_event
from solo.systems.dread.extended import STEPS_RULE, LongRoll
from solo.systems.dread.odds import contest_chance, hit_chances
from solo.systems.dread.roll_spec import RollSpec, read_roll
from solo.systems.dread.sheet import Survivor
from solo.systems.dread.terms import (
    GRADES,
    LENIENT_OUTCOMES,
    MARGINAL_SUCCESS,
    NEEDED,
    OUTCOMES,
    VERDICTS,
    as_result,
    tone_of,
)
from solo.words import Capitalized, Words, catalog

_ = catalog(__name__)

RULE = "dread.roll"

_NEEDS_THREE = _("It takes 3 hits to succeed.")
_NEEDS_TWO = _("It takes 3 hits to succeed, but here 2 are a marginal success.")


def play_roll(table: Table[Survivor], spec: RollSpec, attempt: Attempt) -> Procedure[Result]:
    pool = _pool(table, spec)
    chosen = yield from _before_roll(table, spec, attempt, pool)
    gave_up = False
    if attempt.forced:
        result = yield from _force_outcome(table, spec, attempt, as_result(attempt.forced))
    elif spec.steps:
        action = LongRoll(table, spec, attempt, chosen)
        result = yield from action.run()
        gave_up = action.gave_up
    else:
        pool = boosted(pool, chosen) if chosen else pool
        if spec.rival:
            result, thrown = yield from _roll_against(table, pool, rival_pool(table, spec.rival), attempt)
        else:
            result, thrown = yield from _roll_alone(table, pool, attempt)
        gave_up = not result.succeeded and thrown.declined
    if spec.minutes and not spec.steps:
        yield from table.pass_time(spec.minutes)
        if table.hero.dead and not attempt.forced:
            return Result("failure", False, result.last)
    if not (result.succeeded or gave_up):
        yield from learn_from_failure(table.hero, spec.traits.attribute)
    return result


def _pool(table: Table[Survivor], spec: RollSpec) -> Pool:
    return pool_for(table, table.hero, spec.traits, spec.modifiers)


def _before_roll(table: Table[Survivor], spec: RollSpec, attempt: Attempt, pool: Pool) -> Procedure[Chosen]:
    """Shows the stakes, and returns the abilities that were chosen and paid for."""
    stakes, offered = partial(roll_stakes, table, spec, attempt), offered_for(table, pool)
    if not offered:
        yield from before_roll(attempt, RULE, stakes)
        return ()

    def weigh(chosen: Chosen) -> Prospect:
        odds = stakes(chosen).odds
        assert odds
        return Prospect(odds.success, float(odds.success), tuple(odds.chances.items()))

    choice = AbilityChoice(table, offered, weigh)
    yield from choice.before_roll(attempt, RULE, stakes)
    return (yield from choice.pay())


def _roll_alone(table: Table[Survivor], pool: Pool, attempt: Attempt) -> Procedure[tuple[Result, Thrown]]:
    lenient = "marginal" in attempt.entries

    def find_drawback(hits: int, most: int) -> Drawback | None:
        return drawback(table, attempt, GRADES[hits], hits >= NEEDED - lenient, GRADES[hits + 1 : most + 1])

    thrown = yield from throw_pool(pool, _needs_two_hits if lenient else needs_three_hits, find_drawback)
    result = Result(GRADES[thrown.hits], thrown.hits >= NEEDED - lenient, {"hits": thrown.hits})
    if table.narrating:
        yield _graded_event(thrown, result, lenient)
    return result, thrown


def _roll_against(
    table: Table[Survivor], own: Pool, rival: Pool, attempt: Attempt
) -> Procedure[tuple[Result, Thrown]]:
    def find_drawback(hits: int, most: int) -> Drawback | None:
        return drawback(table, attempt, "failure", False, ["success"])

    decided = yield from contest(table, own, rival, find_drawback=find_drawback)
    outcome = "success" if decided.won else "failure"
    return Result(outcome, decided.won, {"hits": decided.ours.hits}), decided.ours


def _needs_two_hits(hits: int) -> Fraction:
    return needs_three_hits(hits + 1)


def _graded_event(thrown: Thrown, result: Result, lenient: bool) -> Event:
    chance_given, needs = (_needs_two_hits, _NEEDS_TWO) if lenient else (needs_three_hits, _NEEDS_THREE)
    explanation = [GRADE_TABLE, needs, odds_line(thrown.pool, chance_given)]
    if lenient and result.outcome == "marginal":
        return roll_event(thrown, RULE, explanation, MARGINAL_SUCCESS, "mixed", result.outcome)
    return roll_event(
        thrown, RULE, explanation, VERDICTS[result.outcome], tone_of(result.succeeded), result.outcome
    )


def _force_outcome(
    table: Table[Survivor], spec: RollSpec, attempt: Attempt, outcome: str
) -> Procedure[Result]:
    hits = GRADES.index("marginal" if outcome == "failure" else outcome)
    succeeded = outcome in OUTCOMES.successes
    if spec.rival or spec.steps:
        outcome = "success" if succeeded else "failure"
    elif outcome == "marginal":
        succeeded = "marginal" in attempt.entries
    verdict = MARGINAL_SUCCESS if succeeded and outcome == "marginal" else VERDICTS[outcome]
    words = _("{verdict}, with no dice thrown.", verdict=verdict)
    yield Event("rule", words, RULE, tone_of(succeeded), facts={"outcome": outcome})
    progress = spec.steps if succeeded else 0
    if spec.steps:
        yield from table.pass_time(spec.minutes * max(1, progress))
    return Result(outcome, succeeded, {"hits": hits, "progress": progress})


def roll_stakes(table: Table[Survivor], spec: RollSpec, attempt: Attempt, chosen: Chosen = ()) -> Stakes:
    pool = boosted(_pool(table, spec), chosen)
    odds = _odds(table, spec, attempt, chosen, pool)
    summary: Words = Capitalized(pool)
    if spec.rival:
        rival = rival_pool(table, spec.rival)
        if spec.rival.id:
            summary = _("{pool} against {name}, {rival}", pool=summary, name=rival.sheet.name, rival=rival)
        else:
            summary = _("{pool} against an opposition {rival}", pool=summary, rival=rival)
    if spec.steps:
        summary = _.plural("{roll}, for {n} success", "{roll}, for {n} successes", spec.steps, roll=summary)
    if not table.narrating:
        return Stakes(summary, odds)
    details = pool_lines(pool)
    if spec.rival:
        details.append(_("More hits wins; a tie goes to the higher attribute."))
    if spec.steps:
        details.append(STEPS_RULE)
    elif not spec.rival:
        details.append(_NEEDS_TWO if "marginal" in attempt.entries else _NEEDS_THREE)
    if not spec.minutes:
        return Stakes(summary, odds, tuple(details), routine=True)
    details.append(_("Each roll takes {time}.", time=duration_words(spec.minutes)))
    return Stakes(summary, odds, tuple(details), LongRoll(table, spec, attempt, chosen).warnings())


def _odds(table: Table[Survivor], spec: RollSpec, attempt: Attempt, chosen: Chosen, pool: Pool) -> Odds:
    if spec.steps:
        return _pass_or_fail(LongRoll(table, spec, attempt, chosen).chance())
    if spec.rival:
        odds = _pass_or_fail(contest_chance(pool.strength, rival_pool(table, spec.rival).strength))
    else:
        odds = _graded_odds(pool.target, pool.rerolls, "marginal" in attempt.entries)
    if spec.minutes and (death := LongRoll(table, spec, attempt, chosen).chance_to_die()):
        alive = {name: chance * (1 - death) for name, chance in odds.chances.items()}
        return Odds(odds.outcomes, alive | {"failure": alive.get("failure", 0) + death})
    return odds


@cache
def _graded_odds(target: int, rerolls: int, lenient: bool) -> Odds:
    chances = dict(zip(GRADES, hit_chances(target, rerolls), strict=True))
    return Odds(LENIENT_OUTCOMES if lenient else OUTCOMES, chances)


def _pass_or_fail(chance: Fraction) -> Odds:
    return Odds(OUTCOMES, {"success": chance, "failure": 1 - chance})


def _impossible(table: Table[Survivor], spec: RollSpec) -> Words | None:
    return why_impossible(table, _pool(table, spec))


ROLL = Risk(("roll", "tirar"), read_roll, play_roll, OUTCOMES, roll_stakes, _impossible)
