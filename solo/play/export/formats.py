"""Exports to a file: which format its name asks for, and what to call it."""

from pathlib import Path

from solo.play.export.document import Document, live_document
from solo.play.export.files import write_file
from solo.play.export.html import as_html
from solo.play.export.markdown import as_markdown
from solo.play.labels import exported_to
from solo.play.session import Session
from solo.portable.names import DEVICE_NAME
from solo.rules.vocabulary import slug
from solo.saves.names import numbered
from solo.words import Words

_LONGEST_STEM = 50


def is_html(path: Path) -> bool:
    return path.suffix.lower() in (".html", ".htm")


def render(document: Document, *, html: bool, explain: bool = False) -> str:
    return (as_html if html else as_markdown)(document, explain=explain)


def export_session(session: Session, path: Path) -> Words:
    """Writes the game in the format that the file's name asks for, and says where. Raises `SaveError`."""
    write_file(path, render(live_document(session), html=is_html(path)))
    return exported_to(path)


def unused_name(session: Session, suffix: str) -> str:
    """A name for the game's export that no file in the present folder has."""
    stem = (
        slug(f"{session.adventure.title} {'' if session.adventure.free_play else session.slot or ''}")[
            :_LONGEST_STEM
        ].strip("-")
        or "solo"
    )
    if not (DEVICE_NAME.fullmatch(stem) or Path(stem + suffix).exists()):
        return stem + suffix
    return next(name + suffix for name in numbered(stem) if not Path(name + suffix).exists())
