"""Imports a gamebook: reads it, mends how its passages join up, checks the adventure and writes it."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import takewhile
from os.path import isfile, lexists
from pathlib import Path

from msgspec import Struct, structs

from solo.authoring.importing.blocks import Page, shown
from solo.authoring.importing.files import Folder
from solo.authoring.importing.links import Pages
from solo.authoring.importing.numbers import is_in_spanish, number_of
from solo.authoring.importing.passages import Book, name_of, title_from
from solo.authoring.importing.routes import add_endings, find_start, warn_of_unreachable
from solo.authoring.importing.writing import Writer
from solo.engine.faults import Refusal
from solo.portable.errors import cause_of
from solo.portable.names import refuse_device_name
from solo.story.diagnostics import Diagnostic, FaultyAdventure, Report, in_order
from solo.story.files import is_inside
from solo.story.limits import MOST_BYTES, MOST_SCENES, MOST_SEARCHED
from solo.story.loader import load_text
from solo.story.naming import MAIN_FILE
from solo.story.source import Unreadable
from solo.words import LANGUAGES, Words, catalog, language, speaking

_ = catalog(__name__)

_BRIEF = 8


class Imported(Struct):
    file: Path
    title: str
    files: int
    passages: int
    endings: int
    """The book's own, and those added to its circles. Each broken link leads to one more."""
    broken_links: int
    unreachable: int
    diagnostics: list[Diagnostic]
    """Warnings, each at its place in the book."""

    def summary(self) -> Words:
        return _(
            "Wrote {file}: {passages} from {files}, with {endings} and {broken}.",
            file=self.file,
            passages=_.plural("{n} passage", "{n} passages", self.passages),
            files=_.plural("{n} file", "{n} files", self.files),
            endings=_.plural("{n} ending", "{n} endings", self.endings),
            broken=_.plural("{n} broken link", "{n} broken links", self.broken_links),
        )

    def brief(self) -> list[Words]:
        """The summary and the first warnings, for a library to show."""
        lines: list[Words] = [self.summary(), *(found.headline() for found in self.diagnostics[:_BRIEF])]
        more = len(self.diagnostics) - _BRIEF
        return lines + [_("… and {count} more, which “solo import” lists.", count=more)] * (more > 0)


def import_book(source: Path, output: Path, start: Path | None = None) -> Imported:
    """Writes `adventure.md` in the folder `output`, or raises `Refusal` or `FaultyAdventure` and leaves nothing.

    `source` is a file, which brings in those that it leads to; or a folder, with its first file as `start`.
    """
    file = output / MAIN_FILE
    if lexists(file):
        raise _in_the_way(file)
    report = Report([])
    pages, first = _read(source, start, report)
    book = Book(pages.pages)
    if len(book.passages) > MOST_SCENES:
        raise Refusal(_("An adventure may have {most} scenes, and this book has more.", most=MOST_SCENES))
    facts = _facts(first) if first else {"title": title_from(pages.folder.root.name), "language": language()}
    links = [link for passage in book.passages for link in passage.links]
    passages = list(book.passages)
    opening = book.passage_at[first.blocks[0]] if first else find_start(book, pages, facts["title"])
    add_endings(book, opening, report)
    unreachable = warn_of_unreachable(book, opening, report)
    with speaking(facts["language"] if facts["language"] in LANGUAGES else language()):
        text = Writer(book).adventure(facts, opening)
    if len(text.encode()) > MOST_BYTES:
        raise Refusal(
            _("An adventure may hold {most} MB, and this book needs more.", most=MOST_BYTES // 10**6)
        )
    if errors := [found for found in load_text(text, str(file)).diagnostics if found.is_error]:
        hint = _("This is in the adventure that would have been written. Nothing has been.")
        raise FaultyAdventure([structs.replace(error, hint=hint) for error in errors])
    _write(file, text)
    endings = sum(passage.may_end or not (passage.links or passage.onward) for passage in passages)
    broken = sum(link.to is None for link in links)
    warnings = in_order(report.diagnostics)
    return Imported(
        file, facts["title"], len(pages.pages), len(passages), endings, broken, unreachable, warnings
    )


def _read(source: Path, start: Path | None, report: Report) -> tuple[Pages, Page | None]:
    """The book's pages, and the one that it starts with, if that is clear."""
    is_folder = lexists(source) and not isfile(source) and source.is_dir()
    root = source if is_folder else source.parent
    if not is_folder and isfile(source) and not is_inside(source, root):
        root = source.resolve().parent  # The user named a symbolic link, and means its target.
    folder = Folder(root)
    pages = Pages(folder, root, report)
    if is_folder and folder.is_too_large:
        raise Refusal(
            _(
                "{source} holds over {most} files and folders. Name the book's own folder.",
                source=source,
                most=MOST_SEARCHED,
            )
        )
    if start and not (is_folder and is_inside(source / start, source)):
        raise Refusal(_("--start names a file inside SOURCE, which must then be a folder."))
    path = source / start if start else folder.first_in(folder.root) if is_folder else source
    try:
        first = pages.read(path.resolve() if isfile(path) else path.absolute()) if path else None
    except Unreadable as error:
        raise FaultyAdventure([pages.fault_of((path or source).absolute(), error)]) from None
    pages.follow_links()
    if is_folder:
        if first and folder.is_about_the_book(first.path) and not start and len(pages.pages) == 1:
            first = first if any(block.links for block in first.blocks) else None
        _read_all(pages, report)
    if not any(block.text for page in pages.pages for block in page.blocks):
        raise Refusal(_("There is no text to import in {source}.", source=source))
    return pages, first or (pages.pages[0] if len(pages.pages) == 1 else None)


def _read_all(pages: Pages, report: Report) -> None:
    for path in pages.folder.files:
        try:
            if not pages.folder.is_about_the_book(path):
                pages.read(path)
        except Unreadable as error:
            report.diagnostics.append(structs.replace(pages.fault_of(path, error), severity="warning"))
    pages.follow_links()


def _facts(page: Page) -> dict[str, str]:
    """The adventure's front matter."""
    text = (block for block in page.blocks if block.kind not in ("top", "verbatim"))
    heading = next((shown(block.text) for block in takewhile(lambda b: b.kind == "heading", text)), "")
    title = page.facts.get("title") or ("" if number_of(heading) else heading) or name_of(page.path)
    in_spanish = any(is_in_spanish(block.text) for block in page.blocks)
    code = re.split("[-_]", page.facts.get("language", "").lower())[0] or ("es" if in_spanish else language())
    return page.facts | {"title": title, "language": code}


def _write(file: Path, text: str) -> None:
    made = list(takewhile(lambda folder: not lexists(folder), file.parents))
    try:
        refuse_device_name(file)
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("x", encoding="utf-8") as written:
            made.insert(0, file)
            written.write(text)
        made = []
    except FileExistsError as error:
        raise _in_the_way(error.filename) from None
    except OSError as error:
        raise Refusal(_("Cannot write {file}: {cause}.", file=file, cause=cause_of(error))) from None
    finally:
        _remove(made, file)


def _remove(made: Iterable[Path], file: Path) -> None:
    for path in made:
        with suppress(OSError):
            path.unlink() if path == file else path.rmdir()


def _in_the_way(file: Path) -> Refusal:
    return Refusal(
        _("{file} is already there, and has been left as it is. Choose another folder.", file=file)
    )
