"""The commands that can be typed during a game, and their help."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct

from solo.plain import coach, history, info, journal, settings
from solo.plain.console import paragraph
from solo.plain.view import GameView
from solo.play.labels import PURPOSES
from solo.play.session import Session
from solo.rules.vocabulary import fold
from solo.words import Words, catalog, with_full_stop

_ = catalog(__name__)


class LeaveGame(Exception):
    """Raised by a command to end the loop of play."""


class Command(Struct, frozen=True):
    names: tuple[str, ...]
    """In English, in Spanish, then any others. Players' scripts hold them, so none is ever taken away."""
    usage: Words
    purpose: Words
    run: Callable[[GameView, str], None]


def _leave(_view: GameView, _argument: str) -> None:
    raise LeaveGame


_STORY_COMMANDS = (
    Command(("look", "mirar", "l"), _("look"), _("Read the scene and its options again"), info.scene),
    Command(("more", "mas", "m"), _("more"), _("List the less usual options"), info.more),
    Command(("sheet", "ficha", "hoja", "s"), _("sheet"), _("Read the character sheet"), info.sheet),
    Command(
        ("status", "estado"), _("status"), _("How you stand, and the fight if there is one"), info.status
    ),
    Command(("odds", "probabilidades", "prob"), _("odds"), _("The exact odds of each option"), info.odds),
    Command(
        ("why", "porque", "w"),
        _("why [N]"),
        _("How the last roll came about; “why 2” is the one before"),
        info.why,
    ),
    Command(
        ("rule", "regla", "rules", "reglas"),
        _("rule [WORDS]"),
        _("Read the rule behind it in the reference, or look one up"),
        info.rule,
    ),
    Command(("hint", "pista"), _("hint"), PURPOSES["hint"], coach.hint),
    Command(("search", "buscar"), _("search WORDS"), PURPOSES["search"], info.search),
    Command(("undo", "deshacer", "u"), _("undo"), _("Take back the last choice"), history.undo),
    Command(
        ("rewind", "rebobinar", "r"),
        _("rewind [N or NAME]"),
        _("Go back N choices, or to a bookmark"),
        history.rewind,
    ),
)
_SAVED_GAME_COMMANDS = (
    Command(
        ("bookmark", "marcar", "marcador", "b"), _("bookmark [NAME]"), PURPOSES["bookmark"], history.bookmark
    ),
    Command(
        ("bookmarks", "marcadores"), _("bookmarks"), _("Go to a bookmark, or forget one"), history.bookmarks
    ),
    Command(("note", "nota", "n"), _("note [TEXT]"), PURPOSES["note"], journal.note),
    Command(
        ("journal", "diario", "notes", "notas", "j"),
        _("journal"),
        _("Read your notes and the oracle's answers"),
        journal.read_journal,
    ),
    Command(
        ("edit", "editar"), _("edit [N]"), _("Rewrite your last note, or the Nth from last"), journal.edit
    ),
    Command(
        ("delete", "borrar"),
        _("delete [N]"),
        _("Delete your last note, or the Nth from last"),
        journal.delete,
    ),
    Command(
        ("oracle", "oraculo", "o"),
        _("oracle [LIKELIHOOD] [QUESTION]"),
        _("Ask a yes or no question, as in “oracle likely Is it locked?”"),
        journal.oracle,
    ),
    Command(
        ("prompt", "idea"),
        _("prompt [TABLE]"),
        _("Draw a person, a place, a twist or another prompt"),
        journal.prompt,
    ),
    Command(("export", "exportar", "x"), _("export [FILE]"), PURPOSES["export"], journal.export),
    Command(
        ("save", "guardar"),
        _("save [NAME]"),
        _("Copy this game to a named slot; every answer is saved anyway"),
        history.save,
    ),
)
_SETTINGS_COMMANDS = (
    Command(
        ("dice", "dados"), _("dice"), _("Switch between your own dice and the game's"), settings.switch_dice
    ),
    Command(("settings", "ajustes"), _("settings"), _("Language, odds and explanations"), settings.in_game),
)
_QUIT = Command(("quit", "salir", "exit", "q"), _("quit"), _("Leave the game"), _leave)


def review_command(play: coach.Play) -> Command:
    """`play` runs the practice that a review leads to."""
    return Command(coach.REVIEW_NAMES, _("review"), PURPOSES["review"], partial(coach.review, play))


def for_session(session: Session, extra: Sequence[Command]) -> list[Command]:
    """The commands of one game, in the order in which the help lists them."""
    offered = [*_STORY_COMMANDS, *(_SAVED_GAME_COMMANDS if session.slot else ()), *_SETTINGS_COMMANDS, *extra]
    help_command = Command(("help", "ayuda", "h", "?"), _("help"), _("This list"), partial(_help, offered))
    offered += [help_command, _QUIT]
    return offered


def find(commands: Sequence[Command], line: str) -> tuple[Command, str] | None:
    """The command that a line starts with, and the rest of the line."""
    words = line.removeprefix(":").split(maxsplit=1) or [""]
    if fold(line).strip(":¿").startswith("por que"):
        words = ["why", "".join(line.split()[2:])]
    name = fold(words[0]).strip("¿?") or words[0]
    command = next((command for command in commands if name in command.names), None)
    return (command, "".join(words[1:])) if command else None


def _help(commands: Sequence[Command], _view: GameView, _argument: str) -> None:
    paragraph(
        _(
            "Type an option's number, its id or its whole text. Enter alone takes the default, if there is one."
        ),
        _("A command may be in English or Spanish, with or without a colon before it."),
        *(with_full_stop(f"{command.usage}: {command.purpose}") for command in commands),
    )
