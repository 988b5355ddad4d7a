"""The hero's sheet as it stands in a game, with what the last answer changed."""

from collections.abc import Iterator, Sequence
from typing import Any

from textual.content import Content

from solo.play.characters.sections import allies, glance_rows, story_sections, table_for_one
from solo.rules.sheet import Sheet
from solo.rules.table import Table
from solo.rules.view import Row, Section, Tag, Track
from solo.tui.drawing.sheet import CHANGED, draw_sheet, inline, keys_of
from solo.tui.drawing.text import FAINT, MUTED, Lines, fit, one_line, spaced, text, wrap
from solo.words import catalog, language

_ = catalog(__name__)

_Key = tuple[str | None, str, int]
"""A row's section (None for the folded line), its label, and how many before it have that label."""


def draw_character(sheet: Sheet, width: int) -> Lines:
    """The sheet of a character who is in no game."""
    table = table_for_one(sheet)
    hero = table.hero
    blurb = wrap(text(hero.blurb, "italic"), width) if hero.blurb else []
    return spaced([wrap(text(hero.name, "bold"), width) + blurb, draw_sheet(sections_of(table), width)])


def sections_of(table: Table[Any]) -> list[Section]:
    """The whole sheet, with the story's clocks, items and allies under the part that changes in play."""
    own = list(table.system.view(table, table.hero))
    changing = [
        any(isinstance(row, Track | Tag) for row in section.rows) or not section.rows for section in own
    ]
    at = changing.index(False) if False in changing else len(own)
    party = [Section(name, rows or [Tag(_("with you"))]) for name, rows in allies(table)]
    return [*own[:at], *story_sections(table), *party, *own[at:]]


class LiveSheet:
    """Draws the hero's sheet during a game, and marks the rows that have changed."""

    def __init__(self) -> None:
        self._name = ""
        self._sections: list[Section] = []
        self._glance: list[Row] = []
        self._seen: dict[_Key, str] = {}
        self._seen_as = ("", "")
        self._changed: set[_Key] = set()

    def update(self, table: Table[Any], *, reset_changes: bool) -> None:
        """Reads the sheet again. Earlier changes stay marked, unless `reset_changes`."""
        self._name, self._sections = table.hero.name, sections_of(table)
        self._glance = glance_rows(table)
        rows = [*self._rows(), *self._glanced_rows()]
        before, self._seen = self._seen, {key: f"{inline(row)} {row.note}" for key, row in rows}
        changed = {key for key, value in self._seen.items() if before.get(key) != value}
        comparable, self._seen_as = self._seen_as == (table.hero.id, language()), (table.hero.id, language())
        self._changed = (changed if reset_changes else changed | self._changed) if comparable else set()

    def draw(self, width: int) -> Lines:
        changed = {id(row) for key, row in self._rows() if key in self._changed}
        return spaced([wrap(text(self._name, "bold"), width), draw_sheet(self._sections, width, changed)])

    def draw_glance(self, width: int) -> Lines:
        """One line, for when the sheet is folded away. Short of room, it keeps what has just changed."""
        parts = [(False, one_line(self._name, "bold"))]
        for key, row in self._glanced_rows():
            changed = key in self._changed
            parts.append((changed, inline(row) + text(f" {CHANGED}" * changed, "bold $text-accent")))
        gap = text(" │ ", FAINT)
        while len(parts) > 1 and _joined(gap, parts).cell_length > width:
            unchanged = [index for index, (changed, _part) in enumerate(parts) if not changed]
            del parts[0 if len(parts) > len(self._glance) else max(unchanged, default=-1)]
        if keys := [(False, key) for key in keys_of(self._glance)]:
            nameless = parts[len(parts) > len(self._glance) :]
            keyed = (
                shown for shown in (parts + keys, nameless + keys) if _joined(gap, shown).cell_length <= width
            )
            parts = next(keyed, parts)
        return [fit(text(_joined(gap, parts), "" if self._glance else MUTED), width)]

    def _rows(self) -> Iterator[tuple[_Key, Row]]:
        return (keyed for section in self._sections for keyed in _keyed(str(section.title), section.rows))

    def _glanced_rows(self) -> Iterator[tuple[_Key, Row]]:
        return _keyed(None, self._glance)


def _keyed(title: str | None, rows: Sequence[Row]) -> Iterator[tuple[_Key, Row]]:
    labels = [str(row.label) for row in rows]
    for index, row in enumerate(rows):
        yield (title, labels[index], labels[:index].count(labels[index])), row


def _joined(gap: Content, parts: Sequence[tuple[bool, Content]]) -> Content:
    return gap.join(part for _changed, part in parts)
