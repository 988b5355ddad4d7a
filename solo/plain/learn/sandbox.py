"""Plain mode's sandbox."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from solo.engine.dice import Dice
from solo.engine.faults import Refusal
from solo.learn.rolls import heroes_for, odds_grid
from solo.learn.sandbox import Bench, find_setting
from solo.learn.text import page_lines, page_width
from solo.plain.console import Item, ask, choose, paragraph, say
from solo.plain.learn.reference import browse_rules
from solo.plain.player import run_session
from solo.play.session import Session
from solo.play.spoken.entries import entry_lines, explanation_lines
from solo.play.spoken.odds import stakes_lines
from solo.play.spoken.sheets import glance_line, sheet_lines
from solo.rules.learning import Knob
from solo.saves.settings import SettingsStore
from solo.words import Words, catalog, joined

_ = catalog(__name__)


def table_dice(saves: Path) -> Dice:
    return Dice(ask=SettingsStore(saves).read().real_dice)


class Tinkerer:
    def __init__(self, bench: Bench, saves: Path) -> None:
        self._bench, self._saves = bench, saves

    def run(self) -> None:
        self._try(self._show_odds)
        while True:
            offered = {item.id: (item, act) for item, act in self._offers()}
            chosen = choose(_("Sandbox"), [item for item, _act in offered.values()], "throw")
            if chosen is None:
                return
            self._try(offered[chosen][1])

    def _offers(self) -> list[tuple[Item, Callable[[], None]]]:
        bench = self._bench
        return [
            (Item("throw", _("Throw")), self._throw),
            (Item("change", _("Change the roll")), self._change),
            (Item("type", _("Type a roll")), self._type),
            (Item("play", _("Play it out"), _("with every decision and consequence")), self._play_out),
            (Item("table", _("Table of odds")), self._tabulate),
            *[(Item("hurt", _("Hurt and heal")), self._exercise)] * bool(bench.sandbox.exercises),
            *[(Item("spar", _("Spar")), self._spar)] * bool(bench.foes()),
            (Item("sheet", _("Sheet")), lambda: paragraph(*sheet_lines(bench.table()))),
            (Item("hero", _("Fresh hero")), self._change_hero),
            (Item("rules", _("Rules")), partial(browse_rules, [bench.system])),
        ]

    def _try(self, act: Callable[[], None]) -> None:
        try:
            act()
        except Refusal as refusal:
            paragraph(refusal)

    def _show_odds(self) -> None:
        paragraph(glance_line(self._bench.table()), f"roll {self._bench.spec}")
        say(*stakes_lines(self._bench.stakes(), exact=True))

    def _throw(self) -> None:
        for entry in self._bench.throw():
            paragraph(*explanation_lines(entry))

    def _change(self) -> None:
        knobs = self._bench.sandbox.knobs
        index = _pick(_("Change what?"), [(knob.label, self._bench.setting(knob)) for knob in knobs])
        if index is not None and (position := self._ask_setting(knobs[index])) is not None:
            self._bench.turn(knobs[index], position)
            self._show_odds()

    def _ask_setting(self, knob: Knob) -> int | None:
        """Typed as it reads, since a numbered list of numbers misleads."""
        labels = [label for _text, label in knob.settings]
        question = _(
            "{knob}: type one of these, or nothing: {labels}", knob=knob.label, labels=joined(labels, "; ")
        )
        while typed := ask(question):
            if (position := find_setting(knob, typed)) is not None:
                return position
        return None

    def _type(self) -> None:
        if typed := ask(
            _("Type what would follow “roll” in an adventure, such as: {spec}", spec=self._bench.spec)
        ):
            self._bench.type(typed)
            self._show_odds()

    def _tabulate(self) -> None:
        paragraph(*page_lines([odds_grid(self._bench.table_of_odds(), page_width())]))

    def _play_out(self) -> None:
        self._table(self._bench.play_roll)

    def _exercise(self) -> None:
        exercises = self._bench.sandbox.exercises
        if (
            index := _pick(_("Hurt and heal"), [(label, "") for label, _instruction in exercises])
        ) is not None:
            self._table(partial(self._bench.exercise, *exercises[index]))

    def _spar(self) -> None:
        foes = self._bench.foes()
        if (index := _pick(_("Spar with whom?"), [(foe.name, foe.blurb) for foe in foes])) is not None:
            self._table(partial(self._bench.spar, foes[index]))

    def _change_hero(self) -> None:
        heroes = heroes_for(self._bench.system, self._saves) or [self._bench.fresh]
        if (index := _pick(_("Fresh hero"), [(hero.name, hero.blurb) for hero in heroes])) is not None:
            self._bench.bring(heroes[index])
            self._show_odds()

    def _table(self, begin: Callable[[Dice], Session]) -> None:
        with begin(table_dice(self._saves)) as session:
            if session.game.ending:
                paragraph(*(line for entry in self._bench.take_back(session) for line in entry_lines(entry)))
            else:
                run_session(session, self._saves)
                self._bench.take_back(session)
        self._show_odds()


def _pick(title: Words, labels: Sequence[tuple[Words, Words]]) -> int | None:
    items = [Item(f"#{index}", label, detail) for index, (label, detail) in enumerate(labels)]
    chosen = choose(title, items)
    return None if chosen is None else int(chosen[1:])
