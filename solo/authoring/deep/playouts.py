"""Plays real games to see choices offered, which is far cheaper than proving that they can be."""

from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import suppress

from msgspec import Struct

from solo.authoring.deep.budget import Budget
from solo.authoring.deep.model import Model
from solo.authoring.deep.random_player import RandomPlayer
from solo.engine.search import Answer, Observer, Offer, SearchGame, new_state
from solo.rules.mistakes import Mistake
from solo.story.adventure import Ending
from solo.story.expressions import Expression
from solo.story.ops import Choice, Guard

_LONGEST_GAME, _LONGEST_TRY = 300, 25
_MOVES_A_CHOICE, _MOST_MOVES = 15, 4_000
_STEPS_A_MOVE = 20
_READS = ("variable", "clock", "item", "sheet", "query")


class _Restart(Struct):
    """A state from which to try again."""

    game: SearchGame
    weight: float
    elapsed: int
    tries: int = 0


class Playouts(Observer):
    """Plays until all that is `missing` has been met.

    That may be a choice's key, a guard's position, or `when`, `menu` or `ending` with a scene's or an ending's id.
    """

    def __init__(self, model: Model, missing: set[object], budget: Budget) -> None:
        self._budget = budget
        self._adventure = model.adventure
        self._player = RandomPlayer("scout")
        self._most_moves = min(
            _MOST_MOVES, _MOVES_A_CHOICE * sum(len(steps) for steps in model.relevance.steps.values()) // 4
        )
        self.missing = missing

    def passed(self, guard: Guard) -> None:
        self.missing.discard(guard.at)

    def entered(self, scene: str, previous: str) -> None:
        if not previous:
            self.missing.discard(("when", scene))

    def ended(self, scene: str, ending: Ending) -> None:
        self.missing.discard(("ending", ending.id))

    def play_games(self) -> None:
        """Plays whole games, for as long as they keep bringing something new."""
        left = self._most_moves
        while self.missing and left > 0:
            before, hero = len(self.missing), self._player.random.choice(self._adventure.heroes)
            game = SearchGame(self._adventure, new_state(self._adventure, hero.id, 0, None), observer=self)
            left -= 1 + sum(1 for _menu in self._play(game, _LONGEST_GAME))
            left = self._most_moves if len(self.missing) < before else left

    def seek(self, choice: Choice) -> None:
        """Plays on, again and again, from the states that meet most of a choice's conditions."""
        conditions = [*choice.guards, *(need.expression for need in choice.needs if need.expression)]
        clauses = [clause for condition in conditions for clause in _clauses(condition)]
        leaves = [node for clause in clauses for node in clause.walk() if node.kind in _READS]
        restarts: dict[Hashable, _Restart] = {
            hero.id: _Restart(SearchGame.new(self._adventure, hero.id), 1, 0)
            for hero in self._adventure.heroes
        }
        left = self._most_moves
        while choice.key in self.missing and left > 0:
            weights = [restart.weight / (1 + restart.tries) ** 2 for restart in restarts.values()]
            restart = self._player.random.choices(list(restarts.values()), weights)[0]
            restart.tries, left = restart.tries + 1, left - 1
            for game in self._play(restart.game.clone(), _LONGEST_TRY):
                left, table = left - 1, game.table
                with suppress(Mistake):
                    key = (table.scene_id, *(leaf.evaluate(table) for leaf in leaves))
                    if key not in restarts or table.world.elapsed < restarts[key].elapsed:
                        met = sum(bool(clause.evaluate(table)) for clause in clauses)
                        restarts[key] = _Restart(game.clone(), 8.0**met, table.world.elapsed)

    def _play(self, game: SearchGame, most: int) -> Iterator[SearchGame]:
        """Plays at most so many choices, preferring those taken least, and yields at each menu."""
        player, taken = self._player, Counter[str]()
        for _choice in range(most):
            self._budget.spend(_STEPS_A_MOVE)
            player.vary()
            player.play_on(game)
            if game.fault or not isinstance(offer := game.waiting, Offer):
                return
            self.missing.difference_update(choice.key for choice in offer.enabled)
            self.missing.discard(("menu", game.state.frame.scene))
            yield game
            weights = [(4 if choice.once else 1) / (1 + taken[choice.key]) for choice in offer.enabled]
            choice = player.random.choices(offer.enabled, weights)[0]
            taken[choice.key] += 1
            game.step(Answer(choice=choice.key))


def _clauses(condition: Expression) -> list[Expression]:
    if (condition.kind, condition.name) == ("operator", "and"):
        return [clause for operand in condition.operands for clause in _clauses(operand)]
    return [condition]
