"""Visits every state of a small adventure, one at a time, on the real engine."""

import json
from collections import defaultdict, deque
from itertools import product

from solo.engine.checkpoints import snapshot_of, state_of
from solo.engine.menus import Offer
from solo.engine.search import Answer, Observer, SearchGame
from solo.engine.setup import new_state
from solo.rules.procedure import Throw
from solo.story.graph import reachable

STORY_DIE = 1
ROLLS = [[1] * hits + [10] * (5 - hits) for hits in (1, 2, 3)]
"""A failure, a marginal result and a success at `roll 6`."""


class TooMany(Exception):
    pass


class BruteForce(Observer):
    def __init__(self, adventure, most):
        self.adventure = adventure
        self.most = most
        self.stops = {}
        """The fewest choices to each fault, by its code and scene."""
        self.met, self.offered = set(), set()
        self.happened = set()
        """The position of each guard that held and of each scene that interrupted, and the ids of the endings."""
        self.onward = defaultdict(set)
        self.scenes = {}
        try:
            self.explore()
            self.whole = True
        except TooMany:
            self.whole = False

    def passed(self, guard):
        self.happened.add(guard.at)

    def entered(self, scene, previous):
        if self.adventure.scenes[scene].when and not previous:
            self.happened.add(self.adventure.scenes[scene].at)

    def ended(self, scene, ending):
        self.happened.add(ending.id)

    def explore(self):
        waiting = deque([("start", snapshot_of(new_state(self.adventure, None, 0, None)), [None], 0)])
        while waiting:
            key, snapshot, choices, depth = waiting.popleft()
            for game in (game for choice in choices for game in self.results(snapshot, choice, [])):
                scene, offer = game.state.frame.scene, game.waiting
                if isinstance(offer, Offer):
                    self.met.update(choice.key for choice in offer.menu.choices)
                    self.offered.update(choice.key for choice in offer.enabled)
                if game.fault or game.state.ending:
                    self.onward[key].add("stop")
                    if game.fault:
                        self.stops.setdefault((game.fault.code, scene), depth)
                    continue
                reached = self.key(game.state)
                self.onward[key].add(reached)
                if reached not in self.scenes:
                    self.scenes[reached] = scene, depth
                    waiting.append((reached, snapshot_of(game.state), offer.enabled, depth + 1))
            if len(self.scenes) > self.most:
                raise TooMany

    def results(self, snapshot, choice, throws):
        answers = [
            *([Answer(choice=choice.key)] if choice else []),
            *(Answer(faces=list(faces)) for faces in throws),
        ]
        game = SearchGame(self.adventure, state_of(snapshot), answers, confirming=False, observer=self)
        if not isinstance(throw := game.waiting, Throw):
            yield game
            return
        if len(throws) > 4:
            raise TooMany
        for faces in product(range(1, throw.sides + 1)) if throw.count == STORY_DIE else ROLLS:
            yield from self.results(snapshot, choice, [*throws, faces])

    def key(self, state):
        """Leaves out what no tangle reads, and counts visits only as far as one does."""
        data = snapshot_of(state)
        for counter in ("turn", "choices", "drawn"):
            data.pop(counter, None)
        data["visits"] = {scene: min(count, 2) for scene, count in state.visits.items()}
        data["world"]["cast"] = state.world.cast[state.world.hero].count("key")
        for holder in (data["world"], *data.get("stack", ())):
            holder["last"] = holder.get("last", {}).get("succeeded", False)
        return json.dumps(data, sort_keys=True)

    def circles(self):
        """The fewest choices to a state from which play can never stop, by its scene."""
        backward = defaultdict(set)
        for source, targets in self.onward.items():
            for target in targets:
                backward[target].add(source)
        doomed = self.scenes.keys() - reachable(backward, ["stop"])
        found = {}
        for key in doomed:
            scene, depth = self.scenes[key]
            found[scene] = min(depth, found.get(scene, depth))
        return found
