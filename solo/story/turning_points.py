"""Tells whether a clock's next ticks, or a way out of a scene, would end or interrupt the story."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import TypeAlias
from weakref import WeakKeyDictionary

from solo.rules.table import clock_name
from solo.story.adventure import Adventure
from solo.story.expressions import Expression, Scope
from solo.story.foresight import holds, steps_ahead
from solo.story.ops import Branch, Entries, Exit, Guard, Leave, Mark, Menu, Op, Roll
from solo.words import Words, catalog

_ = catalog(__name__)

_Trigger: TypeAlias = tuple[Expression, Sequence[Exit]]
_known: WeakKeyDictionary[Adventure, dict[tuple[str, str], list[_Trigger]]] = WeakKeyDictionary()


def clock_warning(adventure: Adventure, scope: Scope, clock: str, segments: int) -> Words | None:
    """What to tell the player, if these ticks would set off a `when`, or a guarded way out near at hand."""
    if clock not in adventure.clocks_tested:
        return None
    known, key = _known.setdefault(adventure, {}), (scope.scene_id, clock)
    if (triggers := known.get(key)) is None:
        triggers = known[key] = list(_triggers(adventure, *key))
    if not triggers:
        return None
    size = adventure.clocks[clock]
    filled = min(size, scope.world.clocks[clock] + segments)
    set_off = [exits for condition, exits in triggers if _turns_true(condition, scope, clock, filled)]
    if not set_off:
        return None
    values = {"clock": clock_name(clock), "filled": filled, "size": size}
    if any(ending_kinds(adventure, exits) for exits in set_off):
        return _("{clock} reaches {filled} of {size}, which ends the story", **values)
    return _("{clock} reaches {filled} of {size}, which interrupts the story", **values)


def ends_in_defeat(adventure: Adventure, scope: Scope, roll: Roll, names: Sequence[str]) -> bool:
    """Whether these entries of a roll lead to a defeat, with no choice on the way."""
    scene, exits = adventure.scenes[scope.scene_id], []
    for name in names:
        entries = scene.ops[scene.anchors[roll.key]]
        assert isinstance(entries, Entries)
        start = entries.entries[name].to
        end = min((entry.to for entry in entries.entries.values() if entry.to > start), default=entries.to)
        exits += exits_in(steps_ahead(scene.ops, start, end, scope))
    return ending_kinds(adventure, exits) == {"defeat"}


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


def _triggers(adventure: Adventure, scene_id: str, clock: str) -> Iterator[_Trigger]:
    """Each `when` on this clock, and each guard on it over a way out of this scene or the next."""
    for scene in adventure.interrupts:
        if scene.when and _reads(scene.when, clock):
            yield scene.when, [Exit("jump", scene.id)]
    onward = (exit.target for exit in exits_in(adventure.scenes[scene_id].ops) if exit.how == "jump")
    for near in dict.fromkeys((scene_id, *onward)):
        ops = adventure.scenes[near].ops
        for step, op in enumerate(ops):
            if type(op) is Guard and op.condition and _reads(op.condition, clock):
                # A guard only marks its way out, which is taken once the paragraph has run.
                guarded = ops[step : op.to]
                marks = {mark.key for mark in guarded if type(mark) is Mark}
                marked = (
                    way for branch, way in pairwise(ops) if type(branch) is Branch and branch.key in marks
                )
                if exits := exits_in([*guarded, *marked]):
                    yield op.condition, exits


def _reads(condition: Expression, clock: str) -> bool:
    return any((node.kind, node.name) == ("clock", clock) for node in condition.walk())


def _turns_true(condition: Expression, scope: Scope, clock: str, filled: int) -> bool:
    clocks = scope.world.clocks
    before, held = clocks[clock], holds(condition, scope)
    clocks[clock] = filled
    turns = held is False and holds(condition, scope) is True
    clocks[clock] = before
    return turns
