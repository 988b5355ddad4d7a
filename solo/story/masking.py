"""Hides from CommonMark what the format reads differently, byte for byte, so that offsets still hold."""

import re

from msgspec import Struct

PLACEHOLDER, FILLER, ANGLE = "\x01", "\x02", "\x03"
"""Control characters are stripped from a source, so these are free."""

_WRAP = rb"\n(?![ \t>]*(?:\n|#|[-*+] |\d+[.)] |~~~))"
_PLACEHOLDER = re.compile(rb'\\[\\{]|\{(?:"[^"`\n]{0,2000}+"|[^{}`\n-]|-(?!->)|' + _WRAP + rb"){0,10000}+\}")
_SPACED_TARGET = re.compile(rb'\]\(((?:[^()\n"<>#:]{1,200}\.md)?#[^()\n"]{1,300}|[^()\n"<>#:]{1,200}\.md)\)')
_TITLED = re.compile(rb"\S+ +(?:'.*'|\xe2\x80\x9c.*)? *")
_OPENING_TAG = re.compile(rb"^((?:[ \t>]|[-*+] |\d+[.)] )*+)<(?!!--|[a-z]+://)", re.MULTILINE)


class Masked(Struct):
    text: str
    data: bytes
    placeholders: dict[int, int]
    """Where each ends, by where it starts."""
    targets: dict[int, str]
    """The targets that hold spaces, by where their link ends."""


def mask(data: bytes, start: int) -> Masked:
    """What comes before `start` is front matter, and is blanked."""
    placeholders: dict[int, int] = {}
    targets: dict[int, str] = {}

    def hide_placeholder(match: re.Match[bytes]) -> bytes:
        if match[0].startswith(b"\\"):
            return match[0]
        placeholders[match.start()] = match.end()
        return PLACEHOLDER.encode() + FILLER.encode() * (len(match[0]) - 1)

    def close_spaces(match: re.Match[bytes]) -> bytes:
        if b" " not in match[1] or _TITLED.fullmatch(match[1]):
            return match[0]
        targets[match.end()] = data[match.start(1) : match.end(1)].decode(errors="replace")
        return match[0].replace(b" ", b"-")

    masked = _PLACEHOLDER.sub(hide_placeholder, b"\n" * start + data[start:])
    masked = _SPACED_TARGET.sub(close_spaces, masked)
    if b"<" in masked:
        # A tag that opens a line would start an HTML block, and swallow the instructions in it.
        masked = _OPENING_TAG.sub(rb"\1" + ANGLE.encode(), masked)
    return Masked(masked.decode(), masked, placeholders, targets)
