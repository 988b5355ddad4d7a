"""Creation, the roster and advances, on screen."""

import pytest

from solo.rules.registry import get_system, system_ids
from solo.saves.folder import saves_folder
from solo.saves.roster import Roster
from solo.tui.characters.creation import CreationScreen
from solo.tui.characters.roster import RosterScreen
from tests.dialogue import solo, story
from tests.tui.pilots import running


def show_roster(app):
    app.push_screen(RosterScreen())


def heroes():
    return Roster(saves_folder()).heroes()


async def test_creation_holds_the_budget_and_going_back_keeps_the_answers():
    async with running(show_roster) as ui:
        await ui.press("n")
        await ui.click("Blades in the Dark")
        await ui.type("[/]Ana")
        await ui.press("enter", "right", "right", "right", "enter")
        assert "✗ 5 points are left to spend." in ui.text
        await ui.press("down", "2", "down", "9", "down", "2", "down", "right", "enter", "escape")
        assert "All spent" in ui.text
        await ui.press("enter", "2", "f4")
        assert heroes() == []
        await ui.press("enter")
        assert "▸ 1 [/]Ana" in ui.text
    assert [(h.actions, h.vice) for h in heroes()] == [
        ({"hunt": 2, "study": 2, "survey": 2, "tinker": 1}, "gambling")
    ]


@pytest.mark.parametrize("system", system_ids())
async def test_the_rest_can_be_left_to_chance(system):
    async with running(lambda app: app.push_screen(CreationScreen(get_system(system), "Io"))) as ui:
        await ui.press("enter", "f3", "enter", "f4", "enter")
    assert [(hero.name, hero.system) for hero in heroes()] == [("Io", system)]


async def test_experience_buys_only_what_it_can_afford(tmp_path):
    solo("character", "import", story(tmp_path, "name: Ash\nsystem: blades\nxp: 7\n", "ash.yaml"))
    async with running(show_roster) as ui:
        await ui.press("enter", "1", "enter", "2")
        assert "Experience: 1" in ui.text
        await ui.press("enter", "2", "escape")
        assert "●○○○" in ui.line_with("Hunt  ")
    assert (heroes()[0].xp, heroes()[0].actions) == (1, {"hunt": 1})


async def test_a_hero_is_exported_deleted_and_imported_and_a_faulty_file_is_located(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    story(tmp_path, "name: Bo\nsystem: blades\nstress: lots\n", "bad")
    solo("character", "new", "hitos", "--random", "--name", "Io")
    before = heroes()
    async with running(show_roster) as ui:
        await ui.press("x", "enter", "d", "enter")
        assert heroes() == before
        await ui.press("d", "2")
        assert heroes() == []
        await ui.press("i", *"io.yaml", "enter", "i", *"bad", "enter")
        assert "bad:3:1: error[bad-character]" in ui.text
    assert heroes() == before
