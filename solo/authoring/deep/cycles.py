"""Finds where play goes round and round with no way to an ending."""

from collections import defaultdict
from collections.abc import Iterator

from solo.authoring.deep.points import Point
from solo.authoring.deep.search import Edge, Region, Search
from solo.authoring.deep.space import Cell, States
from solo.authoring.deep.witness_search import may_be_reached


def cycles(search: Search) -> Iterator[tuple[str, bool, Region]]:
    """Each scene that play might come back to for ever, whether it asks anything there, and in which states.

    A scene that only leads into such a cycle is left out, and so is one that leads to a fault.
    """
    stops = search.stops("ended", "stuck", "fault", "overflow")
    onward = _progress(search, stops)
    if onward != stops and not may_be_reached(search, search.outside(search.leading_to(onward))):
        return
    endless = search.outside(search.leading_to(stops))
    if not may_be_reached(search, endless):
        return
    menus = {node: endless[node] for node, _point in search.menus() if node in endless}
    silent = search.outside(search.leading_to(menus, endless), endless)
    for asking, region in ((True, menus), (False, silent)):
        scenes: dict[str, Region] = {}
        for node, states in region.items():
            if isinstance(node.place, Point):
                scenes.setdefault(node.place.frame.scene, {})[node] = states
        for scene, here in scenes.items():
            beyond = search.outside(search.leading_to(here, endless), endless)
            if recurring := search.outside(search.leading_to(beyond, endless), here):
                yield scene, asking, recurring


def _progress(search: Search, stops: Region) -> Region:
    """The stops, and the states about to raise a counter that no cycle lowers.

    Play that can always reach one of these can always reach a stop. That is cheaper to show, since it
    looks a few choices ahead and not to the end of the story.
    """
    raising: dict[Cell, list[Edge]] = defaultdict(list)
    lowering: dict[Cell, list[Edge]] = defaultdict(list)
    for edge in (edge for node in search.nodes.values() for edge in node.incoming):
        for change in edge.changes:
            if change.cell[:1] in (("variable",), ("clock",)):
                (raising if change.amount > 0 else lowering)[change.cell].append(edge)
    found = dict(stops)
    # A counter also qualifies if every step that lowers it can reach the progress found so far.
    while one_way := [cell for cell in raising if _all_lead_to(search, lowering[cell], found)]:
        for cell in one_way:
            room = _room_in(search, cell)
            for edge in raising.pop(cell):
                states = edge.source.states & edge.fork.split.cases[edge.results] & room
                found[edge.source] = found.get(edge.source, search.flow.model.space.nothing) | states
    return found


def _all_lead_to(search: Search, edges: list[Edge], goal: Region) -> bool:
    """Whether every state at these edges can reach the goal without leaving their scenes."""
    sources = {edge.source: edge.source.states for edge in edges}
    scenes = {node.place.frame.scene for node in sources if isinstance(node.place, Point)}
    nearby = {
        node: node.states
        for point, node in search.nodes.items()
        if isinstance(point, Point) and point.frame.scene in scenes
    }
    return not sources or not search.outside(search.leading_to(goal, nearby), sources)


def _room_in(search: Search, cell: Cell) -> States:
    """The states in which a counter is short of its cap. At the cap it may seem not to move."""
    model = search.flow.model
    cap = model.adventure.clocks[cell[1]] if cell[0] == "clock" else model.counters.caps.get(cell)
    room = model.space.everything
    for value in (cap, -cap) if cap else ():
        if value in model.space.columns[cell].holding:
            room &= ~model.space.holding(cell, value)
    return room
