"""`solo campaign`: starts or resumes free play, or lists the campaigns."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from solo.cli import lookup, options
from solo.cli.faces import is_full_screen, read_dice, run_game
from solo.cli.output import fail
from solo.portable.shell import with_home
from solo.saves.listing import campaign_saves
from solo.words import catalog

if TYPE_CHECKING:
    from solo.play.launcher import GameLauncher

_ = catalog(__name__)


def _complete_name(context: click.Context, _parameter: click.Parameter, typed: str) -> list[str]:
    games = campaign_saves(context.params["saves"]).games()
    return [game.slot for game in games if game.slot.startswith(typed)]


@click.command(
    help=str(
        _("Play with no script: your own prose, an oracle and the rules. Alone, it lists your campaigns.")
    )
)
@click.argument("name", required=False, callback=lookup.checked_slot, shell_complete=_complete_name)
@click.option(
    "--system", metavar="SYSTEM", help=str(_("A new campaign's game (default: the hero's, else blades)."))
)
@click.option("--hero", metavar="NAME", help=str(_("A ready-made hero, or one of your roster.")))
@click.option("--kit", metavar="FILE", help=str(_("Opening questions and tables of your own.")))
@options.seed
@options.dice
@options.plain
@click.option("--json", "as_json", is_flag=True, help=str(_("Print a line of JSON for each answer read.")))
@lookup.saves
@options.lang
def command(
    name: str | None,
    system: str | None,
    hero: str | None,
    kit: str | None,
    seed: int | None,
    dice: str | None,
    plain: bool,
    as_json: bool,
    saves: Path,
) -> None:
    if name is None:
        from solo.cli.saves import print_games

        none = _("There are no campaigns yet. “solo campaign NAME” starts one.")
        print_games(campaign_saves(saves).games(), saves, as_json, none, "campaigns")
    from solo.cli.system_arguments import need_system

    source, system_id = read_dice(dice), need_system(system).id if system else ""

    def prepare() -> "GameLauncher":
        from solo.play.campaign.opening import campaign_launcher
        from solo.story.diagnostics import FaultyAdventure

        try:
            launcher = campaign_launcher(saves, name, system_id, hero or "", with_home(kit or ""))
        except FaultyAdventure as faulty:
            fail(faulty)
        launcher.seed, launcher.dice = seed, source
        return launcher

    if not (system or hero or kit or as_json or campaign_saves(saves).game(name)) and is_full_screen(
        saves, plain
    ):
        from solo.tui import launch

        launch.new_campaign(saves, name, seed, source)
    else:
        run_game(saves, name, prepare, plain=plain, as_json=as_json)
