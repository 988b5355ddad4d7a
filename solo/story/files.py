"""Finds the files that make up an adventure, never looking outside its folder."""

from functools import cache
from pathlib import Path

from solo.rules.vocabulary import did_you_mean, fold
from solo.story.blocks import KIT, Link
from solo.story.declarations import MOST_GUESSES
from solo.story.diagnostics import Report
from solo.story.front_matter import find_front_matter
from solo.story.limits import MOST_BYTES, MOST_FILES
from solo.story.markdown import Document
from solo.story.naming import MAIN_FILE
from solo.story.source import Source, Unreadable, file_index, read_text
from solo.words import Words, catalog

_ = catalog(__name__)


def main_file(path: Path) -> Path:
    return path / MAIN_FILE if path.is_dir() else path


def is_inside(path: Path, folder: Path) -> bool:
    """Whether a path lies in the folder, once symbolic links are followed."""
    try:
        return path.resolve().is_relative_to(folder.resolve())
    except (OSError, RuntimeError, ValueError):
        return False


class Files:
    def __init__(self, main: Document, report: Report) -> None:
        self.documents = [main]
        self._report = report
        self._folder = main.source.path.parent if main.source.path else None
        self._by_path = {main.source.path.resolve(): main} if main.source.path else {}
        self._by_link: dict[tuple[int, str], Document | None] = {}
        self._budget = MOST_BYTES - len(main.source.data)
        self._names_in = cache(_names_in)
        self._guesses = 0

    def follow_links(self) -> None:
        """Reads each file that is linked to, in the order in which the links are met."""
        for document in self.documents:
            headings = (block.at for block in document.blocks if getattr(block, "level", 0) == 2)
            story_starts = next(headings, None)
            for link in document.links:
                in_story = story_starts is not None and link.at > story_starts
                key = (file_index(link.at), link.file)
                if link.file not in ("", KIT) and (link.fragment or in_story) and not self._by_link.get(key):
                    self._by_link[key] = self.add(link.file, link.at, "broken-link")

    def linked(self, link: Link) -> Document | None:
        return self._by_link.get((file_index(link.at), link.file))

    def add(self, name: str, at: int, code: str) -> Document | None:
        """Reads a file that is named at `at`, unless it has been read. `code` is for one that is not there."""
        path = self._locate(name, at, code)
        if path is None or path.resolve() in self._by_path:
            return self._by_path[path.resolve()] if path else None
        source = self._read(path, at)
        if source is None:
            return None
        document = Document(source, find_front_matter(source, self._report)[2], self._report)
        self._by_path[path.resolve()] = document
        self.documents.append(document)
        return document

    def source(self, name: str, at: int) -> Source | None:
        """Reads a file that is no part of the story, such as one of tables."""
        path = self._locate(name, at, "bad-file")
        return self._read(path, at) if path else None

    def _locate(self, name: str, at: int, code: str) -> Path | None:
        beside = self._report.sources[file_index(at)].path
        if beside is None or self._folder is None:
            self._report.error(code, at, _("There is no file “{name}”.", name=name))
            return None
        if not is_inside(beside.parent / name, self._folder):
            self._refuse_outside(name, at)
            return None
        path = self._find_loosely(beside.parent, name)
        if not is_inside(path, self._folder):
            self._refuse_outside(name, at)
            return None
        if not _exists(path):
            self._report.error(
                code, at, _("There is no file “{name}”.", name=name), self._guess(path, beside)
            )
            return None
        return path

    def _find_loosely(self, folder: Path, name: str) -> Path:
        """Finds a file whatever its case and the form of its accents, over which file systems differ."""
        path = folder
        for part in Path(name.replace("\\", "/")).parts:
            if not _exists(path / part):
                part = self._names_in(path).get(fold(part), part)
            path = path.parent if part == ".." and path.name not in ("", "..") else path / part
        return path

    def _guess(self, missing: Path, beside: Path) -> Words | None:
        self._guesses += 1
        if self._guesses > MOST_GUESSES:
            return None
        names = self._names_in(beside.parent).values()
        return did_you_mean(missing.name, (name for name in names if name.endswith(".md")))

    def _refuse_outside(self, name: str, at: int) -> None:
        message = _("“{name}” lies outside the adventure's folder.", name=name)
        self._report.error("bad-file", at, message, _("Move or copy it into the folder."))

    def _read(self, path: Path, at: int) -> Source | None:
        if len(self._report.sources) >= MOST_FILES:
            self._report.error("too-large", at, _("An adventure may have {most} files.", most=MOST_FILES))
            return None
        try:
            text = read_text(path, self._budget)
        except Unreadable as error:
            message = _("{name}, line {line}: {cause}", name=path.name, line=error.line, cause=error.message)
            self._report.error(error.code, at, message, error.hint)
            return None
        source = Source(str(path), text, len(self._report.sources), path)
        self._report.sources.append(source)
        self._budget -= len(source.data)
        return source


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return False


def _names_in(folder: Path) -> dict[str, str]:
    """A folder's entries, by their folded names."""
    try:
        return {fold(entry.name): entry.name for entry in sorted(folder.iterdir(), reverse=True)}
    except (OSError, ValueError):
        return {}
