from collections import Counter
from fractions import Fraction

import pytest

from solo.engine.commands import perform
from solo.engine.faults import Refusal
from solo.engine.game import Game
from solo.engine.search import Answer, SearchGame
from solo.rules.procedure import Throw
from tests.support import adventure, throw_by_seed

HALL = """\
---
system: blades
vars: {coin: 0}
---
## Hall

`if visits == 1` You come in.

- Toss `roll 2, fortune`
  - critical, success: `set coin = 1`
  - partial, failure: Nothing.
- Rest `wait 1 hour`
- Brawl `fight (dice("1d3")) thug`
  - lost: `revive`
- [Stroll](#yard)
- Stop `end`

## Yard

It is visit {visits}. [Back](#hall)
"""
ROOMS = "## A\n\n- [Go](#b)\n- Stop `end`\n\n## B\n\nIt is visit {visits}. [Back](#a)\n"


def took(game, *numbers):
    for number in numbers:
        game.step(game.options()[number])
    return game


class Careful:
    def choose(self, offer):
        return offer.enabled[0]

    def answer(self, question):
        return question.advised()


def test_options_are_the_enabled_choices_or_the_rules_options_but_back():
    game = SearchGame.new(adventure(HALL))
    assert len(game.options()) == 5
    assert [answer.option for answer in took(game, 0).options()] == ["roll"]
    assert (took(game, 0).options(), type(game.waiting)) == ([], Throw)


def test_the_prompt_is_the_one_that_a_player_gets():
    game = SearchGame.new(adventure(HALL))
    assert [str(option.label) for option in game.prompt().options] == [
        "Toss",
        "Rest",
        "Brawl",
        "Stroll",
        "Stop",
    ]
    assert [took(game, 0).prompt().kind for _ in range(2)] == ["rules", "dice"]


def test_stepping_through_every_throw_gives_the_odds_of_the_dice():
    game, coins = took(SearchGame.new(adventure(HALL)), 0, 0), Counter()
    for throw in game.throws():
        branch = game.clone()
        branch.step(throw)
        coins[branch.state.variables["coin"]] += 1
    assert Fraction(coins[1], coins.total()) == 1 - Fraction(5, 6) ** 2


def test_rigged_faces_are_in_every_throw():
    game = SearchGame.new(adventure(HALL))
    game.step(Answer(instruction="rig 6"))
    assert [throw.faces for throw in took(game, 0, 0).throws()] == [[6, face] for face in range(1, 7)]


@pytest.mark.parametrize(
    "wrong", [Answer(option="roll"), Answer(faces=[1]), Answer(choice="nowhere"), Answer(jump="x")]
)
def test_an_answer_that_does_not_fit_is_refused_and_changes_nothing(wrong):
    game = SearchGame.new(adventure(HALL))
    before = game.key()
    with pytest.raises(Refusal):
        game.step(wrong)
    assert game.key() == before


def test_a_key_leaves_out_the_seed_the_counters_and_visits_that_are_only_printed():
    story = adventure(ROOMS)
    assert SearchGame.new(story, seed=1).key() == took(SearchGame.new(story, seed=2), 0, 0).key()


@pytest.mark.parametrize("guard", ["visits > 2", 'visited("b") > 2'])
def test_a_key_holds_the_visits_that_a_guard_reads(guard):
    story = adventure(ROOMS.replace("- Stop", f"- `if {guard}` Stop"))
    assert took(SearchGame.new(story), 0).key() != took(SearchGame.new(story), 0, 0).key()


def test_a_clone_in_a_fight_keeps_the_number_of_foes_that_the_dice_gave():
    game = took(SearchGame.new(adventure(HALL)), 2)
    game.step(Answer(faces=[3]))
    took(game, 0)
    assert game.state.world.fight.round == 1
    assert game.clone().state.world.fight.foes == ["thug_1", "thug_2", "thug_3"]


def test_a_clone_late_in_a_fight_replays_only_that_round(monkeypatch):
    game = took(SearchGame.new(adventure(HALL)), 2)
    game.step(Answer(faces=[3]))
    while not game.state.world.fight or game.state.world.fight.round < 3:
        waiting = game.waiting
        game.step(
            Answer(faces=[6] * waiting.count)
            if isinstance(waiting, Throw)
            else Answer(option=waiting.default)
        )
    monkeypatch.setattr(
        SearchGame, "step", lambda *given: pytest.fail("Nothing has been answered in this round.")
    )
    assert game.clone().state == game.state


def test_a_game_is_cloned_inside_a_typed_fight():
    game = Game.new(adventure(HALL), seed=3)
    perform(game, "fight 2 thug")
    search = SearchGame.of(game).clone()
    while game.prompt and game.prompt.kind == "rules":
        search = search.clone()
        search.step(Answer(option=game.prompt.default))
        game.answer(game.prompt.default)
        assert throw_by_seed(search).state == game.state
    assert search.state.world.last["outcome"] in ("won", "lost")


def test_a_clone_with_a_seed_knows_nothing_of_the_dice_to_come():
    def played(own_seed):
        clone = took(SearchGame.new(adventure(HALL), seed=own_seed), 0).clone(seed=9)
        clone.play(Careful(), choices=5)
        return clone.state

    assert played(1) == played(2)
    assert played(1).choices == 6


def test_play_with_no_choices_finishes_the_roll_and_can_be_cloned_from_there():
    game = took(SearchGame.new(adventure(HALL)), 0)
    game.play(Careful(), choices=0)
    assert (game.state.choices, len(game.options())) == (1, 5)
    assert game.clone().state == game.state
