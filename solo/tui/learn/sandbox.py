"""The sandbox: knobs on the left, and on the right the roll that they make."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from typing import TypeVar

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from solo.engine.dice import Dice
from solo.engine.faults import Refusal
from solo.learn import labels
from solo.learn.rolls import PoolOdds, odds_grid, success_words
from solo.learn.sandbox import Picker, SandboxState
from solo.play.characters.sections import table_for_one
from solo.play.labels import SHEET
from solo.play.session import Entry, Session
from solo.rules.learning import Knob
from solo.rules.odds import Odds, Stakes, percent
from solo.rules.sheet import Sheet
from solo.tui.actions import CLOSE
from solo.tui.drawing.odds import draw_odds, draw_stakes_details
from solo.tui.drawing.story import draw_entry
from solo.tui.drawing.text import ACCENT, MUTED, TONES, Lines, spaced, text, wrap
from solo.tui.learn.actions import FIND_RULE, HERO, KNOBS, ROLLING, WHY
from solo.tui.learn.pages import draw_page
from solo.tui.learn.reference import RuleFinder
from solo.tui.screens.dialogs import Ask, Choose, Reader, reporting_errors
from solo.tui.screens.list_detail import ListDetailScreen
from solo.tui.screens.play import PlayScreen
from solo.tui.screens.why import is_explained, why_dialog
from solo.tui.widgets.bars import KeyBar
from solo.tui.widgets.menu import Item
from solo.tui.widgets.pane import Pane
from solo.tui.widgets.sheet import LiveSheet
from solo.words import catalog

_ = catalog(__name__)

T = TypeVar("T")

_KNOB = "knob:"
_LATEST = 4
"""How many entries are shown of what has already been read on the play screen."""


class SandboxScreen(ListDetailScreen[None]):
    ACTIONS = (*KNOBS, *ROLLING, WHY, *HERO, FIND_RULE, CLOSE)
    ABOUT = (
        _("The odds are exact, and count the hero's present state: take a wound, and watch them move."),
        _("Nothing here is saved, and a hero of your own comes as a copy."),
    )
    DEFAULT_CSS = """
    SandboxScreen #knobs { width: 2fr; min-width: 36; max-width: 48; padding: 1 0 0 1; }
    """

    def __init__(self, state: SandboxState) -> None:
        super().__init__(labels.SANDBOX, state.system.title)
        self.state = state
        self._knobs = {_KNOB + knob.id: knob for knob in state.sandbox.knobs}
        self._sheet, self._glance = LiveSheet(), Pane(id="glance")
        self._stakes: Stakes | Refusal | None = None
        self._chance_before: Fraction | None = None
        self._told: Sequence[Entry] = ()
        self._shown: Sequence[Entry] = ()

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield Horizontal(Vertical(self.menu, id="knobs"), self.details)
        yield self._glance
        yield KeyBar(self)

    def on_mount(self) -> None:
        self._update()

    def settings_changed(self) -> None:
        super().settings_changed()
        self._update()

    def allows(self, action_id: str) -> bool:
        if action_id in ("turn_down", "turn_up"):
            return self._knob is not None
        if action_id == WHY.id:
            return any(map(is_explained, self._told))
        if action_id == "exercises":
            return bool(self.state.sandbox.exercises)
        return action_id != "spar" or bool(self.state.foes())

    def show_details(self, item_id: str | None = None) -> None:
        self.refresh_keys()

    def chosen(self, item_id: str) -> None:
        if knob := self._knobs.get(item_id):
            settings = [(label, "") for _text, label in knob.settings]
            picker = Picker(knob.label, settings, int, self.state.positions[knob.id])
            # A setting may itself be a number, so the list has none of its own.
            self._pick(picker, partial(self._turn, knob), key=" ")
        else:
            self.perform(item_id)

    # The roll

    def action_turn_down(self) -> None:
        if knob := self._knob:
            self._turn(knob, self.state.positions[knob.id] - 1)

    def action_turn_up(self) -> None:
        if knob := self._knob:
            self._turn(knob, self.state.positions[knob.id] + 1)

    def action_type_roll(self) -> None:
        question = _("Type what would follow “roll” in an adventure. Turning a knob goes back to the knobs.")
        asking = Ask(labels.TYPE_ROLL, question, self.state.spec, self.state.type)
        self.open_dialog(asking, lambda _typed: self._update())

    def action_throw(self) -> None:
        if self._can_roll():
            self._told = self._shown = self.state.throw()
            self.details.show(self._draw)
            self.refresh_keys()

    def action_play_roll(self) -> None:
        with reporting_errors(self.host.warn):
            self._play(self.state.play_roll(self._dice()))

    def action_odds_table(self) -> None:
        with reporting_errors(self.host.warn):
            draw = partial(_draw_table, self.state.table_of_odds())
            self.app.push_screen(Reader(labels.ODDS_TABLE, draw, wide=True))

    def action_why(self) -> None:
        if dialog := why_dialog(self._told, None, None):
            self.app.push_screen(dialog)

    def action_find_rule(self) -> None:
        self.app.push_screen(RuleFinder([self.state.system]))

    # The hero

    def action_exercises(self) -> None:
        self._pick(self.state.exercise_picker(self._dice()), self._play)

    def action_spar(self) -> None:
        self._pick(self.state.foe_picker(self._dice()), self._play)

    def action_sheet(self) -> None:
        self.app.push_screen(Reader(SHEET, self._sheet.draw, wide=True))

    def action_change_hero(self) -> None:
        def change(hero: Sheet) -> None:
            self.state.set_hero(hero)
            self._update()

        self._pick(self.state.hero_picker(self.host.saves), change)

    @property
    def _knob(self) -> Knob | None:
        return self._knobs.get(self.menu.current_id)

    def _turn(self, knob: Knob, position: int) -> None:
        before = self.state.spec
        self.state.turn(knob, position)
        if self.state.spec != before:
            self._update()

    def _can_roll(self) -> bool:
        if isinstance(self._stakes, Refusal):
            self.host.warn(self._stakes)
        return isinstance(self._stakes, Stakes)

    def _dice(self) -> Dice:
        return Dice(ask=self.host.settings.real_dice)

    def _pick(self, picker: Picker[T], then: Callable[[T], None], key: str = "") -> None:
        def picked(index: str) -> None:
            with reporting_errors(self.host.warn):
                then(picker.pick(int(index)))

        items = [Item(str(at), label, detail, key=key) for at, (label, detail) in enumerate(picker.options)]
        self.open_dialog(Choose(picker.title, items, current=str(picker.current)), picked)

    def _play(self, session: Session) -> None:
        """Opens the play screen, unless the session asked nothing of the learner and has already ended."""
        if session.game.ending:
            self._update(self.state.finish(session))
        else:
            screen = PlayScreen(session)
            self.app.push_screen(screen, lambda _ending: self._update(self.state.finish(session), _LATEST))

    def _update(self, told: Sequence[Entry] = (), latest: int = 0) -> None:
        before, state = self._stakes, self.state
        self._chance_before = before.odds.success if isinstance(before, Stakes) and before.odds else None
        try:
            self._stakes = state.stakes()
        except Refusal as refusal:
            self._stakes = refusal
        self._told, self._shown = told, told[-latest:]
        self._sheet.update(table_for_one(state.hero), reset_changes=True)
        self._glance.show(self._sheet.draw_glance)
        self.menu.offer(self._items(), self.menu.current_id)
        self.details.show(self._draw)
        self.refresh_keys()

    def _items(self) -> list[Item]:
        style = MUTED if self.state.typed else f"bold {ACCENT}"
        items = [
            Item(knob_id, knob.label, text(f"‹ {self.state.setting(knob)} ›", style), key=" ")
            for knob_id, knob in self._knobs.items()
        ]
        for title, actions in ((_("The roll"), ROLLING), (self.state.hero.name, HERO)):
            offered = [action for action in actions if self.allows(action.id)]
            items += [
                Item(action.id, action.title, group="" if index else title, key=self.key_for(action))
                for index, action in enumerate(offered)
            ]
        return items

    def _draw(self, width: int) -> Lines:
        stakes, shown = self._stakes, self._shown
        spec = wrap(text(f"roll {self.state.spec}", "$text-accent"), width)
        pairs = zip(shown, [None, *shown], strict=False)
        told = [line for entry, before in pairs for line in draw_entry(entry, before, width)]
        if not isinstance(stakes, Stakes):
            return spaced([spec, wrap(text(stakes or "", TONES["bad"]), width), told])
        odds = self._draw_odds(stakes.odds, width) if stakes.odds else []
        summary = wrap(text(stakes.summary, "bold"), width)
        return spaced([spec + summary, odds, told or draw_stakes_details(stakes, width)])

    def _draw_odds(self, odds: Odds, width: int) -> Lines:
        line, before = text(success_words(odds.success), "bold"), self._chance_before
        if before is not None and before != odds.success:
            sign, tone = ("▲", "good") if odds.success > before else ("▼", "bad")
            was = _("was {chance}", chance=percent(before))
            line += text(f"  {sign} {was}", TONES[tone])
        return draw_odds(odds, width, exact=True) + (wrap(line, width) if odds.outcomes.successes else [])


def _draw_table(rows: Sequence[PoolOdds], width: int) -> Lines:
    return draw_page([odds_grid(rows, width)], width)
