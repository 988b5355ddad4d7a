"""Plays a session: prints what is asked, reads a line, and takes it as an answer or a command."""

from collections.abc import Sequence
from pathlib import Path

from solo.engine.faults import Refusal
from solo.plain import commands
from solo.plain.commands import Command, Leaving
from solo.plain.console import find_item, not_an_option, number_in, paragraph, read, say
from solo.plain.table import Table
from solo.play.session import Session
from solo.rules.vocabulary import did_you_mean
from solo.saves.errors import SaveError
from solo.story.adventure import Ending
from solo.words import Words, catalog, joined

_ = catalog(__name__)


def run_session(session: Session, saves: Path) -> Ending | None:
    """Returns at the ending, or with None if the player leaves first. The caller closes the session."""
    player = Player(session, saves)
    player.greet()
    return session.game.ending if player.play(until_ending=True) else None


class Player:
    def __init__(self, session: Session, saves: Path, extra_commands: Sequence[Command] = ()) -> None:
        self.table = Table(session, saves)
        self._session = session
        self._commands = commands.for_session(session, extra_commands)

    def greet(self) -> None:
        session = self._session
        paragraph(session.adventure.title, _("Type an option's number, or “help” for the commands."))
        if session.resumed:
            say(
                _(
                    "You take up the game of {hero}, in the slot “{slot}”.",
                    hero=session.game.hero.name,
                    slot=session.slot,
                )
            )
            self.table.tell(session.recap(session.opening.kept))
        self.table.show(session.opening)

    def play(self, *, until_ending: bool = False) -> bool:
        """False if the player leaves. Otherwise it returns only `until_ending`."""
        while not (until_ending and self._session.game.ending):
            if self.table.has_moved:
                self.announce()
            try:
                self.take(read())
            except Leaving:
                return False
            except (Refusal, SaveError) as refusal:
                say(refusal)
        return True

    def announce(self) -> None:
        self.table.put_question()
        if self._session.game.fault:
            paragraph(self._way_out())

    def take(self, typed: str) -> None:
        """An option comes before a command of the same name, which a colon still reaches."""
        if (answer := self.answer_in(typed)) is not None:
            self.table.show(self._session.answer(answer))
        elif found := commands.find(self._commands, typed):
            command, argument = found
            command.run(self.table, argument)
        elif self._is_for_the_game(typed):
            self.table.show(self._session.answer(typed))
        elif typed:
            raise Refusal(self._puzzled_by(typed))
        else:
            self.announce()

    def answer_in(self, typed: str) -> str | None:
        options = self.table.options()
        if options is None or typed.startswith(":"):
            return None
        if not typed:
            return options.prompt.default
        item = find_item(options.items, typed)
        return item.id if item else None

    def _is_for_the_game(self, typed: str) -> bool:
        """Faces, or a number after the ending: the game itself says what is wrong with those."""
        prompt = self._session.prompt
        return bool(prompt.throw and not typed.startswith(":")) if prompt else number_in(typed) is not None

    def _puzzled_by(self, typed: str) -> Words:
        options, word = self.table.options(), typed.removeprefix(":").strip().partition(" ")[0]
        if options and options.items and number_in(typed) is not None:
            return not_an_option(typed, 1, len(options.items))
        names = [name for command in self._commands for name in command.names]
        hint = did_you_mean(word, [*names, *(item.id for item in (options.items if options else ()))])
        puzzle = _("“{typed}” is neither an option nor a command.", typed=typed[:40])
        return joined([puzzle, hint or _("Type “help” for the commands.")], " ")

    def _way_out(self) -> Words:
        if self._session.can_undo:
            return _("The story cannot go on from here. Type “undo” to take back the last choice, or “quit”.")
        return _("The story cannot go on from here. Type “quit” to leave.")
