"""What `solo rules` prints: a reference's contents, or what a search has found."""

from collections.abc import Sequence
from typing import Any

import click

from solo.cli.learning.articles import article_lines, hit_lines, page_lines, wrapped
from solo.cli.options import print_json
from solo.learn.pages import read_page
from solo.learn.reference import Article, reference_of
from solo.learn.search import Hit, meant
from solo.rules.system import System
from solo.words import catalog, joined

_ = catalog(__name__)

MOST_HITS = 12
_MOST_RELATED = 6


def print_contents(systems: Sequence[System[Any]], as_json: bool) -> None:
    if as_json:
        articles = [article for system in systems for article in reference_of(system).articles.values()]
        print_json({"entries": [_as_data(article) for article in articles]})
        return
    lines: list[str] = []
    for system in systems:
        reference = reference_of(system)
        lines.append(f"{system.title} ({system.id})")
        if len(systems) > 1:
            lines += [*wrapped(joined(reference.articles), "  "), ""]
            continue
        column = max(map(len, reference.articles), default=0)
        lines += ["", *page_lines(read_page(reference.introduction)), ""]
        lines += [*(f"  {topic:{column}}  {entry.title}" for topic, entry in reference.articles.items()), ""]
    name = systems[0].id if len(systems) == 1 else "SYSTEM"
    click.echo("\n".join([*lines, str(_("To read or search: solo rules {system} TOPIC", system=name))]))


def print_hits(hits: list[Hit], as_json: bool) -> None:
    if as_json:
        print_json({"entries": [_as_data(hit.article) | {"match": hit.match} for hit in hits]})
        return
    if article := meant(hits):
        lines = article_lines(article)
        if related := [hit.article.id for hit in hits[1 : _MOST_RELATED + 1]]:
            lines += ["", *wrapped(_("See also: {entries}", entries=joined(related)))]
    else:
        lines = [line for hit in hits[:MOST_HITS] for line in hit_lines(hit)]
        if rest := hits[MOST_HITS:]:
            lines += wrapped(_("See also: {entries}", entries=joined(hit.article.id for hit in rest)))
        lines += ["", str(_("To read one: solo rules {entry}", entry=hits[0].article.id))]
    click.echo("\n".join(lines))


def _as_data(article: Article) -> dict[str, str]:
    return {
        "id": article.id,
        "system": article.system,
        "topic": article.topic,
        "title": article.title,
        "text": article.markdown,
    }
