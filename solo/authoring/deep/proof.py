"""Tries to prove from the graph that play can always get to an ending, and looks in real games for what it cannot.

It is enough that play can always *get on*: to an ending, or over an edge that it can never take again.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from functools import partial
from random import Random

from solo.authoring.deep.cells import Cell
from solo.authoring.deep.exact import ExactSearch
from solo.authoring.deep.findings import Doubt, Findings, way_to
from solo.authoring.deep.graph import Region, meets
from solo.authoring.deep.guided import seek
from solo.authoring.deep.model import DEEPEST_CALLS, Model
from solo.authoring.deep.reach import Reach
from solo.authoring.deep.story_graph import Stop, StoryGraph
from solo.authoring.deep.turns import Turns, Visit
from solo.authoring.deep.vague import is_vague
from solo.engine.search import table_of
from solo.words import Words, catalog, joined

_ = catalog(__name__)

_DECIDING, _SEEKING, _ALL_SEEKING, _CLOSING = 0.1, 0.02, 0.04, 0.01
"""Shares of the budget: to rule out one suspect; to show one, and to fail to show any; to get through one circle."""
_WANDERING = 60
_MOST_PLACES, _MOST_LIKELY = 3, 24

_TOO_FAR = _(
    "Play may be stranded here, but the budget was too small to tell. "
    "Give the scene a way on that is always open, or raise --budget."
)
_NO_WAY_FOUND = _(
    "A game was left circling here, and no way out was found, though not every roll could be tried. "
    "Add a way out that stays open."
)
_PILING_UP = _("Calls pile up here without returning. Use `return`, or a link without `call`.")
_ASSUMED = {
    "stuck": _(
        "Some choice here is always enabled, whatever the sheets and the dice. One with `else` would prove it."
    ),
    "fault": _("The values here never make it fail."),
    "circle": _("The sheets, the dice and the numbers always let play get on from here."),
    "growth": _("This value never grows past its limit."),
}


class Proof:
    def __init__(
        self, turns: Turns, model: Model, story: StoryGraph, doubts: Findings, report: Callable[[Visit], None]
    ) -> None:
        """`report` is given each game that is certainly left circling. Other faults go to the `sightings`."""
        self._turns, self._model, self._story, self._report = turns, model, story, report
        self._graph, self._space, self._budget = story.graph, model.space, model.space.budget
        self._scenes = model.adventure.scenes
        self._exits = [*story.endings, *story.stops.values()]
        self._seeking = self._budget.allowance(_ALL_SEEKING)
        self._circling: set[str] = set()
        self._likely: Collection[Cell] = ()
        """The cells that ruled out the last suspect, whose neighbours come next."""
        self._unproven, self._assumed = doubts.unproven, doubts.assumed

    def run(self, unfinished: Sequence[Visit], circling: Sequence[str]) -> None:
        """`unfinished` games never came to an ending. The scenes in `circling` have been reported already."""
        self._circling.update(circling)
        for stop, node in self._story.stops.items():
            if not self._is_shown(stop) and (goal := self._suspect({node: self._space.everything})):
                if stop.kind == "deep":
                    self._doubt(self._unproven, _PILING_UP, stop.at)
                elif not self._seek(goal, partial(self._is_shown, stop)):
                    self._leave(stop.kind, stop.at)
        self._settle_circles(unfinished)
        self._note_limits()

    def _suspect(self, goal: Region, *, if_shown: bool = False) -> Reach | None:
        """None if play cannot get there; or with `if_shown`, if the graph cannot be shown to let it."""
        if not meets(self._story.bound, goal):
            return None
        reach = Reach(self._graph, self._story.start, goal, self._likely)
        # Once there is a doubt, nothing will be proved, and the rest only add to the list.
        has_doubt = self._assumed or self._unproven or self._circling or self._turns.sightings.faults
        is_possible = reach.is_possible(self._budget.allowance(_DECIDING) / (10 if has_doubt else 1))
        self._likely = reach.followed if is_possible is False and len(reach.followed) <= _MOST_LIKELY else ()
        return reach if is_possible or (is_possible is None and not if_shown) else None

    def _is_shown(self, stop: Stop, latest: Visit | None = None) -> bool:
        """The engine lays the fault of a menu or of a `when` at the step that was running."""
        place = self._model.adventure.place(stop.at)
        return any(
            visit.fault
            and visit.state.frame.scene == stop.scene
            and (visit.fault.code == "stuck") == (stop.kind == "stuck")
            and (stop.at == self._scenes[stop.scene].at or visit.fault.place == place)
            for visit in ([latest] if latest else self._turns.sightings.faults.values())
        )

    def _settle_circles(self, unfinished: Sequence[Visit]) -> None:
        # What no game reaches may as well count as done, which keeps the sets small.
        done = {node: ~states for node, states in self._story.bound.items()}
        done |= dict.fromkeys(self._exits, self._space.everything)
        menus = {node for nodes in self._story.menus.values() for node in nodes}
        sure = self._graph.can_get_on(done, menus, self._space.bits(self._model.details()))
        unsure = self._by_scene(self._turning_points(sure))
        hopeful = self._graph.may_get_on(sure)
        for visit in unfinished:
            self._is_in_new_circle(hopeful, visit)
        for scene, doomed in self._by_scene(self._outside(hopeful)).items():
            is_known = scene in self._circling or len(self._unproven) + len(self._assumed) > 4 * _MOST_PLACES
            if not is_known and (goal := self._suspect(doomed)):
                found = self._seek(goal, partial(self._is_in_new_circle, hopeful))
                if not (found or self._circling):
                    self._leave("circle", self._scenes[scene].at)
        if self._circling or self._turns.sightings.faults:
            return
        before = len(self._assumed)
        for scene, region in unsure.items():
            told = len(self._assumed) - before
            if told < _MOST_PLACES and self._suspect(region, if_shown=told > 0):
                self._doubt(self._assumed, _ASSUMED["circle"], self._scenes[scene].at)
        for visit in unfinished if self._assumed else ():
            self._try_to_close(visit)

    def _is_in_new_circle(self, hopeful: Region, visit: Visit) -> bool:
        """Reports a game that is certain to circle, unless its circle has been reported."""
        frame, known = visit.state.frame, len(self._circling)
        if visit.fault and visit.fault.code == "endless-loop":
            self._circling.update(
                scene for scene, visits in visit.state.visits.items() if visits > _WANDERING
            )
        elif visit.choices and frame.scene not in self._circling and self._is_doomed(hopeful, visit):
            self._show_circle(self._turns.earliest(visit, partial(self._is_doomed, hopeful)))
        return len(self._circling) > known

    def _is_doomed(self, hopeful: Region, visit: Visit) -> bool:
        """Whether the graph leaves a real game no hope, whoever has called its scene."""
        menus = self._story.menus.get((visit.state.frame.scene, visit.state.frame.at), ())
        if not menus or len(visit.state.stack) > DEEPEST_CALLS:
            return False
        state = self._model.state_of(table_of(self._model.adventure, visit.state))
        here = {menu: state & self._story.bound.get(menu, self._space.nothing) for menu in menus}
        return meets(here, here) and not meets(hopeful, here)

    def _show_circle(self, visit: Visit) -> None:
        """Plays on for a while, to report it where play circles and not where it only passes through."""
        walk, random = [visit], Random(0)
        while len(walk) < _WANDERING:
            walk.append(
                random.choice(self._turns.after(walk[-1], random.choice(walk[-1].choices))[0] or walk[-1:])
            )
            if not walk[-1].choices:
                return
        scenes = [each.state.frame.scene for each in walk]
        scene = Counter(scenes[_WANDERING // 2 :]).most_common(1)[0][0]
        if self._circling.isdisjoint(scenes[_WANDERING // 2 :]):
            self._report(walk[scenes.index(scene)])
        self._circling.update(scenes)

    def _try_to_close(self, visit: Visit) -> None:
        """Looks for a way out of a game that found none, telling its states apart only as the story does."""
        model = self._model

        def key(each: Visit) -> tuple[object, ...]:
            places = [(frame.scene, frame.at) for frame in (*each.state.stack, each.state.frame)]
            return *places, model.state_of(table_of(model.adventure, each.state))

        search = ExactSearch(self._turns, [visit], key)
        with self._budget.at_most(_CLOSING * self._budget.steps):
            search.run(lambda: search.has_stop)
        if search.is_closed and not (search.has_stop or search.is_exact or self._unproven):
            nearest = self._turns.earliest(visit, lambda each: key(each) in search.visits)
            message = joined((_NO_WAY_FOUND, way_to(model.adventure, nearest).as_markdown()), "\n")
            self._doubt(self._unproven, message, self._scenes[visit.state.frame.scene].at)

    def _seek(self, goal: Reach, is_wanted: Callable[[Visit], bool]) -> bool:
        before, found = self._budget.spent, False
        with self._budget.at_most(max(0, min(self._budget.allowance(_SEEKING), self._seeking))):
            found = seek(self._turns, self._model, self._story, goal, is_wanted)
        self._seeking -= 0 if found else self._budget.spent - before
        return found

    def _leave(self, kind: str, at: int) -> None:
        """With rules, the graph suspects much that no game does. Without them, a suspect is likely to be real."""
        if any(hero.system for hero in self._model.adventure.heroes):
            self._doubt(self._assumed, _ASSUMED[kind], at)
        else:
            self._doubt(self._unproven, _TOO_FAR, at)

    def _turning_points(self, sure: Region) -> Region:
        """The states from which getting on is not sure, but would be if what is unknown went the right way once."""
        found, everything = self._outside(sure), self._space.everything
        for node, states in found.items():
            onward = ((edge, everything if edge.is_once else sure.get(edge.target)) for edge in node.edges)
            found[node] = states & self._space.any_of(
                edge.before(to) for edge, to in onward if to is not None
            )
        return found

    def _note_limits(self) -> None:
        model, instructions = self._model, self._model.instructions
        for at, op in model.relevance.growing.items():
            cell = ("variable", op.variable)
            if cell not in model.relevance.cells or any(map(is_vague, self._space.column(cell).values)):
                self._doubt(self._assumed, _ASSUMED["growth"], at)
        for verb, at in instructions.unknown.items():
            message = _(
                "“{verb}” does not fail, and does no more than an instruction of its kind can.", verb=verb
            )
            self._doubt(self._assumed, message, at)
        for system in instructions.unbounded:
            message = _(
                "The system “{name}” keeps to the plain meaning of the format's instructions.", name=system
            )
            self._doubt(self._assumed, message, self._scenes[model.adventure.start].at)

    def _outside(self, region: Region) -> Region:
        return {
            node: states & ~region.get(node, self._space.nothing)
            for node, states in self._story.bound.items()
        }

    def _by_scene(self, region: Region) -> dict[str, Region]:
        found: dict[str, Region] = defaultdict(dict)
        for node, states in region.items():
            if states.satisfiable():
                found[node.scene][node] = states
        return found

    def _doubt(self, doubts: list[Doubt], message: Words, at: int) -> None:
        if (doubt := Doubt(message, self._model.adventure.place(at))) not in doubts:
            doubts.append(doubt)
