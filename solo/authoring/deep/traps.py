"""Finds where play circles with no way to an ending."""

from collections.abc import Iterator

from solo.authoring.deep.points import Point
from solo.authoring.deep.pursuit import may_be_reached
from solo.authoring.deep.ratchets import ways_on
from solo.authoring.deep.search import Region, Search


def circles(search: Search) -> Iterator[tuple[str, bool, Region]]:
    """Each scene that play might come back to for ever, whether it asks anything there, and in which states.

    A scene that only leads into such a circle is not one, and nor is one that leads to a fault.
    """
    stops = search.stops("ended", "stuck", "fault", "deep")
    onward = ways_on(search, stops)
    if onward != stops and not may_be_reached(search, search.outside(search.leading_to(onward))):
        return
    doomed = search.outside(search.leading_to(stops))
    if not may_be_reached(search, doomed):
        return
    menus = {node: doomed[node] for node, _point in search.menus() if node in doomed}
    silent = search.outside(search.leading_to(menus, doomed), doomed)
    for asking, region in ((True, menus), (False, silent)):
        scenes: dict[str, Region] = {}
        for node, states in region.items():
            if isinstance(node.place, Point):
                scenes.setdefault(node.place.spot.scene, {})[node] = states
        for scene, here in scenes.items():
            beyond = search.outside(search.leading_to(here, doomed), doomed)
            if recurring := search.outside(search.leading_to(beyond, doomed), here):
                yield scene, asking, recurring
