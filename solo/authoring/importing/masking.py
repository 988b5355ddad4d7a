"""Hides from CommonMark what a gamebook's author meant otherwise, byte for byte, so that offsets still hold."""

import re

from msgspec import Struct

HIDDEN, FILLER = "\x01", "\x02"
"""A comment or an HTML tag becomes one `HIDDEN`, then `FILLER`. A source has no control characters."""

_ANGLE, _COLON = b"\x03", b"\x04"
_RESTORED = str.maketrans({FILLER: None, _ANGLE.decode(): "<", _COLON.decode(): ":"})
_TAGS = (
    b"a|b|i|u|s|p|br|hr|em|strong|span|div|font|center|img|ul|ol|li|h[1-6]|blockquote|small|big|sub|sup|del|mark"
    b"|code|pre|kbd|table|thead|tbody|tr|td|th|details|summary|section|article|nav|button|figure|figcaption|html|body"
)
_CODE = rb"^[ >]*+(?P<fence>```++|~~~++)[^`\n]*+\n.*?(?:^[ >]*+(?P=fence)|\Z)|``[^`\n]++``|`[^`\n]++`|\\."
_SECTION = rb"\n(?:#{1,6} |\*\*[0-9]|[*_]{0,3}[0-9]{1,6}\.?[*_]{0,3}$)"
_COMMENT = rb"^%%.*?%%|%%(?:(?!" + _SECTION + rb").)*?%%|<!--.*?(?:-->|\Z)"
"""As in an adventure, only a `%%` that opens a line may cover whole sections."""
_NOT_MARKDOWN = re.compile(
    _CODE
    + rb"|(?P<hidden>"
    + _COMMENT
    + rb"|</?(?:"
    + _TAGS
    + rb")(?:\s[^<>]{0,2000}+|/)?>)|(?P<angle>(?<!\]\()(?<!\]: )<(?![a-z]+://))"
    + rb"|\](?P<gap> *+\n? *+)\((?P<target>[^()\n<>]{0,300}\.md(?:#[^()\n]{0,300})?|(?:#|choice:)[^()\n]{1,300})\)",
    re.DOTALL | re.MULTILINE | re.IGNORECASE,
)
_DEFINITION = re.compile(rb"^([ >]*+\[([^\]\n]{1,200}+)\]):(?! *+\S*[#/]| *+\S+\.\w)", re.MULTILINE)
_REFERENCE = re.compile(rb"\[([^\[\]\n]{1,200}+)\](?!:)")
_TITLE = re.compile(r""" +(?:".*"|'.*')$""")


class Masked(Struct):
    data: bytes
    hidden: dict[int, str]
    """Each comment and tag, by where it starts."""
    targets: dict[int, str]
    """Those of links that have spaces where CommonMark allows none, by where the link ends."""


def mask(data: bytes, start: int) -> Masked:
    """A copy of the text for CommonMark to read. The front matter, before `start`, is blanked."""
    hidden: dict[int, str] = {}
    targets: dict[int, str] = {}

    def hide(match: re.Match[bytes]) -> bytes:
        if match["hidden"]:
            hidden[match.start()] = match[0].decode()
            return HIDDEN.encode().ljust(len(match[0]), FILLER.encode())
        if match["target"] and (match["gap"] or b" " in match["target"]):
            targets[match.end()] = _TITLE.sub("", match["target"].decode().strip())
            return b"](".ljust(len(match[0]) - 1, b"-") + b")"
        return _ANGLE if match["angle"] else match[0]

    def keep_speech(match: re.Match[bytes]) -> bytes:
        """Markdown would swallow `[Guard]: "Halt!"` as a link's definition."""
        return match[0] if match[2].lower() in referred_to else match[1] + _COLON

    masked = _NOT_MARKDOWN.sub(hide, b"\n" * start + data[start:])
    referred_to = {label.lower() for label in _REFERENCE.findall(masked)}
    return Masked(_DEFINITION.sub(keep_speech, masked), hidden, targets)


def unmasked(text: str) -> str:
    return text.translate(_RESTORED)
