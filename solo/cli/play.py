"""`solo play`: starts or resumes an adventure."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from solo.cli import lookup, options
from solo.cli.faces import is_full_screen
from solo.engine.dice import Dice
from solo.engine.faults import Refusal
from solo.words import catalog

if TYPE_CHECKING:
    from solo.play.launcher import GameLauncher

_ = catalog(__name__)


@click.command(help=str(_("Play an adventure, resuming its saved game if there is one.")))
@click.argument("typed", metavar="ADVENTURE", shell_complete=lookup.complete_adventure)
@lookup.slot
@click.option("--new", is_flag=True, help=str(_("Start again, and keep the old game under another name.")))
@click.option("--hero", metavar="NAME", help=str(_("One of the adventure's heroes, or of your roster.")))
@options.seed
@click.option(
    "--dice", metavar="4,2,…|ask", help=str(_("The first faces to use, or “ask” to throw real dice."))
)
@click.option("--ironman", is_flag=True, help=str(_("Start a game with no undo and no bookmarks.")))
@click.option("--plain", is_flag=True, help=str(_("Play in lines of text, with no full screen.")))
@click.option("--json", "as_json", is_flag=True, help=str(_("Print a line of JSON for each answer read.")))
@click.option("--watch", is_flag=True, help=str(_("Reload the adventure whenever its files change.")))
@lookup.saves
@options.lang
def command(
    typed: str,
    slot: str,
    new: bool,
    hero: str | None,
    seed: int | None,
    dice: str | None,
    ironman: bool,
    plain: bool,
    as_json: bool,
    watch: bool,
    saves: Path,
) -> None:
    if plain and as_json:
        raise click.UsageError(str(_("Use --plain or --json, not both.")))
    source = _read_dice(dice)

    def prepare() -> "GameLauncher":
        """Loads the adventure. The imports wait until now, since the TUI paints before it calls this."""
        from solo.play.heroes import chosen_hero
        from solo.play.launcher import GameLauncher
        from solo.play.library import Library
        from solo.saves.roster import Roster

        adventure = lookup.need_adventure(typed, saves)
        if hero:
            chosen_hero(adventure, Roster(saves), hero)
        if adventure.path and not as_json:
            Library(saves).remember(adventure.path)
        return GameLauncher(saves, adventure, slot, new, hero, seed, source, ironman, watch)

    try:
        if as_json:
            from solo.cli import json_player

            json_player.play(prepare())
        elif is_full_screen(saves, plain):
            from solo.tui import launch

            launch.play(saves, Path(typed).name, prepare)
        else:
            from solo.plain import games

            games.play(prepare())
    except Refusal as refusal:
        raise click.UsageError(str(refusal)) from None


def _read_dice(typed: str | None) -> Dice:
    asks = typed is not None and typed.lower() in ("ask", "preguntar")
    return Dice(ask=True) if asks else Dice(options.read_script(typed))
