"""Tells whether a clock's next ticks, or a way out of a scene, would end or interrupt the story."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from solo.rules.mistakes import Mistake
from solo.rules.table import clock_name
from solo.story.adventure import Adventure
from solo.story.expressions import Expression, Scope
from solo.story.ops import Exit, Guard, Leave, Menu, Op
from solo.words import Words, catalog

_ = catalog(__name__)


def clock_warning(adventure: Adventure, scope: Scope, clock: str, segments: int) -> Words | None:
    """What to tell the player, if these ticks would set off a `when`, or a guarded way out near at hand."""
    size = adventure.clocks.get(clock, 0)
    filled = min(size, scope.world.clocks[clock] + segments)
    set_off = [
        exits
        for condition, exits in _triggers(adventure, scope.scene_id)
        if _turns_true(condition, scope, clock, filled)
    ]
    if not set_off:
        return None
    values = {"clock": clock_name(clock), "filled": filled, "size": size}
    if any(ending_kinds(adventure, exits) for exits in set_off):
        return _("{clock} reaches {filled} of {size}, which ends the story", **values)
    return _("{clock} reaches {filled} of {size}, which interrupts the story", **values)


def exits_in(ops: Iterable[Op]) -> list[Exit]:
    return [op.exit for op in ops if type(op) is Leave and op.exit.how != "call"]


def ending_kinds(adventure: Adventure, exits: Sequence[Exit]) -> set[str]:
    """The kinds of ending that these ways out come to. Empty if any of them may lead to more choices."""
    kinds, waiting, seen = set(), list(exits), set(exits)
    while waiting:
        exit = waiting.pop()
        if exit.how == "end":
            kinds.add(adventure.endings[exit.target].kind)
        elif exit.how == "return" or any(type(op) is Menu for op in adventure.scenes[exit.target].ops):
            return set()
        else:
            onward = set(exits_in(adventure.scenes[exit.target].ops)) - seen
            waiting += onward
            seen |= onward
    return kinds


def _triggers(adventure: Adventure, scene_id: str) -> Iterator[tuple[Expression, Sequence[Exit]]]:
    """Each `when`, and each guard over a way out of this scene or of one that it leads to."""
    for scene in adventure.interrupts:
        assert scene.when
        yield scene.when, [Exit("jump", scene.id)]
    onward = (exit.target for exit in exits_in(adventure.scenes[scene_id].ops) if exit.how == "jump")
    for near in dict.fromkeys((scene_id, *onward)):
        ops = adventure.scenes[near].ops
        for step, op in enumerate(ops):
            if type(op) is Guard and op.condition and (exits := exits_in(ops[step : op.to])):
                yield op.condition, exits


def _turns_true(condition: Expression, scope: Scope, clock: str, filled: int) -> bool:
    if condition.random or all((node.kind, node.name) != ("clock", clock) for node in condition.walk()):
        return False
    clocks = scope.world.clocks
    before, turns = clocks[clock], False
    with suppress(Mistake):  # Play reports it, if it comes to that.
        if not condition.evaluate(scope):
            clocks[clock] = filled
            turns = bool(condition.evaluate(scope))
    clocks[clock] = before
    return turns
