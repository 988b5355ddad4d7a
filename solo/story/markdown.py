"""Reads one file's Markdown into blocks."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import pyromark

from solo.rules.homebrew.reading import FENCES
from solo.story.blocks import (
    Block,
    Code,
    Heading,
    Item,
    Listing,
    Paragraph,
    Placeholder,
    Quote,
    Rule,
)
from solo.story.callouts import CALLOUT, with_title
from solo.story.comments import Uncommented
from solo.story.diagnostics import Report
from solo.story.inlines import STYLES, InlineReader
from solo.story.limits import DEEPEST_NESTING
from solo.story.masking import mask
from solo.story.prose import UNSEEN, Run
from solo.story.slips import Slips
from solo.story.source import Source, clean
from solo.story.table_spans import find_tables
from solo.words import Words, catalog

_ = catalog(__name__)

_OPTIONS = (
    pyromark.Options.ENABLE_WIKILINKS
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_TASKLISTS
    | pyromark.Options.ENABLE_FOOTNOTES
)
_DATA_FENCES = {"character": "character", "personaje": "character", "test": "test", "prueba": "test"}
_YAML_KEY = re.compile(r"\w:\s")
"""A `gear` block with none is a list to show, as it was before these blocks meant anything."""
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_LIVE = re.compile(r"(?<!`)`[^`\n]+`(?!`)|\]\([^)\n]{0,200}#|\[\[[^\]\n]{0,200}#")
_HEADING_ID = re.compile(r":? *#(\S+)")
_LINE = re.compile(rb".*")
_BLANK = re.compile(rb"\s*+")


class TooDeep(Exception):
    pass


class Document:
    """One file's blocks. `characters` and `tests` are its fenced blocks of data, and `blocks` is the story.

    `has_note` says whether there is a file for `[[Name]]` to lead to.
    """

    def __init__(
        self, source: Source, start: int, report: Report, has_note: Callable[[str], bool] = lambda name: False
    ) -> None:
        self.source = source
        self.blocks: list[Block] = []
        self.characters: list[Code] = []
        self.definitions: list[Code] = []
        """Its `trait`, `ability` and `gear` blocks, with that word as their `info`."""
        self.tests: list[Code] = []
        self.whole = True
        self._report = report
        text = Uncommented(source, start, report)
        masked = mask(text.data, start)
        slips = Slips(masked.data, text.position, report)
        self._data, self._position, self._anchors = text.data, text.position, text.anchors
        self._reader = InlineReader(text, masked, find_tables(masked.data, _OPTIONS), slips, has_note)
        self.links, self.escaped_spans = self._reader.links, slips.escaped_spans
        self.prose_links = self._reader.prose_links
        """Those that name no scene, no Markdown file and no site. Each target is in `file`."""
        parse = partial(pyromark.events_with_range, masked.text, options=_OPTIONS, merge_text=False)
        self._events: Iterator[tuple[Any, Any]] = iter(parse())
        self._open: Paragraph | Heading | None = None
        self._item: Item | None = None
        self._in_footnote = False
        self._anchors_taken = 0
        try:
            self.blocks = self._read_blocks(0)
        except TooDeep as error:
            self.whole = False
            message = _("Lists and quotes may go {most} deep.", most=DEEPEST_NESTING)
            report.error("too-large", self._position(error.args[0]), message)
        self._reader.footnotes.place(report)
        if b"]:" in masked.data:
            slips.check_definitions(parse)

    def _read_blocks(self, depth: int) -> list[Block]:
        """Reads to the end of the item, quote, footnote or file that is open."""
        blocks: list[Block] = []
        reader, self._open = self._reader, None
        for event, span in self._events:
            if event == "Rule":
                self._open = None
                blocks.append(Rule(self._position(span["start"])))
            elif type(event) is str:
                self._open_paragraph(blocks, span["start"])
                reader.read_break(event, span["start"])
            elif (text := event.get("Text")) is not None:
                self._open_paragraph(blocks, span["start"])
                reader.read_text(text, span["start"], span["end"])
            elif tag := event.get("Start"):
                self._start(tag, span, blocks, depth)
            elif tag := event.get("End"):
                if tag in ("Item", "FootnoteDefinition") or (type(tag) is dict and "BlockQuote" in tag):
                    break
                self._end(tag)
            elif self._item and "TaskListMarker" in event:
                self._item.box = "[x]" if event["TaskListMarker"] else "[ ]"
            else:
                self._open_paragraph(blocks, span["start"])
                if "FootnoteReference" in event:
                    has_room = type(blocks[-1]) is Paragraph and not self._in_footnote
                    reader.read_reference(event["FootnoteReference"], has_room=has_room)
                else:
                    reader.read_verbatim(event, span["start"], span["end"])
        self._open = None
        return blocks

    def _open_paragraph(self, blocks: list[Block], start: int) -> None:
        """Unless one is open. A tight list's items have no event of their own to open one."""
        if self._open is None:
            self._open = Paragraph(self._reader.start_block(), self._position(start))
            blocks.append(self._open)

    def _start(self, tag: Any, span: dict[str, int], blocks: list[Block], depth: int) -> None:
        start = span["start"]
        details: Any
        name, details = (tag, None) if type(tag) is str else next(iter(tag.items()))
        if name == "Link":
            self._open_paragraph(blocks, start)
            self._reader.start_link(details, start, span["end"])
            return
        if name in STYLES:
            self._open_paragraph(blocks, start)
            self._reader.start_style(name, start)
            return
        self._open = None
        if depth >= DEEPEST_NESTING:
            raise TooDeep(start)
        if name == "List":
            blocks.append(Listing(self._read_items(depth + 1), details, self._position(start)))
        elif name == "Heading":
            blocks.append(self._open_heading(int(details["level"][1]), start, span["end"]))
        elif name == "BlockQuote":
            blocks.append(self._read_quote(start, depth + 1))
        elif name == "CodeBlock":
            self._read_code(details, span, blocks)
        elif name == "HtmlBlock":
            self._read_comment(self._position(start), blocks)
        elif name == "FootnoteDefinition":
            self._in_footnote = True
            self._reader.footnotes.define(details, self._read_blocks(depth + 1), blocks)
            self._in_footnote = False

    def _end(self, tag: Any) -> None:
        if tag == "Link":
            self._reader.end_link()
        elif tag == "Paragraph" or type(tag) is dict:
            if type(self._open) is Heading and self._open.inlines:
                _take_id(self._open)
            self._open = None
        else:
            self._reader.end_style(tag)

    def _read_items(self, depth: int) -> list[Item]:
        items = []
        for event, span in self._events:
            if "End" in event:
                break
            item = self._item = Item([], self._position(span["start"]))
            item.blocks = self._read_blocks(depth)
            items.append(item)
        return items

    def _open_heading(self, level: int, start: int, end: int) -> Heading:
        underlined = b"\n" in self._data[start : end - 1]
        heading = self._open = Heading(level, self._reader.start_block(), self._position(start), underlined)
        if self._data is not self.source.data:
            line = _LINE.match(self.source.data, heading.at - self.source.base)[0]  # type: ignore[index]
            if line.strip() != self._data[start:end].strip():
                heading.typed = line.decode(errors="ignore").strip().strip("#")
            heading.names = self._take_anchors(start, end)
        return heading

    def _take_anchors(self, start: int, end: int) -> tuple[str, ...]:
        """Those in a heading, or with only blank lines between, unless they stand right above the next."""
        while self._data[start - 1 : start].isspace():
            start -= 1
        below = end + len(_BLANK.match(self._data, end)[0])  # type: ignore[index]
        last = end - 1 if self._data.startswith(b"#", below) else below
        first = bisect_left(self._anchors, (start,), self._anchors_taken)
        self._anchors_taken = bisect_left(self._anchors, (last + 1,), first)
        return tuple(name for _offset, name in self._anchors[first : self._anchors_taken])

    def _read_quote(self, start: int, depth: int) -> Quote:
        callout = CALLOUT.match(self._data, start)
        if callout:
            self._reader.kept_breaks.add(callout.end())
        quote = Quote(self._read_blocks(depth), self._position(start))
        return with_title(quote, callout) if callout else quote

    def _read_code(self, kind: Any, span: dict[str, int], blocks: list[Block]) -> None:
        at, text = self._position(span["start"]), self._read_lines()
        if kind == "Indented":
            if _LIVE.search(text):
                self._ambiguous(
                    at,
                    _("This is indented so far that Markdown reads it as code, and nothing in it would run."),
                    _("Line it up with the text above it."),
                )
            blocks.append(Code("", text, at))
            return
        if _is_left_open(self._data[span["start"] : span["end"]].strip(), text):
            self._ambiguous(at, _("This fenced block is never closed."), _("End it with a line of ```."))
        word, _space, name = clean(kind["Fenced"]).strip().partition(" ")
        data = _DATA_FENCES.get(word.lower())
        if (kind := FENCES.find(word)) and _YAML_KEY.search(text):
            self.definitions.append(Code(kind, text, at))
        elif data is None:
            blocks.append(Code(word, text, at))
        else:
            (self.tests if data == "test" else self.characters).append(Code(name.strip(), text, at))

    def _read_comment(self, at: int, blocks: list[Block]) -> None:
        lines = self._read_lines()
        outside = " ".join(_COMMENT.sub(" ", lines).split())
        if lines.rfind("<!--") > lines.rfind("-->"):
            self._ambiguous(at, _("This comment is never closed."), _("End it with -->."))
        elif _LIVE.search(outside) or "{" in outside:
            self._ambiguous(
                at,
                _("A line that opens with a comment is all HTML to Markdown, so nothing on it would run."),
                _("Put the comment on a line of its own, or at the end."),
            )
        elif outside:
            blocks.append(Paragraph([Run(outside)], at))

    def _read_lines(self) -> str:
        """A code block's or comment's text, from the source and not from its masked copy."""
        pieces = []
        for event, span in self._events:
            if "End" in event:
                break
            typed = self._data[span["start"] : span["end"]].decode(errors="replace")
            pieces.append(typed or next(iter(event.values())))
        return "".join(pieces)

    def _ambiguous(self, at: int, message: Words, hint: Words) -> None:
        self._report.error("ambiguous", at, message, hint)


def _is_left_open(typed: bytes, text: str) -> bool:
    """Whether a fenced block runs to the end of the file, or takes in the opening of another like it."""
    fence = typed[: len(typed) - len(typed.lstrip(typed[:1]))]
    return not typed.endswith(fence) or bool(re.search(rf"^{fence.decode()}\w", text, re.MULTILINE))


def _take_id(heading: Heading) -> None:
    """The parser's own reading of `{#id}` is not used: a scene's id is made from all of its heading."""
    if type(last := heading.inlines[-1]) is Placeholder and (match := _HEADING_ID.match(last.source)):
        heading.names += (match[1],)
        heading.inlines[-1] = Run(last.source, UNSEEN)
