"""The player's heroes, each with their sheet and the adventures behind them."""

from solo.play.characters.progression import advances_for, hero_status, past_adventure_words
from solo.play.characters.transfer import export_hero, read_heroes
from solo.play.export.files import typed_destination, typed_path
from solo.rules.sheet import Sheet
from solo.saves.roster import Roster
from solo.tui.actions import CLOSE
from solo.tui.characters.actions import ADVANCE, DELETE_HERO, EXPORT_HERO, IMPORT_HERO, NEW_HERO, ROSTER
from solo.tui.characters.advances import AdvanceScreen
from solo.tui.characters.creation import CreationScreen
from solo.tui.drawing.text import MUTED, Lines, heading, spaced, text, wrap, wrap_each
from solo.tui.screens.dialogs import Ask, Choose, Confirm, Reader, reporting_errors
from solo.tui.screens.list_detail import ListDetailScreen
from solo.tui.widgets.menu import Item
from solo.tui.widgets.pane import paragraph
from solo.tui.widgets.sheet import draw_character
from solo.words import catalog

_ = catalog(__name__)

_ACTION = ":"
"""Starts the id of an item that is one of the screen's actions."""
_ABOUT_HEROES = _(
    "A hero of your own can enter any adventure of their game that allows it. At its ending they come back "
    "here with their scars, traumas and experience."
)


class RosterScreen(ListDetailScreen[None]):
    ACTIONS = (*ROSTER, CLOSE)
    ABOUT = (_ABOUT_HEROES,)
    STACKED = True

    def __init__(self) -> None:
        super().__init__(_("Your heroes"))
        self._heroes: dict[str, Sheet] = {}

    @property
    def _roster(self) -> Roster:
        """The roster, read afresh each time, so that a change that could not be saved is never shown as made."""
        return Roster(self.host.saves)

    @property
    def _hero(self) -> Sheet | None:
        return self._heroes.get(self.menu.current_id)

    def on_mount(self) -> None:
        self._list(None)
        for notice in self._roster.notices():
            self.host.warn(notice)

    def allows(self, action_id: str) -> bool:
        if action_id == ADVANCE.id:
            return self._hero is not None and bool(advances_for(self._roster, self._hero))
        return self._hero is not None or action_id not in (EXPORT_HERO.id, DELETE_HERO.id)

    def chosen(self, item_id: str) -> None:
        if hero := self._heroes.get(item_id):
            actions = [action for action in (ADVANCE, EXPORT_HERO, DELETE_HERO) if self.allows(action.id)]
            items = [Item(_ACTION + action.id, action.title, action.detail) for action in actions]
            self.open_dialog(Choose(hero.name, items), self.chosen)
        else:
            self.perform(item_id.removeprefix(_ACTION))

    def draw_details(self, item_id: str, width: int) -> Lines:
        if (hero := self._heroes.get(item_id)) is None:
            action = next(action for action in ROSTER if _ACTION + action.id == item_id)
            return spaced([wrap(text(action.detail, "bold"), width), wrap(text(_ABOUT_HEROES, MUTED), width)])
        adventures = map(past_adventure_words, self._roster.outings(item_id))
        past = wrap_each(map(text, adventures), width, "• ")
        return spaced([draw_character(hero, width), heading(_("Adventures"), width) + past if past else []])

    def action_new_hero(self) -> None:
        self.app.push_screen(CreationScreen(), self._list)

    def action_advance(self) -> None:
        if hero := self._hero:
            self.app.push_screen(AdvanceScreen(hero), lambda _none: self._list(hero))

    def action_export_hero(self) -> None:
        hero = self._hero
        assert hero is not None

        def write(typed: str) -> None:
            self.host.tell(export_hero(hero, typed_destination(typed)))

        self.app.push_screen(Ask(EXPORT_HERO.title, _("The file to write:"), f"{hero.id}.yaml", write))

    def action_import_hero(self) -> None:
        def read(typed: str) -> None:
            imported = read_heroes(typed_path(typed), self.host.saves)
            with reporting_errors(self.host.warn):
                for hero in imported.heroes:
                    self._list(self._roster.add(hero))
            if faults := "\n\n".join(map(str, imported.diagnostics)):
                title = _("Imported, with warnings") if imported.heroes else _("Nothing was imported")
                self.app.push_screen(Reader(title, paragraph(faults), wide=True))

        self.open_dialog(Ask(IMPORT_HERO.title, _("The YAML file's path:")), read)

    def action_delete_hero(self) -> None:
        hero = self._hero
        assert hero is not None

        def delete(_yes: str) -> None:
            with reporting_errors(self.host.warn):
                self._roster.remove(hero.id)
                self._list(None)

        question = _("Delete {name} for good? Their saved games stay.", name=hero.name)
        self.open_dialog(Confirm(DELETE_HERO.title, question, DELETE_HERO.title), delete)

    def _list(self, current: Sheet | None) -> None:
        roster = self._roster
        self._heroes = {hero.id: hero for hero in roster.heroes()}
        heroes = [Item(h.id, h.name, hero_status(h, roster.outings(h.id))) for h in self._heroes.values()]
        others = [
            Item(_ACTION + NEW_HERO.id, _("Make a hero…")),
            Item(_ACTION + IMPORT_HERO.id, _("Import from a file…")),
        ]
        self.offer([*heroes, *others], current.id if current else None)
