"""Whole games, played at random and in search of what is new. It is the cheapest way to meet a fault."""

from collections import Counter
from itertools import count
from random import Random

from solo.authoring.deep.turns import STEPS_A_LOOP, STEPS_A_TURN, STEPS_AN_ANSWER, Turns, Visit
from solo.engine.search import Answer, EndlessQuestions, Offer, SearchGame, new_state
from solo.rules.procedure import AUTO_ID, Question
from solo.rules.verbs import BACK
from solo.story.ops import Choice

DEEPEST_PLAYED_CALLS = 50
"""A game whose calls pile up past this is left, and not played on to the engine's own limit."""
_LINGERING, _LONGEST = 100, 300
"""In choices: how long a game may put off its ending, and how long it may take to find one."""
_PATIENCE = 24
"""Games in a row that show nothing new."""
_MOST_UNFINISHED = 6


class _Player:
    """One game's policy. It keeps its answers, and shares what it learns with the other games'."""

    def __init__(
        self, turns: Turns, game: SearchGame, seed: int, taken: Counter[str], last: set[str]
    ) -> None:
        self._turns, self._game, self._taken, self._last = turns, game, taken, last
        self._random = Random(seed)
        self._seeks_novelty, self._lingers = seed % 3 > 0, seed % 4 > 1
        self._boldness = self._random.choice((0.0, 0.3, 1.0))
        self.answers: list[Answer] = []
        self.latest = ""

    def choose(self, offer: Offer) -> Choice:
        state, enabled, random = self._game.state, offer.enabled, self._random
        self._turns.budget.spend(STEPS_A_TURN // 2 + len(offer.menu.choices))
        self._turns.sightings.offered(state.frame.scene, offer)
        if self._lingers and state.choices < _LINGERING:
            enabled = [choice for choice in enabled if choice.key not in self._last] or enabled
        if self._seeks_novelty and random.random() < 0.8:
            choice = min(enabled, key=lambda each: (self._taken[each.key], random.random()))
        else:
            choice = random.choice(enabled)
        self._taken[choice.key] += 1
        self.latest = choice.key
        self.answers.append(Answer(choice=choice.key))
        return choice

    def answer(self, question: Question) -> str:
        self._turns.budget.spend(STEPS_AN_ANSWER // 2)
        options = [option.id for option in question.options if option.id not in (BACK.id, AUTO_ID)]
        is_bold = options and (self._random.random() < self._boldness or question.present_text is not None)
        self.answers.append(Answer(option=self._random.choice(options) if is_bold else question.default))
        return self.answers[-1].option


def play_games(turns: Turns, unfinished: list[Visit]) -> None:
    """Plays until games stop showing anything new. Those that never come to an ending are added to `unfinished`."""
    adventure, sightings = turns.adventure, turns.sightings
    taken: Counter[str] = Counter()
    last: set[str] = set()
    latest_find = 0
    for seed in count():
        if seed - latest_find > _PATIENCE or len(unfinished) >= _MOST_UNFINISHED:
            return
        turns.budget.spend(STEPS_A_TURN)
        seen, hero = len(sightings.events), adventure.heroes[seed // 4 % len(adventure.heroes)].id
        game = SearchGame(adventure, new_state(adventure, hero, seed, None), observer=sightings)
        player = _Player(turns, game, seed, taken, last)
        try:
            game.play(player, 0, player.answers)
            while not (game.fault or game.state.ending) and game.state.choices < _LONGEST:
                if len(game.state.stack) > DEEPEST_PLAYED_CALLS:
                    break
                game.play(player, 10, player.answers)
        except EndlessQuestions:
            continue
        visit = sightings.visit(game, hero, player.answers)
        if game.state.ending:
            last.add(player.latest)
        elif not game.fault:
            unfinished.append(visit)
        elif game.fault.code == "endless-loop":
            turns.budget.spend(STEPS_A_LOOP)
        latest_find = seed if len(sightings.events) > seen else latest_find
