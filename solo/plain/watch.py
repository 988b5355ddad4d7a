"""`solo play --plain --watch`: reloads edits between lines, and offers the author's commands."""

from functools import partial
from pathlib import Path

from solo.authoring.watch import controls
from solo.authoring.watch.files import AdventureWatch
from solo.plain.commands import Command
from solo.plain.console import paragraph, say
from solo.plain.player import SavedPlayer
from solo.plain.view import GameView
from solo.play import labels
from solo.play.session import Session
from solo.words import catalog

_ = catalog(__name__)

_READ_ONLY = ("vars", "show", "force")
"""Commands that leave the open prompt as it was, so that it is not printed again."""


class WatchingPlayer(SavedPlayer):
    def __init__(self, session: Session, saves: Path) -> None:
        self._watch = AdventureWatch(session.adventure)
        own = [Command(c.names, c.usage, c.purpose, partial(_control, c.names[0])) for c in controls.COMMANDS]
        faults = Command(("faults", "fallos"), _("faults"), labels.PURPOSES["faults"], self._faults)
        super().__init__(session, saves, [*own, faults])

    def print_opening(self) -> None:
        paragraph(_("Watching the files. After you save one, press Enter to take it up."))
        super().print_opening()

    def take(self, typed: str) -> None:
        """Reloads before a command, but after an answer, since that is to the options as they were printed."""
        if typed and self.answer_in(typed) is not None:
            super().take(typed)
            self._reload_if_edited()
        elif not self._reload_if_edited() or typed:
            super().take(typed)

    def _reload_if_edited(self) -> bool:
        loaded = self._watch.poll()
        if loaded and loaded.adventure:
            self.view.show(self.view.session.reload(loaded.adventure))
            paragraph(*(warning.headline() for warning in loaded.diagnostics))
        elif loaded:
            errors = [found for found in loaded.diagnostics if found.is_error]
            paragraph(*errors, _("The last good version plays on."))
        return loaded is not None

    def _faults(self, _view: GameView, _argument: str) -> None:
        say("\n".join(map(str, self._watch.diagnostics)) or _("The files have no faults."))


def _control(name: str, view: GameView, argument: str) -> None:
    was_pending = view.prompt_pending
    view.show(view.session.intervene(lambda game: controls.run_command(game, f"{name} {argument}")))
    view.prompt_pending = was_pending or name not in _READ_ONLY
