"""Finds the random tables in one Markdown file: its tables, and its lists."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import PurePath
from typing import Any
from urllib.parse import unquote

import pyromark

from solo.rules.mistakes import Mistake
from solo.story.comments import Uncommented
from solo.story.diagnostics import Diagnostic, Report
from solo.story.limits import MOST_DATA_BYTES
from solo.story.source import Source
from solo.story.tables.formulas import D66, Formula, read_formula, read_table_dice
from solo.story.tables.model import Part, RandomTable, Row, TableLink
from solo.words import Words, catalog, joined

_ = catalog(__name__)

MOST_LINES = 100_000
MOST_ROWS = 50_000
"""Under dice, each range counts as one."""
MOST_COLUMNS = 100

_LONGEST_DICE = 200
_OPTIONS = (
    pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_WIKILINKS
    | pyromark.Options.ENABLE_TASKLISTS
    | pyromark.Options.ENABLE_YAML_STYLE_METADATA_BLOCKS
)
_DICE_PREFIX = re.compile(r"^(?:dice|dados?)\s*:\s*", re.IGNORECASE)
_BLOCK_ID = re.compile(r"(?:^|\s)\^([\w-]+)\s*$")
_CODED_LINK = re.compile(r"(?<!\d)(\d{0,9}+)(?:\[\[([^\[\]|\\]++)[^\[\]]*+\]\]|\[[^\[\]]*+\]\(([^)\[]++)\))")
_RANGE = re.compile(
    r"(?P<below><=?|≤)?(?P<low>-?\d{1,9})(?:(?:-|\.\.|to|a)(?P<high>-?\d{1,9})|(?P<above>\+))?"
)
_SUFFIX = re.compile(r"(\.es)?\.md$", re.IGNORECASE)
_BRACKETED = re.compile(r".*\((.*)\)")
_WORD = re.compile(r"\b(?!d%)[^\W\d]+\b|[:.()]", re.IGNORECASE)
_FAR = 10**12
_MOST_LISTED = 8


def read_tables(source: Source, report: Report) -> list[RandomTable]:
    """The file's tables, with their links still to be followed. A faulty one is reported, and marked as such."""
    if len(source.data) > MOST_DATA_BYTES or source.data.count(b"\n") > MOST_LINES:
        message = _(
            "A file of tables may hold {most} MB, in {lines} lines.",
            most=MOST_DATA_BYTES // 10**6,
            lines=MOST_LINES,
        )
        report.error("too-large", source.base, message)
        return []
    return _Reader(source, report).read()


def file_name(path: str) -> str:
    """Less its folders, `.md` and a translation's `.es`."""
    return _SUFFIX.sub("", PurePath(path).name)


def spoil(table: RandomTable, report: Report, at: int, message: Words, hint: Words | None = None) -> None:
    report.error("bad-table", at, message, hint)
    table.fault = table.fault or Diagnostic("error", "bad-table", report.place(at), message, hint)


