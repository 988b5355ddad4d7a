"""A lesson's review does not fault what the lesson itself brought about."""

import pytest

from solo.learn.attempts import LessonSession
from solo.learn.coach.review import Reviewer
from solo.learn.coach.teaching import Teaching
from solo.learn.courses import lessons_of
from solo.rules.registry import get_system
from tests.coaching import CLIMB, as_lesson, story

FUMBLE = story("hitos", "`rig 1 2 9`\n\n- Lift `roll strength + 0, difficulty 12`\n  - failure: No.")


def lesson(course, name):
    return next(each for each in lessons_of(get_system(course)) if each.name == name)


def faulted(session, *answers):
    with session:
        for answer in answers:
            session.answer(answer)
        return [mistake.taken.option.id for mistake in Reviewer(session).review().mistakes]


@pytest.mark.parametrize(("number", "mistakes"), [(1, []), (2, ["roll"])])
def test_not_pushing_is_a_mistake_only_once_pushing_has_been_taught(number, mistakes, tmp_path):
    assert faulted(as_lesson(CLIMB, "blades", number, tmp_path), "1", "roll") == mistakes


def test_a_roll_with_set_dice_is_not_judged_before_they_are_thrown(tmp_path):
    rigged = CLIMB.replace("- Climb", "`rig 6`\n\n- Climb")
    assert faulted(as_lesson(rigged, "blades", 2, tmp_path), "1", "roll") == []


@pytest.mark.parametrize(("is_set", "mistakes"), [(True, []), (False, ["accept"])])
def test_nor_after_they_are_thrown(is_set, mistakes, tmp_path):
    session = as_lesson(FUMBLE if is_set else FUMBLE.replace("`rig 1 2 9`", ""), "hitos", 4, tmp_path)
    session.game.dice.script += [1, 2, 9]
    assert faulted(session, "1", "roll", "accept") == mistakes


def test_an_option_that_shows_the_lessons_rule_is_no_mistake(tmp_path):
    syllabus = "{uses: [action-roll], shown_by: {action-roll: [roll]}}"
    assert faulted(as_lesson(CLIMB, "blades", 2, tmp_path, syllabus), "1", "roll") == []


def test_the_courses_ask_for_readied_attacks_and_called_shots():
    assert Teaching(lesson("dread", "on-my-word")).asks_for("ready-attack")
    assert Teaching(lesson("chronicles", "guns")).asks_for("attack-hand")


def test_a_lessons_rule_excuses_only_the_option_that_it_sets_apart():
    shooting, plain = ["dread.shooting", "dread.turns"], ["dread.turns"]
    teaching = Teaching(lesson("dread", "three-shots"))
    assert teaching.excuses("aim", shooting, "pass", plain)
    assert not teaching.excuses("pass", plain, "aim", shooting)
    assert teaching.excuses("pass", plain, "ready-move", plain)


@pytest.mark.parametrize(("course", "name"), [("blades", "the-roll"), ("hitos", "criticals-and-fumbles")])
def test_doing_as_the_lesson_says_is_no_mistake(course, name, tmp_path):
    session = LessonSession.take(lesson(course, name), tmp_path, seed=1)
    while prompt := session.prompt:
        session.answer(prompt.default or prompt.options[0].id)
    assert faulted(session) == []
