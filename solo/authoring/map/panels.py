"""Lays out each chapter by itself, and sets them side by side so that the whole story fills a screen."""

from collections import defaultdict
from collections.abc import Sequence
from math import ceil, sqrt

from msgspec import Struct

from solo.authoring.map.layers import Link, rows_of
from solo.authoring.map.layout import Slot, lay_out

BOX_HEIGHT = 54
ROW_HEIGHT = 104
TITLE_HEIGHT = 58

_PADDING = 34
_GAP = 44
_TITLE_LETTER = 16
_SCREEN = 2
"""Width over height."""
_FEWEST_ROWS = 15
"""A chapter of no more is never cut."""


class Panel(Struct, eq=False):
    """A chapter, or a part of a long one. `x` and `y` are its top left corner."""

    chapter: str
    width: float
    height: float
    x: float = 0
    y: float = 0


class Panels:
    """`nodes` has each node's slot, and `routes` each link's slots: only its ends, if it leaves its panel."""

    def __init__(
        self, chapters: Sequence[str], widths: Sequence[float], links: Sequence[Link], start: int
    ) -> None:
        self.panels: list[Panel] = []
        self.panel_of: dict[Slot, Panel] = {}
        slots: dict[int, Slot] = {}
        routes: dict[Link, list[Slot]] = {}
        groups = _groups(_parts(chapters, links, start), links)
        for members, inner in groups:
            first = members.index(start) if start in members else 0
            stacked = _stacking(len(members), inner) if len(groups) > 1 else []
            layout = lay_out([widths[node] for node in members], inner + stacked, first)
            chapter, height = chapters[members[0]], (layout.rows - 1) * ROW_HEIGHT + BOX_HEIGHT
            width = max(layout.width, len(chapter) * _TITLE_LETTER) + 2 * _PADDING
            self.panels.append(panel := Panel(chapter, width, TITLE_HEIGHT + height + _PADDING))
            slots |= zip(members, layout.nodes, strict=True)
            routes |= zip(((members[a], members[b]) for a, b in inner), layout.routes, strict=False)
            for slot in {*layout.nodes, *(slot for route in layout.routes for slot in route)}:
                slot.x += (width - layout.width) / 2
                self.panel_of[slot] = panel
        self.nodes = [slots[node] for node in range(len(widths))]
        self.routes = [routes.get(link) or [slots[link[0]], slots[link[1]]] for link in links]
        self.width, self.height = _pack(self.panels)
        for slot, panel in self.panel_of.items():
            slot.x += panel.x

    def top(self, slot: Slot) -> int:
        return round(self.panel_of[slot].y) + TITLE_HEIGHT + slot.row * ROW_HEIGHT


def _groups(keys: Sequence[object], links: Sequence[Link]) -> list[tuple[list[int], list[Link]]]:
    """The nodes that share each key, and the links among them, by their places in that list."""
    members: dict[object, list[int]] = defaultdict(list)
    places = []
    for node, key in enumerate(keys):
        places.append(len(members[key]))
        members[key].append(node)
    inner: dict[object, list[Link]] = defaultdict(list)
    for source, target in links:
        if keys[source] == keys[target]:
            inner[keys[source]].append((places[source], places[target]))
    return [(nodes, inner[key]) for key, nodes in members.items()]


def _parts(chapters: Sequence[str], links: Sequence[Link], start: int) -> list[tuple[str, int]]:
    """Each node's chapter, and which part of it: one that is long and thin is cut, like a newspaper column."""
    parts = [(chapter, 0) for chapter in chapters]
    tallest = max(_FEWEST_ROWS, ceil(1.2 * sqrt(len(chapters))))
    for members, inner in _groups(chapters, links):
        rows = rows_of(len(members), inner, members.index(start) if start in members else 0)
        count = max(rows) + 1
        cuts = ceil(count / tallest) if len(members) < 4 * count else 1
        for node, row in zip(members, rows, strict=True):
            parts[node] = chapters[node], row * cuts // count
    return parts


def _stacking(count: int, links: Sequence[Link]) -> list[Link]:
    """Links that are not drawn, which put the nodes that have none into columns and not one long row."""
    loose = sorted(set(range(count)).difference(*links))
    return list(zip(loose, loose[ceil(sqrt(len(loose)) / 3) :], strict=False))


def _pack(panels: list[Panel]) -> tuple[float, float]:
    """Places the panels in order, down each column, at the height that suits a screen. Returns the size."""
    tallest, stacked = max(panel.height for panel in panels), sum(panel.height + _GAP for panel in panels)
    limits = (tallest * (stacked / tallest) ** (step / 40) for step in range(41))

    def screen_height(limit: float) -> float:
        width, height = _place(panels, limit)
        return max(width / _SCREEN, height)

    return _place(panels, min(limits, key=screen_height))


def _place(panels: list[Panel], limit: float) -> tuple[float, float]:
    x = y = width = height = 0.0
    for panel in panels:
        if y and y + panel.height > limit:
            x, y = width + _GAP, 0
        panel.x, panel.y = x, y
        width, height = max(width, x + panel.width), max(height, y + panel.height)
        y += panel.height + _GAP
    return width, height