class _Reader:
    def __init__(self, source: Source, report: Report) -> None:
        self._text, self._report = Uncommented(source, 0, report), report
        self._events: Iterator[tuple[Any, Any]] = iter(
            pyromark.events_with_range(self._text.data.decode(), options=_OPTIONS)
        )
        self._file = file_name(source.name)

    def read(self) -> list[RandomTable]:
        tables: list[RandomTable] = []
        heading, about, caption, under_heading = self._file, "", "", 0
        for event, span in self._events:
            tag, at = _tag(event, "Start"), self._text.position(span["start"])
            if tag == "Heading":
                heading, about, caption, under_heading = _plain(self._parts(tag)) or self._file, "", "", 0
            elif tag == "Paragraph":
                text = _plain(self._parts(tag))
                if tables and _BLOCK_ID.fullmatch(text):
                    tables[-1].other_names.insert(0, text[1:])
                elif text:
                    is_bold = self._text.data[span["start"] : span["end"]].strip().endswith((b"**", b"__"))
                    about, caption = ("", text) if is_bold else (text, caption)
            elif tag in ("Table", "List"):
                under_heading += 1
                name = heading if under_heading == 1 else caption or f"{heading} {under_heading}"
                table = RandomTable(name, at, about=about, other_names=[caption] * bool(caption))
                (self._read_table if tag == "Table" else self._read_list)(table)
                if table.dice and under_heading == 2 and not caption and tables and not tables[-1].dice:
                    # The list above it was only some remarks.
                    table.name, tables[-1].name = tables[-1].name, table.name
                tables += [table] * bool(table.rows or table.fault)
                about = caption = ""
        if tables:
            tables[0].other_names.append(self._file)
        return tables

    def _read_list(self, table: RandomTable) -> None:
        for event, span in self._events:
            if _tag(event, "End") == "List":
                return
            parts = _without_block_id(table, self._parts("Item"))
            if _plain(parts):
                table.rows.append(Row(parts, self._text.position(span["start"])))
                if len(table.rows) == MOST_ROWS + 1:
                    self._refuse_size(table)

    def _read_table(self, table: RandomTable) -> None:
        lines: list[tuple[int, list[list[Part]]]] = []
        for event, span in self._events:
            if _tag(event, "End") == "Table":
                break
            if _tag(event, "Start") == "TableCell":
                lines[-1][1].append(self._parts("TableCell"))
            elif _tag(event, "Start"):
                lines.append((self._text.position(span["start"]), []))
        (_at, head), *body = lines
        # The parser gives up on a table whose rows lack very many cells, and leaves a row with none.
        if len(head) > MOST_COLUMNS or len(body) > MOST_ROWS or not all(cells for _at, cells in body):
            self._refuse_size(table)
            return
        ranges = 0
        self._read_dice(
            table, _plain(head[0]), [_plain(cells[0]) for _at, cells in body if any(map(_plain, cells[1:]))]
        )
        for at, cells in body:
            # With no blank line before it, a block id reads as one more row.
            if not any(map(_plain, cells[1:])) and not _plain(_without_block_id(table, cells[0])):
                continue
            results = [cell for cell in cells[bool(table.dice) :] if _plain(cell)]
            table.rows.append(Row([part for cell in results for part in (", ", *cell)][1:], at))
            if table.dice:
                table.rows[-1].ranges = self._read_ranges(table, _plain(cells[0]), at)
                if (ranges := ranges + len(table.rows[-1].ranges)) > MOST_ROWS:
                    self._refuse_size(table)
                    break
        if table.dice and not table.fault:
            _check_coverage(table, self._report)

    def _refuse_size(self, table: RandomTable) -> None:
        message = _(
            "A table may have {rows} rows and {columns} columns.", rows=MOST_ROWS, columns=MOST_COLUMNS
        )
        spoil(table, self._report, table.at, message, _("Divide it into tables that link to each other."))

    def _read_dice(self, table: RandomTable, heading: str, first_cells: list[str]) -> None:
        """Under a heading such as “Roll”, rows numbered from 1 tell the die."""
        ends = [int(end) or 100 for cell in first_cells for end in re.findall(r"\d{1,9}", cell)]
        # Most is enough, so that one mistyped range is told, and does not make every row as likely.
        has_ranges = 2 * sum(all(map(_RANGE.fullmatch, _parts_of(cell))) for cell in first_cells) > len(
            first_cells
        )
        is_numbered = has_ranges and ends[:1] == [1]
        try:
            if len(heading) <= _LONGEST_DICE:
                table.dice = read_table_dice(_BRACKETED.sub(r"\1", _DICE_PREFIX.sub("", heading)))
                if table.dice is None and has_ranges and not _DICE_PREFIX.match(heading):
                    table.dice = read_table_dice(_WORD.sub("", heading))
            if table.dice is None and is_numbered and not _DICE_PREFIX.match(heading):
                table.dice = read_formula(f"d{max(ends)}")
            if table.dice is None and _DICE_PREFIX.match(heading):
                message = _("“{typed}” is not a throw of dice.", typed=heading)
                raise Mistake("bad-table", message, _("Write it as “dice: 1d6” or “2d6+1”."))
        except Mistake as mistake:
            spoil(table, self._report, table.at, mistake.message, mistake.hint)

    def _read_ranges(self, table: RandomTable, typed: str, at: int) -> list[tuple[int, int]]:
        ranges = []
        for part in _parts_of(typed):
            if not (found := _RANGE.fullmatch(part)):
                message = _("“{typed}” is not a range of faces.", typed=typed)
                spoil(table, self._report, at, message, _("Write it as “4”, “1-3”, “4, 5” or “10+”."))
                return []
            low, high = (
                100 if end == "00" else int(end) for end in (found["low"], found["high"] or found["low"])
            )
            if found["below"]:
                low, high = -_FAR, high - (found["below"] == "<")
            ranges.append((low, _FAR if found["above"] else high))
        assert table.dice
        return table.dice.digit_ranges(ranges) if ";" in table.dice.text else ranges

    def _parts(self, until: str) -> list[Part]:
        """The text, links and dice up to the end of the element that is open. Emphasis is dropped."""
        parts: list[Part] = []
        depth = 1
        for event, span in self._events:
            at = self._text.position(span["start"])
            depth += (_tag(event, "Start") == until) - (_tag(event, "End") == until)
            if not depth:
                break
            if _tag(event, "Start") == "Link":
                parts.append(_link(event["Start"]["Link"]["dest_url"], _plain(self._parts("Link")), at))
            elif isinstance(event, str) or _tag(event, "Start") in ("Item", "Paragraph"):
                parts.append(" ")
            elif "Code" in event:
                parts += _coded(event["Code"], at)
            elif html := event.get("InlineHtml"):
                parts.append(" " if html.lower().startswith(("<br", "<!--")) else html)
            else:
                parts.append(event.get("Text", ""))
        return parts


