"""`solo rules`: the reference."""

from collections.abc import Sequence
from typing import Any

import click

from solo.cli import options
from solo.cli.output import echo
from solo.cli.system_arguments import complete_system
from solo.learn.card import card_articles, card_html, card_lines
from solo.learn.pages import read_page
from solo.learn.reference import Article, reference_of
from solo.learn.search import MOST_HITS, Hit, best_match, nearest_title, search
from solo.learn.text import article_lines, hit_lines, page_lines, wrapped
from solo.rules.registry import all_systems, find_system, system_ids
from solo.rules.system import System
from solo.rules.vocabulary import did_you_mean, one_of
from solo.words import catalog, joined

_ = catalog(__name__)

_MOST_RELATED = 6


@click.command(
    help=str(_("Read the rules. TOPIC is an entry's name, or words to search for in either language."))
)
@click.argument("words", metavar="[SYSTEM] [TOPIC]...", nargs=-1, shell_complete=complete_system)
@click.option(
    "--authors", is_flag=True, help=str(_("Add the instructions that play the rule in an adventure."))
)
@click.option("--card", is_flag=True, help=str(_("Print a game's crib, for a real table.")))
@click.option("--html", is_flag=True, help=str(_("Make the crib a page to print.")))
@options.as_json
@options.lang
def command(words: tuple[str, ...], authors: bool, card: bool, html: bool, as_json: bool) -> None:
    system = find_system(words[0]) if words else None
    systems = [system] if system else all_systems()
    query = " ".join(words[1:] if system else words).strip()
    if card or html:
        if system is None or query or authors or as_json:
            raise click.UsageError(_card_usage(query))
        _print_card(system, html)
    elif not query:
        _print_contents(systems, as_json)
    elif hits := search(query, systems):
        _print_hits(hits, authors, as_json)
    else:
        raise click.UsageError(_nothing_found(query, systems))


def _card_usage(query: str) -> str:
    usage = _("A card takes a game, and nothing else: solo rules SYSTEM --card [--html].")
    return f"{usage} {did_you_mean(query, system_ids()) or one_of(system_ids())}"


def _print_card(system: System[Any], html: bool) -> None:
    if not card_articles(system):
        raise click.UsageError(
            str(_("The reference of {system} marks nothing for a card.", system=system.title))
        )
    echo(card_html(system) if html else "\n".join(card_lines(system)))


def _nothing_found(query: str, systems: Sequence[System[Any]]) -> str:
    title = nearest_title(query, systems)
    otherwise = _("Did you mean “{title}”?", title=title) if title else _("“solo rules” lists every topic.")
    hint = did_you_mean(query.split()[0], system_ids()) if len(systems) > 1 else None
    return str(_("The rules say nothing of “{query}”. {hint}", query=query, hint=hint or otherwise))


def _print_contents(systems: Sequence[System[Any]], as_json: bool) -> None:
    if as_json:
        articles = [article for system in systems for article in reference_of(system).articles.values()]
        options.print_json({"entries": [_as_data(article) for article in articles]})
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
    echo("\n".join([*lines, str(_("To read or search: solo rules {system} TOPIC", system=name))]))


def _print_hits(hits: list[Hit], authors: bool, as_json: bool) -> None:
    if as_json:
        options.print_json({"entries": [_as_data(hit.article) | {"match": hit.match} for hit in hits]})
        return
    if article := best_match(hits):
        lines = article_lines(article, authors)
        if related := [hit.article.id for hit in hits[1 : _MOST_RELATED + 1]]:
            lines += ["", *wrapped(_("See also: {entries}", entries=joined(related)))]
    else:
        lines = [line for hit in hits[:MOST_HITS] for line in hit_lines(hit)]
        if rest := hits[MOST_HITS:]:
            lines += wrapped(_("See also: {entries}", entries=joined(hit.article.id for hit in rest)))
        lines += ["", str(_("To read one: solo rules {entry}", entry=hits[0].article.id))]
    echo("\n".join(lines))


def _as_data(article: Article) -> dict[str, str]:
    return {
        "id": article.id,
        "system": article.system,
        "topic": article.topic,
        "title": article.title,
        "text": article.markdown,
        "rule": article.rule,
        "instructions": article.instructions,
    }
