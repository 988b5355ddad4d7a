"""Finds the choices that are never offered, however the sheets may stand."""

from solo.authoring.deep.budget import Impatient
from solo.authoring.deep.cells import ELAPSED, LIFE, names_in
from solo.authoring.deep.flow import Flow
from solo.authoring.deep.model import Model
from solo.authoring.deep.relevance import expressions_of
from solo.authoring.deep.scout import Scout
from solo.authoring.deep.search import Search, searched
from solo.authoring.deep.space import Cell
from solo.rules.vocabulary import fold
from solo.story.ops import Assign, Choice, Do, Op, Roll

_QUICK_STEPS = 100_000
"""What a proof may cost before real games are tried instead."""


def never_offered(search: Search) -> list[Choice]:
    """Real games clear most choices. What the search cannot clear is looked for again, trusting no estimate."""
    model = search.flow.model
    guarded = [
        choice
        for scene in model.adventure.scenes.values()
        for choice in scene.choices()
        if _is_guarded(choice)
    ]
    scout = Scout(model, guarded)
    scout.roam()
    missed = [
        choice for choice in guarded if choice.key in scout.missing and _is_missed(choice, search, scout)
    ]
    if not missed or not any(model.adventure.cast[hero].system for hero in model.relevance.playable):
        return missed
    doubted = _doubted(model, search.flow.actions.unsteady)
    wary = searched(lambda: Search(Flow(model, doubted), blurred=search.blurred, sharp=search.sharp))
    if model.space.overflowed or wary.is_reached(wary.stops("deep")):
        return []
    return [choice for choice in missed if not wary.is_reached(wary.offering(choice))]


def _is_missed(choice: Choice, search: Search, scout: Scout) -> bool:
    """One whose menu play never comes to is not: the fault lies earlier."""
    offering = search.offering(choice)
    try:
        with search.flow.model.budget.at_most(_QUICK_STEPS):
            reached = search.is_reached(offering)
    except Impatient:
        scout.seek(choice)
        reached = choice.key not in scout.missing or search.is_reached(offering)
    return not reached and search.is_reached(search.listing(choice))


def _is_guarded(choice: Choice) -> bool:
    """A last resort is meant never to be needed, and `needs false` only to be seen."""
    needs = (need.expression for need in choice.needs)
    return not choice.last_resort and (bool(choice.guards) or any(n and n.kind != "constant" for n in needs))


def _doubted(model: Model, unsteady: set[Cell]) -> set[Cell]:
    relevance = model.relevance
    known = {
        LIFE,
        ("last", "outcome"),
        ("last", "succeeded"),
        *(model.plot_gauges & model.specimens.with_plot),
    }
    doubted = unsteady | {
        cell for cell in relevance.leaves if cell not in known and not cell[1].endswith(".name")
    }
    size = -1
    while size != len(doubted):
        size = len(doubted)
        for scene, op in relevance.played():
            numbers = (given for given in expressions_of(op) if type(op) is Assign or given.type is not bool)
            read = (
                cell
                for number in numbers
                for node in number.walk()
                for cell in relevance.cells_of(node, scene.id)
            )
            if isinstance(op, Assign | Do | Roll) and not doubted.isdisjoint(read):
                doubted.update(_written_by(op, model))
    return doubted


def _written_by(op: Op, model: Model) -> list[Cell]:
    if isinstance(op, Assign):
        return [("variable", op.variable)]
    assert isinstance(op, Do | Roll)
    names = {fold(name) for name in names_in(op.instruction)}
    return [
        ELAPSED,
        *(cell for cell in model.cells if cell[0] in ("clock", "item", "plot") and fold(cell[-1]) in names),
    ]
