"""What the commands share to find the saves folder, a slot or an adventure."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from solo.cli import options, paths
from solo.cli.collector import collector_paused
from solo.cli.crashes import CHOSEN_SAVES
from solo.cli.output import fail, warn
from solo.portable.shell import with_home
from solo.saves.errors import BadName
from solo.saves.folder import saves_folder
from solo.saves.names import DEFAULT_SLOT, tidy_name
from solo.words import catalog

if TYPE_CHECKING:
    from solo.saves.listing import ListedGame
    from solo.story.adventure import Adventure

_ = catalog(__name__)

Command = TypeVar("Command", bound=Callable[..., None])


def _chosen_folder(context: click.Context, parameter: click.Parameter, given: str | None) -> Path:
    """The saves folder, such that `solo --saves DIR play` works as `solo play --saves DIR` does."""
    if given:
        context.meta[CHOSEN_SAVES] = paths.FILE_OR_FOLDER.convert(given, parameter, context)
    return saves_folder(context.meta.get(CHOSEN_SAVES))


saves = click.option(
    "--saves",
    metavar="DIR",
    type=click.Path(readable=False),
    callback=_chosen_folder,
    help=str(_("The saves folder (default: SOLO_SAVES, else the usual one).")),
)
"""Gives the command `saves: Path`."""


def usual_options(command: Command) -> Command:
    """Adds --json, --saves and --lang."""
    return options.as_json(saves(options.lang(command)))


def checked_slot(_context: click.Context, _parameter: click.Parameter, given: str | None) -> str | None:
    try:
        return None if given is None else tidy_name(given)
    except BadName as error:
        raise click.BadParameter(str(error)) from None


slot = click.option(
    "--slot",
    metavar="NAME",
    default=DEFAULT_SLOT,
    callback=checked_slot,
    help=str(_("Which of its saved games (default: main).")),
)


campaign = click.option("--campaign", is_flag=True, help=str(_("ADVENTURE is the name of a campaign.")))


def find_campaign(typed: str, saves: Path, *, required: bool) -> "ListedGame | None":
    """The campaign that ADVENTURE names. Unless it is `required`, an adventure with that name comes first."""
    from solo.play.library import Library, NotFound
    from solo.rules.vocabulary import did_you_mean, one_of
    from solo.saves.listing import campaign_saves

    games = campaign_saves(saves).games()
    found = next((game for game in games if game.slot.casefold() == " ".join(typed.split()).casefold()), None)
    if found is None and required:
        names = [game.slot for game in games]
        hint = (
            (did_you_mean(typed, names) or one_of(names)) if names else _("“solo campaign NAME” starts one.")
        )
        fail(_("There is no campaign “{typed}”. {hint}", typed=typed, hint=hint))
    if found and not required:
        with suppress(NotFound):
            Library(saves).find(typed)
            return None
    return found


def complete_adventure(context: click.Context, _parameter: click.Parameter, typed: str) -> list[object]:
    """For `shell_complete`: the library's ids, else files."""
    from click.shell_completion import CompletionItem

    from solo.play.library import Library

    cards = Library(context.params.get("saves")).every_card()
    ids = [CompletionItem(card.id, help=card.title) for card in cards if card.id.startswith(typed)]
    return [*ids] or [CompletionItem(typed, type="file")]


adventures = click.argument(
    "adventures",
    metavar="ADVENTURE...",
    nargs=-1,
    required=True,
    callback=paths.expand_wildcards,
    shell_complete=complete_adventure,
)


def find_paths(arguments: Iterable[str], saves: Path | None = None) -> list[Path]:
    """What each ADVENTURE stands for. A part of an adventure stands for the whole, and the user is told so."""
    from solo.authoring.versions import whole_of
    from solo.story.loader import load

    named, load_once = [_named_path(typed, saves) for typed in arguments], cache(load)
    with collector_paused():
        wholes = {path: whole_of(path, load_once) for path in named}
    for whole, part in {whole: part for part, whole in wholes.items() if whole not in wholes}.items():
        warn(_("{part} is a part of {whole}, which is used instead.", part=part, whole=whole))
    return list(dict.fromkeys(wholes.values()))


def _named_path(typed: str, saves: Path | None) -> Path:
    """A missing `.md` is returned as it is, for `load` to report."""
    typed = with_home(typed)
    path = Path(typed)
    if path.suffix.lower() == ".md":
        return path
    from solo.play.library import Library, NotFound

    try:
        return Library(saves).find(typed)
    except NotFound as error:
        fail(error)


def need_adventure(typed: str, saves: Path | None = None, as_json: bool = False) -> "Adventure":
    """Loads an adventure, or prints its faults and exits with 1. In JSON they are as `solo check` gives them."""
    from solo.story.loader import load

    [path] = find_paths([typed], saves)
    with collector_paused():
        loaded = load(path)
    if loaded.adventure is None:
        from solo.authoring.importing.offers import with_advice

        diagnostics = with_advice(loaded.diagnostics, path)
        if as_json:
            options.print_json({"diagnostics": [found.as_json() for found in diagnostics]})
            raise SystemExit(1)
        fail("\n".join(str(diagnostic) for diagnostic in diagnostics if diagnostic.is_error))
    return loaded.adventure
