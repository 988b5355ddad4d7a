"""Tells a list of choices from a list of entries, and both from prose."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from solo.rules.verbs import ALWAYS
from solo.rules.vocabulary import Vocabulary, fold
from solo.story.blocks import Block, Heading, Inline, Item, Link, Listing, Paragraph, Quote, Span, text_of
from solo.story.instructions import GUARDS, InstructionReader
from solo.story.prose import Run
from solo.story.spacing import NO_BREAK

ALWAYS_NAME = Vocabulary({ALWAYS: "siempre"})

_NAME = r"[^\W\d][\w-]*+(?: (?!or |o |and |y )[^\W\d][\w-]*+){0,2}"
_PREFIX = re.compile(rf"\s*({_NAME}(?:\s*(?:,|/| or | o | and | y )\s*{_NAME})*)\s*:")
_SEPARATOR = re.compile(r"\s*(?:,|/| or | o | and | y )\s*")
_OF_INLINES = (Paragraph, Heading)


def inlines_in(blocks: Sequence[Block]) -> Iterator[Inline]:
    for block in blocks:
        if isinstance(block, _OF_INLINES):
            yield from block.inlines
        elif isinstance(block, Quote):
            yield from inlines_in(block.blocks)
        elif isinstance(block, Listing):
            for item in block.items:
                yield from inlines_in(item.blocks)


def repeated_labels(blocks: Sequence[Block]) -> set[str]:
    """The first lines that several items have, folded."""
    seen: set[str] = set()
    repeated: set[str] = set()
    waiting = list(blocks)
    while waiting:
        block = waiting.pop()
        if type(block) is Quote:
            waiting += block.blocks
        elif type(block) is Listing:
            for item in block.items:
                waiting += item.blocks[1:]
                if item.blocks and type(item.blocks[0]) is Paragraph:
                    label = fold(text_of(item.blocks[0].inlines))
                    (repeated if label in seen else seen).add(label)
    return repeated


def is_live(inline: Inline, reader: InstructionReader) -> bool:
    """Whether it is a link, or an instruction other than a guard."""
    return type(inline) is Link or (type(inline) is Span and reader.verb_of(inline.source) not in GUARDS)


def is_choices(listing: Listing, reader: InstructionReader) -> bool:
    return any(
        any(is_live(inline, reader) for inline in inlines_in(item.blocks))
        or any(
            is_choices(block, reader) if isinstance(block, Listing) else isinstance(block, Paragraph | Quote)
            for block in item.blocks[1:]
        )
        for item in listing.items
    )


def entry_names(item: Item) -> Sequence[str]:
    """The words before the colon, if the item starts as an entry does."""
    if item.names is None:
        opening = _opening(item)
        item.names, item.names_end = _names_in(opening), len(opening)
    return item.names


def entry_body(item: Item) -> list[Block]:
    """The item, less its names and their colon."""
    first = item.blocks[0]
    if not entry_names(item) or not isinstance(first, Paragraph):
        return item.blocks
    inlines, left = list(first.inlines), item.names_end
    while left > 0 and isinstance(run := inlines[0], Run):
        inlines[:1] = [Run(run.text[left:], run.style)] if len(run.text) > left else []
        left -= len(run.text)
    return [Paragraph(inlines, first.at), *item.blocks[1:]]


def _opening(item: Item) -> str:
    """An item's first words, as far as a colon. Empty if none comes soon."""
    if not item.blocks or not isinstance(item.blocks[0], Paragraph):
        return ""
    opening = ""
    for inline in item.blocks[0].inlines[:12]:
        if not isinstance(inline, Run):
            break
        opening += inline.text
    return opening[: opening.find(":", 0, 200) + 1]


@lru_cache(maxsize=256)
def _names_in(opening: str) -> tuple[str, ...]:
    match = _PREFIX.match(opening.replace(NO_BREAK, " "))
    return tuple(_SEPARATOR.split(match[1])) if match else ()
