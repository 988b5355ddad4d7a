"""The traits of a creation step, with the points on each."""

from collections.abc import Callable

from textual import events

from solo.rules.creation import Allot
from solo.tui.drawing.text import ACCENT, FAINT, text
from solo.tui.widgets.menu import Item, Menu


class TraitMenu(Menu):
    """Holds the scores of an `Allot`, and never lets them go over its budget or out of its range."""

    def __init__(self, on_done: Callable[[], object], on_change: Callable[[], object]) -> None:
        super().__init__(on_choose=lambda _id: on_done(), on_move=lambda _id: on_change(), numbered=False)
        self._changed = on_change
        self._step = Allot("", (), 0, 0, 0)
        self.values: dict[str, int] = {}

    def allot(self, step: Allot, values: dict[str, int] | None) -> None:
        self._step, self.values = step, dict(values or {trait.id: step.low for trait in step.traits})
        self._list(None)

    def shift(self, points: int) -> None:
        if self.current:
            self._set(self.current.id, self.values[self.current.id] + points)

    def action_digit(self, digit: str) -> None:
        if self.current:
            self._set(self.current.id, int(digit))

    def on_click(self, event: events.Click) -> None:
        """A click adds a point, or starts over where none fits."""
        event.prevent_default()
        if self.current:
            trait, before = self.current.id, self.values[self.current.id]
            self.shift(1)
            if self.values[trait] == before:
                self._set(trait, self._step.low)

    def _set(self, trait: str, wanted: int) -> None:
        step = self._step
        self.values[trait] = max(
            step.low, min(wanted, step.high, self.values[trait] + step.left(self.values))
        )
        self._list(trait)

    def _list(self, current: str | None) -> None:
        high, items = self._step.high, []
        for trait in self._step.traits:
            score = self.values[trait.id]
            dots = text("●" * score, ACCENT) + text("○" * (high - score), FAINT)
            items.append(Item(trait.id, trait.label, trailing=dots + text(f"{score:>3}", "bold")))
        top = self.top
        self.offer(items, current)
        self.top = top if current else 0
        self._changed()
