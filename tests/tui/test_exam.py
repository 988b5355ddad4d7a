import pytest

from solo.rules.registry import get_system
from solo.tui.learn.home import first_screen
from solo.words import set_language
from tests.learn.test_exam import each_system, letters
from tests.tui.pilots import running

WORDS = {
    "en": ("Question 1 of", "Passed:", "Not passed:", "Lessons to repeat", "Exam"),
    "es": ("Pregunta 1 de", "Aprobado:", "Suspenso:", "Lecciones que conviene repetir", "Examen"),
}


def exam(system_id, code):
    def open_it(app):
        app.push_screen(first_screen(app.saves, get_system(system_id), "exam", seed=1))

    set_language(code)
    return running(open_it, language=code)


def squeezed(words):
    return "".join(str(words).split())


@each_system
@pytest.mark.parametrize("code", WORDS)
async def test_each_question_is_whole_on_screen_and_right_answers_pass(system_id, code, tmp_path):
    opening, passed, _failed, to_repeat, label = WORDS[code]
    typed = letters(system_id, tmp_path)
    async with exam(system_id, code) as ui:
        assert opening in ui.text
        for letter in typed:
            screen = ui.app.screen
            question = screen.practice.question
            for words in (*question.sheets, question.quiz.question, question.quiz.answer):
                assert squeezed(words).lower() in squeezed(ui.text).lower(), ui.text
            await ui.press(letter)
            assert "✓" in ui.text
            await ui.press("enter")
        assert f"{passed} {len(typed)} " in ui.text
        assert to_repeat not in ui.text
        await ui.press("enter")
        assert any(label in line and "✓" in line for line in ui.lines)


@pytest.mark.parametrize("code", WORDS)
async def test_a_failed_exam_marks_each_rule_and_opens_a_lesson_to_repeat(code, tmp_path):
    _opening, _passed, failed, to_repeat, _label = WORDS[code]
    typed = letters("dread", tmp_path, wrong={3, 6, 8})
    async with exam("dread", code) as ui:
        screen = ui.app.screen
        await ui.press("r")
        assert ui.app.screen is screen
        for letter in typed:
            await ui.press(letter, "enter")
        assert failed in ui.text
        assert to_repeat in ui.text
        assert "✗" in ui.line_with("0/2")
        await ui.press("enter")
        assert ui.session.game.adventure.id.startswith("dread-lesson-4")
