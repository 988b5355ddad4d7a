"""Gives a book what an adventure must have: one start, and an ending within reach of every passage."""

import re

from solo.authoring.importing.links import Pages
from solo.authoring.importing.passages import Book, Passage
from solo.authoring.map.layers import components
from solo.story.diagnostics import Report
from solo.story.source import file_index
from solo.words import catalog

_ = catalog(__name__)

_RESTART = re.compile(r"again|start over|restart|replay|de nuevo|otra vez|volver a (?:empezar|jugar)", re.I)


def find_start(book: Book, pages: Pages, title: str) -> Passage:
    """For a folder with no first file: the one file that leads to the rest, or else a new list of such files."""
    folder = pages.folder
    ways = ((file_index(p.at), file_index(to.at)) for p in book.passages for to in book.ways_on(p))
    linked = {target for source, target in ways if source != target}
    firsts = {parent: folder.first_in(parent) for parent in {page.path.parent for page in pages.pages}}
    is_first = {
        book.passage_at[page.blocks[0]]: firsts[page.path.parent] == page.path
        for page in pages.pages
        if firsts[page.path.parent] in (None, page.path) or page.path.parent == folder.root
        if not folder.is_about_the_book(page.path)
    }
    starts: list[Passage] = []
    met: set[Passage] = set()
    met_files: set[int] = set()
    for top in sorted(is_first, key=lambda top: (not is_first[top], file_index(top.at) in linked)):
        if file_index(top.at) not in met_files:
            starts.append(top)
            met_files.update(file_index(passage.at) for passage in _meet(book, top, met))
    if len(starts) == 1:
        return starts[0]
    book.passages.insert(0, Passage(title, 0, onward=starts))
    return book.passages[0]


def add_endings(book: Book, start: Passage, report: Report) -> None:
    """Lets the player stop where the book only offers to start again, and in each circle with no way out."""
    numbers = {passage: number for number, passage in enumerate(book.passages)}
    links = [(number, numbers[to]) for passage, number in numbers.items() for to in book.ways_on(passage)]
    circles = components(len(numbers), links)
    with_way_out = {circles[source] for source, target in links if circles[source] != circles[target]}
    openings = {start}
    while len(start.onward) == 1:
        openings.add(start := start.onward[0])
    for passage, number in numbers.items():
        ways, labels = book.ways_on(passage), (block.text for block in passage.blocks if block.links)
        passage.may_end = len(ways) == 1 and ways[0] in openings and any(map(_RESTART.search, labels))
        if passage.may_end or any(link.to is None for link in passage.links):
            with_way_out.add(circles[number])
    # The passage that comes last is the likeliest to be the end.
    for passage, number in reversed(numbers.items()):
        if circles[number] not in with_way_out and passage.links:
            with_way_out.add(circles[number])
            passage.may_end = True
            message = _("No ending could be reached from here, so a choice to end the story was added.")
            report.warning("no-way-out", passage.at, message)


def warn_of_unreachable(book: Book, start: Passage, report: Report) -> int:
    """Warns once of each part of the book that the start does not lead to, and counts their passages."""
    met: set[Passage] = set()
    _meet(book, start, met)
    unreachable = len(book.passages) - len(met)
    linked = {to for passage in book.passages for to in book.ways_on(passage)}
    for passage in sorted(book.passages, key=linked.__contains__):
        if passage not in met:
            _meet(book, passage, met)
            report.warning("unreachable-scene", passage.at, _("Nothing leads to this passage. It was kept."))
    return unreachable


def _meet(book: Book, first: Passage, met: set[Passage]) -> list[Passage]:
    """Adds to `met` all that a passage leads to, and returns those that are new to it."""
    waiting, new = [first], []
    while waiting:
        if (passage := waiting.pop()) not in met:
            met.add(passage)
            new.append(passage)
            waiting += book.ways_on(passage)
    return new
