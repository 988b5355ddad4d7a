"""Finds the choices that are never offered, however the sheets may stand."""

from solo.authoring.deep.cells import ELAPSED, LIFE, names_in
from solo.authoring.deep.flow import Flow
from solo.authoring.deep.model import Model
from solo.authoring.deep.relevance import expressions_of
from solo.authoring.deep.search import Search
from solo.authoring.deep.space import Cell
from solo.rules.vocabulary import fold
from solo.story.ops import Assign, Choice, Do, Menu, Op, Roll


def never_offered(search: Search) -> list[Choice]:
    """What a finished search did not offer is looked for again, by one that trusts no estimate."""
    menus = {id(op): op for _node, point in search.menus() if type(op := search.flow.op_at(point)) is Menu}
    missed = [
        choice
        for menu in menus.values()
        for choice in menu.choices
        if choice.key not in search.taken and _is_guarded(choice)
    ]
    model = search.flow.model
    if not missed or not any(model.adventure.cast[hero].system for hero in model.relevance.playable):
        return missed
    wary = Search(Flow(model, _doubted(model, search.flow.actions.unsteady)))
    wary.explore(until=lambda: all(choice.key in wary.taken for choice in missed))
    if model.space.overflowed or wary.stops("deep"):
        return []
    return [choice for choice in missed if choice.key not in wary.taken]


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
