"""Gives actions other keys."""

from textual import events
from textual.app import ComposeResult

from solo.tui.actions import Action
from solo.tui.drawing.text import STRONG, TONES, text
from solo.tui.rebinding import GROUPS, objection_to
from solo.tui.screens.base import Dialog
from solo.tui.widgets.menu import Item, Menu
from solo.tui.widgets.pane import Pane, paragraph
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
                aside=text(self.solo.keys.label(action, every=True), STRONG),
                group=title if action is group[0] else "",
            )
            for number, (title, group) in enumerate(GROUPS)
            for action in group
        ]
        reset = Item(_RESET, _("Put every key back as it was"), group=_("Start again"))
        self.menu.offer([*items, reset], self.menu.current.id if self.menu.current else None)

    def _chosen(self, item_id: str) -> None:
        action_id = item_id.partition(":")[2]

        def bind(key: str | None) -> None:
            if key is not None:
                self.solo.change_settings(keys={**self.solo.settings.keys, action_id: key})

        if item_id == _RESET:
            self.solo.change_settings(keys={})
        else:
            action = next(action for _title, group in GROUPS for action in group if action.id == action_id)
            self.app.push_screen(_KeyCatcher(action), bind)


class _KeyCatcher(Dialog[str]):
    """Ends with the key pressed, or with "" for none."""

    def __init__(self, action: Action) -> None:
        super().__init__(action.title)
        self._rebinding = action
        self._objection = Pane()

    def body(self) -> ComposeResult:
        yield Pane(paragraph(_("Press the new key, or Backspace for none.")))
        yield self._objection

    def on_key(self, event: events.Key) -> None:
        if event.key == "escape":
            return
        event.stop()
        if objection := objection_to(event.key, self._rebinding, self.solo.keys):
            self._objection.show(paragraph(f"✗ {objection}", TONES["bad"]))
        else:
            self.finish("" if event.key == "backspace" else event.key)
