"""Settings, which take effect as they are changed, and the keys."""

from textual import events
from textual.app import ComposeResult

from solo.tui.actions import GROUPS, RESERVED, Action, key_label
from solo.tui.drawing.cards import LANGUAGE_NAMES
from solo.tui.drawing.text import STRONG, TONES, text
from solo.tui.screens.base import Dialog
from solo.tui.screens.dialogs import Choose
from solo.tui.themes import THEME_NAMES
from solo.tui.widgets.menu import Item, Menu
from solo.tui.widgets.pane import Pane, paragraph
from solo.words import LANGUAGES, Words, catalog, language

_ = catalog(__name__)

_SWITCHES: dict[str, tuple[Words, Words]] = {
    "real_dice": (_("Real dice"), _("Type what you throw")),
    "animation": (_("Animation"), _("Dice tumble before they land")),
    "show_odds": (_("Odds"), _("Shown before each roll")),
    "explain": (_("Explanations"), _("Every roll shows its working")),
    "show_sheet": (_("Sheet"), _("Beside the story, if there is room")),
}
_RESET = ":reset"


class SettingsDialog(Dialog[None]):
    def __init__(self) -> None:
        super().__init__(_("Settings"))
        self.menu = Menu(on_choose=self._chosen)
        self.menu.terse_past = 0

    def body(self) -> ComposeResult:
        yield self.menu

    def on_mount(self) -> None:
        self.settings_changed()

    def settings_changed(self) -> None:
        super().settings_changed()
        items = [
            Item("theme", _("Theme"), aside=text(THEME_NAMES.get(self.app.theme, self.app.theme), STRONG)),
            Item("language", _("Language"), aside=text(LANGUAGE_NAMES[language()], STRONG)),
            *(
                Item(name, title, detail, checked=getattr(self.solo.settings, name))
                for name, (title, detail) in _SWITCHES.items()
            ),
            Item("keys", _("Keys…")),
        ]
        self.menu.offer(items, self.menu.current.id if self.menu.current else None)

    def _chosen(self, name: str) -> None:
        if name == "keys":
            self.app.push_screen(KeysDialog())
        elif name == "theme":
            others = sorted(name for name, theme in self.app.available_themes.items() if not theme.ansi)
            items = [
                Item(name, THEME_NAMES.get(name, name)) for name in dict.fromkeys([*THEME_NAMES, *others])
            ]
            dialog = Choose(_("Theme"), items, current=self.app.theme)
            self.app.push_screen(
                dialog, lambda theme: self.solo.change_settings(theme=theme) if theme else None
            )
        elif name == "language":
            self.solo.change_settings(language=LANGUAGES[(LANGUAGES.index(language()) + 1) % len(LANGUAGES)])
        else:
            self.solo.change_settings(**{name: not getattr(self.solo.settings, name)})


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
                action.id,
                action.title,
                aside=text(self.solo.keys.label(action, every=True), STRONG),
                group=title if action is group[0] else "",
            )
            for title, group in GROUPS
            for action in group
        ]
        reset = Item(_RESET, _("Put every key back as it was"), group=_("Start again"))
        self.menu.offer([*items, reset], self.menu.current.id if self.menu.current else None)

    def _chosen(self, action_id: str) -> None:
        def bind(key: str | None) -> None:
            if key is not None:
                self.solo.change_settings(keys={**self.solo.settings.keys, action_id: key})

        if action_id == _RESET:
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
        key = key_label(event.key)
        if holder := self.solo.keys.holder(event.key, self._rebinding):
            self._object(_("{key} is taken by “{action}”.", key=key, action=holder.title))
        elif event.key in RESERVED:
            self._object(_("{key} is needed to move through lists.", key=key))
        else:
            self.finish("" if event.key == "backspace" else event.key)

    def _object(self, words: Words) -> None:
        self._objection.show(paragraph(f"✗ {words}", TONES["bad"]))
