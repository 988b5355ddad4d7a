"""Saving and loading at any prompt changes nothing that follows."""

import tempfile
from pathlib import Path
from random import Random

import pytest
from hypothesis import Phase, assume, given, settings
from hypothesis import strategies as st

from solo.engine.checkpoints import RULES_REVISION
from solo.engine.dice import Dice
from solo.play.session import Session
from solo.story.loader import load_text
from tests import stories
from tests.saving import ROLLS, arena, enabled, standing


def play_twins(adventure, saves, seed, steps, ask=False):
    """One twin is closed and opened at every prompt; the other never touches the disk."""
    random, kinds = Random(seed), set()
    twin = Session.unsaved(adventure, seed=seed, dice=Dice(ask=ask))
    for _step in range(steps):
        with Session.open(adventure, saves, seed=seed, dice=Dice(ask=ask)) as session:
            assert standing(session) == standing(twin)
            prompt = twin.prompt
            if prompt and prompt.throw:
                typed = " ".join(
                    str(random.randint(1, prompt.throw.sides)) for _ in range(prompt.throw.count)
                )
            elif twin.can_undo and (not enabled(twin) or random.random() < 0.05):
                assert session.undo() == twin.undo()
                continue
            elif enabled(twin):
                typed = random.choice(enabled(twin))
            else:
                break
            kinds.add("fight" if prompt.question and prompt.question.fight else prompt.kind)
            assert session.answer(typed) == twin.answer(typed)
            assert session.save_error is None
    return kinds


@pytest.mark.parametrize("ask", [False, True], ids=["seeded dice", "real dice"])
@pytest.mark.parametrize("system", ROLLS)
def test_in_rolls_and_fights(saves, system, ask):
    kinds = play_twins(load_text(arena(system)).playable(), saves, 3, 60, ask)
    assert {"story", "fight"} <= kinds
    assert ("dice" in kinds) == ask


@settings(max_examples=15, phases=[Phase.generate])
@given(stories.adventures(), st.integers(0, 2**32))
def test_in_generated_adventures(markdown, seed):
    adventure = load_text(markdown).adventure
    assume(adventure)
    with tempfile.TemporaryDirectory() as saves:
        play_twins(adventure, Path(saves), seed, 15)


@pytest.mark.parametrize("system", ROLLS)
def test_a_rewind_and_the_same_answers_give_the_same_game_and_transcript(saves, system):
    adventure, random, answers = load_text(arena(system)).playable(), Random(5), []
    with Session.open(adventure, saves, seed=5) as session:
        while enabled(session) and len(answers) < 120:
            answers.append(random.choice([typed for typed in enabled(session) if typed != "back"]))
            session.answer(answers[-1])
        end = standing(session)
    with Session.open(adventure, saves) as session:
        session.rewind(1)
        for typed in answers:
            session.answer(typed)
        assert standing(session) == end


@pytest.mark.parametrize("system", ROLLS)
def test_a_fight_saved_under_older_rules_resumes_with_the_same_transcript(saves, system, monkeypatch):
    adventure, random = load_text(arena(system)).playable(), Random(1)
    with Session.open(adventure, saves, seed=1) as session:
        while not (session.game.state.world.fight and session.game.state.world.fight.round):
            session.answer(random.choice([typed for typed in enabled(session) if typed != "back"]))
        before = session.game.state, [entry.text for entry in session.transcript]
    monkeypatch.setattr("solo.engine.game.RULES_REVISION", RULES_REVISION + 1)
    with Session.open(adventure, saves) as session:
        assert (session.game.state, [entry.text for entry in session.transcript]) == before
