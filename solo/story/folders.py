"""A folder of the player's own Markdown files, which may be edited at any time."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from solo.portable.obstacles import folder_problem
from solo.story.diagnostics import Report, unreadable_file
from solo.story.limits import MOST_DATA_BYTES, MOST_FILES, MOST_SEARCHED
from solo.story.source import Source, Unreadable, read_text
from solo.words import catalog

_ = catalog(__name__)

T = TypeVar("T")


class _File(NamedTuple):
    path: str
    size: int
    modified: int


class MarkdownFolder(Generic[T]):
    """Reads its files, and those of its subfolders, when first asked and after any change.

    `interpret` is given a report that holds them as its `sources`.
    """

    def __init__(self, folder: Path, interpret: Callable[[Report], T]) -> None:
        self.folder = folder
        self._interpret = interpret
        self._read: tuple[object, T] | None = None

    def contents(self) -> T:
        files, is_whole = _files_in(self.folder)
        problem = None if files else folder_problem(self.folder)
        if self._read is None or self._read[0] != (files, is_whole, bool(problem)):
            report = _read_files(files)
            if problem:
                report.diagnostics.append(unreadable_file(self.folder, Unreadable("bad-file", problem)))
            if not is_whole:
                message = _(
                    "Only the first {most} Markdown files in this folder are read, among {searched} of any kind.",
                    most=MOST_FILES,
                    searched=MOST_SEARCHED,
                )
                report.diagnostics.append(unreadable_file(self.folder, Unreadable("too-large", message)))
            self._read = ((files, is_whole, bool(problem)), self._interpret(report))
        return self._read[1]


def _files_in(folder: Path) -> tuple[list[_File], bool]:
    """Those that are not hidden, in order, and whether they are all there."""
    paths, files, seen = [], [], 0
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if name[0] != ".")
        # This runs as the player types, and a `Path` for each file would take most of the time.
        paths += [parent + os.sep + name for name in names if name[0] != "." and name.lower().endswith(".md")]
        if (seen := seen + len(folders) + len(names)) > MOST_SEARCHED or len(paths) > MOST_FILES:
            break
    for path in sorted(paths)[:MOST_FILES]:
        with suppress(OSError):
            status = os.stat(path)  # noqa: PTH116
            files.append(_File(path, status.st_size, status.st_mtime_ns))
    return files, seen <= MOST_SEARCHED and len(paths) <= MOST_FILES


def _read_files(files: list[_File]) -> Report:
    report, budget = Report([]), MOST_DATA_BYTES
    for name, size, _modified in files:
        try:
            if size > budget:
                message = _(
                    "This file is left out, since its folder may hold {most} MB in all.",
                    most=MOST_DATA_BYTES // 10**6,
                )
                raise Unreadable("too-large", message)
            budget -= size
            report.sources.append(Source(name, read_text(Path(name)), len(report.sources), Path(name)))
        except Unreadable as error:
            report.diagnostics.append(unreadable_file(name, error))
    return report
