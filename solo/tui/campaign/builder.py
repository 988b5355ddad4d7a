"""The dialog that builds a roll from the sheet, with its odds in view."""

from collections.abc import Callable

from textual import events
from textual.app import ComposeResult

from solo.play.campaign.builder import BUILD_A_ROLL, RollBuilder
from solo.play.campaign.session import CampaignSession
from solo.rules.verbs import ROLL
from solo.tui.drawing.odds import odds_bar, odds_figures
from solo.tui.drawing.text import STRONG, Lines, flow, text, wrap
from solo.tui.screens.base import Dialog
from solo.tui.screens.dialogs import Choose, reporting_errors
from solo.tui.screens.session import SessionScreen
from solo.tui.widgets.menu import Item, Menu
from solo.tui.widgets.pane import Pane
from solo.words import catalog

_ = catalog(__name__)


def open_builder(screen: SessionScreen, session: CampaignSession, take_line: Callable[[str], object]) -> None:
    with reporting_errors(lambda error: screen.say(error, error=True)):
        screen.open_dialog(BuilderDialog(RollBuilder(session)), take_line)


class BuilderDialog(Dialog[str]):
    """It ends with the line to carry out."""

    ABOUT = (_("← and → change a control, and Enter on one lists its settings. 1 rolls."),)

    def __init__(self, builder: RollBuilder) -> None:
        super().__init__(BUILD_A_ROLL)
        self._builder = builder
        self._odds = Pane(self._draw_odds, id="intro")
        self.menu = Menu(on_choose=self._chosen)
        self._list(next(iter(builder.knobs), ROLL.id))

    def body(self) -> ComposeResult:
        yield self._odds
        yield self.menu

    def on_key(self, event: events.Key) -> None:
        step, knob = {"left": -1, "right": 1}.get(event.key), self._builder.knobs.get(self.menu.current_id)
        if step and knob:
            event.stop()
            self._builder.turn(knob, step)
            self._list(knob.id)

    def _list(self, current: str) -> None:
        builder = self._builder
        knobs = [
            Item(key, k.label, trailing=text(f"◂ {builder.setting(k)} ▸", STRONG))
            for key, k in builder.knobs.items()
        ]
        self.menu.offer([Item(ROLL.id, ROLL.label, builder.line()), *knobs], current)
        self._odds.redraw()

    def _chosen(self, item_id: str) -> None:
        knob = self._builder.knobs.get(item_id)
        if knob is None:
            self.finish(self._builder.line())
            return

        def turned(position: str) -> None:
            self._builder.positions[item_id] = int(position)
            self._list(ROLL.id)

        items = [Item(str(position), label) for position, (_spec, label) in enumerate(knob.settings)]
        self.open_dialog(Choose(knob.label, items, current=str(self._builder.positions[item_id])), turned)

    def _draw_odds(self, width: int) -> Lines:
        stakes = self._builder.stakes()
        if stakes is None:
            return wrap(text(_("These settings do not go together.")), width)
        odds = stakes.odds if self.host.settings.show_odds else None
        figures = [odds_bar(odds, width), *flow(odds_figures(odds), width)] if odds else []
        return [*wrap(text(stakes.summary, "bold"), width), *figures]
