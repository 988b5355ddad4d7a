"""Finds a gamebook's files, never looking outside its folder."""

import os
import re
from functools import cache, cached_property
from pathlib import Path

from solo.authoring.importing.numbers import number_of
from solo.rules.vocabulary import fold, loosely
from solo.story.files import is_inside
from solo.story.limits import MOST_SEARCHED

SUFFIXES = (".md", ".markdown")

_FIRST_NAMES = (
    "start",
    "start here",
    "inicio",
    "begin",
    "intro",
    "introduction",
    "index",
    "main",
    "1",
    "readme",
)
_LONGEST_PATH = 1_000
_ABOUT_THE_BOOK = ("readme", "license", "changelog", "contributing")


class Outside(Exception):
    """A path leads out of the book's folder."""


class Folder:
    """The folder of a book. Every path that it returns is resolved, and inside it."""

    def __init__(self, root: Path) -> None:
        self.root = Path(os.path.realpath(root))  # `resolve` raises on a loop of links.
        self._entries = cache(_entries)
        self._numbered = cache(self._numbered_in)
        self._resolved = cache(self._resolve)
        self.first_in = cache(self._first_in)
        """The file of a folder whose name says that it comes first."""

    @cached_property
    def files(self) -> list[Path]:
        """Its Markdown files, the nearest first. Hidden folders, and links to folders, are passed over."""
        inside = {
            path.resolve() for path in self._search[0] if is_inside(path, self.root) and os.path.isfile(path)
        }
        return sorted(inside, key=lambda path: (len(path.parts), _natural(path)))

    @property
    def is_too_large(self) -> bool:
        """Whether the search for its `files` stops short."""
        return self._search[1] > MOST_SEARCHED

    @cached_property
    def _search(self) -> tuple[list[Path], int]:
        """The Markdown files, and the number of files and folders of any kind."""
        found: list[Path] = []
        seen = 0
        for parent, folders, names in os.walk(self.root):
            folders[:] = [name for name in folders if not name.startswith(".")]
            if (seen := seen + len(folders) + len(names)) > MOST_SEARCHED:
                break
            found += [
                Path(parent, name) for name in names if name.lower().endswith(SUFFIXES) and name[0] != "."
            ]
        return found, seen

    @cached_property
    def _by_ending(self) -> dict[str, Path]:
        """Each file by its name, by that with its folder's, and so on up."""
        notes: dict[str, Path] = {}
        for path in self.files:
            parts = fold(path.with_suffix("").as_posix()).split("/")
            for start in range(1, len(parts)):
                notes.setdefault("/".join(parts[start:]), path)
        return notes

    def at(self, name: str, beside: Path) -> Path | None:
        """The file that a link's path names, in any case, with or without its suffix. Raises `Outside`."""
        if len(name) > _LONGEST_PATH:
            return None
        path = self.root if name.startswith("/") else beside.parent
        for part in filter(None, name.replace("\\", "/").split("/")):
            if part == "..":
                path = path.parent
            elif part != ".":
                entries, stem = self._entries(path), re.sub(r"\.html?$", "", part)
                spellings = (part, fold(part), *(fold(stem) + suffix for suffix in SUFFIXES))
                found = next((entries[spelling] for spelling in spellings if spelling in entries), None)
                path /= found or part
            path = self._resolved(path)
        return path if os.path.isfile(path) else self.first_in(path)

    def note(self, name: str, beside: Path) -> Path | None:
        """The file that Obsidian means by a name: the one beside the link, else the nearest to the top."""
        found = self.at(f"{name}.md", beside) or self.at(name, beside)
        return found or self._by_ending.get(fold(name.removesuffix(".md")))

    def numbered(self, number: str, beside: Path) -> Path | None:
        """A file such as `12.md` or `page-012.md`, in the same folder."""
        return self._numbered(beside.parent).get(number)

    def has_numbered(self, beside: Path) -> bool:
        return bool(self._numbered(beside.parent))

    def _first_in(self, folder: Path) -> Path | None:
        named = {number_of(loosely(p.stem), alone=True) or loosely(p.stem): p for p in self._files_in(folder)}
        first = next((named[name] for name in _FIRST_NAMES if name in named), None)
        return first.resolve() if first else None

    def is_about_the_book(self, path: Path) -> bool:
        return path.parent == self.root and path.stem.lower() in _ABOUT_THE_BOOK

    def _resolve(self, path: Path) -> Path:
        if path.parent.is_relative_to(self.root) and not os.path.islink(path):
            return path
        if not is_inside(path, self.root):
            raise Outside
        return path.resolve()

    def _numbered_in(self, folder: Path) -> dict[str, Path]:
        return {n: path.resolve() for path in self._files_in(folder) if (n := number_of(loosely(path.stem)))}

    def _files_in(self, folder: Path) -> list[Path]:
        paths = (folder / name for name in sorted(set(self._entries(folder).values())))
        return [
            p for p in paths if p.suffix.lower() in SUFFIXES and is_inside(p, self.root) and os.path.isfile(p)
        ]


def _entries(folder: Path) -> dict[str, str]:
    """A folder's names, each by itself and by its folded form."""
    try:
        names = sorted((entry.name for entry in folder.iterdir()), reverse=True)
    except (OSError, ValueError):
        return {}
    return {fold(name): name for name in names} | {name: name for name in names}


def _natural(path: Path) -> str:
    """Sorts 2 before 10."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(9), str(path).casefold())
