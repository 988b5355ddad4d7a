"""Where a player with real dice types what they threw."""

from collections.abc import Callable
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType

from solo.rules.procedure import Throw
from solo.tui.drawing.dice import draw_face, in_rows
from solo.tui.drawing.text import MUTED, STRONG, TONES, Lines, text, wrap
from solo.tui.widgets.pane import Pane
from solo.words import Words, catalog

_ = catalog(__name__)

_LONGEST = 600


class DiceEntry(Pane):
    """An input for faces. It takes only digits and separators, so that every other key keeps its meaning."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit"),
        Binding("backspace", "erase"),
        Binding("space,comma", "type(' ')"),
        *(Binding(digit, f"type('{digit}')") for digit in "0123456789"),
    ]

    def __init__(self, on_submit: Callable[[str], object]) -> None:
        super().__init__(focusable=True)
        self._submit = on_submit
        self._throw = Throw(0, 6, "")
        self._typed = ""
        self._objection: Words = ""

    def ask(self, throw: Throw) -> None:
        self._throw, self._typed, self._objection = throw, "", ""
        self.redraw()

    def refuse(self) -> None:
        count, wanted = len(self._typed.split()), self._throw.count
        if count == wanted:
            self._objection = _("A d{sides} shows 1 to {sides}. Type them again.", sides=self._throw.sides)
        else:
            self._objection = _(
                "Faces needed: {wanted}; typed: {count}. Type them again.", wanted=wanted, count=count
            )
        self._typed = ""
        self.redraw()

    def action_type(self, character: str) -> None:
        # Dice of one digit need no separator.
        self._typed = (self._typed + character + " " * (self._throw.sides < 10))[:_LONGEST]
        self.redraw()

    def action_erase(self) -> None:
        self._typed = self._typed.rstrip()[:-1]
        self.redraw()

    def action_submit(self) -> None:
        self._submit(self._typed.strip())

    def on_paste(self, event: events.Paste) -> None:
        for character in event.text[:_LONGEST]:
            self.action_type(character if character in "0123456789" else " ")

    def draw(self, width: int) -> Lines:
        typed, sides = self._typed.split(), self._throw.sides
        faces = [draw_face(face[:4], sides, "idle", STRONG) for face in typed]
        faces += [draw_face("?", sides, "idle", MUTED)] * (self._throw.count - len(typed))
        hint = (
            _("Type the faces, then Enter.")
            if sides < 10
            else _("Type the faces with spaces between, then Enter.")
        )
        note = text(f"✗ {self._objection}", TONES["bad"]) if self._objection else text(hint, MUTED)
        return in_rows(faces, width) + wrap(note, width)
