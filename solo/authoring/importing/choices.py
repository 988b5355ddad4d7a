"""Parts a passage's blocks into its prose and its choices.

A list item with one link becomes a choice. So does a sentence with one, if it closes the passage or is one of
a run of such paragraphs. Any other link stays in the prose as text, and lends its words to a choice.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise, takewhile

from msgspec import Struct, structs

from solo.authoring.importing.blocks import Block, Link, escaped, shown, words_in

_LONGEST_LABEL = 160
_LONGEST_ITEM = 400
_LONGEST_BODY = 20
"""In paragraphs."""
_SHORT_SENTENCE = 100
_FEW_WORDS = 3
_SENTENCE_END = re.compile(
    r"(?:(?<!\b[A-Z])(?<!\b[DMS][rst])(?<!\b[DMS]r[as])[.!?…][*_\"'”’»)]*+\s++(?![a-záéíóú])|[。！？]\s*+)|\\\n|\n"
)
_WEB_LINK = re.compile(r"(?<![!\\])\[(?!\^)")
"""A label is a link, and cannot hold another."""
_SPEECH = re.compile(r'"[^"]{1,2000}+"|“[^“”]{1,2000}+”|«[^«»]{1,2000}+»')
_CLOSING = re.compile(r"[*_]*+(?:\)|\\\])")
_JOINING = frozenset(("or", "else", "a", "an", "o", "u", "bien"))
_SAYS_NOTHING = re.compile(
    r"(?:(?:click|go|turn|to|here|this|link|section|pages?|paragraph|[0-9]+"
    r"|pasa|ve|al?|la|haz|clic|pulsa|por|aqu[ií]|secci[oó]n|p[aá]gina) ?)*+"
)


class Choice(Struct):
    label: str
    """As Markdown. It is empty if the link has no words at all."""
    link: Link
    is_in_prose: bool = False
    """Whether its words are in the prose too."""
    body: Sequence[Block] = ()
    """The other paragraphs of its list item."""


class _Sentence(Struct):
    start: int
    end: int
    links: list[Link]


def part(blocks: Sequence[Block]) -> tuple[list[Block], list[Choice]]:
    prose: list[Block] = []
    choices: list[Choice] = []
    is_alone = sum(len(block.links) for block in blocks) == 1
    is_closing, follows = True, False
    for index in reversed(range(len(blocks))):
        block = blocks[index]
        if follows and index and blocks[index - 1].links and _only_joins(block):
            choices[-1].label = f"{block.text} {choices[-1].label}"
            continue
        is_in_a_run = sum(bool(near.links) for near in blocks[max(0, index - 1) : index + 2]) > 1
        text, found = (
            _take_choices(block, is_closing, is_in_a_run, is_alone) if block.links else (block.text, [])
        )
        if block.marker and len(found) == 1 and not text:
            found[0].body = _take_body(block, blocks[index + 1 : index + 1 + _LONGEST_BODY], prose)
        choices += reversed(found)
        follows = bool(found) and not text
        if text:
            prose.append(structs.replace(block, text=text))
            is_closing &= block.kind in ("rule", "verbatim")
    return prose[::-1], choices[::-1]


def _take_body(item: Block, following: Sequence[Block], prose: list[Block]) -> list[Block]:
    """Takes the item's other paragraphs from the end of `prose`, which is in reverse."""

    def is_in_item(block: Block) -> bool:
        is_beside = (block.kind, block.depth, block.quotes) == ("paragraph", item.depth, item.quotes)
        return is_beside and not (block.marker or block.links or _only_joins(block))

    return [prose.pop() for _block in takewhile(is_in_item, following)]


def _take_choices(
    block: Block, is_closing: bool, is_in_a_run: bool, is_alone: bool
) -> tuple[str, list[Choice]]:
    """What is left of a block's text, and its choices."""
    text, links = block.text, block.links
    can_move = block.kind in ("paragraph", "heading") and not _WEB_LINK.search(text)
    if can_move and block.marker and len(links) == 1 and len(text) <= _LONGEST_ITEM:
        return "", [Choice(text, links[0])]
    if can_move and (labels := _bare_links(block)):
        return "", [Choice(label, link) for label, link in zip(labels, links, strict=True)]
    sentences = _sentences(block, is_alone)
    movable = [len(s.links) == 1 and s.end - s.start <= _LONGEST_LABEL for s in sentences]
    kept = len(sentences)
    is_one_choice = kept == 1 and (is_in_a_run or links[0].start == 0 or links[0].kind.endswith("number"))
    while can_move and (is_closing or is_one_choice) and kept and movable[kept - 1]:
        kept -= 1
    choices = [choice for sentence in sentences[:kept] for choice in _quoting(block, sentence)]
    choices += [Choice(text[s.start : s.end], s.links[0]) for s in sentences[kept:]]
    return re.sub(r"\\?\n$", "", text[: sentences[kept - 1].end if kept else 0]).rstrip(), choices


