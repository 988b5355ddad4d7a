"""Opposed rolls."""

from functools import partial

from msgspec import Struct

from solo.rules.events import Event
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.systems.dread.abilities import pool_for
from solo.systems.dread.ability_choice import choose_for
from solo.systems.dread.dice import ChanceGivenHits, FindDrawback, Pool, Thrown, throw_pool
from solo.systems.dread.explain import odds_line, roll_event, throw_lines
from solo.systems.dread.odds import contest_chance, contest_chance_given, contest_winner
from solo.systems.dread.roll_spec import Rival
from solo.systems.dread.sheet import Survivor
from solo.systems.dread.terms import tone_of
from solo.words import Words, catalog

_ = catalog(__name__)

MOST_TIES = 1000
"""The most times that a tie is thrown again. The chance of so many is under 10⁻⁴⁰, so the odds ignore it."""

CONTEST_RULE = _(
    "More hits wins, however few. A tie goes to the higher attribute, and is otherwise thrown again."
)


class Contest(Struct, frozen=True):
    won: bool
    ours: Thrown
    theirs: Thrown


def rival_pool(table: Table[Survivor], rival: Rival) -> Pool:
    sheet = table.character(rival.id) if rival.id else Survivor(name=str(_("The opposition")))
    return pool_for(table, sheet, rival.traits)


def choose_for_contest(table: Table[Survivor], own: Pool, rival: Pool, words: Words) -> Procedure[Pool]:
    """Offers abilities for an opposed roll that the rules call for."""
    return choose_for(table, own, words, lambda raised: contest_chance(raised.strength, rival.strength))


def contest(
    table: Table[Survivor],
    own: Pool,
    rival: Pool,
    rule: str = "dread.opposed",
    chance_given: ChanceGivenHits | None = None,
    find_drawback: FindDrawback | None = None,
    asks: bool = True,
) -> Procedure[Contest]:
    """Plays an opposed roll, throwing again on a dead heat.

    `own` is the hero's side, and throws first. Unless it `asks`, it takes its rerolls as the rival does.
    """
    chance_given = chance_given or partial(contest_chance_given, own=own.strength, rival=rival.strength)
    for _tie in range(MOST_TIES):
        ours = yield from throw_pool(own, chance_given if asks else None, find_drawback)
        if table.narrating:
            yield roll_event(ours, rule, [CONTEST_RULE, odds_line(own, chance_given)])
        theirs = yield from throw_pool(rival)
        won = contest_winner(ours.hits, own.target, theirs.hits, rival.target)
        if table.narrating:
            yield _rival_event(ours, theirs, won, rule, odds_line(own, chance_given))
        if won is not None:
            break
    return Contest(bool(won), ours, theirs)


def _rival_event(ours: Thrown, theirs: Thrown, won: bool | None, rule: str, odds: Words) -> Event:
    verdict = _verdict(ours, theirs, won)
    explanation = [_("Against {name}:", name=ours.pool.sheet.name), *throw_lines(ours), CONTEST_RULE, odds]
    if won is None:
        return roll_event(theirs, rule, explanation, verdict, "mixed")
    return roll_event(theirs, rule, explanation, verdict, tone_of(won), "success" if won else "failure")


def _verdict(ours: Thrown, theirs: Thrown, won: bool | None) -> Words:
    if won is None:
        return _("A dead heat, so both throw again")
    winner, loser = (ours, theirs) if won else (theirs, ours)
    name = winner.pool.sheet.name
    if winner.hits > loser.hits:
        return _("{name} wins, {hits} to {fewer}", name=name, hits=winner.hits, fewer=loser.hits)
    return _(
        "{name} wins the tie on the attribute, {high} to {low}",
        name=name,
        high=winner.pool.target,
        low=loser.pool.target,
    )
