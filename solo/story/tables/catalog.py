"""A set of random tables that can name each other, over others that it falls back on."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path, PurePath
from random import Random

from solo.rules.mistakes import Mistake
from solo.rules.vocabulary import MOST_GUESSES, did_you_mean, loosely, slug
from solo.story.diagnostics import Report
from solo.story.folders import MarkdownFolder
from solo.story.source import Source
from solo.story.tables.model import RandomTable, TableLink
from solo.story.tables.reading import file_name, read_tables, spoil
from solo.words import LANGUAGES, catalog

_ = catalog(__name__)


def _key(name: str) -> str:
    return loosely(slug(name)) or name


class Tables:
    """The tables of some files. A name is looked for here, and then in what `fallback` returns."""

    def __init__(
        self, sources: Iterable[Source], report: Report, fallback: "Callable[[], Tables] | None"
    ) -> None:
        self._fallback = fallback
        self.own: list[RandomTable] = []
        self._by_name: dict[tuple[str, str], RandomTable] = {}
        """By the file's name and the table's; either may be empty, for the first of any."""
        files = []
        for source in sources:
            file = _key(file_name(source.name))
            in_folder = f"{PurePath(source.name).parent.name}/{file}"
            for table in read_tables(source, report):
                self.own.append(table)
                files.append(file)
                self._by_name.setdefault((file, ""), table)
                self.add_name(table, table.name, file)
                for name in ("", table.name, *table.other_names):
                    self._by_name.setdefault((in_folder, _key(name)), table)
        for table, file in zip(self.own, files, strict=True):
            for name in table.other_names:
                self.add_name(table, name, file)
        for table, file in zip(self.own, files, strict=True):
            self._follow_links(table, file, report)
        self._spoil_endless(report)
        self.faults = [found for found in report.diagnostics if found.is_error]

    def add_name(self, table: RandomTable, name: str, file: str = "") -> None:
        self._by_name.setdefault((file, _key(name)), table)
        self._by_name.setdefault(("", _key(name)), table)

    def find(self, typed: str) -> RandomTable | None:
        """By its heading, block id or file; or as `FILE#HEADING`, where two files use one heading."""
        file, mark, name = typed.partition("#")
        found = self._by_name.get(("", _key(typed))) or (mark and self._by_name.get((_key(file), _key(name))))
        return found or (self._fallback().find(typed) if self._fallback else None)

    def need(self, typed: str) -> RandomTable:
        if found := self.find(typed):
            return found
        hint = did_you_mean(typed, (table.name for table in self.listed()))
        raise Mistake("unknown-name", _("There is no table “{typed}”.", typed=typed), hint)

    def suggest(self, name: str, random: Random) -> str:
        """A line drawn without the game's dice. A table that is missing or spoilt gives way to the fallback's."""
        table = self._by_name.get(("", _key(name)))
        with suppress(Mistake):
            if table:
                return table.draw_at(random).text.removesuffix(".")
        return self._fallback().suggest(name, random) if self._fallback else ""

    def listed(self) -> Iterator[RandomTable]:
        """Those to offer a player, less any that a nearer one with its name hides."""
        yield from self.own
        if self._fallback:
            yield from (table for table in self._fallback().listed() if self.find(table.name) is table)

    def _follow_links(self, table: RandomTable, file: str, report: Report) -> None:
        for link in (part for row in table.rows for part in row.parts if isinstance(part, TableLink)):
            named, fragment = _key(link.file), _key(link.fragment)
            in_folder = self._by_name.get((f"{link.folder}/{named}", fragment)) if link.folder else None
            link.table = in_folder or self._by_name.get((named or file, fragment))
            if link.table is None and not (named and fragment):
                link.table = self.find(link.fragment or link.file)
            if link.table is None and link.must_roll:
                typed = link.fragment or link.file
                may_guess = len(report.diagnostics) < MOST_GUESSES
                hint = did_you_mean(typed, (other.name for other in self.own)) if may_guess else None
                spoil(table, report, link.at, _("There is no table “{typed}”.", typed=typed), hint)

    def _spoil_endless(self, report: Report) -> None:
        """A table can end if one of its rows links only to tables that can."""
        own, waiting = set(self.own), defaultdict(list)
        ending = [table for table in self.own if table.fault]
        for table in self.own:
            for row in table.rows:
                needed = {part.table for part in row.parts if isinstance(part, TableLink)} & own
                ending += [table] * (not needed)
                for other in needed:
                    waiting[other].append((table, needed))
        ends = set()
        while ending:
            ends.add(found := ending.pop())
            for table, needed in waiting.pop(found, ()):
                needed.discard(found)
                ending += [table] * (not needed)
        for table in (table for table in self.own if table not in ends):
            message = _("Every row of “{name}” leads to another draw, without end.", name=table.name)
            spoil(
                table,
                report,
                table.at,
                message,
                _("Give it, or a table that it links to, a row with no link."),
            )


def table_folder(folder: Path, fallback: Callable[[], Tables]) -> Callable[[], Tables]:
    """What gives a folder's tables as they now are."""
    return MarkdownFolder(folder, lambda report: Tables(report.sources, report, fallback)).contents


class _Prompts(Tables):
    def listed(self) -> Iterator[RandomTable]:
        """Those with no paragraph above them are only parts of others."""
        return (table for table in self.own if table.about)


@cache
def prompt_tables(language: str) -> Tables:
    """The tables that come with `solo`. Each answers to its name in every language."""
    chosen = _read_prompts(language if language in LANGUAGES else "en")
    for other in LANGUAGES:
        for table, twin in zip(chosen.own, _read_prompts(other).own, strict=True):
            chosen.add_name(table, twin.name)
    return chosen


@cache
def _read_prompts(language: str) -> Tables:
    path = Path(__file__).with_name("prompts.md" if language == "en" else f"prompts.{language}.md")
    source = Source(str(path), path.read_text(encoding="utf-8"))
    return _Prompts([source], Report([source]), None)
