"""Saves a session after each answer: its game, the endings that it finds, and its hero from the roster."""

import time
from contextlib import suppress
from pathlib import Path

from solo.engine.game import Game
from solo.play.campaign.kits import kit_of
from solo.saves.errors import CannotWrite, SaveError
from solo.saves.games import Playthrough, Position, SavedGame
from solo.saves.header import SaveHeader
from solo.saves.identity import origin_of, place, updated_origin
from solo.saves.listing import FoundEnding
from solo.saves.roster import PastAdventure, Roster
from solo.saves.slot import Slot
from solo.story.adventure import Adventure
from solo.words import Words, catalog

_ = catalog(__name__)


class Autosaver:
    """Writes one slot, and holds on to whatever could not be saved until it can."""

    def __init__(self, adventure: Adventure, saves: Path, slot: str) -> None:
        """Takes the slot's lock, or raises `SlotInUse`."""
        opened = origin_of(adventure)
        placement = place(saves, opened)
        self.saves = saves
        self.slot = Slot(placement.slots, slot)
        self.roster = Roster(saves)
        self.endings = placement.slots.endings()
        self.error: SaveError | None = None
        self._origin, self._played_from = placement.origin, opened.home
        self._unsaved: SavedGame | None = None
        self._notices: list[Words] = []
        if placement.namesake:
            message = _(
                "Another adventure, at {path}, also has the id “{id}”. Their games are kept apart; "
                "“solo saves copy --into” brings one across.",
                path=placement.namesake.home,
                id=adventure.id,
            )
            self._notices.append(message)
        # A folder that cannot be written can still be read; the first save will say what is wrong.
        with suppress(CannotWrite):
            self.slot.lock()

    def adventure_edited(self, edited: Adventure) -> None:
        """Records, in later saves, that the adventure has been edited."""
        self._origin = updated_origin(self._origin, origin_of(edited))

    def save(self, game: Game, playthrough: Playthrough, position: Position) -> None:
        """Saves the game. It never raises: a failure is left in `error`."""
        self._unsaved = SavedGame(self.header(game, playthrough), playthrough, position)
        self.retry()
        if game.ending and not game.adventure.free_play:
            self._save_ending(game, playthrough)

    def retry(self) -> None:
        """Writes whatever is still unsaved."""
        self.error = None
        try:
            if self._unsaved:
                self.slot.write(self._unsaved)
                self._unsaved = None
            self.endings.save()
            self.roster.save()
        except SaveError as error:
            self.error = error

    def header(self, game: Game, playthrough: Playthrough) -> SaveHeader:
        return SaveHeader(
            self._origin,
            self._played_from,
            game.hero.name,
            game.hero.system,
            game.scene_title,
            game.state.turn,
            game.state.choices,
            game.ending.kind if game.ending else "",
            playthrough.ironman,
            playthrough.started_at,
            time.time(),
            kit_of(game.adventure),
        )

    def take_notices(self) -> list[Words]:
        notices = [*self._notices, *self.slot.notices]
        self._notices, self.slot.notices = [], []
        return notices

    def _save_ending(self, game: Game, playthrough: Playthrough) -> None:
        """Records an ending and writes the hero back. It is safe to repeat, which makes up for a kill."""
        ending, brought, now = game.ending, playthrough.brought, time.time()
        assert ending is not None
        try:
            if self.endings.get(ending.id) is None:
                self.endings.put(ending.id, FoundEnding(ending.kind, ending.name, now))
        except SaveError as error:
            self.error = self.error or error
        if brought and (sheet := game.state.world.cast.get(brought.cast_id)):
            past_adventure = PastAdventure(
                playthrough.id, game.adventure.title, ending.name, ending.kind, now
            )
            try:
                if notice := self.roster.write_back(brought, sheet, past_adventure):
                    self._notices.append(notice)
                self._notices += self.roster.notices()
            except SaveError as error:
                self.error = self.error or error
