"""At 80x24, in either language, a question is on screen together with all of its answers."""

from random import Random

from solo.learn.attempts import LessonSession
from solo.learn.courses import comparisons, lessons_of
from solo.learn.exam import ExamAttempt
from solo.learn.mastery import LearnerProgress
from solo.rules.registry import all_systems
from solo.tui.learn.exam import ExamScreen
from solo.tui.learn.lesson import LessonScreen
from solo.words import LANGUAGES
from tests.tui.pilots import in_library, playing, running


def assert_on_screen(ui, *parts):
    """Each part is there whole, however its lines were broken."""
    shown = "".join(ui.text.replace("│", "").split()).casefold()
    for part in parts:
        assert "".join(str(part).split()).casefold() in shown, f"{part}\n{ui.text}"


def quizzes(lesson):
    """Stops at each scene that asks the learner something, with the question and its answers."""
    session, random, seen = LessonSession.unsaved(lesson.adventure(), seed=1), Random(1), set()
    session.lesson = lesson
    while prompt := session.prompt:
        asked = [entry.text for entry in session.recap() if entry.text.endswith("?")]
        if asked and prompt.kind == "story" and len(prompt.options) > 1 and session.game.scene not in seen:
            seen.add(session.game.scene)
            assert session.question() is not None, asked
            yield session, [asked[-1], *(str(option.label) for option in prompt.options)]
        session.answer(prompt.default or random.choice([it.id for it in prompt.options if it.enabled]))


def length(parts):
    return sum(len(str(part)) // 70 + 1 for part in parts)


def longest_quiz():
    """A lesson in play at the longest of all the lessons' questions, and what must be on screen there."""
    lessons = [*comparisons(), *(lesson for system in all_systems() for lesson in lessons_of(system))]
    asking = [lesson for lesson in lessons if "?\n" in lesson.path.read_text(encoding="utf-8")]
    found = [(parts, lesson) for lesson in asking for _session, parts in quizzes(lesson)]
    assert len(found) >= 17
    longest, lesson = max(found, key=lambda quiz: length(quiz[0]))
    return next(quiz for quiz in quizzes(lesson) if quiz[1] == longest)


def at_longest_exam_question(record):
    found = []
    for system in all_systems():
        attempt = ExamAttempt(system, system.exam(), record, seed=1)
        for number, question in enumerate(attempt.questions):
            attempt.asked = number
            parts = [*question.sheets, question.quiz.question, *attempt.next_problem().replies]
            found.append((length(parts), number, attempt))
    _length, number, attempt = max(found, key=lambda each: each[0])
    attempt.asked = number
    return attempt


async def test_the_longest_question_of_the_lessons_and_of_the_exams(tmp_path):
    record = LearnerProgress(tmp_path)
    async with running() as ui:
        for code in LANGUAGES:
            ui.app.change_settings(language=code)
            session, parts = longest_quiz()
            await ui.app.push_screen(LessonScreen(session, record))
            await ui.settle()
            assert_on_screen(ui, *parts)

            attempt = at_longest_exam_question(record)
            await ui.app.push_screen(screen := ExamScreen(attempt, print))
            await ui.settle()
            answers = (f"{letter}) {reply.words}" for letter, reply in screen.problem.replies.items())
            assert_on_screen(ui, *attempt.question.sheets, screen.problem.quiz.question, *answers)


BRAWL = """
    ---
    system: dread
    ---
    ## Yard

    `rig 7 8 9 9 10 1 2 3 4 9 1 2 8 9 10`

    - Stand `fight warder`
      - won, fled, lost: Over. `end`

    ```character
    name: Noor
    role: hero
    weapon: pistol
    ```

    ```character
    name: Warder
    weapon: axe
    ```
"""


async def test_each_defense_in_a_core_dread_fight_has_its_risks_whole():
    async with playing(in_library(BRAWL)) as ui:
        await ui.take("1")
        while ui.session.prompt.question.rule != "dread.defense":
            await ui.take(ui.session.prompt.default)
        for code in LANGUAGES:
            ui.app.change_settings(language=code)
            await ui.settle()
            risks = ui.session.prompt.question.stakes().details
            assert len(risks) == 3
            assert_on_screen(ui, *risks, *(item.label for item in ui.app.screen.panel.menu.items))
