"""Heroes of the player's own: the roster, guided creation, and spending experience."""

from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from solo.rules.sheet import Sheet
    from solo.rules.system import System
    from solo.tui.app import SoloApp


def open_roster(app: "SoloApp") -> None:
    from solo.tui.characters.roster import RosterScreen

    app.push_screen(RosterScreen(app.saves))


def create_hero_on_screen(
    saves: Path, system: "System[Any] | None", name: str | None, random: Random
) -> "Sheet | None":
    """Runs the app for creation alone, and returns the hero as the roster has them."""
    from solo.tui.characters.creation import CreationScreen
    from solo.tui.launch import open_screen

    screens: list[CreationScreen] = []

    def make() -> CreationScreen:
        screens.append(CreationScreen(system, name or "", random))
        return screens[0]

    open_screen(saves, make)
    return screens[0].made
