"""The reference as lines of text."""

import shutil
import textwrap
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from solo.learn.pages import COLUMN_GAP, Block, Example, Grid, with_spacing
from solo.learn.reference import FOR_AUTHORS, NO_ARTICLE, Article, article_for
from solo.learn.search import Hit
from solo.story.prose import CODE, Run, plain
from solo.words import Words

_NARROWEST, _WIDEST = 30, 100


def page_width() -> int:
    return max(_NARROWEST, min(_WIDEST, shutil.get_terminal_size().columns - 1))


def wrapped(words: object, first: str = "", width: int | None = None) -> list[str]:
    """Wraps words to the page. `first` opens the first line, and the others hang under it."""
    return textwrap.wrap(
        str(words),
        width or page_width(),
        initial_indent=first,
        subsequent_indent=" " * len(first),
        break_long_words=False,
        break_on_hyphens=False,
    )


def rule_lines(rule: str) -> list[str]:
    """The entry that an event or a question cites."""
    article = article_for(rule)
    return article_lines(article) if article else [str(NO_ARTICLE)]


def article_lines(article: Article, for_authors: bool = False, how: Words = "") -> list[str]:
    """The rule, and then the authors' instructions, or else `how` to read those."""
    lines = [f"{article.title} ({article.id})", "", *page_lines(article.blocks)]
    if not article.instructions:
        return lines
    if for_authors:
        return [*lines, "", str(FOR_AUTHORS), "", *page_lines(article.author_blocks)]
    return [*lines, "", f"{FOR_AUTHORS}: {how or f'solo rules {article.id} --authors'}"]


def hit_lines(hit: Hit, number: int | None = None) -> list[str]:
    opening = f"{number}. " if number else ""
    return [f"{opening}{hit.article.title} ({hit.article.id})", *wrapped(hit.excerpt, "    ")]


def page_lines(blocks: Sequence[Block], tight: bool = False) -> list[str]:
    lines: list[str] = []
    for block, spaced in with_spacing(blocks):
        lines += [""] * (spaced and not tight) + _block_lines(block)
    return lines


def _block_lines(block: Block) -> list[str]:
    if isinstance(block, Example):
        return [f"    {line}".rstrip() for line in block.lines]
    if isinstance(block, Grid):
        return _grid_lines(block)
    return wrapped(_with_code_marked(block.runs), block.opening)


def _grid_lines(grid: Grid) -> list[str]:
    widths = grid.column_widths(page_width())
    if widths is None:
        return page_lines(grid.as_list())
    gap, lines = " " * COLUMN_GAP, []
    for index, row in enumerate(grid.rows):
        cells = [wrapped(plain(cell), width=width) for cell, width in zip(row, widths, strict=True)]
        lines += [
            gap.join(map(str.ljust, parts, widths)).rstrip() for parts in zip_longest(*cells, fillvalue="")
        ]
        lines += [gap.join("-" * width for width in widths)] * (index == 0)
    return lines


def _with_code_marked(runs: Iterable[Run]) -> str:
    return "".join(f"`{run.text}`" if run.style & CODE else run.text for run in runs)
