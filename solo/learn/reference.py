"""Each system's rules in words, read from its `reference.md`."""

import re
from functools import cache, cached_property
from typing import Any

from msgspec import Struct

from solo.learn.pages import Block, Prose, read_page, texts_of
from solo.rules.registry import find_system
from solo.rules.system import System
from solo.words import catalog, language

_ = catalog(__name__)

NO_ARTICLE = _("The reference has no entry for this rule.")
HEADING = re.compile(r"^## +(.+?) *<!-- *([\w-]+) *--> *$", re.MULTILINE)
_FIRST_SENTENCE = re.compile(r".+?[.!?](?=\s|$)")


class Article(Struct, frozen=True, dict=True):
    """One entry of a reference, in one language."""

    system: str
    topic: str
    title: str
    markdown: str

    @property
    def id(self) -> str:
        """What events and drills cite, such as `game.topic`."""
        return f"{self.system}.{self.topic}"

    @cached_property
    def blocks(self) -> list[Block]:
        return read_page(self.markdown)

    @cached_property
    def summary(self) -> str:
        opening = next(texts_of([block for block in self.blocks if isinstance(block, Prose)]), "")
        return found[0] if (found := _FIRST_SENTENCE.match(opening)) else opening


class Reference(Struct, frozen=True):
    introduction: str
    """Markdown, less the title."""
    articles: dict[str, Article]
    """By topic, in reading order."""


def reference_of(system: System[Any], code: str | None = None) -> Reference:
    """A system's reference in the given language, else the player's; in English if it is not translated."""
    return _read(system, code or language())


def article_for(rule: str) -> Article | None:
    """The entry that an event, a question or a drill cites."""
    system_id, _dot, topic = rule.partition(".")
    system = find_system(system_id) if topic else None
    if system is None:
        return None
    return reference_of(system).articles.get(topic) or reference_of(system, "en").articles.get(topic)


@cache
def _read(system: System[Any], code: str) -> Reference:
    paths = (system.folder / f"reference.{code}.md", system.folder / "reference.md")
    text = next((path.read_text(encoding="utf-8-sig") for path in paths if path.exists()), "")
    opening, *parts = HEADING.split(text)
    articles = {
        topic: Article(system.id, topic, title, body.strip())
        for title, topic, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True)
    }
    return Reference(re.sub(r"\A# .*", "", opening).strip(), articles)
