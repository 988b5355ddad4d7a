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
        assert "1/9" in ui.line_with("Hitos")
        await ui.click("Hitos")
        assert "✓" in ui.line_with("1 The middle die")
        await ui.press("d")
        assert "●○○" in ui.line_with("Joint actions")


async def test_a_lesson_counts_even_if_the_app_is_closed_at_its_last_line():
    async with learning("blades") as ui:
        await ui.press("2", "q", "1", "enter")
        await play_to_the_end(ui)
    async with learning("blades") as ui:
        assert "✓" in ui.line_with("1 One die decides")
        assert "✓" not in ui.line_with("2 The price")


@pytest.mark.parametrize(
    ("code", "told", "again"),
    [
        ("en", "not put to use: Invoking an aspect", "Take it again"),
        ("es", "práctica: Activar un aspecto", "Repetirla"),
    ],
)
async def test_a_lesson_on_aspects_with_none_invoked_says_so_and_starts_again(code, told, again):
    async with learning("hitos") as ui:
        ui.app.change_settings(language=code)
        await ui.press("2")
        await play_to_the_end(ui)
        assert told in ui.text
        assert "Victor" not in ui.text
        await ui.click(again)
        assert (ui.session.game.state.choices, ui.session.lesson.number) == (0, 2)
        await ui.press("q")
        assert "✓" not in ui.line_with(" 2 ")


async def test_a_lesson_left_half_way_resumes_after_a_restart():
    async with learning("dread") as ui:
        await ui.press("4", "1")
    async with learning("dread") as ui:
        await ui.press("4")
        assert "from where you left it" in ui.text
        assert "What will that leave?" in ui.text


@pytest.mark.parametrize(("code", "question"), [("en", "damage is that?"), ("es", "daño es eso?")])
async def test_a_question_stays_beside_its_answers_and_is_shown_once(code, question):
    async with learning("dread") as ui:
        ui.app.change_settings(language=code)
        await ui.press("6")
        for answer in ("1", "roll", "block"):
            await ui.take(answer)
        for keys in ((), ("pagedown",) * 3, ("1",), ("3", "1", "3")):
            await ui.press(*keys)
            assert ui.text.count(question.split()[-1]) == 1


async def test_a_drill_takes_a_digit():
    async with learning("dread", "drills") as ui:
        await ui.click("Turns")
        replies = ui.app.screen.problem.replies.values()
        await ui.press(next(str(place) for place, reply in enumerate(replies, 1) if reply.right))
        assert "✓ Right" in ui.text


@pytest.mark.parametrize(
    ("system", "number", "keys", "key"),
    [
        ("dread", "4", "12", "X injured  / bruised"),
        ("chronicles", "6", "11", "X lethal  / bashing"),
        ("hitos", "6", "1s", "/ fresh"),
    ],
)
async def test_wound_marks_have_a_key(system, number, keys, key):
    async with learning(system) as ui:
        await ui.press(number, *keys)
        assert key in ui.text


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
        await ui.press("enter", "1", "enter", "w", "r")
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


async def test_an_entry_shows_the_rule_with_its_rulings_marked_and_the_instructions_on_a_key():
    async with learning("dread", "rules") as ui:
        await ui.type("healing")
        await ui.press("enter")
        assert "┆ Ruling." in ui.text
        assert "treat pau" not in ui.text
        await ui.press("a")
        assert "treat pau" in ui.text
        await ui.press("a")
        assert "Bruises heal with rest" in ui.text
