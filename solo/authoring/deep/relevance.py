"""Finds the steps and the state that can affect play, as opposed to its text."""

from collections.abc import Iterable, Iterator

from solo.authoring.deep.cells import (
    ANYONE,
    ELAPSED,
    actions_of,
    gauge_cell,
    names_in,
    spec_of,
)
from solo.authoring.deep.space import Cell
from solo.rules.registry import get_system
from solo.rules.vocabulary import fold
from solo.story.adventure import Adventure, Scene
from solo.story.expressions import Expression
from solo.story.instructions import Instruction, is_for_free_play
from solo.story.ops import Assign, Do, Guard, Menu, Once, Op, Roll, Say, expressions_of


class Relevance:
    """The steps that matter and the cells that they read, found by going over the story until nothing is added."""

    def __init__(self, adventure: Adventure, also: Iterable[tuple[str, int]] = ()) -> None:
        self._also = set(also)
        self._adventure = adventure
        done = [op.instruction for op in actions_of(adventure)]
        played_as = [spec_of(instruction) for instruction in done if instruction.verb == "play as"]
        self.playable = list(dict.fromkeys([*(hero.id for hero in adventure.heroes), *played_as]))
        self.owners = self.playable if played_as else [ANYONE]
        """The heroes whose items are told apart."""
        self.plotted = {
            sheet.id
            for sheet in adventure.cast.values()
            if sheet.role == "npc"
            and not sheet.stock
            and sheet.id not in self.playable
            and get_system(sheet.system).plot_state(sheet) is not None
        }
        """The characters whose `plot_state` is followed."""
        given = (fold(spec_of(instruction)[0]) for instruction in done if instruction.verb == "give")
        carried = (item for hero in self.playable for item in adventure.cast[hero].items)
        self._items = list(dict.fromkeys([*given, *carried]))
        self.rigs = any(instruction.verb == "rig" for instruction in done)
        self.cells: dict[Cell, None] = {}
        self.leaves: dict[Cell, Expression] = {}
        """An expression that reads each gauge and each value of the last roll."""
        self.steps: dict[str, set[int]] = {scene: set() for scene in adventure.scenes}
        """The steps that matter, by scene."""
        self.reads: dict[str, dict[Cell, None]] = {scene: {} for scene in adventure.scenes}
        self.companions: dict[Cell, list[list[Cell]]] = {}
        """The cells of each expression that reads a cell."""
        self.watched: dict[Cell, None] = {}
        """What the `when`s read."""
        for scene in adventure.interrupts:
            self.note(self.watched, scene.when, None)
        while sum(map(self._survey, adventure.scenes.values())):
            pass

    def subjects(self, instruction: Instruction) -> list[str]:
        """The `plotted` characters that an instruction names."""
        return [name for name in names_in(instruction) if name in self.plotted] if self.plotted else []

    def cells_of(self, node: Expression, scene: str | None) -> list[Cell]:
        """What this node itself may read, in this scene or else in any."""
        name = str(node.name)
        if node.kind in ("variable", "clock", "last"):
            return [(node.kind, name)]
        if node.kind == "item":
            return [
                ("item", owner, item) for item in ([name] if name else self._items) for owner in self.owners
            ]
        if node.kind == "visits":
            return [("visits", visited) for visited in ([scene] if scene else self._adventure.scenes)]
        if node.kind == "visited":
            return [("visits", name)]
        if node.kind in ("sheet", "query") and (gauge := gauge_cell(node)):
            owner = name.partition(".")[0]
            return [gauge, ("plot", owner)] if node.kind == "sheet" and owner in self.plotted else [gauge]
        return [ELAPSED] if node.kind == "elapsed" else []

    def played(self) -> Iterator[tuple[Scene, Op]]:
        """Each step that matters."""
        for scene in self._adventure.scenes.values():
            yield from ((scene, scene.ops[step]) for step in sorted(self.steps[scene.id]))

    def _survey(self, scene: Scene) -> int:
        """Returns how many more steps turn out to matter. It goes backwards, so a guard's body comes first."""
        steps, reads = self.steps[scene.id], self.reads[scene.id]
        before, nearest = len(steps), len(scene.ops)
        chains: set[str] = set()
        for step, op in reversed(list(enumerate(scene.ops))):
            if step not in steps and (self._matters(op, nearest, chains) or (scene.id, step) in self._also):
                steps.add(step)
                for expression in expressions_of(op):
                    self.note(reads, expression, scene.id)
                self._note_own(reads, op)
            if step in steps:
                nearest = step
                if type(op) is Guard and op.later:
                    chains.add(op.key)
        return len(steps) - before

    def _matters(self, op: Op, nearest: int, chains: set[str]) -> bool:
        if type(op) is Guard:
            return nearest < op.to or op.key in chains or _may_fail(op)
        if type(op) is Once:
            return nearest < op.to
        if type(op) is Assign:
            return ("variable", op.variable) in self.cells or _may_fail(op)
        if type(op) is Do and op.instruction.verb in ("give", "take"):
            item = ("item", self.owners[0], fold(spec_of(op.instruction)[0]))
            return item in self.cells or bool(op.instruction.expressions())
        return type(op) is not Say and not (type(op) is Do and is_for_free_play(op.instruction))

    def note(self, reads: dict[Cell, None], expression: Expression | None, scene: str | None) -> None:
        together: list[Cell] = []
        for node in expression.walk() if expression else ():
            for cell in self.cells_of(node, scene):
                together.append(cell)
                self.companions.setdefault(cell, []).append(together)
                reads[cell] = self.cells[cell] = None
                if cell[0] in ("gauge", "last"):
                    self.leaves[cell] = node

    def _note_own(self, reads: dict[Cell, None], op: Op) -> None:
        own: list[Cell] = []
        if type(op) is Once:
            own.append(("spent", op.key))
        elif type(op) is Menu:
            own += [("spent", choice.key) for choice in op.choices if choice.once]
        elif isinstance(op, Do | Roll):
            own += [("plot", subject) for subject in self.subjects(op.instruction)]
            if op.choice and type(op) is Do:
                own.append(("spent", op.choice))  # A rule may take the choice away.
        for cell in own:
            reads[cell] = self.cells[cell] = None


def _may_fail(op: Op) -> bool:
    """Whether it may divide by zero, or meet a value of the wrong type."""
    return any(
        node.type is object
        or (node.kind == "operator" and node.name in ("/", "%") and node.operands[1].kind != "constant")
        for expression in expressions_of(op)
        for node in expression.walk()
    )
