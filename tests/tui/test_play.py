import pytest

from solo.play.session import Session
from solo.tui.screens.play import PlayScreen
from solo.words import set_language
from tests.support import adventure
from tests.tui.pilots import WIDE, playing, seated, shelved
from tests.tui.stories import BRAWL, HEIST, ROAD


async def test_a_choice_is_taken_by_number_by_arrows_or_by_mouse():
    async with playing(shelved(ROAD)) as seat:
        await seat.press("1")
        assert "mile 1 of" in seat.text
        await seat.press("down", "up", "enter")
        assert "mile 2 of" in seat.text
        await seat.click("Go home")
        assert seat.session.game.ending


async def test_a_disabled_choice_is_marked_gives_its_reason_and_cannot_be_taken():
    async with playing(shelved(HEIST)) as seat:
        assert "✗ Unlock the postern  (You have no key)" in seat.text
        await seat.press("1")
        assert seat.session.game.state.choices == 0
        await seat.press("2")
        assert "1 Unlock the postern" in seat.text


async def test_a_number_that_could_go_on_waits_for_its_next_digit():
    choices = "".join(f'- Door {n} `end "Room {n}"`\n' for n in range(1, 13))
    async with playing(shelved(f"## Hall\n\n{choices}")) as seat:
        await seat.press("1")
        assert seat.session.game.ending is None
        await seat.press("2")
        assert seat.session.game.ending.name == "Room 12"


async def test_the_odds_stand_beside_a_choice_and_move_as_stress_is_spent():
    async with playing(shelved(HEIST), dice=[2, 6, 3]) as seat:
        assert "75%" in seat.line_with("Slip past")  # 1 − (1/2)²
        await seat.press("3")
        assert "failure 25%" in seat.text
        await seat.press("2")
        assert "[✓] Push for a die" in seat.text
        assert "failure 13%" in seat.text  # (1/2)³
        await seat.press("1")
        assert "│ 2 │║ 6 ║│ 3 │" in seat.text
        assert "Stress ■■□□□□□□□ ◂" in seat.text


async def test_escape_thinks_again_before_a_roll():
    async with playing(shelved(HEIST)) as seat:
        await seat.press("3", "escape")
        assert seat.session.prompt.kind == "story"
        assert "You think again." in seat.text


@pytest.mark.usefixtures("no_bundled_adventures")
async def test_quitting_in_the_middle_of_a_roll_resumes_at_that_question():
    async with playing(shelved(HEIST), dice=[4, 2]) as seat:
        await seat.press("3", "1")
        before = seat.text
        assert "Resist" in before
        await seat.press("ctrl+c")
    assert (seat.app.return_code, seat.app.unsaved) == (0, None)
    async with seated() as seat:
        await seat.press("c")
        assert seat.text == before


async def test_the_sheet_is_beside_the_story_if_there_is_room_and_folds_away():
    async with playing(shelved(HEIST), WIDE, dice=[1, 2]) as seat:
        assert "●●○○" in seat.line_with("Prowl    ")
        await seat.press("3", "1", "1")
        assert "▰▱▱▱ 1/4" in seat.line_with("◔ ▰")
        assert seat.line_with("◔ ▰").endswith("◂")
        await seat.press("f")
        assert "●●○○" not in seat.text
        await seat.press("f")
        await seat.pilot.resize_terminal(80, 24)
        await seat.settle()
        assert "●●○○" not in seat.text
        assert "Alarm ◔ 1/4" in seat.text
        await seat.press("s")
        assert "●●○○" in seat.text


async def test_new_text_is_shown_from_its_first_line_and_read_on_a_page_at_a_time():
    long = "\n\n".join(f"Paragraph {n}." for n in range(14))
    story = f"## Door\n\n- [In](#hall)\n\n## Hall\n\n{long}\n\n- Stop `end`\n"
    async with playing(shelved(story)) as seat:
        await seat.press("1")
        assert "❯ In" in seat.lines[1]
        assert "▼ more" in seat.text
        assert "Paragraph 13." not in seat.text
        await seat.press("space")
        assert "Paragraph 13." in seat.text
        assert "▼ more" not in seat.text
        await seat.press("home")
        assert "Door" in seat.lines[1]


async def test_the_dice_tumble_without_giving_the_result_away_and_any_key_lands_them(monkeypatch):
    monkeypatch.setattr("solo.tui.widgets.tumble._FRAME_SECONDS", 600)
    async with playing(shelved(HEIST), dice=[4, 2], animation=True) as seat:
        await seat.press("3", "1")
        assert "╭───╮╭───╮" in seat.text
        assert "A bolt" not in seat.text
        assert "Resist" not in seat.text
        await seat.press("2")
        assert "A bolt" in seat.text
        assert "resist" in [option.id for option in seat.session.prompt.options]


