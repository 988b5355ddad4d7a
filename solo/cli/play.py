"""`solo play`: starts or resumes an adventure."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from solo.cli import lookup, options
from solo.cli.faces import is_full_screen
from solo.engine.dice import Dice
from solo.engine.faults import Refusal
from solo.words import catalog

if TYPE_CHECKING:
    from solo.story.adventure import Adventure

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
    load = partial(_load, typed, saves, hero, remember=not as_json)
    start: Callable[..., None]
    try:
        if as_json:
            from solo.cli import json_player

            start = partial(json_player.play, saves, load())
        elif is_full_screen(saves, plain):
            from solo.tui.launch import play as play_on_screen

            start = partial(play_on_screen, saves, Path(typed).name, load)
        else:
            from solo.plain import play

            start = partial(play, saves, load())
        start(slot=slot, new=new, hero=hero, seed=seed, dice=source, ironman=ironman, watch=watch)
    except Refusal as refusal:
        raise click.UsageError(str(refusal)) from None


def _load(typed: str, saves: Path, hero: str | None, *, remember: bool) -> "Adventure":
    """Its imports wait until now, since the app paints its first frame before it calls this."""
    from solo.play.heroes import chosen_hero
    from solo.play.library import Library
    from solo.saves.roster import Roster

    adventure = lookup.need_adventure(typed, saves)
    if hero:
        chosen_hero(adventure, Roster(saves), hero)
    if adventure.path and remember:
        Library(saves).remember(adventure.path)
    return adventure


def _read_dice(typed: str | None) -> Dice | None:
    if typed is None:
        return None
    return Dice(ask=True) if typed.lower() in ("ask", "preguntar") else Dice(options.read_script(typed))
