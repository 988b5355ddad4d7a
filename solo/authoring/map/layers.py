"""Puts a graph's nodes into rows, so that the story runs down the page."""

import heapq
from collections.abc import Iterator, Sequence
from typing import TypeAlias

Link: TypeAlias = tuple[int, int]


def rows_of(count: int, links: Sequence[Link], start: int) -> list[int]:
    """Each node's row. Nodes are numbered as they are written, and only a link that closes a cycle points up."""
    onward, _backward = _neighbours(count, links)
    met = _order_met(onward, start)
    component = components(count, links)
    downward = [
        (a, b) if component[a] != component[b] or met[a] < met[b] else (b, a) for a, b in links if a != b
    ]
    below, above = _neighbours(count, downward)
    top_down = list(_finished(below))[::-1]
    rows = [0] * count
    for node in top_down:
        rows[node] = max((rows[parent] + 1 for parent in above[node]), default=0)
    # What the start does not lead to, such as a `when` scene, sits just above where it joins the story.
    from_start = set(_finished(onward, [start]))
    for node in reversed(top_down):
        if below[node] and node not in from_start:
            rows[node] = min(rows[child] for child in below[node]) - 1
    return rows


def _neighbours(count: int, links: Sequence[Link]) -> tuple[list[list[int]], list[list[int]]]:
    onward: list[list[int]] = [[] for _node in range(count)]
    backward: list[list[int]] = [[] for _node in range(count)]
    for source, target in links:
        onward[source].append(target)
        backward[target].append(source)
    return onward, backward


def _order_met(onward: list[list[int]], start: int) -> dict[int, int]:
    """Numbers the nodes as a reader meets them who always turns to the earliest scene on offer."""
    met: dict[int, int] = {}
    for root in (start, *range(len(onward))):
        waiting = [root]
        while waiting:
            if (node := heapq.heappop(waiting)) not in met:
                met[node] = len(met)
                for target in onward[node]:
                    heapq.heappush(waiting, target)
    return met


def _finished(
    onward: list[list[int]], roots: Sequence[int] | None = None, seen: set[int] | None = None
) -> Iterator[int]:
    """A depth-first postorder: each node comes after all that it leads to, but for cycles."""
    seen = set() if seen is None else seen
    path = [(-1, iter(range(len(onward)) if roots is None else roots))]
    while path:
        node, targets = path[-1]
        target = next((target for target in targets if target not in seen), None)
        if target is not None:
            seen.add(target)
            path.append((target, iter(onward[target])))
        elif path.pop() and path:
            yield node


def components(count: int, links: Sequence[Link]) -> dict[int, int]:
    """Kosaraju's strongly connected components: nodes that lead to one another share a number."""
    onward, backward = _neighbours(count, links)
    seen: set[int] = set()
    return {
        node: root for root in list(_finished(onward))[::-1] for node in _finished(backward, [root], seen)
    }
