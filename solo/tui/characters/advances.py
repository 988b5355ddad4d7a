"""Spending experience: what it can buy on the left, and the sheet as it would then be on the right."""

from solo.play.characters import progression
from solo.rules.homebrew.advances import apply_advance
from solo.rules.registry import get_system
from solo.rules.sheet import Sheet, copy_sheet
from solo.saves.roster import Roster
from solo.tui.actions import CLOSE
from solo.tui.drawing.text import MUTED, Lines, spaced, text, wrap
from solo.tui.screens.dialogs import Confirm, reporting_errors
from solo.tui.screens.list_detail import ListDetailScreen
from solo.tui.widgets.menu import Item
from solo.tui.widgets.sheet import draw_character
from solo.words import catalog

_ = catalog(__name__)


class AdvanceScreen(ListDetailScreen[None]):
    ACTIONS = (CLOSE,)
    ABOUT = (_("The number beside each advance is its cost. One marked ✗ costs more than the hero has."),)

    def __init__(self, hero: Sheet) -> None:
        super().__init__(hero.name)
        self._hero = hero

    def on_mount(self) -> None:
        self._list(None)

    def chosen(self, item_id: str) -> None:
        advance = self._advances[item_id]

        def spend(_yes: str) -> None:
            with reporting_errors(self.host.warn):
                self.host.tell(progression.spend(Roster(self.host.saves), self._hero.id, item_id))
            self._hero = Roster(self.host.saves).get(self._hero.id) or self._hero
            self._list(item_id)

        question = _("Spend {cost} experience on “{advance}”?", cost=advance.cost, advance=advance.label)
        self.open_dialog(Confirm(self._hero.name, question, _("Spend it")), spend)

    def draw_details(self, item_id: str, width: int) -> Lines:
        hero, advance = copy_sheet(self._hero), self._advances[item_id]
        if (short := advance.cost - progression.experience_of(hero)) > 0:
            note = _("That takes {short} more experience.", short=short)
        else:
            apply_advance(get_system(hero.system), hero, advance)
            note = _("The sheet as it would be:")
        return spaced([wrap(text(note, f"italic {MUTED}"), width), draw_character(hero, width)])

    def _list(self, current: str | None) -> None:
        points = progression.experience_of(self._hero)
        offered = progression.advances_for(Roster(self.host.saves), self._hero)
        advances = sorted(offered, key=lambda advance: advance.cost > points)
        self._advances = {advance.id: advance for advance in advances}
        status = text(_("Experience: {points}", points=points), "bold")
        self.title_bar.set_title(self._hero.name, _("Advance"), status)
        self.offer(
            (Item(a.id, a.label, trailing=str(a.cost), enabled=a.cost <= points) for a in advances), current
        )
