"""Turns a terminal's bytes into Textual's events, whatever they hold."""

import codecs
from collections.abc import Iterator

from textual._xterm_parser import XTermParser
from textual.events import Paste
from textual.message import Message

_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"


class InputParser:
    """Wraps Textual's parser, which dies of a sequence that it cannot read, and takes an ESC in a paste for keys."""

    def __init__(self) -> None:
        self._decode = codecs.getincrementaldecoder("utf-8")("replace").decode
        self._parser = XTermParser()
        self._latest = ""
        self._pasted: list[str] | None = None

    def feed(self, data: bytes) -> Iterator[Message]:
        """Call it with no data too, now and then: only a pause tells the Esc key from the start of a sequence."""
        for character in self._decode(data):
            self._latest = (self._latest + character)[-len(_PASTE_START) :]
            if self._pasted is None:
                yield from self._parse(character)
                if self._latest == _PASTE_START:
                    self._parse(_PASTE_END)
                    self._pasted = []
            else:
                self._pasted.append(character)
                if self._latest == _PASTE_END:
                    yield Paste("".join(self._pasted).removesuffix(_PASTE_END))
                    self._pasted = None
        yield from self._parser.tick()

    def _parse(self, text: str) -> list[Message]:
        try:
            return list(self._parser.feed(text))
        except (ValueError, OverflowError):
            dead, self._parser = self._parser, XTermParser()
            for name in ("mouse_pixels", "terminal_size", "terminal_pixel_size"):
                setattr(self._parser, name, getattr(dead, name))
            return []
