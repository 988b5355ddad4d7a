"""Where a space belongs between two pieces of text, and where it does not."""

import re

NO_BREAK = "\xa0"

_CJK = "\u2e80-\u312f\u3190-\u31ff\u3400-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff01-\uff9f\U00020000-\U0003ffff"
"""Chinese and Japanese, with their marks. Korean has spaces between its words."""
CJK = re.compile(f"[{_CJK}]")
_UNSPACED = re.compile(f"[{_CJK}][{_CJK}“”‘’…—]|[“”‘’…—][{_CJK}]")
_QUOTES = "\"'“”„‘’‚«»‹›"
_OPENS = re.compile(rf"(?:[(\[{{¿¡「『（]|(?<![^\s(\[—–])[{_QUOTES}]+|\w[-/–]|(?<!\s)—|(?<!\S)[—$#])\Z")
_CLOSES = re.compile(rf"[)\]}}」』）。、，！？¹²³⁴-⁹]|[.,;:!?…%‽{_QUOTES}]++(?!\w)|['’](?:s|d|ll|re|ve)\b")
_JOINS_WORDS = re.compile(r"\w(?:[—–/]|-(?!\d))")
_SEVERAL_SPACES = re.compile(f"[ {NO_BREAK}]{{2,}}")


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
        or _UNSPACED.match(last + after.lstrip(" ")[:1])
    )
