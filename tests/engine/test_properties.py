import json
from random import Random

import msgspec
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from solo.engine.checkpoints import Checkpoint, snapshot_of
from solo.engine.game import Game
from solo.engine.search import Answer, SearchGame
from solo.story.loader import load_text
from solo.words import LANGUAGES, speaking
from tests import stories
from tests.support import throw_by_seed

seeds = st.integers(0, 2**32)


def sound(markdown):
    loaded = load_text(markdown).adventure
    assume(loaded)
    return loaded


def options(game):
    return [option.id for option in game.prompt.options if option.enabled] if game.prompt else []


def seen(game):
    prompt = game.prompt and [(o.id, str(o.label), o.enabled) for o in game.prompt.options]
    return prompt, snapshot_of(game.state), game.fault and game.fault.code


def told(events):
    return [(event.type, str(event.words)) for event in events]


def through_json(checkpoint):
    return msgspec.convert(json.loads(json.dumps(msgspec.to_builtins(checkpoint))), Checkpoint)


def play_at_random(game, random, most=25):
    for _answer in range(most):
        if not options(game):
            return
        yield random.choice(options(game))


@settings(max_examples=400)
@given(
    st.sampled_from(["", "---\n", stories.FRONT.format(system="blades") + "## a\n\n"]), stories.noise, seeds
)
def test_any_text_loads_and_plays_or_gives_diagnostics(opening, text, seed):
    loaded = load_text(opening + text)
    for language in LANGUAGES:
        with speaking(language):
            assert all(str(found).startswith("adventure.md:") for found in loaded.diagnostics)
    assert (loaded.adventure is None) == any(found.is_error for found in loaded.diagnostics)
    if loaded.adventure:
        game = Game.new(loaded.adventure, seed=seed)
        for answer in play_at_random(game, Random(seed), 5):
            assert "\x1b" not in str(told(game.answer(answer)))


@settings(max_examples=40)
@given(stories.adventures(), seeds)
def test_saving_undoing_and_leaving_out_the_text_change_no_game(markdown, seed):
    """One test, since making up an adventure takes longer than playing it three times."""
    adventure = sound(markdown)
    saving_and_loading_at_any_prompt_changes_nothing(adventure, seed)
    a_game_with_no_text_goes_the_same_way(adventure, seed)
    undo_and_the_same_answers_give_the_same_game(adventure, seed)


def saving_and_loading_at_any_prompt_changes_nothing(adventure, seed):
    game = Game.new(adventure, seed=seed)
    for answer in play_at_random(game, Random(seed)):
        twin = Game.resume(adventure, through_json(game.checkpoint), list(game.past))
        assert seen(twin) == seen(game)
        assert told(twin.answer(answer)) == told(game.answer(answer))
        assert seen(twin) == seen(game)
    assert game.prompt or game.ending or game.fault


def undo_and_the_same_answers_give_the_same_game(adventure, seed):
    game = Game.new(adventure, seed=seed)
    record = []
    for answer in play_at_random(game, Random(seed)):
        if answer != "back":
            record.append((len(game.past), answer, told(game.answer(answer))))
    assume(game.can_undo)
    end = seen(game)
    for _undo in range(1 + seed % 3):
        if game.can_undo:
            game.undo()
    depth = len(game.past)
    for _depth, answer, events in (step for step in record if step[0] >= depth):
        assert told(game.answer(answer)) == events
    assert seen(game) == end


def a_game_with_no_text_goes_the_same_way(adventure, seed):
    game = Game.new(adventure, seed=seed)
    quiet = SearchGame.new(adventure, seed=seed)
    for answer in play_at_random(game, Random(seed)):
        if answer != "back":
            choice = next(option.choice for option in game.prompt.options if option.id == answer)
            game.answer(answer)
            throw_by_seed(quiet).step(Answer(choice=choice.key) if choice else Answer(option=answer))
    throw_by_seed(quiet)
    assert snapshot_of(quiet.state) == snapshot_of(game.state)


@settings(max_examples=30)
@given(stories.adventures(), stories.adventures(), seeds)
def test_a_save_opens_and_plays_on_whatever_the_adventure_has_become(before, after, seed):
    game = Game.new(sound(before), seed=seed)
    for answer in play_at_random(game, Random(seed), seed % 12):
        game.answer(answer)
    edited = Game.resume(sound(after), through_json(game.checkpoint), list(game.past))
    for answer in play_at_random(edited, Random(seed), 8):
        edited.answer(answer)
    while edited.can_undo:
        edited.undo()
    assert edited.prompt or edited.ending or edited.fault
