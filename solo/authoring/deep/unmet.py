"""Finds what is written and never comes about: choices, conditions, interrupts and endings."""

from collections.abc import Container, Hashable, Iterator, Sequence

from msgspec import Struct

from solo.authoring.deep.cells import OF_THE_RULES
from solo.authoring.deep.model import Model
from solo.authoring.deep.reach import Reach
from solo.authoring.deep.story_graph import StoryGraph
from solo.story.adventure import Adventure, Scene
from solo.story.diagnostics import Diagnostic
from solo.story.expressions import Expression
from solo.story.ops import SCENE_MENU, Choice, Guard, Leave, Menu
from solo.words import Words, catalog

_ = catalog(__name__)

_SHARE_OF_ONE = 0.005
_MAKE_POSSIBLE = _("Make it possible earlier on, or remove it.")
_WARNINGS: dict[str, tuple[str, Words, Words]] = {
    "offered": (
        "never-offered",
        _("No game that comes here meets this choice's conditions."),
        _("Change them, make them possible earlier on, or remove the choice."),
    ),
    "menu": (
        "never-offered",
        _("Every game leaves this scene before its choices are offered."),
        _("A link in a paragraph jumps at once. To let the player choose, make it an item of the list."),
    ),
    "held": ("never-true", _("No game that comes here meets this condition."), _MAKE_POSSIBLE),
    "when": ("never-true", _("No game meets this scene's “when”."), _MAKE_POSSIBLE),
    "ending": ("unreachable-ending", _("No game comes to this ending."), _MAKE_POSSIBLE),
}


class Suspect(Struct):
    """Something that no real game has done."""

    event: tuple[Hashable, ...]
    """As `Sightings` names it."""
    places: list[int]
    occasion: Hashable = None
    """It is of no interest unless play gets this far."""


def suspects_in(adventure: Adventure, seen: Container[Hashable]) -> list[Suspect]:
    found = [s for scene in adventure.scenes.values() if not scene.is_procedure for s in _suspects_in(scene)]
    endings: dict[str, list[int]] = {}
    for op in (op for scene in adventure.scenes.values() for op in scene.ops):
        if type(op) is Leave and op.exit.how == "end":
            endings.setdefault(op.exit.target, []).append(op.at)
    found += [Suspect(("ending", ending), places) for ending, places in endings.items()]
    # A kit is played from many scenes, and anything may be typed in between.
    return [] if adventure.commands else [suspect for suspect in found if suspect.event not in seen]


def never_met(model: Model, story: StoryGraph, suspects: Sequence[Suspect]) -> Iterator[Diagnostic]:
    """Those that the graph rules out, whatever sheet the hero has."""

    steps = model.space.budget.allowance(_SHARE_OF_ONE)

    def may_happen(event: Hashable) -> bool:
        return Reach(story.graph, story.any_hero, story.events.get(event, {})).is_possible(steps) is not False

    too_deep = {node: model.space.everything for stop, node in story.stops.items() if stop.kind == "deep"}
    if Reach(story.graph, story.any_hero, too_deep).is_possible(steps) is not False:
        return
    told = {(each.code, each.place.file, each.place.line) for each in model.adventure.diagnostics}
    for suspect in suspects:
        is_unmet = not may_happen(suspect.event) and (not suspect.occasion or may_happen(suspect.occasion))
        code, message, hint = _WARNINGS[str(suspect.event[0])]
        for place in map(model.adventure.place, suspect.places if is_unmet else ()):
            if (code, place.file, place.line) not in told:
                yield Diagnostic("warning", code, place, message, hint)


def _suspects_in(scene: Scene) -> Iterator[Suspect]:
    if scene.when and _is_the_storys(scene.when):
        yield Suspect(("when", scene.id), [scene.at])
    for op in scene.ops:
        if type(op) is Guard and op.condition and _is_the_storys(op.condition):
            yield Suspect(("held", op.at), [op.at], ("guard", op.at))
        elif type(op) is Menu:
            menu = ("menu", scene.id, op.key)
            yield from (Suspect(("offered", c.key), [c.at], menu) for c in op.choices if _is_guarded(c))
            if op.key == SCENE_MENU and op.choices:
                yield Suspect(menu, [choice.at for choice in op.choices], ("scene", scene.id))


def _is_guarded(choice: Choice) -> bool:
    """Whether it has conditions that are meant to be met, which a last resort and `needs false` are not."""
    needs = (need.expression for need in choice.needs)
    return not choice.last_resort and (bool(choice.guards) or any(n and n.kind != "constant" for n in needs))


def _is_the_storys(condition: Expression) -> bool:
    """Whether it is meant to be met, and depends on no sheet: a player may bring any hero."""
    return condition.kind != "constant" and not any(node.kind in OF_THE_RULES for node in condition.walk())
