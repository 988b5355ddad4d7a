from tests.support import failed_walkthroughs
from tests.tui.pilots import playing, shelved
from tests.tui.stories import HEIST, ROAD


async def test_an_edit_is_taken_up_in_place_and_a_fault_leaves_the_last_good_version_playing():
    async with playing(shelved(ROAD), watch=True) as seat:
        await seat.press("1")
        shelved(ROAD.replace("(#the-road)", "(#the-raod)"))
        await seat.until("1 fault. The last good version plays on")
        await seat.press("f5")
        assert "Did you mean" in seat.text
        await seat.press("escape", "1")
        shelved(ROAD.replace("Walk on", "Trudge on"))
        await seat.until("1 Trudge on")
        assert "fault" not in seat.text
        assert seat.session.game.state.variables["miles"] == 3


async def test_the_author_sets_a_variable_and_jumps_to_a_scene():
    async with playing(shelved(HEIST), watch=True) as seat:
        await seat.press("f7")
        assert "0 / 4" in seat.line_with("alarm")
        await seat.press("enter")
        await seat.type("true")
        await seat.press("enter")
        assert "coin holds a number" in seat.text
        await seat.press("ctrl+u", "9", "enter", "f6")
        await seat.type("vault")
        await seat.press("enter")
        assert "You leave 9 coin" in seat.text


async def test_the_author_forces_an_outcome_and_works_out_an_expression():
    async with playing(shelved(HEIST), watch=True, dice=[1, 1]) as seat:
        await seat.press("colon")
        await seat.type("show coin * 21")
        await seat.press("enter")
        assert "coin * 21 = 42" in seat.text
        await seat.press("f8", "2", "3")
        while seat.session.prompt:
            await seat.press("enter")
        assert seat.session.game.ending.name == "Rich"


async def test_the_game_is_added_to_the_adventures_tests_as_a_walkthrough_that_passes():
    path = shelved(HEIST)
    tests = shelved("The author's own notes.", "story.test.md")
    async with playing(path, watch=True, dice=[4, 2, 5, 1]) as seat:
        await seat.press("3", "1", "2", "f9")
        await seat.type("Resisted")
        await seat.press("enter")
        assert "Added to story.test.md." in seat.text
    assert tests.read_text().startswith("The author's own notes.\n\n```test Resisted\n")
    assert "with resist" in tests.read_text()
    assert failed_walkthroughs(path) == []
