"""What every system must keep to. Each check takes one of its adventures and a seed."""

from collections import Counter
from importlib import import_module
from importlib.util import find_spec
from random import Random

import msgspec

from solo.engine.checkpoints import Checkpoint
from solo.engine.dice import Dice
from solo.engine.game import Game
from solo.engine.search import Answer, SearchGame
from solo.engine.state import copy_state
from solo.learn.reference import article_for
from solo.rules.procedure import Question, Throw
from solo.words import LANGUAGES, speaking
from tests.support import throw_by_seed
from tests.systems.playing import any_faces, any_option, random_answers


def random_play_keeps_sheets_valid_and_says_only_what_can_be_shown(adventure, seed):
    written = msgspec.json.encode(dict(adventure.cast))
    game = _new_game(adventure, seed)
    for answer in random_answers(game, Random(seed), 250):
        if game.prompt.kind == "story":
            _check_sheets(game.table)
        for event in game.answer(answer):
            assert event.type != "roll" or event.why or not event.dice
            _check_rule(event.rule)
            if event.type not in ("text", "choice"):
                _check_words(event.words, event.brief, *event.why)
    assert msgspec.json.encode(dict(adventure.cast)) == written


def odds_sum_to_one_and_looking_at_a_prompt_changes_nothing(adventure, seed):
    game = _new_game(adventure, seed)
    for answer in random_answers(game, Random(seed), 60):
        before = copy_state(game.state)
        if question := game.prompt.question:
            _check_question(question)
        for option in game.prompt.options:
            _check_stakes(option.stakes and option.stakes())
        assert game.state == before
        game.answer(answer)


def a_save_at_any_prompt_changes_nothing_that_follows(adventure, seed):
    real_dice = seed % 2 == 1
    game = _new_game(adventure, seed, Dice(ask=real_dice))
    for answer in random_answers(game, Random(seed), 60):
        stored = msgspec.json.decode(msgspec.json.encode(game.checkpoint), type=Checkpoint)
        resumed = Game.resume(adventure, stored, list(game.past), dice=Dice(ask=real_dice))
        assert resumed.state == game.state
        assert _told(resumed.answer(answer)) == _told(game.answer(answer))
        assert resumed.state == game.state


def a_clone_plays_as_its_original_does(adventure, seed):
    """One game is never cloned. The other is replaced by its own clone at every prompt and throw."""
    random, original = Random(seed), _new_search(adventure, seed)
    clone = original.clone()
    for _step in range(150):
        if original.waiting is None:
            break
        answer = _any_answer(original, random)
        original.step(answer)
        left, clone = clone, clone.clone()
        before = copy_state(left.state)
        clone.step(answer)
        assert left.state == before
        assert (clone.state, _asked(clone), clone.key()) == (original.state, _asked(original), original.key())


def a_search_starts_where_a_game_stands_and_goes_alike_with_no_text(adventure, seed):
    game = _new_game(adventure, seed)
    for answer in random_answers(game, Random(seed), 60):
        search = SearchGame.of(game)
        assert search.state == game.state
        assert _marks(search.prompt().question) == _marks(game.prompt.question)
        assert _summaries_and_odds(search.prompt()) == _summaries_and_odds(game.prompt)
        choice = next(option.choice for option in game.prompt.options if option.id == answer)
        game.answer(answer)
        if answer != "back":
            search.step(Answer(choice=choice.key) if choice else Answer(option=answer))
            assert throw_by_seed(search).state == game.state


def equal_keys_have_equal_futures(adventure, seed):
    """Games that part at a story prompt or a round often meet again, by other answers or other dice."""
    random, game, met = Random(seed), _new_search(adventure, seed), 0
    for _fork in range(12):
        if game.waiting is None:
            break
        first, by_key, futures = _any_answer(game, random), {}, {}
        for branch_seed in range(5):
            branch = game.clone(seed=branch_seed)
            branch.step(first)
            _play_to_a_prompt_or_round(branch, random)
            twin = by_key.setdefault(branch.key(), branch)
            if twin is not branch:
                met += 1
                futures[twin] = futures.get(twin) or _future(twin.clone(), seed)
                assert futures[twin] == _future(branch.clone(), seed)
        game = branch
    return met


def following_the_advice_or_the_defaults_comes_to_an_end(adventure, seed):
    game = _new_search(adventure, seed)
    game.play(_Follower(Random(seed), advised=seed % 2 == 0), choices=40)
    assert game.fault is None
    assert game.state.ending or game.state.choices == 40
    assert game.state.world.fight is None


