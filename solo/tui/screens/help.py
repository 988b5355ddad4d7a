"""F1 and the command palette."""

from typing import Any

from solo.tui.actions import Action, key_label
from solo.tui.drawing.text import MUTED, STRONG, Lines, fit, heading, spaced, text, wrap
from solo.tui.screens.base import ActionScreen
from solo.tui.screens.dialogs import Finder, Reader, word_filter
from solo.tui.widgets.menu import Item
from solo.words import Words, catalog

_ = catalog(__name__)


class HelpDialog(Reader):
    def __init__(self, screen: ActionScreen[Any]) -> None:
        super().__init__(_("Help"), self._draw, wide=True)
        self._about = screen.ABOUT
        self._rows: list[tuple[str, Words, Words]] = [
            ("1…9", _("Choose"), _("Take an option by its number, or click it")),
            (f"↑ ↓ {key_label('enter')}", _("Choose"), _("Move through a list, and take an option")),
            *((_keys_of(screen, action), action.title, action.detail) for action in screen.offered_actions()),
        ]

    def action_help(self) -> None:
        self.finish()

    def _draw(self, width: int) -> Lines:
        key_width = max(len(keys) for keys, _title, _detail in self._rows) + 2
        title_width = max(len(str(title)) for _keys, title, _detail in self._rows) + 2
        table = heading(_("Keys"), width)
        for keys, title, detail in self._rows:
            opening = fit(text(keys, STRONG), key_width) + fit(text(title), title_width)
            table += wrap(text(detail, MUTED), width, opening)
        return spaced([table, *(wrap(text(words), width) for words in self._about)])


def _keys_of(screen: ActionScreen[Any], action: Action) -> str:
    """Where a letter would only be typed, the screen names what to use instead."""
    key, keys = screen.key_for(action), screen.host.keys
    return keys.label(action, every=True) if key == keys.label(action) else key


def open_palette(screen: ActionScreen[Any]) -> None:
    items = [
        Item(action.id, action.title, action.detail, text(screen.key_for(action), STRONG))
        for action in screen.offered_actions()
        if action.id != "palette"
    ]
    finder = Finder(_("Commands"), _("Type to find an action"), word_filter(items))
    finder.add_class("wide")
    screen.open_dialog(finder, lambda action_id: screen.call_later(screen.run_action, action_id))
