"""Free play on the full screen."""

import re

import pytest
from textual.events import Paste

from solo.saves.folder import saves_folder
from solo.saves.listing import campaign_saves
from solo.saves.roster import Roster
from solo.tui.games import show_game
from solo.words import set_language
from tests.campaigns import campaign, elements, launcher, say
from tests.tui.pilots import NARROW, WIDE, running


def playing(*lines, system="blades", size=NARROW, **settings):
    """A campaign in which these lines have already been typed."""
    with campaign(system) as session:
        say(session, "It begins.", *lines)
    prepared = launcher(system)
    return running(lambda app: show_game(app, prepared, prepared.open(), app.exit), size, **settings)


async def enter(ui, line):
    await ui.type(line)
    await ui.press("enter")


def typed(ui):
    return ui.app.screen.line.input.text


async def test_the_library_leads_to_a_new_campaign_its_kit_and_back_by_continue():
    async with running() as ui:
        assert "Free play" in ui.text
        await ui.press("f")
        await enter(ui, "Harbour")
        await ui.press("1", "1")
        assert typed(ui) == "/start"
        await ui.press("enter", "1", "1", "1")
        assert {"Pim", "Crake", "Alarm"} <= elements(ui.session).keys()
        await enter(ui, "/quit")
        await ui.until("Continue")
        assert "Harbour" in ui.text
        await ui.press("c")
        assert ui.session.is_free
        assert "Crake" in elements(ui.session)


async def test_the_library_deletes_a_campaign():
    with campaign() as session:
        session.answer("Fog.")
    async with running() as ui:
        await ui.press("f", "delete")
        await ui.click("Delete it")
        assert campaign_saves(saves_folder()).games() == []


async def test_help_gives_commands_in_place_of_letters_that_would_only_be_typed():
    async with playing() as ui:
        await ui.press("f1")
        assert re.search(r"/why +Why\?", ui.text)
        assert not re.search(r" [hws] +(Hint|Why|Sheet)", ui.text)


async def test_prose_is_written_with_keys_that_are_shortcuts_elsewhere():
    async with playing() as ui:
        await enter(ui, "quiet [b]waves[/b] 1")
        assert ui.session.transcript[-1].text == "quiet [b]waves[/b] 1"
        assert ("quiet [b]waves[/b] 1" in ui.text, typed(ui)) == (True, "")


async def test_pasted_paragraphs_stay_whole():
    async with playing() as ui:
        ui.app.post_message(Paste("One.\r\n\r\n/roll prowl\r\nTwo."))
        await ui.until("Two.")
        await ui.press("enter")
        assert ui.session.transcript[-1].text == "One.\n\n/roll prowl\nTwo."


async def test_a_slash_lists_commands_and_tab_completes_up_to_a_roll_with_live_odds():
    async with playing() as ui:
        await ui.type("/")
        assert "Begin a scene" in ui.line_with("  scene  ")
        for letters in ("ro", "pro", ", des"):
            await ui.type(letters)
            await ui.press("tab")
        assert typed(ui) == "/roll prowl, desperate"
        assert "%" in ui.text
        await ui.press("enter")
        assert "1 Roll" in ui.text
        await ui.press("escape")
        assert typed(ui) == "/roll prowl, desperate"


async def test_a_mistake_keeps_the_line_and_history_brings_back_commands():
    async with playing("/clock Tide 6") as ui:
        await enter(ui, "/tick tied")
        assert (typed(ui), "Did you mean" in ui.text) == ("/tick tied", True)
        await ui.press("backspace", "backspace", "d", "e", "enter")
        await ui.press("up", "enter")
        assert ui.session.game.state.world.clocks == {"tide": 2}
        await ui.press("up", "up")
        assert typed(ui) == "/clock Tide 6"


async def test_a_key_builds_a_roll_from_the_sheet():
    async with playing() as ui:
        await ui.press("f3")
        before = ui.line_with("%")
        await ui.press("down", "right", "down", "down", "right")
        assert "desperate" in ui.line_with("/roll")
        assert ui.line_with("%") != before
        await ui.press("1")
        assert "desperate" in str(ui.session.prompt.question.stakes().summary)


