import pytest

from solo.play.session import Session
from solo.tui.screens.play import PlayScreen
from solo.words import set_language
from tests.support import adventure
from tests.tui.pilots import WIDE, in_library, playing, running
from tests.tui.stories import BRAWL, HEIST, ROAD


async def test_a_choice_is_taken_by_number_by_arrows_or_by_mouse():
    async with playing(in_library(ROAD)) as ui:
        await ui.press("1")
        assert "mile 1 of" in ui.text
        await ui.press("down", "up", "enter")
        assert "mile 2 of" in ui.text
        await ui.click("Go home")
        assert ui.session.game.ending


async def test_a_disabled_choice_is_marked_gives_its_reason_and_cannot_be_taken():
    async with playing(in_library(HEIST)) as ui:
        assert "✗ Unlock the postern  (You have no key)" in ui.text
        await ui.press("1")
        assert ui.session.game.state.choices == 0
        await ui.press("2")
        assert "1 Unlock the postern" in ui.text


async def test_a_prompt_of_another_height_is_laid_out_once():
    async with playing(in_library(HEIST)) as ui:
        layouts, screen = [], ui.app.screen
        height = screen.panel.size.height
        screen.screen_layout_refresh_signal.subscribe(screen, layouts.append)
        await ui.press("2")
        assert (screen.panel.size.height, len(layouts)) == (height - 1, 1)


async def test_a_number_that_could_go_on_waits_for_its_next_digit():
    choices = "".join(f'- Door {n} `end "Room {n}"`\n' for n in range(1, 13))
    async with playing(in_library(f"## Hall\n\n{choices}")) as ui:
        await ui.press("1")
        assert ui.session.game.ending is None
        await ui.press("2")
        assert ui.session.game.ending.name == "Room 12"


async def test_the_odds_stand_beside_a_choice_and_move_as_stress_is_spent():
    async with playing(in_library(HEIST), dice=[2, 6, 3]) as ui:
        assert "75%" in ui.line_with("Slip past")  # 1 − (1/2)²
        await ui.press("3")
        assert "failure 25%" in ui.text
        await ui.press("2")
        assert "[✓] Push for a die" in ui.text
        assert "failure 13%" in ui.text  # (1/2)³
        await ui.press("1")
        assert "│ 2 │║ 6 ║│ 3 │" in ui.text
        assert "Stress ■■□□□□□□□ ◂" in ui.text


async def test_escape_thinks_again_before_a_roll():
    async with playing(in_library(HEIST)) as ui:
        await ui.press("3", "escape")
        assert ui.session.prompt.kind == "story"
        assert "You think again." in ui.text


@pytest.mark.usefixtures("no_bundled_adventures")
async def test_quitting_in_the_middle_of_a_roll_resumes_at_that_question():
    async with playing(in_library(HEIST), dice=[4, 2]) as ui:
        await ui.press("3", "1")
        before = ui.text
        assert "Resist" in before
        await ui.press("ctrl+c")
    assert (ui.app.return_code, ui.app.unsaved) == (0, None)
    async with running() as ui:
        await ui.press("c")
        assert ui.text == before


async def test_the_sheet_is_beside_the_story_if_there_is_room_and_folds_away():
    async with playing(in_library(HEIST), WIDE, dice=[1, 2]) as ui:
        assert "●●○○" in ui.line_with("Prowl    ")
        await ui.press("3", "1", "1")
        assert "▰▱▱▱ 1/4" in ui.line_with("◔ ▰")
        assert ui.line_with("◔ ▰").endswith("◂")
        await ui.press("f")
        assert "●●○○" not in ui.text
        await ui.press("f")
        await ui.pilot.resize_terminal(80, 24)
        await ui.settle()
        assert "●●○○" not in ui.text
        assert "Alarm ◔ 1/4" in ui.text
        await ui.press("s")
        assert "●●○○" in ui.text


async def test_new_text_is_shown_from_its_first_line_and_read_on_a_page_at_a_time():
    long = "\n\n".join(f"Paragraph {n}." for n in range(14))
    story = f"## Door\n\n- [In](#hall)\n\n## Hall\n\n{long}\n\n- Stop `end`\n"
    async with playing(in_library(story)) as ui:
        await ui.press("1")
        assert "❯ In" in ui.lines[1]
        assert "▼ more" in ui.text
        assert "Paragraph 13." not in ui.text
        await ui.press("space")
        assert "Paragraph 13." in ui.text
        assert "▼ more" not in ui.text
        await ui.press("home")
        assert "Door" in ui.lines[1]


async def test_the_dice_tumble_without_giving_the_result_away_and_any_key_lands_them(monkeypatch):
    monkeypatch.setattr("solo.tui.widgets.dice_animation._FRAME_SECONDS", 600)
    async with playing(in_library(HEIST), dice=[4, 2], animation=True) as ui:
        await ui.press("3", "1")
        assert "╭───╮╭───╮" in ui.text
        assert "A bolt" not in ui.text
        assert "Resist" not in ui.text
        await ui.press("2")
        assert "A bolt" in ui.text
        assert "resist" in [option.id for option in ui.session.prompt.options]


async def test_a_resize_lands_the_dice_since_the_menu_behind_them_is_of_a_scene_that_was_left(monkeypatch):
    monkeypatch.setattr("solo.tui.widgets.dice_animation._FRAME_SECONDS", 600)
    async with playing(in_library(HEIST), dice=[6, 2], animation=True, quick_rolls=True) as ui:
        await ui.press("3")
        assert "You are a rumour" not in ui.text
        await ui.pilot.resize_terminal(100, 40)
        await ui.until("You are a rumour")


