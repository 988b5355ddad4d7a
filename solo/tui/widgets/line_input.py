"""An input for one line of the player's own text."""

from textual import events
from textual.widgets import Input

from solo.tui.drawing.text import printable
from solo.words import Words


class LineInput(Input):
    def __init__(self, value: str, hint: Words = "") -> None:
        super().__init__(printable(value), str(hint))

    def validate_value(self, value: str) -> str:
        """Drops control characters, since what is pasted may hold escape codes."""
        return printable(value).replace("\n", " ")

    def on_paste(self, event: events.Paste) -> None:
        """Joins the lines, of which Textual would keep only the first."""
        event.text = " ".join(filter(None, event.text.splitlines()))
