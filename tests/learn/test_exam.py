import json
import re
from collections import Counter
from random import Random

import pytest

from solo.learn.courses import lessons_teaching
from solo.learn.exam import ExamAttempt
from solo.learn.mastery import LearnerProgress
from solo.rules.registry import get_system
from tests.learn import referees
from tests.learn.commands import solo

SYSTEMS = ["blades", "chronicles", "dread", "hitos"]
each_system = pytest.mark.parametrize("system_id", SYSTEMS)


def questions(system_id, seed):
    return get_system(system_id).exam()(Random(seed))


def attempt_at(system_id, saves, seed=1):
    system = get_system(system_id)
    return ExamAttempt(system, system.exam(), LearnerProgress(saves), seed)


def letters(system_id, saves, wrong=(), seed=1):
    """What the independent referee would type, but for a wrong answer to each question in `wrong`."""
    attempt, typed = attempt_at(system_id, saves, seed), []
    for number in range(len(attempt.questions)):
        problem = attempt.next_problem()
        said = referees.answer(system_id, [*map(str, attempt.question.sheets)], str(problem.quiz.question))
        fits = (
            it for it, reply in problem.replies.items() if (str(reply.words) == said) != (number in wrong)
        )
        typed.append(next(fits))
        attempt.asked += 1
    return typed


@each_system
def test_a_referee_with_only_the_rulebook_and_the_screen_gets_every_answer(system_id):
    for seed in range(150):
        for each in questions(system_id, seed):
            shown = [*map(str, each.sheets)], str(each.quiz.question)
            assert str(each.quiz.answer) == referees.answer(system_id, *shown), (seed, shown)


@each_system
def test_each_question_has_a_lesson_a_real_drill_and_three_answers_or_more(system_id, tmp_path):
    drills = {"", *(drill.id for drill in get_system(system_id).drills())}
    for seed in range(30):
        attempt = attempt_at(system_id, tmp_path, seed)
        for question in attempt.questions:
            assert len(attempt.next_problem().replies) >= 3, question
            assert question.drill in drills
            assert lessons_teaching(question.rule), question.rule
            attempt.asked += 1


@each_system
def test_answers_learnt_by_heart_from_one_exam_do_not_pass_another(system_id):
    exams = [[str(each.quiz.answer) for each in questions(system_id, seed)] for seed in range(60)]
    commonest = [Counter(answers).most_common(1)[0][1] / len(exams) for answers in zip(*exams, strict=True)]
    assert sum(commonest) / len(commonest) < 0.55
    assert exams[7] == [str(each.quiz.answer) for each in questions(system_id, 7)]


@pytest.mark.parametrize(
    ("system_id", "later", "wound"),
    [
        ("dread", "revolver", "injured"),
        ("hitos", "swings a shovel", "damage"),
        ("chronicles", "hits back", "lethal"),
        ("blades", "again", "harm"),
    ],
)
def test_a_wound_from_the_fight_is_on_the_sheet_for_the_next_roll(system_id, later, wound):
    for seed in range(20):
        question = next(each for each in questions(system_id, seed) if later in str(each.quiz.question))
        assert wound in str(question.sheets[0])


def test_the_last_shot_is_of_one_kind_since_the_rulebook_gives_no_order_for_marking_two():
    assert all(
        "does 3 bashing." in str(questions("chronicles", seed)[-1].quiz.question) for seed in range(30)
    )


@each_system
@pytest.mark.parametrize(("code", "verdict"), [("en", "Passed: "), ("es", "Aprobado: ")])
def test_plain_mode_passes_a_referee_who_knows_the_rules(system_id, code, verdict, tmp_path):
    arguments = ["learn", system_id, "--saves", str(tmp_path)]
    typed = letters(system_id, tmp_path)
    ran = solo(*arguments, "exam", "--seed", "1", "--lang", code, typing=["?", *typed])
    assert f"{verdict}{len(typed)} " in ran.out.splitlines()[-1]
    assert json.loads(solo(*arguments, "--json").out)["systems"][system_id]["exam_passed"] is True


@pytest.mark.parametrize(("wrong", "verdict"), [({3, 8}, "Passed: 9"), ({3, 8, 6}, "Not passed: 8")])
def test_four_fifths_pass_and_misses_name_their_lessons_and_weaken_their_drills(wrong, verdict, tmp_path):
    arguments = ["learn", "dread", "--saves", str(tmp_path)]
    out = solo(*arguments, "examen", "--seed", "1", typing=letters("dread", tmp_path, wrong)).out
    assert f"{verdict} of 11 right, and it takes 9." in out
    assert "  Wounds: 0/2" in out
    assert (
        re.findall(r"  (.*) \(solo learn dread \d+\)", out)
        == ["Wounds", "Keeping the turn"][: len(wrong) - 1]
    )
    progress = json.loads(solo(*arguments, "--json").out)["systems"]["dread"]
    standings = {rule["id"]: rule["standing"] for rule in progress["rules"]}
    assert (standings["dread.wounds"], standings["dread.roll"]) == ("weak", "learning")
    assert progress["exam_passed"] == (len(wrong) == 2)


@each_system
def test_a_perfect_exam_leaves_no_rule_that_it_asked_about_looking_untried(system_id, tmp_path):
    attempt = attempt_at(system_id, tmp_path)
    while not attempt.is_over:
        problem = attempt.next_problem()
        attempt.answer(problem, next(reply for reply in problem.replies.values() if reply.right))
    untried = {each.rule for each in attempt.record.rules(attempt.system) if not each.level}
    assert untried & set(attempt.marks) == set()


def test_no_question_or_working_speaks_of_a_modifier_of_nothing():
    for seed in range(10):
        told = [
            str(it)
            for each in questions("chronicles", seed)
            for it in (each.quiz.question, *each.quiz.solution)
        ]
        assert not re.search(r"give \+0|piercing 0", " ".join(told))


def test_an_exam_left_half_way_has_no_mark(tmp_path):
    typed = [*letters("hitos", tmp_path)[:-1], "quit"]
    out = solo("learn", "hitos", "exam", "--seed", "1", "--saves", str(tmp_path), typing=typed).out
    assert out.endswith("so it has no mark.\n")
    assert not LearnerProgress(tmp_path).has_passed(get_system("hitos"))


def test_dreads_first_working_does_not_count_the_rerolls_that_the_second_question_asks_for():
    for seed in range(20):
        first, second = questions("dread", seed)[:2]
        assert "reroll" in str(second.quiz.question)
        assert "reroll" not in " ".join(map(str, first.quiz.solution))
