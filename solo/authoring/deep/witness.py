"""Plays the real engine towards states that the search has found, so that only what really happens is reported."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeAlias

from msgspec import Struct

from solo.authoring.deep.points import Point
from solo.authoring.deep.random_player import RandomPlayer
from solo.authoring.deep.search import Region, Search
from solo.authoring.deep.space import States
from solo.engine.search import Answer, Offer, SearchGame
from solo.story.adventure import Adventure

FAR = 10**6
_MOST_MOVES = 6_000
_ROUNDS = 40
_GAMES_A_RESTART, _TRIES_A_CHOICE = 6, 1
_PLAYOUTS, _PLAYOUT_LENGTH = 6, 80

_Menu: TypeAlias = tuple[str, int]


class Witness(Struct):
    """A real game at a story prompt, an ending or a fault, and the answers that led there."""

    game: SearchGame
    hero: str
    answers: list[Answer]
    choices: int = 0


class Distances:
    """How many choices the search needs from a real game's state to a goal.

    It measures `spare` choices further than a new game is, to allow for detours.
    """

    def __init__(self, search: Search, layers: Iterable[Region], spare: int = 0) -> None:
        self._model = search.flow.model
        self._layers: dict[_Menu, list[tuple[int, Point, States]]] = defaultdict(list)
        self.least = FAR
        """The distance of a new game."""
        for distance, layer in enumerate(layers):
            for node, states in layer.items():
                if isinstance(point := node.place, Point) and point.phase == "offer":
                    self._layers[point.frame.scene, point.frame.step].append((distance, point, states))
            if search.start in layer and (layer[search.start] & search.first_states).satisfiable():
                self.least = min(self.least, distance)
            if distance >= self.least + spare:
                break

    def distance(self, game: SearchGame) -> int:
        if not isinstance(game.waiting, Offer):
            return FAR
        model, frame = self._model, game.state.frame
        scenes = (*(caller.scene for caller in game.state.stack), frame.scene)
        state = model.space.state(model.values_in(game.table, model.liveness.live(scenes)))
        for distance, point, states in self._layers[
            frame.scene, model.adventure.scenes[frame.scene].anchors[frame.at]
        ]:
            if scenes[-len(point.scenes) :] == point.scenes and (states & state).satisfiable():
                return distance
        return FAR


class WitnessFinder:
    """Plays real games, steered by `Distances`."""

    def __init__(self, adventure: Adventure) -> None:
        self._adventure = adventure
        self._player = RandomPlayer("walker")
        self._moves = 0

    def find(self, distances: Distances, arrived: Callable[[Witness], bool]) -> Witness | None:
        """Tries the shortest way first, and then detours."""
        return self._go_straight(distances, arrived) or self._fan_out(distances, arrived)

    def never_ends(self, witness: Witness) -> bool:
        """Whether play at random goes on and on from here."""
        for _playout in range(_PLAYOUTS):
            game = witness.game.clone()
            for _choice in range(_PLAYOUT_LENGTH):
                if game.fault or not isinstance(game.waiting, Offer):
                    return False
                self._player.vary()
                game.step(self._player.random.choice(game.options()))
                self._player.play_on(game)
        return True

    def _go_straight(self, distances: Distances, arrived: Callable[[Witness], bool]) -> Witness | None:
        witness = None
        for aim in range(distances.least, -1, -1):
            for onward in self._onward(witness, _ROUNDS, straight=True):
                if arrived(onward):
                    return onward
                if distances.distance(onward.game) <= aim:
                    witness = onward
                    break
            else:
                break
        return None

    def _fan_out(self, distances: Distances, arrived: Callable[[Witness], bool]) -> Witness | None:
        """Keeps a few games for each scene and distance, and plays on from the nearest that are least tried."""
        random, start = self._player.random, ("", distances.least + 1)
        restarts: dict[tuple[str, int], list[Witness | None]] = {start: [None]}
        tries = Counter[tuple[str, int]]()
        self._moves = 0
        while self._moves < _MOST_MOVES:
            restart = min(restarts, key=lambda restart: _TRIES_A_CHOICE * restart[1] + tries[restart])
            tries[restart] += 1
            for onward in self._onward(random.choice(restarts[restart]), 1, straight=False):
                if arrived(onward):
                    return onward
                if not onward.game.fault and (distance := distances.distance(onward.game)) < FAR:
                    kept = restarts.setdefault((onward.game.state.frame.scene, distance), [])
                    kept.append(onward)
                    if len(kept) > _GAMES_A_RESTART:
                        kept.pop(random.randrange(_GAMES_A_RESTART))
        return None

    def _onward(self, witness: Witness | None, rounds: int, straight: bool) -> Iterator[Witness]:
        """Plays each choice, or at first each hero, and repeats those that dice or decisions could change."""
        player = self._player
        waiting = witness.game.waiting if witness else None
        ways: list[Any] = list(waiting.enabled if isinstance(waiting, Offer) else self._adventure.heroes)
        if not straight:
            player.random.shuffle(ways)
        for attempt in range(rounds):
            for way in list(ways):
                self._moves += 1
                player.vary()
                player.was_asked, player.boldness = (
                    False,
                    0 if straight and attempt < _ROUNDS // 4 else player.boldness,
                )
                if witness:
                    game = witness.game.clone()
                    game.step(Answer(choice=way.key))
                    answers = [*witness.answers, Answer(choice=way.key), *self._player.play_on(game)]
                    onward = Witness(game, witness.hero, answers, witness.choices + 1)
                else:
                    game = SearchGame.new(self._adventure, way.id)
                    onward = Witness(game, way.id, self._player.play_on(game))
                if not player.was_asked:
                    ways = [other for other in ways if other is not way]
                yield onward
