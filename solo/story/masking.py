"""Hides from CommonMark what the format reads differently, byte for byte, so that offsets still hold."""

import re

from msgspec import Struct

PLACEHOLDER, FILLER, ANGLE = "\x01", "\x02", "\x03"
"""Control characters are stripped from a source, so these are free."""

WRAP = rb"\n(?![ \t>]*(?:\n|#|[-*+] |\d+[.)] |~~~))"
"""A line break within a paragraph."""
EXPRESSION = rb'\{(?:"[^"`\n]{0,2000}+"|[^{}`\n-]|-(?!->)|' + WRAP + rb"){0,10000}+\}"
CONTAINERS = rb"(?:[ \t>]|[-*+] |\d+[.)] )*+"
"""What stands before a line's text: the marks of the quotes and items that it is in."""

_PLACEHOLDER = re.compile(rb"\\[\\{]|" + EXPRESSION)
_FILE = rb'[^()\n"<>#:]{1,200}\.md'
_IN_BRACKETS = rb"(?:[^()\n]{1,300}+|\([^()\n]{0,100}+\)){1,9}+"
_INLINE_TARGET = re.compile(rb"\]\((?![^ ()]*+\))((?:%b)?#%b|%b)\)" % (_FILE, _IN_BRACKETS, _FILE))
"""One with no space in it needs no masking."""
_DEFINED_TARGET = re.compile(
    rb"^ {0,3}\[(?!\^)([^\]\n]{1,200}+)\]: *+((?:%b)?#[^\n]{1,300}+|%b *$)" % (_FILE, _FILE), re.MULTILINE
)
_REFERENCE = re.compile(rb"\[([^\[\]\n]{1,200}+)\](?![:(])")
_TITLE = re.compile(""" (?:".*"|'.*'|“.*”|‘.*’|’.*’)$""")
_OPENING_TAG = re.compile(rb"^(%b)<(?!!--|[a-z]+://)" % CONTAINERS, re.MULTILINE)


class Masked(Struct):
    text: str
    data: bytes
    placeholders: dict[int, int]
    """Where each ends, by where it starts."""
    targets: dict[int, str]
    """The targets that hold spaces, by where their link ends."""
    defined: dict[str, str]
    """Those of reference links, by how they read once masked."""


def mask(data: bytes, start: int) -> Masked:
    """A copy of the text for CommonMark to read. The front matter, before `start`, is blanked."""
    placeholders: dict[int, int] = {}
    targets: dict[int, str] = {}
    defined: dict[str, str] = {}

    def hide_placeholder(match: re.Match[bytes]) -> bytes:
        if match[0].startswith(b"\\"):
            return match[0]
        placeholders[match.start()] = match.end()
        return PLACEHOLDER.encode() + FILLER.encode() * (len(match[0]) - 1)

    def close_spaces(match: re.Match[bytes]) -> bytes:
        if b" " not in match[1] or match[1].count(b'"') % 2:
            return match[0]
        targets[match.end()] = _less_title(data[match.start(1) : match.end(1)])
        return match[0].replace(b" ", b"-")

    def close_defined_spaces(match: re.Match[bytes]) -> bytes:
        if match[1].decode().casefold() not in referred_to:
            return match[0]  # “[Radio]: #1 in the charts” is prose.
        closed = match[2].replace(b" ", b"-")
        defined[closed.decode(errors="replace")] = _less_title(data[match.start(2) : match.end(2)])
        return match[0].removesuffix(match[2]) + closed

    masked = _PLACEHOLDER.sub(hide_placeholder, b"\n" * start + data[start:])
    masked = _INLINE_TARGET.sub(close_spaces, masked)
    if b"]:" in masked:
        referred_to = {label.decode().casefold() for label in _REFERENCE.findall(masked)}
        masked = _DEFINED_TARGET.sub(close_defined_spaces, masked)
    if b"<" in masked:
        # A tag that opens a line would start an HTML block, and swallow the instructions in it.
        masked = _OPENING_TAG.sub(rb"\1" + ANGLE.encode(), masked)
    return Masked(masked.decode(), masked, placeholders, targets, defined)


def _less_title(target: bytes) -> str:
    return _TITLE.sub("", target.decode(errors="replace").strip())
