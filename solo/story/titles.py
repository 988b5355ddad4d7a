"""What an adventure is called, read from the top of its main file without loading it."""

import re
from pathlib import Path

from msgspec import Struct

from solo.rules.fields import read_yaml
from solo.rules.vocabulary import slug
from solo.story.diagnostics import Report
from solo.story.front_matter import find_front_matter, read_id_and_title
from solo.story.markdown import Document
from solo.story.outline import Outline
from solo.story.source import Source, read_text

_SCENE_HEADING = re.compile(r"\n## .*")


class Titles(Struct):
    id: str
    title: str
    may_have_parts: bool
    """False if it is sure to be all in one file."""


def id_and_title(given_id: str, given_title: str, path: Path) -> tuple[str, str]:
    """What an adventure is called, where its author may have given neither."""
    title = given_title or (path.resolve().parent.name if path.stem == "adventure" else path.stem)
    return given_id or slug(title) or "adventure", title


def read_titles(path: Path) -> Titles:
    """Raises `Unreadable`."""
    text = read_text(path)
    heading = _SCENE_HEADING.search(text)
    given_id, outline = _read_outline(path, text[: heading.end()] if heading else text)
    if heading and not outline.scenes:  # That line was in a comment or a fenced block.
        given_id, outline = _read_outline(path, text)
    return Titles(*id_and_title(given_id, outline.title, path), ".md" in text.lower() or "[[" in text)


def _read_outline(path: Path, text: str) -> tuple[str, Outline]:
    """With the id that the front matter gives."""
    source = Source(str(path), text)
    report = Report([source])
    start, end, story = find_front_matter(source, report)
    given_id, title = read_id_and_title(read_yaml(source.data[start:end].decode(), "---")[0])
    is_unclosed = story and not start
    return given_id, Outline([] if is_unclosed else [Document(source, story, report)], report, title=title)
