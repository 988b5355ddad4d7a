"""The lines along the top and bottom of a screen."""

from typing import TYPE_CHECKING, cast

from textual import events
from textual.content import Content

from solo.tui.actions import HELP, Action
from solo.tui.drawing.text import MUTED, STRONG, Lines, one_line, spread, text
from solo.tui.widgets.pane import Pane

if TYPE_CHECKING:
    from solo.tui.screens.base import ActionScreen

_GAP = 2


class TitleBar(Pane):
    def __init__(self, title: object = "", subtitle: object = "") -> None:
        super().__init__()
        self.entitle(title, subtitle)

    def entitle(self, title: object, subtitle: object = "", status: object = "") -> None:
        def draw(width: int) -> Lines:
            left = one_line(title, STRONG) + (text("  ›  ", MUTED) + one_line(subtitle) if subtitle else "")
            return [spread(left, one_line(status, MUTED), width)]

        self.show(draw)


class KeyBar(Pane):
    """As many of the screen's keys as fit. The last of them and the help are always among those."""

    def __init__(self) -> None:
        super().__init__()
        self._ends: list[tuple[int, Action]] = []

    def draw(self, width: int) -> Lines:
        screen = cast("ActionScreen[object]", self.screen)
        keys = screen.solo.keys
        actions = [action for action in screen.offered_actions() if action.in_bar and keys.of(action)]
        hints = [
            (action, text(keys.label(action), STRONG) + text(f" {action.title}", MUTED))
            for action in (*actions, HELP)
        ]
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
