"""A screen with a list on the left, and on the right the details of what its cursor is on."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from solo.tui.drawing.text import Lines
from solo.tui.screens.base import ActionScreen
from solo.tui.widgets.bars import KeyBar, TitleBar
from solo.tui.widgets.menu import Item, Menu
from solo.tui.widgets.pane import Pane

R = TypeVar("R")


class ListDetailScreen(ActionScreen[R]):
    """A subclass calls `offer`, and defines `chosen` and `draw_details`. The page keys scroll the details."""

    STACKED: ClassVar[bool] = False
    """Each item's detail goes under its label."""

    def __init__(self, title: object, subtitle: object = "") -> None:
        super().__init__()
        self.title_bar = TitleBar(title, subtitle)
        self.menu = Menu(on_choose=self.chosen, on_move=self.show_details, stacked=self.STACKED, id="list")
        self.list_header = Pane(id="list-header")
        self.details = Pane(id="details")

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield Horizontal(Vertical(self.list_header, self.menu, id="side"), self.details)
        yield KeyBar(self)

    def chosen(self, item_id: str) -> None:
        raise NotImplementedError

    def draw_details(self, item_id: str, width: int) -> Lines:
        raise NotImplementedError

    def offer(self, items: Iterable[Item], current: str | None = None) -> None:
        self.menu.offer(items, current)
        self.show_details()

    def show_details(self, item_id: str | None = None) -> None:
        current = self.menu.current
        self.details.show(partial(self.draw_details, current.id) if current else None)
        self.refresh_keys()

    def on_key(self, event: events.Key) -> None:
        if step := {"pageup": -1, "pagedown": 1}.get(event.key):
            event.stop()
            self.details.action_page(step)
