"""The player's heroes, each with their sheet and the adventures behind them."""

from pathlib import Path

from solo.play.characters import careers
from solo.play.characters.transfer import as_yaml, read_heroes
from solo.play.export.files import typed_path, write_file
from solo.rules.sheet import Sheet
from solo.saves.errors import SaveError
from solo.saves.roster import Roster
from solo.tui.actions import CLOSE
from solo.tui.characters.actions import ADVANCE, DELETE_HERO, EXPORT_HERO, IMPORT_HERO, NEW_HERO, ROSTER
from solo.tui.characters.advances import AdvanceScreen
from solo.tui.characters.creation import CreationScreen
from solo.tui.drawing.text import MUTED, Lines, heading, spaced, text, wrap
from solo.tui.screens.browser import Browser
from solo.tui.screens.dialogs import Ask, Choose, Confirm, Reader
from solo.tui.widgets.menu import Item
from solo.tui.widgets.pane import paragraph
from solo.tui.widgets.sheet import draw_character
from solo.words import catalog

_ = catalog(__name__)

_ACTION = ":"
"""Starts the id of an item that is one of the screen's actions."""
_CAREER = _(
    "A hero of your own can enter any adventure of their game that allows it. At its ending they come back "
    "here with their scars, traumas and experience."
)


class RosterScreen(Browser[None]):
    ACTIONS = (*ROSTER, CLOSE)
    ABOUT = (_CAREER,)
    STACKED = True

    def __init__(self, saves: Path) -> None:
        super().__init__(_("Your heroes"))
        self._saves = saves
        self._heroes: dict[str, Sheet] = {}

    @property
    def _roster(self) -> Roster:
        """A new one each time, so that a change that could not be saved is never shown as made."""
        return Roster(self._saves)

    @property
    def _hero(self) -> Sheet | None:
        return self._heroes.get(self.menu.current.id) if self.menu.current else None

    def on_mount(self) -> None:
        self._list(None)
        for notice in self._roster.notices():
            self.solo.tell(notice, trouble=True)

    def allows(self, action_id: str) -> bool:
        if action_id == ADVANCE.id:
            return self._hero is not None and bool(careers.advances_for(self._hero))
        return self._hero is not None or action_id not in (EXPORT_HERO.id, DELETE_HERO.id)

    def chosen(self, item_id: str) -> None:
        if hero := self._heroes.get(item_id):
            actions = [action for action in (ADVANCE, EXPORT_HERO, DELETE_HERO) if self.allows(action.id)]
            items = [Item(_ACTION + action.id, action.title, action.detail) for action in actions]
            self.app.push_screen(
                Choose(hero.name, items), lambda chosen: self.chosen(chosen) if chosen else None
            )
        else:
            getattr(self, f"action_{item_id.removeprefix(_ACTION)}")()

    def draw_details(self, item_id: str, width: int) -> Lines:
        if (hero := self._heroes.get(item_id)) is None:
            action = next(action for action in ROSTER if _ACTION + action.id == item_id)
            return spaced([wrap(text(action.detail, "bold"), width), wrap(text(_CAREER, MUTED), width)])
        outings = self._roster.outings(item_id)
        past = [
            line
            for outing in outings
            for line in wrap(text(careers.past_adventure_words(outing)), width, "• ")
        ]
        return spaced([draw_character(hero, width), heading(_("Adventures"), width) + past if past else []])

    def action_new_hero(self) -> None:
        self.app.push_screen(CreationScreen(), self._list)

    def action_advance(self) -> None:
        if hero := self._hero:
            self.app.push_screen(AdvanceScreen(self._saves, hero), lambda _none: self._list(hero))

    def action_export_hero(self) -> None:
        hero = self._hero
        assert hero is not None

        def write(typed: str) -> object:
            try:
                write_file(path := typed_path(typed), as_yaml(hero))
            except SaveError as error:
                return error
            self.solo.tell(_("Exported to {path}.", path=path.absolute()))
            return None

        self.app.push_screen(Ask(EXPORT_HERO.title, _("The file to write:"), f"{hero.id}.yaml", write))

    def action_import_hero(self) -> None:
        def read(typed: str | None) -> None:
            if not typed:
                return
            imported = read_heroes(typed_path(typed))
            try:
                for hero in imported.heroes:
                    self._list(self._roster.add(hero))
            except SaveError as error:
                self.solo.tell(error, trouble=True)
            if imported.diagnostics:
                title = _("Imported, with warnings") if imported.heroes else _("Nothing was imported")
                self.app.push_screen(
                    Reader(title, paragraph("\n\n".join(map(str, imported.diagnostics))), wide=True)
                )

        self.app.push_screen(Ask(IMPORT_HERO.title, _("The YAML file's path:")), read)

    def action_delete_hero(self) -> None:
        hero = self._hero
        assert hero is not None

        def delete(yes: str | None) -> None:
            try:
                if yes:
                    self._roster.remove(hero.id)
                    self._list(None)
            except SaveError as error:
                self.solo.tell(error, trouble=True)

        question = _("Delete {name} for good? Their saved games stay.", name=hero.name)
        self.app.push_screen(Confirm(DELETE_HERO.title, question, DELETE_HERO.title), delete)

    def _list(self, current: Sheet | None) -> None:
        roster = self._roster
        self._heroes = {hero.id: hero for hero in roster.heroes()}
        heroes = [
            Item(h.id, h.name, careers.standing(h, len(roster.outings(h.id)))) for h in self._heroes.values()
        ]
        others = [
            Item(_ACTION + NEW_HERO.id, _("Make a hero…")),
            Item(_ACTION + IMPORT_HERO.id, _("Import from a file…")),
        ]
        self.menu.offer([*heroes, *others], current.id if current else None)
        self.look()
