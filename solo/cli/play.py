"""`solo play`: starts or resumes an adventure."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from solo.cli import lookup, options
from solo.cli.faces import read_dice, run_game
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
@options.dice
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
    source = read_dice(dice)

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

    run_game(saves, Path(typed).name, prepare, plain=plain, as_json=as_json)
