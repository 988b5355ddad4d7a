from solo.saves.folder import saves_folder
from solo.saves.listing import all_games
from tests.tui.pilots import playing, shelved
from tests.tui.stories import HEIST, ROAD


def miles(seat):
    return seat.session.game.state.variables["miles"] - 1


async def test_undo_and_the_same_choice_meet_the_same_dice():
    async with playing(shelved(HEIST)) as seat:
        await seat.press("3", "1")
        first = seat.line_with("║")
        await seat.press("u")
        assert "║" not in seat.text
        await seat.press("3", "1")
        assert seat.line_with("║") == first


async def test_rewind_goes_to_any_earlier_choice():
    async with playing(shelved(ROAD)) as seat:
        await seat.press("1", "1", "1", "r", "down", "enter")
        assert miles(seat) == 1
        assert "mile 2 of" not in seat.text


async def test_a_bookmark_outlasts_an_undo_and_can_be_forgotten():
    async with playing(shelved(ROAD)) as seat:
        await seat.press("1", "1", "b")
        await seat.type("inn")
        await seat.press("enter", "u", "u", "r")
        assert "⚑ inn" in seat.text
        await seat.press("enter")
        assert miles(seat) == 2
        await seat.press("r", "down", "enter", "1")
        assert not seat.session.bookmarks


async def test_a_copy_goes_to_a_named_slot_and_never_over_another():
    async with playing(shelved(ROAD)) as seat:
        await seat.press("ctrl+s")
        await seat.type("main")
        await seat.press("enter")
        assert "✗" in seat.text
        await seat.type("line")
        await seat.press("enter")
        assert "Copied to the slot “mainline”." in seat.text
    assert {game.slot for game in all_games(saves_folder())} == {"main", "mainline"}


async def test_ironman_has_no_way_back():
    async with playing(shelved(ROAD), ironman=True) as seat:
        await seat.press("1", "u", "r", "b", "ctrl+s")
        assert miles(seat) == 1
        assert "Ironman" in seat.lines[0]
        assert "Undo" not in seat.lines[-1]


async def test_search_reaches_text_that_is_long_off_the_screen():
    async with playing(shelved(ROAD)) as seat:
        for _mile in range(150):
            seat.session.answer("1")
        await seat.press("1", "slash")
        await seat.type("MILE 7 of")
        await seat.press("enter")
        assert "mile 7 of" in seat.lines[2]
        await seat.press("end")
        assert "mile 151 of" in seat.text
