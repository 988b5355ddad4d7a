"""Knobs on the left, and on the right the roll that they make."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from solo.engine.dice import Dice
from solo.engine.faults import Refusal
from solo.learn.rolls import heroes_for, odds_grid
from solo.learn.sandbox import TITLE, Bench
from solo.play.session import Entry, Session
from solo.rules.learning import Knob
from solo.rules.odds import Stakes, percent
from solo.tui.actions import CLOSE
from solo.tui.drawing.odds import draw_odds
from solo.tui.drawing.story import draw_entry
from solo.tui.drawing.text import ACCENT, MUTED, TONES, Lines, spaced, text, wrap
from solo.tui.learn.actions import FIND_RULE, HERO, KNOBS, ROLLING, WHY
from solo.tui.learn.pages import draw_page
from solo.tui.learn.reference import find_rule
from solo.tui.learn.studying import table_dice
from solo.tui.screens.browser import Browser
from solo.tui.screens.dialogs import Ask, Choose, Reader
from solo.tui.screens.play import PlayScreen
from solo.tui.screens.why import explanation, is_explained
from solo.tui.widgets.bars import KeyBar
from solo.tui.widgets.menu import Item
from solo.tui.widgets.pane import Pane
from solo.tui.widgets.sheet import LiveSheet
from solo.words import Words, catalog

_ = catalog(__name__)

_KNOB = "knob:"
_LATEST = 4
"""How many entries are shown of what has already been read on the play screen."""


class SandboxScreen(Browser[None]):
    ACTIONS = (*KNOBS, *ROLLING, WHY, *HERO, FIND_RULE, CLOSE)
    ABOUT = (
        _("The odds are exact, and count the hero's present state: take a wound, and watch them move."),
        _("Nothing here is saved, and a hero of your own comes as a copy."),
    )
    DEFAULT_CSS = """
    SandboxScreen #knobs { width: 2fr; min-width: 36; max-width: 48; padding: 1 0 0 1; }
    """

    def __init__(self, bench: Bench) -> None:
        super().__init__(TITLE, bench.system.title)
        self.bench = bench
        self._knobs = {_KNOB + knob.id: knob for knob in bench.sandbox.knobs}
        self._sheet, self._glance = LiveSheet(), Pane(id="glance")
        self._stakes: Stakes | Refusal | None = None
        self._chance_before: Fraction | None = None
        self._told: Sequence[Entry] = ()
        self._shown: Sequence[Entry] = ()

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield Horizontal(Vertical(self.menu, id="knobs"), self.details)
        yield self._glance
        yield KeyBar()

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
            return bool(self.bench.sandbox.exercises)
        return action_id != "spar" or bool(self.bench.foes())

    def look(self, item_id: str | None = None) -> None:
        self.refresh_keys()

    def chosen(self, item_id: str) -> None:
        if knob := self._knobs.get(item_id):
            # A setting may itself be a number, so the list has none of its own.
            items = [Item("", label, key=" ") for _text, label in knob.settings]
            self._pick(knob.label, items, partial(self._turn, knob), self.bench.positions[knob.id])
        else:
            getattr(self, f"action_{item_id}")()

    # The roll

    def action_turn_down(self) -> None:
        if knob := self._knob:
            self._turn(knob, self.bench.positions[knob.id] - 1)

    def action_turn_up(self) -> None:
        if knob := self._knob:
            self._turn(knob, self.bench.positions[knob.id] + 1)

    def action_type_roll(self) -> None:
        def submit(typed: str) -> Refusal | None:
            try:
                self.bench.type(typed)
            except Refusal as refusal:
                return refusal
            return None

        question = _("Type what would follow “roll” in an adventure. Turning a knob goes back to the knobs.")
        asking = Ask(_("Type a roll"), question, self.bench.spec, submit)
        self.app.push_screen(asking, lambda typed: self._update() if typed else None)

    def action_throw(self) -> None:
        if self._can_roll():
            self._told = self._shown = self.bench.throw()
            self.details.show(self._draw)
            self.refresh_keys()

    def action_play_roll(self) -> None:
        self._table(self.bench.play_roll)

    def action_odds_table(self) -> None:
        try:
            rows = self.bench.table_of_odds()
        except Refusal as refusal:
            self.solo.tell(refusal, trouble=True)
        else:
            self.app.push_screen(
                Reader(
                    _("Table of odds"), lambda width: draw_page([odds_grid(rows, width)], width), wide=True
                )
            )

    def action_why(self) -> None:
        if dialog := explanation(self._told, None, None):
            self.app.push_screen(dialog)

    def action_find_rule(self) -> None:
        find_rule(self.app, [self.bench.system])

    # The hero

    def action_exercises(self) -> None:
        exercises = self.bench.sandbox.exercises
        items = [Item("", label) for label, _instruction in exercises]
        self._pick(
            _("Hurt and heal"), items, lambda at: self._table(partial(self.bench.exercise, *exercises[at]))
        )

    def action_spar(self) -> None:
        foes = self.bench.foes()
        items = [Item("", foe.name, foe.blurb) for foe in foes]
        self._pick(_("Spar with whom?"), items, lambda at: self._table(partial(self.bench.spar, foes[at])))

    def action_sheet(self) -> None:
        self.app.push_screen(Reader(_("Sheet"), self._sheet.draw, wide=True))

    def action_change_hero(self) -> None:
        heroes = heroes_for(self.bench.system, self.solo.saves) or [self.bench.fresh]
        names = [hero.name for hero in heroes]

        def bring(index: int) -> None:
            self.bench.bring(heroes[index])
            self._update()

        current = names.index(self.bench.hero.name) if self.bench.hero.name in names else 0
        self._pick(_("Fresh hero"), [Item("", hero.name, hero.blurb) for hero in heroes], bring, current)

    @property
    def _knob(self) -> Knob | None:
        return self._knobs.get(self.menu.current.id) if self.menu.current else None

    def _turn(self, knob: Knob, position: int) -> None:
        before = self.bench.spec
        self.bench.turn(knob, position)
        if self.bench.spec != before:
            self._update()

    def _can_roll(self) -> bool:
        if isinstance(self._stakes, Refusal):
            self.solo.tell(self._stakes, trouble=True)
        return isinstance(self._stakes, Stakes)

    def _pick(self, title: Words, items: list[Item], take: Callable[[int], None], current: int = 0) -> None:
        for index, item in enumerate(items):
            item.id = str(index)
        dialog = Choose(title, items, current=str(current))
        self.app.push_screen(dialog, lambda index: take(int(index)) if index else None)

    def _table(self, begin: Callable[[Dice], Session]) -> None:
        """What asks nothing of the learner is shown here, without the play screen."""
        try:
            session = begin(table_dice(self.solo))
        except Refusal as refusal:
            self.solo.tell(refusal, trouble=True)
            return
        if session.game.ending:
            self._update(self.bench.take_back(session))
        else:
            self.app.push_screen(
                PlayScreen(session), lambda _ending: self._update(self.bench.take_back(session), _LATEST)
            )

    def _update(self, told: Sequence[Entry] = (), latest: int = 0) -> None:
        before, bench = self._stakes, self.bench
        self._chance_before = before.odds.success if isinstance(before, Stakes) and before.odds else None
        try:
            self._stakes = bench.stakes()
        except Refusal as refusal:
            self._stakes = refusal
        self._told, self._shown = told, told[-latest:]
        self._sheet.update(bench.table(), afresh=True)
        self._glance.show(self._sheet.draw_glance)
        self.menu.offer(self._items(), self.menu.current.id if self.menu.current else None)
        self.details.show(self._draw)
        self.refresh_keys()

    def _items(self) -> list[Item]:
        style = MUTED if self.bench.typed else f"bold {ACCENT}"
        items = [
            Item(knob_id, knob.label, text(f"‹ {self.bench.setting(knob)} ›", style), key=" ")
            for knob_id, knob in self._knobs.items()
        ]
        for title, actions in ((_("The roll"), ROLLING), (self.bench.hero.name, HERO)):
            offered = [action for action in actions if self.allows(action.id)]
            items += [
                Item(action.id, action.title, group="" if index else title, key=self.solo.keys.label(action))
                for index, action in enumerate(offered)
            ]
        return items

    def _draw(self, width: int) -> Lines:
        stakes, shown = self._stakes, self._shown
        spec = wrap(text(f"roll {self.bench.spec}", "$text-accent"), width)
        befores = [None, *shown]
        told = [
            line
            for entry, before in zip(shown, befores, strict=False)
            for line in draw_entry(entry, before, width)
        ]
        if not isinstance(stakes, Stakes):
            return spaced([spec, wrap(text(stakes or "", TONES["bad"]), width), told])
        odds = (
            draw_odds(stakes.odds, width, exact=True) + self._draw_chance(stakes.odds.success, width)
            if stakes.odds
            else []
        )
        details = [
            line for detail in stakes.details for line in wrap(text(detail, MUTED), width, text("· ", MUTED))
        ]
        return spaced([spec + wrap(text(stakes.summary, "bold"), width), odds, told or details])

    def _draw_chance(self, chance: Fraction, width: int) -> Lines:
        line, before = (
            text(_("Chance of success: {chance}", chance=percent(chance)), "bold"),
            self._chance_before,
        )
        if before is not None and before != chance:
            sign, tone = ("▲", "good") if chance > before else ("▼", "bad")
            line += text(f"  {sign} ", TONES[tone]) + text(
                _("was {chance}", chance=percent(before)), TONES[tone]
            )
        return wrap(line, width)
