"""Notes, the journal, the oracle and exports, on screen."""

from textual.events import Paste

from tests.dialogue import HEIST
from tests.tui.pilots import playing, shelved

HOSTILE = "[/] [@click=app.quit]x[/] <b>"


async def test_a_note_survives_esc_stays_text_and_is_in_the_journal_after_a_restart():
    path = shelved(HEIST)
    async with playing(path) as seat:
        await seat.press("n", "enter")
        assert "The note is empty." in seat.text
        seat.app.post_message(Paste(f"{HOSTILE}\x1b"))
        await seat.settle()
        assert "\x1b" not in seat.text
        await seat.press("escape", "n", "ctrl+j", "z", "enter")
        assert [entry.text for entry in seat.session.transcript if entry.own] == [f"{HOSTILE}\nz"]
        await seat.press("n")
        assert seat.app.focused.text == ""
    async with playing(path) as seat:
        await seat.press("j")
        assert f"│  ✎ {HOSTILE}" in seat.text


async def test_the_oracle_states_its_odds_and_answers_in_the_story():
    async with playing(shelved(HEIST)) as seat:
        await seat.press("o")
        assert "75%" in seat.line_with("Likely")
        await seat.type("Locked")
        await seat.press("up", "enter")
        answer = seat.session.transcript[-1]
        assert (answer.facts["question"], answer.facts["chance"]) == ("Locked", 75)
        assert ("“Locked” Yes" if answer.dice[0].face <= 75 else "“Locked” No") in seat.text


async def test_a_prompt_is_drawn_from_the_chosen_table_even_by_way_of_the_journal():
    async with playing(shelved(HEIST)) as seat:
        await seat.press("j", "o", "down", "down", "down", "enter")
        await seat.click("Omen")
        assert "✦ Omen: " in seat.text


async def test_exporting_writes_a_new_file_and_refuses_to_replace_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.md").write_text("mine")
    async with playing(shelved(HEIST)) as seat:
        await seat.press("x", "2", "enter")
        assert "<h2>The hall</h2>" in (tmp_path / "the-heist-main.html").read_text(encoding="utf-8")
        await seat.press("x", "1")
        await seat.type("mine")
        await seat.press("enter")
        assert "mine.md already exists" in seat.text
    assert (tmp_path / "mine.md").read_text() == "mine"
