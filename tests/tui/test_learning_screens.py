import re

import pytest

from solo.learn.reference import reference_of
from solo.rules.registry import all_systems, get_system
from solo.tui.learn import first_screen
from solo.tui.learn.pages import draw_page
from solo.words import LANGUAGES, speaking
from tests.tui.pilots import seated


def learning(system=None, opening=""):
    return seated(
        lambda app: app.push_screen(first_screen(app.saves, system and get_system(system), opening, seed=1))
    )


async def play_to_the_end(seat):
    session = seat.session
    while session.prompt:
        await seat.take(session.prompt.default or "1")


def letter_of(seat, answer):
    return re.search(rf"([a-e])\) {answer} *│", seat.text)[1]


async def test_a_lesson_and_a_drill_are_there_after_a_restart():
    async with seated() as seat:
        await seat.press("l")
        await seat.click("Hitos")
        await seat.press("enter")
        await play_to_the_end(seat)
        await seat.press("enter")
        assert "✓" in seat.line_with("1 The middle die")
        assert "▸" in seat.line_with("2 Who you are counts")
        await seat.press("d")
        await seat.click("Joint actions")
        await seat.press(
            next(letter for letter, reply in seat.app.screen.problem.replies.items() if reply.right)
        )
        assert "✓ Right" in seat.text
    async with learning() as seat:
        assert "1/7" in seat.line_with("Hitos")
        await seat.click("Hitos")
        assert "✓" in seat.line_with("1 The middle die")
        await seat.press("d")
        assert "●○○" in seat.line_with("Joint actions")


async def test_a_lesson_counts_even_if_the_app_is_closed_at_its_last_line():
    async with learning("blades") as seat:
        await seat.press("2", "q", "1")
        await play_to_the_end(seat)
    async with learning("blades") as seat:
        assert "✓" in seat.line_with("1 One die decides")
        assert "✓" not in seat.line_with("2 The price")


async def test_a_wrong_answer_shows_its_cause_the_solution_and_the_rule():
    async with learning("hitos", "drills") as seat:
        await seat.press("1")
        while "Which die counts" not in seat.text:
            await seat.press("a", "enter")
        low, middle, high = sorted(map(int, re.search(r"You throw (\d+), (\d+), (\d+)", seat.text).groups()))
        await seat.press(letter_of(seat, high))
        for part in (
            f"You said: {high}",
            "high die counts only when",
            f"Answer: {middle}",
            f"low {low}, middle {middle}",
            "needs work",
        ):
            assert part in seat.text
        await seat.press("r")
        assert "The roll" in seat.line_with("╭─ ")


async def test_why_leads_to_the_rule():
    async with learning("blades") as seat:
        await seat.press("1", "1", "enter", "w", "r")
        assert "╭─ The action roll" in seat.text
        await seat.press("right")
        assert "╭─ Position" in seat.text


async def test_the_reference_is_searched_in_the_other_language_and_typing_stays_text():
    async with learning() as seat:
        await seat.press("slash")
        await seat.type("PUERTAS")
        await seat.press("enter")
        assert "╭─ Doors" in seat.text
        await seat.press("escape")
        await seat.type("[/]zzz")
        assert "Nothing matches" in seat.text


async def test_the_sandbox_moves_the_odds_throws_hurts_and_spars():
    async with learning("blades", "sandbox") as seat:
        assert "5/18" in seat.text
        await seat.press("right")
        assert "88%  ▲ was 75%" in seat.text
        await seat.press("t", "w")
        assert "only the highest counts" in seat.text
        await seat.press("escape", "o")
        assert re.search(r"6 +98%", seat.text)
        await seat.press("escape", "h")
        await seat.click("Take 3 stress")
        assert "■■■□" in seat.line_with("Stress")
        await seat.press("f", "1")
        await seat.press("a")
        await play_to_the_end(seat)
        await seat.press("enter")
        assert re.search("You have (won|lost)", seat.text)
        await seat.press("n", "enter")
        assert "■" not in seat.line_with("Stress")


async def test_a_mistyped_roll_is_kept_with_its_cause():
    async with learning("blades", "sandbox") as seat:
        await seat.press("e")
        await seat.type("prowll")
        await seat.press("enter")
        assert "found “prowll”" in seat.text
        await seat.press("backspace", "enter")
        assert "roll prowl" in seat.text


async def test_changing_the_language_redraws_the_course():
    async with learning("blades") as seat:
        seat.app.change_settings(language="es")
        await seat.settle()
        assert "Lecciones" in seat.text
        assert "1 Un dado decide" in seat.text


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_entry_fits_a_narrow_screen(code):
    with speaking(code):
        for system in all_systems():
            for article in reference_of(system).articles.values():
                assert max(line.cell_length for line in draw_page(article.blocks, 50)) <= 50, article.id


async def test_a_system_that_supplies_nothing_to_learn_still_has_a_screen():
    async with seated(lambda app: app.push_screen(first_screen(app.saves, get_system("")))) as seat:
        assert "Drills" not in seat.text
        await seat.press("d", "b", "enter")
        assert "Type to search" in seat.text
