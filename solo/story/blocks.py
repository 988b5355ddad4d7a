"""The tree that Markdown is read into. Each `at` is a position, as `Source` counts them."""

from typing import TypeAlias

from msgspec import Struct

from solo.story.prose import Run


class Placeholder(Struct):
    """`{expression}`."""

    source: str
    style: int
    at: int


class Span(Struct):
    """A code span in single backticks."""

    source: str
    at: int
    ends_line: bool = False


KIT = "kit:"
"""The `file` of a link to one of the system's procedures, which is always a call."""


class Link(Struct):
    """A link to a scene. Its text follows it as runs, unless an arrow hides it."""

    file: str
    fragment: str
    at: int
    hidden_text: str = ""


Inline: TypeAlias = Run | Placeholder | Span | Link


class Paragraph(Struct):
    inlines: list[Inline]
    at: int


class Heading(Struct):
    level: int
    inlines: list[Inline]
    at: int
    underlined: bool


class Item(Struct):
    blocks: "list[Block]"
    at: int
    names: list[str] | None = None
    """What `entry_names` found, which is asked many times."""
    box: str = ""
    """A task list's `[ ]` or `[x]`."""


class Listing(Struct):
    items: list[Item]
    first_number: int | None
    at: int


class Quote(Struct):
    blocks: "list[Block]"
    at: int


class Code(Struct):
    info: str
    text: str
    at: int


class Rule(Struct):
    at: int


Block: TypeAlias = Paragraph | Heading | Listing | Quote | Code | Rule


_SHOWN = (Run, Placeholder)


def text_of(inlines: list[Inline]) -> str:
    """The text as it was typed, less markup, instructions and hidden links."""
    texts = [
        part.text if isinstance(part, Run) else f"{{{part.source}}}"
        for part in inlines
        if isinstance(part, _SHOWN)
    ]
    return " ".join("".join(texts).split())
