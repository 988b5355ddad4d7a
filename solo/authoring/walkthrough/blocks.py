"""Finds an adventure's walkthroughs, in its own files and in the `NAME.test.md` beside each."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from solo.story.adventure import Adventure
from solo.story.blocks import Code
from solo.story.diagnostics import Diagnostic, FaultyAdventure, Report, unreadable_file
from solo.story.files import is_inside
from solo.story.front_matter import find_front_matter
from solo.story.markdown import Document
from solo.story.source import Place, Source, Unreadable, read_text
from solo.words import catalog

_ = catalog(__name__)


class Walkthrough(Struct):
    name: str
    place: Place
    """Of its opening fence."""
    steps: Sequence[str]

    def as_markdown(self) -> str:
        return "\n".join((f"```test {self.name}".rstrip(), *self.steps, "```"))


def read_walkthroughs(adventure: Adventure) -> tuple[list[Walkthrough], list[Diagnostic]]:
    """An adventure's walkthroughs, and the faults of its files of tests."""
    found = [_walkthrough(block, adventure.place(block.at)) for block in adventure.tests]
    faults: list[Diagnostic] = []
    own = [source.path for source in adventure.sources if source.path]
    for path in own:
        beside = path.with_suffix(".test.md")
        if (beside.is_symlink() or beside.exists()) and beside not in own:
            found += _read_file(beside, own[0].parent, faults)
    return found, faults


def walkthroughs_of(adventure: Adventure) -> list[Walkthrough]:
    """An adventure's walkthroughs. Raises `FaultyAdventure` if a file of tests cannot be read."""
    found, faults = read_walkthroughs(adventure)
    if any(fault.is_error for fault in faults):
        raise FaultyAdventure(faults)
    return found


def _read_file(path: Path, folder: Path, faults: list[Diagnostic]) -> list[Walkthrough]:
    try:
        if not is_inside(path, folder):
            raise Unreadable("bad-file", _("“{name}” lies outside the adventure's folder.", name=path.name))
        source = Source(str(path), read_text(path), 0, path)
    except Unreadable as error:
        faults.append(unreadable_file(path, error))
        return []
    report = Report([source])
    document = Document(source, find_front_matter(source, report)[2], report)
    for block in document.characters:
        hint = _("Move it into the adventure.")
        report.error("bad-character", block.at, _("A file of tests cannot add a character."), hint)
    if not document.tests and not report.diagnostics:
        hint = _("Each one is a fenced block that opens with ```test NAME.")
        report.error("bad-file", 0, _("This file holds no walkthrough."), hint)
    faults += report.diagnostics
    return [_walkthrough(block, source.place(block.at)) for block in document.tests]


def _walkthrough(block: Code, place: Place) -> Walkthrough:
    return Walkthrough(block.info, place, block.text.split("\n"))
