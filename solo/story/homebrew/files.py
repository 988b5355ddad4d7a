"""Definitions in files that are no adventure: a hero's own, and those of the player's homebrew folder."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from typing import Any

from msgspec import Struct

from solo.rules.characters import read_system
from solo.rules.fields import read_yaml
from solo.rules.homebrew.model import Homebrew
from solo.rules.homebrew.reading import FENCES, fenced_blocks
from solo.rules.homebrew.sheets import HomebrewSource
from solo.rules.registry import get_system, system_ids
from solo.rules.sheet import Sheet
from solo.rules.system import System
from solo.rules.vocabulary import Vocabulary, did_you_mean
from solo.story.comments import Uncommented
from solo.story.declarations import Declarations
from solo.story.diagnostics import Diagnostic, Report, in_order
from solo.story.front_matter import find_front_matter, report_complaints
from solo.story.homebrew.definitions import Definitions, report_too_many
from solo.story.instructions import InstructionReader
from solo.story.limits import MOST_DEFINITIONS
from solo.story.source import Source, file_index
from solo.words import catalog

_ = catalog(__name__)

CHARACTER = "character"
_FENCES = FENCES | Vocabulary({CHARACTER: "personaje"})


class DataBlock(Struct, frozen=True):
    fence: str
    """`trait`, `ability`, `gear` or `character`."""
    text: str
    at: int
    """Its first line's position."""
    system: str
    """The one that it names, or else its file does. Empty if neither does."""


def data_blocks(report: Report) -> list[DataBlock]:
    """Those of the report's files. One whose system is unknown is reported and left out, as are any past the limit."""
    found = (block for source in report.sources for block in _blocks_in(source, report))
    blocks = list(islice(found, MOST_DEFINITIONS))
    if one_more := next(found, None):
        report_too_many(report, one_more.at)
    return blocks


def _blocks_in(source: Source, report: Report) -> Iterator[DataBlock]:
    start, end, _story = find_front_matter(source, Report(report.sources))
    usual = _system_in(
        source.data[start:end].decode(), source.base + start, get_system(""), "bad-front-matter", report
    )
    if usual is None:
        return
    shown = Uncommented(source, end, report)
    for word, text, offset in fenced_blocks(shown.data):
        fence, at = _FENCES.find(word), source.below(shown.position(offset), 1)
        code = "bad-character" if fence == CHARACTER else "bad-homebrew"
        if not fence and (guess := did_you_mean(word, _FENCES.every_spelling())):
            report.warning("bad-homebrew", shown.position(offset), _("This block is not read."), guess)
        if fence and (system := _system_in(text, at, usual, code, report)):
            yield DataBlock(fence, text, at, system.id)


def _system_in(text: str, at: int, default: System[Any], code: str, report: Report) -> System[Any] | None:
    fields, complaints = read_yaml(text, "")
    if not fields.is_mapping:
        return default
    system = read_system(fields.get("system", "sistema"), default)
    report_complaints([] if system else complaints, code, report.sources[file_index(at)], at, report)
    return system


def check_alone(definitions: Definitions, cast: Iterable[Sheet]) -> None:
    """Checks abilities that stand in no adventure, and so have no variables to name."""
    declared = Declarations({}, {}, {sheet.id: sheet for sheet in cast}, (), frozenset(), "en")
    declared.homebrew = definitions.source.of
    definitions.check(InstructionReader(declared), any_clock=True)


class HomebrewFiles:
    """A fault spoils only its own block. One that names no system belongs to each that can read it."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._blocks = [block for block in data_blocks(report) if block.fence != CHARACTER]
        self._read = cache(self._read_for)
        self.of = cache(self._sound)
        """A system's definitions, by its id."""

    def _sound(self, system_id: str) -> Homebrew:
        return self._read(system_id).sound(system_id)

    def faults(self) -> list[Diagnostic]:
        report = Report(self._report.sources)
        for block in self._blocks:
            systems = [block.system] if block.system else system_ids()
            readings = [self._read(each).complaints_at(block.at) for each in systems]
            source = report.sources[file_index(block.at)]
            report_complaints(min(readings, key=len), "bad-homebrew", source, block.at, report)
        return in_order([*self._report.diagnostics, *report.diagnostics])

    def _read_for(self, system_id: str) -> Definitions:
        definitions = Definitions(Report(self._report.sources), HomebrewSource())
        for block in self._blocks:
            if block.system in ("", system_id):
                definitions.add_block(block.fence, block.text, block.at, get_system(system_id))
        check_alone(definitions, ())
        return definitions
