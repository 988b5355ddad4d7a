"""Works out what kind of thing is being typed, from the text before the cursor alone, and offers what fits."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from lsprotocol.types import CompletionItem, CompletionList, TextEdit

from solo.lsp.analysis import Analysis
from solo.lsp.candidates import Candidate, Candidates
from solo.lsp.positions import EditorText
from solo.rules.vocabulary import loosely
from solo.story.diagnostics import Report
from solo.story.front_matter import find_front_matter
from solo.story.source import Source, clean
from solo.words import speaking

MOST_OFFERED = 200
LONGEST_LINE = 10_000
_LONGEST_PHRASE = 4

_FENCE = re.compile(r"^[ \t>]*+(`{3,}+|~{3,}+) *+([^\s`]*+)[^`\n]*+$", re.MULTILINE)
_CLOSED = re.compile(r"\\.|(`++).*?(?<!`)\1(?!`)|\{[^{}`]*+\}")
_WORD_START = re.compile(r"(?<![\w\u0300-\u036f])\w")
_LAST_WORD = re.compile(r"[\w\u0300-\u036f]*+")
_TARGET = re.compile(r"(\[\[|\]\(<?|^ *\[[^\]]*+\]: *)(kit:|[^()\[\]#|]{0,200}+#|)([^()\[\]#|/.:]{0,200}+)$")
_OPEN_QUOTE = re.compile(r'(?:[^"“”«]|["“«][^"”»]*+["”»])*+["“«]')
_ITEM = re.compile(r"([ \t>]*+)([-*+] |\d+[.)] )?")
_OUTCOMES = re.compile(r"(?:\w+(?: \w+)?(?:, ?| ?/ ?| or | o ))*+")
_SPAN = re.compile(r"`([^`]+)`")

Expected = Callable[[str], Iterable[Candidate]]
"""What may follow a text."""


def complete(analysis: Analysis, text: EditorText, cursor: int) -> CompletionList:
    start = max(text.text.rfind("\n", 0, cursor), text.text.rfind("\r", 0, cursor)) + 1
    line, above = text.text[start:cursor], Source("", text.text[:start])
    with speaking(analysis.adventure.language):
        typed, found = (
            _at_end_of(line, above, Candidates(analysis)) if len(line) <= LONGEST_LINE else ("", ())
        )
        offered = list(islice(_matching(clean(typed), found), MOST_OFFERED))
    replaced = text.range(cursor - len(typed), cursor)
    items = [
        CompletionItem(
            each.text,
            kind=each.kind,
            detail=each.detail or None,
            sort_text=f"{number:03}",
            # The editor filters again, and knows nothing of accents or of the other language.
            filter_text=each.text if each.text.startswith(typed) else typed,
            text_edit=TextEdit(replaced, each.text + each.ending),
        )
        for number, each in enumerate(offered)
    ]
    return CompletionList(is_incomplete=True, items=items)


def _at_end_of(line: str, above: Source, offer: Candidates) -> tuple[str, Iterable[Candidate]]:
    """What has been typed of the thing at the end of a line, and all that it could be."""
    closed, _end, story = find_front_matter(above, Report([above]))
    if story and not closed:
        return _by_words(line, offer.in_front_matter)
    earlier = above.data.decode()
    fence = _open_fence(earlier)
    if fence in ("character", "personaje"):
        return _by_words(line, offer.in_character)
    if fence not in (None, "test", "prueba"):
        return "", ()
    wrapped = "" if fence else _paragraph_so_far(earlier, line)
    paragraph = wrapped + line.lstrip(" \t>")
    unclosed = _CLOSED.sub(lambda closed: "·" * len(closed[0]), paragraph)
    if "``" in unclosed:
        return "", ()
    for opening, expected in (("`", offer.in_instruction), ("{", offer.in_expression)):
        if opening in unclosed:
            return _in_code(paragraph[unclosed.index(opening) + 1 :], expected, offer)
    if fence:
        return _in_code(line.lstrip(), offer.in_walkthrough, offer)
    if target := _TARGET.search(line):
        return target[3], offer.in_link(clean(target[2]), is_wikilink=target[1] == "[[")
    return _in_entry(line, earlier, offer)


def _open_fence(text: str) -> str | None:
    """The word after the fence of the block that a text ends in."""
    opening = None
    for fence in _FENCE.finditer(text):
        if opening is None:
            opening = fence
        elif fence[1].startswith(opening[1]) and not fence[2]:
            opening = None
    return opening[2].lower() if opening else None


def _paragraph_so_far(earlier: str, line: str) -> str:
    """The lines above that this one carries on from, since an instruction may be wrapped."""
    lines: list[str] = []
    for previous in reversed(earlier[-LONGEST_LINE:].split("\n")[:-1]):
        if (
            _margin(line)[1]
            or not previous.strip(" \t>")
            or previous.lstrip().startswith(("#", "```", "---"))
        ):
            break
        lines.append(previous.lstrip(" \t>") + " ")
        line = previous
    return "".join(reversed(lines))


def _in_code(code: str, expected: Expected, offer: Candidates) -> tuple[str, Iterable[Candidate]]:
    if (quote := _OPEN_QUOTE.match(code)) is None:
        return _by_words(code, expected)
    inside = code[quote.end() :]
    if inside.rfind("{") > inside.rfind("}"):
        return _by_words(inside.rpartition("{")[2], offer.in_expression)
    return inside, offer.in_quotes(clean(code[: quote.end() - 1]))


def _in_entry(line: str, earlier: str, offer: Candidates) -> tuple[str, Iterable[Candidate]]:
    """In a list's item, the outcomes of the roll in the label or the paragraph that the list is under."""
    indent, marker = _margin(line)
    names = _OUTCOMES.match(line, indent + len(marker))
    for previous in reversed(earlier[-LONGEST_LINE:].split("\n")) if marker else ():
        depth, is_item = _margin(previous)
        if names and previous.strip(" \t>") and (depth < indent or (depth == indent and not is_item)):
            return line[names.end() :], offer.outcomes(_SPAN.findall(previous))
    return "", ()


def _margin(line: str) -> tuple[int, str]:
    """How far a line is indented, and its marker if it opens a list's item."""
    found = _ITEM.match(line)
    return (len(found[1]), found[2] or "") if found else (0, "")


def _by_words(text: str, expected: Expected) -> tuple[str, Iterator[Candidate]]:
    """The last word may carry on a name of several, so the rest of each such name is offered too."""
    word = _LAST_WORD.match(text[::-1])
    last = len(text) - (word.end() if word else 0)

    def candidates() -> Iterator[Candidate]:
        for start in [found.start() for found in _WORD_START.finditer(text, 0, last)][1 - _LONGEST_PHRASE :]:
            begun = loosely(clean(text[start:last]))
            for each in expected(clean(text[:start])):
                if loosely(each.text).startswith(f"{begun} "):
                    rest = re.split(r"[\s_-]+", each.text, maxsplit=begun.count(" ") + 1)[-1]
                    yield each._replace(text=rest, spellings=(), detail=each.text)
        yield from expected(clean(text[:last]))

    return text[last:], candidates()


def _matching(typed: str, candidates: Iterable[Candidate]) -> Iterator[Candidate]:
    """Those that start with what is typed, in either language, and then those that hold it."""
    wanted, later, seen = loosely(typed), [], set()
    for each in (each for each in candidates if each.text not in seen):
        seen.add(each.text)
        if any(loosely(spelling).startswith(wanted) for spelling in (each.text, *each.spellings)):
            yield each
        elif wanted in loosely(each.text):
            later.append(each)
    yield from later
