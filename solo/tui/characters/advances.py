"""Spending experience: what it can buy on the left, and the sheet as it would then be on the right."""

from pathlib import Path

from solo.engine.faults import Refusal
from solo.play.characters import careers
from solo.rules.registry import get_system
from solo.rules.sheet import Sheet, copy_sheet
from solo.saves.errors import SaveError
from solo.saves.roster import Roster
from solo.tui.actions import CLOSE
from solo.tui.drawing.text import MUTED, Lines, spaced, text, wrap
from solo.tui.screens.browser import Browser
from solo.tui.screens.dialogs import Confirm
from solo.tui.widgets.menu import Item
from solo.tui.widgets.sheet import draw_character
from solo.words import catalog

_ = catalog(__name__)


class AdvanceScreen(Browser[None]):
    ACTIONS = (CLOSE,)
    ABOUT = (_("The number beside each advance is its cost. One marked ✗ costs more than the hero has."),)

    def __init__(self, saves: Path, hero: Sheet) -> None:
        super().__init__(hero.name)
        self._saves, self._hero = saves, hero

    def on_mount(self) -> None:
        self._list(None)

    def chosen(self, item_id: str) -> None:
        advance = self._advances[item_id]

        def spend(yes: str | None) -> None:
            if not yes:
                return
            try:
                self.solo.tell(careers.spend(Roster(self._saves), self._hero.id, item_id))
            except (Refusal, SaveError) as error:
                self.solo.tell(error, trouble=True)
            self._hero = Roster(self._saves).get(self._hero.id) or self._hero
            self._list(item_id)

        question = _("Spend {cost} experience on “{advance}”?", cost=advance.cost, advance=advance.label)
        self.app.push_screen(Confirm(self._hero.name, question, _("Spend it")), spend)

    def draw_details(self, item_id: str, width: int) -> Lines:
        hero, advance = copy_sheet(self._hero), self._advances[item_id]
        if (short := advance.cost - careers.experience_of(hero)) > 0:
            note = _("That takes {short} more experience.", short=short)
        else:
            get_system(hero.system).advance(hero, advance)
            note = _("The sheet as it would be:")
        return spaced([wrap(text(note, f"italic {MUTED}"), width), draw_character(hero, width)])

    def _list(self, current: str | None) -> None:
        points = careers.experience_of(self._hero)
        advances = sorted(careers.advances_for(self._hero), key=lambda advance: advance.cost > points)
        self._advances = {advance.id: advance for advance in advances}
        self.menu.offer(
            (Item(a.id, a.label, aside=str(a.cost), enabled=a.cost <= points) for a in advances), current
        )
        self.title_bar.entitle(
            self._hero.name, _("Advance"), text(_("Experience: {points}", points=points), "bold")
        )
        self.look()
