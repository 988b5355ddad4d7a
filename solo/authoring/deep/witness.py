"""Plays the real engine towards states that the search has found, so that only what really happens is reported."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

from msgspec import Struct

from solo.authoring.deep.luck import Luck
from solo.authoring.deep.points import Point
from solo.authoring.deep.search import Region, Search
from solo.authoring.deep.space import States
from solo.engine.checkpoints import Answer, snapshot_of, state_of
from solo.engine.driver import Driver
from solo.engine.menus import Offer
from solo.engine.setup import new_state
from solo.rules.procedure import Question, Throw
from solo.story.adventure import Adventure

FAR = 10**6
_SPARE_RINGS = 3
"""How far beyond the start distances are measured, for ways that must go round."""
_MOST_MOVES = 5_000
_LONGEST_WALK = 150
_ROUNDS, _ROUNDS_WHEN_LOST = 40, 3
_DETOURS = (0.0, 0.0, 0.2, 0.5)
_PLAYOUTS, _PLAYOUT_LENGTH = 6, 80
_PATIENCE_A_CHOICE, _MOST_PATIENCE = 10, 3_000
"""How many moves roaming goes on for after its last find."""

_Menu: TypeAlias = tuple[str, int]


class Trail(Struct):
    """A real game at a story prompt, an ending or a fault, and how it came there."""

    driver: Driver
    hero: str
    answers: list[Answer]
    choices: int = 0
    distance: int = FAR


class Compass:
    """How many choices the search needs from a real game's state to a goal."""

    def __init__(self, search: Search, goal: Region) -> None:
        self._model = search.flow.model
        self._rings: dict[_Menu, list[tuple[int, Point, States]]] = defaultdict(list)
        self.least = FAR
        """From a new game."""
        for distance, ring in enumerate(search.rings(goal)):
            for node, states in ring.items():
                if isinstance(point := node.place, Point) and point.phase == "offer":
                    self._rings[point.spot.scene, point.spot.step].append((distance, point, states))
            if search.start in ring and (ring[search.start] & search.first_states).satisfiable():
                self.least = min(self.least, distance)
            if distance >= self.least + _SPARE_RINGS:
                break

    def distance(self, driver: Driver) -> int:
        if not isinstance(driver.waiting, Offer):
            return FAR
        model, frame = self._model, driver.state.frame
        scenes = (*(caller.scene for caller in driver.state.stack), frame.scene)
        state = model.space.state(model.values_in(driver.stage, model.horizons.live(scenes)))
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
        """The first walk goes straight, so it is the shortest if the sheets allow that. Later ones wander."""
        self._moves = 0
        for walk in range(_MOST_MOVES):
            if self._moves > _MOST_MOVES:
                break
            if trail := self._walk(compass, arrived, _DETOURS[walk % len(_DETOURS)], straight=not walk):
                return trail
        return None

    def roam(self, wanted: set[str]) -> set[str]:
        """Those of these choices that are offered in some games, which lean to the choices least taken."""
        adventure, luck, missing = self._adventure, self._luck, set(wanted)
        choices = sum(1 for scene in adventure.scenes.values() for _choice in scene.choices())
        patience = left = min(_MOST_PATIENCE, _PATIENCE_A_CHOICE * choices)
        while missing and left > 0:
            hero, taken = luck.random.choice(adventure.heroes), Counter[str]()
            driver = self._copy(snapshot_of(new_state(adventure, hero.id, 0, None)))
            for _choice in range(2 * _LONGEST_WALK):
                left -= 1
                luck.change_mood()
                self._play_on(driver)
                if driver.fault or not isinstance(offer := driver.waiting, Offer):
                    break
                if found := missing.intersection(choice.key for choice in offer.enabled):
                    missing, left = missing - found, patience
                weights = [(4 if choice.once else 1) / (1 + taken[choice.key]) for choice in offer.enabled]
                choice = luck.random.choices(offer.enabled, weights)[0]
                taken[choice.key] += 1
                driver.choose(choice)
        return wanted - missing

    def never_ends(self, trail: Trail) -> bool:
        """Whether play at random goes on and on from here."""
        for _playout in range(_PLAYOUTS):
            driver = self._copy(snapshot_of(trail.driver.state))
            for _choice in range(_PLAYOUT_LENGTH):
                if driver.fault or not isinstance(driver.waiting, Offer):
                    return False
                self._luck.change_mood()
                driver.choose(self._luck.random.choice(driver.waiting.enabled))
                self._play_on(driver)
        return True

    def _walk(
        self, compass: Compass, arrived: Callable[[Trail], bool], detours: float, straight: bool
    ) -> Trail | None:
        random, trail = self._luck.random, None
        rounds = _ROUNDS if straight else _ROUNDS_WHEN_LOST
        for _choice in range(max(_LONGEST_WALK, 2 * compass.least if compass.least < FAR else 0)):
            aim = trail.distance - 1 if trail else compass.least
            wandering, tried = random.random() < detours, []
            for onward in self._onward(trail, rounds, straight):
                onward.distance = compass.distance(onward.driver)
                if arrived(onward):
                    return onward
                if isinstance(onward.driver.waiting, Offer) and not onward.driver.fault:
                    tried.append(onward)
                    if onward.distance <= aim and not wandering:
                        break
            hopeful = [onward for onward in tried if onward.distance < FAR]
            if not hopeful or self._moves > _MOST_MOVES:
                return None
            nearest = min(onward.distance for onward in hopeful)
            if nearest > aim:
                rounds, straight = _ROUNDS_WHEN_LOST, False
            trail = random.choice([onward for onward in hopeful if wandering or onward.distance == nearest])
        return None

    def _onward(self, trail: Trail | None, rounds: int, straight: bool) -> Iterator[Trail]:
        """Each choice, or at first each hero; and again with other luck, for those in which luck counts."""
        luck = self._luck
        waiting = trail.driver.waiting if trail else None
        ways: list[Any] = list(waiting.enabled if isinstance(waiting, Offer) else self._adventure.heroes)
        snapshot = snapshot_of(trail.driver.state) if trail else {}
        if not straight:
            luck.random.shuffle(ways)
        for attempt in range(rounds):
            for way in list(ways):
                self._moves += 1
                luck.change_mood()
                luck.consulted, luck.whim = False, 0 if straight and attempt < _ROUNDS // 4 else luck.whim
                if trail:
                    driver = self._copy(snapshot)
                    driver.choose(way)
                    answers = [*trail.answers, Answer(choice=way.key), *self._play_on(driver)]
                    onward = Trail(driver, trail.hero, answers, trail.choices + 1)
                else:
                    driver = self._copy(snapshot_of(new_state(self._adventure, way.id, 0, None)))
                    onward = Trail(driver, way.id, self._play_on(driver))
                if not luck.consulted:
                    ways = [other for other in ways if other is not way]
                yield onward

    def _copy(self, snapshot: dict[str, Any]) -> Driver:
        driver = Driver(self._adventure, state_of(snapshot), can_go_back=True)
        driver.replaying = True
        driver.begin()
        return driver

    def _play_on(self, driver: Driver) -> list[Answer]:
        answers = []
        while isinstance(waiting := driver.waiting, Question | Throw):
            if isinstance(waiting, Question):
                answers.append(Answer(option=self._luck.option(waiting)))
                driver.reply(answers[-1].option)
            else:
                answers.append(Answer(faces=self._luck.faces(waiting, driver.state.world.rigged)))
                driver.supply(list(answers[-1].faces))
        return answers
