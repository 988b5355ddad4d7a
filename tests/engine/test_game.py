"""Undo, real dice, and taking a game up again."""

import json
from collections import Counter

import msgspec
import pytest

from solo.engine.checkpoints import Checkpoint
from solo.engine.dice import Dice, faces, stream
from solo.engine.faults import Refusal
from solo.engine.game import Game
from solo.rules.characters import ready_made_heroes
from solo.rules.registry import get_system
from tests.support import adventure

STORY = """---
system: blades
vars: {coin: 2}
---
## Gate

- Sneak `set coin -= 1` `roll prowl`
  - success: → [Vault](#vault)
  - partial, failure: `harm "Cut"`
- Search `once` `set coin += 5`
- Talk
  - Beg `set coin += 1`
- [Flee](#street)

## Vault

- [Leave](#street)

## Street

`end victory`

```character
name: Wren
role: hero
actions: {prowl: 2}
```
"""


def stored(checkpoint):
    return msgspec.convert(json.loads(json.dumps(msgspec.to_builtins(checkpoint))), Checkpoint)


def resumed(game, markdown=STORY, dice=None):
    return Game.resume(
        adventure(markdown), stored(game.checkpoint), [stored(c) for c in game.past], dice=dice
    )


def played(*answers, script=(), ask=False, markdown=STORY):
    game = Game.new(adventure(markdown), dice=Dice(script, ask=ask))
    for answer in answers:
        game.answer(answer)
    return game


def labels(game):
    return [str(option.label) for option in game.prompt.options]


def test_the_dice_are_splitmix64():
    # The reference generator's first outputs from the state 1234567.
    assert [face - 1 for face in faces(1234567, 0, 2, 2**64)] == [6457827717110365317, 3203168211198807973]


def test_each_face_is_as_likely_as_the_next_whatever_the_seed():
    counts = Counter(face for seed in range(6000) for face in faces(stream(seed), 0, 2, 6))
    chi_squared = sum((counts[face] - 2000) ** 2 / 2000 for face in range(1, 7))
    assert chi_squared < 20.5  # The 0.1% point, at five degrees of freedom.


def test_back_undoes_the_whole_choice():
    game = played("1", "push-die", "back")
    assert (game.prompt.kind, game.state.variables["coin"], game.hero.stress) == ("story", 2, 0)
    assert resumed(game).state.turn == game.state.turn == 3


@pytest.mark.parametrize("script", [(), (4, 2, 6, 6)])
def test_the_same_choice_meets_the_same_dice_after_undo(script):
    def dice_of_a_try():
        game.answer("1")
        return [die.face for event in game.answer("roll") for die in event.dice]

    game = played("2", script=script)
    first = dice_of_a_try()
    game.undo()
    assert dice_of_a_try() == first


def test_undo_steps_back_one_story_prompt_even_from_an_ending():
    game = played("2", "3")
    assert game.ending
    game.undo()
    assert (game.ending, game.state.variables["coin"], game.state.turn) == (None, 7, 1)
    game.undo()
    assert (game.state.variables["coin"], game.can_undo) == (2, False)
    with pytest.raises(Refusal):
        game.undo()


def test_a_game_resumes_at_the_very_question():
    game = resumed(played("1", "push-die", "roll", script=[4, 1, 1]), dice=Dice([5]))
    assert "resist" in [option.id for option in game.prompt.options]
    game.answer("resist")
    assert (game.hero.stress, game.state.turn) == (3, 4)


def test_real_dice_are_asked_for_until_they_fit():
    game = played("1", "roll", ask=True)
    for wrong in ("6", "6 7", "six one", "1 2 3", ""):
        with pytest.raises(Refusal, match="2d6"):
            game.answer(wrong)
    game = resumed(game, dice=Dice(ask=True))
    game.answer("6, 1")
    assert (game.scene, game.state.turn) == ("vault", 3)


def test_a_scripted_face_that_the_die_lacks_is_a_fault():
    assert played("1", "roll", script=[7, 1]).fault.code == "bad-dice"


