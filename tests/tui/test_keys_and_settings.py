import importlib
import pkgutil

import pytest
from textual.color import Color

import solo.tui
from solo.saves.folder import saves_folder
from solo.saves.settings import SettingsStore
from solo.tui import actions
from solo.tui.rebinding import GROUPS
from solo.tui.screens.base import ActionScreen
from solo.tui.screens.heroes import HeroScreen
from solo.tui.screens.library import LibraryScreen
from solo.tui.screens.slots import SlotsDialog
from solo.tui.screens.watch import WatchScreen
from solo.tui.screens.why import WhyDialog
from solo.tui.themes import THEMES
from tests.support import ROOT
from tests.tui.pilots import WIDE, in_library, playing
from tests.tui.stories import HEIST, ROAD

TABLE = [action for _title, group in GROUPS for action in group]
GUIDED = [*actions.PLAY, *actions.WATCH, *actions.WHY, *actions.LIBRARY, *actions.HEROES, *actions.EVERYWHERE]


@pytest.mark.parametrize("screen", [LibraryScreen, HeroScreen, SlotsDialog, WatchScreen, WhyDialog])
def test_each_action_of_a_screen_can_be_carried_out_and_no_two_share_a_key(screen):
    offered = [*screen.ACTIONS, *actions.EVERYWHERE]
    assert [action.id for action in offered if not hasattr(screen, f"action_{action.id}")] == []
    keys = [key for action in offered for key in actions.Keys({}).of(action)]
    assert len(keys) == len(set(keys))


def test_actions_that_share_an_id_share_their_keys():
    assert len({(action.id, action.keys) for action in TABLE}) == len({action.id for action in TABLE})


def test_every_screens_actions_can_be_rebound():
    for module in pkgutil.walk_packages(solo.tui.__path__, "solo.tui."):
        importlib.import_module(module.name)
    screens = [ActionScreen]
    for screen in screens:
        screens += screen.__subclasses__()
    offered = {action.id for screen in screens for action in screen.ACTIONS}
    assert offered - {action.id for action in TABLE} == {"close"}


def test_the_guide_lists_every_key():
    guide = (ROOT / "docs" / "playing.md").read_text(encoding="utf-8")
    keys = actions.Keys({})
    assert [action.id for action in GUIDED if f"`{keys.label(action)}`" not in guide] == []


async def test_help_and_the_palette_list_what_can_be_done_now():
    async with playing(in_library(ROAD)) as ui:
        await ui.press("f1")
        assert "Bookmark" in ui.text
        assert "Undo" not in ui.text
        await ui.press("escape", "1", "ctrl+p")
        await ui.type("undo")
        await ui.press("enter")
        assert "Back to an earlier choice." in ui.text


async def test_a_rebound_key_works_is_shown_and_is_remembered():
    async with playing(in_library(ROAD), WIDE) as ui:
        await ui.press("1", "f2", "9")
        await ui.click("Undo   ")
        await ui.press("w")
        assert "w is taken by “Why?”." in ui.text
        await ui.press("5")
        assert "5 is needed" in ui.text
        await ui.press("z", "escape", "escape")
        assert "z Undo" in ui.lines[-1]
    async with playing(in_library(ROAD)) as ui:
        await ui.press("u")
        assert ui.session.game.state.choices == 1
        await ui.press("z")
        assert ui.session.game.state.choices == 0


async def test_a_key_in_the_bar_can_be_clicked():
    async with playing(in_library(ROAD)) as ui:
        await ui.press("1")
        await ui.click("Undo")
        assert ui.session.game.state.choices == 0


async def test_settings_take_effect_at_once_and_are_remembered():
    async with playing(in_library(HEIST)) as ui:
        await ui.press("3", "f2", "1", "down", "enter", "2", "3", "escape")
        assert ui.app.screen.styles.background == Color.parse(THEMES[1].background)
        assert "fallo 25%" in ui.text
        await ui.press("1")
        assert "Tus dados" in ui.text
    settings = SettingsStore(saves_folder()).read()
    assert (settings.theme, settings.language, settings.real_dice) == ("light", "es", True)
    async with playing(in_library(HEIST)) as ui:
        assert ui.app.screen.styles.background == Color.parse(THEMES[1].background)


async def test_settings_that_name_nothing_do_no_harm():
    async with playing(in_library(ROAD), theme="gone", keys={"gone": "1", "undo": " , ", "why": "[/]"}) as ui:
        await ui.press("1")
        assert ui.app.theme == "dark"
        assert "[/] Why?" in ui.lines[-1]


async def test_with_no_color_nothing_is_painted_in_a_colour(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with playing(in_library(HEIST), WIDE) as ui:
        await ui.press("3")
        styles = [segment.style for strip in ui.app.screen._compositor.render_strips() for segment in strip]
        colours = {colour for style in styles if style for colour in (style.color, style.bgcolor) if colour}
        assert all(colour.is_default for colour in colours)
        assert "▸ 1 Roll" in ui.text


def luminance(colour):
    """As WCAG 2 defines it."""
    channels = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in Color.parse(colour).normalized
    ]
    return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2]


@pytest.mark.parametrize("theme", THEMES, ids=lambda theme: theme.name)
def test_every_colour_of_text_has_the_contrast_that_wcag_asks_for(theme):
    least = 7 if theme.name == "high-contrast" else 4.5
    for ink in theme.variables.values():
        for ground in (theme.background, theme.surface, theme.panel):
            darker, lighter = sorted(map(luminance, (ink, ground)))
            assert (lighter + 0.05) / (darker + 0.05) >= least, (ink, ground)
