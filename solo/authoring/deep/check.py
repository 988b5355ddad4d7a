"""Runs one deep check: searches, then shows each suspected fault in a real game or says that it could not."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from oxidd.util import DDMemoryError

from solo.authoring.deep.budget import DEFAULT_STEPS, Budget, OutOfBudget, OverAllowance
from solo.authoring.deep.cycles import cycles
from solo.authoring.deep.findings import Findings, Unproven
from solo.authoring.deep.flow import Flow
from solo.authoring.deep.model import Model
from solo.authoring.deep.points import Stop
from solo.authoring.deep.search import Region, Search, explore_until_stable
from solo.authoring.deep.unmet import never_met
from solo.authoring.deep.unoffered import never_offered
from solo.authoring.deep.witness import Distances, Witness, WitnessFinder
from solo.authoring.deep.witness_search import WitnessResult, find_witness, may_be_reached
from solo.authoring.walkthrough.recording import Recorder
from solo.authoring.walkthrough.verdicts import run_walkthrough
from solo.story.adventure import Adventure
from solo.story.diagnostics import Diagnostic, in_order
from solo.words import Words, catalog, joined

_ = catalog(__name__)

_MOST_REFINED = 2
_ADD_ELSE = _("Add a choice with `else` in its label, or keep play from coming here so.")
_TOO_FAR = _(
    "Play may be stranded here, but the budget was too small to tell. "
    "Give the scene a way on that is always open, or raise --budget."
)
_ADD_WAY_OUT = _("Add a way out that stays open, or a `when` scene that ends the story.")


def deep_check(adventure: Adventure, steps: int = DEFAULT_STEPS) -> Findings:
    """Finds where play can be stranded or fail.

    `steps` is the budget of the search. Finding the way to each fault has another of the same size.
    """
    return _DeepCheck(adventure, steps).run()


class _DeepCheck:
    def __init__(self, adventure: Adventure, steps: int) -> None:
        self._adventure = adventure
        self._budget = Budget(steps)
        self._finder = WitnessFinder(adventure)
        self._findings = Findings()
        self._exhausted = False
        self._search: Search | None = None
        """The latest search, which is of use even if the budget cuts it short."""

    def run(self) -> Findings:
        findings = self._findings
        found_cycles: list[tuple[str, bool, Region]] = []
        with self._within_budget():
            search = self._explore(widened=True)
            if search.flow.model.space.overflowed:
                # What was widened may be all that bounds a number.
                search = self._explore(widened=False)
            found_cycles += cycles(search) if self._is_whole(search) else ()
            self._warn_of_choices(search)
        self._budget.spent, findings.steps = 0, min(self._budget.spent, self._budget.steps)
        if self._search:
            with self._within_budget():
                self._show(self._search, found_cycles)
        findings.steps += self._budget.spent
        if self._search and findings.complete:
            self._budget.spent = 0
            told = {(found.code, found.place.file, found.place.line) for found in self._adventure.diagnostics}
            findings.diagnostics += (
                found
                for found in never_met(self._search)
                if (found.code, found.place.file, found.place.line) not in told
            )
        findings.diagnostics = in_order(findings.diagnostics)
        return findings

    def _explore(self, *, widened: bool) -> Search:
        model = Model(self._adventure, self._budget)

        def make() -> Search:
            self._search = Search(Flow(model), widened=widened)
            return self._search

        self._search = self._refined(explore_until_stable(make))
        return self._search

    def _refined(self, search: Search) -> Search:
        """Searches again with a few variables kept exact, if widening them is all that makes a state suspect."""
        edges = (edge for stop in search.stops("stuck", "fault") for edge in stop.incoming)
        suspects = {edge.source: edge.source.states & edge.fork.split.cases[edge.results] for edge in edges}
        exact = {cell for cell in search.distinguishing(suspects) if cell[0] == "variable"}
        if not 0 < len(exact) <= _MOST_REFINED:
            return search
        try:
            with self._budget.at_most(self._budget.spent):
                return explore_until_stable(lambda: Search(search.flow, widened=True, exact=exact))
        except OverAllowance:
            return search

    def _show(self, search: Search, found_cycles: list[tuple[str, bool, Region]]) -> None:
        stops = search.stops("stuck", "fault")
        for node, states in stops.items() if may_be_reached(search, stops) else ():
            assert isinstance(node.place, Stop)
            self._show_stop(search, node.place, {node: states})
        for cycle in found_cycles:
            self._show_cycle(search, *cycle)

    @contextmanager
    def _within_budget(self) -> Iterator[None]:
        try:
            yield
        except (OutOfBudget, DDMemoryError) as error:
            message = _(
                "The search used up its budget of {steps} steps. Give it more with --budget.",
                steps=self._budget.steps,
            )
            if not self._exhausted:
                ran_out = isinstance(error, OutOfBudget)
                self._add_unproven(
                    message if ran_out else _("The search used up the memory that it may take.")
                )
            self._exhausted = True

    def _add_unproven(self, message: Words, at: int | None = None) -> None:
        self._findings.unproven.append(Unproven(message, None if at is None else self._adventure.place(at)))

    def _is_whole(self, search: Search) -> bool:
        """Whether no state was dropped, so that what was not met cannot happen."""
        for cell in search.flow.model.space.overflowed:
            message = _(
                "“{name}” takes too many values to follow. Bound it, or compare it only with plain numbers.",
                name=cell[-1],
            )
            self._add_unproven(message)
        overflowing = search.stops("overflow").items()
        for node in (node for node, states in overflowing if search.is_reached({node: states})):
            assert isinstance(node.place, Stop)
            message = _("Calls pile up here without returning. Use `return`, or a link without `call`.")
            self._add_unproven(message, node.place.at)
        return self._findings.complete

    def _warn_of_choices(self, search: Search) -> None:
        for choice in never_offered(search) if self._findings.complete else ():
            message = _("No game that comes here meets this choice's conditions.")
            hint = _("Change them, make them possible earlier on, or remove the choice.")
            place = self._adventure.place(choice.at)
            self._findings.diagnostics.append(Diagnostic("warning", "never-offered", place, message, hint))

    def _show_stop(self, search: Search, stop: Stop, goal: Region) -> None:
        result = find_witness(search, goal, partial(self._is_at, stop))
        if not result.possible:
            return
        witness = result.witness
        fault = witness and witness.game.fault
        if witness and fault and stop.kind == "fault":
            self._report(result, fault)
        elif witness:
            message = _("Play can come here with no choice that can be taken.")
            self._report(result, self._at_heading("stuck", stop.scene, message, _ADD_ELSE))
        elif result.cut_short:
            self._add_unproven(_TOO_FAR, stop.at)
        elif stop.kind == "stuck":
            message = _(
                "Some sheets would leave no choice here, though no game was found that does. "
                "A choice with `else` in its label settles it."
            )
            self._add_unproven(message, stop.at)
        else:
            self._add_unproven(
                _("Some values would make this fail, though no game was found that does."), stop.at
            )

    def _is_at(self, stop: Stop, witness: Witness) -> bool:
        fault, scene = witness.game.fault, self._adventure.scenes[stop.scene]
        if (
            not fault
            or witness.game.state.frame.scene != scene.id
            or (fault.code == "stuck") != (stop.kind == "stuck")
        ):
            return False
        # The engine lays the fault of a menu or of a `when` at the step that was running.
        return stop.at == scene.at or fault.place in map(self._adventure.place, (stop.at, scene.at))

    def _show_cycle(self, search: Search, scene: str, asking: bool, goal: Region) -> None:
        def circling(witness: Witness) -> bool:
            return distances.distance(witness.game) == 0 and self._finder.never_ends(witness)

        def looping(witness: Witness) -> bool:
            fault, visits = witness.game.fault, witness.game.state.visits
            return fault is not None and fault.code == "endless-loop" and scene in visits

        distances = Distances(search, [goal])
        result = find_witness(search, goal, circling if asking else looping)
        if not result.possible:
            return
        witness = result.witness
        if witness is None:
            message = _("Some sheets would leave play circling here, though no game was found that does.")
            self._add_unproven(_TOO_FAR if result.cut_short else message, self._adventure.scenes[scene].at)
        elif asking:
            message = _("Play can be left circling here, with no way to an ending.")
            self._report(result, self._at_heading("stuck", scene, message, _ADD_WAY_OUT))
        else:
            message = _("From here, play can jump from scene to scene for ever without asking anything.")
            hint = _("Give one of them choices, or a way out whose guard comes to hold.")
            self._report(result, self._at_heading("endless-loop", scene, message, hint))

    def _at_heading(self, code: str, scene: str, message: Words, hint: Words) -> Diagnostic:
        return Diagnostic(
            "error", code, self._adventure.place(self._adventure.scenes[scene].at), message, hint
        )

    def _report(self, result: WitnessResult, fault: Diagnostic) -> None:
        adventure, findings, witness = self._adventure, self._findings, result.witness
        assert witness is not None
        if (fault.code, fault.place) in findings.walkthroughs:
            return
        title = adventure.scenes[witness.game.state.frame.scene].title
        name = str(_("The way to “{scene}”", scene=title))
        walkthrough = Recorder(adventure, witness.hero, adventure.start, witness.answers).walkthrough(name)
        verdict = run_walkthrough(adventure, walkthrough)
        real = witness.game.fault
        if verdict.message != (real.headline() if real and real.code != "stuck" else None):
            self._findings.unproven.append(
                Unproven(joined((fault.message, verdict.message), " "), fault.place)
            )
            return
        way = _("The shortest way there:") if result.is_shortest else _("One way there:")
        hint = joined((*filter(None, [fault.hint]), way, walkthrough.as_markdown()), "\n")
        findings.diagnostics.append(Diagnostic("error", fault.code, fault.place, fault.message, hint))
        findings.walkthroughs[fault.code, fault.place] = walkthrough
