"""Compiles an instruction that is typed during play, leaving the adventure as it was."""

from msgspec import Struct, structs

from solo.rules.mistakes import Mistake
from solo.rules.sheet import Sheet
from solo.rules.table import World
from solo.story.adventure import Adventure, Ending, Scene
from solo.story.assembler import CompileContext
from solo.story.blocks import Paragraph, Span
from solo.story.compiler import SceneCompiler
from solo.story.diagnostics import Report


class Typed(Struct):
    scene: Scene
    """A copy of the scene, with the instruction's steps after its own."""
    endings: dict[str, Ending]
    newcomers: list[Sheet]
    """The stock foes that it names, and that are not yet in the game."""


def compile_typed(adventure: Adventure, world: World, scene: Scene, instruction: str, then: int) -> Typed:
    """Compiles an instruction to run as a choice's body would, and go on to the step `then`. Raises `Mistake`."""
    extended = structs.replace(scene, ops=list(scene.ops), anchors=dict(scene.anchors))
    reader, report = adventure.reader(world), Report(list(adventure.sources))
    context = CompileContext(reader, report, lambda link: None, dict(adventure.endings))
    SceneCompiler(extended, context).compile_typed([Paragraph([Span(instruction, scene.at)], scene.at)], then)
    if error := next((found for found in report.diagnostics if found.is_error), None):
        raise Mistake(error.code, error.message, error.hint)
    newcomers = [sheet for sheet in reader.declared.cast.values() if sheet.id not in world.cast]
    return Typed(extended, context.endings, newcomers)
