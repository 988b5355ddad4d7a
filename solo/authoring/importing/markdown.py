"""Reads one file of a gamebook into blocks, whether it is written for GitHub, Pandoc or Obsidian."""

import html
import re
from bisect import bisect_right
from pathlib import Path
from typing import Any

import pyromark
from pyromark.event import BrokenLink

from solo.authoring.importing.blocks import Block, Link, Page, escaped
from solo.authoring.importing.masking import HIDDEN, mask, unmasked
from solo.authoring.importing.numbers import references_in
from solo.rules.fields import read_yaml
from solo.rules.vocabulary import slug
from solo.story.source import Source, clean

_OPTIONS = (
    pyromark.Options.ENABLE_WIKILINKS
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_FOOTNOTES
)
_FRONT_MATTER = re.compile(rb"\s*---[ \t]*\n([\w-]+:.*?\n)(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)
_FACTS = {
    "title": ("title", "título"),
    "author": ("author", "autor"),
    "license": ("license", "licencia"),
    "language": ("language", "lang", "idioma"),
}
_HEADING = re.compile(r"^#{1,6} +(.+)|^(.+)\n(?:===|---)", re.MULTILINE)
_HEADING_ID = re.compile(r"\\\{ *#([^\s{}]+)[^{}]*\}$")
_WEB = re.compile(r"(?:https?|ftp)://|mailto:|www\.", re.IGNORECASE)
_TAG = re.compile(r"<(/?)(\w+)")
_ATTRIBUTE = re.compile(r"""\s(\w+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""")
_BLOCK_TAGS = re.compile(r"p|div|li|hr|tr|h\d|center|blockquote|summary|section|figcaption|button")
_STYLE_WIDTHS = {"Emphasis": 1, "Strong": 2}
_DEEPEST = 12
"""Lists or quotes that go deeper are written at this depth."""


def read_page(path: Path, source: Source, number: int) -> Page:
    """`number` is the file's place in the book, which keeps its footnotes apart from the others'."""
    blocks, facts, start = [Block("top", source.base)], {}, 0
    if front := _FRONT_MATTER.match(source.data):
        fields, complaints = read_yaml(front[1].decode(), "---")
        if fields.is_mapping and not complaints:
            facts = {
                key: " ".join(", ".join(value.text() for value in fields.get(*names).each()).split())
                for key, names in _FACTS.items()
            }
            start = front.end()
            comment = f"<!--\n{front[1].decode().replace('-->', '- ->')}-->"
            blocks.append(Block("verbatim", source.base, comment))
    return Page(path, blocks + _Reader(source, start, number).read(), facts)


class _Reader:
    def __init__(self, source: Source, start: int, number: int) -> None:
        self._source = source
        self._masked = mask(source.data, start)
        self._note_suffix = f"-{number}" if number else ""
        self._blocks: list[Block] = []
        self._comments: list[Block] = []
        self._anchors: list[str] = []
        self._quotes: list[int] = []
        self._lists: list[int | None] = []
        """The next number of each list that is open."""
        self._marker = ""
        self._in_note = False
        self._block: Block | None = None
        self._parts: list[str] = []
        self._length = 0
        self._offsets: list[tuple[int, int]] = []
        """Places in the block's text, each with its place in the source."""
        self._open: list[tuple[int, str, Link | None]] = []
        """The emphasis and links that are open: where each starts, and the Markdown that closes it."""
        self._html_link: Link | None = None

    def read(self) -> list[Block]:
        text = self._masked.data.decode()
        headings = {(atx or underlined).strip("# ").casefold() for atx, underlined in _HEADING.findall(text)}

        def link_to_heading(link: BrokenLink) -> tuple[str, str] | None:
            """To Pandoc, `[Cellar]` is a link to that heading."""
            name = link["reference"]
            return (f"#{name}", "") if name.casefold() in headings else None

        events: Any = pyromark.events_with_range(text, options=_OPTIONS, broken_link_callback=link_to_heading)
        for event, span in events:
            name, value = _named(event)
            if name in ("Start", "End"):
                tag, details = _named(value)
                if tag == "CodeBlock":
                    self._code_block(events, span["start"])
                elif name == "Start":
                    self._start(tag, details, span["start"], span["end"])
                else:
                    self._end(tag)
            else:
                self._leaf(name, value, span["start"], span["end"])
        self._close()
        return self._blocks

    def _start(self, tag: str, details: Any, start: int, end: int) -> None:
        if tag in ("Emphasis", "Strong", "Strikethrough"):
            mark = self._source.data[start : start + 1].decode() * _STYLE_WIDTHS.get(tag, 2)
            self._enclose(mark, mark, start)
        elif tag in ("Link", "Image"):
            self._link(details, tag == "Image", start, end)
        elif tag in ("TableHead", "TableRow", "TableCell"):
            self._add(" " if tag == "TableCell" else "|", start)
        else:
            self._close()
            self._start_block(tag, details, start)

    def _start_block(self, tag: str, details: Any, start: int) -> None:
        if tag == "Heading":
            self._begin("heading", start).level = int(details["level"][1])
        elif tag == "Table":
            self._begin("table", start).level = len(details)
        elif tag == "BlockQuote":
            self._quotes.append(start)
        elif tag == "List":
            self._lists.append(details)
        elif tag == "Item":
            number = self._lists[-1]
            self._marker, self._lists[-1] = ("- ", None) if number is None else (f"{number}. ", number + 1)
        elif tag == "FootnoteDefinition":
            self._lists.append(None)
            self._marker, self._in_note = f"{self._note(details)}: ", True

    def _end(self, tag: str) -> None:
        if tag in ("Emphasis", "Strong", "Strikethrough", "Link", "Image"):
            start, closing, link = self._open.pop()
            self._add(closing)
            self._cover(start, link)
        elif tag in ("TableHead", "TableRow", "TableCell"):
            columns = self._block.level if self._block else 0
            self._add({"TableCell": " |", "TableRow": "\n"}.get(tag) or f"\n|{' --- |' * columns}\n")
        else:
            self._close()
            if tag == "BlockQuote":
                self._quotes.pop()
            elif tag in ("List", "FootnoteDefinition"):
                self._lists.pop()
                self._marker, self._in_note = "", self._in_note and tag == "List"

    def _leaf(self, name: str, value: Any, start: int, end: int) -> None:
        if name == "Rule":
            self._close()
            self._blocks.append(Block("rule", self._source.base + start, "---"))
        elif name in ("SoftBreak", "HardBreak"):
            self._add("\n" if name == "SoftBreak" else "\\\n", start)
        elif name == "FootnoteReference":
            self._add(self._note(value), start)
        elif name == "Code":
            code = " ".join(self._source.data[start:end].decode().strip("`").split())
            fence, padding = _fence(code, 2), " " * ("`" in code)
            opening = self._length
            self._add(f"{fence}{padding}{code}{padding}{fence}" if code else " ", start)
            self._cover(opening, None)
        else:
            first, *others = value.split(HIDDEN)
            self._text(first, start)
            for after in others:
                start = self._masked.data.find(HIDDEN.encode(), start)
                typed = self._masked.hidden.get(start, "")
                self._hidden(typed, start)
                start += len(typed.encode())
                self._text(after, start)

    def _text(self, text: str, start: int) -> None:
        link = self._open[-1][2] if self._open else None
        if link and link.kind == "note" and text == link.target:
            text = " › ".join(filter(None, text.split("#")))  # A wikilink shows no #.
        markdown = escaped(clean(unmasked(text)).replace("\n", " "))
        if self._block and self._block.kind == "table":
            markdown = markdown.replace("|", "\\|")
        if markdown[:1] == "(" and self._parts and self._parts[-1].endswith("]"):
            markdown = f"\\{markdown}"
        self._add(markdown if self._length else markdown.lstrip(), start)

    def _link(self, link: dict[str, Any], is_image: bool, start: int, end: int) -> None:
        target = self._masked.targets.get(end) or unmasked(link["dest_url"]).replace(HIDDEN, "")
        is_note = type(link["link_type"]) is dict
        if (is_image and not is_note) or _WEB.match(target):
            address = re.sub(r"[<>{}`\\| ]", lambda match: f"%{ord(match[0]):02X}", target)
            address = re.sub(r"^www\.", r"https://\g<0>", address)
            self._enclose("![" if is_image else "[", f"](<{address}>)", start)
        else:
            self._enclose("", "", start, self._way_on("note" if is_note else "path", target, start))

    def _way_on(self, kind: Any, target: str, start: int) -> Link | None:
        return None if self._in_note else Link(kind, target, self._source.base + start, self._length)

    def _hidden(self, typed: str, start: int) -> None:
        """Takes in a comment or an HTML tag. Tags are dropped, but for what they do to the story."""
        tag = _TAG.match(typed)
        if tag is None:
            closed = typed if typed.startswith("%%") or typed.endswith("-->") else f"{typed}-->"
            self._comments.append(Block("verbatim", self._source.base + start, closed))
            return
        name, closes = tag[2].lower(), bool(tag[1])
        values = {key.lower(): html.unescape("".join(value)) for key, *value in _ATTRIBUTE.findall(typed)}
        in_prose = not self._open and (self._block is None or self._block.kind != "table")
        if _BLOCK_TAGS.fullmatch(name) and in_prose and not self._html_link and self._length:
            self._close()
        self._anchors += [values[key] for key in ("id", "name") if key in values]
        if name == "a":
            self._end_html_link()
            if "href" in values and not _WEB.match(values["href"]):
                self._html_link = self._way_on("path", values["href"], start)
        elif name[1:].isdigit() and in_prose and not (closes or self._length):
            self._begin("heading", start).level = int(name[1])
        elif name in ("br", "td", "th", "img"):
            self._text(values.get("alt", " "), start)
            self._add("\\\n" if name == "br" and in_prose else "")

    def _end_html_link(self) -> None:
        if self._html_link:
            self._cover(self._html_link.start, self._html_link)
        self._html_link = None

    def _code_block(self, events: Any, start: int) -> None:
        self._close()
        lines = []
        for event, span in events:
            if "End" in event:
                break
            lines.append(self._source.data[span["start"] : span["end"]].decode(errors="replace"))
        code = "".join(lines).rstrip("\n")
        self._begin("verbatim", start)
        self._add(f"{_fence(code, 3)}\n{code}\n{_fence(code, 3)}")
        self._close()

    def _note(self, label: str) -> str:
        return f"[^{slug(label)}{self._note_suffix}]"

    def _begin(self, kind: Any, start: int) -> Block:
        quotes, depth = tuple(self._quotes[:_DEEPEST]), min(len(self._lists), _DEEPEST)
        self._block = Block(kind, self._source.base + start, quotes=quotes, depth=depth)
        return self._block

    def _add(self, markdown: str, start: int | None = None) -> None:
        if not self._length and (markdown.isspace() or markdown == "\\\n"):
            return
        if start is not None:
            if self._block is None:
                self._begin("paragraph", start)
            self._offsets.append((self._length, start))
        if markdown:
            self._parts.append(markdown)
            self._length += len(markdown)

    def _enclose(self, opening: str, closing: str, start: int, link: Link | None = None) -> None:
        self._open.append((self._length, closing, link))
        self._add(opening, start)

    def _cover(self, start: int, link: Link | None) -> None:
        if self._block:
            self._block.spans.append((start, self._length))
            if link:
                link.end = self._length
                self._block.links.append(link)

    def _close(self) -> None:
        """Ends the block that is open. Its comments follow it, so that none is part of a label or a title."""
        self._end_html_link()
        block, text = self._block, re.sub(r"(?<!\s)(?:\\\n|\s)++$", "", "".join(self._parts))
        if block and (text or block.links):
            if block.kind == "heading" and (named := _HEADING_ID.search(text)):
                text = text[: named.start()].rstrip()
                self._anchors.append(named[1].replace("\\", ""))
            block.text, block.marker, block.anchors = text, self._marker, self._anchors
            self._marker, self._anchors = "", []
            if block.kind in ("paragraph", "table") and not self._in_note:
                self._find_references(block)
            self._blocks.append(block)
        self._blocks += self._comments
        self._block, self._parts, self._length, self._offsets, self._comments = None, [], 0, [], []

    def _find_references(self, block: Block) -> None:
        for link in references_in(block):
            offset, start = self._offsets[
                bisect_right(self._offsets, link.start, key=lambda pair: pair[0]) - 1
            ]
            link.at = self._source.base + start + len(block.text[offset : link.start].encode())
            block.links.append(link)
            block.spans.append((link.start, link.end))
        block.links.sort(key=lambda link: link.start)


def _named(event: Any) -> tuple[str, Any]:
    return (event, None) if type(event) is str else next(iter(event.items()))


def _fence(code: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", code))])
