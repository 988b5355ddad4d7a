"""Finds text that is one slip away from meaning something else to Markdown, or to the format."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable
from typing import Any

from solo.story.blocks import Span
from solo.story.diagnostics import Report
from solo.story.masking import CONTAINERS
from solo.words import catalog

_ = catalog(__name__)

_NEAR_MISSES = (
    (
        re.compile(rb"(?<![\\`])`(?!`)"),
        _("This backtick has no partner, so what is beside it is shown instead of run."),
        _("Close the instruction, or write \\` to print a backtick."),
    ),
    (
        re.compile(rb"(?<=\n)##[^#\s]"),
        _("With no space after the ##, this is text and not a new scene."),
        _("Add the space."),
    ),
    (
        re.compile(rb"(?<=\]) +\(#"),
        _("With a space between its ] and its (, this is text and not a link."),
        _("Remove the space."),
    ),
)
_ESCAPED_SPAN = re.compile(rb"\\`([^`\n]{1,2000})\\`")
_ESCAPED_RULE = re.compile(rb"^\\-(?:\\?-){2,}+[ \t\\]*+$", re.MULTILINE)
_DEFINITION = re.compile(rb"^%b(\[[^\]\[^\n][^\]\[\n]{0,200}+\]):\s{0,9}+(\S++)" % CONTAINERS, re.MULTILINE)
_TARGET = re.compile(rb"<|(?![\"']|\xe2\x80|\xc2\xab).*?(?:[#/]|\w[.:]\w)")
"""What a link may lead to, as opposed to a spoken word."""
_EMBEDDED_NOTE = re.compile(rb"!\[\[[^\]\n.|]{1,200}+(?:\.md)?[\]#]")
_LEAVES = ("Text", "Code", "Html", "InlineHtml")


class Slips:
    """Checks the text of one file. `data` is its masked copy, and `position` places an offset into it."""

    def __init__(self, data: bytes, position: Callable[[int], int], report: Report) -> None:
        self.escaped_spans: list[Span] = []
        """What stands between escaped backticks. Only an instruction there is a slip."""
        self._data, self._position, self._report = data, position, report

    def check_text(self, text: str, start: int, end: int) -> None:
        data = self._data
        if text[:1] == "<" and data.startswith(b"<!--", start) and not data.endswith(b"\\", 0, start):
            self._report.error(
                "ambiguous",
                self._position(start),
                _("This comment is not closed in its paragraph, so the player would see it."),
                _("Close it with -->, or start it on a line of its own."),
            )
        elif text[:1] != "{" and "{" in text:
            self._unclosed_brace(data.find(b"{", start))
        elif text[:1] == "{" and data[start - 1 : start + 1] != b"\\{":
            self._unclosed_brace(start)
        elif "`" in text or "#" in text:
            for pattern, message, hint in _NEAR_MISSES:
                if match := pattern.search(data, start, end):
                    self._report.warning("ambiguous", self._position(match.start()), message, hint)
                    return

    def check_escape(self, start: int) -> None:
        """For a backslash in prose, which a word processor puts before all that could be Markdown."""
        if span := _ESCAPED_SPAN.match(self._data, start):
            source = span[1].decode(errors="replace").replace("\\", "").strip()
            self.escaped_spans.append(Span(source, self._position(start)))
        elif _ESCAPED_RULE.match(self._data, start):
            self._report.warning(
                "ambiguous",
                self._position(start),
                _("With a backslash, this --- is only text: it makes no front matter, and no rule."),
                _("Remove the backslash, which a word processor may have added."),
            )

    def check_embed(self, start: int) -> None:
        if _EMBEDDED_NOTE.match(self._data, start):
            self._report.warning(
                "ambiguous",
                self._position(start),
                _("An embedded note is not played: only its name is shown."),
                _("Remove the !, add `call` beside the link, and end the note with `return`."),
            )

    def check_definitions(self, parse: Callable[[], Iterable[tuple[Any, Any]]]) -> None:
        """For a line of speech that has the form of a link's definition, and so is in none of the parser's events."""
        lines = [line for line in _DEFINITION.finditer(self._data) if not _TARGET.match(line[2])]
        if not lines:
            return
        leaves = [span for event, span in parse() if type(event) is dict and next(iter(event)) in _LEAVES]
        starts = [span["start"] for span in leaves]
        for line in lines:
            before = bisect_right(starts, line.end(1))
            if not before or leaves[before - 1]["end"] <= line.end(1):
                self._report.warning(
                    "ambiguous",
                    self._position(line.start(1)),
                    _("Markdown reads this line as the definition of a link, and shows none of it."),
                    _("Put a backslash before it: \\{label}:", label=line[1].decode(errors="replace")),
                )

    def _unclosed_brace(self, start: int) -> None:
        if self._data[start : start + 1] == b"{":
            hint = _("Close it with }}, or write \\{{ to print a brace.")
            self._report.error(
                "bad-expression", self._position(start), _("This brace is never closed."), hint
            )
