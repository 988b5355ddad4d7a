"""Reads what stands inside a paragraph or a heading: styled text, values, instructions and links."""

import re
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote

from solo.story.blocks import KIT, Inline, Link, Placeholder, Span, restyled
from solo.story.comments import Uncommented
from solo.story.footnotes import Footnotes
from solo.story.masking import ANGLE, FILLER, PLACEHOLDER, Masked
from solo.story.prose import (
    ADDED,
    AFTER_GAP,
    BOLD,
    CELL,
    CODE,
    FOOTNOTE,
    HIGHLIGHTED,
    ITALIC,
    STRUCK,
    UNSEEN,
    Run,
)
from solo.story.slips import Slips
from solo.story.source import NO_BREAK_BYTE, clean, evened
from solo.story.spacing import NO_BREAK, is_cjk
from solo.story.table_spans import TableSpan

STYLES = {"Emphasis": ITALIC, "Strong": BOLD, "Strikethrough": STRUCK, "Image": ITALIC}

_SCHEME = re.compile(r"[a-zA-Z][\w+.-]+:|//")
_WRAPPED = re.compile(r"\s*\n[ \t>]*")
_SUSPECT = re.compile(r"[<{`#]")
_MARKUP = re.compile(rf"({PLACEHOLDER}|(?<!=)==(?!=)|\|)")
_SIZE = re.compile(r"\| *\d+(?:x\d+)?\Z")
_EMBED_WITH_NO_TEXT = re.compile(rb"!\[\[[^|\]]+\.(?!md)[a-zA-Z]\w{1,3}(?:\\?\| *\d+(?:x\d+)?)?\]\]")
_BLOCK_ID = re.compile(rb"(?<!\S)\^[A-Za-z0-9-]{3,}$", re.MULTILINE)
"""What Obsidian adds to a line that a link leads to."""
_ARROWS = ("→", "->")
_BACKSLASH = ord("\\")


