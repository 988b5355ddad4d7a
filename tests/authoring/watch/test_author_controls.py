import pytest

from solo.authoring.watch.controls import forceable, run_command
from solo.authoring.watch.reloading import scene_text
from solo.engine.faults import Refusal
from solo.engine.game import Game
from tests.support import adventure

STORY = """
    ---
    system: blades
    vars: {coin: 2, mood: calm, seen: false}
    clocks: {alarm: 4}
    ---
    ## Gate

    - [Enter](#hall)

    ## Hall

    Dust everywhere. `set coin += 1`

    - Bribe `needs coin >= 9` `end victory`
    - Sneak `roll 2`
      - critical: `set seen = true`
      - success: `set mood = "glad"`
      - failure: `tick alarm`

    ## Bells

    `when alarm == 4`

    `end defeat`
"""


@pytest.fixture
def game():
    game = Game.new(adventure(STORY))
    game.answer("1")
    return game


def told(events):
    return [str(event.words) for event in events]


def reloaded(game, markdown):
    return Game.resume(adventure(markdown), game.checkpoint, game.past)


def test_an_edited_scene_is_shown_without_running_it_again(game):
    game = reloaded(game, STORY.replace("Dust", "Ash"))
    assert told(scene_text(game)) == ["Hall", "Ash everywhere."]
    assert (game.scene, game.state.variables["coin"], game.state.visits["hall"]) == ("hall", 3, 1)


def test_the_scene_is_shown_as_this_visit_and_stops_where_it_leaves(game):
    game = reloaded(
        game, STORY.replace("Dust everywhere.", "Visit {visits}. `if coin > 2` → [Out](#gate) `endif`")
    )
    assert told(scene_text(game)) == ["Hall", "Visit 1."]


def test_the_scene_of_an_ending_can_be_shown(game):
    run_command(game, "set alarm = 4")
    game = reloaded(game, STORY.replace("`end defeat`", "Clang. `end defeat`"))
    assert (told(scene_text(game)), game.ending.kind) == (["Bells", "Clang."], "defeat")


def test_vars_lists_variables_and_clocks(game):
    assert told(run_command(game, "vars")) == ["coin = 3", 'mood = "calm"', "seen = false", "alarm = 0 / 4"]


def test_setting_a_variable_reads_the_guards_again_and_can_be_undone(game):
    run_command(game, "set coin += 2 * 3")
    assert (game.state.variables["coin"], game.prompt.options[0].enabled) == (9, True)
    game.undo()
    assert (game.scene, game.state.variables["coin"]) == ("hall", 3)


def test_a_text_needs_no_quotes(game):
    assert told(run_command(game, "fijar Mood = very cross")) == ['mood = "very cross"']


def test_jump_show_and_do(game):
    run_command(game, 'do `give "key"`')
    run_command(game, "jump Gate")
    assert game.scene == "gate"
    assert told(run_command(game, 'show has("key")')) == ['has("key") = true']
    assert run_command(game, "dance") is None


def test_a_forced_outcome_is_the_next_rolls(game):
    assert forceable(game) == ["critical", "success", "partial", "failure"]
    run_command(game, "force critical")
    game.answer("2")
    game.answer("roll")
    assert game.state.variables["seen"] is True


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("set con = 1", "coin"),
        ("set coin = true", "coin holds a number, not true"),
        ("set seen = 1", "true or false"),
        ("set alarm = 5", "from 0 to 4"),
        ("set coin", "set NAME = VALUE"),
        ("set coin = 1 / 0", "zero"),
        ("force sucess", "success"),
        ("force bargain", "No roll ends in"),
        ("jump hal", "hall"),
        ("jump", "jump SCENE"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(game, line, cause):
    before = (dict(game.state.variables), len(game.past))
    with pytest.raises(Refusal, match=cause):
        run_command(game, line)
    assert (game.state.variables, len(game.past)) == before


def test_nothing_is_changed_in_the_middle_of_a_roll(game):
    game.answer("2")
    with pytest.raises(Refusal, match="Finish the roll"):
        run_command(game, "set coin = 1")
