"""What a file's name says of it: whether it may be an adventure, and which it is a translation of."""

from pathlib import Path

from solo.words import LANGUAGES

MAIN_FILE = "adventure.md"
_NOT_ADVENTURES = ("readme", "license", "changelog")


def may_be_adventure(path: Path) -> bool:
    name = path.name.lower()
    return (
        name.endswith(".md") and not name.endswith(".test.md") and name.split(".")[0] not in _NOT_ADVENTURES
    )


def original_of(path: Path) -> Path:
    """`NAME.md` for `NAME.es.md`, whether or not it is there; else the path itself."""
    stem, _dot, code = path.stem.rpartition(".")
    return path.with_name(stem + path.suffix) if stem and code in LANGUAGES else path


def language_files(path: Path) -> list[Path]:
    """The paths that an adventure would have in each language, the original first."""
    original = original_of(path)
    return [original, *(original.with_name(f"{original.stem}.{code}{original.suffix}") for code in LANGUAGES)]
