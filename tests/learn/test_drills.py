from collections import Counter
from random import Random

import pytest

from solo.learn.drills import ALL_RULES, Practice, pose
from solo.learn.mastery import LearnerProgress
from solo.rules.learning import Drill, Quiz, Slip
from solo.rules.registry import all_systems, get_system
from solo.words import LANGUAGES, Term, speaking

BLADES = get_system("blades")
DAY = 24 * 60 * 60


def reply(problem, right):
    return next(each for each in problem.replies.values() if each.right == right)


def drill(drill_id):
    return next(each for each in BLADES.drills() if each.id == drill_id)


@pytest.mark.parametrize("system", all_systems(), ids=lambda system: system.id)
def test_thousands_of_drills_each_have_exactly_one_right_option(system):
    assert len({each.id for each in system.drills()}) == len(system.drills()) >= 8
    random = Random(7)
    for kind in system.drills():
        places = set()
        for _number in range(150):
            problem = pose(kind, random)
            [letter] = [letter for letter, each in problem.replies.items() if each.right]
            places.add(letter)
            assert len(problem.replies) >= 2
            for code in LANGUAGES:
                with speaking(code):
                    shown = [str(each.words) for each in problem.replies.values()]
                    assert len(set(shown)) == len(shown)
                    assert shown.count(str(problem.quiz.answer)) == 1
                    assert all(str(each.cause) for each in problem.replies.values())
                    assert problem.quiz.solution
                    assert all(map(str, (problem.quiz.question, *problem.quiz.solution)))
        assert len(places) > 1, kind.id


@pytest.mark.parametrize("seed", range(20))
def test_a_digit_names_a_place_and_never_another_than_the_answer_that_it_spells(seed):
    slips = [Slip("1", "a"), Slip("12", "b"), Slip("7", "c")]
    problem = pose(Drill("x", "X", "blades.dice", lambda random: Quiz("?", "3", slips, ["."])), Random(seed))
    listed = list(problem.replies.values())
    assert [problem.reply_to(digit) for digit in "1234"] == listed
    assert [problem.reply_to(typed).words for typed in ("1", "3", "7", "12")] == ["1", "3", "7", "12"]
    assert problem.reply_to("5") is problem.reply_to("") is None


def test_a_slip_that_reads_as_the_answer_in_either_language_is_dropped():
    slips = [
        Slip("Two", "case"),
        Slip(Term("a pair", "dos"), "Spanish"),
        Slip("3", "first"),
        Slip("3", "again"),
    ]
    made = Drill("x", "X", "blades.dice", lambda random: Quiz("?", Term("two", "dos"), slips, ["."]))
    assert {each.cause for each in pose(made, Random(0)).replies.values()} == {None, "first"}


def test_three_right_in_a_row_master_a_rule_until_it_is_due_or_missed(tmp_path):
    now, harm = [0.0], drill("harm-row")

    def standing():
        mastery = LearnerProgress(tmp_path, lambda: now[0]).mastery(BLADES, [harm])
        return mastery.standing, mastery.level

    record, seen = LearnerProgress(tmp_path, lambda: now[0]), [standing()]
    for right in (True, False, True, True, True):
        record.answered(BLADES, harm, right)
        seen.append(standing())
    assert seen == [
        ("new", 0),
        ("learning", 1),
        ("weak", 0),
        ("learning", 1),
        ("learning", 2),
        ("mastered", 3),
    ]
    now[0] = DAY
    assert standing() == ("due", 3)
    record.answered(BLADES, harm, True)
    now[0] = 3 * DAY
    assert standing() == ("mastered", 3)


def test_a_rule_is_known_as_well_as_its_weakest_drill(tmp_path):
    record = LearnerProgress(tmp_path)
    for _time in range(3):
        record.answered(BLADES, drill("read-the-dice"), True)
    record.answered(BLADES, drill("zero-dice"), True)
    dice = next(rule for rule in record.rules(BLADES) if rule.rule == "blades.dice")
    assert (dice.level, dice.right, dice.title) == (1, 4, "Reading the dice")


def test_a_missed_drill_comes_back_after_two_others(tmp_path):
    practice, asked = Practice(BLADES, ALL_RULES, LearnerProgress(tmp_path), seed=1), []
    for right in (False, True, True, True):
        asked.append(problem := practice.next_problem())
        practice.answer(problem, reply(problem, right))
    assert [problem.drill == asked[0].drill for problem in asked] == [True, False, False, True]
    assert (practice.right, practice.asked) == (3, 4)


def test_a_weak_rule_is_asked_far_more_than_a_mastered_one_in_a_later_sitting(tmp_path):
    record = LearnerProgress(tmp_path)
    record.answered(BLADES, drill("trauma"), False)
    for _time in range(3):
        record.answered(BLADES, drill("vice"), True)
    practice = Practice(BLADES, ALL_RULES, LearnerProgress(tmp_path), seed=2)
    asked = Counter(practice.next_problem().drill.id for _time in range(600))
    assert asked["trauma"] > asked["progress"] > 3 * asked["vice"] > 0


def test_progress_that_cannot_be_saved_holds_and_says_so(tmp_path):
    (tmp_path / "file").write_text("", encoding="utf-8")
    record = LearnerProgress(tmp_path / "file" / "saves")
    record.notices()
    record.answered(BLADES, drill("vice"), True)
    assert record.topic(BLADES, drill("vice")).right == 1
    assert "not saved" in str(record.notices()[0])
