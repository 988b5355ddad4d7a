"""Heroes to and from files, in the YAML of an adventure's `character` block."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from msgspec import Struct

from solo.play.characters.homebrew import homebrew_files
from solo.play.export.files import write_file
from solo.play.labels import exported_to
from solo.rules.characters import read_character, read_system, write_character
from solo.rules.fields import Complaint, Field
from solo.rules.homebrew.sheets import HomebrewSource
from solo.rules.registry import get_system, system_ids
from solo.rules.sheet import Sheet
from solo.rules.system import System
from solo.rules.vocabulary import one_of
from solo.story.diagnostics import Diagnostic, Report, in_order, unreadable_file
from solo.story.homebrew.definitions import Definitions
from solo.story.homebrew.files import CHARACTER, DataBlock, check_alone, data_blocks
from solo.story.limits import MOST_DATA_BYTES
from solo.story.source import Source, Unreadable, read_text
from solo.words import Words, catalog, language

_ = catalog(__name__)

_FENCE = re.compile(r"^(```|~~~).*$", re.MULTILINE)
_SECOND_DOCUMENT = re.compile(r"(?:(?:(?:---|[#%]|[^\S\n]).*)?\n)*+\S.*\n(?:.*\n)*?(---)\s+\S")


class Imported(Struct, frozen=True):
    heroes: list[Sheet]
    """Empty if there is any error."""
    diagnostics: list[Diagnostic]


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _represent_text(dumper: yaml.SafeDumper, text: str) -> yaml.ScalarNode:
    # The format reads curly quotes around a bare text as if they were YAML's own.
    return dumper.represent_scalar(
        "tag:yaml.org,2002:str", text, '"' if text.startswith(("“", "‘")) else None
    )


_Dumper.add_representer(str, _represent_text)


def as_yaml(hero: Sheet) -> str:
    return yaml.dump(write_character(hero), Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=100)


def export_hero(hero: Sheet, path: Path) -> Words:
    """Writes the hero to a new file, and says where. Raises `SaveError`."""
    write_file(path, as_yaml(hero))
    return exported_to(path)


def read_heroes(path: Path, saves: Path, system: System[Any] | None = None) -> Imported:
    """Reads one character, a list of them, or Markdown with their blocks. `system` is for those that name none."""
    try:
        source = Source(str(path), read_text(path, MOST_DATA_BYTES))
    except Unreadable as error:
        if error.code == "too-large":
            error.message = _("A file of heroes may hold {most} MB.", most=MOST_DATA_BYTES // 10**6)
        return Imported([], [unreadable_file(path, error)])
    report = Report([source])
    definitions = Definitions(report, HomebrewSource(language=language()))
    blocks = data_blocks(report)
    pieces = [block for block in blocks if block.fence == CHARACTER]
    if not (blocks or report.diagnostics):
        # Some YAML that was copied from a page comes with its fences.
        pieces = [DataBlock(CHARACTER, _FENCE.sub("", source.data.decode()), 0, "")]
    entries = [entry for piece in pieces for entry in _entries(piece, definitions, system)]
    for block in (block for block in blocks if block.fence != CHARACTER and entries):
        definitions.add_block(block.fence, block.text, block.at, get_system(block.system or entries[0][1].id))
    own = definitions.source
    for each in {each for _fields, each in entries}:
        own.by_system[each.id] = homebrew_files(saves).of(each.id) | own.of(each.id)
    cast = [sheet for fields, each in entries if (sheet := read_character(fields, each, own))]
    check_alone(definitions, cast)
    if not (cast or report.diagnostics):
        report.error("bad-character", 0, _("There is no character in this file."))
    if any(found.is_error for found in report.diagnostics):
        return Imported([], in_order(report.diagnostics))
    heroes = [sheet for sheet in cast if sheet.role == "hero"] if len(pieces) > 1 else []
    return Imported(heroes or cast, in_order(report.diagnostics))


def _entries(
    piece: DataBlock, definitions: Definitions, default: System[Any] | None
) -> Iterator[tuple[Field, System[Any]]]:
    """Each character's fields, and their system."""
    fields = definitions.parse(piece.text, CHARACTER, piece.at, "bad-character")
    if "\n---" in piece.text and (second := _SECOND_DOCUMENT.match(piece.text)):
        line = piece.text.count("\n", 0, second.start(1))
        hint = _("Write several characters as a list, or keep each in a file of its own.")
        definitions.complaints_at(piece.at).append(
            Complaint(line, 0, _("A second YAML document starts here."), hint)
        )
        return
    default = get_system(piece.system) if piece.system else default
    for entry in [] if fields is None else [fields] if fields.is_mapping else fields.each():
        if not entry.is_mapping:
            hint = _("A character starts with a line such as “name: Wren”.")
            entry.complain(_("This is not a character."), hint)
        elif default is None and not entry.get("system", "sistema").text():
            entry.complain(_("This character needs a “system”."), one_of(system_ids()))
        elif system := read_system(entry.get("system", "sistema"), default or get_system("")):
            yield entry, system
