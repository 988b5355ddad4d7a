"""Sheets and fights in words."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import structs

from solo.play.characters.progression import hero_status, past_adventure_words
from solo.play.characters.sections import allies, glance_rows, story_sections, table_for_one
from solo.rules.sheet import Sheet
from solo.rules.table import Table
from solo.rules.view import Dots, FighterView, FightView, Row, Stat, Track
from solo.saves.roster import PastAdventure
from solo.words import Words, catalog, joined, with_full_stop

_ = catalog(__name__)


def row_words(row: Row) -> str:
    value: Words | int = ""
    if isinstance(row, Track):
        value = _.plural("{filled} of {n} filled", "{filled} of {n} filled", row.size, filled=row.filled)
        value = joined([value, row.legend], ": ") if str(row.legend) else value
    elif isinstance(row, Dots | Stat):
        value = row.filled if isinstance(row, Dots) else row.value
    note = f"({row.note})" if str(row.note) else ""
    # "Level 3" and "0 of 1" would be heard as one number.
    label = f"{row.label}," if str(row.label)[-1:].isdigit() and str(value) else row.label
    return " ".join(filter(None, map(str, (label, value, note))))


def sheet_lines(table: Table[Any]) -> list[str]:
    """The hero as they stand in a game: a line for each section."""
    sections = [*table.system.view(table, table.hero), *story_sections(table)]
    lines = [
        with_full_stop(f"{section.title}: {_listed(section.rows)}") for section in sections if section.rows
    ]
    abilities = (f"{each.name}: {each.about}" for each in table.hero.own_abilities.values() if each.about)
    return [table.hero.name, *lines, *_allies(table), *abilities]


def character_lines(sheet: Sheet) -> list[str]:
    """The sheet of a character who is in no game."""
    table = table_for_one(sheet)
    name, *sections = sheet_lines(table)
    return [f"{name} ({table.system.title})", *filter(None, [sheet.blurb]), *sections]


def roster_hero_lines(hero: Sheet, past: Sequence[PastAdventure]) -> list[str]:
    """A roster hero's sheet, and the adventures that they have come back from."""
    lines = character_lines(hero)
    lines[0] = f"{hero.name} ({hero_status(hero, past)})"
    return lines + [str(_("Adventure: {outing}", outing=past_adventure_words(each))) for each in past]


def glance_line(table: Table[Any]) -> str:
    rows = glance_rows(table)
    return with_full_stop(f"{table.hero.name}: {_listed(rows)}") if rows else table.hero.name


def fight_lines(fight: FightView) -> list[str]:
    title = _("The order in round {number}:", number=fight.round) if fight.round else _("In the fight:")
    return [str(title), *(f"  {_fighter(fighter)}" for fighter in fight.fighters)]


def fight_changes(fight: FightView, before: FightView | None, *, each_round: bool = True) -> list[str]:
    """The whole fight as it opens, or as `each_round` does. Otherwise, only those whose state has changed."""
    if before is None or (each_round and before.round != fight.round):
        return fight_lines(fight)
    known = {_fighter(structs.replace(fighter, acting=False)) for fighter in before.fighters}
    return [_fighter(f) for f in fight.fighters if _fighter(structs.replace(f, acting=False)) not in known]


def _fighter(fighter: FighterView) -> str:
    part = [_("your side") if fighter.friendly else _("foe"), *[_("acts now")] * fighter.acting]
    state = fighter.out or _listed(fighter.rows)
    return f"{fighter.name} ({joined(part)})" + (with_full_stop(f": {state}") if state else "")


def _listed(rows: Sequence[Row]) -> str:
    return "; ".join(map(row_words, rows))


def _allies(table: Table[Any]) -> Iterator[str]:
    for name, rows in allies(table):
        yield with_full_stop(str(_("With you: {name}", name=name)) + (f" ({_listed(rows)})" if rows else ""))
