"""Finds the files that make up an adventure, never looking outside its folder."""

import os
from collections import deque
from functools import cache
from pathlib import Path

from solo.rules.vocabulary import MOST_GUESSES, did_you_mean, fold
from solo.story.anchors import words_of
from solo.story.blocks import KIT, Heading, Link, shown_text
from solo.story.declarations import scene_key
from solo.story.diagnostics import Report
from solo.story.disk import Disk
from solo.story.front_matter import find_front_matter
from solo.story.limits import MOST_BYTES, MOST_FILES
from solo.story.markdown import Document
from solo.story.naming import MAIN_FILE
from solo.story.notes import Notes
from solo.story.source import Source, Unreadable, file_index
from solo.words import Words, catalog

_ = catalog(__name__)


def main_file(path: Path) -> Path:
    return path / MAIN_FILE if os.path.isdir(path) else path


def is_inside(path: Path, folder: Path) -> bool:
    """Whether a path lies in the folder, once symbolic links are followed."""
    try:
        return path.resolve().is_relative_to(folder.resolve())
    except (OSError, RuntimeError, ValueError):
        return False


class Files:
    """Reads the main file, whose story is at `start`. `[[Name]]` is only text unless it `follows_names`."""

    def __init__(self, main: Source, start: int, report: Report, disk: Disk, follows_names: bool) -> None:
        self.notes: set[Document] = set()
        """The files that are linked to as one scene each."""
        self.follows_names = follows_names
        self.has_followed_names = False
        self._report, self._disk = report, disk
        self._folder = main.path.parent if main.path else None
        self._index = Notes(self._folder) if self._folder else None
        self._by_link: dict[tuple[int, str], Document | None] = {}
        self._budget = MOST_BYTES - len(main.data)
        self._names_in = cache(_names_in)
        self._paths_of = cache(self._find_note)
        self._has_scenes = cache(lambda document: _first_scene_at(document) is not None)
        self._guesses = 0
        self.documents = [self._parse(main, start)]
        self._by_path = {main.path.resolve(): self.documents[0]} if main.path else {}
        self._waiting = deque(self.documents)

    def follow_links(self) -> None:
        """Reads each file that is linked to, in the order in which the links are met."""
        while self._waiting:
            document = self._waiting.popleft()
            story_starts = -1 if document in self.notes else _first_scene_at(document)
            for link in document.links:
                in_story = story_starts is not None and link.at > story_starts
                if link.file in ("", KIT) or not (link.fragment or in_story):
                    continue
                key = (file_index(link.at), link.file)
                target = self._by_link[key] = self._by_link.get(key) or self._follow(link)
                if target and in_story and target not in self.notes and self._is_one_scene(target, link):
                    self.notes.add(target)
                    self._waiting.append(target)

    def linked(self, link: Link) -> Document | None:
        return self._by_link.get((file_index(link.at), link.file))

    def add(self, name: str, at: int, code: str) -> Document | None:
        """Reads a file that is named at `at`, unless it has been read. `code` is for one that is not there."""
        path = self._locate(name, at, code)
        return self._add(path, at) if path else None

    def guess_note(self, name: str) -> Words | None:
        self._guesses += 1
        return (
            did_you_mean(name, self._index.names) if self._index and self._guesses <= MOST_GUESSES else None
        )

    def _follow(self, link: Link) -> Document | None:
        beside = self._report.sources[file_index(link.at)].path
        paths = self._paths_of(beside.parent, link.file) if link.is_wikilink and beside else []
        if not (paths and self._folder):
            return self.add(link.file, link.at, "broken-link")
        if not is_inside(paths[0], self._folder):
            self._refuse_outside(link.file, link.at)
            return None
        if len(paths) > 1:
            taken, other = (path.relative_to(self._folder).with_suffix("").as_posix() for path in paths[:2])
            message = _("Several notes have this name, and it leads to “{taken}”.", taken=taken)
            hint = _("Name its folder too: [[{taken}]] or [[{other}]].", taken=taken, other=other)
            self._report.warning("ambiguous", link.at, message, hint)
        return self._add(paths[0], link.at)

    def _find_note(self, beside: Path, name: str) -> list[Path]:
        """As Obsidian does: beside the link, else from the top of the folder, else anywhere in it."""
        if self._folder is None or self._index is None:
            return []
        for folder in (beside, self._folder):
            if is_inside(folder / name, self._folder) and self._disk.exists(
                path := self._find_loosely(folder, name)
            ):
                return [path]
        return self._index.find(name)

    def _is_one_scene(self, document: Document, link: Link) -> bool:
        """A file of characters has no scenes either, so the link must name the file, or its opening heading."""
        if document is self.documents[0] or self._has_scenes(document):
            return False
        first = document.blocks[0] if document.blocks else None
        names = (shown_text(first.inlines), *first.names) if isinstance(first, Heading) else ()
        return (
            not link.fragment
            or words_of(link.fragment) in map(words_of, names)
            or scene_key(link.fragment) in map(scene_key, names)
        )

    def _add(self, path: Path, at: int) -> Document | None:
        real = path.resolve()
        if real not in self._by_path and (source := self._read(path, at)):
            self._by_path[real] = document = self._parse(source, find_front_matter(source, self._report)[2])
            self.documents.append(document)
            self._waiting.append(document)
        return self._by_path.get(real)

    def _parse(self, source: Source, start: int) -> Document:
        def has_note(name: str) -> bool:
            found = bool(
                self.follows_names and source.path and self._paths_of(source.path.parent, name + ".md")
            )
            self.has_followed_names |= found
            return found

        return Document(source, start, self._report, has_note)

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
        if not self._disk.exists(path):
            self._report.error(
                code, at, _("There is no file “{name}”.", name=name), self._guess(path, beside)
            )
            return None
        return path

    def _find_loosely(self, folder: Path, name: str) -> Path:
        """Finds a file whatever its case and the form of its accents, over which file systems differ."""
        path = folder
        for part in Path(name.replace("\\", "/")).parts:
            if not self._disk.exists(path / part):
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
            text = self._disk.read(path, self._budget)
        except Unreadable as error:
            message = _("{name}, line {line}: {cause}", name=path.name, line=error.line, cause=error.message)
            self._report.error(error.code, at, message, error.hint)
            return None
        source = Source(str(path), text, len(self._report.sources), path)
        self._report.sources.append(source)
        self._budget -= len(source.data)
        return source


def _first_scene_at(document: Document) -> int | None:
    return next((block.at for block in document.blocks if type(block) is Heading and block.level == 2), None)


def _names_in(folder: Path) -> dict[str, str]:
    """A folder's entries, by their folded names."""
    try:
        return {fold(entry.name): entry.name for entry in sorted(folder.iterdir(), reverse=True)}
    except (OSError, ValueError):
        return {}
