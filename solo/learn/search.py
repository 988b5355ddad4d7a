"""Finds entries of the references by words of either language, whatever their case and accents."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any, Literal

from msgspec import Struct

from solo.learn.pages import Prose, texts_of
from solo.learn.reference import Article, article_for, reference_of
from solo.rules.system import System
from solo.rules.vocabulary import closest, fold
from solo.words import LANGUAGES

MOST_HITS = 12
"""How many results a list of them shows."""

_WORD = re.compile(r"[^\W_]+")
_SENTENCE_END = re.compile(r"[.!?] ")


class Hit(Struct, frozen=True):
    article: Article
    """In the player's language, whichever language matched."""
    match: Literal["name", "title", "text"]
    """The words are all of its id or title; or a part of that; or only in its text."""
    excerpt: str


def search(query: str, systems: Iterable[System[Any]]) -> list[Hit]:
    """The entries in which each word of the query starts a word, the best first. An empty query finds all."""
    wanted = _words(query)
    if query.strip() and not wanted.strip():
        return []
    ranked: list[tuple[tuple[int, int], Hit]] = []
    for system in systems:
        for article in reference_of(system).articles.values():
            names, texts, whole_texts = _index(system, article.topic)
            if wanted in names or wanted == _words(article.id):
                ranked.append(((0, 0), Hit(article, "name", article.summary)))
            elif any(_holds(name, wanted) for name in names):
                ranked.append(((1, 0), Hit(article, "title", article.summary)))
            elif matching := [text for text in texts if _holds(text, wanted)]:
                rank = (2, -max(_weight(text, wanted) for text in matching))
                ranked.append((rank, Hit(article, "text", _excerpt(article, wanted))))
            elif matching := [text for text in whole_texts if _holds(text, wanted)]:
                rank = (3, -max(_weight(text, wanted) for text in matching))
                ranked.append((rank, Hit(article, "text", article.summary)))
    return [hit for _rank, hit in sorted(ranked, key=lambda pair: pair[0])]


def best_match(hits: list[Hit]) -> Article | None:
    """The entry to open, if one plainly stands out."""
    best = [hit for hit in hits if hit.match == hits[0].match]
    return best[0].article if len(best) == 1 else None


def nearest_title(query: str, systems: Iterable[System[Any]]) -> str | None:
    """A title to suggest after a search that found nothing."""
    articles = [
        a for system in systems for code in LANGUAGES for a in reference_of(system, code).articles.values()
    ]
    ids = {name: article.id for article in articles for name in (article.topic, article.title)}
    found = article_for(ids[name]) if (name := closest(query, ids)) else None
    return found.title if found else None


def _words(text: str) -> str:
    """Text as it is compared: folded, each word after a space, and without ñ, which many keyboards lack."""
    return "".join(f" {word}" for word in _WORD.findall(fold(text).replace("ñ", "n")))


def _holds(text: str, wanted: str) -> bool:
    return all(f" {word}" in text for word in wanted.split())


def _weight(text: str, wanted: str) -> int:
    """How well a text matches. The words together count for far more than the words apart."""
    return 10 * text.count(wanted) + min(text.count(f" {word}") for word in wanted.split())


@cache
def _index(system: System[Any], topic: str) -> tuple[list[str], list[str], list[str]]:
    """An entry's names, its rule, and its rule with the authors' instructions, in each language."""
    versions = [found for code in LANGUAGES if (found := reference_of(system, code).articles.get(topic))]
    names = [_words(topic), *(_words(version.title) for version in versions)]
    rules = [_words(f"{version.title} {version.rule}") for version in versions]
    return names, rules, [rule + _words(it.instructions) for rule, it in zip(rules, versions, strict=True)]


def _excerpt(article: Article, wanted: str) -> str:
    """The rule's sentence that holds the match. A table's row means little alone, so it is never one."""
    texts = texts_of([block for block in article.blocks if isinstance(block, Prose)])
    text = next((text for text in texts if _holds(_words(text), wanted)), None)
    if text is None:
        return article.summary
    first = f" {wanted.split()[0]}"
    at = next((word.start() for word in _WORD.finditer(text) if _words(word[0]).startswith(first)), 0)
    start = max((stop.end() for stop in _SENTENCE_END.finditer(text, 0, at)), default=0)
    end = _SENTENCE_END.search(text, at)
    return text[start : end.end() if end else None].strip()
