"""Reads the instructions at the top of a scene that are about the scene itself: `when`, `quiet` and `takes`."""

from itertools import takewhile

from solo.story.assembler import Assembler, LocatedInstruction, has_verb, is_blank
from solo.story.blocks import Block, Paragraph, Span, has_text
from solo.story.prose import Run

_HEADER = {"was", "quiet", "takes"}


def take_header(assembler: Assembler, blocks: list[Block]) -> list[Block]:
    """Records them on the assembler's scene, and returns the blocks without them."""
    return _take_quiet_and_takes(assembler, _take_when(assembler, blocks))


def _take_when(assembler: Assembler, blocks: list[Block]) -> list[Block]:
    verb_of = assembler.reader.verb_of
    for index, block in enumerate(blocks):
        if not isinstance(block, Paragraph):
            break
        verbs = [verb_of(inline.source) for inline in block.inlines if isinstance(inline, Span)]
        if "when" in verbs and set(verbs) <= {"when", *_HEADER} and not has_text(block.inlines):
            span = next(i for i in block.inlines if isinstance(i, Span) and verb_of(i.source) == "when")
            placed = assembler.pieces([span])[0]
            assembler.scene.when = (
                placed.instruction.expression if isinstance(placed, LocatedInstruction) else None
            )
            rest = Paragraph([inline for inline in block.inlines if inline is not span], block.at)
            return [*blocks[:index], rest, *blocks[index + 1 :]]
        if set(verbs) - _HEADER or has_text(block.inlines):
            break
    return blocks


def _take_quiet_and_takes(assembler: Assembler, blocks: list[Block]) -> list[Block]:
    """Takes `quiet` and `takes` out of the scene's first two paragraphs, as far as its first words."""
    verb_of = assembler.reader.verb_of
    for index, block in enumerate(blocks[:2]):
        if type(block) is not Paragraph:
            break
        opening = takewhile(lambda i: type(i) is Span or (type(i) is Run and is_blank(i)), block.inlines)
        spans = [i for i in opening if type(i) is Span and verb_of(i.source) in ("quiet", "takes")]
        if spans:
            assembler.scene.quiet |= any(has_verb(piece, "quiet") for piece in assembler.pieces([*spans]))
            blocks[index] = Paragraph([inline for inline in block.inlines if inline not in spans], block.at)
        if any(type(inline) is Run and not is_blank(inline) for inline in block.inlines):
            break
    return blocks
