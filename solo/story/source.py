"""An adventure's files as clean text, however an editor saved them, and places within them."""

import re
import stat
import unicodedata
from bisect import bisect_right
from functools import cached_property
from pathlib import Path

from msgspec import Struct

from solo.portable.errors import cause_of
from solo.rules.mistakes import Mistake
from solo.story.extents import end_of
from solo.story.limits import MOST_BYTES
from solo.story.spacing import NO_BREAK
from solo.words import catalog

_ = catalog(__name__)

NO_BREAK_BYTE = 4
"""Control characters are stripped from a source, so this one is free."""

_FILE_SHIFT = 32
_LONGEST_QUOTED = 10_000
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_COLOUR_CODES = re.compile(r"\x1b\[[0-9;]{0,40}[mK]")
_CONTROLS = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\ufeff\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]"
)
_KEPT = re.compile(f"{_COLOUR_CODES.pattern}|{_CONTROLS.pattern}|(.)")
_MOST_ACCENTS = 8
_OTHER_WIDTHS = re.compile("[\u2000-\u2006\u2008-\u200a\u205f]")
_OTHER_NO_BREAKS = re.compile("[\u2007\u202f]")
_MANY_NO_BREAKS = re.compile("\xa0(?:[^ \n\xa0]*+\xa0){4,}+")
LINE_ENDS = re.compile("\r\r?\n|[\r\u2028]")
"""A file converted to CRLF twice has two CRs."""
_TABBED_FENCE = re.compile(r"(```|~~~) *\t[ \t]*+$", re.MULTILINE)
_PADDED_HEADING = re.compile(r"^##[ \xa0].*[ \xa0]{2}$", re.MULTILINE)
_UTF8_SIGNS = re.compile(rb"\A\xef\xbb\xbf|\xc3[\x80-\xbf]|\xe2\x80[\x80-\xbf]|\xe2\x86\x92")
"""The UTF-8 for a byte order mark, an accented letter, a dash or curly quote, or an arrow."""


class Place(Struct, frozen=True):
    """A line and column in a file, both counted from 1, and where the thing that starts there ends."""

    file: str
    line: int
    column: int
    source_line: str = ""
    lines_on: int = 0
    """How many lines further down it ends."""
    end_column: int = 1
    """The column just past its last character."""

    @property
    def end_line(self) -> int:
        return self.line + self.lines_on

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


class Unreadable(Mistake):
    """A file that cannot be read as text."""

    line = 1


class Source:
    """One file's text, in UTF-8. A position in an adventure is one integer, `base` plus an offset into `data`."""

    def __init__(self, name: str, text: str, index: int = 0, path: Path | None = None) -> None:
        self.name = name
        self.path = path
        self.base = index << _FILE_SHIFT
        text = evened(text)
        self.data = text.replace(NO_BREAK, " ").encode(errors="replace")
        # In a long string of words, or after the ## of a heading, an editor has put them for every space.
        are_meant = NO_BREAK in text and f"##{NO_BREAK}" not in text
        if are_meant:
            text = _MANY_NO_BREAKS.sub(lambda words: words[0].replace(NO_BREAK, " "), text)
        self.no_breaks = (
            text.replace(NO_BREAK, chr(NO_BREAK_BYTE)).encode(errors="replace") if are_meant else b""
        )
        """A copy of `data` with `NO_BREAK_BYTE` for each no-break space. Empty if there is none."""

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer(b"\n", self.data))]

    def place(self, at: int) -> Place:
        line, column = self.line_and_column(at)
        end_line, end_column = self.line_and_column(self.end_of(at))
        start = self._line_starts[line - 1]
        text = self.data[start : start + _LONGEST_QUOTED].partition(b"\n")[0].decode(errors="ignore")
        return Place(self.name, line, column, text, end_line - line, end_column)

    def line_and_column(self, at: int) -> tuple[int, int]:
        line, byte = self.line_and_byte(at)
        return line, len(self.text(at - byte, at)) + 1

    def line_and_byte(self, at: int) -> tuple[int, int]:
        """The line, and how many of its bytes come before."""
        line = bisect_right(self._line_starts, at - self.base)
        return line, at - self.base - self._line_starts[line - 1]

    def end_of(self, at: int) -> int:
        return self.base + end_of(self.data, at - self.base)

    def text(self, start: int, end: int) -> str:
        return self.data[start - self.base : end - self.base].decode(errors="ignore")

    def below(self, at: int, lines: int, column: int = 0) -> int:
        """The position `column` characters into the line that is `lines` below the one at `at`."""
        line = min(bisect_right(self._line_starts, at - self.base) + lines, len(self._line_starts))
        start = self._line_starts[line - 1]
        text = self.data[start : start + 4 * column].decode(errors="ignore").partition("\n")[0]
        return self.base + start + len(text[:column].encode())


