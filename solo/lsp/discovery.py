"""Tells an adventure from other Markdown, and finds the main files that a file may belong to."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path

from solo.lsp.analysis import RecordingDisk
from solo.rules.registry import find_system, system_ids
from solo.rules.vocabulary import closest
from solo.story.blocks import Heading, Span
from solo.story.diagnostics import Report
from solo.story.front_matter import find_front_matter
from solo.story.lists import inlines_in
from solo.story.markdown import Document
from solo.story.naming import MAIN_FILE, language_files, may_be_adventure, original_of
from solo.story.source import Source

MOST_FOLDERS_UP = 4
MOST_NEIGHBOURS = 200

_OWN_KEY = re.compile(rb"^(?:vars|variables|clocks|relojes) *:", re.MULTILINE | re.IGNORECASE)
_SYSTEM = re.compile(rb"""^(?:system|sistema) *:[ "']*+([^"'#\n]{1,100})""", re.MULTILINE | re.IGNORECASE)
_FILE = re.compile(r"\.md|\[\[", re.IGNORECASE)
_ENDING = re.compile(r"(?:end|fin)(?:,? +(?:victor|defeat|derrota|neutral|[\"“«]).*)?", re.IGNORECASE)


def possible_mains(path: Path, disk: RecordingDisk, loaded: Iterable[Path]) -> Iterator[Path]:
    """The adventures that may hold a file, the likeliest first. The file is among them if it looks like one."""
    if path.name.endswith(".test.md"):
        path = path.with_name(path.name.removesuffix(".test.md") + ".md")
    folders = path.parents[: MOST_FOLDERS_UP + 1]
    named = [main for folder in folders for main in language_files(folder / MAIN_FILE) if disk.exists(main)]
    if path in named:
        yield path
    yield from (main.resolve() for main in named)
    if declares_itself(path, disk):
        yield path
    yield from (main for main in loaded if main != path)
    for folder in folders:
        yield from _linking_mains(folder, disk)
    # In an adventure's folder, a file with no front matter is a chapter that nothing links to yet.
    if not any(main.parent == path.parent for main in named) and _has_an_ending(path, disk):
        yield path


@lru_cache(maxsize=2 * MOST_FOLDERS_UP)
def _linking_mains(folder: Path, disk: RecordingDisk) -> list[Path]:
    """A folder's main files that name others. A `disk` serves one update, in which each open file may ask."""
    found = []
    with suppress(OSError, RuntimeError):
        for other in map(Path.resolve, sorted(islice(folder.glob("*.md"), MOST_NEIGHBOURS))):
            if declares_itself(other, disk) and _FILE.search(disk.text(other)):
                found.append(other)
    return found


def declares_itself(path: Path, disk: RecordingDisk) -> bool:
    """Whether a file's name or its front matter makes it an adventure's main file."""
    return original_of(path).name == MAIN_FILE or (may_be_adventure(path) and _has_own_keys(disk.text(path)))


@lru_cache(maxsize=MOST_NEIGHBOURS)
def _has_own_keys(text: str) -> bool:
    """The front matter may be half typed, so it is not read as YAML."""
    source = Source("", text)
    start, end, _story = find_front_matter(source, Report([source]))
    if system := _SYSTEM.search(source.data, start, end):
        typed = system[1].decode(errors="ignore").strip()
        if typed in ("none", "ninguno") or find_system(typed) or closest(typed, system_ids()):
            return True
    return bool(_OWN_KEY.search(source.data, start, end))


def _has_an_ending(path: Path, disk: RecordingDisk) -> bool:
    """Whether it has a scene, and a paragraph that closes with `end`."""
    if not may_be_adventure(path):
        return False
    source = Source("", disk.text(path))
    report = Report([source])
    blocks = Document(source, find_front_matter(source, report)[2], report).blocks
    spans = (
        inline for inline in inlines_in(blocks) if type(inline) is Span and _ENDING.fullmatch(inline.source)
    )
    return any(type(block) is Heading and block.level == 2 for block in blocks) and any(
        not source.text(end := source.end_of(span.at), end + 80).partition("\n")[0].strip() for span in spans
    )
