"""Finds what is written and never comes about: conditions, interrupts, endings and whole menus."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial

from msgspec import Struct
from oxidd.util import DDMemoryError

from solo.authoring.deep.budget import Budget, OutOfBudget, OverAllowance
from solo.authoring.deep.flow import Flow
from solo.authoring.deep.model import Model
from solo.authoring.deep.playouts import Playouts
from solo.authoring.deep.points import Point
from solo.authoring.deep.search import Node, Region, Search, explore_until_stable
from solo.authoring.deep.unoffered import has_estimates, uncertain_cells
from solo.story.adventure import Adventure, Scene
from solo.story.diagnostics import Diagnostic
from solo.story.expressions import Expression
from solo.story.ops import SCENE_MENU, Guard, Leave, Menu, Op
from solo.words import Words, catalog

_ = catalog(__name__)

_STEPS, _STEPS_A_PROOF = 300_000, 20_000
"""These are only warnings, so each stage of looking for them has a small budget of its own."""
_FROM_THE_RULES = ("sheet", "query", "last")
_NEVER_TRUE = _("No game that comes here meets this condition.")
_NEVER_RISES = _("No game meets this scene's “when”.")
_NO_SUCH_END = _("No game comes to this ending.")
_JUMPED_PAST = _("Every game leaves this scene before its choices are offered.")
_MAKE_POSSIBLE = _("Make it possible earlier on, or remove it.")
_LINKS_JUMP = _("A link in a paragraph jumps at once. To let the player choose, make it an item of the list.")

_Where = Callable[[Search], Region]


class _Suspect(Struct):
    """Something that real games may not have met."""

    key: object
    """As `Playouts` knows it."""
    code: str
    places: list[int]
    message: Words
    happening: _Where
    occasion: _Where | None = None
    """It is of no interest unless play gets this far."""
    guard: tuple[str, int] | None = None


def never_met(search: Search) -> list[Diagnostic]:
    """Real games clear most suspects. The rest are reported only where a search that trusts no estimate agrees."""
    adventure = search.flow.model.adventure
    if adventure.commands:
        return []  # A kit is played from many scenes, and anything may be typed in between.
    suspects = [suspect for scene in adventure.scenes.values() for suspect in _suspects_in(scene)]
    suspects += _ending_suspects(adventure)
    playouts = Playouts(search.flow.model, {suspect.key for suspect in suspects}, Budget(_STEPS))
    with suppress(OutOfBudget):
        playouts.play_games()
    suspects = [suspect for suspect in suspects if suspect.key in playouts.missing]
    steps = search.flow.model.relevance.steps
    # The search passes over a guard that decides only what is printed.
    unfollowed = [s for s in suspects if s.guard and s.guard[1] not in steps[s.guard[0]]]
    found = list(
        _proved(lambda: search, search.flow.model.budget, [s for s in suspects if s not in unfollowed])
    )
    budget = Budget(_STEPS)

    def following_them() -> Search:
        model = Model(adventure, budget, [suspect.guard for suspect in unfollowed if suspect.guard])
        return explore_until_stable(lambda: Search(Flow(model), widened=True))

    found += _proved(following_them, budget, unfollowed)
    return [
        Diagnostic(
            "warning",
            s.code,
            adventure.place(at),
            s.message,
            _LINKS_JUMP if s.code == "never-offered" else _MAKE_POSSIBLE,
        )
        for s in found
        for at in s.places
    ]


def _proved(make: Callable[[], Search], budget: Budget, suspects: list[_Suspect]) -> Iterator[_Suspect]:
    if not suspects:
        return
    with suppress(OutOfBudget, OverAllowance, DDMemoryError), budget.at_most(_STEPS):
        search = make()
        wary = cache(partial(_wary, search))
        for suspect in suspects:
            is_due = suspect.occasion is None or _is_reached(search, suspect.occasion)
            if is_due and _is_reached(search, suspect.happening) is False:
                other = wary()
                if other is search or (other and _is_reached(other, suspect.happening) is False):
                    yield suspect


def _wary(search: Search) -> Search | None:
    """The same search, trusting no estimate. None if it could not hold every state."""
    model = search.flow.model
    if has_estimates(model):
        uncertain = uncertain_cells(model, search.flow.actions.varying)
        widened, exact = search.widened, search.exact
        search = explore_until_stable(lambda: Search(Flow(model, uncertain), widened=widened, exact=exact))
    return None if model.space.overflowed or search.stops("overflow") else search


def _is_reached(search: Search, where: _Where) -> bool | None:
    """None if it would cost too much to tell."""
    budget = search.flow.model.budget
    try:
        with budget.at_most(_STEPS_A_PROOF):
            return search.is_reached(
                {n: states for n, states in where(search).items() if states.satisfiable()}
            )
    except OverAllowance:
        if budget.is_over_allowance:
            raise
        return None


def _suspects_in(scene: Scene) -> Iterator[_Suspect]:
    if scene.is_procedure:
        return
    entered = partial(_at, lambda point, _op: point.frame.scene == scene.id)
    if scene.when and _is_the_storys(scene.when):
        interrupting = partial(
            _at, lambda point, _op: point.frame.scene == scene.id and point.frame.interrupt
        )
        yield _Suspect(("when", scene.id), "never-true", [scene.at], _NEVER_RISES, interrupting)
    for step, op in enumerate(scene.ops):
        here = partial(_at, partial(_is_step, op))
        if type(op) is Guard and op.condition and _is_the_storys(op.condition):
            yield _Suspect(
                op.at, "never-true", [op.at], _NEVER_TRUE, partial(_holding, op), here, (scene.id, step)
            )
        elif type(op) is Menu and op.key == SCENE_MENU and op.choices:
            yield _Suspect(
                ("menu", scene.id), "never-offered", [c.at for c in op.choices], _JUMPED_PAST, here, entered
            )


def _ending_suspects(adventure: Adventure) -> Iterator[_Suspect]:
    places: dict[str, list[int]] = {}
    for op in (op for scene in adventure.scenes.values() for op in scene.ops):
        if type(op) is Leave and op.exit.how == "end":
            places.setdefault(op.exit.target, []).append(op.at)
    for ending, ats in places.items():
        ending_here = partial(_at, partial(_ends_in, ending))
        yield _Suspect(("ending", ending), "unreachable-ending", ats, _NO_SUCH_END, ending_here)


def _is_the_storys(condition: Expression) -> bool:
    """Whether it is meant to be met, and depends on no sheet: a player may bring any hero."""
    return condition.kind != "constant" and not any(node.kind in _FROM_THE_RULES for node in condition.walk())


def _is_step(wanted: Op, _point: Point, op: Op) -> bool:
    return op is wanted


def _ends_in(ending: str, point: Point, op: Op) -> bool:
    exit = point.frame.pending or (op.exit if type(op) is Leave else None)
    return exit is not None and (exit.how, exit.target) == ("end", ending)


def _nodes(search: Search, is_wanted: Callable[[Point, Op], bool]) -> Iterator[Node]:
    points = ((point, node) for point, node in search.nodes.items() if isinstance(point, Point))
    return (node for point, node in points if is_wanted(point, search.flow.op_at(point)))


def _at(is_wanted: Callable[[Point, Op], bool], search: Search) -> Region:
    return {node: node.states for node in _nodes(search, is_wanted)}


def _holding(guard: Guard, search: Search) -> Region:
    found: Region = {}
    for node in _nodes(search, lambda point, op: op is guard and point.phase == "step"):
        for fork, _edges in node.forks or ():
            for results, case in fork.split.cases.items():
                if True in results:
                    found[node] = found.get(node, search.flow.model.space.nothing) | (node.states & case)
    return found
