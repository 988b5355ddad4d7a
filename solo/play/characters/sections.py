"""What the story adds to a hero's sheet, in every face: clocks, threads, people, items and allies."""

from collections.abc import Iterator, Sequence
from typing import Any

from solo.play.campaign.board import board_sections
from solo.rules.homebrew.view import item_row, own_sections
from solo.rules.learning import practice_table
from solo.rules.registry import get_system
from solo.rules.sheet import Sheet, copy_sheet
from solo.rules.table import Table
from solo.rules.view import Row, Section, Stat, Tag, Track
from solo.words import catalog

_ = catalog(__name__)


class Clock(Track, frozen=True):
    """A track that is drawn in segments."""


def table_for_one(sheet: Sheet) -> Table[Any]:
    """A table with only a copy of this character at it, from which to show their sheet outside a game."""
    hero, system = copy_sheet(sheet), get_system(sheet.system)
    table = practice_table(system, hero)
    system.prepare(table, hero)
    return table


def story_sections(table: Table[Any]) -> list[Section]:
    hero, clocks = table.hero, Section(_("Clocks"), _clocks(table))
    items = Section(_("Items"), [item_row(table.system, hero, item) for item in hero.items.values()])
    shown = [
        Tag(label) if value is True else Stat(label, value)
        for label, value in table.shown_values()
        if value is not False and value != ""
    ]
    return [
        clocks,
        Section(_("Story"), shown),
        *board_sections(table.world),
        *own_sections(table),
        items,
    ]


def glance_rows(table: Table[Any]) -> list[Row]:
    """What matters most of the sheet, and the clocks that have started."""
    return [*table.system.glance(table, table.hero), *(clock for clock in _clocks(table) if clock.filled)]


def allies(table: Table[Any]) -> Iterator[tuple[str, Sequence[Row]]]:
    """The name and state of each of the hero's companions."""
    for ally in map(table.character, table.world.party):
        if ally is not table.hero:
            rows = table.system.glance(table, ally) if ally.system == table.hero.system else ()
            yield ally.name, [Tag(_("down"), tone="bad")] if ally.down else rows


def _clocks(table: Table[Any]) -> list[Clock]:
    return [
        Clock(table.clock_name(name), filled, table.clock_sizes[name])
        for name, filled in table.world.clocks.items()
    ]
