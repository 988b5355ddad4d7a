"""The faults that show in how scenes join up, whatever the state of play."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import TypeVar

from solo.story.adventure import Scene
from solo.story.common_verbs import COMMON_NAMES
from solo.story.diagnostics import Report
from solo.story.expressions import Expression
from solo.story.ops import Assign, Do, Leave, Menu, Roll
from solo.words import catalog

_ = catalog(__name__)

Node = TypeVar("Node")
Edges = Mapping[str, Iterable[str]]

_SHEETS, _ITEMS, _ANYTHING = "(sheets)", "(items)", "(anything)"


def reachable(edges: Mapping[Node, Iterable[Node]], starts: Iterable[Node]) -> set[Node]:
    seen = set(starts)
    waiting = list(seen)
    while waiting:
        for target in edges.get(waiting.pop(), ()):
            if target not in seen:
                seen.add(target)
                waiting.append(target)
    return seen


def _reversed(edges: Edges) -> dict[str, list[str]]:
    sources: dict[str, list[str]] = defaultdict(list)
    for source, targets in edges.items():
        for target in targets:
            sources[target].append(source)
    return sources


class SceneGraph:
    """Checks how scenes join up. The `faulty` ones have been reported already, and may lead anywhere."""

    def __init__(self, scenes: Mapping[str, Scene], faulty: set[str]) -> None:
        self._scenes = scenes
        self._jumps: dict[str, list[str]] = {}
        self._calls: dict[str, list[str]] = {}
        self._ending = set(faulty)
        self._returning: set[str] = set()
        self._asking: set[str] = set()
        self._changes: dict[str, set[str]] = {}
        for scene in scenes.values():
            self._survey(scene)

    def _survey(self, scene: Scene) -> None:
        jumps, calls = self._jumps.setdefault(scene.id, []), self._calls.setdefault(scene.id, [])
        changes = self._changes[scene.id] = {_ANYTHING}
        for op in scene.ops:
            if type(op) is Leave:
                if op.exit.how in ("end", "return"):
                    (self._ending if op.exit.how == "end" else self._returning).add(scene.id)
                elif op.exit.target:
                    (jumps if op.exit.how == "jump" else calls).append(op.exit.target)
            elif type(op) is Menu:
                self._asking.add(scene.id)
            elif type(op) is Assign:
                changes.add(op.variable)
            elif type(op) is Do or type(op) is Roll:
                verb = op.instruction.verb
                changes.update((_ITEMS,) if verb in ("give", "take") else (_SHEETS, _ITEMS))
                if verb != "roll" and verb not in COMMON_NAMES:
                    self._ending.add(scene.id)  # It may bring the hero down.

    def check(self, start: str, commands: Collection[str], report: Report) -> None:
        """A scene that is one of the `commands` may return, to the line."""
        scenes = self._scenes
        interrupts = [scene for scene in scenes.values() if scene.when]
        onward = {scene: [*self._jumps[scene], *self._calls[scene]] for scene in scenes}
        played = reachable(onward, [start, *commands, *(scene.id for scene in interrupts)])
        called = [target for targets in self._calls.values() for target in targets]
        can_return = reachable(self._jumps, [*called, *commands, *(scene.id for scene in interrupts)])
        stranded = self._returning - can_return
        finishing = reachable(_reversed(onward), self._ending | stranded)
        # An interrupt that leads to an ending is a way out of each scene that can set it off.
        triggers = {name for s in interrupts if s.when and s.id in finishing for name in _depends_on(s.when)}
        rescued = {scene for scene, changes in self._changes.items() if changes & triggers}
        finishing = reachable(_reversed(onward), finishing | rescued)
        finishing = reachable(_reversed(self._jumps), finishing | self._returning)
        looping = self._cycles(played - finishing)
        # A broken link may be meant for the first of many scenes, and that one is enough to name.
        is_broken = any(found.code == "broken-link" for found in report.diagnostics)
        linked = (
            {to for scene, targets in onward.items() for to in targets if to != scene} if is_broken else ()
        )
        for scene in scenes.values():
            if scene.id not in played and scene.id in linked:
                continue
            if scene.id not in played:
                hint = _("Link to it from another scene, or remove it.")
                report.warning("unreachable-scene", scene.at, _("Nothing leads to this scene."), hint)
            elif scene.id in stranded:
                message = _("This scene returns, but nothing calls it.")
                report.error("dead-end", scene.at, message, _("Add `call` beside the link that leads here."))
            elif scene.id in looping:
                message = _("From here, scenes jump to one another for ever without asking anything.")
                report.error(
                    "endless-loop", scene.at, message, _("Give one of them choices, or a guarded way out.")
                )
            elif scene.id not in finishing:
                hint = _("Add a way to a scene with `end`.")
                report.error("no-way-out", scene.at, _("No ending can be reached from this scene."), hint)

    def _cycles(self, trapped: set[str]) -> set[str]:
        """The scenes on circles that never reach a menu."""
        onward = {scene: [*self._jumps[scene], *self._calls[scene]] for scene in trapped}
        silent = trapped - reachable(_reversed(onward), self._asking)
        entries = dict.fromkeys(silent, 0)
        for scene in silent:
            for target in onward[scene]:
                entries[target] = entries.get(target, 0) + 1
        leading_in = [scene for scene in silent if not entries[scene]]
        while leading_in:
            silent.remove(scene := leading_in.pop())
            for target in onward[scene]:
                entries[target] -= 1
                if not entries[target] and target in silent:
                    leading_in.append(target)
        return silent


def _depends_on(condition: Expression) -> set[str]:
    kinds = {"item": _ITEMS, "visits": _ANYTHING, "visited": _ANYTHING}
    return {
        str(node.name) if node.kind == "variable" else kinds.get(node.kind, _SHEETS)
        for node in condition.walk()
        if node.kind not in ("constant", "operator", "function")
    }
