from solo.saves.folder import saves_folder
from solo.saves.listing import all_games
from tests.tui.pilots import in_library, playing
from tests.tui.stories import HEIST, ROAD


def miles(ui):
    return ui.session.game.state.variables["miles"] - 1


async def test_undo_and_the_same_choice_meet_the_same_dice():
    async with playing(in_library(HEIST)) as ui:
        await ui.press("3", "1")
        first = ui.line_with("║")
        await ui.press("u")
        assert "║" not in ui.text
        await ui.press("3", "1")
        assert ui.line_with("║") == first


async def test_rewind_goes_to_any_earlier_choice():
    async with playing(in_library(ROAD)) as ui:
        await ui.press("1", "1", "1", "r", "down", "enter")
        assert miles(ui) == 1
        assert "mile 2 of" not in ui.text


async def test_a_bookmark_outlasts_an_undo_and_can_be_forgotten():
    async with playing(in_library(ROAD)) as ui:
        await ui.press("1", "1", "b")
        await ui.type("inn")
        await ui.press("enter", "u", "u", "r")
        assert "⚑ inn" in ui.text
        await ui.press("enter")
        assert miles(ui) == 2
        await ui.press("r", "down", "enter", "1")
        assert not ui.session.bookmarks


async def test_a_copy_goes_to_a_named_slot_and_never_over_another():
    async with playing(in_library(ROAD)) as ui:
        await ui.press("ctrl+s")
        await ui.type("main")
        await ui.press("enter")
        assert "✗" in ui.text
        await ui.type("line")
        await ui.press("enter")
        assert "Copied to the slot “mainline”." in ui.text
    assert {game.slot for game in all_games(saves_folder())} == {"main", "mainline"}


async def test_ironman_has_no_way_back():
    async with playing(in_library(ROAD), ironman=True) as ui:
        await ui.press("1", "u", "r", "b", "ctrl+s")
        assert miles(ui) == 1
        assert "Ironman" in ui.lines[0]
        assert "Undo" not in ui.lines[-1]


async def test_search_reaches_text_that_is_long_off_the_screen():
    async with playing(in_library(ROAD)) as ui:
        for _mile in range(150):
            ui.session.answer("1")
        await ui.press("1", "slash")
        await ui.type("MILE 7 of")
        await ui.press("enter")
        assert "mile 7 of" in ui.lines[2]
        await ui.press("end")
        assert "mile 151 of" in ui.text
