"""Reads one file's CommonMark into blocks."""

import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

import pyromark

from solo.rules.homebrew.reading import FENCES
from solo.story.blocks import (
    KIT,
    Block,
    Code,
    Heading,
    Inline,
    Item,
    Link,
    Listing,
    Paragraph,
    Placeholder,
    Quote,
    Rule,
    Span,
)
from solo.story.diagnostics import Report
from solo.story.limits import DEEPEST_NESTING
from solo.story.masking import ANGLE, FILLER, PLACEHOLDER, mask
from solo.story.prose import BOLD, CODE, ITALIC, STRUCK, Run
from solo.story.source import Source, clean
from solo.words import Words, catalog

_ = catalog(__name__)

_OPTIONS = (
    pyromark.Options.ENABLE_WIKILINKS
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_TASKLISTS
)
_STYLES = {"Emphasis": ITALIC, "Strong": BOLD, "Strikethrough": STRUCK}
_DATA_FENCES = {"character": "character", "personaje": "character", "test": "test", "prueba": "test"}
_SCHEME = re.compile(r"[a-zA-Z][\w+.-]+:|//")
_YAML_KEY = re.compile(r"\w:\s")
"""A `gear` block with none is a list to show, as it was before these blocks meant anything."""
_WRAPPED = re.compile(r"\s*\n[ \t>]*")
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_LIVE = re.compile(r"(?<!`)`[^`\n]+`(?!`)|\]\([^)\n]{0,200}#|\[\[[^\]\n]{0,200}#")
_ARROWS = ("→", "->")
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


class TooDeep(Exception):
    pass