def test_rigged_dice_come_first_and_survive_a_save():
    markdown = STORY.replace("## Gate\n", "## Gate\n\n`rig 6 6`\n")
    game = resumed(played("1", markdown=markdown), markdown)
    assert "has set these dice" in str(game.prompt.question.stakes().details[0])
    game.answer("roll")
    assert game.state.world.last["outcome"] == "critical"


def test_a_roll_before_the_first_menu_resumes_too():
    markdown = STORY.replace("## Gate\n", '## Gate\n\n`set coin = dice("1d6")` `harm "Old wound"`\n')
    game = resumed(played(script=[5], markdown=markdown), markdown)
    game.answer("accept")
    assert (game.state.variables["coin"], game.state.visits, game.can_undo) == (5, {"gate": 1}, False)


def test_a_hero_of_ones_own_may_be_refused():
    own = ready_made_heroes(get_system("blades"))[1]
    assert Game.new(adventure(STORY), hero=own).hero.name == own.name
    with pytest.raises(Refusal, match="only with its own heroes"):
        Game.new(adventure(STORY.replace("vars:", "own_hero: false\nvars:")), hero=own)
    with pytest.raises(Refusal, match="another system"):
        Game.new(adventure(STORY), hero=ready_made_heroes(get_system("dread"))[0])


class TestAfterAnEdit:
    def test_answers_in_the_middle_of_a_roll_are_dropped_and_named(self):
        game = resumed(played("1"), STORY.replace("- Sneak", "- Die `end defeat`\n- Sneak"))
        assert (labels(game)[:2], game.state.variables["coin"], game.state.visits) == (
            ["Die", "Sneak"],
            2,
            {"gate": 1},
        )
        assert "dropped: Sneak" in str(game.events[0].words)

    def test_a_spent_choice_stays_spent_wherever_it_moves(self):
        moved = STORY.replace("- Search `once` `set coin += 5`\n", "").replace(
            "- [Flee]", "- Search `once`\n- [Flee]"
        )
        assert labels(resumed(played("2"), moved)) == ["Sneak", "Talk", "Flee"]

    def test_two_choices_with_one_label_are_told_apart_by_what_they_do(self):
        first, second = "- Search `once` `set coin += 5`\n", "- Search `once` `set coin += 20`\n"
        game = played("2", markdown=STORY.replace(first, first + second))
        game = resumed(game, STORY.replace(first, second + first))
        game.answer("2")
        assert game.state.variables["coin"] == 27

    def test_an_id_keeps_a_choice_spent_through_rewording(self):
        named = STORY.replace("`once`", '`once` `id "search"`')
        game = resumed(played("2"), named)
        assert labels(resumed(game, named.replace("- Search", "- Rummage"))) == ["Sneak", "Talk", "Flee"]

    def test_was_carries_a_save_to_a_renamed_scene(self):
        game = resumed(played("2"), STORY.replace("## Gate\n", '## Postern\n\n`was "gate"`\n'))
        assert (game.scene, game.state.visits, game.events) == ("postern", {"postern": 1}, [])
        assert "Search" not in labels(game)

    def test_variables_come_go_and_change_type(self):
        edited = STORY.replace("{coin: 2}", "{coin: 0, fame: 3}")
        assert resumed(played("2"), edited).state.variables == {"coin": 7, "fame": 3}

    def test_a_nested_menu_is_kept_or_falls_back_to_the_scenes(self):
        assert labels(resumed(played("3"), STORY.replace("Beg", "Plead"))) == ["Plead"]
        assert "Flee" in labels(resumed(played("3"), STORY.replace("Talk", "Speak")))

    def test_a_scene_that_is_gone_sends_play_back_to_the_latest_that_is_not(self):
        game = resumed(played("2", "1", "roll", script=[6, 1]), STORY.replace("ault", "ellar"))
        assert (game.scene, game.state.variables["coin"]) == ("gate", 7)
        assert "“vault” is gone" in str(game.events[0].words)

    def test_an_ended_game_stays_ended(self):
        assert resumed(played("4"), STORY.replace("treet", "quare")).ending.id == "street"
