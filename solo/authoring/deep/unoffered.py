"""Finds the choices that are never offered, however the sheets may stand."""

from solo.authoring.deep.budget import OverAllowance
from solo.authoring.deep.cells import ELAPSED, LIFE, names_in
from solo.authoring.deep.flow import Flow
from solo.authoring.deep.model import Model
from solo.authoring.deep.playouts import Playouts
from solo.authoring.deep.search import Search, explore_until_stable
from solo.authoring.deep.space import Cell
from solo.rules.homebrew.abilities import abilities_of
from solo.rules.vocabulary import fold, loosely
from solo.story.ops import Assign, Choice, Do, Op, Roll, expressions_of
from solo.story.texts import freely_typed

_QUICK_STEPS = 100_000
"""What a proof may cost before real games are tried instead."""


def never_offered(search: Search) -> list[Choice]:
    """The choices whose conditions no game meets.

    Real games clear most. Any that the search cannot clear is looked for again, trusting no estimate.
    """
    model = search.flow.model
    guarded = [
        choice
        for scene in model.adventure.scenes.values()
        for choice in scene.choices()
        if _is_guarded(choice) and not scene.is_procedure
    ]
    playouts = Playouts(model, {choice.key for choice in guarded}, model.budget)
    playouts.play_games()
    missed = [
        choice
        for choice in guarded
        if choice.key in playouts.missing and _is_missed(choice, search, playouts)
    ]
    if not missed or not has_estimates(model):
        return missed
    uncertain = uncertain_cells(model, search.flow.actions.varying)
    pessimistic = explore_until_stable(
        lambda: Search(Flow(model, uncertain), widened=search.widened, exact=search.exact)
    )
    if model.space.overflowed or pessimistic.is_reached(pessimistic.stops("overflow")):
        return []
    return [choice for choice in missed if not pessimistic.is_reached(pessimistic.offering(choice))]


def _is_missed(choice: Choice, search: Search, playouts: Playouts) -> bool:
    """Whether play reaches its menu, and never finds it enabled."""
    offering = search.offering(choice)
    try:
        with search.flow.model.budget.at_most(_QUICK_STEPS):
            reached = search.is_reached(offering)
    except OverAllowance:
        playouts.seek(choice)
        reached = choice.key not in playouts.missing or search.is_reached(offering)
    return not reached and search.is_reached(search.listing(choice))


def _is_guarded(choice: Choice) -> bool:
    """Whether it has conditions that are meant to be met, which a last resort and `needs false` are not."""
    needs = (need.expression for need in choice.needs)
    return not choice.last_resort and (bool(choice.guards) or any(n and n.kind != "constant" for n in needs))


def has_estimates(model: Model) -> bool:
    adventure = model.adventure
    return any(adventure.cast[hero].system for hero in model.relevance.playable) or bool(_freely_typed(model))


def _freely_typed(model: Model) -> set[Cell]:
    return {("variable", name) for name in freely_typed(model.adventure.scenes.values())}


def _paid_for_abilities(model: Model) -> set[Cell]:
    """The items and clocks that an ability's cost may name. No step of the story shows them change."""
    adventure = model.adventure
    abilities = [ability for sheet in adventure.cast.values() for ability in abilities_of(sheet)]
    defined = adventure.homebrew(adventure.system.id)
    abilities += [
        *defined.abilities.values(),
        *(gear.ability for gear in defined.gear.values() if gear.ability),
    ]
    costs = loosely(" ".join(cost for ability in abilities for cost in ability.cost))
    return {cell for cell in model.cells if cell[0] in ("item", "clock") and loosely(cell[-1]) in costs}


def uncertain_cells(model: Model, varying: set[Cell]) -> set[Cell]:
    """The cells whose values were only estimated, and those that are worked out from them."""
    relevance = model.relevance
    known = {
        LIFE,
        ("last", "outcome"),
        ("last", "succeeded"),
        *(model.plot_gauges & model.samples.with_plot),
    }
    uncertain = (
        varying
        | _freely_typed(model)
        | _paid_for_abilities(model)
        | {cell for cell in relevance.leaves if cell not in known and not cell[1].endswith(".name")}
    )
    size = -1
    while size != len(uncertain):
        size = len(uncertain)
        for scene, op in relevance.played():
            numbers = (given for given in expressions_of(op) if type(op) is Assign or given.type is not bool)
            read = (
                cell
                for number in numbers
                for node in number.walk()
                for cell in relevance.cells_of(node, scene.id)
            )
            if isinstance(op, Assign | Do | Roll) and not uncertain.isdisjoint(read):
                uncertain.update(_written_by(op, model))
    return uncertain


def _written_by(op: Op, model: Model) -> list[Cell]:
    if isinstance(op, Assign):
        return [("variable", op.variable)]
    assert isinstance(op, Do | Roll)
    names = {fold(name) for name in names_in(op.instruction)}
    return [
        ELAPSED,
        *(cell for cell in model.cells if cell[0] in ("clock", "item", "plot") and fold(cell[-1]) in names),
    ]
