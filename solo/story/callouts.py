"""Quotes that open with `[!type]`, as in Obsidian and on GitHub.

The parser's own extension knows only GitHub's five types, and no titles.
"""

import re

from solo.story.blocks import Inline, Paragraph, Quote, restyled, text_of
from solo.story.prose import ADDED, TITLE, UNSEEN, Run

CALLOUT = re.compile(
    rb"[ \t]*+>[ \t]*+(?P<marker>\[!(?P<type>[^\s\[\]|]{1,40})(?:\|[^\]\n]{0,80})?\][+-]?).*"
)


def with_title(quote: Quote, callout: re.Match[bytes]) -> Quote:
    """The title stays a line of the first paragraph, so that a guard in it covers what it would in any quote."""
    marker, first = callout["marker"].decode(), quote.blocks[0] if quote.blocks else None
    opening = first.inlines[0] if isinstance(first, Paragraph) and first.inlines else None
    if not (isinstance(first, Paragraph) and isinstance(opening, Run) and opening.text.startswith(marker)):
        return quote
    quote.callout = callout["type"].decode().lower()
    title, body = _first_line([Run(opening.text.removeprefix(marker)), *first.inlines[1:]])
    if not text_of(title):
        title.insert(0, Run(quote.callout.replace("-", " ").capitalize(), ADDED))
    first.inlines[:] = [Run(marker, UNSEEN), *(restyled(inline, TITLE) for inline in title), *body]
    return quote


def _first_line(inlines: list[Inline]) -> tuple[list[Inline], list[Inline]]:
    for index, inline in enumerate(inlines):
        if isinstance(inline, Run) and "\n" in inline.text:
            cut = inline.text.index("\n")
            before, after = Run(inline.text[:cut], inline.style), Run(inline.text[cut:], inline.style)
            return [*inlines[:index], before], [after, *inlines[index + 1 :]]
    return inlines, []