class Document:
    """One file's blocks. `characters` and `tests` are its fenced blocks of data, and `blocks` is the story."""

    def __init__(self, source: Source, start: int, report: Report) -> None:
        self.source = source
        self.blocks: list[Block] = []
        self.characters: list[Code] = []
        self.definitions: list[Code] = []
        """Its `trait`, `ability` and `gear` blocks, with that word as their `info`."""
        self.tests: list[Code] = []
        self.links: list[Link] = []
        self.prose_links: list[Link] = []
        """Those that name no scene, no Markdown file and no site. Each target is in `file`."""
        self.whole = True
        self._report = report
        self._base = source.base
        self._masked = mask(source.data, start)
        self._events: Iterator[tuple[Any, Any]] = iter(
            pyromark.events_with_range(self._masked.text, options=_OPTIONS, merge_text=False)
        )
        self._inlines: list[Inline] | None = None
        self._style = 0
        self._styles: list[int] = []
        self._hiding: Link | None = None
        self._item: Item | None = None
        try:
            self.blocks = self._read_blocks(0)
        except TooDeep as error:
            self.whole = False
            message = _("Lists and quotes may go {most} deep.", most=DEEPEST_NESTING)
            report.error("too-large", self._base + error.args[0], message)

    def _read_blocks(self, depth: int) -> list[Block]:
        """Reads to the end of the item, quote or file that is open."""
        blocks: list[Block] = []
        self._inlines = None
        for event, span in self._events:
            if type(event) is str:
                self._read_break(event, span["start"], blocks)
            elif (text := event.get("Text")) is not None:
                self._read_text(text, span["start"], self._open(blocks, span["start"]))
            elif tag := event.get("Start"):
                self._start(tag, span, blocks, depth)
            elif tag := event.get("End"):
                if tag == "Item" or (type(tag) is dict and "BlockQuote" in tag):
                    break
                self._end(tag)
            elif self._item and "TaskListMarker" in event:
                self._item.box = "[x]" if event["TaskListMarker"] else "[ ]"
            else:
                self._read_verbatim(event, span, self._open(blocks, span["start"]))
        self._inlines = None
        return blocks

    def _open(self, blocks: list[Block], start: int) -> list[Inline]:
        """The inlines being read. A tight list's items have no paragraph of their own to open them."""
        if self._inlines is None:
            self._inlines = []
            blocks.append(Paragraph(self._inlines, self._base + start))
        return self._inlines

    def _start(self, tag: Any, span: dict[str, int], blocks: list[Block], depth: int) -> None:
        start = span["start"]
        at = self._base + start
        details: Any
        name, details = (tag, None) if type(tag) is str else next(iter(tag.items()))
        if name == "Link":
            self._read_link(details, span, self._open(blocks, start))
            return
        if name in _STYLES or name == "Image":
            self._open(blocks, start)
            self._styles.append(self._style)
            self._style |= _STYLES.get(name, ITALIC)
            return
        self._inlines = None
        if depth >= DEEPEST_NESTING:
            raise TooDeep(start)
        if name == "List":
            blocks.append(Listing(self._read_items(depth + 1), details, at))
        elif name == "Heading":
            self._inlines = []
            underlined = b"\n" in self.source.data[start : span["end"] - 1]
            blocks.append(Heading(int(details["level"][1]), self._inlines, at, underlined))
        elif name == "BlockQuote":
            blocks.append(Quote(self._read_blocks(depth + 1), at))
        elif name == "CodeBlock":
            self._read_code(details, span, blocks)
        elif name == "HtmlBlock":
            self._read_comment(at, blocks)

    def _end(self, tag: Any) -> None:
        if tag == "Link":
            self._hiding = None
        elif tag == "Paragraph" or type(tag) is dict:
            self._inlines = None
        elif self._styles:
            self._style = self._styles.pop()

    def _read_items(self, depth: int) -> list[Item]:
        items = []
        for event, span in self._events:
            if "End" in event:
                break
            item = self._item = Item([], self._base + span["start"])
            item.blocks = self._read_blocks(depth)
            items.append(item)
        return items

    def _read_break(self, event: str, start: int, blocks: list[Block]) -> None:
        if event == "Rule":
            self._inlines = None
            blocks.append(Rule(self._base + start))
            return
        inlines = self._open(blocks, start)
        last = next((part for part in inlines[:-3:-1] if type(part) is not Run or part.text.strip()), None)
        if isinstance(last, Span):
            last.ends_line = True
        # A table is no part of CommonMark, but its rows should at least keep their lines.
        joins = event == "SoftBreak" and self._masked.data[start - 1 : start + 2] != b"|\n|"
        self._add(" " if joins else "\n", inlines)

    def _read_text(self, text: str, start: int, inlines: list[Inline]) -> None:
        if text.isprintable():
            if text[:1] == "<" and self._masked.data.startswith(b"<!--", start):
                self._ambiguous(
                    self._base + start,
                    _("This comment is not closed in its paragraph, so the player would see it."),
                    _("Close it with -->, or start it on a line of its own."),
                )
            elif text[:1] != "{" and "{" in text:
                self._unclosed_brace(self._masked.data.find(b"{", start))
            elif text[:1] == "{" and self._masked.data[start - 1 : start + 1] != b"\\{":
                self._unclosed_brace(start)
            elif "`" in text or "#" in text:
                self._warn_of_near_miss(start, start + len(text.encode()))
            self._add(text, inlines)
            return
        first, *others = text.replace(FILLER, "").replace(ANGLE, "<").split(PLACEHOLDER)
        self._add(clean(first), inlines)
        for after in others:
            start = self._masked.data.find(PLACEHOLDER.encode(), start)
            end = self._masked.placeholders.get(start)
            if end and not self._hiding:
                inlines.append(Placeholder(self._typed(start + 1, end - 1), self._style, self._base + start))
            start = end or start
            self._add(after, inlines)

    def _warn_of_near_miss(self, start: int, end: int) -> None:
        """For text that is one slip away from being an instruction, a heading or a link."""
        for pattern, message, hint in _NEAR_MISSES:
            if match := pattern.search(self._masked.data, start, end):
                self._report.warning("ambiguous", self._base + match.start(), message, hint)
                return

    def _unclosed_brace(self, start: int) -> None:
        if self.source.data[start : start + 1] == b"{":
            hint = _("Close it with }}, or write \\{{ to print a brace.")
            self._report.error("bad-expression", self._base + start, _("This brace is never closed."), hint)

    def _add(self, text: str, inlines: list[Inline]) -> None:
        if self._hiding:
            self._hiding.hidden_text += text
        elif (
            inlines
            and type(last := inlines[-1]) is Run
            and last.style == self._style
            and len(last.text) < 999
        ):
            inlines[-1] = Run(last.text + text, self._style)
        elif text:
            inlines.append(Run(text, self._style))

    def _read_verbatim(self, event: dict[str, str], span: dict[str, int], inlines: list[Inline]) -> None:
        typed = self._typed(span["start"], span["end"])
        if "Code" not in event:
            if not typed.startswith("<!--"):
                self._read_text(_WRAPPED.sub(" ", next(iter(event.values()))), span["start"], inlines)
        elif not typed.startswith("``"):
            inlines.append(Span(typed[1:-1].strip(), self._base + span["start"]))
        elif not self._hiding:
            inlines.append(Run(typed.strip("`").strip(), self._style | CODE))

    def _read_link(self, link: dict[str, Any], span: dict[str, int], inlines: list[Inline]) -> None:
        target = link["dest_url"]
        target = self._masked.targets.get(span["end"]) or self._masked.defined.get(target, target)
        if target.startswith(KIT):
            target = target.replace(KIT, KIT + "#", 1)
        elif _SCHEME.match(target):
            return
        file, hash_sign, fragment = target.partition("#")
        file, fragment = file and clean(unquote(file)).strip(), clean(unquote(fragment)).strip()
        is_story = file == KIT or file.lower().endswith(".md")
        if type(link["link_type"]) is dict and hash_sign and file and not is_story:
            file, is_story = file + ".md", True  # Obsidian leaves it out.
        if not (is_story if file else hash_sign):
            self.prose_links.append(Link(file, fragment, self._base + span["start"]))
            return
        found = Link(file, fragment, self._base + span["start"])
        if _take_arrow(inlines):
            self._hiding = found
        inlines.append(found)
        self.links.append(found)

    def _read_code(self, kind: Any, span: dict[str, int], blocks: list[Block]) -> None:
        at, text = self._base + span["start"], self._read_lines()
        if kind == "Indented":
            if _LIVE.search(text):
                self._ambiguous(
                    at,
                    _("This is indented so far that Markdown reads it as code, and nothing in it would run."),
                    _("Line it up with the text above it."),
                )
            blocks.append(Code("", text, at))
            return
        if _is_left_open(self.source.data[span["start"] : span["end"]].strip(), text):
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
            typed = self.source.data[span["start"] : span["end"]].decode(errors="replace")
            pieces.append(typed or next(iter(event.values())))
        return "".join(pieces)

    def _typed(self, start: int, end: int) -> str:
        typed = self.source.data[start:end].decode(errors="replace")
        return _WRAPPED.sub(" ", typed) if "\n" in typed else typed

    def _ambiguous(self, at: int, message: Words, hint: Words) -> None:
        self._report.error("ambiguous", at, message, hint)


def _is_left_open(typed: bytes, text: str) -> bool:
    """Whether a fenced block runs to the end of the file, or takes in the opening of another like it."""
    fence = typed[: len(typed) - len(typed.lstrip(typed[:1]))]
    return not typed.endswith(fence) or bool(re.search(rf"^{fence.decode()}\w", text, re.MULTILINE))


def _take_arrow(inlines: list[Inline]) -> bool:
    last = inlines[-1] if inlines else None
    if len(inlines) > 1 and type(last) is Run and last.text.isspace():
        index, last = -2, inlines[-2]  # The arrow may have a style of its own.
    else:
        index = -1
    if type(last) is not Run or last.style & CODE:
        return False
    text = last.text.rstrip()
    if not text.endswith(_ARROWS):
        return False
    inlines[index:] = [Run(text.removesuffix("→").removesuffix("->").rstrip("-"), last.style)]
    return True
