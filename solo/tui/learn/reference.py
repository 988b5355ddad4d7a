"""The reference: an entry to read, and a search to find one."""

from collections.abc import Sequence
from typing import Any

from solo.learn.labels import RULES
from solo.learn.reference import FOR_AUTHORS, NO_ARTICLE, Article, article_for, reference_of
from solo.learn.search import search
from solo.rules.registry import get_system
from solo.rules.system import System
from solo.tui.actions import CLOSE
from solo.tui.drawing.text import MUTED, Lines, text
from solo.tui.learn.actions import ARTICLE
from solo.tui.learn.pages import draw_page
from solo.tui.screens.base import ActionScreen
from solo.tui.screens.dialogs import Finder, Reader
from solo.tui.widgets.menu import Item
from solo.words import catalog

_ = catalog(__name__)


def show_rule(screen: ActionScreen[Any], rule: str) -> None:
    if article := article_for(rule):
        screen.app.push_screen(ArticleDialog(article))
    else:
        screen.host.tell(NO_ARTICLE)


class ArticleDialog(Reader):
    ACTIONS = (*ARTICLE, CLOSE)

    def __init__(self, article: Article) -> None:
        super().__init__(article.title, self._draw, wide=True)
        self._article, self._system = article, get_system(article.system)
        self._for_authors = False

    def on_mount(self) -> None:
        self._turn_to(self._article)

    def allows(self, action_id: str) -> bool:
        if action_id == "authors":
            return bool(self._article.instructions)
        step = {"previous_topic": -1, "next_topic": 1}.get(action_id)
        return step is None or self._neighbour(step) is not None

    def action_previous_topic(self) -> None:
        self._turn_to(self._neighbour(-1))

    def action_next_topic(self) -> None:
        self._turn_to(self._neighbour(1))

    def action_authors(self) -> None:
        self._turn_to(self._article, not self._for_authors)

    def action_find_rule(self) -> None:
        self.finish()
        if not isinstance(self.app.screen, RuleFinder):
            self.app.push_screen(RuleFinder([self._system]))

    def _neighbour(self, step: int) -> Article | None:
        articles = list(reference_of(self._system).articles.values())
        at = articles.index(self._article) + step if self._article in articles else -1
        return articles[at] if 0 <= at < len(articles) else None

    def _turn_to(self, article: Article | None, for_authors: bool = False) -> None:
        if article:
            self._article, self._for_authors = article, for_authors
            self.set_title(article.title, FOR_AUTHORS if for_authors else self._system.title)
            self._page.show(self._draw)
            self.refresh_keys()

    def _draw(self, width: int) -> Lines:
        return draw_page(self._article.author_blocks if self._for_authors else self._article.blocks, width)


class RuleFinder(Finder):
    """Searches the reference, and stays open under the entry that is being read."""

    def __init__(self, systems: Sequence[System[Any]]) -> None:
        self._systems = systems
        title = _("Rules: {system}", system=systems[0].title) if len(systems) == 1 else RULES
        super().__init__(title, _("Type to search, in English or Spanish"), self._found)
        self.add_class("wide")

    def finish(self, result: str | None = None) -> None:
        if result is None:
            super().finish()
        elif self.is_active:
            show_rule(self, result)

    def _found(self, typed: str) -> list[Item]:
        several = len(self._systems) > 1
        return [
            Item(hit.article.id, hit.article.title, hit.excerpt, text(hit.article.system * several, MUTED))
            for hit in search(typed, self._systems)
        ]
