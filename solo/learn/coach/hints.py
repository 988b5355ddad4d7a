"""Picks the way to rank a position's options."""

from collections.abc import Iterator

from solo.learn.coach.estimates import Estimate
from solo.learn.coach.exact import exact_hint
from solo.learn.coach.playouts import Endings
from solo.learn.coach.position import Position
from solo.learn.coach.ranking import Hint


def think(position: Position, endings: Endings | None = None) -> Iterator[Hint]:
    """Ever better hints. The same position always gets the same ones."""
    if position.goal is None:
        yield exact_hint(position)
        return
    estimate = Estimate(position, endings=endings)
    yield estimate.first_ranking()
    estimate.refine()  # It is spread over every option, so it shows the usual ones less surely than that did.
    while not (hint := estimate.refine()).final:
        yield hint
    yield hint


def hint_for(position: Position) -> Hint:
    *_rough, final = think(position)
    return final
