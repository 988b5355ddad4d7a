from random import Random

import pytest

from solo.authoring.walkthrough import walkthroughs_of
from solo.authoring.walkthrough.player import Player
from solo.engine.game import Game
from solo.learn.attempts import LessonSession, unused_rules
from solo.learn.courses import Lesson, comparisons, lessons_of
from solo.learn.mastery import LearnerProgress
from solo.play.transcript import entry_of
from solo.rules.registry import all_systems, get_system
from solo.saves.listing import all_games
from solo.words import LANGUAGES, speaking

LESSONS = [*comparisons(), *(lesson for system in all_systems() for lesson in lessons_of(system))]


def lesson(system, number):
    return lessons_of(get_system(system))[number - 1]


def play(session, *wanted):
    """Plays to the end, taking each wanted option when it is next offered, and otherwise the default."""
    wanted = list(wanted)
    while prompt := session.prompt:
        offered = [option.id for option in prompt.options if option.enabled]
        session.answer(wanted.pop(0) if wanted and wanted[0] in offered else prompt.default or offered[0])
    assert not wanted
    return session


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("taken", LESSONS, ids=lambda each: f"{each.course}-{each.name}")
def test_a_lessons_first_walkthrough_uses_all_that_it_asks_for_and_its_opening_none(taken, code):
    with speaking(code):
        adventure = taken.adventure()
        player, entries = Player(adventure), []
        opening = Game.new(adventure)
        assert unused_rules(taken, map(entry_of, opening.events), opening.state.variables) == taken.uses
        for line in filter(None, walkthroughs_of(adventure)[0].steps):
            player.step(line)
            entries += map(entry_of, player.shown) if line.startswith("choose") else ()
        assert unused_rules(taken, entries, player.game.state.variables) == []


@pytest.mark.parametrize(
    ("system", "number", "wanted", "missed"),
    [
        ("hitos", 2, [], ["hitos.invoke", "hitos.exhaustion"]),
        ("blades", 2, ["bargain", "bargain"], ["blades.push", "blades.bargain"]),
        ("blades", 8, ["auto"], ["blades.fights"]),
    ],
)
def test_a_rule_that_was_passed_over_is_named_and_is_no_victory(system, number, wanted, missed, tmp_path):
    with play(LessonSession.take(lesson(system, number), tmp_path, seed=1), *wanted) as session:
        assert (session.missed(), session.passed) == (missed, False)
        assert "does not count" in str(session.verdict())
        assert session.transcript[-1].text.startswith("The end")


def test_a_pass_is_saved_before_its_ending_can_be_shown(tmp_path):
    with play(LessonSession.take(lesson("blades", 1), tmp_path, seed=1)) as session:
        assert (session.passed, LearnerProgress(tmp_path).has_finished(session.lesson)) == (True, True)


def test_a_use_that_was_undone_does_not_count(tmp_path):
    with LessonSession.take(lesson("blades", 2), tmp_path) as session:
        for answer in ("1", "push-die", "roll"):
            session.answer(answer)
        assert session.missed() == ["blades.bargain"]
        session.undo()
        assert session.missed() == ["blades.push", "blades.bargain"]


def test_a_fight_that_is_fought_and_lost_counts_but_is_no_victory(tmp_path):
    with LessonSession.take(lesson("blades", 8), tmp_path) as session:
        for answer in ("1", "roll"):
            session.answer(answer)
        session.game.dice.script += [1] * 10
        play(session)
        assert any(entry.facts.get("outcome") == "lost" for entry in session.transcript)
        assert (session.passed, session.transcript[-1].text) == (True, "The end: At the bar")


def test_a_lesson_resumes_inside_a_roll_with_what_was_used_and_starts_afresh_once_over(tmp_path):
    second = lesson("blades", 2)
    with LessonSession.take(second, tmp_path) as session:
        for answer in ("1", "push-die", "roll", "1"):
            session.answer(answer)
    assert all_games(tmp_path) == []
    with LessonSession.take(second, tmp_path) as session:
        assert (session.resumed, session.game.scene_title, session.game.hero.stress) == (True, "The ferry", 2)
        assert play(session, "bargain").passed
    assert all_games(tmp_path / "lessons") == []
    with LessonSession.take(second, tmp_path) as session:
        assert (session.resumed, session.game.scene_title) == (False, "The roofs")


def faces_of(session):
    return [answer.faces for checkpoint in session.checkpoints() for answer in checkpoint.answers]


@pytest.mark.parametrize(
    ("system", "number", "answers", "first", "second"),
    [("hitos", 7, 14, "en", "es"), ("dread", 7, 6, "es", "en"), ("blades", 10, 7, "en", "es")],
)
def test_a_lesson_resumes_in_the_other_language_with_the_same_dice_and_notes(
    system, number, answers, first, second, tmp_path
):
    taken, random = lesson(system, number), Random(3)
    with speaking(first), LessonSession.take(taken, tmp_path, seed=4) as begun:
        begun.note("Mine")
        for _answer in range(answers):
            offered = [each.id for each in begun.prompt.options if each.id not in ("back", "auto", "write")]
            begun.answer(random.choice(offered))
        left = faces_of(begun), begun.missed(), len(begun.prompt.options)
    with speaking(second), LessonSession.take(taken, tmp_path) as moved:
        assert (moved.resumed, moved.adventure.language) == (True, second)
        assert (faces_of(moved), moved.missed(), len(moved.prompt.options)) == left
        assert [entry.text for entry in moved.transcript.own_entries()] == ["Mine"]
    assert len(all_games(tmp_path / "lessons")) == 1


def test_dice_that_were_typed_come_along_to_the_other_language(tmp_path):
    with LessonSession.take(lesson("blades", 8), tmp_path, real_dice=True) as begun:
        for answer in ("1", "roll", "1", "fight", "skirmish", "roll", "6 2", "skirmish", "roll"):
            begun.answer(answer)
    with speaking("es"), LessonSession.take(lesson("blades", 8), tmp_path, real_dice=True) as moved:
        assert (moved.adventure.language, moved.prompt.kind) == ("es", "dice")
        assert [6, 2] in faces_of(moved)


def test_a_lesson_whose_answers_do_not_fit_its_translation_goes_on_untranslated_and_says_so(tmp_path):
    for name, choices in (("01-a.md", "- Left → [Hall](#hall)\n- Right"), ("01-a.es.md", "- Derecha")):
        text = f"---\nid: {name[3:-3]}\n---\n## Gate\n\n{choices} → [Hall](#hall)\n\n## Hall\n\n- Out `end`\n"
        (tmp_path / name).write_text(text, encoding="utf-8")
    drifted = Lesson("all", 1, tmp_path / "01-a.md")
    with LessonSession.take(drifted, tmp_path) as begun:
        begun.answer("2")
    with speaking("es"), LessonSession.take(drifted, tmp_path) as kept:
        assert (kept.adventure.id, kept.game.scene_title) == ("a", "Hall")
        assert "en el idioma en que la empezaste" in kept.opening.transient[-1].text


def test_a_lesson_plays_where_nothing_can_be_saved(tmp_path):
    (tmp_path / "file").write_text("", encoding="utf-8")
    with LessonSession.take(lesson("blades", 1), tmp_path / "file") as session:
        assert play(session).passed
        assert session.save_error
