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
FOR_AUTHORS = _("For authors")
HEADING = re.compile(r"^## +(.+?) *<!-- *([\w-]+) *--> *$", re.MULTILINE)
_AUTHORS_HEADING = re.compile(r"^### .*<!-- *authors *--> *$", re.MULTILINE)
_CARD_MARK = re.compile(r"^<!-- *card *--> *\n", re.MULTILINE)
_OPENING = re.compile(r".{30,}?[.!?](?=\s|$)")
"""The first sentence, and the next if that is too short to say anything."""


class Article(Struct, frozen=True, dict=True):
    """One entry of a reference, in one language."""

    system: str
    topic: str
    title: str
    rule: str
    """Markdown, in a player's words."""
    instructions: str = ""
    """Markdown for authors: how an adventure calls for the rule."""
    card: str = ""
    """The paragraphs and tables of `rule` that go on the card."""

    @property
    def id(self) -> str:
        """What events and drills cite, such as `game.topic`."""
        return f"{self.system}.{self.topic}"

    @property
    def markdown(self) -> str:
        """All of it."""
        return f"{self.rule}\n\n### {FOR_AUTHORS}\n\n{self.instructions}" if self.instructions else self.rule

    @cached_property
    def blocks(self) -> list[Block]:
        return read_page(self.rule)

    @cached_property
    def author_blocks(self) -> list[Block]:
        return read_page(self.instructions)

    @cached_property
    def summary(self) -> str:
        opening = next(texts_of([block for block in self.blocks if isinstance(block, Prose)]), "")
        return found[0] if (found := _OPENING.match(opening)) else opening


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
        topic: _article(system.id, topic, title, body)
        for title, topic, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True)
    }
    return Reference(re.sub(r"\A# .*", "", opening).strip(), articles)


def _article(system_id: str, topic: str, title: str, body: str) -> Article:
    rule, *instructions = _AUTHORS_HEADING.split(body)
    _unmarked, *marked = _CARD_MARK.split(rule)
    card = "\n\n".join(part.partition("\n\n")[0] for part in marked)
    return Article(
        system_id, topic, title, _CARD_MARK.sub("", rule).strip(), "".join(instructions).strip(), card
    )
