"""Finds an adventure's translations, the adventures in a folder, and the adventure that a file is a part of."""

import os
from collections.abc import Callable
from pathlib import Path

from solo.story.files import is_inside
from solo.story.loader import Loaded
from solo.story.naming import MAIN_FILE, language_files, may_be_adventure, original_of


def versions_of(path: Path) -> list[Path]:
    """An adventure's files in every language, the original first. A link out of the folder is left out."""
    return [found for found in language_files(path) if is_inside(found, path.parent) and found.is_file()]


def adventures_at(path: Path) -> list[Path]:
    """The adventures that a path stands for: a file, each language of an adventure's folder, or all in a folder."""
    if not os.path.isdir(path):
        return [path]
    return _gathered(path) or [path]


def whole_of(path: Path, load: Callable[[Path], Loaded]) -> Path:
    """The main file of the adventure that a file is a part of, else the file. One that loads alone is no part."""
    if original_of(path).name == MAIN_FILE or not os.path.isfile(path):
        return path
    if path.name.endswith(".test.md"):
        tested = path.with_name(path.name.removesuffix(".test.md") + ".md")
        if tested.is_file() and load(path).adventure is None:
            return whole_of(tested, load)
    real = path.resolve()
    for main in (main for folder in real.parents for main in versions_of(folder / MAIN_FILE)):
        if real in map(Path.resolve, load(main).paths) and load(path).adventure is None:
            return main if path.is_absolute() else Path(os.path.relpath(main))
    return path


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
