"""Tells whether a real game is left circling, by what the graph allows from its state."""

from collections import Counter
from collections.abc import Callable
from random import Random

from solo.authoring.deep.exact import ExactSearch
from solo.authoring.deep.graph import Region, meets
from solo.authoring.deep.model import DEEPEST_PROVED_CALLS, Model
from solo.authoring.deep.story_graph import StoryGraph
from solo.authoring.deep.turns import Turns, Visit

_WANDERING = 60
_CLOSING = 0.01
"""The share of the budget for getting through one circle."""


class Circles:
    def __init__(
        self, turns: Turns, model: Model, story: StoryGraph, hopeful: Region, report: Callable[[Visit], None]
    ) -> None:
        """From outside `hopeful`, play cannot get on. `report` is given a game for each circle."""
        self._turns, self._model, self._story, self._hopeful, self._report = (
            turns,
            model,
            story,
            hopeful,
            report,
        )
        self.scenes: set[str] = set()
        """Those of the circles that have been reported."""

    def report_if_new(self, visit: Visit) -> bool:
        """Returns whether the game is certain to circle, in scenes that were not known for it."""
        known = len(self.scenes)
        if visit.fault and visit.fault.code == "endless-loop":
            self.scenes.update(scene for scene, visits in visit.state.visits.items() if visits > _WANDERING)
        elif visit.choices and visit.state.frame.scene not in self.scenes and self._is_doomed(visit):
            self._show(self._turns.earliest(visit, self._is_doomed))
        return len(self.scenes) > known

    def likely(self, visit: Visit) -> Visit | None:
        """Where a game entered a circle that no sample of the rolls gets out of, going by the story's cells."""

        def key(each: Visit) -> tuple[object, ...]:
            places = [(frame.scene, frame.at) for frame in (*each.state.stack, each.state.frame)]
            return *places, self._model.state_of(each.state)

        search, budget = ExactSearch(self._turns, [visit], key), self._turns.budget
        with budget.at_most(_CLOSING * budget.steps):
            search.run(lambda: search.has_stop)
        if search.has_stop or search.is_exact or not search.is_closed:
            return None
        return self._turns.earliest(visit, lambda each: key(each) in search.visits)

    def _is_doomed(self, visit: Visit) -> bool:
        """Whether the graph leaves it no hope, whoever has called its scene."""
        frame, bound = visit.state.frame, self._story.bound
        menus = [menu for menu in self._story.menus.get((frame.scene, frame.at), ()) if menu in bound]
        if not menus or len(visit.state.stack) > DEEPEST_PROVED_CALLS:
            return False
        state = self._model.state_of(visit.state)
        here = {menu: state & bound[menu] for menu in menus}
        return meets(here, here) and not meets(self._hopeful, here)

    def _show(self, visit: Visit) -> None:
        """Plays on for a while, to report it where play circles and not where it only passes through."""
        walk, random = [visit], Random(0)
        while len(walk) < _WANDERING:
            onward, _is_all = self._turns.after(walk[-1], random.choice(walk[-1].choices))
            walk.append(random.choice(onward or walk[-1:]))
            if not walk[-1].choices:
                return
        scenes = [each.state.frame.scene for each in walk]
        later = scenes[_WANDERING // 2 :]
        if self.scenes.isdisjoint(later):
            self._report(walk[scenes.index(Counter(later).most_common(1)[0][0])])
        self.scenes.update(scenes)
