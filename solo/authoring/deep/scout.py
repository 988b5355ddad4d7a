"""Sees choices offered in real games, which is far cheaper than proving that they can be."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress

from msgspec import Struct

from solo.authoring.deep.luck import Luck
from solo.authoring.deep.model import Model
from solo.engine.search import Answer, Offer, SearchGame
from solo.rules.mistakes import Mistake
from solo.story.expressions import Expression
from solo.story.ops import Choice

_LONGEST_GAME, _LONGEST_SORTIE = 300, 25
_MOVES_A_CHOICE, _MOST_MOVES = 15, 4_000
_STEPS_A_MOVE = 20
_READS = ("variable", "clock", "item", "sheet", "query")


class _Camp(Struct):
    """A state from which to try again."""

    game: SearchGame
    promise: float
    elapsed: int
    sorties: int = 0


class Scout:
    def __init__(self, model: Model, wanted: Sequence[Choice]) -> None:
        self._model = model
        self._adventure = model.adventure
        self._luck = Luck("scout")
        self._patience = min(
            _MOST_MOVES, _MOVES_A_CHOICE * sum(len(steps) for steps in model.relevance.steps.values()) // 4
        )
        self.missing = {choice.key for choice in wanted}

    def roam(self) -> None:
        """Plays whole games, for as long as they keep bringing something new."""
        left = self._patience
        while self.missing and left > 0:
            before, hero = len(self.missing), self._luck.random.choice(self._adventure.heroes)
            left -= 1 + sum(
                1 for _menu in self._play(SearchGame.new(self._adventure, hero.id), _LONGEST_GAME)
            )
            left = self._patience if len(self.missing) < before else left

    def seek(self, choice: Choice) -> None:
        """Plays on, again and again, from the states that meet most of its conditions."""
        conditions = [*choice.guards, *(need.expression for need in choice.needs if need.expression)]
        clauses = [clause for condition in conditions for clause in _clauses(condition)]
        leaves = [node for clause in clauses for node in clause.walk() if node.kind in _READS]
        camps: dict[Hashable, _Camp] = {
            hero.id: _Camp(SearchGame.new(self._adventure, hero.id), 1, 0) for hero in self._adventure.heroes
        }
        left = self._patience
        while choice.key in self.missing and left > 0:
            weights = [camp.promise / (1 + camp.sorties) ** 2 for camp in camps.values()]
            camp = self._luck.random.choices(list(camps.values()), weights)[0]
            camp.sorties, left = camp.sorties + 1, left - 1
            for game in self._play(camp.game.clone(), _LONGEST_SORTIE):
                left, table = left - 1, game.table
                with suppress(Mistake):
                    key = (table.scene_id, *(leaf.evaluate(table) for leaf in leaves))
                    if key not in camps or table.world.elapsed < camps[key].elapsed:
                        met = sum(bool(clause.evaluate(table)) for clause in clauses)
                        camps[key] = _Camp(game.clone(), 8.0**met, table.world.elapsed)

    def _play(self, game: SearchGame, most: int) -> Iterator[SearchGame]:
        """Yields at each menu. It leans to the choices that it has taken least."""
        luck, taken = self._luck, Counter[str]()
        for _choice in range(most):
            self._model.budget.spend(_STEPS_A_MOVE)
            luck.change_mood()
            luck.play_on(game)
            if game.fault or not isinstance(offer := game.waiting, Offer):
                return
            self.missing.difference_update(choice.key for choice in offer.enabled)
            yield game
            weights = [(4 if choice.once else 1) / (1 + taken[choice.key]) for choice in offer.enabled]
            choice = luck.random.choices(offer.enabled, weights)[0]
            taken[choice.key] += 1
            game.step(Answer(choice=choice.key))


def _clauses(condition: Expression) -> list[Expression]:
    if (condition.kind, condition.name) == ("operator", "and"):
        return [clause for operand in condition.operands for clause in _clauses(operand)]
    return [condition]
