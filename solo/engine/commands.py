"""What can be typed into a game besides an answer to its prompt. Each raises `Refusal` if it is faulty."""

from solo.engine.checkpoints import Answer
from solo.engine.faults import refusing_mistakes
from solo.engine.game import Game
from solo.rules.events import Event
from solo.rules.sheet import Value


def perform(game: Game, instruction: str) -> list[Event]:
    """Runs one instruction, as the body of a choice in this scene would."""
    return game.take(Answer(instruction=instruction, label=instruction))


def jump(game: Game, scene: str) -> list[Event]:
    """Enters a scene, forgetting every return point."""
    with refusing_mistakes():
        target = game.adventure.find_scene(scene)
    return game.take(Answer(jump=target))


def evaluate(game: Game, expression: str) -> Value:
    """Works out an expression, and changes nothing. Any dice in it come from the stream for printed text."""
    with refusing_mistakes():
        value: Value = game.adventure.reader(game.state.world).expression(expression).evaluate(game.table)
    return value
