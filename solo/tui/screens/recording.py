"""Saves the game on screen as a walkthrough, in the file of tests beside its adventure."""

from pathlib import Path

from solo.authoring.walkthrough.recording import record_game
from solo.engine.faults import Refusal
from solo.portable.errors import cause_of
from solo.tui.screens.dialogs import Ask
from solo.tui.screens.session import SessionScreen
from solo.words import catalog

_ = catalog(__name__)


def save_walkthrough(screen: SessionScreen) -> None:
    adventure = screen.session.adventure
    assert adventure.path is not None, "only an adventure on disk is watched"
    tests = adventure.path.with_suffix(".test.md")

    def save(name: str) -> None:
        walkthrough = record_game(adventure, screen.session.checkpoints(), name.replace("`", "'"))
        try:
            _append(tests, walkthrough.as_markdown())
        except UnicodeDecodeError:
            raise Refusal(
                _("{file} is not in UTF-8, so nothing can be added to it.", file=tests.name)
            ) from None
        except OSError as error:
            raise Refusal(_("Could not write {file}: {cause}.", file=tests, cause=cause_of(error))) from None
        screen.say(_("Added to {file}. “solo test” runs it.", file=tests.name))

    question = _("A name for this walkthrough, which is added to {file}:", file=tests.name)
    screen.app.push_screen(Ask(_("Walkthrough"), question, submit=save))


def _append(path: Path, block: str) -> None:
    if path.is_symlink():
        raise Refusal(_("{file} is a link, so nothing is written through it.", file=path.name))
    before = path.read_text(encoding="utf-8") if path.exists() else ""
    gap = "" if not before else "\n" if before.endswith("\n") else "\n\n"
    with path.open("a", encoding="utf-8") as file:
        file.write(f"{gap}{block}\n")
