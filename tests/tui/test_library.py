import pytest

from solo.rules.characters import ready_made_heroes
from solo.rules.registry import get_system
from solo.saves.folder import saves_folder
from solo.saves.listing import all_games
from solo.saves.roster import Roster
from tests.tui.pilots import playing, seated, shelved
from tests.tui.stories import HEIST, ROAD

pytestmark = pytest.mark.usefixtures("no_bundled_adventures")


async def test_an_adventure_is_listed_with_blurb_system_language_length_and_warnings():
    shelved(HEIST)
    async with seated() as seat:
        for words in ("One night, one vault.", "Blades in the Dark", "English", "2 scenes", "drowning"):
            assert words in seat.text
        assert "Continue" not in seat.text


async def test_a_faulty_adventure_is_listed_with_its_fault_and_spoils_nothing_else():
    shelved(ROAD)
    shelved("## Hall\n\n- [Out](#nowhere)\n", "broken.md")
    async with seated() as seat:
        assert "✗ faulty" in seat.line_with("broken")
        await seat.press("2")
        assert "- [Out](#nowhere)" in seat.text
        await seat.press("escape", "1", "enter")
        assert "mile 0 of" in seat.text


async def test_the_player_picks_a_hero_of_the_adventure_and_may_go_ironman():
    shelved(HEIST)
    async with seated() as seat:
        await seat.press("enter", "i", "2")
        assert (seat.session.game.hero.name, seat.session.ironman) == ("Moth", True)
        await seat.press("q")
        assert "▸" in seat.line_with("c Continue   ")
        await seat.press("enter", "4", "q")
        assert "1 of 2 endings" in seat.line_with("Found")


async def test_roster_heroes_of_the_same_system_are_offered_too():
    shelved(HEIST)
    for system, name in (("blades", "Mine"), ("dread", "Stranger")):
        hero = ready_made_heroes(get_system(system))[0]
        hero.name = name
        Roster(saves_folder()).add(hero)
    async with seated() as seat:
        await seat.press("enter")
        assert "Stranger" not in seat.text
        await seat.press("3")
        assert seat.session.game.hero.name == "Mine"


async def test_a_new_game_keeps_the_old_one_which_can_be_resumed_or_deleted():
    async with playing(shelved(ROAD)) as seat:
        await seat.press("1")
    async with seated() as seat:
        await seat.press("1", "2", "enter")
        assert "mile 1 of" not in seat.text
        await seat.press("q", "1", "2")
        assert "mile 1 of" in seat.text
        await seat.press("q", "1", "d", "enter")
        assert len(all_games(saves_folder())) == 2
        await seat.press("d", "2")
        assert [game.slot for game in all_games(saves_folder())] == ["main"]


async def test_an_adventure_opened_by_path_stays_listed_until_it_is_unlisted(tmp_path):
    (tmp_path / "road.md").write_text(ROAD)
    async with seated() as seat:
        await seat.press("o")
        await seat.type(str(tmp_path / "road.m"))
        await seat.press("enter")
        assert "There is no adventure" in seat.text
        await seat.press("d", "enter")
        assert "Who will you be?" in seat.text
        await seat.press("escape")
        assert "1 The Road" in seat.text
        await seat.press("d")
        assert "The Road" not in seat.text


async def test_a_translation_is_one_key_away():
    shelved(ROAD)
    shelved(ROAD.replace("title: The Road", "title: El camino\nlanguage: es"), "story.es.md")
    async with seated() as seat:
        assert "English, Español" in seat.text
        await seat.press("t", "enter")
        assert seat.session.adventure.title == "El camino"


async def test_learning_and_the_roster_are_a_key_away():
    async with seated() as seat:
        await seat.press("l")
        assert type(seat.app.screen).__module__.startswith("solo.tui.learn")
        await seat.press("escape", "h")
        assert type(seat.app.screen).__module__.startswith("solo.tui.characters")
