import errno
import os

import pytest

from solo.play.session import Session
from solo.saves.errors import CannotWrite
from solo.saves.folder import saves_folder
from solo.story.loader import load
from solo.tui import launch
from solo.tui.app import SoloApp
from solo.tui.screens.library import LibraryScreen
from tests.tui.pilots import WIDE, in_library, playing, running
from tests.tui.stories import ROAD

pytestmark = pytest.mark.usefixtures("no_bundled_adventures")

STUCK = """
## Cell

- Shout `once`

  Nobody comes.
- Leave `needs visits > 1` `end`
"""
NASTY = "[/] [@click=app.quit]x[bold]y"
ESCAPED = NASTY.replace("[", "\\[")


def fill_the_disk(patch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    patch.setattr(os, "fsync", full)


async def test_a_stuck_game_says_why_and_offers_undo():
    async with playing(in_library(STUCK)) as ui:
        await ui.press("1")
        assert "The story cannot go on from here" in ui.text
        assert "error[stuck]" in ui.text
        await ui.press("1")
        assert "1 Shout" in ui.text


async def test_a_failed_save_is_shown_play_goes_on_and_it_can_be_tried_again(monkeypatch):
    async with playing(in_library(ROAD)) as ui:
        with monkeypatch.context() as patch:
            fill_the_disk(patch)
            await ui.press("1", "1")
            assert "NOT SAVED" in ui.lines[0]
            assert "the disk is full" in " ".join(ui.text.split())
            await ui.press("q")
            assert "Leave anyway" in ui.text
            await ui.press("enter")
        await ui.press("ctrl+r")
        assert "✓ Saved" in ui.lines[0]
    async with playing(in_library(ROAD)) as ui:
        assert "mile 2 of" in ui.text


async def test_play_that_was_never_saved_is_reported_to_the_command_line(monkeypatch):
    async with playing(in_library(ROAD)) as ui:
        fill_the_disk(monkeypatch)
        await ui.press("1", "ctrl+c")
    assert isinstance(ui.app.unsaved, CannotWrite)


async def test_a_slot_that_is_open_elsewhere_is_refused_by_name():
    with Session.open(load(in_library(ROAD)).playable(), slot="evening"):
        async with running() as ui:
            await ui.press("c")
            assert "“evening” is open in another process" in ui.text
            await ui.press("escape")
            assert isinstance(ui.app.screen, LibraryScreen)


def test_a_crash_is_raised_to_the_caller_and_prints_nothing(monkeypatch, capfd):
    run = SoloApp.run
    monkeypatch.setattr(SoloApp, "run", lambda app: run(app, headless=True))
    monkeypatch.setattr(LibraryScreen, "reload", lambda screen: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        launch.open_library(saves_folder())
    assert capfd.readouterr() == ("", "")


def test_a_fault_that_textual_reports_with_no_exception_is_a_crash_too(monkeypatch):
    run = SoloApp.run
    monkeypatch.setattr(SoloApp, "run", lambda app: run(app, headless=True))
    monkeypatch.setattr(LibraryScreen, "reload", lambda screen: screen.app.panic("No more input"))
    with pytest.raises(RuntimeError, match="No more input"):
        launch.open_library(saves_folder())


async def test_markup_and_escape_codes_stay_text_on_every_screen():
    in_library(f"""
        ---
        title: "{NASTY}\\e[31m"
        system: blades
        ---
        ## {ESCAPED}

        Prose {ESCAPED} &#27;[2J <b>tag</b> `give "{NASTY}"`

        - Take {ESCAPED} `end "{NASTY}"`

        ```character
        name: "{NASTY}\\e]0;title\\a"
        role: hero
        ```
    """)
    async with running(size=WIDE) as ui:
        steps = [
            [],
            ["enter"],
            ["enter"],
            ["s"],
            ["escape", "1"],
            ["enter"],
            ["escape", "r"],
            ["escape", "q"],
        ]
        for keys in [*steps, ["1"], ["d"]]:
            await ui.press(*keys)
            assert NASTY in ui.text, keys
            assert not {"\x1b", "\x07"} & set(ui.text)
        ui.app.tell(f"toast {NASTY}\x1b[2J")
        await ui.until(f"toast {NASTY}[2J")
