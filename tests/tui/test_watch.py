from tests.support import failed_walkthroughs
from tests.tui.pilots import in_library, playing
from tests.tui.stories import HEIST, ROAD


async def test_an_edit_is_taken_up_in_place_and_a_fault_leaves_the_last_good_version_playing():
    async with playing(in_library(ROAD), watch=True) as ui:
        await ui.press("1")
        in_library(ROAD.replace("(#the-road)", "(#the-raod)"))
        await ui.until("1 fault. The last good version plays on")
        await ui.press("f5")
        assert "Did you mean" in ui.text
        await ui.press("escape", "1")
        in_library(ROAD.replace("Walk on", "Trudge on"))
        await ui.until("1 Trudge on")
        assert "fault" not in ui.text
        assert ui.session.game.state.variables["miles"] == 3


async def test_the_author_sets_a_variable_and_jumps_to_a_scene():
    async with playing(in_library(HEIST), watch=True) as ui:
        await ui.press("f7")
        assert "0 / 4" in ui.line_with("alarm")
        await ui.press("enter")
        await ui.type("true")
        await ui.press("enter")
        assert "coin holds a number" in ui.text
        await ui.press("ctrl+u", "9", "enter", "f6")
        await ui.type("vault")
        await ui.press("enter")
        assert "You leave 9 coin" in ui.text


async def test_the_author_forces_an_outcome_and_works_out_an_expression():
    async with playing(in_library(HEIST), watch=True, dice=[1, 1]) as ui:
        await ui.press("colon")
        await ui.type("show coin * 21")
        await ui.press("enter")
        assert "coin * 21 = 42" in ui.text
        await ui.press("f8", "2", "3")
        while ui.session.prompt:
            await ui.press("enter")
        assert ui.session.game.ending.name == "Rich"


async def test_the_game_is_added_to_the_adventures_tests_as_a_walkthrough_that_passes():
    path = in_library(HEIST)
    tests = in_library("The author's own notes.", "story.test.md")
    async with playing(path, watch=True, dice=[4, 2, 5, 1]) as ui:
        await ui.press("3", "1", "2", "f9")
        await ui.type("Resisted")
        await ui.press("enter")
        assert "Added to story.test.md." in ui.text
    assert tests.read_text(encoding="utf-8").startswith("The author's own notes.\n\n```test Resisted\n")
    assert "with resist" in tests.read_text(encoding="utf-8")
    assert failed_walkthroughs(path) == []
