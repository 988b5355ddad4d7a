"""A folder of the player's own Markdown files, which may be edited at any time."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

from solo.portable.obstacles import folder_problem
from solo.story.diagnostics import Report, unreadable_file
from solo.story.limits import MOST_BYTES, MOST_FILES
from solo.story.source import Source, Unreadable, read_text

T = TypeVar("T")


class MarkdownFolder(Generic[T]):
    """Reads its files, and those of its subfolders, when first asked and after any change.

    `interpret` is given a report that holds them as its `sources`.
    """

    def __init__(self, folder: Path, interpret: Callable[[Report], T]) -> None:
        self.folder = folder
        self._interpret = interpret
        self._read: tuple[object, T] | None = None

    def contents(self) -> T:
        stamps = []
        found = self.folder.rglob("*.[mM][dD]") if os.path.isdir(self.folder) else ()  # noqa: PTH112
        for path in sorted(found)[:MOST_FILES]:
            if not any(part.startswith(".") for part in path.relative_to(self.folder).parts):
                with suppress(OSError):
                    stamps.append((path, path.stat().st_size, path.stat().st_mtime_ns))
        problem = None if stamps else folder_problem(self.folder)
        if self._read is None or self._read[0] != (stamps, bool(problem)):
            report = _read_files([stamp[0] for stamp in stamps])
            if problem:
                report.diagnostics.append(unreadable_file(self.folder, Unreadable("bad-file", problem)))
            self._read = ((stamps, bool(problem)), self._interpret(report))
        return self._read[1]


def _read_files(paths: list[Path]) -> Report:
    report, budget = Report([]), MOST_BYTES
    for path in paths:
        try:
            report.sources.append(Source(str(path), read_text(path, budget), len(report.sources), path))
            budget -= len(report.sources[-1].data)
        except Unreadable as error:
            report.diagnostics.append(unreadable_file(path, error))
    return report
