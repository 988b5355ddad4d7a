"""Gives actions other keys."""

from textual import events
from textual.app import ComposeResult

from solo.tui.actions import Action
from solo.tui.drawing.text import STRONG, text
from solo.tui.rebinding import GROUPS, key_conflict
from solo.tui.screens.base import Dialog
from solo.tui.widgets.menu import Item, Menu
from solo.tui.widgets.pane import Pane, error_paragraph, paragraph
from solo.words import catalog

_ = catalog(__name__)

_RESET = ":reset"


class KeysDialog(Dialog[None]):
    def __init__(self) -> None:
        super().__init__(_("Keys"), wide=True)
        self.menu = Menu(on_choose=self._chosen, numbered=False)

    def body(self) -> ComposeResult:
        yield self.menu

    def on_mount(self) -> None:
        self.settings_changed()

    def settings_changed(self) -> None:
        super().settings_changed()
        items = [
            Item(
                f"{number}:{action.id}",
                action.title,
                trailing=text(self.host.keys.label(action, every=True), STRONG),
                group=title if action is group[0] else "",
            )
            for number, (title, group) in enumerate(GROUPS)
            for action in group
        ]
        reset = Item(_RESET, _("Put every key back as it was"), group=_("Start again"))
        self.menu.offer([*items, reset], self.menu.current_id)

    def _chosen(self, item_id: str) -> None:
        action_id = item_id.partition(":")[2]

        def bind(key: str | None) -> None:
            if key is not None:
                self.host.change_settings(keys={**self.host.settings.keys, action_id: key})

        if item_id == _RESET:
            self.host.change_settings(keys={})
        else:
            action = next(action for _title, group in GROUPS for action in group if action.id == action_id)
            self.app.push_screen(_KeyCatcher(action), bind)


class _KeyCatcher(Dialog[str]):
    """Waits for an action's new key, and ends with it, or with "" for none."""

    def __init__(self, action: Action) -> None:
        super().__init__(action.title)
        self._rebinding = action
        self._error_pane = Pane()

    def body(self) -> ComposeResult:
        yield Pane(paragraph(_("Press the new key, or Backspace for none.")))
        yield self._error_pane

    def on_key(self, event: events.Key) -> None:
        if event.key == "escape":
            return
        event.stop()
        if objection := key_conflict(event.key, self._rebinding, self.host.keys):
            self._error_pane.show(error_paragraph(objection))
        else:
            self.finish("" if event.key == "backspace" else event.key)
