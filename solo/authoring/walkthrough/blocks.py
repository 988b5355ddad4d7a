"""Finds an adventure's walkthroughs, in its own files and in the `NAME.test.md` beside each."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from solo.story.adventure import Adventure
from solo.story.blocks import Code
from solo.story.diagnostics import Diagnostic, FaultyAdventure, Report, unreadable_file
from solo.story.disk import Disk
from solo.story.files import is_inside
from solo.story.front_matter import find_front_matter
from solo.story.markdown import Document
from solo.story.source import Place, Source, Unreadable
from solo.words import catalog

_ = catalog(__name__)


class Walkthrough(Struct):
    name: str
    place: Place
    """Of its opening fence."""
    steps: Sequence[str]

    def as_markdown(self) -> str:
        return "\n".join((f"```test {self.name}".rstrip(), *self.steps, "```"))


def read_walkthroughs(
    adventure: Adventure, disk: Disk | None = None
) -> tuple[list[Walkthrough], list[Diagnostic]]:
    """An adventure's walkthroughs, and the faults of its files of tests."""
    found = [_walkthrough(block, adventure.place(block.at)) for block in adventure.tests]
    faults: list[Diagnostic] = []
    disk = disk or Disk()
    for path in test_files(adventure, disk):
        found += _read_file(path, adventure, disk, faults)
    return found, faults


def walkthroughs_of(adventure: Adventure) -> list[Walkthrough]:
    """An adventure's walkthroughs. Raises `FaultyAdventure` if a file of tests cannot be read."""
    found, faults = read_walkthroughs(adventure)
    if any(fault.is_error for fault in faults):
        raise FaultyAdventure(faults)
    return found


def test_files(adventure: Adventure, disk: Disk) -> list[Path]:
    own = [source.path for source in adventure.sources if source.path]
    beside = (path.with_suffix(".test.md") for path in own)
    return [path for path in beside if (path.is_symlink() or disk.exists(path)) and path not in own]


def read_test_file(path: Path, adventure: Adventure, disk: Disk, report: Report) -> Document:
    """It joins the report's sources. Raises `Unreadable`."""
    if not (adventure.path and is_inside(path, adventure.path.parent)):
        raise Unreadable("bad-file", _("“{name}” lies outside the adventure's folder.", name=path.name))
    report.sources.append(source := Source(str(path), disk.read(path), len(report.sources), path))
    return Document(source, find_front_matter(source, report)[2], report)


def _read_file(path: Path, adventure: Adventure, disk: Disk, faults: list[Diagnostic]) -> list[Walkthrough]:
    report = Report([])
    try:
        document = read_test_file(path, adventure, disk, report)
    except Unreadable as error:
        faults.append(unreadable_file(path, error))
        return []
    for block in document.characters:
        hint = _("Move it into the adventure.")
        report.error("bad-character", block.at, _("A file of tests cannot add a character."), hint)
    if not document.tests and not report.diagnostics:
        hint = _("Each one is a fenced block that opens with ```test NAME.")
        report.error("bad-file", 0, _("This file holds no walkthrough."), hint)
    faults += report.diagnostics
    return [_walkthrough(block, report.place(block.at)) for block in document.tests]


def _walkthrough(block: Code, place: Place) -> Walkthrough:
    return Walkthrough(block.info, place, block.text.split("\n"))
