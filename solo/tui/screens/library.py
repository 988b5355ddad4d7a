"""The first screen: continue, pick an adventure, learn, or open the roster."""

import asyncio
import os
from pathlib import Path

from textual.content import Content

from solo.play.library import Card, Library, ListedGame, NotFound, Resumable
from solo.saves.errors import SaveError
from solo.tui.actions import CHARACTERS, CONTINUE, FREE_PLAY, LEARN, LIBRARY, OPEN_PATH, SETTINGS
from solo.tui.drawing.cards import draw_card, draw_game, draw_section, logo
from solo.tui.drawing.text import BLANK, MUTED, TONES, Lines, text
from solo.tui.screens.list_detail import ListDetailScreen
from solo.tui.widgets.menu import Item
from solo.tui.widgets.pane import paragraph
from solo.words import catalog, joined, language

_ = catalog(__name__)

_TALL = 28
_SECTIONS = {action.id: action for action in (FREE_PLAY, LEARN, CHARACTERS, OPEN_PATH, SETTINGS)}


class LibraryScreen(ListDetailScreen[None]):
    ACTIONS = LIBRARY
    STACKED = True
    ABOUT = (_("Enter on an adventure starts it, or lists its saved games if it has any."),)

    def __init__(self) -> None:
        super().__init__("solo", _("Library"))
        self._cards: dict[str, Card] = {}
        self._latest: Resumable | None = None

    @property
    def library(self) -> Library:
        return Library(self.host.saves)

    @property
    def _card(self) -> Card | None:
        return self._cards.get(self.menu.current_id)

    def on_mount(self) -> None:
        # An adventure that has changed must be read again, which is no reason to hold up the first frame.
        self.list_header.show(self._draw_logo)
        self.call_after_refresh(self.reload)
        for notice in self.library.notices():
            self.host.warn(notice)

    def on_resize(self) -> None:
        self.list_header.redraw()

    def settings_changed(self) -> None:
        super().settings_changed()
        self.reload(self.menu.current_id)

    def reload(self, current: str | None = None) -> None:
        library = self.library
        self._cards, self._latest = {card.path: card for card in library.cards()}, library.latest()
        items = []
        if self._latest and (header := self._latest.game.header):
            label = text(CONTINUE.title, "bold")
            items.append(Item(CONTINUE.id, label, header.adventure.title, key=self.key_for(CONTINUE) or " "))
        own = sorted(self._cards.values(), key=lambda card: card.found_in != "bundled")
        for before, card in zip([None, *own], own, strict=False):
            bundled = card.found_in == "bundled"
            opens_group = before is None or (before.found_in == "bundled") != bundled
            group = (_("Adventures") if bundled else _("Your adventures")) if opens_group else ""
            items.append(Item(card.path, card.title, card.system_title, _flag(card), group=group))
        for action in _SECTIONS.values():
            group = _("More") if action is FREE_PLAY else ""
            items.append(Item(action.id, action.title, group=group, key=self.key_for(action) or " "))
        self.offer(items, current)

    def allows(self, action_id: str) -> bool:
        card = self._card
        match action_id:
            case "continue":
                return self._latest is not None or not self.menu.items
            case "new_game":
                return card is not None and not card.fault
            case "translation":
                return card is not None and bool(card.translations)
            case "forget":
                return card is not None and card.found_in == "opened"
        return True

    def draw_details(self, item_id: str, width: int) -> Lines:
        if card := self._cards.get(item_id):
            return draw_card(card, self._games(card), width)
        if item_id == CONTINUE.id and self._latest:
            return draw_game(self._latest.game, width)
        action = _SECTIONS[item_id]
        folder = _("Those that you keep in {folder} are always listed.", folder=self.library.folder)
        return draw_section(action.title, [action.detail, *[folder] * (action is OPEN_PATH)], width)

    def chosen(self, item_id: str) -> None:
        card = self._cards.get(item_id)
        if card is None:
            self.perform(item_id)
        elif self._games(card):
            from solo.tui.screens.slots import SlotsDialog

            def go(wanted: tuple[Path, str | None] | None) -> None:
                self.reload(card.path)
                if wanted:
                    self._play(*wanted)

            self.app.push_screen(SlotsDialog(card, self.library), go)
        else:
            self._play(Path(card.path))

    def action_continue(self) -> None:
        latest = self.library.latest()
        if latest and latest.path:
            self._play(latest.path, latest.game.slot)
        elif latest:
            from solo.tui.campaign.opening import resume_campaign

            resume_campaign(self.app, self.host.saves, latest.game.slot, self.reload)

    def action_free_play(self) -> None:
        from solo.tui.campaign.opening import open_campaigns

        open_campaigns(self, self.reload)

    def action_new_game(self) -> None:
        if self._card:
            self._play(Path(self._card.path))

    def action_translation(self) -> None:
        if self._card:
            self._play(Path(self._card.translations[0].path))

    def action_forget(self) -> None:
        if self._card:
            try:
                self.library.forget(Path(self._card.path))
            except SaveError as error:
                self.host.warn(error)
            self.reload()

    def action_open_path(self) -> None:
        from solo.authoring.importing.offers import needs_import
        from solo.engine.faults import Refusal
        from solo.tui.screens.dialogs import Ask

        found: list[Path] = []

        def find(typed: str) -> None:
            try:
                # A file that is dropped on a terminal comes in quotes.
                path = self.library.find(os.path.expanduser(typed.strip("'\"")))  # noqa: PTH111
            except NotFound as error:
                raise Refusal(error.message) from None
            found.append(path)

        def go(_typed: str | None) -> None:
            if found:
                (self._offer_import if needs_import(found[0]) else self._open)(found[0])

        question = _("The path of a Markdown file, or of a folder with adventure.md:")
        self.app.push_screen(Ask(OPEN_PATH.title, question, submit=find), go)

    def action_learn(self) -> None:
        from solo.tui.learn.home import first_screen

        self.app.push_screen(first_screen(self.host.saves))

    def action_characters(self) -> None:
        from solo.tui.characters.roster import RosterScreen

        self.app.push_screen(RosterScreen())

    def action_leave_library(self) -> None:
        self.app.exit()

    def _open(self, path: Path) -> None:
        self.library.remember(path)
        main = (path / "adventure.md" if path.is_dir() else path).resolve()
        self.reload(str(main))
        if str(main) in self._cards:
            self.chosen(str(main))
        else:
            self._play(main)

    def _offer_import(self, book: Path) -> None:
        from solo.authoring.importing import offers
        from solo.tui.screens.dialogs import Confirm

        folder = offers.free_folder(book, self.library.folder)

        def go(agreed: str | None) -> None:
            if agreed:
                self.notify(str(offers.IMPORTING))
                self.run_worker(self._import(book, folder))

        self.app.push_screen(Confirm(offers.TITLE, offers.question(book, folder), offers.IMPORT), go)

    async def _import(self, book: Path, folder: Path) -> None:
        """In a thread, since a book of thousands of files takes seconds."""
        from solo.authoring.importing import offers
        from solo.authoring.importing.importer import import_book
        from solo.engine.faults import Refusal
        from solo.story.diagnostics import FaultyAdventure
        from solo.tui.screens.dialogs import Reader

        try:
            imported = await asyncio.to_thread(import_book, book, folder)
        except (Refusal, FaultyAdventure) as error:
            self.app.push_screen(Reader(offers.TITLE, paragraph(error), wide=True))
        else:
            report = Reader(imported.title, paragraph(joined(imported.brief(), "\n\n")), wide=True)
            self.app.push_screen(report, lambda _closed: self._open(folder))
        self.app.clear_notifications()

    def _draw_logo(self, width: int) -> Lines:
        return [*logo(width), BLANK] if self.app.size.height >= _TALL else []

    def _games(self, card: Card) -> list[ListedGame]:
        return [game for version in (card, *card.translations) for game in self.library.games(version)]

    def _play(self, path: Path, slot: str | None = None) -> None:
        """Resumes the game in a slot or, with none, starts a new one."""
        from solo.play.launcher import GameLauncher
        from solo.story.loader import load
        from solo.tui.games import choose_hero, open_game
        from solo.tui.screens.dialogs import Reader

        loaded = load(path)
        if loaded.adventure is None:
            faults = "\n\n".join(map(str, loaded.diagnostics))
            self.app.push_screen(Reader(_("This adventure has faults"), paragraph(faults), wide=True))
        elif slot:
            open_game(self.app, GameLauncher(self.host.saves, loaded.adventure, slot), self.reload)
        else:
            choose_hero(self.app, GameLauncher(self.host.saves, loaded.adventure), self.reload)


def _flag(card: Card) -> Content:
    if card.fault:
        return text(_("✗ faulty"), TONES["bad"])
    return text(card.language if card.language != language() else "", MUTED)
