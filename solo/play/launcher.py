"""Opens an adventure's saved games, in the same way for the TUI, plain mode and JSON."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct, field

from solo.engine.dice import Dice
from solo.play.campaign.session import CampaignSession
from solo.play.heroes import roster_heroes_for
from solo.play.session import Session
from solo.play.transcript import notice
from solo.rules.sheet import Sheet
from solo.saves.identity import saves_of
from solo.saves.names import DEFAULT_SLOT
from solo.saves.roster import Roster
from solo.saves.settings import SettingsStore
from solo.story.adventure import Adventure
from solo.words import Words, catalog

_ = catalog(__name__)

HERO_QUESTION = _("Who will you be?")


class HeroOption(Struct, frozen=True):
    """A hero whom a new game can start with."""

    sheet: Sheet
    from_roster: bool


class GameLauncher(Struct):
    """Which game the player has asked for. A face asks who the hero is, if it is a new one, and opens it."""

    saves: Path
    adventure: Adventure
    slot: str = DEFAULT_SLOT
    new: bool = False
    hero: str | Sheet | None = None
    seed: int | None = None
    dice: Dice = field(default_factory=Dice)
    ironman: bool = False
    watch: bool = False
    """The face should reload the adventure whenever its files change."""
    notices: Sequence[Words] = ()
    """What to tell the player as the game opens."""

    def starts_new_game(self) -> bool:
        return self.new or saves_of(self.saves, self.adventure).game(self.slot) is None

    def hero_options(self) -> list[HeroOption]:
        """The adventure's own heroes, then those of the roster whom it allows."""
        options = [HeroOption(sheet, from_roster=False) for sheet in self.adventure.heroes]
        own = roster_heroes_for(self.adventure, Roster(self.saves))
        return options + [HeroOption(sheet, from_roster=True) for sheet in own]

    def choose_hero(self, option: HeroOption) -> None:
        """Makes the next game a new one, with this hero."""
        self.new, self.hero = True, option.sheet if option.from_roster else option.sheet.id

    def open(self, *, for_a_program: bool = False) -> Session:
        """Starts or resumes the game. Raises `SaveError`, or `Refusal` over the hero.

        A program is asked every question, and is not surprised by the player's own setting for real dice.
        """
        real_dice = self.dice.ask or (not for_a_program and SettingsStore(self.saves).read().real_dice)
        session = (CampaignSession if self.adventure.free_play else Session).open(
            self.adventure,
            self.saves,
            slot=self.slot,
            new=self.new,
            hero=self.hero,
            seed=self.seed,
            dice=Dice(self.dice.script, ask=real_dice),
            ironman=self.ironman,
            asks_all=for_a_program,
        )
        session.opening.transient += map(notice, self.notices)
        return session

    def play_again(self, finished: Session) -> None:
        """Makes the next game a new one, of the adventure as it was last reloaded, with no hero chosen."""
        self.adventure, self.new, self.hero = finished.adventure, True, None
