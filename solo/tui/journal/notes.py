"""Writing a note, and rewriting or deleting what the player has written."""

from itertools import islice
from typing import ClassVar
from weakref import WeakKeyDictionary

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from solo.engine.faults import Refusal
from solo.rules.vocabulary import fold
from solo.tui.drawing.text import MUTED, one_line
from solo.tui.screens.base import Dialog
from solo.tui.screens.dialogs import Confirm, Finder
from solo.tui.screens.session import SessionScreen
from solo.tui.widgets.menu import Item
from solo.tui.widgets.pane import Pane, error_paragraph, paragraph
from solo.tui.widgets.text_input import TextInput
from solo.words import catalog

_ = catalog(__name__)

_unfinished: WeakKeyDictionary[SessionScreen, str] = WeakKeyDictionary()
"""Each game's note in progress, kept so that a stray Esc does not cost a paragraph."""
_MOST_LISTED = 40
_SHOWN = 140


class _NoteInput(TextInput):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "screen.keep", priority=True)]


class NoteDialog(Dialog[None]):
    DEFAULT_CSS = "NoteDialog TextArea { height: 8; margin: 0 1 1 0; padding: 0 1; background: $panel; }"

    def __init__(self, screen: SessionScreen, index: int | None = None) -> None:
        """With an `index`, it rewrites that entry of the transcript."""
        super().__init__(_("Note") if index is None else _("Rewrite"))
        self._game_screen, self._index = screen, index
        words = _unfinished.get(screen, "") if index is None else screen.session.transcript[index].text
        self._input = _NoteInput(words, compact=True, highlight_cursor_line=False)
        hint = _("Enter keeps the note. Ctrl+J starts a new line.")
        self._hint = Pane(
            paragraph(hint if index is None else _("Enter keeps it. Ctrl+J starts a new line."), MUTED)
        )

    def body(self) -> ComposeResult:
        yield self._input
        yield self._hint

    def on_mount(self) -> None:
        self._input.move_cursor(self._input.document.end)

    def on_text_area_changed(self) -> None:
        if self._index is None:
            _unfinished[self._game_screen] = self._input.text

    def action_keep(self) -> None:
        if not self.is_active:
            return
        screen, words = self._game_screen, self._input.text
        try:
            screen.show(
                screen.session.note(words)
                if self._index is None
                else screen.session.rewrite(self._index, words)
            )
        except Refusal as refusal:
            self._hint.show(error_paragraph(refusal))
            return
        if self._index is None:
            self._input.clear()
            _unfinished.pop(screen, None)
        self.finish()


def choose_to_rewrite(screen: SessionScreen, *, deleting: bool = False) -> None:
    """Lists the player's own writing, the latest first, and rewrites or deletes the piece that they pick."""
    story = screen.session.transcript

    def find(typed: str) -> list[Item]:
        found = (index for index in story.latest_written() if fold(typed) in fold(story[index].text))
        return [
            Item(str(index), one_line(story[index].text[:_SHOWN])) for index in islice(found, _MOST_LISTED)
        ]

    def chosen(index: str) -> None:
        def delete(_yes: str) -> None:
            screen.apply_change(lambda: screen.session.rewrite(int(index), None))

        if deleting:
            screen.open_dialog(Confirm(title, story[int(index)].text, _("Delete it")), delete)
        else:
            screen.app.push_screen(NoteDialog(screen, int(index)))

    title = _("Delete") if deleting else _("Rewrite")
    screen.open_dialog(Finder(title, _("Type to find something that you wrote"), find), chosen)
