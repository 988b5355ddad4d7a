"""Divides a book's files into passages, and joins up those that a reader would simply read on from."""

import re
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from msgspec import Struct, field

from solo.authoring.importing.blocks import Block, Link, Page, shown
from solo.authoring.importing.numbers import number_of
from solo.rules.vocabulary import loosely
from solo.story.source import clean, file_index

_NAMED_BY_FOLDER = ("index", "readme", "start", "start here", "main", "inicio")


class Passage(Struct, eq=False):
    """What will be one scene."""

    title: str
    at: int
    blocks: list[Block] = field(default_factory=list)
    heading: Block | None = None
    chapters: list[str] = field(default_factory=list)
    """The titles of those that open right above it."""
    is_linked: bool = False
    """Whether a link leads to it in particular, and not just to its file."""
    onward: list["Passage"] = field(default_factory=list)
    """Where the reader goes on to with no link: an opening leads to the first section."""
    may_end: bool = False
    """Whether the player may stop here, though it has choices."""

    @property
    def links(self) -> list[Link]:
        return [link for block in self.blocks for link in block.links]


class Book:
    """The passages of some pages. `passage_at` says which one a link's `to` stands for."""

    def __init__(self, pages: Sequence[Page]) -> None:
        self.passages: list[Passage] = []
        self.passage_at: dict[Block, Passage] = {}
        self._targets = {link.to for page in pages for block in page.blocks for link in block.links}
        for page in pages:
            passages = self._divide(page)
            _join(passages)
            self.passages += passages
        self._drop_empty()

    def ways_on(self, passage: Passage) -> list[Passage]:
        return [*(self.passage_at[link.to] for link in passage.links if link.to), *passage.onward]

    def _divide(self, page: Page) -> list[Passage]:
        """A section is a heading that is linked to, or one at the same level or above."""
        text = [block for block in page.blocks[1:] if not _is_comment(block)]
        title = text[0] if text and text[0].kind == "heading" else None
        linked = [block for block in text if block in self._targets and block.kind == "heading"]
        lowest = max((b.level for b in linked if b is not title or number_of(shown(b.text))), default=0)
        passages = [Passage(page.facts.get("title") or name_of(page.path), page.blocks[0].at)]
        for block in page.blocks:
            is_section = block.kind == "heading" and (block is title or block.level <= lowest)
            if block is not title and (is_section or (block in self._targets and block.anchors)):
                passages.append(Passage(block.anchors[0] if block.anchors else "", block.at))
            passage = self.passage_at[block] = passages[-1]
            passage.is_linked |= block in self._targets and block.kind != "top"
            if is_section:
                passage.title, passage.heading, passage.at = shown(block.text), block, block.at
            if block.kind != "top" and (block.links or not is_section):
                passage.blocks.append(block)
        return passages

    def _drop_empty(self) -> None:
        """Drops each passage that is only a heading on the way to another, for which it names a chapter."""
        heirs: dict[Passage, Passage] = {}
        for passage in reversed(self.passages):
            passage.onward = [heirs.get(following, following) for following in passage.onward]
            if len(passage.onward) == 1 and all(_is_comment(b) or b.kind == "rule" for b in passage.blocks):
                heir = heirs[passage] = passage.onward[0]
                heir.blocks[:0] = filter(_is_comment, passage.blocks)
                heir.chapters[:0] = [passage.title] if passage.heading else []
        self.passage_at = {block: heirs.get(passage, passage) for block, passage in self.passage_at.items()}
        self.passages = [passage for passage in self.passages if passage not in heirs]


def _join(passages: list[Passage]) -> None:
    """Leads a file's opening on to its first section, and a chapter's heading to the section under it."""
    numbered = {number: passage for passage in reversed(passages) if (number := number_of(passage.title))}
    in_opening = True
    for index, (passage, following) in enumerate(pairwise(passages)):
        is_above = _level(passage) < _level(following)
        is_section = bool(number_of(passage.title) or passage.is_linked) and not is_above
        in_opening &= not is_section
        if in_opening and number_of(following.title) and numbered.get("1", following).at > passage.at:
            following = numbered.get("1", following)  # The sections may be shuffled.
        if not passage.links and (in_opening or is_above):
            passage.onward = (in_opening and _alternatives(passages, index + 1)) or [following]
        elif in_opening and is_above and not (following.is_linked and _enters(passage, bool(numbered))):
            passage.onward = [following]
        in_opening &= not passage.links


def _enters(opening: Passage, is_numbered: bool) -> bool:
    """Whether its links lead into the story below it, and not just to its rules or its credits."""
    below = (link.to for link in opening.links if link.to and file_index(link.to.at) == file_index(link.at))
    return any(not is_numbered or number_of(shown(block.text)) for block in below)


def name_of(path: Path) -> str:
    """A title made from a file's name."""
    return title_from(path.parent.name if loosely(path.stem) in _NAMED_BY_FOLDER else path.stem)


def title_from(name: str) -> str:
    name = clean(name.encode(errors="replace").decode())
    words = " ".join((name if " " in name else re.sub("[-_]", " ", name)).split())
    return words[:1].upper() + words[1:]


def _alternatives(passages: list[Passage], first: int) -> list[Passage]:
    """Sections under an opening that all have choices, and no way in: “Go north”, “Go south”."""
    found = []
    for passage in map(passages.__getitem__, range(first, len(passages))):
        if passage.is_linked or not passage.links or number_of(passage.title):
            break
        found.append(passage)
    return found


def _level(passage: Passage) -> int:
    return passage.heading.level if passage.heading else 0


def _is_comment(block: Block) -> bool:
    return block.kind == "verbatim" and not block.text.startswith("`")
