"""Plain mode's sandbox."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from solo.engine.dice import Dice
from solo.engine.faults import Refusal
from solo.learn import labels
from solo.learn.rolls import odds_grid
from solo.learn.sandbox import Picker, SandboxState, find_setting
from solo.learn.text import page_lines, page_width
from solo.plain.coach import review_session
from solo.plain.console import Item, ask, choose, paragraph, say
from solo.plain.learn.reference import browse_rules
from solo.plain.player import run_session
from solo.play.characters.sections import table_for_one
from solo.play.labels import PURPOSES, REVIEW, SHEET
from solo.play.session import Session
from solo.play.text.entries import entry_lines, explanation_lines
from solo.play.text.odds import stakes_lines
from solo.play.text.sheets import glance_line, sheet_lines
from solo.rules.learning import Knob
from solo.saves.settings import SettingsStore
from solo.words import catalog, joined

_ = catalog(__name__)

T = TypeVar("T")


class SandboxMenu:
    """The sandbox as a menu of actions, most of which end by printing the odds."""

    def __init__(self, state: SandboxState, saves: Path) -> None:
        self._state, self._saves = state, saves
        self._review: Callable[[], object] | None = None

    def run(self) -> None:
        self._try(self._show_odds)
        while True:
            offered = {item.id: (item, act) for item, act in self._offers()}
            chosen = choose(labels.SANDBOX, [item for item, _act in offered.values()], "throw")
            if chosen is None:
                return
            self._try(offered[chosen][1])

    def _offers(self) -> list[tuple[Item, Callable[[], object]]]:
        state = self._state
        return [
            (Item("throw", labels.THROW), self._throw),
            (Item("change", _("Change the roll")), self._change),
            (Item("type", labels.TYPE_ROLL), self._type),
            (Item("play", labels.PLAY_ROLL, _("with every decision and consequence")), self._play_out),
            (Item("table", labels.ODDS_TABLE), self._tabulate),
            *[(Item("hurt", labels.EXERCISES), self._exercise)] * bool(state.sandbox.exercises),
            *[(Item("spar", labels.SPAR), self._spar)] * bool(state.foes()),
            (Item("sheet", SHEET), lambda: paragraph(*sheet_lines(table_for_one(state.hero)))),
            (Item("hero", labels.CHANGE_HERO), self._change_hero),
            (Item("rules", labels.RULES), partial(browse_rules, [state.system])),
            *([(Item("review", REVIEW, PURPOSES["review"]), self._review)] if self._review else []),
        ]

    def _try(self, act: Callable[[], object]) -> None:
        try:
            act()
        except Refusal as refusal:
            paragraph(refusal)

    def _show_odds(self) -> None:
        paragraph(glance_line(table_for_one(self._state.hero)), f"roll {self._state.spec}")
        say(*stakes_lines(self._state.stakes(), exact=True))

    def _throw(self) -> None:
        for entry in self._state.throw():
            paragraph(*explanation_lines(entry))

    def _change(self) -> None:
        knobs = self._state.sandbox.knobs
        options = [(knob.label, self._state.setting(knob)) for knob in knobs]
        _pick(Picker(_("Change what?"), options, lambda index: self._turn(knobs[index])))

    def _turn(self, knob: Knob) -> None:
        """Asks for a setting by its label, since a numbered list of numbers misleads."""
        settings = joined((label for _text, label in knob.settings), "; ")
        question = _("{knob}: type one of these, or nothing: {labels}", knob=knob.label, labels=settings)
        while typed := ask(question):
            if (position := find_setting(knob, typed)) is not None:
                self._state.turn(knob, position)
                self._show_odds()
                return

    def _type(self) -> None:
        if typed := ask(
            _("Type what would follow “roll” in an adventure, such as: {spec}", spec=self._state.spec)
        ):
            self._state.type(typed)
            self._show_odds()

    def _tabulate(self) -> None:
        paragraph(*page_lines([odds_grid(self._state.table_of_odds(), page_width())]))

    def _play_out(self) -> None:
        self._play(self._state.play_roll(self._dice()))

    def _exercise(self) -> None:
        if session := _pick(self._state.exercise_picker(self._dice())):
            self._play(session)

    def _spar(self) -> None:
        if session := _pick(self._state.foe_picker(self._dice())):
            self._play(session)

    def _change_hero(self) -> None:
        if hero := _pick(self._state.hero_picker(self._saves)):
            self._state.set_hero(hero)
            self._show_odds()

    def _dice(self) -> Dice:
        return Dice(ask=SettingsStore(self._saves).read().real_dice)

    def _play(self, session: Session) -> None:
        if session.game.ending:
            paragraph(*(line for entry in self._state.finish(session) for line in entry_lines(entry)))
        else:
            run_session(session, self._saves)
            self._state.finish(session)
            self._review = partial(review_session, session, self._saves, run_session)
        self._show_odds()


def _pick(picker: Picker[T]) -> T | None:
    items = [Item(f"#{index}", label, detail) for index, (label, detail) in enumerate(picker.options)]
    chosen = choose(picker.title, items)
    return None if chosen is None else picker.pick(int(chosen[1:]))