async def test_the_dice_land_by_themselves(monkeypatch):
    monkeypatch.setattr("solo.tui.widgets.dice_animation._FRAME_SECONDS", 0.001)
    async with playing(in_library(HEIST), dice=[4, 2], animation=True) as ui:
        await ui.press("3", "1")
        await ui.until("Resist")


async def test_real_dice_are_asked_for_again_until_the_count_and_faces_are_right():
    async with playing(in_library(HEIST), real_dice=True) as ui:
        await ui.press("3", "1")
        assert "Throw 2d6" in ui.text
        await ui.press("6", "enter")
        assert "Faces needed: 2; typed: 1." in ui.text
        await ui.press("7", "1", "enter")
        assert "A d6 shows 1 to 6." in ui.text
        await ui.press("6", "5", "backspace", "1", "enter")
        assert "║ 6 ║│ 1 │" in ui.text
        assert ui.session.game.ending.name == "Rich"


async def test_why_explains_the_latest_roll_earlier_ones_and_the_one_to_come():
    async with playing(in_library(HEIST), WIDE, dice=[1, 2, 3, 1]) as ui:
        await ui.press("w")
        assert "No dice have been thrown yet." in ui.text
        await ui.press("3", "w")
        assert "1/36" in ui.line_with("1/36").partition("critical")[2]
        await ui.press("escape", "1", "1", "3", "1", "w")
        assert "The dice show 3, 1" in ui.text
        await ui.press("left")
        assert "The dice show 1, 2" in ui.text
        await ui.press("escape")
        await ui.click("║ 2 ║")
        assert "The dice show 1, 2" in ui.text
        await ui.press("r")
        assert type(ui.app.screen).__module__ == "solo.tui.learn.reference"


async def test_odds_can_be_hidden_and_explanations_shown_unasked():
    async with playing(in_library(HEIST), WIDE, dice=[6, 1], show_odds=False, explain=True) as ui:
        assert "%" not in ui.text
        await ui.press("3")
        assert "%" not in ui.text
        await ui.press("1")
        assert "The dice show 6, 1" in ui.text


async def test_a_fight_shows_who_acts_keeps_the_minor_options_a_key_away_and_plays_itself():
    async with playing(in_library(BRAWL.format(foes=2)), dice=[1] * 5 + [10] * 5) as ui:
        await ui.press("1", "enter")
        assert f"▶ ● {ui.session.game.hero.name}" in ui.text
        assert "□□□" in ui.line_with("✕ Thug 2")
        assert "%" in ui.line_with("1 Attack")
        assert "m More: Back away, " in ui.text
        await ui.press("m")
        assert "m More: Back away, " not in ui.text
        assert " Back away  " in ui.text
        await ui.press("a")
        assert ui.session.game.ending


async def test_a_crowd_leaves_room_for_the_options_and_is_whole_on_the_sheet():
    async with playing(in_library(BRAWL.format(foes=15)), dice=[1] * 5 + [10] * 5) as ui:
        await ui.press("1", "enter")
        assert "more, on the sheet" in ui.text
        assert "1 Attack" in ui.text
        await ui.press("s")
        assert "Thug 15" in ui.text


async def test_the_ending_sums_up_the_run_and_counts_the_endings_found():
    async with playing(in_library(HEIST), dice=[6, 1]) as ui:
        await ui.press("3", "1", "enter")
        assert "Victory: Rich" in ui.line_with("◆ Victory")
        assert "1 went well" in ui.line_with("Rolls")
        assert "1 of 2" in ui.line_with("Endings found")
        await ui.press("2", "2")
        assert ui.session.game.hero.name == "Moth"
        await ui.press("4", "enter")
        assert "2 of 2" in ui.line_with("Endings found")


async def test_an_unsaved_session_is_dismissed_with_its_ending():
    endings = []
    screen = PlayScreen(Session.unsaved(adventure(HEIST)))
    async with running(lambda app: app.push_screen(screen, endings.append)) as ui:
        assert "Saved" not in ui.text
        await ui.press("4", "enter")
    assert [ending.name for ending in endings] == ["Cold feet"]


async def test_it_plays_in_spanish():
    set_language("es")
    async with playing(in_library(HEIST)) as ui:
        await ui.press("3")
        assert "fallo 25%" in ui.text
        assert "Estrés" in ui.text
        assert ui.lines[-1].endswith("q Salir  F1 Ayuda")


async def test_a_story_asks_for_a_text_in_which_no_key_is_a_shortcut():
    text = '---\nvars: {alias: ""}\nshow: [alias]\n---\n## Gate\n\n`ask alias, "Who [b]goes there?"`\n\n- Pass, {alias} `end`\n'
    async with playing(in_library(text), WIDE) as ui:
        assert "Who [b]goes there?" in ui.text
        assert "q Leave" not in ui.lines[-1]
        await ui.press("enter")
        assert "Type an answer" in ui.text
        await ui.type(":quit us 1")
        await ui.press("enter")
        assert "Pass, :quit us 1" in ui.text
        assert ":quit us 1" in ui.line_with("Alias")
        assert "q Leave" in ui.lines[-1]
        await ui.press("1")
        assert ui.session.game.ending
