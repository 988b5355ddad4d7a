"""What an author is shown once their game has been carried over to an edited adventure."""

from itertools import takewhile

from solo.engine.checkpoints import state_of
from solo.engine.game import Game
from solo.engine.search import SearchGame
from solo.engine.state import Frame
from solo.rules.events import Event
from solo.rules.procedure import Throw


def scene_text(game: Game) -> list[Event]:
    """The present scene as it would read now. A copy of the game plays it, so none of its instructions run twice."""
    state = state_of(game.checkpoint.snapshot)
    scene = state.frame.scene
    state.frame, state.ending, state.stack = Frame(scene, interrupt=True), None, []
    state.visits[scene] = max(0, state.visits.get(scene, 0) - 1)
    copy = SearchGame(game.adventure, state, confirming=False, narrating=True)
    while isinstance(copy.waiting, Throw):
        copy.step(copy.seeded_throw())
    heading, *rest = copy.table.take_events()
    own = takewhile(lambda event: event.type != "scene", rest)
    return [heading, *(event for event in own if event.type == "text")]