def _parts_of(cell: str) -> list[str]:
    return re.split("[,;]", re.sub("[–—−‑]", "-", "".join(cell.lower().split())))


def _tag(event: Any, edge: str) -> str:
    tag = None if isinstance(event, str) else event.get(edge)
    return tag if isinstance(tag, str) else next(iter(tag or [""]))


def _plain(parts: list[Part]) -> str:
    return " ".join("".join(part if isinstance(part, str) else part.text for part in parts).split())


def _without_block_id(table: RandomTable, parts: list[Part]) -> list[Part]:
    """Obsidian's `^id` after the last row names the whole table."""
    found = _BLOCK_ID.search(parts[-1]) if parts and isinstance(parts[-1], str) else None
    if not found:
        return parts
    table.other_names.insert(0, found[1])
    return [*parts[:-1], found.string[: found.start()]]


def _link(target: str, text: str, at: int, must_roll: bool = False) -> TableLink:
    file, _mark, fragment = unquote(target).rstrip("\\").replace("#^", "#").replace("^", "#").partition("#")
    stem = "://" if "://" in file else file_name(file)
    return TableLink(stem, fragment, text or target, at, must_roll or not file, PurePath(file).parent.name)


def _coded(code: str, at: int) -> list[Part]:
    """A code span, which the Dice Roller plugin would roll if it starts with “dice:”."""
    rolled = _DICE_PREFIX.sub("", code)
    if rolled != code and (link := _CODED_LINK.search(rolled)):
        draw = _link(link[2] or link[3], code, at, must_roll=True)
        draw.times = int(link[1] or 1)
        return [draw] if draw.times else []
    try:
        return [(rolled != code and read_formula(rolled.partition("|")[0])) or code]
    except Mistake:
        return [code]


def _check_coverage(table: RandomTable, report: Report) -> None:
    """Each total that the dice can give must have just one row."""
    assert isinstance(table.dice, Formula)
    ranges = sorted((*span, row.at) for row in table.rows for span in row.ranges)
    if table.dice.terms == ((1, 1, 66),) and ranges and ranges[0][0] == 11:
        table.dice = D66
    totals, reached = table.dice.totals(), -2 * _FAR
    spans: list[range] = []
    for low, high, at in ranges:
        if low > high or low > totals[-1] or high < totals[0]:
            spoil(table, report, at, _("{dice} can never give this row.", dice=table.dice.text))
            continue
        if low <= reached:
            spoil(table, report, at, _("Another row already has {total}.", total=max(low, totals[0])))
        spans.append(range(max(reached + 1, totals[0]), low))
        reached = max(reached, high)
    spans.append(range(max(reached + 1, totals[0]), totals[-1] + 1))
    if gaps := list(islice((total for total in chain(*spans) if total in totals), _MOST_LISTED + 1)):
        listed = joined([*gaps[:_MOST_LISTED], *["…"] * (len(gaps) > _MOST_LISTED)])
        message = _("“{name}” has no row for {totals}.", name=table.name, totals=listed)
        spoil(table, report, table.at, message, _("Add a row, or widen a range."))
