"""Sheets and fights in words."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import structs

from solo.play.characters.careers import outing_words, standing
from solo.rules.registry import get_system
from solo.rules.sheet import Sheet, copy_sheet
from solo.rules.table import Table
from solo.rules.teaching import practice_table
from solo.rules.view import Dots, FighterView, FightView, Row, Section, Stat, Tag, Track
from solo.saves.roster import Outing
from solo.words import Words, catalog, joined

_ = catalog(__name__)


def row_words(row: Row) -> str:
    value: Words | int = ""
    if isinstance(row, Track):
        value = _("{filled} of {size} filled", filled=row.filled, size=row.size)
        value = joined([value, row.legend], ": ") if str(row.legend) else value
    elif isinstance(row, Dots | Stat):
        value = row.filled if isinstance(row, Dots) else row.value
    note = f"({row.note})" if str(row.note) else ""
    return " ".join(filter(None, map(str, (row.label, value, note))))


def sheet_lines(table: Table[Any]) -> list[str]:
    """The hero as they stand in a game: a line for each section."""
    items = [Tag(item.name, f"×{item.count}" * (item.count > 1)) for item in table.hero.items.values()]
    sections = [
        *table.system.view(table, table.hero),
        Section(_("Items"), items),
        Section(_("Clocks"), _clocks(table)),
    ]
    lines = [f"{section.title}: {_listed(section.rows)}." for section in sections if section.rows]
    return [table.hero.name, *lines, *_allies(table)]


def character_lines(sheet: Sheet) -> list[str]:
    """A character who is in no game."""
    hero, system = copy_sheet(sheet), get_system(sheet.system)
    table = practice_table(system, hero)
    system.prepare(table, hero)
    name, *sections = sheet_lines(table)
    return [f"{name} ({system.title})", *filter(None, [hero.blurb]), *sections]


def career_lines(hero: Sheet, outings: Sequence[Outing]) -> list[str]:
    """A roster hero's sheet, and the adventures that they have come back from."""
    lines = character_lines(hero)
    lines[0] = f"{hero.name} ({standing(hero, len(outings))})"
    return [*lines, *(str(_("Adventure: {outing}", outing=outing_words(outing))) for outing in outings)]


def glance_line(table: Table[Any]) -> str:
    """What matters most of the sheet, and the clocks that have started."""
    rows = [*table.system.glance(table, table.hero), *(clock for clock in _clocks(table) if clock.filled)]
    return f"{table.hero.name}: {_listed(rows)}." if rows else table.hero.name


def fight_lines(fight: FightView) -> list[str]:
    title = _("The order in round {number}:", number=fight.round) if fight.round else _("In the fight:")
    return [str(title), *(f"  {_fighter(fighter)}" for fighter in fight.fighters)]


def fight_news(fight: FightView, before: FightView | None) -> list[str]:
    """The whole fight as each round opens, and within one only those whose state has changed."""
    if before is None or before.round != fight.round:
        return fight_lines(fight)
    known = {_fighter(structs.replace(fighter, acting=False)) for fighter in before.fighters}
    return [_fighter(f) for f in fight.fighters if _fighter(structs.replace(f, acting=False)) not in known]


def _fighter(fighter: FighterView) -> str:
    part = [_("your side") if fighter.friendly else _("foe"), *[_("acts now")] * fighter.acting]
    state = fighter.out or _listed(fighter.rows)
    return f"{fighter.name} ({joined(part)})" + (f": {state}." if state else "")


def _listed(rows: Sequence[Row]) -> str:
    return "; ".join(map(row_words, rows))


def _clocks(table: Table[Any]) -> list[Track]:
    sizes = table.clock_sizes
    return [
        Track(name.replace("_", " ").capitalize(), n, sizes[name]) for name, n in table.world.clocks.items()
    ]


def _allies(table: Table[Any]) -> Iterator[str]:
    for ally in map(table.character, table.world.party):
        if ally is not table.hero:
            rows = table.system.glance(table, ally) if ally.system == table.hero.system else ()
            state = _("down") if ally.down else _listed(rows)
            yield str(_("With you: {name}", name=ally.name)) + (f" ({state})." if state else ".")
