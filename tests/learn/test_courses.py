import pytest

from solo.authoring.checking import Checker
from solo.authoring.deep.budget import DEFAULT_STEPS
from solo.engine.game import Game
from solo.learn.courses import comparisons, lessons_of, lessons_teaching
from solo.learn.mastery import LearnerProgress
from solo.learn.reference import article_for
from solo.rules.registry import all_systems, get_system
from solo.story.adventure import Ending
from solo.words import speaking
from tests.support import failed_walkthroughs

LESSONS = [*comparisons(), *(lesson for system in all_systems() for lesson in lessons_of(system))]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: f"{lesson.course}-{lesson.name}")
def test_a_lesson_passes_the_deep_strict_check_and_its_walkthroughs_in_both_languages(lesson):
    checker = Checker(DEFAULT_STEPS)
    for path in (lesson.path, lesson.path.with_suffix(".es.md")):
        assert list(map(str, checker.check(path))) == []
        assert failed_walkthroughs(path) == []
    assert (checker.searched, checker.unproven) == (2, [])
    with speaking("es"):
        assert (lesson.adventure().language, bool(lesson.blurb)) == ("es", True)


def test_each_system_has_at_least_six_lessons():
    assert min(len(lessons_of(system)) for system in all_systems()) >= 6


def test_one_lesson_plays_the_same_jump_under_every_system_at_about_three_in_four():
    chances = {}
    for courier in "1234":
        game = Game.new(comparisons()[0].adventure())
        game.answer(courier)
        chances[game.hero.system] = float(game.prompt.options[0].stakes().odds.success)
    assert chances == pytest.approx(
        {
            "blades": 1 - 0.5**2,
            "dread": 99 / 128,
            "chronicles": 1 - 0.7**4,
            "hitos": 0.7**3 + 3 * 0.7**2 * 0.3,
        }
    )


def test_a_lesson_counts_once_it_ends_in_anything_but_defeat_and_in_either_language(tmp_path):
    first, second, *_rest = lessons = lessons_of(get_system("hitos"))
    record = LearnerProgress(tmp_path)
    assert not record.played(first, None)
    assert not record.played(first, Ending("down", "defeat", "Down"))
    assert record.next_lesson(lessons) == first
    with speaking("es"):
        assert record.played(first, Ending("done", "victory", "Done"))
    assert LearnerProgress(tmp_path).next_lesson(lessons) == second


@pytest.mark.parametrize("taken", ["resist", "accept"])
def test_teaching_that_depends_on_the_choice_is_still_set_apart_from_the_story(taken):
    game = Game.new(comparisons()[0].adventure())
    for answer in ("1", "1", "roll"):
        game.answer(answer)
    [teaching] = [event.words for event in game.answer(taken) if "A 5 is" in str(event.words)]
    assert teaching.shape.quotes == 1


@pytest.mark.parametrize("system", all_systems(), ids=lambda system: system.id)
def test_every_lesson_names_rules_of_the_reference_and_asks_only_for_those_that_it_teaches(system):
    for lesson in lessons_of(system):
        assert lesson.teaches, lesson.name
        assert [rule for rule in lesson.teaches if not article_for(rule)] == []
        assert set(lesson.uses) <= set(lesson.teaches)


def test_a_rule_leads_to_the_lessons_that_teach_it():
    assert [lesson.number for lesson in lessons_teaching("dread.opposed")] == [3]
    assert lessons_teaching("dread.credit") == lessons_teaching("chess.castling") == []
