"""A gamebook's files, as flat lists of blocks whose text is safe to put in an adventure."""

import re
from pathlib import Path
from typing import Literal

from msgspec import Struct, field

_SPECIAL = re.compile(r"[\\`*\[\]<{~]|&(?! )|(?<![^\W_])_|_(?![^\W_])|(?<=%)%|(?<=\])\(")
_MARKUP = re.compile(
    r"\\(.)|(``+) ?(.+?) ?\2|\]\(<[^>]*>\)|\[\^[^\]]*\]|!?\[|[*~]|(?<![^\W_])_|_(?![^\W_])", re.DOTALL
)
_WORD = re.compile(r"[^\W_]+")


class Link(Struct, eq=False):
    """A way on: a link, or a reference such as “turn to 12”. `start` and `end` are in its block's text."""

    kind: Literal["path", "note", "number", "maybe-number"]
    target: str
    at: int
    """Its position in the source."""
    start: int
    end: int = 0
    to: "Block | None" = None
    """None if it is broken."""


class Block(Struct, eq=False):
    """`text` is Markdown in which nothing would run: a link to a passage is only its words."""

    kind: Literal["top", "paragraph", "heading", "table", "verbatim", "rule"]
    at: int
    text: str = ""
    level: int = 0
    """A heading's; for a table, its number of columns."""
    quotes: tuple[int, ...] = ()
    """The positions of the quotes that it is in."""
    depth: int = 0
    """How many lists it is in."""
    marker: str = ""
    """Such as `- `, if it opens an item or a footnote."""
    anchors: list[str] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    spans: list[tuple[int, int]] = field(default_factory=list)
    """The parts of the text that cannot be cut, such as emphasis."""


class Page(Struct, eq=False):
    """One file. Its first block is an empty `top`, where a link to the file leads."""

    path: Path
    blocks: list[Block]
    facts: dict[str, str]
    """What its front matter says of the title, author, license and language."""


def escaped(text: str) -> str:
    """Markdown that shows this text, and runs nothing."""
    return _SPECIAL.sub(r"\\\g<0>", text)


def shown(markdown: str) -> str:
    """A block's text, or a part of it, on one line and with no markup."""
    return " ".join(_MARKUP.sub(lambda match: match[1] or match[3] or "", markdown).split())


def words_in(markdown: str) -> list[str]:
    return _WORD.findall(shown(markdown).casefold())
