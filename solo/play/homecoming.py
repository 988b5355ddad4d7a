"""Writes a game's hero to the roster, once for each ending of an adventure or session of a campaign.

No write covers both files. So the game is saved with its hero still due, then the roster, and then the game again.
After a kill the hero is still due, and the roster knows whether it has had them.
"""

import time

from msgspec import Struct

from solo.engine.game import Game
from solo.play.transcript import Entry, entry_of, notice
from solo.rules.events import Event
from solo.rules.sheet import Sheet, copy_sheet
from solo.saves.games import Playthrough, SavedGame, Whereabouts
from solo.saves.roster import PastAdventure, Roster, can_go_on
from solo.words import catalog

_ = catalog(__name__)


class Homecoming(Struct):
    """A hero who is due in the roster."""

    playthrough: Playthrough
    sheet: Sheet
    outing: PastAdventure
    sessions: int | None = None
    """In a campaign, how many have ended."""

    def carry_out(self, roster: Roster) -> list[Entry]:
        """Writes the hero, notes that in the playthrough, and returns what to tell. Raises `SaveError`."""
        playthrough = self.playthrough
        if self.sessions is None:
            assert playthrough.brought is not None
            told = roster.write_back(playthrough.brought, self.sheet, self.outing)
            if roster.is_stored():  # If its drive is away, so is the hero.
                playthrough.whereabouts = _after_ending(roster, playthrough)
            entries = [notice(told)] if told else []
        else:
            playthrough.brought, told = roster.bring_home(playthrough.brought, self.sheet, self.outing)
            playthrough.sessions_brought_home, playthrough.homecoming_at = self.sessions, None
            entries = [entry_of(Event("info", told))] if told else []
        return [*entries, *map(notice, roster.notices())]


def due_homecoming(game: Game, playthrough: Playthrough) -> Homecoming | None:
    """The homecoming that is due, if any. Call it before saving, since it brings the playthrough up to date."""
    if game.adventure.free_play:
        return _after_session(game, playthrough)
    ending, link = game.ending, playthrough.brought
    if not (ending and link and (sheet := game.state.world.cast.get(link.cast_id))):
        return None
    if playthrough.whereabouts == "home" or (playthrough.whereabouts == "fallen" and not can_go_on(sheet)):
        return None
    outing = PastAdventure(playthrough.id, game.adventure.title, ending.name, ending.kind, time.time())
    return Homecoming(playthrough, copy_sheet(sheet), outing)


def infer_whereabouts(saved: SavedGame, roster: Roster) -> None:
    """Fills in the record that an older save lacks.

    Its hero was written just after its ending was saved. That can only have failed if the roster is the older file.
    """
    playthrough = saved.playthrough
    if playthrough.brought and playthrough.whereabouts is None:
        went_home = saved.header.ending and roster.may_have_changed_since(saved.header.saved_at)
        playthrough.whereabouts = _after_ending(roster, playthrough) if went_home else "away"


def _after_ending(roster: Roster, playthrough: Playthrough) -> Whereabouts:
    return "fallen" if roster.has_fallen_in(playthrough.id) else "home"


def _after_session(game: Game, playthrough: Playthrough) -> Homecoming | None:
    ended = game.state.world.story.sessions + bool(game.ending)
    if ended <= playthrough.sessions_brought_home:
        playthrough.sessions_brought_home, playthrough.homecoming_at = ended, None
        return None
    at = playthrough.homecoming_at = playthrough.homecoming_at or time.time()
    sessions = game.ending.name if game.ending else _.plural("{n} session", "{n} sessions", ended)
    outing = PastAdventure(playthrough.id, game.adventure.title, str(sessions), "neutral", at)
    return Homecoming(playthrough, copy_sheet(game.hero), outing, ended)
