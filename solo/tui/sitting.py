"""The way into a game: pick a hero if it is new, open its slot, and put it on screen."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from solo.engine.dice import Dice
from solo.engine.faults import Refusal
from solo.play.heroes import roster_heroes_for
from solo.play.session import Session
from solo.rules.sheet import Sheet
from solo.saves.errors import SaveError
from solo.saves.identity import saves_of
from solo.saves.listing import DEFAULT_SLOT
from solo.saves.roster import Roster
from solo.saves.settings import SettingsStore
from solo.story.adventure import Adventure
from solo.tui.app import SoloApp
from solo.tui.widgets.pane import paragraph
from solo.words import catalog

if TYPE_CHECKING:
    from solo.tui.screens.heroes import Casting

_ = catalog(__name__)

Done: TypeAlias = Callable[[], None]


class Sitting:
    """`done` is called when the player leaves, or never gets to play."""

    def __init__(
        self,
        saves: Path,
        adventure: Adventure,
        slot: str | None = None,
        *,
        seed: int | None = None,
        dice: Dice | None = None,
        ironman: bool = False,
        watch: bool = False,
    ) -> None:
        self._saves, self._adventure, self._slot = saves, adventure, slot or DEFAULT_SLOT
        self._seed, self._dice, self._ironman, self._watch = seed, dice or Dice(), ironman, watch

    def has_game(self) -> bool:
        return saves_of(self._saves, self._adventure).game(self._slot) is not None

    def has_choice_of_hero(self) -> bool:
        return len(self._adventure.heroes) > 1 or bool(
            roster_heroes_for(self._adventure, Roster(self._saves))
        )

    def open(self, *, new: bool = False, hero: str | Sheet | None = None) -> Session:
        ask = self._dice.ask or SettingsStore(self._saves).read().real_dice
        return Session.open(
            self._adventure,
            self._saves,
            slot=self._slot,
            new=new,
            hero=hero,
            seed=self._seed,
            dice=Dice(self._dice.script, ask=ask),
            ironman=self._ironman,
        )

    def resume(self, app: SoloApp, done: Done) -> None:
        self._enter(app, done, self.open)

    def start_new(self, app: SoloApp, done: Done) -> None:
        from solo.tui.screens.heroes import HeroScreen

        def cast(casting: "Casting | None") -> None:
            if casting is None:
                done()
            else:
                self._ironman = casting.ironman
                self._enter(app, done, lambda: self.open(new=True, hero=casting.hero))

        own = roster_heroes_for(self._adventure, Roster(self._saves))
        app.push_screen(HeroScreen(self._adventure, own, ironman=self._ironman), cast)

    def show(self, app: SoloApp, session: Session, done: Done) -> None:
        from solo.tui.screens.play import PlayScreen

        if self._watch:
            from solo.tui.screens.watch import WatchScreen

            screen: PlayScreen = WatchScreen(session)
        else:
            screen = PlayScreen(session)

        def left(_ending: object) -> None:
            self._adventure = session.adventure
            if screen.wants_another_game:
                self.start_new(app, done)
            else:
                done()

        app.push_screen(screen, left)

    def _enter(self, app: SoloApp, done: Done, open_session: Callable[[], Session]) -> None:
        try:
            session = open_session()
        except (SaveError, Refusal) as error:
            from solo.tui.screens.dialogs import Reader

            app.push_screen(Reader(_("The game cannot be opened"), paragraph(error)), lambda _none: done())
        else:
            self.show(app, session, done)
