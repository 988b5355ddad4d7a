"""The lines along the top and bottom of a screen."""

from typing import Protocol

from textual import events
from textual.content import Content

from solo.tui.actions import HELP, Action
from solo.tui.drawing.text import MUTED, STRONG, Lines, one_line, spread, text
from solo.tui.widgets.pane import Pane

_GAP = 2


class HasActions(Protocol):
    """What the key bar needs of its screen."""

    def offered_actions(self) -> list[Action]: ...
    def key_for(self, action: Action) -> str: ...


class TitleBar(Pane):
    def __init__(self, title: object = "", subtitle: object = "") -> None:
        super().__init__()
        self.set_title(title, subtitle)

    def set_title(self, title: object, subtitle: object = "", status: object = "") -> None:
        def draw(width: int) -> Lines:
            left = one_line(title, STRONG) + (text("  ›  ", MUTED) + one_line(subtitle) if subtitle else "")
            return [spread(left, one_line(status, MUTED), width)]

        self.show(draw)


class KeyBar(Pane):
    """As many of the screen's keys as fit. The last of them and the help are always among those."""

    def __init__(self, source: HasActions) -> None:
        super().__init__()
        self._source = source
        self._ends: list[tuple[int, Action]] = []

    def draw(self, width: int) -> Lines:
        key_for = self._source.key_for
        actions = [action for action in self._source.offered_actions() if action.in_bar and key_for(action)]
        hints = [(a, text(key_for(a), STRONG) + text(f" {a.title}", MUTED)) for a in (*actions, HELP)]
        while len(hints) > 2 and sum(hint.cell_length + _GAP for _action, hint in hints) - _GAP > width:
            del hints[-3]
        line, self._ends = Content(""), []
        for action, hint in hints:
            line += hint + " " * _GAP
            self._ends.append((line.cell_length, action))
        return [line.rstrip()]

    async def on_click(self, event: events.Click) -> None:
        action = next((action for end, action in self._ends if event.x < end), None)
        if action:
            await self.screen.run_action(action.id)
