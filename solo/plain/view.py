"""Prints a game in plain mode."""

from collections.abc import Iterable
from pathlib import Path

from msgspec import structs

from solo.plain.console import paragraph, say
from solo.plain.options import Options
from solo.play.session import Entry, Session, Update
from solo.play.text.dice import dice_line
from solo.play.text.entries import BLOCK_TYPES, entry_lines
from solo.play.text.odds import stakes_lines, terse_stakes_lines
from solo.play.text.sheets import fight_changes, glance_line
from solo.rules.events import Die
from solo.rules.view import FightView
from solo.saves.settings import SettingsStore
from solo.words import catalog

_ = catalog(__name__)


class GameView:
    """Prints a session's entries and prompts. It remembers what it printed, to repeat as little as it can."""

    def __init__(self, session: Session, saves: Path) -> None:
        self.session, self.saves = session, saves
        self.settings = SettingsStore(saves).read()
        self.prompt_pending = True
        """Whether the open prompt is still to be printed."""
        self.cited = ""
        """The rule behind the last explanation."""
        self._fight: FightView | None = None
        self._stakes: list[str] = []
        self._ids: list[str] = []
        self._dice: tuple[Die, ...] = ()
        self._dice_in_question: tuple[Die, ...] = ()
        self._glance = glance_line(session.game.table)

    def options(self) -> Options | None:
        prompt = self.session.prompt
        if prompt is None:
            return None
        options = Options(prompt, self.settings.show_odds, self._ids * prompt.continues, self.settings.terse)
        self._ids = options.ids
        return options

    def tell(self, entries: Iterable[Entry]) -> None:
        before = None
        for entry in entries:
            if self._leaves_out(entry):
                continue
            in_list = before is not None and before.shape.kind == entry.shape.kind == "item"
            apart = before is None or (not in_list and {before.type, entry.type} & BLOCK_TYPES)
            told = entry.dice == self._dice_in_question or (self.settings.terse and entry.brief)
            fresh = structs.replace(entry, dice=()) if told else entry
            (paragraph if apart else say)(*entry_lines(fresh, explain=self.settings.explain))
            if entry.dice:
                self._dice_in_question = ()
            self._dice, before = entry.dice or self._dice, entry

    def show(self, update: Update) -> None:
        """Prints what a change to the game brought about. After going back, it prints the scene again."""
        self.prompt_pending, self.cited, self._dice = True, "", ()
        is_free = self.session.prompt is not None and self.session.prompt.kind == "free"
        went_back = any(entry.type == "undo" for entry in update.transient)
        if went_back and is_free:
            update, went_back = Update(update.kept, [], update.transient), False
        self.tell(update.entries if not went_back else [*update.transient, *self.session.recap()])
        self.warn_if_unsaved()

    def warn_if_unsaved(self) -> None:
        if error := self.session.save_error:
            retry = _("Not saved. {cause} Type “save” to try again.", cause=error)
            paragraph(retry if self.session.slot else error)

    def print_prompt(self, *, in_full: bool = False) -> None:
        """Prints the options. The sheet, the fight and the stakes come only if changed, unless `in_full`."""
        self.prompt_pending = False
        options = self.options()
        if options is None:
            return
        details, fight = options.details, options.details.fight
        terse = self.settings.terse and not in_full
        stakes = []
        if details.stakes:
            stakes = (
                terse_stakes_lines(details.stakes, details.offers_roll)
                if terse
                else stakes_lines(details.stakes)
            )
        at_rest = options.prompt.kind in ("story", "free")
        if at_rest:
            self._tell_sheet()
        if fight:
            paragraph(*fight_changes(fight, None if in_full else self._fight, each_round=not terse))
        fresh_stakes = stakes if in_full or stakes != self._stakes else []
        fresh_dice = (
            [dice_line(details.dice)] if details.dice and (in_full or details.dice != self._dice) else []
        )
        paragraph(*fresh_dice, *fresh_stakes, *options.usual_lines())
        self._stakes, self._dice_in_question = stakes, details.dice
        if fight or at_rest:
            self._fight = fight

    def _leaves_out(self, entry: Entry) -> bool:
        if entry.type in ("choice", "answer"):
            return self.settings.terse
        return entry.type in ("lost", "deleted") or (entry.brief == "" and not self.settings.explain)

    def _tell_sheet(self) -> None:
        before, self._glance = self._glance, glance_line(self.session.game.table)
        if self._glance != before and self.settings.show_sheet:
            paragraph(self._glance)
