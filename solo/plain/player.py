"""Plays a session: prints what is asked, reads a line, and takes it as an answer or a command."""

from collections.abc import Sequence
from pathlib import Path

from solo.engine.faults import Refusal
from solo.plain import commands
from solo.plain.commands import Command, LeaveGame
from solo.plain.console import ask, not_an_option, number_in, paragraph, read, say
from solo.plain.view import GameView
from solo.play.session import Session
from solo.play.text.summary import summary_lines
from solo.rules.sheet import is_named
from solo.rules.vocabulary import did_you_mean
from solo.saves.errors import SaveError
from solo.story.adventure import Ending
from solo.words import Words, catalog, joined

_ = catalog(__name__)


def run_session(session: Session, saves: Path) -> Ending | None:
    """Plays an unsaved session, such as a sandbox's fight. Returns its ending, or None if the player leaves first."""
    player = Player(session, saves)
    player.print_opening()
    return session.game.ending if player.play(until_ending=True) else None


class Player:
    """The loop that reads lines, and takes each as an answer or a command."""

    def __init__(self, session: Session, saves: Path, extra_commands: Sequence[Command] = ()) -> None:
        self.view = GameView(session, saves)
        self._session = session
        self._commands = commands.for_session(
            session, [commands.review_command(run_session), *extra_commands]
        )

    def print_opening(self) -> None:
        session = self._session
        paragraph(session.adventure.title, _("Type an option's number, or “help” for the commands."))
        if session.resumed:
            hero, slot = session.game.hero.name, session.slot
            if slot and is_named(hero):
                say(_("You take up the game of {hero}, in the slot “{slot}”.", hero=hero, slot=slot))
            elif slot:
                say(_("You take up the game in the slot “{slot}”.", slot=slot))
            self.view.tell(session.recap(session.opening.kept))
        self.view.show(session.opening)

    def play(self, *, until_ending: bool = False) -> bool:
        """Plays until the player leaves (False) or, if `until_ending`, until the story ends (True)."""
        while not (until_ending and self._session.game.ending):
            if self.view.prompt_pending:
                self.print_prompt()
            try:
                self.take(self.read_line())
            except LeaveGame:
                return False
            except (Refusal, SaveError) as refusal:
                say(refusal)
        return True

    def read_line(self) -> str:
        return read()

    def print_prompt(self) -> None:
        self.view.print_prompt()
        if self._session.game.fault:
            paragraph(self._fault_advice())

    def take(self, typed: str) -> None:
        """Acts on a line. An option comes before a command of the same name, which a colon still reaches."""
        if (answer := self.answer_in(typed)) is not None:
            self.view.show(self._session.answer(self._with_own_words(answer)))
        elif found := commands.find(self._commands, typed):
            command, argument = found
            command.run(self.view, argument)
        elif self._is_for_the_game(typed):
            self.view.show(self._session.answer(typed))
        elif typed:
            raise Refusal(self._not_understood(typed))
        else:
            self.print_prompt()

    def _with_own_words(self, answer: str) -> str:
        options = self._session.prompt.options if self._session.prompt else ()
        if any(offered.id == answer and offered.option and offered.option.takes_text for offered in options):
            return answer + " " + ask(_("In your own words:"))
        return answer

    def answer_in(self, typed: str) -> str | None:
        options = self.view.options()
        if options is None or typed.startswith(":"):
            return None
        if not typed:
            return options.prompt.default
        return typed if options.prompt.kind == "text" else options.find(typed)

    def _is_for_the_game(self, typed: str) -> bool:
        """Whether it is dice, or a number after the ending. The game itself says what is wrong with those."""
        prompt = self._session.prompt
        return bool(prompt.throw and not typed.startswith(":")) if prompt else number_in(typed) is not None

    def _not_understood(self, typed: str) -> Words:
        options, word = self.view.options(), typed.removeprefix(":").strip().partition(" ")[0]
        if options and options.ids and (number := number_in(typed)) is not None:
            if 1 <= number <= len(options.ids):
                return _("Option {number} cannot be taken with what you have chosen.", number=number)
            return not_an_option(typed, 1, len(options.ids))
        if options and word in options.ids:
            return _(
                "Option {number} cannot be taken with what you have chosen.",
                number=options.ids.index(word) + 1,
            )
        names = [name for command in self._commands for name in command.names]
        hint = did_you_mean(word, [*names, *(options.ids if options else ())])
        puzzle = _("“{typed}” is neither an option nor a command.", typed=typed[:40])
        return joined([puzzle, hint or _("Type “help” for the commands.")], " ")

    def _fault_advice(self) -> Words:
        if self._session.can_undo:
            return _("The story cannot go on from here. Type “undo” to take back the last choice, or “quit”.")
        return _("The story cannot go on from here. Type “quit” to leave.")


class SavedPlayer(Player):
    """Plays a saved game. It stays at an ending, where the player may still look, go back or start again."""

    def __init__(self, session: Session, saves: Path, extra_commands: Sequence[Command] = ()) -> None:
        self.wants_another_game = False
        again = Command(
            ("again", "otra"), _("again"), _("After an ending, play again; this game is kept"), self._again
        )
        super().__init__(session, saves, [again, *extra_commands])

    def print_prompt(self) -> None:
        super().print_prompt()
        session = self._session
        if session.game.ending:
            paragraph(*summary_lines(session.summary()))
            if session.can_undo:
                paragraph(
                    _("Type “again” to play again, “undo” or “rewind” to go back, “export”, or “quit”.")
                )
            else:
                paragraph(_("Type “again” to play again, “export”, or “quit”."))

    def _again(self, view: GameView, _argument: str) -> None:
        if not view.session.game.ending:
            raise Refusal(_("This story has not ended yet."))
        self.wants_another_game = True
        raise LeaveGame
