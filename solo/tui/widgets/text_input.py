"""An input for the player's own writing, of any number of lines."""

from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.widgets import TextArea

from solo.tui.drawing.text import printable


class TextInput(TextArea):
    """Leaves Enter to its owner. What is pasted stays whole, less any control characters."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+j,shift+enter", "new_line", priority=True)]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """With nothing written and nothing to undo, Ctrl+Z is left to the screen, which suspends."""
        return action != "undo" or bool(self.text or self.history.undo_stack)

    def action_new_line(self) -> None:
        self.insert("\n")

    def on_paste(self, event: events.Paste) -> None:
        event.text = printable(event.text.replace("\r\n", "\n").replace("\r", "\n"))
