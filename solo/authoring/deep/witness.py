"""Plays the real engine towards states that the search has found, so that only what really happens is reported."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeAlias

from msgspec import Struct

from solo.authoring.deep.luck import Luck
from solo.authoring.deep.points import Point
from solo.authoring.deep.search import Region, Search
from solo.authoring.deep.space import States
from solo.engine.search import Answer, Offer, SearchGame
from solo.story.adventure import Adventure

FAR = 10**6
_MOST_MOVES = 6_000
_ROUNDS = 40
_GAMES_A_CAMP, _SORTIES_A_CHOICE = 6, 1
_PLAYOUTS, _PLAYOUT_LENGTH = 6, 80

_Menu: TypeAlias = tuple[str, int]


class Trail(Struct):
    """A real game at a story prompt, an ending or a fault, and how it came there."""

    game: SearchGame
    hero: str
    answers: list[Answer]
    choices: int = 0


class Compass:
    """How many choices the search needs from a real game's state to a goal."""

    def __init__(self, search: Search, rings: Iterable[Region], spare: int = 0) -> None:
        """It measures `spare` choices further than a new game is, for ways that must go round."""
        self._model = search.flow.model
        self._rings: dict[_Menu, list[tuple[int, Point, States]]] = defaultdict(list)
        self.least = FAR
        """From a new game."""
        for distance, ring in enumerate(rings):
            for node, states in ring.items():
                if isinstance(point := node.place, Point) and point.phase == "offer":
                    self._rings[point.spot.scene, point.spot.step].append((distance, point, states))
            if search.start in ring and (ring[search.start] & search.first_states).satisfiable():
                self.least = min(self.least, distance)
            if distance >= self.least + spare:
                break

    def distance(self, game: SearchGame) -> int:
        if not isinstance(game.waiting, Offer):
            return FAR
        model, frame = self._model, game.state.frame
        scenes = (*(caller.scene for caller in game.state.stack), frame.scene)
        state = model.space.state(model.values_in(game.table, model.horizons.live(scenes)))
        for distance, point, states in self._rings[
            frame.scene, model.adventure.scenes[frame.scene].anchors[frame.at]
        ]:
            if scenes[-len(point.scenes) :] == point.scenes and (states & state).satisfiable():
                return distance
        return FAR


class Walker:
    def __init__(self, adventure: Adventure) -> None:
        self._adventure = adventure
        self._luck = Luck("walker")
        self._moves = 0

    def find(self, compass: Compass, arrived: Callable[[Trail], bool]) -> Trail | None:
        """Going straight gives the shortest way, where the sheets allow it."""
        return self._go_straight(compass, arrived) or self._fan_out(compass, arrived)

    def never_ends(self, trail: Trail) -> bool:
        """Whether play at random goes on and on from here."""
        for _playout in range(_PLAYOUTS):
            game = trail.game.clone()
            for _choice in range(_PLAYOUT_LENGTH):
                if game.fault or not isinstance(game.waiting, Offer):
                    return False
                self._luck.change_mood()
                game.step(self._luck.random.choice(game.options()))
                self._luck.play_on(game)
        return True

    def _go_straight(self, compass: Compass, arrived: Callable[[Trail], bool]) -> Trail | None:
        trail = None
        for aim in range(compass.least, -1, -1):
            for onward in self._onward(trail, _ROUNDS, straight=True):
                if arrived(onward):
                    return onward
                if compass.distance(onward.game) <= aim:
                    trail = onward
                    break
            else:
                break
        return None

    def _fan_out(self, compass: Compass, arrived: Callable[[Trail], bool]) -> Trail | None:
        """Keeps a few games for each scene and distance, and plays on from the nearest that are least worn."""
        random, start = self._luck.random, ("", compass.least + 1)
        camps: dict[tuple[str, int], list[Trail | None]] = {start: [None]}
        sorties = Counter[tuple[str, int]]()
        self._moves = 0
        while self._moves < _MOST_MOVES:
            camp = min(camps, key=lambda camp: _SORTIES_A_CHOICE * camp[1] + sorties[camp])
            sorties[camp] += 1
            for onward in self._onward(random.choice(camps[camp]), 1, straight=False):
                if arrived(onward):
                    return onward
                if not onward.game.fault and (distance := compass.distance(onward.game)) < FAR:
                    kept = camps.setdefault((onward.game.state.frame.scene, distance), [])
                    kept.append(onward)
                    if len(kept) > _GAMES_A_CAMP:
                        kept.pop(random.randrange(_GAMES_A_CAMP))
        return None

    def _onward(self, trail: Trail | None, rounds: int, straight: bool) -> Iterator[Trail]:
        """Each choice, or at first each hero; and again with other luck, for those in which luck counts."""
        luck = self._luck
        waiting = trail.game.waiting if trail else None
        ways: list[Any] = list(waiting.enabled if isinstance(waiting, Offer) else self._adventure.heroes)
        if not straight:
            luck.random.shuffle(ways)
        for attempt in range(rounds):
            for way in list(ways):
                self._moves += 1
                luck.change_mood()
                luck.consulted, luck.whim = False, 0 if straight and attempt < _ROUNDS // 4 else luck.whim
                if trail:
                    game = trail.game.clone()
                    game.step(Answer(choice=way.key))
                    answers = [*trail.answers, Answer(choice=way.key), *self._luck.play_on(game)]
                    onward = Trail(game, trail.hero, answers, trail.choices + 1)
                else:
                    game = SearchGame.new(self._adventure, way.id)
                    onward = Trail(game, way.id, self._luck.play_on(game))
                if not luck.consulted:
                    ways = [other for other in ways if other is not way]
                yield onward
