"""Heroes to and from files, in the YAML of an adventure's `character` block."""

import re
from pathlib import Path
from typing import Any

import yaml
from msgspec import Struct

from solo.play.export.files import write_file
from solo.play.labels import exported_to
from solo.rules.characters import read_character, write_character
from solo.rules.fields import Complaint, Field, read_yaml
from solo.rules.registry import get_system, system_ids
from solo.rules.sheet import Sheet
from solo.rules.system import System
from solo.rules.vocabulary import one_of
from solo.story.diagnostics import Diagnostic, Report, in_order
from solo.story.front_matter import report_complaints
from solo.story.source import Place, Source, Unreadable, read_text
from solo.words import Words, catalog

_ = catalog(__name__)

_FENCE = re.compile(r"^(```|~~~).*$", re.MULTILINE)
_SECOND_DOCUMENT = re.compile(r"^(?!---|#|%)\S.*\n(?:.*\n)*?(---)\s+\S", re.MULTILINE)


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


def read_heroes(path: Path, system: System[Any] | None = None) -> Imported:
    """Reads a file of one character, or of a list of them. `system` is for those that name none."""
    try:
        text = read_text(path)
    except Unreadable as error:
        return Imported(
            [], [Diagnostic("error", error.code, Place(str(path), error.line, 1), error.message, error.hint)]
        )
    source = Source(str(path), text)
    # A block copied from an adventure comes with its fences.
    text = _FENCE.sub("", source.data.decode())
    fields, complaints = read_yaml(text, "character")
    if "\n---" in text and (second := _SECOND_DOCUMENT.search(text)):
        line = text.count("\n", 0, second.start(1))
        hint = _("Write several characters as a list, or keep each in a file of its own.")
        complaints.append(Complaint(line, 0, _("A second YAML document starts here."), hint))
    entries = [] if complaints else [fields] if fields.is_mapping else fields.each()
    if not entries and not complaints:
        fields.complain(_("There is no character in this file."))
    heroes = [hero for entry in entries if (hero := _read_hero(entry, system))]
    report = Report([source])
    report_complaints(complaints, "bad-character", source, 0, report)
    is_sound = not any(found.is_error for found in report.diagnostics)
    return Imported(heroes if is_sound else [], in_order(report.diagnostics))


def _read_hero(fields: Field, system: System[Any] | None) -> Sheet | None:
    if not fields.is_mapping:
        fields.complain(
            _("This is not a character."), _("A character starts with a line such as “name: Wren”.")
        )
        return None
    if system is None and not fields.get("system", "sistema").text():
        fields.complain(_("This character needs a “system”."), one_of(system_ids()))
        return None
    return read_character(fields, system or get_system(""))
