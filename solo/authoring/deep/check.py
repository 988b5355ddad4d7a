"""Runs one deep check, from the cheapest way of looking to the dearest."""

from collections.abc import Callable, Iterable
from functools import partial

from solo.authoring.deep.budget import DEFAULT_STEPS, Budget
from solo.authoring.deep.exact import ExactSearch
from solo.authoring.deep.findings import Doubt, Findings
from solo.authoring.deep.instructions import Instructions
from solo.authoring.deep.listener import Listener
from solo.authoring.deep.model import Model
from solo.authoring.deep.playouts import play_games
from solo.authoring.deep.proof import Proof
from solo.authoring.deep.relevance import Relevance
from solo.authoring.deep.story_graph import story_graph
from solo.authoring.deep.turns import Turns, Visit
from solo.authoring.deep.unmet import never_met, suspects_in
from solo.story.adventure import Adventure
from solo.story.diagnostics import Diagnostic, in_order
from solo.words import Words, catalog

_ = catalog(__name__)

_PLAYING, _FIRST_VISITS, _CLOSING, _PROVING, _WARNING = 0.04, 0.015, 0.005, 0.8, 0.03
"""The most that each stage may take of the budget. Visiting the real states then has all that is left."""
_STAGES = {
    "playing": _("playing games"),
    "visiting": _("visiting each state"),
    "proving": _("proving"),
    "warning": _("looking for what never happens"),
}


def deep_check(
    adventure: Adventure, steps: int = DEFAULT_STEPS, listener: Listener | None = None
) -> Findings:
    """Finds where play can be stranded or fail, or proves that it cannot, within a budget of `steps`."""
    return _DeepCheck(adventure, steps, listener or Listener()).run()


class _DeepCheck:
    def __init__(self, adventure: Adventure, steps: int, listener: Listener) -> None:
        self._adventure, self._listener = adventure, listener
        self._budget = Budget(steps, self._tell_progress)
        self._instructions = Instructions(adventure)
        self._turns = Turns(adventure, Relevance(adventure), self._instructions, self._budget)
        self._exact = ExactSearch(self._turns, self._turns.starts())
        self._findings = Findings()
        self._doubts = Findings()
        """The graph's, which stand only if the real states are not all visited."""
        self._warnings: Iterable[Diagnostic] = ()
        self._unfinished: list[Visit] = []
        self._circling: list[str] = []
        self._reported: set[Visit] = set()
        self._stage = "playing"

    def run(self) -> Findings:
        findings, exact = self._findings, self._exact
        self._do("playing", _PLAYING, lambda: play_games(self._turns, self._unfinished))
        self._do("visiting", _FIRST_VISITS, exact.run)
        self._report_visited()
        for visit in () if self._is_whole else self._unfinished:
            self._close(visit)
        try:
            if not self._do("proving", _PROVING, self._use_graph):
                message = _(
                    "The search used up its budget of {steps} steps. Give it more with --budget.",
                    steps=self._budget.steps,
                )
                self._doubts.unproven.append(self._at_start(message))
            share = self._budget.allowance(_WARNING) / self._budget.steps
            self._do("warning", share, lambda: findings.diagnostics.extend(self._warnings))
        except MemoryError:
            self._doubts.unproven.append(self._at_start(_("The search used up the memory that it may take.")))
        self._report_sightings()
        if exact.is_exact and not (self._doubts.proved or findings.walkthroughs):
            self._do("visiting", 1, exact.run)
            self._report_visited()
        if not self._is_whole:
            findings.unproven += self._doubts.unproven
            findings.assumed += [] if findings.walkthroughs else self._doubts.assumed
        if self._adventure.commands:
            findings.assumed.append(self._at_start(_("Nothing that is typed in free play leads to a fault.")))
        findings.diagnostics, findings.steps = in_order(findings.diagnostics), self._budget.spent
        return findings

    @property
    def _is_whole(self) -> bool:
        return self._exact.is_exact and self._exact.is_closed

    def _do(self, stage: str, share: float, work: Callable[[], None]) -> bool:
        """Returns whether the work was done within its share of the budget."""
        self._stage = stage
        self._tell_progress()
        with self._budget.at_most(share * self._budget.steps):
            work()
            return True
        return False

    def _close(self, unfinished: Visit) -> None:
        """A game that found no ending may be in a circle that is small enough to go right through."""
        search = ExactSearch(self._turns, [unfinished])
        if unfinished.state.frame.scene not in self._circling:
            self._do("visiting", _CLOSING, lambda: search.run(lambda: not search.is_exact))
        for visit in search.circles():
            self._report_circle(self._turns.earliest(visit, partial(search.is_beside, visit)))

    def _use_graph(self) -> None:
        """Proves what the real states have not settled, and readies the search for warnings."""
        adventure, events = self._adventure, self._turns.sightings.events
        suspects = suspects_in(adventure, events)
        if self._is_whole and not suspects:
            return
        guards = {place for suspect in suspects if suspect.event[0] == "held" for place in suspect.places}
        model = Model(adventure, Relevance(adventure, guards), self._instructions, self._budget)
        story = story_graph(model, {event for each in suspects for event in (each.event, each.occasion)})
        if not self._is_whole:
            Proof(self._turns, model, story, self._doubts, self._report_circle).run(
                self._unfinished, self._circling
            )
            self._report_sightings()
        self._warnings = never_met(model, story, [each for each in suspects if each.event not in events])

    def _report_visited(self) -> None:
        self._report_sightings()
        for visit in self._exact.circles():
            self._report_circle(visit, is_shortest=self._is_whole)

    def _report_sightings(self) -> None:
        for visit in self._turns.sightings.faults.values():
            self._report(visit, self._is_whole)

    def _report_circle(self, visit: Visit, is_shortest: bool = False) -> None:
        self._circling.append(visit.state.frame.scene)
        self._report(visit, is_shortest)

    def _report(self, visit: Visit, is_shortest: bool) -> None:
        if visit not in self._reported:
            self._reported.add(visit)
            if error := self._findings.add_fault(self._adventure, visit, is_shortest=is_shortest):
                self._listener.found(error)

    def _at_start(self, message: Words) -> Doubt:
        return Doubt(message, self._adventure.place(0))

    def _tell_progress(self) -> None:
        self._listener.progress(_STAGES[self._stage], self._budget.spent / self._budget.steps)
