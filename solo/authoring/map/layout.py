"""A layered layout: orders each row for few crossings, then spaces it so that lines run straight."""

from bisect import bisect_right, insort
from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct, field

from solo.authoring.map.layers import Link, rows_of

_GAP = 26
_LANE_GAP = 14
_SWEEPS = 12
_WORK = 400_000
"""Slots times sweeps, which keeps a huge map to seconds."""
_LONGEST_LANE = 80
"""In rows. A longer link is drawn straight."""


class Slot(Struct, eq=False):
    """A place in a row: a node's, or a lane's, which has no width and carries links past the row."""

    row: int
    width: float = 0
    x: float = 0
    """Its centre."""
    above: list["Slot"] = field(default_factory=list)
    below: list["Slot"] = field(default_factory=list)


class Layout(Struct):
    nodes: list[Slot]
    routes: list[list[Slot]]
    """For each link, from its source to its target."""
    width: float
    rows: int


def lay_out(widths: Sequence[float], links: Sequence[Link], start: int) -> Layout:
    nodes = [Slot(row, width) for row, width in zip(rows_of(len(widths), links, start), widths, strict=True)]
    lanes: dict[tuple[int, int], Slot] = {}
    routes = [_route(nodes, link, lanes) for link in links]
    steps = dict.fromkeys((a, b) if a.row < b.row else (b, a) for route in routes for a, b in pairwise(route))
    for upper, lower in steps:
        if lower.row == upper.row + 1:
            upper.below.append(lower)
            lower.above.append(upper)
    slots = [*nodes, *lanes.values()]
    rows: list[list[Slot]] = [[] for _row in range(1 + max(node.row for node in nodes))]
    for slot in slots:
        rows[slot.row].append(slot)
    sweeps = max(2, min(_SWEEPS, _WORK // len(slots)))
    rows = _reduce_crossings(rows, sweeps)
    _space(rows, sweeps)
    left = min(slot.x - slot.width / 2 for slot in slots)
    for slot in slots:
        slot.x -= left
    return Layout(nodes, routes, max(slot.x + slot.width / 2 for slot in slots), len(rows))


def _route(nodes: list[Slot], link: Link, lanes: dict[tuple[int, int], Slot]) -> list[Slot]:
    """The slots that a link passes. Links to one target share lanes, so twenty ways to a hub are one line."""
    source, target = nodes[link[0]], nodes[link[1]]
    passed = range(source.row, target.row, 1 if source.row < target.row else -1)[1:]
    between = passed if len(passed) <= _LONGEST_LANE else ()
    return [source, *(lanes.setdefault((link[1], row), Slot(row)) for row in between), target]


def _reduce_crossings(rows: list[list[Slot]], sweeps: int) -> list[list[Slot]]:
    """Sorts each row by where its neighbours are, down the page and up again, and keeps the best."""
    for row in rows:
        _number(row)
    best, fewest = rows, None
    for sweep in range(sweeps):
        down = sweep % 2 == 0
        for row in rows if down else reversed(rows):
            row.sort(key=lambda slot: _mean_x((slot.above if down else slot.below) or [slot]))
            _number(row)
        crossings = sum(map(_crossings_below, rows))
        if fewest is None or crossings < fewest:
            best, fewest = [list(row) for row in rows], crossings
    return best


def _number(row: list[Slot]) -> None:
    for place, slot in enumerate(row):
        slot.x = (place + 0.5) / len(row)


def _mean_x(slots: list[Slot]) -> float:
    return sum(slot.x for slot in slots) / len(slots)


def _crossings_below(row: list[Slot]) -> int:
    crossings = 0
    ends: list[float] = []
    for slot in row:
        for x in sorted(lower.x for lower in slot.below):
            crossings += len(ends) - bisect_right(ends, x)
            insort(ends, x)
    return crossings


def _space(rows: list[list[Slot]], sweeps: int) -> None:
    for row in rows:
        _settle(row, [(0, 1)] * len(row))
    for sweep in range(4 * sweeps):
        for row in reversed(rows) if sweep % 2 else rows:
            _settle(row, [_pull(slot) for slot in row])


def _pull(slot: Slot) -> tuple[float, float]:
    """The x to which a slot's neighbours pull it, and how hard. Long lines pull hardest, to stay straight."""
    total = weights = 0.0
    for other in (*slot.above, *slot.below):
        weight = 1 if slot.width or other.width else 6
        total += weight * other.x
        weights += weight
    return (total / weights, weights) if weights else (0, 0.01)


def _settle(row: list[Slot], pulls: Sequence[tuple[float, float]]) -> None:
    """Moves each slot as near to its pull as order and spacing allow. Slots that collide move as one."""
    offsets = [0.0]
    for left, right in pairwise(row):
        offsets.append(
            offsets[-1] + (left.width + right.width) / 2 + (_GAP if left.width and right.width else _LANE_GAP)
        )
    blocks: list[tuple[float, float, int]] = []
    for (wanted, weight), offset in zip(pulls, offsets, strict=False):
        shift, size = wanted - offset, 1
        while blocks and blocks[-1][0] > shift:
            other_shift, other_weight, other_size = blocks.pop()
            shift = (shift * weight + other_shift * other_weight) / (weight + other_weight)
            weight, size = weight + other_weight, size + other_size
        blocks.append((shift, weight, size))
    shifts = (shift for shift, _weight, size in blocks for _slot in range(size))
    for slot, offset, shift in zip(row, offsets, shifts, strict=False):
        slot.x = offset + shift
