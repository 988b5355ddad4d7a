"""A game owns all of its state: nothing that is done in one reaches the adventure, or is lost by a resume."""

import gc
from threading import Event, Thread

import msgspec
import pytest

from solo.engine import game as game_module
from solo.engine.checkpoints import Answer, Checkpoint
from solo.engine.commands import evaluate, jump, perform
from solo.engine.dice import Dice
from solo.engine.faults import Refusal
from solo.engine.game import Game
from solo.rules.arguments import duration_words
from solo.rules.characters import stock_foes
from solo.rules.registry import get_system
from solo.story import loader
from solo.words import language, set_language, speaking
from tests.support import adventure

CELLAR = """\
---
system: hitos
clocks: {alarm: 4}
vars: {coin: 0}
---
## Cellar

- Wait `tick alarm` `set coin += 1`
- [Climb](#ledge)
- Stop `end`

## Ledge

`roll reflexes + fitness`

- failure: [Fall](#cellar)

[Back](#cellar)
"""


def resumed(game, story=None, **options):
    stored = msgspec.json.decode(msgspec.json.encode(game.checkpoint), type=Checkpoint)
    return Game.resume(story or game.adventure, stored, list(game.past), **options)


def asked(game):
    return [option.id for option in game.prompt.options]


def finish_the_rules(game):
    while game.prompt and game.prompt.kind == "rules":
        game.answer(game.prompt.question.advised())


def test_an_adventure_cannot_be_changed():
    story = adventure(CELLAR)
    with pytest.raises(AttributeError):
        story.title = "Another"
    for mapping in (story.cast, story.scenes, story.clocks, story.variables, story.endings):
        with pytest.raises(TypeError):
            mapping["new"] = None


@pytest.mark.parametrize(
    "act",
    [lambda game: perform(game, "fight rats"), lambda game: evaluate(game, "rats.down")],
    ids=["do", "show"],
)
def test_naming_a_stock_foe_in_one_game_changes_no_other(act):
    story = adventure(CELLAR)
    before = Game.new(story).state
    act(Game.new(story))
    assert "rats" not in story.cast
    assert Game.new(story).state == before


def test_a_refused_instruction_and_an_expression_change_nothing():
    game = Game.new(adventure(CELLAR))
    with pytest.raises(Refusal, match="sideways"):
        perform(game, "fight rats, sideways")
    with pytest.raises(Refusal):
        perform(game, "")
    assert evaluate(game, "rats.down") is False
    assert (game.state, game.checkpoint.answers) == (Game.new(game.adventure).state, [])


def test_a_save_inside_a_typed_fight_resumes_inside_it():
    game = Game.new(adventure(CELLAR), seed=1)
    perform(game, "fight 2 rats")
    game.answer("wait")
    twin = resumed(game, adventure(CELLAR))
    assert twin.prompt.question.fight
    assert (twin.state, twin.events) == (game.state, [])
    for one in (game, twin):
        finish_the_rules(one)
    assert twin.state == game.state


def test_a_save_inside_the_roll_that_a_jump_leads_to_resumes_inside_it():
    game = Game.new(adventure(CELLAR), dice=Dice(ask=True))
    jump(game, "ledge")
    twin = resumed(game, dice=Dice(ask=True))
    assert (twin.scene, twin.prompt.kind) == ("ledge", "dice")


def test_undo_takes_back_a_typed_instruction_and_whoever_it_brought():
    game = Game.new(adventure(CELLAR))
    perform(game, "damage 1, rats")
    assert game.state.world.cast["rats"].damage == 1
    game.undo()
    assert "rats" not in game.state.world.cast


def test_an_instruction_cannot_be_typed_in_the_middle_of_a_fight():
    game = Game.new(adventure(CELLAR), seed=1)
    perform(game, "fight rats")
    with pytest.raises(Refusal, match="only where the story offers its choices"):
        perform(game, "heal 3")


def game_with_a_clock_and_a_character():
    game = Game.new(adventure(CELLAR))
    mara = stock_foes(get_system("hitos"))[0]
    mara.id, mara.name, mara.stock = "mara", "Mara Quill", False
    game.table.add_character(mara)
    game.table.add_clock("tide", 6)
    perform(game, "tick tide 4")
    perform(game, "damage 2, Mara Quill")
    return game


