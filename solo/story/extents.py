"""Finds where the thing at a position ends. The loader keeps only starts, since few ends are ever wanted."""

import re

from solo.story.masking import EXPRESSION, WRAP

_FURTHEST = 10_000
_IN_A_LINK = rb"(?:\\.|`[^`\n]*+`|[^\[\]\n]|\[[^\[\]\n]*+\]|%b)*+" % WRAP
_INLINE = re.compile(
    b"|".join(
        (
            rb"`(?:[^`\n]|%b)++`" % WRAP,
            rb"\\`[^`\n]+`",
            EXPRESSION,
            rb"!?\[\[[^\n]*?\]\]",
            rb"\[%b\](?:\((?:[^()\n]|\([^()\n]*+\)|%b)*+\)|\[[^\[\]\n]*+\])?" % (_IN_A_LINK, WRAP),
        )
    )
)
_BEFORE_AN_ENTRY = re.compile(rb"[{\[,]\s*\Z")
_ENTRY = re.compile(rb"""(?:"[^"\n]*+"|\{[^}\n]*+\}|\[[^\]\n]*+\]|[^,}\]\n])*+""")
_LINE = re.compile(rb".*")


def end_of(data: bytes, start: int) -> int:
    """The end of the instruction, value, link or entry of bracketed YAML that starts here; else of the line."""
    limit = start + _FURTHEST
    rest = _ENTRY if _BEFORE_AN_ENTRY.search(data, max(0, start - 40), start) else _LINE
    found = _INLINE.match(data, start, limit) or rest.match(data, start, limit)
    return start + len(found[0].rstrip()) if found else start
