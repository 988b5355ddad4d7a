"""Finds the steps that no circle can hold, since play cannot keep taking them.

Play that can always come to such a step, or to a stop, can always come to a stop. That is far less work to
show, because it looks a few choices ahead and not to the end of the story.
"""

from collections import defaultdict

from solo.authoring.deep.points import Point
from solo.authoring.deep.search import Edge, Region, Search
from solo.authoring.deep.space import Cell, States


def ways_on(search: Search, stops: Region) -> Region:
    """The stops, and the states that are about to raise a counter which no circle lowers."""
    raising: dict[Cell, list[Edge]] = defaultdict(list)
    lowering: dict[Cell, list[Edge]] = defaultdict(list)
    for edge in (edge for node in search.nodes.values() for edge in node.incoming):
        for change in edge.changes:
            if change.cell[:1] in (("variable",), ("clock",)):
                (raising if change.amount > 0 else lowering)[change.cell].append(edge)
    found = dict(stops)
    # A clock that is wound back only as a day is counted is such a counter too, once the days are.
    while ratchets := [cell for cell in raising if _all_lead_to(search, lowering[cell], found)]:
        for cell in ratchets:
            room = _room_in(search, cell)
            for edge in raising.pop(cell):
                states = edge.source.states & edge.fork.split.cases[edge.results] & room
                found[edge.source] = found.get(edge.source, search.flow.model.space.nothing) | states
    return found


def _all_lead_to(search: Search, edges: list[Edge], goal: Region) -> bool:
    """Without leaving their scenes."""
    sources = {edge.source: edge.source.states for edge in edges}
    scenes = {node.place.spot.scene for node in sources if isinstance(node.place, Point)}
    nearby = {
        node: node.states
        for point, node in search.nodes.items()
        if isinstance(point, Point) and point.spot.scene in scenes
    }
    return not sources or not search.outside(search.leading_to(goal, nearby), sources)


def _room_in(search: Search, cell: Cell) -> States:
    """At a cap a counter stands for any number of values, and so may seem not to move."""
    model = search.flow.model
    cap = model.adventure.clocks[cell[1]] if cell[0] == "clock" else model.counters.caps.get(cell)
    room = model.space.everything
    for value in (cap, -cap) if cap else ():
        if value in model.space.columns[cell].holding:
            room &= ~model.space.holding(cell, value)
    return room
