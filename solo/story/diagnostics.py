"""Faults in an adventure, each with its place."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Literal, TypeAlias
from unicodedata import category, east_asian_width

from msgspec import Struct

from solo.rules.mistakes import Mistake
from solo.story.limits import MOST_DIAGNOSTICS
from solo.story.source import Place, Source, Unreadable, file_index
from solo.words import Words, catalog

_ = catalog(__name__)

Severity: TypeAlias = Literal["error", "warning"]

_WIDEST_EXCERPT = 120


class Diagnostic(Struct, frozen=True):
    severity: Severity
    code: str
    place: Place
    message: Words
    hint: Words | None = None

    @property
    def is_error(self) -> bool:
        return self.severity == "error"

    def headline(self) -> str:
        return f"{self.place}: {self.severity}[{self.code}]: {self.message}"

    def __str__(self) -> str:
        """The headline, the source line with the place underlined, and the suggestion."""
        lines, place = [self.headline()], self.place
        if place.source_line.strip() and place.column <= len(place.source_line) + 1:
            start = max(0, place.column - _WIDEST_EXCERPT * 3 // 4)
            excerpt = place.source_line[start : start + _WIDEST_EXCERPT].replace("\t", " ")
            before = excerpt[: place.column - 1 - start]
            marked = excerpt[len(before) : None if place.lines_on else max(0, place.end_column - 1 - start)]
            lines += [f"    {excerpt}", " " * (4 + _width(before)) + "^" * max(1, _width(marked))]
        if self.hint:
            lines += [f"  {line}" for line in str(self.hint).split("\n")]
        return "\n".join(lines)

    def as_json(self) -> dict[str, object]:
        return {
            "severity": self.severity,
            "code": self.code,
            "file": self.place.file,
            "line": self.place.line,
            "column": self.place.column,
            "end_line": self.place.end_line,
            "end_column": self.place.end_column,
            "message": f"{self.message} {self.hint}" if self.hint else str(self.message),
            "suggestion": str(self.hint) if self.hint else None,
        }


class FaultyAdventure(Exception):
    """The adventure has errors, and cannot be played."""

    def __init__(self, diagnostics: Sequence[Diagnostic]) -> None:
        super().__init__(diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


class Report:
    """Gathers diagnostics while an adventure loads."""

    def __init__(self, sources: list[Source]) -> None:
        self.sources = sources
        self.diagnostics: list[Diagnostic] = []
        self._counts = {"error": 0, "warning": 0}

    def place(self, at: int) -> Place:
        return self.sources[file_index(at)].place(at)

    def error(self, code: str, at: int, message: Words, hint: Words | None = None) -> None:
        self._add("error", code, at, message, hint)

    def warning(self, code: str, at: int, message: Words, hint: Words | None = None) -> None:
        self._add("warning", code, at, message, hint)

    def mistake(self, at: int, mistake: Mistake) -> None:
        self.error(mistake.code, at, mistake.message, mistake.hint)

    def _add(self, severity: Severity, code: str, at: int, message: Words, hint: Words | None) -> None:
        self._counts[severity] += 1
        if self._counts[severity] == MOST_DIAGNOSTICS:
            hint = _("Only the first {most} faults of this severity are listed.", most=MOST_DIAGNOSTICS)
        if self._counts[severity] <= MOST_DIAGNOSTICS:
            self.diagnostics.append(Diagnostic(severity, code, self.place(at), message, hint))


def _width(text: str) -> int:
    """In a terminal's cells, of which an emoji takes two and an accent none."""
    return sum(0 if category(c) in ("Mn", "Me", "Cf") else 1 + (east_asian_width(c) in "WF") for c in text)


def unreadable_file(name: Path | str, error: Unreadable) -> Diagnostic:
    return Diagnostic("error", error.code, Place(str(name), error.line, 1), error.message, error.hint)


def in_order(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    return sorted(diagnostics, key=lambda d: (d.place.file, d.place.line, d.place.column))
