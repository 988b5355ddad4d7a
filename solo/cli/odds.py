"""`solo odds`: a roll's exact odds."""

import click

from solo.authoring.trial import bare_game, stakes_of
from solo.cli import options
from solo.cli.trials import SPEC_MAY_BE_NEGATIVE, need_system
from solo.engine.faults import Refusal
from solo.rules.odds import percent
from solo.words import catalog

_ = catalog(__name__)


@click.command(help=str(_("Work out a roll's exact odds.")), context_settings=SPEC_MAY_BE_NEGATIVE)
@click.argument("system")
@click.argument("spec")
@options.as_json
@options.lang
def command(system: str, spec: str, as_json: bool) -> None:
    try:
        stakes = stakes_of(bare_game(need_system(system).id), f"roll {spec}")
    except Refusal as refusal:
        raise click.UsageError(str(refusal)) from None
    chances = stakes.odds.possible() if stakes.odds else []
    if as_json:
        options.print_json({"outcomes": {name: {"p": float(p), "exact": str(p)} for name, p in chances}})
    else:
        click.echo("\n".join([str(stakes.summary), *(f"{name}: {percent(p)}" for name, p in chances)]))
