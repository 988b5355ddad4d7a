"""The settings that matter in plain mode."""

from pathlib import Path
from typing import Any

from msgspec import structs

from solo.plain.console import Item, choose, say
from solo.plain.table import Table
from solo.saves.errors import SaveError
from solo.saves.settings import Settings, SettingsStore
from solo.words import catalog, language, set_language

_ = catalog(__name__)

_SWITCHES = {
    "show_odds": _("Tell the odds of each option"),
    "explain": _("Explain every roll unasked"),
    "show_sheet": _("Tell how you stand whenever it changes"),
    "real_dice": _("Throw real dice"),
    "plain": _("Always use plain mode"),
}
_LANGUAGE_NAMES = {"en": "English", "es": "Español"}


def edit_settings(saves: Path, settings: Settings) -> Settings:
    """Changes hold for now even if they cannot be saved."""
    while name := choose(_("Settings. Choose one to change it:"), _items(settings)):
        change: dict[str, Any]
        if name == "language":
            set_language(next(code for code in _LANGUAGE_NAMES if code != language()))
            change = {name: language()}
        else:
            change = {name: not getattr(settings, name)}
        settings = structs.replace(settings, **change)
        try:
            SettingsStore(saves).update(**change)
        except SaveError as error:
            say(error)
    return settings


def in_game(table: Table, _argument: str) -> None:
    before, table.settings = table.settings, edit_settings(table.saves, table.settings)
    table.has_moved = True
    if table.settings.real_dice != before.real_dice:
        table.show(table.session.ask_for_dice(table.settings.real_dice))


def switch_dice(table: Table, _argument: str) -> None:
    """For this sitting only."""
    own = not table.session.game.dice.ask
    say(
        _("You will throw your own dice, and type their faces.")
        if own
        else _("The game will throw the dice.")
    )
    table.show(table.session.ask_for_dice(own))


def _items(settings: Settings) -> list[Item]:
    states = {True: _("on"), False: _("off")}
    switches = [Item(name, label, states[getattr(settings, name)]) for name, label in _SWITCHES.items()]
    return [Item("language", _("Language"), _LANGUAGE_NAMES[language()]), *switches]
