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
from tests.tui.pilots import WIDE, playing, seated, shelved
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
    async with playing(shelved(STUCK)) as seat:
        await seat.press("1")
        assert "The story cannot go on from here" in seat.text
        assert "error[stuck]" in seat.text
        await seat.press("1")
        assert "1 Shout" in seat.text


async def test_a_failed_save_is_shown_play_goes_on_and_it_can_be_tried_again(monkeypatch):
    async with playing(shelved(ROAD)) as seat:
        with monkeypatch.context() as patch:
            fill_the_disk(patch)
            await seat.press("1", "1")
            assert "NOT SAVED" in seat.lines[0]
            assert "the disk is full" in " ".join(seat.text.split())
            await seat.press("q")
            assert "Leave anyway" in seat.text
            await seat.press("enter")
        await seat.press("ctrl+r")
        assert "✓ Saved" in seat.lines[0]
    async with playing(shelved(ROAD)) as seat:
        assert "mile 2 of" in seat.text


async def test_play_that_was_never_saved_is_reported_to_the_command_line(monkeypatch):
    async with playing(shelved(ROAD)) as seat:
        fill_the_disk(monkeypatch)
        await seat.press("1", "ctrl+c")
    assert isinstance(seat.app.unsaved, CannotWrite)


async def test_a_slot_that_is_open_elsewhere_is_refused_by_name():
    with Session.open(load(shelved(ROAD)).playable(), slot="evening"):
        async with seated() as seat:
            await seat.press("c")
            assert "“evening” is open in another process" in seat.text
            await seat.press("escape")
            assert isinstance(seat.app.screen, LibraryScreen)


def test_a_crash_is_raised_to_the_caller_and_prints_nothing(monkeypatch, capfd):
    run = SoloApp.run
    monkeypatch.setattr(SoloApp, "run", lambda app: run(app, headless=True))
    monkeypatch.setattr(LibraryScreen, "restock", lambda screen: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        launch.open_library(saves_folder())
    assert capfd.readouterr() == ("", "")


async def test_markup_and_escape_codes_stay_text_on_every_screen():
    shelved(f"""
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
    async with seated(size=WIDE) as seat:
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
            await seat.press(*keys)
            assert NASTY in seat.text, keys
            assert not {"\x1b", "\x07"} & set(seat.text)
        seat.app.tell(f"toast {NASTY}\x1b[2J")
        await seat.until(f"toast {NASTY}[2J")
