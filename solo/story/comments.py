"""Cuts out what no editor shows, before Markdown is read: `%%comments%%`, and `<a name>` anchors."""

import re
from bisect import bisect_right
from collections.abc import Callable

from solo.story.diagnostics import Report
from solo.story.masking import CONTAINERS, EXPRESSION, WRAP
from solo.story.source import Source
from solo.words import catalog

_ = catalog(__name__)

_ANCHOR = (
    rb"<a +(?:name|id) *= *(?P<name>[^<>\n=]{1,200}?)(?: +(?:name|id) *=[^<>\n=]{1,200}?)? */?>"
    rb"(?:[^<\n`%]{0,300}+(?P<closing></a>))?"
)
_ANY_ANCHOR = re.compile(_ANCHOR, re.IGNORECASE)
_TOKEN = b"|".join(
    (
        rb"(?P<comment>%%)",
        _ANCHOR,
        # The rest are passed over whole, since neither means anything inside them.
        rb"^%b(?P<fence>`{3,}+(?![^\n]*`)|~{3,}+)(?s:.*?)(?:\n[ \t>]*+(?P=fence)[`~]*+[ \t]*+$|\Z)"
        % CONTAINERS,
        rb"(?P<ticks>`++)(?:(?:.|%b){1,10000}?(?<!`)(?P=ticks)(?!`))?" % WRAP,
        rb"<!--(?s:.*?)(?:-->|\Z)",
        rb"\\.",
        EXPRESSION,
    )
)
"""Compiled only for a file that needs it, since that is slow."""
_MARGIN = re.compile(rb"(?:\A|\n)(%b(?:\[[ xX]\] )?[ \t]*+)\Z" % CONTAINERS)
_SPACES = re.compile(rb"[ \t]*+")
_NEXT_INDENT = re.compile(rb"\n++([ \t>]*+)")
_LONGEST_MARGIN = 200
_CLOSING = b" \t\n.,;:!?)"


class Uncommented:
    """A file's text with those cut out, as if they had never been typed."""

    def __init__(self, source: Source, start: int, report: Report) -> None:
        self.data, self.no_breaks = source.data, source.no_breaks
        self.anchors: list[tuple[int, str]] = []
        """Each anchor's name, after the offset at which it stood."""
        self.position: Callable[[int], int] = source.base.__add__
        """Where an offset into `data` is in the adventure."""
        self._source, self._report = source, report
        if b"%%" in self.data or _ANY_ANCHOR.search(self.data):
            self._kept = bytearray()
            self._offsets, self._origins = [0], [0]
            self._cut_all(start)
            self.data, self.position = bytes(self._kept), self._position
            pieces = zip(self._origins, self._offsets, [*self._offsets[1:], len(self.data)], strict=True)
            self.no_breaks = b"".join(source.no_breaks[at : at + end - begin] for at, begin, end in pieces)

    def _position(self, offset: int) -> int:
        piece = bisect_right(self._offsets, offset) - 1
        return self._source.base + self._origins[piece] + offset - self._offsets[piece]

    def _cut_all(self, start: int) -> None:
        tokens = re.compile(_TOKEN, re.MULTILINE | re.IGNORECASE)
        while token := tokens.search(self.data, start):
            start = token.end()
            if token["comment"] and (end := self._end_of_comment(token.start())):
                start = self._cut(token.start(), end)
            elif token["name"]:
                opened = self.data.index(b">", token.start()) + 1
                is_empty = not token["closing"] or self.data[opened : token.start("closing")].strip() == b""
                start = self._cut(token.start(), token.end() if is_empty else opened)
                self.anchors.append((len(self._kept), token["name"].decode().strip("\"'“”‘’ ")))
                if not is_empty:
                    start = self._cut(*token.span("closing"))
        self._kept += self.data[self._origins[-1] :]

    def _end_of_comment(self, start: int) -> int | None:
        """As in Obsidian, one that opens a line may run over whole scenes, or to the end of the file."""
        end = self.data.find(b"%%", start + 2)
        if end >= 0 and self.data.find(b"\n## ", start, end) < 0:
            return end + 2
        at, hint = self._source.base + start, _("Close it with %%, or write \\%% to print the signs.")
        if not _MARGIN.search(self.data[max(0, start - _LONGEST_MARGIN) : start]):
            message = _("This comment is not closed in its scene, so the player would see it.")
            self._report.warning("ambiguous", at, message, hint)
            return None
        if end < 0:
            message = _("This comment is never closed, so it hides the rest of the file.")
            self._report.warning("ambiguous", at, message, hint)
        return len(self.data) if end < 0 else end + 2

    def _cut(self, start: int, end: int) -> int:
        """Cuts with it the space, line or list item that it would leave empty. Returns where the text goes on."""
        data, kept = self.data, self._kept
        kept += data[self._origins[-1] : start]
        following = end + len(_SPACES.match(data, end)[0])  # type: ignore[index]
        if margin := _MARGIN.search(kept[-_LONGEST_MARGIN:]):
            end = following
            if data[end : end + 1] in b"\n" and not _has_body(bytes(margin[1]), data, end):
                del kept[len(kept) - len(margin[1]) :]
                # One of several paragraphs still parts its neighbours.
                end += data.find(b"\n\n", start, end) < 0
        elif data[end : end + 1] in _CLOSING:
            while kept.endswith((b" ", b"\t")):
                kept.pop()
        while self._offsets and self._offsets[-1] >= len(kept):
            del self._offsets[-1], self._origins[-1]
        self._offsets.append(len(kept))
        self._origins.append(end)
        return end


def _has_body(margin: bytes, data: bytes, line_end: int) -> bool:
    """Whether the margin opens a list item that goes on below. Its body must not pass to the item above."""
    indent = _NEXT_INDENT.match(data, line_end)
    marker = margin.lstrip(b" \t>")
    return bool(marker and indent and len(indent[1]) > len(margin) - len(marker))