CHECKS = [
    random_play_keeps_sheets_valid_and_says_only_what_can_be_shown,
    odds_sum_to_one_and_looking_at_a_prompt_changes_nothing,
    a_save_at_any_prompt_changes_nothing_that_follows,
    a_clone_plays_as_its_original_does,
    a_search_starts_where_a_game_stands_and_goes_alike_with_no_text,
    equal_keys_have_equal_futures,
    following_the_advice_or_the_defaults_comes_to_an_end,
]


class _Follower:
    def __init__(self, random, advised):
        self._random, self._advised = random, advised

    def choose(self, offer):
        return self._random.choice(offer.enabled)

    def answer(self, question):
        return question.advised() if self._advised else question.default


def _hero(adventure, seed):
    return adventure.heroes[seed % len(adventure.heroes)].id


def _new_game(adventure, seed, dice=None):
    return Game.new(adventure, hero=_hero(adventure, seed), seed=seed, dice=dice)


def _new_search(adventure, seed):
    return SearchGame.new(adventure, _hero(adventure, seed), seed)


def _any_answer(game, random):
    if isinstance(game.waiting, Throw):
        return Answer(faces=any_faces(game.waiting, random))
    answers = {answer.choice or answer.option: answer for answer in game.options()}
    return answers[any_option(list(answers), random)]


def _asked(game):
    waiting = game.waiting
    return (waiting.count, waiting.sides) if isinstance(waiting, Throw) else game.options()


def _marks(question):
    return question and [(o.id, bool(o.moot), bool(o.warning), o.spends) for o in question.options]


def _summaries_and_odds(prompt):
    stakes = [each.stakes() for each in (prompt.question, *prompt.options) if each and each.stakes]
    return [(str(s.summary), s.odds and (s.odds.success, s.odds.possible())) for s in stakes if s]


def _play_to_a_prompt_or_round(game, random):
    def round_number():
        return game.state.world.fight and game.state.world.fight.round

    start = round_number()
    while isinstance(game.waiting, Question | Throw) and round_number() == start:
        game.step(_any_answer(game, random))


def _future(game, seed):
    random, asked = Random(seed), []
    while game.waiting and len(asked) < 40:
        asked.append(_asked(game))
        game.step(_any_answer(game, random))
    return asked, game.state.world, game.state.variables, game.state.frame, game.state.ending


def _told(events):
    return [(event.type, str(event.words), event.dice) for event in events]


def _check_words(*words):
    for code in LANGUAGES:
        with speaking(code):
            assert not any("{" in str(text) for text in words)


def _check_rule(rule):
    assert not rule or article_for(rule), f"The reference has no entry {rule}."


def _check_rows(rows):
    _check_words(*(text for row in rows for text in (row.label, row.note)))


def _check_stakes(stakes):
    if stakes:
        _check_words(stakes.summary, *stakes.details, *stakes.warnings)
    if stakes and stakes.odds:
        assert sum(stakes.odds.chances.values()) == 1
        assert min(stakes.odds.chances.values()) >= 0


def _check_question(question):
    offered = Counter(option.id for option in question.options)
    assert max(offered.values()) == 1
    assert {question.default, question.advised()} <= set(offered)
    moot = {option.id for option in question.options if option.moot}
    assert question.foregone() or not moot & {question.default, question.advised()}
    assert question.foregone() in (None, question.advised())
    assert all(0 <= option.chance() <= 1 for option in question.options if option.chance)
    _check_rule(question.rule)
    _check_words(
        question.words, *(text for o in question.options for text in (o.label, o.detail, o.moot, o.warning))
    )
    _check_stakes(question.stakes and question.stakes())
    for fighter in question.fight().fighters if question.fight else ():
        _check_rows(fighter.rows)


def _check_sheets(table):
    """Each survives a save, and keeps to its system's own `invariants.py` here, if there is one."""
    assert table.world.fight is None
    for sheet in table.characters():
        assert sheet.down or not sheet.dead
        assert msgspec.json.decode(msgspec.json.encode(sheet), type=type(sheet)) == sheet
        if find_spec(package := f"tests.systems.{sheet.system}"):
            import_module(f"{package}.invariants").check_sheet(table, sheet)
    _check_rows(row for section in table.system.view(table, table.hero) for row in section.rows)
