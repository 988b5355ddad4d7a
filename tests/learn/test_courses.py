from random import Random

import pytest

from solo.authoring.checking import Checker
from solo.authoring.deep.budget import DEFAULT_STEPS
from solo.engine.game import Game
from solo.learn.courses import comparisons, lessons_of, lessons_teaching
from solo.learn.reference import article_for, reference_of
from solo.rules.registry import all_systems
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


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: f"{lesson.course}-{lesson.name}")
def test_whatever_the_learner_does_a_lesson_ends_with_them_alive_and_a_fight_not_won_is_no_victory(lesson):
    random = Random(5)
    for seed in range(25):
        game, events = Game.new(lesson.adventure(), seed=seed), []
        for _answer in range(2000):
            if not game.prompt:
                break
            taken = random.choice([each for each in game.prompt.options if each.enabled])
            events += game.answer(
                f"{taken.id} Drains" if taken.option and taken.option.takes_text else taken.id
            )
        fights = [event.facts["outcome"] for event in events if event.type == "fight" and event.facts]
        assert (game.ending.kind != "defeat", game.hero.dead) == (True, False), seed
        assert game.ending.kind != "victory" or fights[-1:] in ([], ["won"]), seed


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
        assert lesson.uses, lesson.name
        assert set(lesson.shown_by) <= set(lesson.uses) <= set(lesson.teaches)


def test_a_rule_leads_to_the_lessons_that_teach_it():
    assert [lesson.number for lesson in lessons_teaching("dread.opposed")] == [3]
    assert lessons_teaching("dread.credit") == lessons_teaching("chess.castling") == []


NOT_RULES = {"homebrew", "index", "not-played", "credit"}


@pytest.mark.parametrize("system", all_systems(), ids=lambda system: system.id)
def test_each_rule_of_the_reference_has_a_lesson_or_a_drill(system):
    drilled = {drill.rule for drill in system.drills()}
    rules = [
        article.id for article in reference_of(system).articles.values() if article.topic not in NOT_RULES
    ]
    assert len(rules) > 20
    assert [rule for rule in rules if rule not in drilled and not lessons_teaching(rule)] == []


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: f"{lesson.course}-{lesson.name}")
def test_a_lesson_marks_as_many_rulings_in_each_language(lesson):
    english, spanish = (
        path.read_text(encoding="utf-8") for path in (lesson.path, lesson.path.with_suffix(".es.md"))
    )
    assert english.lower().count("our ruling") == spanish.lower().count("criterio nuestro")
