"""Carries a game over to a new version of its adventure."""

from itertools import takewhile

from solo.engine.checkpoints import state_of
from solo.engine.driver import Driver
from solo.engine.game import Game
from solo.engine.state import Frame
from solo.rules.events import Event
from solo.story.adventure import Adventure
from solo.words import catalog

_ = catalog(__name__)


def carry_over(game: Game, adventure: Adventure) -> Game:
    """The same game at the same place. Its `events` say what the edit cost, and show the scene if it reads anew."""
    before = scene_text(game)
    reloaded = Game.resume(adventure, game.checkpoint, game.past, dice=game.dice)
    reloaded.events = [Event("notice", _("The adventure has been reloaded.")), *reloaded.events]
    after = scene_text(reloaded)
    if [str(event.words) for event in after] != [str(event.words) for event in before]:
        reloaded.events += [Event("notice", _("This scene now reads:")), *after]
    return reloaded


def scene_text(game: Game) -> list[Event]:
    """The present scene as it would read now. A copy of the game plays it, so none of its instructions run twice."""
    state = state_of(game.checkpoint.snapshot)
    scene = state.frame.scene
    state.frame, state.ending, state.stack = Frame(scene, interrupt=True), None, []
    state.visits[scene] = max(0, state.visits.get(scene, 0) - 1)
    copy = Driver(game.adventure, state, narrating=True)
    copy.begin()
    heading, *rest = copy.stage.take_events()
    own = takewhile(lambda event: event.type != "scene", rest)
    return [heading, *(event for event in own if event.type == "text")]
