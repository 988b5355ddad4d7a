"""Which cells may still be read after each scene, so that a search can forget the rest."""

from collections.abc import Iterable, Mapping, Sequence

from solo.authoring.deep.space import Cell
from solo.story.adventure import Adventure
from solo.story.ops import Leave


class Liveness:
    """The live cells of each scene, as bit masks, and the order in which scenes come."""

    def __init__(
        self,
        adventure: Adventure,
        cells: Sequence[Cell],
        reads: Mapping[str, Iterable[Cell]],
        always: Iterable[Cell],
    ) -> None:
        self._cells = cells
        self._bits = {cell: 1 << index for index, cell in enumerate(cells)}
        self._onward = {
            scene.id: [
                op.exit.target for op in scene.ops if type(op) is Leave and op.exit.how in ("jump", "call")
            ]
            for scene in adventure.scenes.values()
        }
        own = self._gathered({scene: self._mask(read) for scene, read in reads.items()})
        anywhere = self._mask(always)
        for scene in adventure.interrupts:
            anywhere |= own[scene.id]
        self._live = {scene: mask | anywhere for scene, mask in own.items()}
        ahead = self._gathered({scene: 1 << index for index, scene in enumerate(adventure.scenes)})
        self.rank = {scene: -mask.bit_count() for scene, mask in ahead.items()}
        """Lower for a scene that comes earlier, and equal for scenes that lead to one another."""

    def live(self, scenes: Iterable[str]) -> int:
        mask = 0
        for scene in scenes:
            mask |= self._live[scene]
        return mask

    def holds(self, mask: int, cell: Cell) -> bool:
        return bool(mask & self._bits.get(cell, 0))

    def cells_in(self, mask: int) -> list[Cell]:
        return [cell for cell in self._cells if mask & self._bits[cell]]

    def _mask(self, cells: Iterable[Cell]) -> int:
        return sum({self._bits.get(cell, 0) for cell in cells})

    def _gathered(self, masks: dict[str, int]) -> dict[str, int]:
        """Adds to each scene's mask those of all the scenes that it leads to."""
        order, changed = list(masks), True
        while changed:
            changed = False
            order.reverse()
            for scene in order:
                before = masks[scene]
                for target in self._onward[scene]:
                    masks[scene] |= masks[target]
                changed |= masks[scene] != before
        return masks