@pytest.mark.parametrize("text", [CELLAR, CELLAR.replace("Wait", "Linger")], ids=["unchanged", "edited"])
def test_a_clock_and_a_character_made_in_play_survive_a_resume(text):
    twin = resumed(game_with_a_clock_and_a_character(), adventure(text))
    assert (evaluate(twin, "tide"), twin.state.world.cast["mara"].damage) == (4, 2)
    perform(twin, "tick tide 5")
    assert twin.state.world.clocks == {"alarm": 0, "tide": 6}
    assert "tide" not in Game.new(twin.adventure).state.world.clocks


def test_a_clock_that_the_adventure_comes_to_declare_takes_its_size_from_there():
    twin = resumed(
        game_with_a_clock_and_a_character(), adventure(CELLAR.replace("alarm: 4", "alarm: 4, Tide: 3"))
    )
    assert twin.state.world.clocks == {"alarm": 0, "Tide": 3}


def test_two_different_fights_have_different_states():
    games = [Game.new(adventure(CELLAR), seed=1) for _game in range(2)]
    perform(games[0], "fight 2 rats")
    perform(games[1], "fight 2 rats")
    assert games[0].state == games[1].state
    games[1].state.world.fight.extras["rats_1"].damage += 1
    assert games[0].state != games[1].state


class TestUnderNewRules:
    @pytest.fixture
    def fighting(self, monkeypatch):
        game = Game.new(adventure(CELLAR), seed=1)
        self.told = perform(game, "fight rats")
        while game.state.world.fight.round < 3 or "wait" not in asked(game):
            self.told += game.answer("wait" if "wait" in asked(game) else game.prompt.default)
        monkeypatch.setattr(game_module, "RULES_REVISION", game_module.RULES_REVISION + 1)
        return game

    def test_answers_that_all_fit_are_replayed_and_told_again(self, fighting):
        twin = resumed(fighting)
        assert (twin.state, asked(twin)) == (fighting.state, asked(fighting))
        assert [str(event.words) for event in twin.events] == [str(event.words) for event in self.told]

    def test_answers_are_replayed_as_far_as_they_fit_and_the_rest_are_named(self, fighting):
        answers = fighting.checkpoint.answers
        last = max(place for place, answer in enumerate(answers) if answer.option == "wait")
        answers[last] = Answer(option="dance", label="Dance")
        twin = resumed(fighting)
        assert twin.checkpoint.answers == answers[:last]
        assert twin.state.world.fight.round == 2
        dropped = "; ".join(answer.label for answer in answers[last:] if answer.label)
        assert str(twin.events[-1].words).endswith(f"these answers were dropped: {dropped}.")

    def test_a_release_that_also_rewords_the_adventure_keeps_the_fight(self, fighting):
        twin = resumed(fighting, adventure(CELLAR.replace("- Wait", "Drip.\n\n- Wait")))
        assert (twin.state.world, asked(twin)) == (fighting.state.world, asked(fighting))
        assert twin.state.world.fight.round == 3

    def test_dice_that_no_longer_fit_are_named_too(self, fighting):
        fighting.checkpoint.answers.append(Answer(faces=[4, 2]))
        assert "dropped: 4 2." in str(resumed(fighting).events[-1].words)


def test_a_language_spoken_in_one_thread_is_not_heard_in_another():
    inside, done = Event(), Event()

    def speak():
        with speaking("es"):
            inside.set()
            done.wait()

    thread = Thread(target=speak)
    thread.start()
    inside.wait()
    heard = str(duration_words(60))
    done.set()
    thread.join()
    assert heard == "1 hour"


def test_the_players_language_reaches_every_thread_and_outlasts_a_load():
    heard = []
    with speaking("en"):
        set_language("es")
    adventure("## Room\n\n`end`\n")
    thread = Thread(target=lambda: heard.append(language()))
    thread.start()
    thread.join()
    assert heard == ["es"]


def test_loading_leaves_the_collector_alone(monkeypatch):
    seen, read_cast = [], loader.read_cast
    monkeypatch.setattr(loader, "read_cast", lambda *given: seen.append(gc.isenabled()) or read_cast(*given))
    monkeypatch.setattr(gc, "freeze", lambda: seen.append("frozen"))
    gc.enable()
    adventure(CELLAR)
    assert seen == [True]
