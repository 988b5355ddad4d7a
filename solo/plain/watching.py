"""`solo play --plain --watch`: takes up edits between lines, and offers the author's commands."""

from functools import partial
from pathlib import Path

from solo.authoring.watch import controls
from solo.authoring.watch.files import AdventureWatch
from solo.plain.commands import Command
from solo.plain.console import paragraph, say
from solo.plain.sitting import SavedPlayer
from solo.plain.table import Table
from solo.play.session import Session
from solo.words import catalog

_ = catalog(__name__)

_TELLING = ("vars", "show", "force")
"""These leave the question as it was."""


class WatchingPlayer(SavedPlayer):
    def __init__(self, session: Session, saves: Path) -> None:
        self._watch = AdventureWatch(session.adventure)
        own = [Command(c.names, c.usage, c.purpose, partial(_control, c.names[0])) for c in controls.COMMANDS]
        faults = Command(
            ("faults", "fallos"), _("faults"), _("Every fault and warning in the files"), self._faults
        )
        super().__init__(session, saves, [*own, faults])

    def greet(self) -> None:
        paragraph(_("Watching the files. After you save one, press Enter to take it up."))
        super().greet()

    def take(self, typed: str) -> None:
        """An answer is to the options that were printed, so the edit waits for it. A command meets the edit."""
        if typed and self.answer_in(typed) is not None:
            super().take(typed)
            self._take_up_edit()
        elif not self._take_up_edit() or typed:
            super().take(typed)

    def _take_up_edit(self) -> bool:
        loaded = self._watch.poll()
        if loaded and loaded.adventure:
            self.table.show(self.table.session.reload(loaded.adventure))
            paragraph(*(warning.headline() for warning in loaded.diagnostics))
        elif loaded:
            errors = [found for found in loaded.diagnostics if found.is_error]
            paragraph(*errors, _("The last good version plays on."))
        return loaded is not None

    def _faults(self, _table: Table, _argument: str) -> None:
        say("\n".join(map(str, self._watch.diagnostics)) or _("The files have no faults."))


def _control(name: str, table: Table, argument: str) -> None:
    moved = table.has_moved
    table.show(table.session.intervene(lambda game: controls.run_command(game, f"{name} {argument}")))
    table.has_moved = moved or name not in _TELLING
