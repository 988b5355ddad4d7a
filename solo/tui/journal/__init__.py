"""The play screen's dialogs for notes, the journal, the oracle and exports."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from solo.tui.screens.play import PlayScreen


def write_note(screen: "PlayScreen") -> None:
    from solo.tui.journal.notes import NoteDialog

    screen.app.push_screen(NoteDialog(screen))


def open_journal(screen: "PlayScreen") -> None:
    from solo.tui.journal.reading import JournalDialog

    screen.app.push_screen(JournalDialog(screen))


def ask_oracle(screen: "PlayScreen") -> None:
    from solo.tui.journal.oracle import OracleDialog

    screen.app.push_screen(OracleDialog(screen))


def export_game(screen: "PlayScreen") -> None:
    from solo.tui.journal.exporting import choose_export

    choose_export(screen)
