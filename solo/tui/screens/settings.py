"""Settings, which take effect as they are changed."""

from textual.app import ComposeResult

from solo.play.labels import SETTINGS, SHEET
from solo.play.languages import LANGUAGE, LANGUAGE_NAMES, next_language
from solo.tui.drawing.text import STRONG, text
from solo.tui.screens.base import Dialog
from solo.tui.screens.dialogs import Choose
from solo.tui.themes import THEME_NAMES
from solo.tui.widgets.menu import Item, Menu
from solo.words import Words, catalog, language

_ = catalog(__name__)

_SWITCHES: dict[str, tuple[Words, Words]] = {
    "real_dice": (_("Real dice"), _("Type what you throw")),
    "animation": (_("Animation"), _("Dice tumble before they land")),
    "quick_rolls": (_("Quick rolls"), _("One key throws; → opens the options")),
    "show_odds": (_("Odds"), _("Shown before each roll")),
    "explain": (_("Explanations"), _("Every roll shows its working")),
    "show_sheet": (SHEET, _("Beside the story, if there is room")),
}


class SettingsDialog(Dialog[None]):
    def __init__(self) -> None:
        super().__init__(SETTINGS)
        self.menu = Menu(on_choose=self._chosen)

    def body(self) -> ComposeResult:
        yield self.menu

    def on_mount(self) -> None:
        self.settings_changed()

    def settings_changed(self) -> None:
        super().settings_changed()
        items = [
            Item("theme", _("Theme"), trailing=text(THEME_NAMES.get(self.app.theme, self.app.theme), STRONG)),
            Item("language", LANGUAGE, trailing=text(LANGUAGE_NAMES[language()], STRONG)),
            *(
                Item(name, title, detail, checked=getattr(self.host.settings, name))
                for name, (title, detail) in _SWITCHES.items()
            ),
            Item("keys", _("Keys…")),
        ]
        self.menu.offer(items, self.menu.current_id)

    def _chosen(self, name: str) -> None:
        if name == "keys":
            from solo.tui.screens.keys import KeysDialog

            self.app.push_screen(KeysDialog())
        elif name == "theme":
            others = sorted(name for name, theme in self.app.available_themes.items() if not theme.ansi)
            items = [Item(key, THEME_NAMES.get(key, key)) for key in dict.fromkeys([*THEME_NAMES, *others])]
            dialog = Choose(_("Theme"), items, current=self.app.theme)
            self.open_dialog(dialog, lambda theme: self.host.change_settings(theme=theme))
        elif name == "language":
            self.host.change_settings(language=next_language())
        else:
            self.host.change_settings(**{name: not getattr(self.host.settings, name)})
