"""Finds an adventure's translations, and the adventures in a folder."""

from pathlib import Path

from solo.story.files import MAIN_FILE, is_inside
from solo.words import LANGUAGES

_NOT_ADVENTURES = ("readme", "license", "changelog")


def original_of(path: Path) -> Path:
    """`NAME.md` for `NAME.es.md`, whether or not it is there; else the path itself."""
    stem, _dot, code = path.stem.rpartition(".")
    return path.with_name(stem + path.suffix) if stem and code in LANGUAGES else path


def versions_of(path: Path) -> list[Path]:
    """An adventure's files in every language, the original first. A link out of the folder is left out."""
    original = original_of(path)
    translations = (original.with_name(f"{original.stem}.{code}{original.suffix}") for code in LANGUAGES)
    return [found for found in (original, *translations) if is_inside(found, path.parent) and found.is_file()]


def adventures_at(path: Path) -> list[Path]:
    """The adventures that a path stands for: a file, each language of an adventure's folder, or all in a folder."""
    if not path.is_dir():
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
        name = path.name.lower()
        if path.is_dir() and not path.is_symlink():
            found += _gathered(path)
        elif (
            name.endswith(".md")
            and not name.endswith(".test.md")
            and name.partition(".")[0] not in _NOT_ADVENTURES
        ):
            found += [path] if is_inside(path, folder) else []
    return found
