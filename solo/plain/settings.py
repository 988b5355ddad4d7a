"""The settings that matter in plain mode."""

from pathlib import Path
from typing import Any

from msgspec import structs

from solo.plain.console import Item, choose, say
from solo.plain.view import GameView
from solo.play.languages import LANGUAGE, LANGUAGE_NAMES, next_language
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
    "terse": _("Be terse about rolls and fights"),
}


def edit_settings(saves: Path, settings: Settings) -> Settings:
    """Runs the settings menu, and returns them as changed, even if they could not be saved."""
    while name := choose(_("Settings. Choose one to change it:"), _items(settings)):
        change: dict[str, Any]
        if name == "language":
            set_language(next_language())
            change = {name: language()}
        else:
            change = {name: not getattr(settings, name)}
        settings = structs.replace(settings, **change)
        try:
            SettingsStore(saves).update(**change)
        except SaveError as error:
            say(error)
    return settings


def in_game(view: GameView, _argument: str) -> None:
    before, view.settings = view.settings, edit_settings(view.saves, view.settings)
    view.prompt_pending = True
    if view.settings.real_dice != before.real_dice:
        view.show(view.session.ask_for_dice(view.settings.real_dice))


def switch_dice(view: GameView, _argument: str) -> None:
    """Turns real dice on or off until the game is left. The setting stays as it is."""
    own = not view.session.game.dice.ask
    say(
        _("You will throw your own dice, and type their faces.")
        if own
        else _("The game will throw the dice.")
    )
    view.show(view.session.ask_for_dice(own))


def _items(settings: Settings) -> list[Item]:
    states = {True: _("on"), False: _("off")}
    switches = [Item(name, label, states[getattr(settings, name)]) for name, label in _SWITCHES.items()]
    return [Item("language", LANGUAGE, LANGUAGE_NAMES[language()]), *switches]
