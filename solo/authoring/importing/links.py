"""Reads a book's files, and finds where each of their links leads."""

import os
import re
from collections import Counter
from pathlib import Path
from urllib.parse import unquote

from solo.authoring.importing.blocks import Block, Link, Page, shown
from solo.authoring.importing.files import SUFFIXES, Folder, Outside
from solo.authoring.importing.markdown import read_page
from solo.authoring.importing.numbers import number_of
from solo.rules.vocabulary import MOST_GUESSES, did_you_mean, fold, slug
from solo.story.diagnostics import Diagnostic, FaultyAdventure, Report, unreadable_file
from solo.story.limits import MOST_BYTES, MOST_SCENES
from solo.story.source import Source, Unreadable, clean, read_text
from solo.words import Words, catalog

_ = catalog(__name__)

MOST_LINES = 500_000

_HEADING = re.compile(rb"^#{1,6} ", re.MULTILINE)
_SCHEME = re.compile(r"[a-zA-Z][\w+.-]+:")
_OTHER_FILE = re.compile(r"\.(?!md$|markdown$|html?$)[a-z]\w{1,3}$", re.IGNORECASE)
_BOLD_NUMBER = re.compile(r"\*\*[0-9]{1,6}(?:[.)]\*\*|\*\*[.)]|\*\*(?=\n))\s+")
_LOWEST_LEVEL = 6
_BLOCKS_A_GUESS = 1_000
"""A guess in a longer file counts as several."""


class _Broken(Exception):
    """Its arguments are the message, and perhaps a hint."""


class Pages:
    """The files of a book, in the order in which they are met. `shown_as` is how the user spelt the folder."""

    def __init__(self, folder: Folder, shown_as: Path, report: Report) -> None:
        self.folder = folder
        self.pages: list[Page] = []
        self._shown_as = shown_as
        self._report = report
        self._by_path: dict[Path, Page] = {}
        self._names: dict[Page, dict[str, Block]] = {}
        self._numbers: dict[str, Block] = {}
        """Those of the whole book, for one whose chapters are files."""
        self._followed = 0
        self._budget = MOST_BYTES
        self._lines = self._headings = self._guesses = 0

    def read(self, path: Path) -> Page:
        """Raises `Unreadable`; or `FaultyAdventure`, if the book is too large."""
        if path not in self._by_path:
            try:
                text = read_text(path, self._budget)
            except Unreadable as error:
                if error.code == "too-large":
                    raise FaultyAdventure([self.fault_of(path, error)]) from None
                raise
            source = Source(self._name(path), text, len(self.pages), path)
            self._count(path, source)
            self._report.sources.append(source)
            page = self._by_path[path] = read_page(path, source, len(self.pages))
            self.pages.append(page)
            self._names[page] = _names_in(page)
            for name, block in self._names[page].items():
                if name.startswith("§"):
                    self._numbers.setdefault(name, block)
        return self._by_path[path]

    def _count(self, path: Path, source: Source) -> None:
        """Refuses a book of very many small parts before it is parsed, since that is what takes the time."""
        self._budget -= len(source.data)
        self._lines += source.data.count(b"\n")
        self._headings += sum(1 for _heading in _HEADING.finditer(source.data))
        if self._lines > MOST_LINES or self._headings > MOST_SCENES:
            message = _(
                "A book may have {lines} lines and {headings} headings.",
                lines=MOST_LINES,
                headings=MOST_SCENES,
            )
            raise FaultyAdventure([self.fault_of(path, Unreadable("too-large", message))])

    def fault_of(self, path: Path, error: Unreadable) -> Diagnostic:
        return unreadable_file(self._name(path), error)

    def follow_links(self) -> None:
        """Reads every file that those read so far lead to. A link that is no way on is dropped."""
        waiting: list[tuple[Page, Block]] = []
        while self._followed < len(self.pages):
            page = self.pages[self._followed]
            self._followed += 1
            for block in filter(lambda block: block.links, page.blocks):
                block.links = [link for link in block.links if self._follow(link, block, page)]
                waiting.append((page, block))
        # A number may be that of a section in a file which only a later link brought in.
        for page, block in waiting:
            block.links = [link for link in block.links if self._settle(link, page)]

    def _follow(self, link: Link, block: Block, page: Page) -> bool:
        try:
            if link.kind in ("path", "note"):
                link.to = self._target(link, shown(block.text[link.start : link.end]), page)
                return link.to is not None
            link.to = self._names[page].get(f"§{link.target}")
            if link.to is None and (path := self.folder.numbered(link.target, page.path)):
                link.to = self._linked(path).blocks[0]
        except _Broken as broken:
            self._report.warning("broken-link", link.at, *broken.args)
            link.kind = "path"
        return True

    def _settle(self, link: Link, page: Page) -> bool:
        if link.to or link.kind in ("path", "note"):
            return True
        link.to = self._numbers.get(f"§{link.target}")
        if link.to or link.kind != "number":
            return link.to is not None
        if self._numbers or self.folder.has_numbered(page.path):
            message = _("There is no section {number}.", number=link.target)
            self._report.warning("broken-link", link.at, message)
            return True
        message = _("No section has a number, so this is only text.")
        hint = _("Open each section with a heading, such as ## {number}.", number=link.target)
        self._report.warning("ambiguous", link.at, message, hint)
        return False

    def _target(self, link: Link, text: str, page: Page) -> Block | None:
        """None if the link is to something other than a passage. Raises `_Broken`."""
        if scheme := _SCHEME.match(link.target) if link.kind == "path" else None:
            return self._section(page, link.target[scheme.end() :])  # Such as `choice:Cellar`.
        if link.target.startswith("//"):
            return None
        name, _hash, fragment = (clean(unquote(part)).strip() for part in link.target.partition("#"))
        if name:
            try:
                path = (self.folder.note if link.kind == "note" else self.folder.at)(name, page.path)
            except Outside:
                raise _Broken(
                    _("“{name}” lies outside the book's folder, and was not read.", name=name),
                    _("Import a folder that holds both files, and name the first with --start."),
                ) from None
            if path is None:
                return self._without_file(name, page)
            if path.suffix.lower() not in SUFFIXES or (
                self.folder.is_about_the_book(path) and path not in self._by_path
            ):
                return None
            page = self._linked(path)
        elif not link.target:
            raise _Broken(_("This link leads nowhere."))
        fragment = fragment.rpartition("#")[2]
        if section := self._section(page, fragment):
            return section
        if fragment in ("", "top") or fragment.startswith("^"):
            return page.blocks[0]
        raise _Broken(_("There is no section “{name}”.", name=fragment), self._guess(page, fragment, text))

    def _without_file(self, name: str, page: Page) -> Block | None:
        if _OTHER_FILE.search(name) or self.folder.is_about_the_book(page.path.parent / name):
            return None
        if not name.lower().endswith(SUFFIXES) and (section := self._section(page, name)):
            return section
        raise _Broken(_("There is no file “{name}”.", name=name))

    def _linked(self, path: Path) -> Page:
        try:
            return self.read(path)
        except Unreadable as error:
            message = _("{name}, line {line}: {cause}", name=path.name, line=error.line, cause=error.message)
            raise _Broken(message, error.hint) from None

    def _section(self, page: Page, name: str) -> Block | None:
        names = self._names[page]
        return names.get(f"#{name}") or names.get(_key(name)) or names.get(f"§{number_of(name, alone=True)}")

    def _guess(self, page: Page, name: str, text: str) -> Words | None:
        if self._guesses >= MOST_GUESSES:
            return None
        self._guesses += 1 + len(page.blocks) // _BLOCKS_A_GUESS
        anchors = [slug(shown(block.text)) for block in page.blocks if block.kind == "heading"]
        return did_you_mean(name, anchors) or did_you_mean(slug(text), anchors)

    def _name(self, path: Path) -> str:
        return str(self._shown_as / os.path.relpath(path, self.folder.root))


