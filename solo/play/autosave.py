"""Saves a session after each answer: its game, the endings that it finds, and its hero from the roster."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from solo.engine.game import Game
from solo.play.campaign.kits import kit_of
from solo.play.homecoming import Homecoming, due_homecoming
from solo.play.transcript import Entry, notice
from solo.saves.errors import CannotWrite, SaveError
from solo.saves.games import Playthrough, Position, SavedGame
from solo.saves.header import SaveHeader
from solo.saves.identity import origin_of, place, updated_origin
from solo.saves.listing import FoundEnding
from solo.saves.roster import Roster
from solo.saves.slot import Slot
from solo.story.adventure import Adventure
from solo.words import catalog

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
        self._game: SavedGame | None = None
        self._is_saved = True
        self._homecoming: Homecoming | None = None
        self._notices = list(map(notice, self.endings.notices()))
        if placement.namesake:
            message = _(
                "Another adventure, at {path}, also has the id “{id}”. Their games are kept apart; "
                "“solo saves copy --into” brings one across.",
                path=placement.namesake.home,
                id=adventure.id,
            )
            self._notices.append(notice(message))
        # A folder that cannot be written can still be read; the first save will say what is wrong.
        with suppress(CannotWrite):
            self.slot.lock()

    def adventure_edited(self, edited: Adventure) -> None:
        """Records, in later saves, that the adventure has been edited."""
        self._origin = updated_origin(self._origin, origin_of(edited))

    def save(self, game: Game, playthrough: Playthrough, position: Position) -> None:
        """Saves the game. It never raises: a failure is left in `error`."""
        self._homecoming = due_homecoming(game, playthrough)
        self._game, self._is_saved = SavedGame(self.header(game, playthrough), playthrough, position), False
        self.retry()
        if (ending := game.ending) and not game.adventure.free_play and self.endings.get(ending.id) is None:
            with self._noting_failure():
                self.endings.put(ending.id, FoundEnding(ending.kind, ending.name, time.time()))

    def retry(self) -> None:
        """Writes whatever is still unsaved."""
        self.error = None
        self._write_game()
        if self._homecoming:
            with self._noting_failure():
                # A new `Roster`, which forgets a failed write: by the next try the hero may have changed.
                self._notices += self._homecoming.carry_out(Roster(self.saves))
                self._homecoming, self._is_saved = None, False
                self._write_game()
        with self._noting_failure():
            self.endings.save()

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

    def take_notices(self) -> list[Entry]:
        notices = [*self._notices, *map(notice, self.slot.notices)]
        self._notices, self.slot.notices = [], []
        return notices

    def _write_game(self) -> None:
        if self._game and not self._is_saved:
            with self._noting_failure():
                self.slot.write(self._game)
                self._is_saved = True

    @contextmanager
    def _noting_failure(self) -> Iterator[None]:
        try:
            yield
        except SaveError as error:
            self.error = self.error or error
