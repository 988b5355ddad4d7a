"""Which format a file's name asks for, and what to call a file."""

from pathlib import Path

from solo.play.export.account import Account, live_account
from solo.play.export.files import write_file
from solo.play.export.html import as_html
from solo.play.export.markdown import as_markdown
from solo.play.session import Session
from solo.rules.vocabulary import slug
from solo.saves.names import numbered

_LONGEST_STEM = 50


def names_a_page(path: Path) -> bool:
    return path.suffix.lower() in (".html", ".htm")


def render(account: Account, *, html: bool, explain: bool = False) -> str:
    return (as_html if html else as_markdown)(account, explain=explain)


def export_session(session: Session, path: Path) -> None:
    """Raises `SaveError`."""
    write_file(path, render(live_account(session), html=names_a_page(path)))


def free_name(session: Session, suffix: str) -> str:
    """In the present folder."""
    stem = slug(f"{session.adventure.title} {session.slot or ''}")[:_LONGEST_STEM].strip("-") or "solo"
    if not Path(stem + suffix).exists():
        return stem + suffix
    return next(name + suffix for name in numbered(stem) if not Path(name + suffix).exists())