async def test_a_bad_roll_offers_consequences_and_takes_the_players_own_and_is_explained():
    async with playing("/rig 1 1 1") as ui:
        await enter(ui, "/roll prowl")
        await ui.press("enter")
        assert "A complication" in ui.text
        await ui.take("write")
        await enter(ui, "The lamp goes out")
        await ui.take("accept")
        assert ui.session.is_free
        assert "The lamp goes out" in ui.text
        await enter(ui, "/why")
        assert "Prowl" in ui.text
        assert ui.app.screen is not ui.app.screen_stack[1]


async def test_the_oracle_a_scene_a_table_and_dice_answer_in_the_story():
    async with playing() as ui:
        for line, told in (
            ("? likely Is it guarded?", "75% for yes"),
            ("/scene The pier", "The pier"),
            ("/table rumour", "Rumour: "),
            ("/dice 2d1+1", "2d1+1: 3"),
        ):
            await enter(ui, line)
            assert (told in ui.text, typed(ui)) == (True, "")


@pytest.mark.parametrize(("size", "in_view"), [(WIDE, True), (NARROW, False)])
async def test_the_table_stands_beside_the_sheet_and_folds_away_on_a_small_screen(size, in_view):
    lines = ("/npc Mara", "/thread Find the pilot", "/clock Tide 6", *["Waves."] * 40)
    async with playing(*lines, size=size) as ui:
        assert [words in ui.text for words in ("In this scene", "Threads")] == [in_view] * 2
        await enter(ui, "/sheet")
        seen = ui.text
        await ui.press("pagedown")
        assert all(words in seen + ui.text for words in ("In this scene", "Find the pilot", "Tide"))


async def test_the_board_finds_a_person_edits_them_and_gives_them_a_sheet():
    async with playing("/npc Mara, a pilot", "/npc Odo", "/place The pier") as ui:
        for action, keys in (
            ("Edit the notes", ["end", "!", "enter"]),
            ("Give them a sheet", ["1"]),
            ("Take them", []),
        ):
            await ui.press("f4")
            await ui.type("pilot")
            await ui.press("enter")
            await ui.click(action)
            await ui.press(*keys)
        assert elements(ui.session)["Mara"].notes == "a pilot!"
        assert [ally.name for ally in ui.session.game.table.allies()] == ["Mara"]


async def test_a_typed_fight_is_played_and_undone():
    async with playing(system="hitos") as ui:
        await enter(ui, "/fight thug")
        await ui.press("enter")
        while not ui.session.is_free:
            await ui.press("a")
        assert any("rounds" in entry.facts for entry in ui.session.transcript)
        await enter(ui, "/undo")
        assert [entry.text for entry in ui.session.transcript] == ["It begins."]


async def test_prose_is_rewritten():
    async with playing() as ui:
        await enter(ui, "/edit")
        await ui.press("enter")
        await ui.type("!")
        await ui.press("enter")
        assert ui.session.transcript[0].text == "It begins.!"


async def test_a_session_ends_with_its_recap_and_the_hero_goes_home():
    async with playing("/scene The pier") as ui:
        await enter(ui, "/session")
        assert "looking back" in ui.text
        await ui.press("1", "1", "4")
        assert [hero.xp for hero in Roster(saves_folder()).heroes()] == [1]


async def test_it_speaks_spanish():
    set_language("es")
    async with playing() as ui:
        await ui.type("/esc")
        assert "Empieza una escena" in ui.line_with("escena")


async def test_a_typed_search_starts_with_its_words():
    async with playing("The pilot drowned.") as ui:
        await enter(ui, "/search drowned")
        assert ui.app.screen.typed == "drowned"
        assert len(ui.app.screen.menu.items) == 1


@pytest.mark.parametrize("command", ["/scene Cellar", "? Anyone home?"])
async def test_paragraphs_pasted_under_a_command_are_no_part_of_it(command):
    async with playing() as ui:
        ui.app.post_message(Paste(f"{command}\n\nI go down.\n\nIt is dark."))
        await ui.until("It is dark.")
        await ui.press("enter", "enter")
        texts = [entry.text for entry in ui.session.transcript]
        assert [text for text in texts if "dark" in text] == ["I go down.\n\nIt is dark."]
        assert any(command.split()[1] in text for text in texts)
