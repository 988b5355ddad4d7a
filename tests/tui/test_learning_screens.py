import re

import pytest

from solo.learn.reference import reference_of
from solo.rules.registry import all_systems, get_system
from solo.tui.learn.home import first_screen
from solo.tui.learn.pages import draw_page
from solo.words import LANGUAGES, speaking
from tests.tui.pilots import running


def learning(system=None, opening=""):
    return running(
        lambda app: app.push_screen(first_screen(app.saves, system and get_system(system), opening, seed=1))
    )


async def play_to_the_end(ui):
    session = ui.session
    while session.prompt:
        await ui.take(session.prompt.default or "1")


def letter_of(ui, answer):
    return re.search(rf"([a-e])\) {answer} *│", ui.text)[1]


async def test_a_lesson_and_a_drill_are_there_after_a_restart():
    async with running() as ui:
        await ui.press("l")
        await ui.click("Hitos")
        await ui.press("enter")
        await play_to_the_end(ui)
        await ui.press("enter")
        assert "✓" in ui.line_with("1 The middle die")
        assert "▸" in ui.line_with("2 Who you are counts")
        await ui.press("d")
        await ui.click("Joint actions")
        await ui.press(next(letter for letter, reply in ui.app.screen.problem.replies.items() if reply.right))
        assert "✓ Right" in ui.text
    async with learning() as ui:
        assert "1/7" in ui.line_with("Hitos")
        await ui.click("Hitos")
        assert "✓" in ui.line_with("1 The middle die")
        await ui.press("d")
        assert "●○○" in ui.line_with("Joint actions")


async def test_a_lesson_counts_even_if_the_app_is_closed_at_its_last_line():
    async with learning("blades") as ui:
        await ui.press("2", "q", "1")
        await play_to_the_end(ui)
    async with learning("blades") as ui:
        assert "✓" in ui.line_with("1 One die decides")
        assert "✓" not in ui.line_with("2 The price")


async def test_a_wrong_answer_shows_its_cause_the_solution_and_the_rule():
    async with learning("hitos", "drills") as ui:
        await ui.press("1")
        while "Which die counts" not in ui.text:
            await ui.press("a", "enter")
        low, middle, high = sorted(map(int, re.search(r"You throw (\d+), (\d+), (\d+)", ui.text).groups()))
        await ui.press(letter_of(ui, high))
        for part in (
            f"You said: {high}",
            "high die counts only when",
            f"Answer: {middle}",
            f"low {low}, middle {middle}",
            "needs work",
        ):
            assert part in ui.text
        await ui.press("r")
        assert "The roll" in ui.line_with("╭─ ")


async def test_why_leads_to_the_rule():
    async with learning("blades") as ui:
        await ui.press("1", "1", "enter", "w", "r")
        assert "╭─ The action roll" in ui.text
        await ui.press("right")
        assert "╭─ Position" in ui.text


async def test_the_reference_is_searched_in_the_other_language_and_typing_stays_text():
    async with learning() as ui:
        await ui.press("slash")
        await ui.type("PUERTAS")
        await ui.press("enter")
        assert "╭─ Doors" in ui.text
        await ui.press("escape")
        await ui.type("[/]zzz")
        assert "Nothing matches" in ui.text


async def test_the_sandbox_moves_the_odds_throws_hurts_and_spars():
    async with learning("blades", "sandbox") as ui:
        assert "5/18" in ui.text
        await ui.press("right")
        assert "88%  ▲ was 75%" in ui.text
        await ui.press("t", "w")
        assert "only the highest counts" in ui.text
        await ui.press("escape", "o")
        assert re.search(r"6 +98%", ui.text)
        await ui.press("escape", "h")
        await ui.click("Take 3 stress")
        assert "■■■□" in ui.line_with("Stress")
        await ui.press("f", "1")
        await ui.press("a")
        await play_to_the_end(ui)
        await ui.press("enter")
        assert re.search("You have (won|lost)", ui.text)
        await ui.press("n", "enter")
        assert "■" not in ui.line_with("Stress")


async def test_a_mistyped_roll_is_kept_with_its_cause():
    async with learning("blades", "sandbox") as ui:
        await ui.press("e")
        await ui.type("prowll")
        await ui.press("enter")
        assert "found “prowll”" in ui.text
        await ui.press("backspace", "enter")
        assert "roll prowl" in ui.text


async def test_changing_the_language_redraws_the_course():
    async with learning("blades") as ui:
        ui.app.change_settings(language="es")
        await ui.settle()
        assert "Lecciones" in ui.text
        assert "1 Un dado decide" in ui.text


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_entry_fits_a_narrow_screen(code):
    with speaking(code):
        for system in all_systems():
            for article in reference_of(system).articles.values():
                assert max(line.cell_length for line in draw_page(article.blocks, 50)) <= 50, article.id


async def test_a_system_that_supplies_nothing_to_learn_still_has_a_screen():
    async with running(lambda app: app.push_screen(first_screen(app.saves, get_system("")))) as ui:
        assert "Drills" not in ui.text
        await ui.press("d", "b", "enter")
        assert "Type to search" in ui.text
