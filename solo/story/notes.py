"""Finds the file that a wikilink names, anywhere in an adventure's folder."""

import os
from collections import defaultdict
from functools import cached_property
from pathlib import Path, PurePosixPath

from solo.rules.vocabulary import fold
from solo.story.anchors import words_of
from solo.story.limits import MOST_SEARCHED


class Notes:
    """The Markdown files in a folder and below it, less those in hidden folders, such as Obsidian's trash."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._found: dict[str, list[Path]] = {}

    def find(self, name: str) -> list[Path]:
        """Those whose path ends in `name`, the nearest to the top first. If none does, punctuation is ignored."""
        if name not in self._found:
            parts = PurePosixPath(fold(name).replace("\\", "/").lstrip("/")).parts or ("",)
            alike = [
                path
                for path in self._by_words.get(words_of(parts[-1]), ())
                if tuple(map(fold, path.parts[-len(parts) : -1])) == parts[:-1]
            ]
            self._found[name] = [path for path in alike if fold(path.name) == parts[-1]] or alike
        return self._found[name]

    @cached_property
    def names(self) -> list[str]:
        return [path.stem for paths in self._by_words.values() for path in paths]

    @cached_property
    def _by_words(self) -> dict[str, list[Path]]:
        notes, folders, seen = defaultdict(list), [self._folder], 0
        for folder in folders:
            entries = _entries(folder)
            for entry in entries:
                if entry.is_dir(follow_symlinks=False):
                    folders.append(folder / entry.name)
                elif entry.name.lower().endswith(".md"):
                    notes[words_of(entry.name)].append(folder / entry.name)
            if (seen := seen + len(entries)) > MOST_SEARCHED:
                break
        return notes


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return sorted((entry for entry in entries if entry.name[0] != "."), key=lambda entry: entry.name)
    except OSError:
        return []
