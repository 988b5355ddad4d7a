"""Where a space belongs between two pieces of text, and where it does not."""

import re
from bisect import bisect_right

NO_BREAK = "\xa0"

_CJK = (
    0x2E80,
    0x3130,
    0x3190,
    0x3200,
    0x3400,
    0xA000,
    0xF900,
    0xFB00,
    0xFE30,
    0xFE50,
    0xFF01,
    0xFFA0,
    0x20000,
    0x40000,
)
"""The start and end of each range. As a pattern, they would take longer to compile than most files take to read."""
_CJK_PUNCTUATION = frozenset("“”‘’…—")
_QUOTES = "\"'“”„‘’‚«»‹›"
_OPENS = re.compile(rf"(?:[(\[{{¿¡「『（]|(?<![^\s(\[—–])[{_QUOTES}]+|\w[-/–]|(?<!\s)—|(?<!\S)[—$#])\Z")
_CLOSES = re.compile(rf"[)\]}}」』）。、，！？¹²³⁴-⁹]|[.,;:!?…%‽{_QUOTES}]++(?!\w)|['’](?:s|d|ll|re|ve)\b")
_JOINS_WORDS = re.compile(r"\w(?:[—–/]|-(?!\d))")
_SEVERAL_SPACES = re.compile(f"[ {NO_BREAK}]{{2,}}")


def is_cjk(character: str) -> bool:
    """Whether it is Chinese or Japanese, or one of their marks. Korean has spaces between its words."""
    return bisect_right(_CJK, ord(character)) % 2 == 1


def single_spaced(text: str) -> str:
    if "  " not in text and NO_BREAK not in text:
        return text
    return _SEVERAL_SPACES.sub(lambda spaces: " " if " " in spaces[0] else NO_BREAK, text)


def closes_up(text: str) -> bool:
    """Whether it takes no space before it, whatever that space came from."""
    return text[:1] == "\n" or (text[:1] in (".", ",", ";") and text[1:2] in ("", " ", "\n", NO_BREAK))


def closes_up_at_gap(before: str, after: str) -> bool:
    """Whether the spaces around an instruction only set it off. A mark that touches it is meant to touch the word."""
    last = before.rstrip(" " + NO_BREAK)[-1:]
    return bool(
        _OPENS.search(before, max(0, len(before) - 3))
        or _CLOSES.match(after)
        or _JOINS_WORDS.match(last + after[:2])
        or _is_unspaced(last + after.lstrip(" ")[:1])
    )


def _is_unspaced(pair: str) -> bool:
    others = [character for character in pair if character not in _CJK_PUNCTUATION]
    return len(pair) == 2 and bool(others) and all(map(is_cjk, others))
