"""Every kind of question that the rules ask gets a hint with a reason, and with the price of each option."""

import ast
from pathlib import Path
from random import Random

import pytest

import solo
from solo.engine.faults import Refusal
from solo.engine.game import Game
from solo.learn.coach import wording
from solo.learn.coach.hints import think
from solo.learn.coach.position import Position
from solo.rules.registry import system_ids
from tests.campaigns import campaign
from tests.systems.playing import adventures_of, any_option, random_answers

SOURCE = Path(solo.__file__).parent
RANKED_BY_ODDS = {
    "engine/typed_answers.py text_question",  # The story's, and no question of the rules.
    "learn/coach/position.py _menu_question",
    "rules/verbs.py before_roll",
    "systems/chronicles/extended.py _face_setback",
    "systems/dread/ability_choice.py ask",
    "systems/dread/dice.py _reroll_question",
    "systems/dread/extended.py _go_on_question",
    "systems/hitos/invocation.py _accept_or_cancel",
    "systems/hitos/invocation.py _choose_reroll",
    "systems/hitos/invocation.py _offer_to_invoke",
    "systems/hitos/roll.py _continue_question",
}


def test_a_question_outside_a_fight_has_odds_or_gives_its_reason():
    unreasoned = set()
    for path in SOURCE.rglob("*.py"):
        if "combat" in path.parts or " Question(" not in (
            text := path.read_text("utf-8").replace("(Q", "( Q")
        ):
            continue
        for function in (node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.FunctionDef)):
            for call in (node for node in ast.walk(function) if isinstance(node, ast.Call)):
                if getattr(call.func, "id", "") == "Question" and "reason" not in [
                    k.arg for k in call.keywords
                ]:
                    unreasoned.add(f"{path.relative_to(SOURCE).as_posix()} {function.name}")
    assert unreasoned == RANKED_BY_ODDS


def check_hint(game, met):
    """Checks the first question of each kind, and returns its hint."""
    question = game.prompt.question
    if not question or question.foregone():
        return None
    in_fight = bool(game.state.world.fight)
    kind = question.rule, in_fight, not in_fight and (question.default, question.advised())
    assert [option.id for option in question.options if option.spends and not option.price] == []
    if kind in met:
        return None
    met.add(kind)
    position = Position.of(game)
    hint = next(think(position))
    assert hint.best.chance is not None or str(hint.reason), (kind, str(question.words))
    moves = {option.id for option in position.options if not option.selected}
    assert moves <= {rating.option.id for rating in hint.ratings}
    assert str(wording.price_words(hint.best)) in str(wording.verdict(hint))
    return hint


@pytest.fixture(autouse=True)
def one_playout(monkeypatch):
    monkeypatch.setattr("solo.learn.coach.estimates.FIRST", 1)


@pytest.mark.parametrize("system_id", system_ids())
def test_in_adventures(system_id):
    met = set()
    for adventure in adventures_of(system_id).values():
        game = Game.new(adventure, seed=1)
        for answer in random_answers(game, Random(1), 80):
            check_hint(game, met)
            game.answer(answer)
    assert {in_fight for _rule, in_fight, *_rest in met} == {True, False}


def type_commands(session, random, check, names=None):
    """Types the example of each command, and answers what follows at random."""
    for command in session.commands():
        if command.kind not in ("instruction", "kit") or (names and command.id not in names):
            continue
        try:
            session.answer(f"/{command.id} {command.usage}")
            for _answer in range(25):
                if session.is_free or not session.prompt:
                    break
                check(session.game)
                enabled = [option.id for option in session.prompt.options if option.enabled]
                session.answer(any_option([key for key in enabled if key != "write"] or ["Words"], random))
        except Refusal:
            continue


@pytest.mark.parametrize("system_id", system_ids())
def test_in_free_play(system_id):
    met = set()
    with campaign(system_id, dice=[1] * 12) as session:
        type_commands(session, Random(1), lambda game: check_hint(game, met), ("roll", "session"))
    assert met
