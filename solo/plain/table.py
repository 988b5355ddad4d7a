"""What the player is told of a session, with as little said twice as can be."""

from collections.abc import Iterable
from pathlib import Path

from msgspec import structs

from solo.plain.console import paragraph, say
from solo.plain.options import Options
from solo.play.session import Entry, Session, Update
from solo.play.spoken.entries import STANDING_APART, entry_lines
from solo.play.spoken.sheets import fight_news, glance_line
from solo.rules.events import Die
from solo.rules.view import FightView
from solo.saves.settings import SettingsStore
from solo.words import catalog

_ = catalog(__name__)


class Table:
    def __init__(self, session: Session, saves: Path) -> None:
        self.session, self.saves = session, saves
        self.settings = SettingsStore(saves).read()
        self.has_moved = True
        """Whether the player has yet to hear the question that is open."""
        self.cited = ""
        """The rule behind the last explanation."""
        self._fight: FightView | None = None
        self._stakes: list[str] = []
        self._dice: tuple[Die, ...] = ()
        self._dice_in_question: tuple[Die, ...] = ()
        self._glance = glance_line(session.game.table)

    def options(self) -> Options | None:
        prompt = self.session.prompt
        return Options(prompt, self.settings.show_odds) if prompt else None

    def tell(self, entries: Iterable[Entry]) -> None:
        before = None
        for entry in entries:
            if entry.type == "lost":
                continue
            in_list = before is not None and before.shape.kind == entry.shape.kind == "item"
            apart = before is None or (not in_list and {before.type, entry.type} & STANDING_APART)
            fresh = structs.replace(entry, dice=()) if entry.dice == self._dice_in_question else entry
            (paragraph if apart else say)(*entry_lines(fresh, explain=self.settings.explain))
            if entry.dice:
                self._dice_in_question = ()
            self._dice, before = entry.dice or self._dice, entry

    def show(self, update: Update) -> None:
        """What a change to the game brought about. After going back, the scene is read again."""
        self.has_moved, self.cited, self._dice = True, "", ()
        went_back = any(entry.type == "undo" for entry in update.passing)
        self.tell(update.entries if not went_back else [*update.passing, *self.session.recap()])
        self.warn_if_unsaved()

    def warn_if_unsaved(self) -> None:
        if error := self.session.save_error:
            paragraph(_("Not saved. {cause} Type “save” to try again.", cause=error))

    def put_question(self, *, in_full: bool = False) -> None:
        """The sheet, the fight and the stakes are told only where they have changed, unless `in_full`."""
        self.has_moved = False
        options = self.options()
        if options is None:
            return
        fight, stakes = options.fight(), options.stakes()
        if options.prompt.kind == "story":
            self._tell_sheet()
        if fight:
            paragraph(*fight_news(fight, None if in_full else self._fight))
        fresh_stakes = stakes if in_full or stakes != self._stakes else []
        paragraph(*options.dice(() if in_full else self._dice), *fresh_stakes, *options.usual_lines())
        question = options.prompt.question
        self._stakes, self._dice_in_question = stakes, tuple(question.dice) if question else ()
        if fight or options.prompt.kind == "story":
            self._fight = fight

    def _tell_sheet(self) -> None:
        before, self._glance = self._glance, glance_line(self.session.game.table)
        if self._glance != before and self.settings.show_sheet:
            paragraph(self._glance)
