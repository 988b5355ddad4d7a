"""Writing a note."""

from typing import ClassVar
from weakref import WeakKeyDictionary

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import TextArea

from solo.engine.faults import Refusal
from solo.tui.drawing.text import MUTED, printable
from solo.tui.screens.base import Dialog
from solo.tui.screens.session import SessionScreen
from solo.tui.widgets.pane import Pane, error_paragraph, paragraph
from solo.words import catalog

_ = catalog(__name__)

_unfinished: WeakKeyDictionary[SessionScreen, str] = WeakKeyDictionary()
"""Each game's note in progress, kept so that a stray Esc does not cost a paragraph."""


class _NoteInput(TextArea):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "screen.keep", priority=True),
        Binding("ctrl+j,shift+enter", "new_line", priority=True),
    ]

    def action_new_line(self) -> None:
        self.insert("\n")

    def on_paste(self, event: events.Paste) -> None:
        event.text = printable(event.text.replace("\r\n", "\n").replace("\r", "\n"))


class NoteDialog(Dialog[None]):
    DEFAULT_CSS = "NoteDialog TextArea { height: 8; margin: 0 1 1 0; padding: 0 1; background: $panel; }"

    def __init__(self, screen: SessionScreen) -> None:
        super().__init__(_("Note"))
        self._game_screen = screen
        self._input = _NoteInput(_unfinished.get(screen, ""), compact=True, highlight_cursor_line=False)
        self._hint = Pane(paragraph(_("Enter keeps the note. Ctrl+J starts a new line."), MUTED))

    def body(self) -> ComposeResult:
        yield self._input
        yield self._hint

    def on_mount(self) -> None:
        self._input.move_cursor(self._input.document.end)

    def on_text_area_changed(self) -> None:
        _unfinished[self._game_screen] = self._input.text

    def action_keep(self) -> None:
        if not self.is_active:
            return
        try:
            self._game_screen.show(self._game_screen.session.note(self._input.text))
        except Refusal as refusal:
            self._hint.show(error_paragraph(refusal))
        else:
            self._input.clear()
            _unfinished.pop(self._game_screen, None)
            self.finish()
