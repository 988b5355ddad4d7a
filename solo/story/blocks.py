"""The tree that Markdown is read into. Each `at` is a position, as `Source` counts them."""

from typing import TypeAlias

from msgspec import Struct, structs

from solo.story.prose import ADDED, AFTER_GAP, Run, plain, tidy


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
    is_wikilink: bool = False


Inline: TypeAlias = Run | Placeholder | Span | Link


class Paragraph(Struct):
    inlines: list[Inline]
    at: int


class Heading(Struct):
    level: int
    inlines: list[Inline]
    at: int
    underlined: bool
    names: tuple[str, ...] = ()
    """Those that `{#id}` and `<a name>` give it."""
    typed: str = ""
    """Its whole line, if a comment or an anchor was cut from it."""


class Item(Struct):
    blocks: "list[Block]"
    at: int
    names: tuple[str, ...] | None = None
    """What `entry_names` found, which is asked many times."""
    names_end: int = 0
    """How many characters they take, with their colon."""
    box: str = ""
    """A task list's `[ ]` or `[x]`."""


class Listing(Struct):
    items: list[Item]
    first_number: int | None
    at: int


class Quote(Struct):
    blocks: "list[Block]"
    at: int
    callout: str = ""
    """A callout's type."""


class Code(Struct):
    info: str
    text: str
    at: int


class Rule(Struct):
    at: int


Block: TypeAlias = Paragraph | Heading | Listing | Quote | Code | Rule


_SHOWN = (Run, Placeholder)


def text_of(inlines: list[Inline]) -> str:
    """The text as it was typed, less emphasis, instructions and hidden links. Keys are made from it."""
    text = ""
    for part in inlines:
        if type(part) is Run and not part.style & ADDED:
            text += part.text
        elif type(part) is Placeholder and not part.style & ADDED:
            text += f"{{{part.source}}}"
    return " ".join(text.split())


def has_text(inlines: list[Inline]) -> bool:
    """Whether `text_of` them is anything."""
    for part in inlines:
        if (
            isinstance(part, _SHOWN)
            and not part.style & ADDED
            and (not isinstance(part, Run) or part.text.strip())
        ):
            return True
    return False


def shown_text(inlines: list[Inline]) -> str:
    """The text as it is shown where nothing is run: in a heading, or in the blurb."""
    if len(inlines) == 1 and type(inlines[0]) is Run and not inlines[0].style:
        return " ".join(inlines[0].text.split())
    runs = (_as_run(part) for part in inlines if not isinstance(part, Link))
    return " ".join(plain(tidy(Run(run.text, run.style & ~AFTER_GAP) for run in runs)).split())


def _as_run(part: Run | Placeholder | Span) -> Run:
    if isinstance(part, Placeholder):
        return Run(f"{{{part.source}}}", part.style)
    return part if isinstance(part, Run) else Run(part.source)


def restyled(inline: Inline, style: int) -> Inline:
    """With a style besides its own."""
    return structs.replace(inline, style=inline.style | style) if isinstance(inline, _SHOWN) else inline
