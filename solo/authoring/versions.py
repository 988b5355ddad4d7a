"""Finds an adventure's translations, and the adventures in a folder."""

import os
from pathlib import Path

from solo.story.files import is_inside
from solo.story.naming import MAIN_FILE, language_files, may_be_adventure


def versions_of(path: Path) -> list[Path]:
    """An adventure's files in every language, the original first. A link out of the folder is left out."""
    return [found for found in language_files(path) if is_inside(found, path.parent) and found.is_file()]


def adventures_at(path: Path) -> list[Path]:
    """The adventures that a path stands for: a file, each language of an adventure's folder, or all in a folder."""
    if not os.path.isdir(path):  # noqa: PTH112 (Path's raises on some errors)
        return [path]
    return _gathered(path) or [path]


def _gathered(folder: Path) -> list[Path]:
    if (folder / MAIN_FILE).exists():
        # `load` keeps the main file inside its folder only when it is given the folder.
        return versions_of(folder / MAIN_FILE) if is_inside(folder / MAIN_FILE, folder) else [folder]
    if translations := versions_of(folder / MAIN_FILE):
        return translations
    try:
        held = sorted(path for path in folder.iterdir() if not path.name.startswith((".", "_")))
    except OSError:
        return [folder]
    found: list[Path] = []
    for path in held:
        if path.is_dir() and not path.is_symlink():
            found += _gathered(path)
        elif may_be_adventure(path) and is_inside(path, folder):
            found.append(path)
    return found