class InlineReader:
    """Adds to `inlines`, for each of the parser's events. `has_note` says whether `[[Name]]` leads anywhere."""

    def __init__(
        self,
        text: Uncommented,
        masked: Masked,
        tables: list[TableSpan],
        slips: Slips,
        has_note: Callable[[str], bool],
    ) -> None:
        self.inlines: list[Inline] = []
        self.links: list[Link] = []
        self.prose_links: list[Link] = []
        self.footnotes = Footnotes()
        self.kept_breaks: set[int] = set()
        """The line ends that are shown, though they are soft."""
        self._text, self._masked, self._slips, self._has_note = text, masked, slips, has_note
        self._position = text.position
        self._tables = tables[::-1]
        self._column: int | None = None
        """How many cells the row of a table has opened. None outside a table."""
        self._style = 0
        self._styles: list[int] = []
        self._gap = 0
        self._hiding: Link | None = None
        self._wikilink: int | None = None
        """Where the text of a link starts in `inlines`, if it is the target as typed."""
        self._openings: dict[str, tuple[int, int]] = {}
        """For a `==` or `^[` that is still to be closed: the index of its run, and its own in that run."""
        self._brackets = 0

    def start_block(self) -> list[Inline]:
        self.inlines, self._openings, self._gap, self._column = [], {}, 0, None
        return self.inlines

    def start_style(self, name: str, start: int) -> None:
        self._styles.append(self._style)
        self._style |= STYLES[name]
        if name == "Image" and _EMBED_WITH_NO_TEXT.match(self._text.data, start):
            self._style |= UNSEEN
        elif name == "Image":
            self._slips.check_embed(start)

    def end_style(self, name: str) -> None:
        last = self.inlines[-1] if self.inlines else None
        if name == "Image" and type(last) is Run and (size := _SIZE.search(last.text)):
            self.inlines[-1:] = [Run(last.text[: size.start()], last.style), Run(size[0], UNSEEN)]
        self._style = self._styles.pop()

    def read_break(self, event: str, start: int) -> None:
        inlines = self.inlines
        last = next((part for part in inlines[:-3:-1] if type(part) is not Run or part.text.strip()), None)
        if type(last) is Span:
            last.ends_line = True
        elif type(last) is Placeholder or (type(last) is Run and any(map(is_cjk, last.text[-3:]))):
            self._gap = AFTER_GAP
        table = self._table_at(start) if self._tables else None
        if table and start in table.rule:
            self._add(" ", UNSEEN)
        elif table or event != "SoftBreak" or start in self.kept_breaks:
            self._add("\n")
            self._column = 0 if table else None
        else:
            # Rows with no rule under the first are no table, but they should at least keep their lines.
            self._add("\n" if self._masked.data[start - 1 : start + 2] == b"|\n|" else " ")

    def read_text(self, text: str, start: int, end: int) -> None:
        is_plain = text.isprintable()
        if is_plain and _SUSPECT.search(text):
            self._slips.check_text(text, start, end)
        is_escaped = start > 0 and self._masked.data[start - 1] == _BACKSLASH and text[:1] != "\\"
        if is_escaped:
            self._slips.check_escape(start - 1)
        if self._text.no_breaks and NO_BREAK_BYTE in (typed := self._text.no_breaks[start:end]):
            text = _with_no_breaks(text, typed)
        if self._tables and (table := self._table_at(start)):
            if start in table.rule:
                self._add(text, UNSEEN)
                return
            self._open_row(text)
        if is_escaped and text[:1] in "=|[]^":
            self._add(text[0])
            text = text[1:]
        elif text in "[]" and (self._openings or self._masked.data[start - 1 : start + 1] == b"^["):
            self._read_bracket(text, start)
            return
        block_id = self._block_id(text, end) if "^" in text else ""
        text = text.removesuffix(block_id)
        if is_plain and self._column is None and "==" not in text:
            self._add(text)
        else:
            self._read_markup(text, start, end)
        if block_id:
            self._add(block_id, UNSEEN)

    def _block_id(self, text: str, end: int) -> str:
        last = text[text.rindex("^") :]
        found = _BLOCK_ID.match(self._masked.data, end - len(last))
        return last if found and found.end() == end else ""

    def _read_markup(self, text: str, start: int, end: int) -> None:
        data = self._masked.data
        parts = _MARKUP.split(text.replace(FILLER, "").replace(ANGLE, "<"))
        for index, part in enumerate(parts):
            if part == PLACEHOLDER:
                start = self._read_placeholder(data.find(PLACEHOLDER.encode(), start))
            elif part == "|" and self._column is not None:
                self._open_cell(0)
            elif part == "==" and index % 2:
                # At either end of the text, its neighbour is in the source.
                before = data[start - 1 : start] if index == 1 and not parts[0] else parts[index - 1][-1:]
                after = (
                    data[end : end + 1] if index == len(parts) - 2 and not parts[-1] else parts[index + 1][:1]
                )
                self._read_highlight(can_open=not after.isspace(), can_close=not before.isspace())
            else:
                self._add(evened(part))

    def _read_placeholder(self, start: int) -> int:
        end = self._masked.placeholders.get(start)
        if end and not self._hiding:
            self.inlines.append(
                Placeholder(self._typed(start + 1, end - 1), self._style, self._position(start))
            )
            self._gap = 0
        return end or start

    def _read_highlight(self, *, can_open: bool, can_close: bool) -> None:
        if can_close and "==" in self._openings and not self._hiding:
            self._close("==", HIGHLIGHTED, "==", [])
        else:
            self._add("==")
            if can_open:
                self._open("==")

    def _read_bracket(self, bracket: str, start: int) -> None:
        """Obsidian writes a footnote in its place as `^[text]`."""
        if bracket == "]" and "^[" in self._openings and not self._brackets and not self._hiding:
            mark = self.footnotes.mark(start)
            self._close("^[", FOOTNOTE, "]", [Run(mark, ADDED), Run(f"\n{mark} ", FOOTNOTE | ADDED)])
            return
        self._add(bracket)
        if "^[" in self._openings:
            self._brackets += 1 if bracket == "[" else -1
        elif bracket == "[" and self._masked.data[start - 2 : start] != b"\\^":
            self._brackets = 0
            self._open("^[")

    def _open(self, markup: str) -> None:
        last = self.inlines[-1] if self.inlines else None
        if type(last) is Run and last.text.endswith(markup) and not self._hiding:
            self._openings[markup] = (len(self.inlines) - 1, len(last.text) - len(markup))

    def _close(self, markup: str, style: int, closing: str, added: list[Inline]) -> None:
        """Gives a style to all that was read since `markup`, and shows `added` in its place."""
        index, offset = opening = self._openings.pop(markup)
        self._openings = {other: at for other, at in self._openings.items() if at < opening}
        first, *others = self.inlines[index:]
        assert isinstance(first, Run)
        inside = [Run(first.text[offset + len(markup) :], first.style & ~AFTER_GAP), *others]
        self.inlines[index:] = [
            Run(first.text[:offset], first.style),
            Run(markup, UNSEEN),
            *added,
            *(restyled(inline, style) for inline in inside),
            Run(closing, UNSEEN),
        ]

    def _table_at(self, offset: int) -> TableSpan | None:
        while self._tables and self._tables[-1].end <= offset:
            self._tables.pop()
        return self._tables[-1] if self._tables and self._tables[-1].start <= offset else None

    def _open_row(self, text: str) -> None:
        """Starts a table on a line of its own, and a row with a `|` if it was typed with none."""
        if self._column is None:
            self._column = 0
            if self.inlines and not (type(last := self.inlines[-1]) is Run and last.text.endswith("\n")):
                self._add("\n", ADDED)
        if self._column == 0 and text.lstrip()[:1] not in ("|", ""):
            self._open_cell(ADDED)
            self._add(" ", ADDED)

    def _open_cell(self, style: int) -> None:
        column, alignments = self._column or 0, self._tables[-1].alignments if self._tables else []
        self._add("|", style | CELL | sum(alignments[column : column + 1]))
        self._column = column + 1

    def _add(self, text: str, style: int = 0) -> None:
        inlines, style = self.inlines, self._style | style
        if self._hiding:
            self._hiding.hidden_text += "" if style & UNSEEN else text
        elif (
            inlines
            and type(last := inlines[-1]) is Run
            and (not self._gap or (last.style & AFTER_GAP and last.text.isspace()))
            and last.style & ~AFTER_GAP == style
            and len(last.text) < 999
        ):
            inlines[-1], self._gap = Run(last.text + text, last.style), 0
        elif text:
            inlines.append(Run(text, style | self._gap))
            self._gap = 0

    def read_verbatim(self, event: dict[str, str], start: int, end: int) -> None:
        typed = self._typed(start, end)
        if "Code" not in event:
            if typed.startswith("<!--"):
                self._gap = AFTER_GAP
            else:
                self.read_text(_WRAPPED.sub(" ", next(iter(event.values()))), start, end)
        elif not typed.startswith("``"):
            self.inlines.append(Span(typed[1:-1].strip(), self._position(start)))
            self._gap = AFTER_GAP
        elif not self._hiding:
            if self._tables and self._table_at(start):
                self._open_row(typed)
            self.inlines.append(Run(typed.strip("`").strip(), self._style | CODE))
            self._gap = 0

    def read_reference(self, label: str, *, has_room: bool) -> None:
        if not self._hiding:
            self.footnotes.refer(label, self.inlines, self._gap, has_room=has_room)
            self._gap = 0

    def start_link(self, link: dict[str, Any], start: int, end: int) -> None:
        target = link["dest_url"]
        target = self._masked.targets.get(end) or self._masked.defined.get(target, target)
        if target.startswith(KIT):
            target = target.replace(KIT, KIT + "#", 1)
        elif _SCHEME.match(target):
            return
        wiki = link["link_type"]["WikiLink"] if type(link["link_type"]) is dict else None
        file, hash_sign, fragment = target.partition("#")
        file, fragment = file and clean(unquote(file)).strip(), clean(unquote(fragment)).strip()
        found = Link(file, fragment, self._position(start), is_wikilink=wiki is not None)
        if wiki:
            found.file = file = file.rstrip("\\")  # In a table, its `|` is escaped.
        is_story = file == KIT or file.lower().endswith(".md")
        if wiki and file and not is_story and (hash_sign or self._has_note(file)):
            found.file, is_story = file + ".md", True  # Obsidian leaves it out.
        if not (is_story if file else hash_sign):
            self.prose_links.append(found)
            return
        if _take_arrow(self.inlines):
            self._hiding = found
        self.inlines.append(found)
        self.links.append(found)
        if wiki and hash_sign and not wiki["has_pothole"]:
            self._wikilink = len(self.inlines)

    def end_link(self) -> None:
        if self._hiding:
            self._gap = AFTER_GAP
            if self._wikilink:
                self._hiding.hidden_text = self._hiding.hidden_text.lstrip("#").replace("#", " > ")
        elif self._wikilink:
            self.inlines[self._wikilink :] = _without_hashes(self.inlines[self._wikilink :])
            self._openings = {markup: at for markup, at in self._openings.items() if at[0] < self._wikilink}
        self._hiding = self._wikilink = None

    def _typed(self, start: int, end: int) -> str:
        typed = self._text.data[start:end].decode(errors="replace")
        return _WRAPPED.sub(" ", typed) if "\n" in typed else typed


def _with_no_breaks(text: str, typed: bytes) -> str:
    """The text with the no-break spaces that it was typed with, which Markdown was given as plain ones."""
    data = text.encode()
    if len(data) != len(typed):
        return text
    spaces = (NO_BREAK if typed[m.start()] == NO_BREAK_BYTE else " " for m in re.finditer(b" ", data))
    return re.sub(" ", lambda _space: next(spaces), text)


def _without_hashes(inlines: list[Inline]) -> list[Inline]:
    """A wikilink's target as Obsidian shows it: “Note > Heading”."""
    shown: list[Inline] = []
    for inline in inlines:
        if not isinstance(inline, Run):
            shown.append(inline)
            continue
        for part in filter(None, re.split("(#)", inline.text)):
            between = [Run(" > ", inline.style | ADDED)] if shown else []
            shown += [Run("#", inline.style | UNSEEN), *between] if part == "#" else [Run(part, inline.style)]
    return shown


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
