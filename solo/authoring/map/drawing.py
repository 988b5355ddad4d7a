"""A chart as SVG."""

from collections import defaultdict
from collections.abc import Iterator
from html import escape
from itertools import pairwise
from textwrap import wrap
from unicodedata import east_asian_width

from solo.authoring.excerpts import clipped
from solo.authoring.map.chart import Chart, Edge, Node
from solo.authoring.map.layout import Slot
from solo.authoring.map.panels import BOX_HEIGHT, TITLE_HEIGHT, Panel, Panels

RESULTS = ("plain", "success", "failure", "either")

_MARGIN = 24
_TITLE_COLUMNS = 20
_TITLE_LETTER, _MARK_LETTER = 7.8, 6.2
"""Generous widths, as the reader's font is not known."""
_LINE = 15


class Drawing:
    def __init__(self, chart: Chart) -> None:
        self._chart = chart
        self.numbers = {node.id: number for number, node in enumerate(chart.nodes)}
        self._titles = [_title_lines(node.title) for node in chart.nodes]
        self._marks = [" · ".join(chart.marks(node)) for node in chart.nodes]
        self._links = [(self.numbers[edge.source], self.numbers[edge.target]) for edge in chart.edges]
        widths = [_box_width(title, marks) for title, marks in zip(self._titles, self._marks, strict=True)]
        start = next(number for number, node in enumerate(chart.nodes) if node.start)
        self._layout = Panels([node.chapter for node in chart.nodes], widths, self._links, start)
        self._ports = _ports([route for route in self._layout.routes if not self._crosses(route)])

    def svg(self) -> Iterator[str]:
        width, height = self._layout.width + 2 * _MARGIN, self._layout.height + 2 * _MARGIN
        yield f'<svg id="map" viewBox="{-_MARGIN} {-_MARGIN} {width:.0f} {height:.0f}"><defs>'
        for result in RESULTS:
            yield (
                f'<marker id="to-{result}" class="{result}" viewBox="0 0 10 10" refX="8" refY="5" orient="auto" '
                'markerUnits="userSpaceOnUse" markerWidth="11" markerHeight="11"><path d="M0 0L10 5L0 10z"/></marker>'
            )
        yield "</defs>"
        if any(panel.chapter for panel in self._layout.panels):
            yield from map(self._panel, self._layout.panels)
        for edge, link, route in zip(self._chart.edges, self._links, self._layout.routes, strict=True):
            yield self._edge(edge, link, route)
        for number, node in enumerate(self._chart.nodes):
            yield self._node(number, node)
        yield "</svg>"

    def _panel(self, panel: Panel) -> str:
        return (
            f'<g class="chapter" transform="translate({panel.x:.0f} {panel.y:.0f})">'
            f'<rect width="{panel.width:.0f}" height="{panel.height:.0f}" rx="12"/>'
            f'<text x="18" y="{TITLE_HEIGHT - 22}">{escape(panel.chapter)}</text></g>'
        )

    def _crosses(self, route: list[Slot]) -> bool:
        return self._layout.panel_of[route[0]] is not self._layout.panel_of[route[-1]]

    def _node(self, number: int, node: Node) -> str:
        slot, title, marks = self._layout.nodes[number], self._titles[number], self._marks[number]
        flags = {
            "start": node.start,
            "interrupts": node.interrupts,
            "roll": node.rolls,
            "unvisited": node.runs == 0,
        }
        classes = " ".join(filter(None, ["node", node.ending, *(name for name, on in flags.items() if on)]))
        lines = [*(("", line) for line in title), *([(' class="marks"', marks)] if marks else [])]
        first = BOX_HEIGHT / 2 - (len(lines) - 1) * _LINE / 2 + 4
        texts = (
            f'<text{kind} y="{first + _LINE * i:.0f}">{escape(text)}</text>'
            for i, (kind, text) in enumerate(lines)
        )
        return (
            f'<g id="n{number}" class="{classes}" tabindex="0" role="button" '
            f'transform="translate({slot.x:.0f} {self._layout.top(slot)})"><title>{escape(node.title)}</title>'
            f'<rect x="{-slot.width / 2:.0f}" width="{slot.width:.0f}" height="{BOX_HEIGHT}" '
            f'rx="{BOX_HEIGHT // 2 if node.ending else 5}"/>{"".join(texts)}</g>'
        )

    def _edge(self, edge: Edge, link: tuple[int, int], route: list[Slot]) -> str:
        crosses = self._crosses(route)
        path = self._crossing(*route) if crosses else self._path(route)
        is_faint = crosses or route[-1].row < route[0].row
        flags = {"call": edge.call, "faint": is_faint, "unvisited": edge.times == 0}
        classes = " ".join(["edge", edge.result or "plain", *(name for name, on in flags.items() if on)])
        caption = "\n".join([*edge.labels, *([] if edge.times is None else [f"×{edge.times}"])])
        return (
            f'<path class="{classes}" data-from="n{link[0]}" data-to="n{link[1]}" '
            f'stroke-width="{self._chart.weight(edge) + 0.3:.1f}" d="{path}">'
            f"<title>{escape(caption)}</title></path>"
        )

    def _crossing(self, source: Slot, target: Slot) -> str:
        """A line between panels: from side to side, or down their left if they are in one column."""
        here, there = self._layout.panel_of[source], self._layout.panel_of[target]
        out, into = 1 if there.x > here.x else -1, 1 if there.x < here.x else -1
        x1, x2 = source.x + out * source.width / 2, target.x + into * target.width / 2
        y1, y2 = (self._layout.top(slot) + BOX_HEIGHT // 2 for slot in (source, target))
        bend = here.x + here.width + _MARGIN if out > 0 else here.x - _MARGIN
        return f"M{x1:.0f} {y1}C{bend + out * 40:.0f} {y1} {bend + into * 40:.0f} {y2} {x2:.0f} {y2}"

    def _path(self, route: list[Slot]) -> str:
        source, target = route[0], route[-1]
        if source is target:
            x, y = source.x + source.width / 2, self._layout.top(source) + BOX_HEIGHT / 2
            return f"M{x:.0f} {y - 10:.0f}c24 -12 24 32 1 20"
        down = source.row < target.row
        path: list[str] = []
        for here, there in pairwise(route):
            x1, x2 = (
                self._ports.get((here, there, True), here.x),
                self._ports.get((there, here, False), there.x),
            )
            y1, y2 = (
                self._layout.top(here) + BOX_HEIGHT * down,
                self._layout.top(there) + BOX_HEIGHT * (not down),
            )
            bend = (y1 + y2) // 2
            path.append(f"{'L' if path else 'M'}{x1:.0f} {y1}C{x1:.0f} {bend} {x2:.0f} {bend} {x2:.0f} {y2}")
        return "".join(path)


def _ports(routes: list[list[Slot]]) -> dict[tuple[Slot, Slot, bool], float]:
    """Where each line meets its box, by the box, the line's other end and whether it is leaving."""
    sides: dict[tuple[Slot, bool], dict[tuple[Slot, bool], None]] = defaultdict(dict)
    for route in routes:
        for box, other, leaving in ((route[0], route[1], True), (route[-1], route[-2], False)):
            if box is not other:
                sides[box, other.row > box.row][other, leaving] = None
    ports = {}
    for (box, bottom), ends in sides.items():
        apart = min(16, (box.width - 40) / len(ends))
        # Of two lines between the same boxes, the one going down is on the left at both ends.
        for place, (other, leaving) in enumerate(sorted(ends, key=lambda end: (end[0].x, end[1] != bottom))):
            ports[box, other, leaving] = box.x + (place - (len(ends) - 1) / 2) * apart
    return ports


def _title_lines(title: str) -> list[str]:
    first, *rest = wrap(title, _TITLE_COLUMNS) or [""]
    return [first, clipped(" ".join(rest), _TITLE_COLUMNS + 4)] if rest else [first]


def _box_width(title: list[str], marks: str) -> float:
    letters = max(
        sum(2 if east_asian_width(c) in "WF" else 1.2 if c.isupper() else 1 for c in line) for line in title
    )
    return max(80, letters * _TITLE_LETTER + 24, len(marks) * _MARK_LETTER + 30)