async def test_the_dice_land_by_themselves(monkeypatch):
    monkeypatch.setattr("solo.tui.widgets.tumble._FRAME_SECONDS", 0.001)
    async with playing(shelved(HEIST), dice=[4, 2], animation=True) as seat:
        await seat.press("3", "1")
        await seat.until("Resist")


async def test_real_dice_are_asked_for_again_until_the_count_and_faces_are_right():
    async with playing(shelved(HEIST), real_dice=True) as seat:
        await seat.press("3", "1")
        assert "Throw 2d6" in seat.text
        await seat.press("6", "enter")
        assert "Faces needed: 2; typed: 1." in seat.text
        await seat.press("7", "1", "enter")
        assert "A d6 shows 1 to 6." in seat.text
        await seat.press("6", "5", "backspace", "1", "enter")
        assert "║ 6 ║│ 1 │" in seat.text
        assert seat.session.game.ending.name == "Rich"


async def test_why_explains_the_latest_roll_earlier_ones_and_the_one_to_come():
    async with playing(shelved(HEIST), WIDE, dice=[1, 2, 3, 1]) as seat:
        await seat.press("w")
        assert "No dice have been thrown yet." in seat.text
        await seat.press("3", "w")
        assert "1/36" in seat.line_with("1/36").partition("critical")[2]
        await seat.press("escape", "1", "1", "3", "1", "w")
        assert "The dice show 3, 1" in seat.text
        await seat.press("left")
        assert "The dice show 1, 2" in seat.text
        await seat.press("escape")
        await seat.click("║ 2 ║")
        assert "The dice show 1, 2" in seat.text
        await seat.press("r")
        assert type(seat.app.screen).__module__ == "solo.tui.learn.reference"


async def test_odds_can_be_hidden_and_explanations_shown_unasked():
    async with playing(shelved(HEIST), WIDE, dice=[6, 1], show_odds=False, explain=True) as seat:
        assert "%" not in seat.text
        await seat.press("3")
        assert "%" not in seat.text
        await seat.press("1")
        assert "The dice show 6, 1" in seat.text


async def test_a_fight_shows_who_acts_keeps_the_minor_options_a_key_away_and_plays_itself():
    async with playing(shelved(BRAWL.format(foes=2)), dice=[1] * 5 + [10] * 5) as seat:
        await seat.press("1", "enter")
        assert f"▶ ● {seat.session.game.hero.name}" in seat.text
        assert "□□□" in seat.line_with("✕ Thug 2")
        assert "%" in seat.line_with("1 Attack")
        assert "Flee" not in seat.text
        await seat.press("m")
        assert "Flee" in seat.text
        await seat.press("a")
        assert seat.session.game.ending


async def test_a_crowd_leaves_room_for_the_options_and_is_whole_on_the_sheet():
    async with playing(shelved(BRAWL.format(foes=15)), dice=[1] * 5 + [10] * 5) as seat:
        await seat.press("1", "enter")
        assert "more, on the sheet" in seat.text
        assert "1 Attack" in seat.text
        await seat.press("s")
        assert "Thug 15" in seat.text


async def test_the_ending_sums_up_the_run_and_counts_the_endings_found():
    async with playing(shelved(HEIST), dice=[6, 1]) as seat:
        await seat.press("3", "1", "enter")
        assert "Victory: Rich" in seat.line_with("◆ Victory")
        assert "1 went well" in seat.line_with("Rolls")
        assert "1 of 2" in seat.line_with("Endings found")
        await seat.press("2", "2")
        assert seat.session.game.hero.name == "Moth"
        await seat.press("4", "enter")
        assert "2 of 2" in seat.line_with("Endings found")


async def test_an_unsaved_session_is_dismissed_with_its_ending():
    endings = []
    screen = PlayScreen(Session.unsaved(adventure(HEIST)))
    async with seated(lambda app: app.push_screen(screen, endings.append)) as seat:
        assert "Saved" not in seat.text
        await seat.press("4", "enter")
    assert [ending.name for ending in endings] == ["Cold feet"]


async def test_it_plays_in_spanish():
    set_language("es")
    async with playing(shelved(HEIST)) as seat:
        await seat.press("3")
        assert "fallo 25%" in seat.text
        assert "Estrés" in seat.text
        assert seat.lines[-1].endswith("q Salir  F1 Ayuda")
