"""The hint and the review on the full screen."""

import re
import threading

import pytest

from solo.learn.attempts import LessonSession
from solo.learn.coach import estimates
from solo.learn.courses import lessons_of
from solo.learn.mastery import LearnerProgress
from solo.rules.registry import get_system
from solo.saves.folder import saves_folder
from solo.tui.games import show_game
from solo.tui.learn.lesson import LessonScreen
from solo.words import set_language
from tests.campaigns import campaign, launcher, say
from tests.coaching import CLIMB, SHOTS, as_lesson, brawl
from tests.tui.pilots import in_library, playing, running

WORDS = {
    "en": (
        "h Hint",
        "you succeed 75% of the time",
        "It costs 2 stress",
        "v Review",
        "you chose",
        "Practice:",
    ),
    "es": (
        "h Pista",
        "tienes éxito el 75% de las veces",
        "Cuesta 2 de estrés",
        "v Repaso",
        "elegiste",
        "Práctica:",
    ),
}


def prose(ui):
    """The screen's text, without its frames and line breaks."""
    return " ".join(ui.text.replace("│", " ").split())


@pytest.mark.parametrize("language", WORDS)
async def test_a_hint_a_review_and_a_practice_leave_the_game_as_it_was(language):
    key, odds, price, review, chose, practice = WORDS[language]
    set_language(language)
    async with playing(in_library(CLIMB), dice=[6], language=language) as ui:
        await ui.press("1")
        assert key in ui.lines[-1]
        await ui.press("h")
        assert odds in prose(ui)
        assert price in prose(ui)
        assert "75%" in ui.line_with("★")
        await ui.press("escape")
        await ui.take("roll")
        assert review in ui.lines[-1]
        story = list(ui.session.transcript)
        await ui.press("v")
        await ui.until(chose)
        assert odds in prose(ui)
        await ui.press("1")
        assert practice in ui.text
        await ui.take("push-die")
        await ui.take("roll")
        assert ui.app.screen.session.game.hero.stress == 2
        await ui.press("q", "escape")
        assert (ui.app.screen.session.game.hero.stress, list(ui.session.transcript)) == (0, story)


@pytest.mark.parametrize(
    ("language", "thinking", "estimated"),
    [("en", "Playing it out", "Estimated from"), ("es", "Simulando", "Estimado con")],
)
async def test_the_screen_takes_keys_while_a_fight_is_played_out(monkeypatch, language, thinking, estimated):
    go_on, play_out = threading.Event(), estimates.play_out
    monkeypatch.setattr(estimates, "BATCH", 12)
    monkeypatch.setattr(estimates, "play_out", lambda *given: go_on.wait(60) and play_out(*given))
    set_language(language)
    async with playing(in_library(brawl("blades")), language=language) as ui:
        try:
            await ui.press("1")
            await ui.take("fight")
            await ui.press("h")
            assert thinking in ui.text
            await ui.press("escape")
            assert thinking not in ui.text
        finally:
            go_on.set()
        await ui.press("h")
        await ui.until(estimated)
        assert re.search(r"% (±\d+|\[\d+–\d+\])", ui.line_with("★"))


async def test_a_label_in_a_hint_stays_text():
    async with playing(in_library(CLIMB.replace("Climb", r"Climb \[b\]up\[/\]"))) as ui:
        await ui.press("h")
        assert "Climb [b]up[/]" in ui.line_with("━━━━━┄┄┄┄┄ 50%")


async def test_free_play_has_a_hint_at_a_question_and_a_typed_review():
    with campaign("chronicles", dice=[8, 1]) as session:
        say(session, "It begins.", "/roll 2", "roll", "/roll 2")
    prepared = launcher("chronicles")
    async with running(lambda app: show_game(app, prepared, prepared.open(), app.exit)) as ui:
        await ui.press("h")
        assert "Spend Willpower" in ui.line_with("★")
        await ui.press("escape", "escape")
        ui.app.screen.line.set_line("/review", listing=False)
        await ui.press("enter")
        await ui.until("Better was")


async def test_a_lessons_ending_offers_its_review_and_the_drills_take_it_up(tmp_path):
    dread = get_system("dread")
    record = LearnerProgress(saves_folder())
    async with running() as ui:
        session = as_lesson(SHOTS, "dread", 8, tmp_path)
        for answer in ("1", "roll", "3"):
            session.answer(answer)
        ui.app.push_screen(LessonScreen(session, record))
        await ui.settle()
        await ui.take(":review")
        await ui.until("you chose “Snap a shot”")
    assert "dread.shooting" in [rule.rule for rule in record.rules(dread) if rule.standing == "weak"]


async def test_a_lessons_hint_says_that_the_lesson_may_differ_and_each_defense_has_a_line():
    async with running(size=(80, 24)) as ui:
        session = LessonSession.take(lessons_of(get_system("dread"))[5], saves_folder(), 1)
        ui.app.push_screen(LessonScreen(session, LearnerProgress(saves_folder())))
        await ui.settle()
        await ui.press("1")
        await ui.take("roll")
        assert ui.line_with("Block. Noor") != ui.line_with("Dodge. Noor")
        assert "…" not in ui.line_with("Dodge. Noor")
        assert "No defense" not in ui.text
        await ui.press("h")
        assert "The lesson may ask you for something else" in prose(ui)
