"""Asking the oracle, or drawing a prompt."""

from collections.abc import Callable
from functools import partial

from textual import events
from textual.app import ComposeResult

from solo.play.journal.actions import ask_oracle, draw_prompt, tables_for
from solo.play.journal.oracle import EVEN, LIKELIHOOD_QUESTION, LIKELIHOODS, chance_of_yes
from solo.tui.drawing.odds import chance_bar
from solo.tui.screens.base import Dialog
from solo.tui.screens.dialogs import Finder, reporting_errors, word_filter
from solo.tui.screens.session import SessionScreen
from solo.tui.widgets.line_input import LineInput
from solo.tui.widgets.menu import Item, Menu
from solo.tui.widgets.pane import Pane, error_paragraph
from solo.words import Capitalized, catalog

_ = catalog(__name__)

_PROMPTS = ":prompts"


class OracleDialog(Dialog[None]):
    ABOUT = (
        _(
            "Write a question if you want it in the journal, choose how likely a yes is with ↑ and ↓, and press Enter."
        ),
        _("The oracle throws a hundred-sided die of its own, so the story's dice stay as they were."),
    )

    def __init__(self, screen: SessionScreen) -> None:
        super().__init__(_("Oracle"))
        self._game_screen = screen
        self._question = LineInput("", _("A yes or no question (optional)"))
        self._error_pane = Pane()
        self._question.styles.margin = (0, 1, 1, 0)
        items = [
            Item(key, Capitalized(LIKELIHOODS.label(key)), trailing=chance_bar(chance_of_yes(key)))
            for key in LIKELIHOODS
        ]
        items[0].group = LIKELIHOOD_QUESTION
        prompts = Item(_PROMPTS, _("Draw a prompt…"), _("a person, a place, a twist"), group=_("Or else"))
        self._menu = Menu(on_choose=self._chosen, numbered=False)
        self._menu.offer([*items, prompts], EVEN)
        self._menu.can_focus = False

    def body(self) -> ComposeResult:
        yield self._question
        yield self._error_pane
        yield self._menu

    def on_input_submitted(self) -> None:
        self._menu.action_choose()

    def on_key(self, event: events.Key) -> None:
        if step := {"up": -1, "down": 1}.get(event.key):
            event.stop()
            self._menu.action_move(step)

    def _chosen(self, item_id: str) -> None:
        if not self.is_active:
            return
        screen, question = self._game_screen, self._question.value
        if item_id == _PROMPTS:
            self.finish()
            # A dialog's answer goes to whoever opened it, and this one is closing.
            screen.call_later(
                choose_table,
                screen,
                lambda name: screen.apply_change(partial(draw_prompt, screen.session, name)),
            )
        else:
            with reporting_errors(lambda error: self._error_pane.show(error_paragraph(error))):
                update = ask_oracle(screen.session, question, item_id)
                self.finish()
                screen.apply_change(lambda: update)


def choose_table(screen: SessionScreen, draw: Callable[[str], object]) -> None:
    """Lists the tables, with the fault of any that is spoilt, and calls `draw` with the name of one."""
    tables = tables_for(screen.session)
    items = [
        Item(each.name, each.name, each.fault.message if each.fault else each.about)
        for each in tables.listed()
    ]
    screen.open_dialog(Finder(_("Prompts"), _("Type to find a table"), word_filter(items)), draw)
    for fault in tables.faults[:1]:
        screen.say(fault.headline(), error=True)
