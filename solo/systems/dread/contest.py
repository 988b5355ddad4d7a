"""Opposed rolls."""

from fractions import Fraction
from functools import partial

from msgspec import Struct

from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.systems.dread.explain import odds_line, roll_event, throw_lines
from solo.systems.dread.odds import contest_chance_holding, contest_winner
from solo.systems.dread.outcomes import tone_of
from solo.systems.dread.pool import Pool, Prospect, Thrown, assemble, throw_pool
from solo.systems.dread.roll_spec import Rival
from solo.systems.dread.sheet import Survivor
from solo.words import Words, catalog

_ = catalog(__name__)

MOST_TIES = 1000
"""Even the most even match ties this often with a chance under 10⁻⁴⁰, so the odds ignore it."""

CONTEST_RULE = _(
    "More hits wins, however few. A tie goes to the higher attribute, and is otherwise thrown again."
)


class Contest(Struct, frozen=True):
    won: bool
    hits: int
    rival_hits: int


def rival_pool(table: Table[Survivor], rival: Rival) -> Pool:
    sheet = table.character(rival.id) if rival.id else Survivor(name=str(_("The opposition")))
    return assemble(sheet, rival.traits)


def contest(
    table: Table[Survivor],
    own: Pool,
    rival: Pool,
    rule: str = "dread.opposed",
    prospect: Prospect | None = None,
) -> Procedure[Contest]:
    """`own` is of the hero's side, and throws first."""
    prospect = prospect or partial(_holding, own, rival)
    for _tie in range(MOST_TIES):
        ours = yield from throw_pool(own, prospect if own.sheet is table.hero else None)
        if table.narrating:
            yield roll_event(ours, rule, [CONTEST_RULE, odds_line(own, prospect)])
        theirs = yield from throw_pool(rival)
        won = contest_winner(ours.hits, own.target, theirs.hits, rival.target)
        if table.narrating:
            verdict = _verdict(ours, theirs, won)
            reading = [
                _("Against {name}:", name=own.sheet.name),
                *throw_lines(ours),
                CONTEST_RULE,
                odds_line(own, prospect),
            ]
            if won is None:
                yield roll_event(theirs, rule, reading, verdict, "mixed")
            else:
                yield roll_event(
                    theirs, rule, reading, verdict, tone_of(won), "success" if won else "failure"
                )
        if won is not None:
            break
    return Contest(bool(won), ours.hits, theirs.hits)


def _holding(own: Pool, rival: Pool, hits: int) -> Fraction:
    return contest_chance_holding(hits, own.strength, rival.strength)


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
