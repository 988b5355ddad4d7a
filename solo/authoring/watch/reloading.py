"""What an author is shown once their game has been carried over to an edited adventure."""

from itertools import takewhile

from msgspec import structs

from solo.engine.checkpoints import Answer, state_of
from solo.engine.game import Game
from solo.engine.search import SearchGame
from solo.engine.state import Frame
from solo.rules.events import Event
from solo.rules.procedure import Question, Throw
from solo.story.ops import SCENE_MENU, Menu

_BEAT = "(beat)"


def scene_text(game: Game) -> list[Event]:
    """The present beat as it would read now. A copy of the game plays it, so none of its instructions run twice."""
    state = state_of(game.checkpoint.snapshot)
    scene = game.adventure.scenes[state.frame.scene]
    menus = [op for op in scene.ops if type(op) is Menu and op.key in (SCENE_MENU, *scene.menus)]
    here = scene.anchors.get(state.frame.at, 0)
    beat = max((menu.to for menu in menus if not menu.repeats and menu.to <= here), default=0)
    # Play can start only at an anchor, so the copy gets one there.
    anchors = {**scene.anchors, _BEAT: beat}
    scenes = {**game.adventure.scenes, scene.id: structs.replace(scene, anchors=anchors)}
    state.frame, state.ending, state.stack = Frame(scene.id, _BEAT, interrupt=True), None, []
    adventure = structs.replace(game.adventure, scenes=scenes)
    copy = SearchGame(adventure, state, confirming=False, narrating=True)
    while isinstance(waiting := copy.waiting, Throw) or (
        isinstance(waiting, Question) and waiting.present_text is not None
    ):
        if isinstance(waiting, Throw):
            copy.step(copy.seeded_throw())
        else:
            copy.step(Answer(option=waiting.default, text=waiting.present_text or ""))
    own = takewhile(lambda event: event.type != "scene", copy.table.take_events())
    facts = {"scene": scene.id, "chapter": scene.chapter, "interrupt": False}
    heading = [] if scene.quiet else [Event("scene", scene.title, facts=facts)]
    return [*heading, *(event for event in own if event.type == "text")]