def _names_in(page: Page) -> dict[str, Block]:
    """What links may call a file's blocks: `#anchor` exactly, `§number`, or a name's `_key`."""
    if not any(block.kind == "heading" and number_of(shown(block.text)) for block in page.blocks):
        _part_bold_numbers(page)
        _read_numbers_as_headings(page)
    names: dict[str, Block] = {}
    repeats: Counter[str] = Counter()
    for block in page.blocks:
        anchors = list(block.anchors)
        if block.kind == "heading":
            title = shown(block.text)
            anchor = slug(title)
            anchors.append(f"{anchor}-{repeats[anchor]}" if repeats[anchor] else anchor)
            repeats[anchor] += 1
            if number := number_of(title):
                names.setdefault(f"§{number}", block)
        for name in (*(f"#{anchor}" for anchor in anchors), *filter(None, map(_key, anchors))):
            names.setdefault(name, block)
    return names


def _part_bold_numbers(page: Page) -> None:
    """Gives a line of its own to the number that opens a paragraph, as in `**12.** You wake`."""
    prose = (block for block in page.blocks if block.kind == "paragraph" and not block.depth)
    numbers = {block: match[0] for block in prose if (match := _BOLD_NUMBER.match(block.text))}
    if len(numbers) < 2:
        return
    blocks = []
    for block in page.blocks:
        if number := numbers.get(block, ""):
            cut = len(number)
            blocks.append(Block("paragraph", block.at, number.strip()))
            block.text = block.text[cut:]
            block.spans = [(start - cut, end - cut) for start, end in block.spans if start >= cut]
            for link in block.links:
                link.start, link.end = max(0, link.start - cut), max(0, link.end - cut)
        blocks.append(block)
    page.blocks = blocks


def _read_numbers_as_headings(page: Page) -> None:
    """A book from a word processor opens its sections with a line such as `**12**`."""
    prose = (block for block in page.blocks if block.kind == "paragraph" and not (block.depth or block.links))
    numbers = [block for block in prose if number_of(shown(block.text), alone=True)]
    for block in numbers if len(numbers) > 1 else ():
        block.kind, block.level = "heading", _LOWEST_LEVEL


def _key(name: str) -> str:
    """What GitHub's, Pandoc's and Obsidian's ways of naming one heading have in common."""
    return re.sub(r"(?<![0-9])[-_]+|[-_]+(?![0-9])", "", fold(slug(name)))
