import pytest

from solo.rules.characters import ready_made_heroes
from solo.rules.registry import get_system
from solo.saves.folder import saves_folder
from solo.saves.listing import all_games
from solo.saves.roster import Roster
from tests.gamebooks import BOOKS
from tests.tui.pilots import in_library, playing, running
from tests.tui.stories import HEIST, ROAD

pytestmark = pytest.mark.usefixtures("no_bundled_adventures")


async def test_an_adventure_is_listed_with_blurb_system_language_length_and_warnings():
    in_library(HEIST)
    async with running() as ui:
        for words in ("One night, one vault.", "Blades in the Dark", "English", "2 scenes", "drowning"):
            assert words in ui.text
        assert "Continue" not in ui.text


async def test_a_faulty_adventure_is_listed_with_its_fault_and_spoils_nothing_else():
    in_library(ROAD)
    in_library("## Hall\n\n- [Out](#nowhere)\n", "broken.md")
    async with running() as ui:
        assert "✗ faulty" in ui.line_with("broken")
        await ui.press("2")
        assert "- [Out](#nowhere)" in ui.text
        await ui.press("escape", "1", "enter")
        assert "mile 0 of" in ui.text


async def test_the_player_picks_a_hero_of_the_adventure_and_may_go_ironman():
    in_library(HEIST)
    async with running() as ui:
        await ui.press("enter", "i", "2")
        assert (ui.session.game.hero.name, ui.session.ironman) == ("Moth", True)
        await ui.press("q")
        assert "▸" in ui.line_with("c Continue   ")
        await ui.press("enter", "4", "q")
        assert "1 of 2 endings" in ui.line_with("Found")


async def test_roster_heroes_of_the_same_system_are_offered_too():
    in_library(HEIST)
    for system, name in (("blades", "Mine"), ("dread", "Stranger")):
        hero = ready_made_heroes(get_system(system))[0]
        hero.name = name
        Roster(saves_folder()).add(hero)
    async with running() as ui:
        await ui.press("enter")
        assert "Stranger" not in ui.text
        await ui.press("3")
        assert ui.session.game.hero.name == "Mine"


async def test_a_new_game_keeps_the_old_one_which_can_be_resumed_or_deleted():
    async with playing(in_library(ROAD)) as ui:
        await ui.press("1")
    async with running() as ui:
        await ui.press("1", "2", "enter")
        assert "mile 1 of" not in ui.text
        await ui.press("q", "1", "2")
        assert "mile 1 of" in ui.text
        await ui.press("q", "1", "d", "enter")
        assert len(all_games(saves_folder())) == 2
        await ui.press("d", "2")
        assert [game.slot for game in all_games(saves_folder())] == ["main"]


async def test_an_adventure_opened_by_path_stays_listed_until_it_is_unlisted(tmp_path):
    (tmp_path / "road.md").write_text(ROAD, encoding="utf-8")
    async with running() as ui:
        await ui.press("o")
        await ui.type(str(tmp_path / "road.m"))
        await ui.press("enter")
        assert "There is no adventure" in ui.text
        await ui.press("d", "enter")
        assert "Who will you be?" in ui.text
        await ui.press("escape")
        assert "1 The Road" in ui.text
        await ui.press("d")
        assert "The Road" not in ui.text


async def test_a_translation_is_one_key_away():
    in_library(ROAD)
    in_library(ROAD.replace("title: The Road", "title: El camino\nlanguage: es"), "story.es.md")
    async with running() as ui:
        assert "English, Español" in ui.text
        await ui.press("t", "enter")
        assert ui.session.adventure.title == "El camino"


async def test_learning_and_the_roster_are_a_key_away():
    async with running() as ui:
        await ui.press("l")
        assert type(ui.app.screen).__module__.startswith("solo.tui.learn")
        await ui.press("escape", "h")
        assert type(ui.app.screen).__module__.startswith("solo.tui.characters")


async def test_opening_a_plain_gamebook_offers_to_import_it_into_the_library():
    async with running() as ui:
        for answer in ("1", "2"):
            assert not (saves_folder() / "library").exists()
            await ui.press("o")
            await ui.type(str(BOOKS / "numbered.md"))
            await ui.press("enter")
            assert "A plain gamebook" in ui.text
            await ui.press(answer)
        await ui.app.workers.wait_for_complete()
        await ui.press("enter", "enter")
        assert ui.session.adventure.path == saves_folder() / "library/numbered/adventure.md"
        assert "The road forks at a dead pine." in ui.text
