"""A game's crib for a real table: the parts of its reference that are marked for the card."""

from html import escape
from pathlib import Path
from typing import Any

from solo.learn.pages import Block, Example, Grid, Runs, read_page
from solo.learn.reference import Article, reference_of
from solo.learn.text import page_lines, page_width, wrapped
from solo.rules.system import System
from solo.story.prose import BOLD, ITALIC
from solo.words import catalog, language

_ = catalog(__name__)

_KEY = _("“Ruling” marks a decision of ours, not the book's: your table may differ.")


def card_articles(system: System[Any]) -> list[Article]:
    return [article for article in reference_of(system).articles.values() if article.card]


def card_lines(system: System[Any]) -> list[str]:
    lines = [str(system.title).upper(), *wrapped(_KEY)]
    for article in card_articles(system):
        lines += [
            f"── {article.title} ".ljust(page_width(), "─"),
            *page_lines(read_page(article.card), tight=True),
        ]
    return lines


def card_html(system: System[Any]) -> str:
    """One page, which loads nothing and runs nothing."""
    sections = (
        f"<section><h2>{escape(article.title)}</h2>\n{''.join(map(_html, read_page(article.card)))}</section>"
        for article in card_articles(system)
    )
    page = Path(__file__).with_name("card.html").read_text(encoding="utf-8")
    return page.format(
        language=language(),
        title=escape(str(system.title)),
        key=escape(str(_KEY)),
        sections="\n".join(sections),
    )


def _html(block: Block) -> str:
    if isinstance(block, Grid):
        rows = ("".join(f"<td>{_inline(cell)}</td>" for cell in row) for row in block.rows)
        return f"<table>{''.join(f'<tr>{row}</tr>' for row in rows)}</table>\n"
    if isinstance(block, Example):
        return "".join(f"<pre>{escape(line)}</pre>\n" for line in block.lines)
    kind = ' class="ruling"' if block.is_ruling else ""
    return f"<p{kind}>{block.opening}{_inline(block.runs)}</p>\n"


def _inline(runs: Runs) -> str:
    tags = ("b" if run.style & BOLD else "i" if run.style & ITALIC else "" for run in runs)
    return "".join(
        f"<{tag}>{escape(run.text)}</{tag}>" if tag else escape(run.text)
        for tag, run in zip(tags, runs, strict=True)
    )
