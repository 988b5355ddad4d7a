"""The way into a saved game, and out of it: who the hero is, the slot, and the ending."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from solo.engine.dice import Dice
from solo.engine.faults import Refusal
from solo.plain.commands import Command, Leaving
from solo.plain.console import Item, choose, paragraph, say
from solo.plain.player import Player
from solo.plain.table import Table
from solo.play.heroes import roster_heroes_for
from solo.play.session import Session
from solo.play.spoken.sheets import character_lines
from solo.play.spoken.summary import summary_lines
from solo.rules.sheet import Sheet
from solo.saves.identity import saves_of
from solo.saves.names import DEFAULT_SLOT
from solo.saves.roster import Roster
from solo.saves.settings import SettingsStore
from solo.story.adventure import Adventure
from solo.words import catalog, joined

_ = catalog(__name__)


class SavedPlayer(Player):
    """It stays at an ending, where the player may still look, go back or start again."""

    def __init__(self, session: Session, saves: Path, extra_commands: Sequence[Command] = ()) -> None:
        self.wants_another_game = False
        again = Command(
            ("again", "otra"), _("again"), _("After an ending, play again; this game is kept"), self._again
        )
        super().__init__(session, saves, [again, *extra_commands])

    def announce(self) -> None:
        super().announce()
        session = self.table.session
        if session.game.ending:
            paragraph(*summary_lines(session.summary()))
            if session.can_undo:
                paragraph(
                    _("Type “again” to play again, “undo” or “rewind” to go back, “export”, or “quit”.")
                )
            else:
                paragraph(_("Type “again” to play again, “export”, or “quit”."))

    def _again(self, table: Table, _argument: str) -> None:
        if not table.session.game.ending:
            raise Refusal(_("This story has not ended yet."))
        self.wants_another_game = True
        raise Leaving


class Sitting(Struct):
    saves: Path
    adventure: Adventure
    slot: str = DEFAULT_SLOT
    seed: int | None = None
    dice: Dice | None = None
    ironman: bool = False
    watch: bool = False
    warned: bool = False
    """Whether the player has had the content warnings."""

    def play(self, *, new: bool = False, hero: str | Sheet | None = None) -> None:
        while True:
            if new or saves_of(self.saves, self.adventure).game(self.slot) is None:
                if self.adventure.warnings and not self.warned:
                    paragraph(_("Content warnings: {warnings}.", warnings=joined(self.adventure.warnings)))
                if (hero := hero or self._cast()) is None:
                    return
            if not self._play_once(new, hero):
                return
            new, hero, self.warned = True, None, True

    def _play_once(self, new: bool, hero: str | Sheet | None) -> bool:
        """Whether the player wants another game."""
        given = self.dice or Dice()
        dice = Dice(given.script, ask=given.ask or SettingsStore(self.saves).read().real_dice)
        session = Session.open(
            self.adventure,
            self.saves,
            slot=self.slot,
            new=new,
            hero=hero,
            seed=self.seed,
            dice=dice,
            ironman=self.ironman,
        )
        try:
            player = self._player(session)
            player.greet()
            player.play()
        finally:
            session.close()
            # Even the end of input must not hide play that was lost.
            if session.save_error:
                raise session.save_error
        self.adventure = session.adventure
        say(_("The game is saved in the slot “{slot}”.", slot=session.slot))
        return player.wants_another_game

    def _player(self, session: Session) -> SavedPlayer:
        if not self.watch:
            return SavedPlayer(session, self.saves)
        from solo.plain.watching import WatchingPlayer

        return WatchingPlayer(session, self.saves)

    def _cast(self) -> str | Sheet | None:
        """The id of one of the adventure's heroes, or the player's own; None if they think better of it."""
        own = roster_heroes_for(self.adventure, Roster(self.saves))
        heroes = [*self.adventure.heroes, *own]
        cast: list[str | Sheet] = [*(hero.id for hero in self.adventure.heroes), *own]
        if len(heroes) == 1:
            return cast[0]
        items = [Item(hero.id, hero.name, hero.blurb) for hero in self.adventure.heroes]
        items += [Item(f"own:{hero.id}", hero.name, _("from your roster")) for hero in own]
        ids = [item.id for item in items]
        sheets = Item(":sheets", _("Read their sheets"))
        while (chosen := choose(_("Who will you be?"), [*items, sheets], ids[0], _("Leave"))) == sheets.id:
            for hero in heroes:
                paragraph(*character_lines(hero))
        return cast[ids.index(chosen)] if chosen else None
