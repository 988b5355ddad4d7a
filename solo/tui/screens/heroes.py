"""Who the hero of a new game is."""

from collections.abc import Sequence

from msgspec import Struct, structs

from solo.rules.sheet import Sheet
from solo.story.adventure import Adventure
from solo.tui.actions import CLOSE, HEROES
from solo.tui.drawing.text import MUTED, Lines, spaced, text, wrap
from solo.tui.screens.browser import Browser
from solo.tui.widgets.menu import Item
from solo.tui.widgets.sheet import draw_character
from solo.words import catalog

_ = catalog(__name__)


class Casting(Struct):
    hero: str | Sheet
    """The id of one of the adventure's, or the player's own."""
    ironman: bool


class HeroScreen(Browser[Casting]):
    ACTIONS = (*HEROES, CLOSE)
    STACKED = True
    ABOUT = (
        _(
            "Heroes of your own are listed here when they belong to this adventure's system and it allows them."
        ),
        _("In an ironman game every choice stands: there is no undo, and there are no bookmarks or copies."),
    )

    def __init__(self, adventure: Adventure, own: Sequence[Sheet], *, ironman: bool = False) -> None:
        super().__init__(adventure.title)
        self._adventure, self._ironman = adventure, ironman
        self._heroes = [*adventure.heroes, *own]
        groups = {len(adventure.heroes): _("Your own"), 0: _("Who will you be?")}
        self.menu.offer(
            Item(str(index), hero.name, hero.blurb, group=groups.get(index, ""))
            for index, hero in enumerate(self._heroes)
        )

    def on_mount(self) -> None:
        self._show_mode()
        self.look()

    def action_ironman(self) -> None:
        self._ironman = not self._ironman
        self._show_mode()

    def chosen(self, item_id: str) -> None:
        hero = self._heroes[int(item_id)]
        self.finish(Casting(hero.id if int(item_id) < len(self._adventure.heroes) else hero, self._ironman))

    def draw_details(self, item_id: str, width: int) -> Lines:
        hero, warnings = structs.replace(self._heroes[int(item_id)], blurb=""), self._adventure.warnings
        warning = _("Content warnings: {warnings}", warnings=", ".join(warnings))
        return spaced([wrap(text(warning, MUTED), width) if warnings else [], draw_character(hero, width)])

    def _show_mode(self) -> None:
        mode = text(
            f"[{'✓' if self._ironman else ' '}] {HEROES[0].title}", "bold $text-error" * self._ironman
        )
        self.title_bar.entitle(self._adventure.title, _("New game"), mode)