def file_index(at: int) -> int:
    """Which of an adventure's files a position is in."""
    return at >> _FILE_SHIFT


def clean(text: str) -> str:
    """As `evened`, with only plain spaces."""
    return evened(text).replace(NO_BREAK, " ")


def evened(text: str) -> str:
    """Evens out line ends, spaces and accents, and drops control characters and invisible marks."""
    if text.isascii() and text.isprintable():
        return text
    if "\r" in text or "\u2028" in text:
        text = LINE_ENDS.sub("\n", text)
    text = _CONTROLS.sub("", _COLOUR_CODES.sub("", text))
    if "\t" in text:
        text = _TABBED_FENCE.sub(r"\1", text)  # With a tab after it, a fence would not close its block.
    if not text.isascii():
        text = unicodedata.normalize("NFC", _OTHER_NO_BREAKS.sub(NO_BREAK, _OTHER_WIDTHS.sub(" ", text)))
    # Two spaces end a line of verse, but not where even the headings have them.
    if ("  \n" in text or NO_BREAK in text) and _PADDED_HEADING.search(text):
        text = "\n".join(line.rstrip(" \t" + NO_BREAK) for line in text.split("\n"))
    return text


def kept_offsets(line: str) -> list[int]:
    """For each character that `clean` leaves of a line, where it was typed; and last, the line's length."""
    offsets: list[int] = []
    tail = ""
    for match in _KEPT.finditer(line):
        if match[1]:
            joined = unicodedata.normalize("NFC", tail + match[1])
            offsets += [match.start()] * (len(joined) - len(tail))
            tail = joined[-_MOST_ACCENTS:]
    return [*offsets, len(line)]


def read_text(path: Path, budget: int = MOST_BYTES) -> str:
    """Reads and decodes a file of at most `budget` bytes, or raises `Unreadable`."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise Unreadable("bad-file", _("This is not a file."))
        with path.open("rb") as file:
            data = file.read(budget + 1)
    except (FileNotFoundError, NotADirectoryError) as error:
        raise Unreadable("bad-file", _("There is no such file.")) from error
    except (OSError, ValueError) as error:
        cause = cause_of(error) if isinstance(error, OSError) else error
        raise Unreadable("bad-file", _("The file cannot be read: {cause}.", cause=cause)) from error
    within_budget(len(data), budget)
    return decode(data)


def within_budget(size: int, budget: int) -> None:
    if size > budget:
        message = _("An adventure's files may hold {most} MB in all.", most=MOST_BYTES // 1_000_000)
        raise Unreadable("too-large", message)


def decode(data: bytes) -> str:
    """A file's text, in whichever of `_ENCODINGS` it was saved. Raises `Unreadable`."""
    import chardet  # It is slow to import, and many commands read no adventure.

    encoding = chardet.detect(
        data,
        include_encodings=_ENCODINGS,
        max_bytes=len(data) + 1,
        no_match_encoding="utf-8",
        compat_names=False,
    )["encoding"]
    try:
        # chardet names none for what looks binary to it, which includes ASCII that is full of colour codes.
        text = data.decode(encoding or "utf-8")
        # UTF-8 with a stray byte passes for Windows-1252, and would be garbled. This raises at that byte.
        if encoding == "cp1252" and _UTF8_SIGNS.search(data):
            data.decode("utf-8")
    except UnicodeDecodeError as error:
        raise _undecodable(data, error.start) from error
    if "\0" in text:
        raise Unreadable("bad-file", _("This is not a text file."), _("Save it as plain text, in UTF-8."))
    return text


def _undecodable(data: bytes, offset: int) -> Unreadable:
    error = Unreadable(
        "bad-file",
        _("This line holds bytes that do not fit the encoding of the rest of the file."),
        _("Save it as plain text, in UTF-8."),
    )
    error.line = data.count(b"\n", 0, offset) + 1
    return error
