"""Asks who the hero of a new game is."""

from msgspec import structs

from solo.play.labels import NEW_GAME
from solo.play.launcher import HERO_QUESTION, GameLauncher
from solo.tui.actions import CLOSE, HEROES
from solo.tui.drawing.text import MUTED, Lines, spaced, text, wrap
from solo.tui.screens.list_detail import ListDetailScreen
from solo.tui.widgets.menu import Item
from solo.tui.widgets.sheet import draw_character
from solo.words import catalog

_ = catalog(__name__)


class HeroScreen(ListDetailScreen[bool]):
    """Sets a launcher's hero, and whether its game is ironman. It ends with True unless it is cancelled."""

    ACTIONS = (*HEROES, CLOSE)
    STACKED = True
    ABOUT = (
        _(
            "Heroes of your own are listed here when they belong to this adventure's system and it allows them."
        ),
        _("In an ironman game every choice stands: there is no undo, and there are no bookmarks or copies."),
    )

    def __init__(self, launcher: GameLauncher) -> None:
        super().__init__(launcher.adventure.title)
        self._launcher, self._options = launcher, launcher.hero_options()
        groups = {len(launcher.adventure.heroes): _("Your own"), 0: HERO_QUESTION}
        self.menu.offer(
            Item(str(index), option.sheet.name, option.sheet.blurb, group=groups.get(index, ""))
            for index, option in enumerate(self._options)
        )

    def on_mount(self) -> None:
        self._show_mode()
        self.show_details()

    def action_ironman(self) -> None:
        self._launcher.ironman = not self._launcher.ironman
        self._show_mode()

    def chosen(self, item_id: str) -> None:
        self._launcher.choose_hero(self._options[int(item_id)])
        self.finish(True)

    def draw_details(self, item_id: str, width: int) -> Lines:
        hero = structs.replace(self._options[int(item_id)].sheet, blurb="")
        warnings = self._launcher.adventure.warnings
        warning = _("Content warnings: {warnings}", warnings=", ".join(warnings))
        return spaced([wrap(text(warning, MUTED), width) if warnings else [], draw_character(hero, width)])

    def _show_mode(self) -> None:
        ironman = self._launcher.ironman
        mode = text(f"[{'✓' if ironman else ' '}] {HEROES[0].title}", "bold $text-error" * ironman)
        self.title_bar.set_title(self._launcher.adventure.title, NEW_GAME, mode)
