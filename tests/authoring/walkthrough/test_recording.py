from random import Random

import pytest

from solo.authoring.walkthrough import Player
from solo.authoring.walkthrough.recording import record_game
from solo.engine.commands import perform
from solo.engine.faults import Refusal
from solo.engine.game import Game
from solo.story.loader import load
from tests.support import ROOT, adventure

CASES = sorted((ROOT / "tests" / "conformance" / "cases").glob("*.md"))
BLADES = CASES[0].with_name("blades.md")
FIGHTS = sorted((ROOT / "solo" / "systems").glob("*/lessons/*fight*.md"))
TWINS = "## Hall\n- Wait `set n += 1`\n- Wait `set n += 2`\n- {pick('A', 'B')} `end`\n".replace("'", '"')


def recorded(game):
    return record_game(game.adventure, [*game.past, game.checkpoint], "Mine")


@pytest.mark.parametrize("path", [*CASES, *FIGHTS], ids=lambda path: f"{path.parent.parent.name}/{path.stem}")
def test_a_game_played_at_random_is_repeated_exactly(path):
    story = load(path).playable()
    for seed in range(4):
        game, random = Game.new(story, seed=seed), Random(seed)
        while game.prompt and (game.state.turn < 40 or game.prompt.kind != "story") and not game.fault:
            options = [option.id for option in game.prompt.options if option.enabled]
            game.answer(random.choice([*options, *[game.prompt.default or options[0]] * 2]))
            if game.can_undo and random.random() < 0.05:
                game.undo()
        player = Player(story)
        for step in recorded(game).steps:
            player.step(step)
        player.finish()
        assert player.game.state.world == game.state.world


def test_choices_that_their_words_cannot_tell_apart_go_by_number():
    game = Game.new(adventure(f"---\nvars: {{n: 0}}\n---\n{TWINS}"))
    game.answer("2")
    game.answer("3")
    assert recorded(game).steps == [
        "choose 2",
        "choose 3",
        "expect at hall",
        "expect ended neutral",
        "expect n == 2",
    ]


def test_a_game_in_the_middle_of_a_roll_is_written_up_to_its_last_choice():
    game = Game.new(load(BLADES).playable())
    game.answer("1")
    assert recorded(game).steps == ["expect at the-hall"]


def test_a_forced_outcome_is_written_with_gets():
    game = Game.new(load(BLADES).playable())
    game.force("success")
    game.answer("1")
    game.answer("roll")
    assert recorded(game).steps[0] == 'choose "Cross the floor" gets success'


def test_a_game_that_was_altered_is_refused():
    game = Game.new(load(BLADES).playable())
    perform(game, "set coin = 9")
    with pytest.raises(Refusal, match="cannot be played again"):
        recorded(game)
