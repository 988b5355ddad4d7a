"""What tests and authors' tools may do to a game that its story does not."""

from msgspec import structs

from solo.engine.driver import Driver
from solo.engine.faults import Refusal
from solo.engine.game import Game
from solo.rules.events import Event
from solo.rules.mistakes import Mistake
from solo.rules.sheet import Value
from solo.story.adventure import Scene
from solo.story.assembler import CompileContext
from solo.story.blocks import Paragraph, Span
from solo.story.compiler import SceneCompiler
from solo.story.diagnostics import Report
from solo.story.ops import SCENE_MENU


def perform(game: Game, instruction: str) -> list[Event]:
    """Runs one instruction, as the body of a choice in this scene would."""
    adventure, frame = game.adventure, game.state.frame
    scene = adventure.scenes[frame.scene]
    extended: Scene = structs.replace(scene, ops=list(scene.ops), anchors=dict(scene.anchors))
    context = CompileContext(
        adventure.reader, Report(list(adventure.sources)), lambda link: None, dict(adventure.endings)
    )
    menu = SCENE_MENU if SCENE_MENU in scene.anchors and not frame.rolls else frame.at
    blocks = [Paragraph([Span(instruction, scene.at)], scene.at)]
    SceneCompiler(extended, context).compile_aside([*blocks], scene.anchors.get(menu, 0))
    if errors := [diagnostic for diagnostic in context.report.diagnostics if diagnostic.is_error]:
        raise Refusal(str(Mistake(errors[0].code, errors[0].message, errors[0].hint)))

    def run(driver: Driver) -> None:
        driver.runner.navigator.scene, driver.runner.navigator.endings = extended, context.endings
        driver.run(len(scene.ops))

    return game.intervene(run)


def jump(game: Game, scene: str) -> list[Event]:
    """Enters a scene, forgetting every return point."""
    try:
        target = game.adventure.reader.declared.need_scene(scene, "unknown-name")
    except Mistake as mistake:
        raise Refusal(str(mistake)) from None

    def run(driver: Driver) -> None:
        driver.state.stack.clear()
        driver.run(driver.runner.navigator.enter(target))

    return game.intervene(run)


def evaluate(game: Game, expression: str) -> Value:
    """Any dice in it come from the stream for printed text."""
    try:
        value: Value = game.adventure.reader.expression(expression).evaluate(game.table)
    except Mistake as mistake:
        raise Refusal(str(mistake)) from None
    return value
