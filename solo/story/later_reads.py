"""Finds the steps after which the story still uses something of the last roll, such as its effect."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from solo.story.ops import Branch, Entries, Goto, Guard, Leave, Menu, Once, Op, Roll, any_reads, names_read

if TYPE_CHECKING:
    from solo.story.adventure import Scene


class LaterReads:
    """Follows every branch, whatever its guard, so it may find a use that play never comes to but misses none."""

    def __init__(self, scenes: "Mapping[str, Scene]") -> None:
        self._scenes = scenes
        self._found: dict[tuple[str, ...], set[int] | None] = {}

    def after(self, op: Op, names: tuple[str, ...]) -> bool:
        """Whether play can get from this step to one that reads any of `names`, with no other roll in between."""
        if names not in self._found:
            self._found[names] = self._steps_before(names)
        steps = self._found[names]
        return steps is None or id(op) in steps

    def _steps_before(self, names: tuple[str, ...]) -> set[int] | None:
        """None stands for every step, since an interrupt that reads it may come anywhere."""
        waiting = [op for name in names for op in self._readers.get(name, ())]
        reading, found = set(map(id, waiting)), set()
        while waiting:
            for earlier in self._predecessors.get(id(waiting.pop()), ()):
                found.add(id(earlier))
                if type(earlier) is not Roll and id(earlier) not in reading:
                    reading.add(id(earlier))
                    waiting.append(earlier)
        for scene in self._scenes.values():
            if scene.when and (
                id(scene.ops[0]) in reading or any_reads([Guard(scene.when, "", False, 0)], *names)
            ):
                return None
        return found

    @cached_property
    def _readers(self) -> dict[str, list[Op]]:
        readers = defaultdict(list)
        for scene in self._scenes.values():
            for op in scene.ops:
                for name in names_read(op):
                    readers[name].append(op)
        return readers

    @cached_property
    def _predecessors(self) -> dict[int, list[Op]]:
        predecessors = defaultdict(list)
        for scene in self._scenes.values():
            open_rolls: list[Entries] = []
            for step, op in enumerate(scene.ops):
                open_rolls = [entries for entries in open_rolls if step < entries.to]
                for following in self._successors(scene.ops, step, open_rolls):
                    predecessors[id(following)].append(op)
                if type(op) is Entries:
                    open_rolls.append(op)
        return predecessors

    def _successors(self, ops: list[Op], step: int, open_rolls: list[Entries]) -> Iterator[Op]:
        op, steps = ops[step], [step + 1]
        if isinstance(op, Guard | Once | Branch):
            steps.append(op.to)
        elif type(op) is Goto:
            steps = [op.to]
        elif type(op) is Entries:
            steps = [op.to, *(entry.to for entry in op.entries.values())]
        elif type(op) is Menu:
            steps = [op.to, *(choice.to for choice in op.choices)]
        elif type(op) is Leave:
            if op.exit.how in ("jump", "call"):
                yield self._scenes[op.exit.target].ops[0]
            # A `return` restores the roll from before its call. An entry's jump waits for the other entries.
            if op.exit.how != "call":
                steps = []
                yield from open_rolls
        yield from (ops[onward] for onward in steps if onward < len(ops))
