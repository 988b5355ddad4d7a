"""Who makes a roll that has no adventure around it, and its odds over a range of pools."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from typing import Any

from msgspec import Struct

from solo.authoring.standalone import StandaloneRoll, blank_hero
from solo.engine.faults import Refusal
from solo.engine.setup import find_hero
from solo.learn.pages import COLUMN_GAP, Grid
from solo.rules.characters import ready_made_heroes
from solo.rules.learning import Sandbox
from solo.rules.odds import Odds, percent
from solo.rules.sheet import Sheet
from solo.rules.system import System
from solo.rules.vocabulary import did_you_mean, one_of
from solo.story.prose import BOLD, Run
from solo.words import Words, catalog, language

_ = catalog(__name__)

_NAME = re.compile(r"(?<!\w)(?!(?:roll|tirar|vs|contra)\b)[^\W\d_]{2,}", re.IGNORECASE)
_SHORTEST_HEADER = 5
_NUMBER = re.compile(r"-?\d+")


class PoolOdds(Struct, frozen=True):
    spec: str
    odds: Odds

    @property
    def pool(self) -> str:
        return self.spec.partition(",")[0]


def heroes_for(system: System[Any], saves: Path) -> list[Sheet]:
    """The heroes who can make a system's rolls: the ready-made ones, and then the player's own."""
    from solo.saves.roster import Roster  # A sheetless roll needs no database.

    own = [hero for hero in Roster(saves).heroes() if hero.system == system.id and system.can_adventure(hero)]
    return [*ready_made_heroes(system, language()), *own]


def named_hero(system: System[Any], saves: Path, typed: str) -> Sheet:
    heroes = heroes_for(system, saves)
    if (found := find_hero(heroes, typed)) is None:
        names = [hero.name for hero in heroes]
        hint = did_you_mean(typed, names) or one_of(names)
        raise Refusal(
            _("{system} has no hero “{typed}”. {hint}", system=system.title, typed=typed, hint=hint)
        )
    return found


def needs_sheet(spec: str) -> bool:
    """Whether its pool names a trait, and is not numbers alone."""
    return bool(_NAME.search(spec.partition(",")[0]))


def default_sheet(system: System[Any], spec: str = "") -> Sheet:
    """A blank sheet, unless the roll needs traits: then the first ready-made hero."""
    blank, ready = blank_hero(system), ready_made_heroes(system, language())
    chosen = ready[0] if ready and (blank is None or needs_sheet(spec)) else blank
    if chosen is None:
        raise Refusal(_("{system} has no ready-made hero. Name one of your own.", system=system.title))
    return chosen


def knob_spec(sandbox: Sandbox, positions: Mapping[str, int]) -> str:
    """The roll that the knobs make at these positions. A knob that is left out is at its start."""
    return sandbox.spec(
        {knob.id: knob.settings[positions.get(knob.id, knob.start)][0] for knob in sandbox.knobs}
    )


def pools_by_knob(sandbox: Sandbox, positions: Mapping[str, int]) -> list[str]:
    first = sandbox.knobs[0]
    return [knob_spec(sandbox, {**positions, first.id: index}) for index in range(len(first.settings))]


def pools_like(sandbox: Sandbox | None, spec: str) -> list[str]:
    """The spec with its first number at each usual size, and at its own."""
    found = _NUMBER.search(spec.partition(",")[0])
    if found is None:
        raise Refusal(_("A table needs a number for its pool, and “{spec}” has none.", spec=spec))
    usual = [text for text, _label in sandbox.knobs[0].settings if text.isdecimal()] if sandbox else []
    sizes = sorted({*map(int, usual or range(11)), int(found[0])})
    return [f"{spec[: found.start()]}{size}{spec[found.end() :]}" for size in sizes]


def odds_table(hero: Sheet, specs: Sequence[str]) -> list[PoolOdds]:
    """The odds of each of these rolls. One that the rules do not allow is left out."""
    rows = []
    for spec in specs:
        with suppress(Refusal):
            if odds := StandaloneRoll(hero, spec).stakes().odds:
                rows.append(PoolOdds(spec, odds))
    return rows


def success_words(chance: Fraction) -> Words:
    return _("Chance of success: {chance}", chance=percent(chance))


def odds_grid(rows: Sequence[PoolOdds], width: int) -> Grid:
    """A column for success of any kind, and one for each outcome that can happen in any row."""
    results = rows[0].odds.outcomes.results if rows else ()
    names = [name for name in results if any(row.odds.chances.get(name) for row in rows)]
    table = [
        [str(_("pool")), str(_("succeeds")), *(str(rows[0].odds.outcomes.names.label(n)) for n in names)]
    ]
    for row in rows:
        chances = (row.odds.success, *(row.odds.chances.get(name) for name in names))
        table.append([row.pool, *(percent(chance) if chance else "–" for chance in chances)])
    _shorten_header(table, width)
    return Grid([[[Run(cell, BOLD if index < 2 else 0)] for index, cell in enumerate(row)] for row in table])


def _shorten_header(table: list[list[str]], width: int) -> None:
    """Cuts the longest headings short until the columns fit."""
    header = table[0]
    while sum(max(map(len, column)) + COLUMN_GAP for column in zip(*table, strict=True)) > width + COLUMN_GAP:
        longest = max(header, key=len)
        if len(longest) <= _SHORTEST_HEADER:
            return
        header[header.index(longest)] = f"{longest[:-2].rstrip()}."
