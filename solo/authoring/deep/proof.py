"""Tries to prove from the graph that play can always get to an ending, and looks in real games for what it cannot.

It is enough that play can always *get on*: to an ending, or over an edge that it can never take again.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from functools import partial

from solo.authoring.deep.cells import Cell
from solo.authoring.deep.circles import Circles
from solo.authoring.deep.findings import Doubt, Findings, way_to
from solo.authoring.deep.graph import Region, meets
from solo.authoring.deep.guided import seek
from solo.authoring.deep.model import Model
from solo.authoring.deep.reach import Reach
from solo.authoring.deep.story_graph import Stop, StoryGraph
from solo.authoring.deep.turns import Turns, Visit
from solo.story.source import file_index
from solo.words import Words, catalog, joined

_ = catalog(__name__)

_DECIDING, _LISTING, _SEEKING, _ALL_SEEKING = 0.1, 0.04, 0.02, 0.04
"""Shares of the budget: to rule out one suspect, and all after the first doubt; to show one, and to show none."""
_MOST_PLACES, _MOST_LIKELY = 3, 24

_NOT_RULED_OUT = _(
    "Play may be stranded here, though no game was found that is. "
    "Give the scene a way on that is always open, or raise --budget."
)
_MAY_FAIL = _("Some values would make this fail, though no game was found that does.")
_NO_WAY_FOUND = _(
    "A game was left circling here, and no way out was found, though not every roll could be tried. "
    "Add a way out that stays open."
)
_PILING_UP = _("Calls pile up here without returning. Use `return`, or a link without `call`.")
_IN_PROCEDURES = _("The system's own procedures, which this story calls, always return.")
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
        self._procedure_files = {
            file_index(scene.at) for scene in self._scenes.values() if scene.is_procedure
        }
        self._exits = [*story.endings, *story.stops.values()]
        self._seeking = self._budget.allowance(_ALL_SEEKING)
        self._listing = self._budget.allowance(_LISTING)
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
                elif stop.kind == "growth":
                    self._doubt(self._assumed, _ASSUMED["growth"], stop.at)
                elif not self._seek(goal, partial(self._is_shown, stop)):
                    self._leave(stop.kind, stop.at)
        self._settle_circles(unfinished)
        self._note_unknown_rules()

    def _suspect(self, goal: Region, *, if_shown: bool = False) -> Reach | None:
        """None if play cannot get there; or with `if_shown`, if the graph cannot be shown to let it."""
        if not meets(self._story.bound, goal):
            return None
        reach = Reach(self._graph, self._story.start, goal, self._likely)
        before, steps = self._budget.spent, self._budget.allowance(_DECIDING)
        # Once there is a doubt, nothing will be proved, and the rest only add to the list.
        has_doubt = bool(self._assumed or self._unproven or self._circling or self._turns.sightings.faults)
        is_possible = reach.is_possible(
            max(steps / 100, min(steps / 10, self._listing)) if has_doubt else steps
        )
        self._listing -= has_doubt * (self._budget.spent - before)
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
        hopeful = self._graph.may_get_on(sure)
        circles = Circles(self._turns, self._model, self._story, hopeful, self._report)
        circles.scenes = self._circling
        for visit in unfinished:
            circles.report_if_new(visit)
        for scene, doomed in self._by_scene(self._outside(hopeful)).items():
            goal = None if scene in self._circling else self._suspect(doomed)
            if goal and not self._seek(goal, circles.report_if_new) and not self._circling:
                self._leave("circle", self._scenes[scene].at)
        if self._circling or self._turns.sightings.faults:
            return
        before = len(self._assumed)
        for scene, region in self._by_scene(self._turning_points(sure)).items():
            told = len(self._assumed) - before
            if told < _MOST_PLACES and self._suspect(region, if_shown=told > 0):
                self._doubt(self._assumed, _ASSUMED["circle"], self._scenes[scene].at)
        if self._assumed and (likely := next(filter(None, map(circles.likely, unfinished)), None)):
            message = joined((_NO_WAY_FOUND, way_to(self._model.adventure, likely).as_markdown()), "\n")
            self._doubt(self._unproven, message, self._scenes[likely.state.frame.scene].at)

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
            self._doubt(self._unproven, _MAY_FAIL if kind == "fault" else _NOT_RULED_OUT, at)

    def _turning_points(self, sure: Region) -> Region:
        """The states from which getting on is not sure, but would be if what is unknown went the right way once."""
        found, everything = self._outside(sure), self._space.everything
        for node, states in found.items():
            onward = ((edge, everything if edge.is_once else sure.get(edge.target)) for edge in node.edges)
            found[node] = states & self._space.any_of(
                edge.before(to) for edge, to in onward if to is not None
            )
        return found

    def _note_unknown_rules(self) -> None:
        model, instructions = self._model, self._model.instructions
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
        if doubts is self._assumed and file_index(at) in self._procedure_files:
            message, at = _IN_PROCEDURES, self._scenes[self._model.adventure.start].at
        if (doubt := Doubt(message, self._model.adventure.place(at))) not in doubts:
            doubts.append(doubt)
