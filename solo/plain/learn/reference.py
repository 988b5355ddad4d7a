"""Plain mode's search of the reference."""

from collections.abc import Sequence
from typing import Any

from solo.learn.search import MOST_HITS, best_match, search
from solo.learn.text import article_lines
from solo.plain.console import LEAVE_WORDS, Item, choose, paragraph, read
from solo.rules.system import System
from solo.rules.vocabulary import fold
from solo.words import catalog

_ = catalog(__name__)

_AUTHORS_WORDS = frozenset({"a", "authors", "autores"})


def browse_rules(systems: Sequence[System[Any]]) -> None:
    article = None
    while True:
        paragraph(
            _(
                "Type words to search for, in English or Spanish; nothing, to list every topic; or 0 to go back."
            )
        )
        query = read()
        if fold(query) in LEAVE_WORDS:
            return
        if article and fold(query) in _AUTHORS_WORDS:
            paragraph(*article_lines(article, for_authors=True))
            continue
        hits = search(query, systems)
        if not hits:
            paragraph(_("The rules say nothing of “{query}”.", query=query[:40]))
            continue
        article = best_match(hits)
        if article is None:
            shown = {hit.article.id: hit for hit in hits[: MOST_HITS if query else None]}
            items = [
                Item(rule, hit.article.title, f"{rule}: {hit.excerpt}" if query else rule)
                for rule, hit in shown.items()
            ]
            chosen = choose(_("Which entry?"), items)
            article = shown[chosen].article if chosen else None
        if article:
            paragraph(*article_lines(article, how=_("type “authors”")))
