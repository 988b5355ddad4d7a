"""Notes, the journal, the oracle and exports, on screen."""

from textual.events import Paste

from tests.dialogue import HEIST
from tests.tui.pilots import in_library, playing

HOSTILE = "[/] [@click=app.quit]x[/] <b>"


async def test_a_note_survives_esc_stays_text_and_is_in_the_journal_after_a_restart():
    path = in_library(HEIST)
    async with playing(path) as ui:
        await ui.press("n", "enter")
        assert "The note is empty." in ui.text
        ui.app.post_message(Paste(f"{HOSTILE}\x1b"))
        await ui.settle()
        assert "\x1b" not in ui.text
        await ui.press("escape", "n", "ctrl+j", "z", "enter")
        assert [entry.text for entry in ui.session.transcript if entry.own] == [f"{HOSTILE}\nz"]
        await ui.press("n")
        assert ui.app.focused.text == ""
    async with playing(path) as ui:
        await ui.press("j")
        assert f"│  ✎ {HOSTILE}" in ui.text


async def test_the_oracle_states_its_odds_and_answers_in_the_story():
    async with playing(in_library(HEIST)) as ui:
        await ui.press("o")
        assert "75%" in ui.line_with("Likely")
        await ui.type("Locked")
        await ui.press("up", "enter")
        answer = ui.session.transcript[-1]
        assert (answer.facts["question"], answer.facts["chance"]) == ("Locked", 75)
        assert ("“Locked” Yes" if answer.dice[0].face <= 75 else "“Locked” No") in ui.text


async def test_a_prompt_is_drawn_from_the_chosen_table_even_by_way_of_the_journal():
    async with playing(in_library(HEIST)) as ui:
        await ui.press("j", "o", "down", "down", "down", "enter")
        await ui.click("Omen")
        assert "✦ Omen: " in ui.text


async def test_exporting_writes_a_new_file_and_refuses_to_replace_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.md").write_text("mine", encoding="utf-8")
    async with playing(in_library(HEIST)) as ui:
        await ui.press("x", "2", "enter")
        assert "<h2>The hall</h2>" in (tmp_path / "the-heist-main.html").read_text(encoding="utf-8")
        await ui.press("x", "1")
        await ui.type("mine")
        await ui.press("enter")
        assert "mine.md already exists" in ui.text
    assert (tmp_path / "mine.md").read_text(encoding="utf-8") == "mine"