def _bare_links(block: Block) -> list[str]:
    """The labels, if the block is links with no more than “or” between them."""
    text, links = block.text, block.links
    edges = [0, *(edge for link in links for edge in (link.start, link.end)), len(text)]
    if not all(
        _JOINING.issuperset(words_in(text[a:b])) for a, b in zip(edges[::2], edges[1::2], strict=True)
    ):
        return []
    if len(links) == 1:
        return [text]
    ends = [0, *(link.end for link in links[:-1]), len(text)]
    return [_unstyled(text[start:end]) for start, end in pairwise(ends)]


def _sentences(block: Block, is_alone: bool) -> list[_Sentence]:
    """A block's sentences. One that is little more than its link takes in the one before, which explains it."""
    text, starts = block.text, [link.start for link in block.links]
    sentences: list[_Sentence] = []
    for start, end in pairwise([0, *_cuts(block), len(text)]):
        links = block.links[bisect_right(starts, start - 1) : bisect_right(starts, end - (end < len(text)))]
        is_bare = len(links) == 1 and not is_alone and _says_nothing(text[start:end])
        if is_bare and sentences and not sentences[-1].links and end - sentences[-1].start <= _LONGEST_LABEL:
            start = sentences.pop().start
        sentences.append(_Sentence(start, end, links))
    return sentences


def _cuts(block: Block) -> Iterator[int]:
    text, changes = block.text, [0] * (len(block.text) + 2)
    for start, end in (*block.spans, *(match.span() for match in _SPEECH.finditer(text))):
        if start < end <= len(text):
            changes[start + 1] += 1
            changes[end] -= 1
    covered = list(accumulate(changes))
    edges = {edge for link in block.links for edge in (link.start, link.end)}
    for match in _SENTENCE_END.finditer(text):
        # A line's end is often just where the editor wrapped it.
        is_wrap = match[0] == "\n" and block.kind != "table"
        starts_afresh = edges & {match.start(), match.end()} and text[match.end() : match.end() + 1].isupper()
        if match.end() < len(text) and not covered[match.end()] and (starts_afresh or not is_wrap):
            yield match.end()


def _quoting(block: Block, sentence: _Sentence) -> Iterator[Choice]:
    """Choices for links that stay in the prose: a short sentence, or else the link's words or its clause."""
    text, links = block.text, sentence.links
    for index, link in enumerate(links):
        label = text[link.start : link.end]
        if _says_nothing(label) or (len(links) == 1 and sentence.end - sentence.start <= _SHORT_SENTENCE):
            start = links[index - 1].end if index else sentence.start
            closing = _CLOSING.match(text, link.end)
            closed = closing.end() if closing else link.end
            end = closed if index + 1 < len(links) else sentence.end
            label = _around(text, link, start, end)
        yield Choice(_unstyled(label.replace("|", " ") if block.kind == "table" else label), link, True)


def _around(text: str, link: Link, start: int, end: int) -> str:
    """The text from `start` to `end`, less any words too far from the link."""
    before, after = text[start : link.start], text[link.end : end]
    if len(before) > _LONGEST_LABEL:
        before = "…" + before[-_LONGEST_LABEL:].partition(" ")[2]
    if len(after) > _LONGEST_LABEL // 2:
        after = after[: _LONGEST_LABEL // 2].rpartition(" ")[0] + "…"
    return before + text[link.start : link.end] + after


def _unstyled(markdown: str) -> str:
    """For a part of a text, which may hold only one end of its emphasis."""
    return escaped(shown(markdown).lstrip(",;.:)|/·•–—- "))


def _says_nothing(markdown: str) -> bool:
    return bool(_SAYS_NOTHING.fullmatch(" ".join(words_in(markdown))))


def _only_joins(block: Block) -> bool:
    words = words_in(block.text[:_LONGEST_LABEL]) if block.kind == "paragraph" and not block.links else []
    return 0 < len(words) <= _FEW_WORDS and _JOINING.issuperset(words)
