"""Compares what two versions declare: the front matter and the characters."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import msgspec

from solo.authoring.translation.renaming import Renaming
from solo.authoring.translation.shapes import Kind
from solo.rules.registry import get_system
from solo.rules.sheet import Sheet
from solo.rules.vocabulary import loosely
from solo.story.adventure import Adventure
from solo.words import Words, catalog

_ = catalog(__name__)

_INSTRUCTIONS = re.compile(r"\.(gives|needs|cost\.\d)$")
"""An ability's, whose words are translated and whose numbers are not."""
_NUMBER = re.compile(r"\d+")


class Declarations:
    """Compares the two versions' settings, variables, clocks and characters."""

    def __init__(self, original: Adventure, translation: Adventure, renaming: Renaming) -> None:
        self._original = original
        self._translation = translation
        self._renaming = renaming

    def differences(self) -> Iterator[tuple[int, Words]]:
        """Each difference, with its position in the translation. It also learns the names of the author's traits."""
        original, translation = self._original, self._translation
        if original.id == translation.id or original.language == translation.language:
            yield 0, _("A translation needs its own “id” and “language” in the front matter.")
        settings = {
            "system": original.system.id == translation.system.id,
            "rules": original.optional_rules == translation.optional_rules,
            "own_hero": (original.own_hero, original.own_hero_values)
            == (translation.own_hero, translation.own_hero_values),
            "start": self._renaming.translated("scene", original.start) == translation.start,
        }
        for key in (key for key, same in settings.items() if not same):
            yield self._find(rf"^{key}\s*:"), _("“{key}” is not as in the original.", key=key)
        yield from self._compare("variable", original.variables, translation.variables)
        yield from self._compare("clock", original.clocks, translation.clocks)
        if settings["system"]:
            yield from self._compare("character", original.cast, translation.cast)
            blocks = [each.homebrew(each.system.id) for each in (original, translation)]
            for what, there, here in self._differences("homebrew", *blocks):
                yield (
                    self._find(r"^```\s*(trait|ability|gear|rasgo|capacidad|equipo)"),
                    _differs(what, there, here),
                )

    def _compare(
        self, kind: Kind, originals: Mapping[str, Any], others: Mapping[str, Any]
    ) -> Iterator[tuple[int, Words]]:
        renaming = self._renaming
        renaming.pair_up(kind, list(originals), list(others))
        for name, value in originals.items():
            other = renaming.translated(kind, name)
            if other is None:
                yield 0, _("The original declares “{name}”, which is missing here.", name=name)
                continue
            if isinstance(value, Sheet):
                found = self._sheet_differences(value, others[other])
            else:
                found = self._differences(other, value, others[other])
            for what, there, here in found:
                yield self._declaration(other, others[other]), _differs(what, there, here)
        for other, value in others.items():
            if renaming.original(kind, other) is None:
                yield (
                    self._declaration(other, value),
                    _("The original declares nothing like “{name}”.", name=other),
                )

    def _sheet_differences(self, sheet: Sheet, other: Sheet) -> Iterator[tuple[str, object, object]]:
        if (sheet.role, sheet.system) != (other.role, other.system):
            yield other.id, f"{sheet.role} ({sheet.system})", f"{other.role} ({other.system})"
            return
        # A moment may have more sentences in one language than in the other.
        fields = [msgspec.structs.asdict(s) | {"lines": dict.fromkeys(s.lines, "")} for s in (sheet, other)]
        yield from self._differences(other.id, *fields)
        for gauge in get_system(sheet.system).gauges([]):
            there, here = gauge.read(sheet), gauge.read(other)
            if gauge.words and there != here and (there in gauge.words or here in gauge.words):
                yield f"{other.id}.{gauge.names[0]}", there or "—", here or "—"

    def _differences(self, what: str, there: Any, here: Any) -> Iterator[tuple[str, object, object]]:
        """The numbers and truth values that differ. Texts are free to."""
        if isinstance(there, msgspec.Struct) and isinstance(here, msgspec.Struct):
            there, here = msgspec.structs.asdict(there), msgspec.structs.asdict(here)
        if isinstance(there, dict) and isinstance(here, dict):
            for key, other in self._paired_keys(what, there, here):
                yield from self._differences(
                    f"{what}.{other or key}", there.get(key, "—"), here.get(other, "—")
                )
        elif isinstance(there, list | tuple) and isinstance(here, list | tuple):
            if len(there) != len(here):
                yield what, f"×{len(there)}", f"×{len(here)}"
            else:
                for index, pair in enumerate(zip(there, here, strict=True), 1):
                    yield from self._differences(f"{what}.{index}", *pair)
        elif _INSTRUCTIONS.search(what) and _NUMBER.findall(str(there)) != _NUMBER.findall(str(here)):
            yield what, there, here
        elif type(there) is not type(here) or (not isinstance(there, str) and there != here):
            yield what, _shown(there), _shown(here)

    def _paired_keys(
        self, what: str, there: dict[str, Any], here: dict[str, Any]
    ) -> Iterator[tuple[str, str]]:
        """Matches the keys of two mappings. A key that only one has is paired with an empty one."""
        kind: Kind = "item" if what.endswith(".items") else "word"
        lone = {(key if kind == "item" else loosely(key)): key for key in here}
        unmatched = []
        for key in there:
            name = key if kind == "item" else loosely(key)
            known = self._renaming.translated(kind, name)
            if known or name in lone:
                yield key, lone.pop(known or name, "")
            else:
                unmatched.append((name, key))
        for name, key in unmatched:
            other = next((other for other in lone if self._renaming.original(kind, other) is None), None)
            if other is not None:
                self._renaming.bind(kind, name, other)
            yield key, lone.pop(other or "", "")
        yield from (("", key) for key in lone.values())

    def _declaration(self, name: str, value: object) -> int:
        if isinstance(value, Sheet):
            return self._find(rf"^\s*(name|nombre)\s*:\W*{re.escape(value.name)}")
        return self._find(rf"(?<!\w){re.escape(name)}\s*:")

    def _find(self, pattern: str) -> int:
        for source in self._translation.sources:
            text = source.data.decode()
            if match := re.search(pattern, text, re.MULTILINE | re.IGNORECASE):
                return source.base + len(text[: match.end() - len(match[0].lstrip())].encode())
        return 0


def _differs(what: str, there: object, here: object) -> Words:
    return _("“{what}” is {here} here, but {there} in the original.", what=what, here=here, there=there)


def _shown(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    return value if isinstance(value, int | str) else "—" if value is None else "…"
