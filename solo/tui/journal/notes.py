"""Writing a note."""

from typing import ClassVar
from weakref import WeakKeyDictionary

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import TextArea

from solo.engine.faults import Refusal
from solo.tui.drawing.text import MUTED, TONES, harmless
from solo.tui.screens.base import Dialog
from solo.tui.screens.play import PlayScreen
from solo.tui.widgets.pane import Pane, paragraph
from solo.words import catalog

_ = catalog(__name__)

_unfinished: WeakKeyDictionary[PlayScreen, str] = WeakKeyDictionary()
"""A stray Esc must not cost a paragraph."""


class _Paper(TextArea):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "screen.keep", priority=True),
        Binding("ctrl+j,shift+enter", "new_line", priority=True),
    ]

    def action_new_line(self) -> None:
        self.insert("\n")

    def on_paste(self, event: events.Paste) -> None:
        event.text = harmless(event.text.replace("\r\n", "\n").replace("\r", "\n"))


class NoteDialog(Dialog[None]):
    DEFAULT_CSS = "NoteDialog TextArea { height: 8; margin: 0 1 1 0; padding: 0 1; background: $panel; }"

    def __init__(self, table: PlayScreen) -> None:
        super().__init__(_("Note"))
        self._table = table
        self._paper = _Paper(_unfinished.get(table, ""), compact=True, highlight_cursor_line=False)
        self._hint = Pane(paragraph(_("Enter keeps the note. Ctrl+J starts a new line."), MUTED))

    def body(self) -> ComposeResult:
        yield self._paper
        yield self._hint

    def on_mount(self) -> None:
        self._paper.move_cursor(self._paper.document.end)

    def on_text_area_changed(self) -> None:
        _unfinished[self._table] = self._paper.text

    def action_keep(self) -> None:
        if not self.is_active:
            return
        try:
            self._table.show(self._table.session.note(self._paper.text))
        except Refusal as refusal:
            self._hint.show(paragraph(f"✗ {refusal}", TONES["bad"]))
        else:
            self._paper.clear()
            _unfinished.pop(self._table, None)
            self.finish()
