"""What `solo simulate` and `solo map` share."""

import sys

import click

from solo.authoring.simulation.batches import ByHero, simulate, usable_cores
from solo.authoring.simulation.policies import POLICIES
from solo.authoring.simulation.runs import Plan, make_plan
from solo.cli import options
from solo.cli.lookup import Command
from solo.engine.faults import Refusal
from solo.story.adventure import Adventure
from solo.words import catalog

_ = catalog(__name__)

_MOST_RUNS = 10**9
_MOST_JOBS = 256


def run_options(command: Command) -> Command:
    shared = [
        click.option(
            "--runs",
            type=click.IntRange(1, _MOST_RUNS),
            default=1000,
            metavar="N",
            help=str(_("How many runs (default: 1000).")),
        ),
        options.seed,
        click.option(
            "--policy",
            type=click.Choice(list(POLICIES)),
            default="random",
            help=str(_("How the simulated player decides (default: random).")),
        ),
        click.option("--hero", metavar="NAME", help=str(_("Play only this hero (default: each in turn)."))),
        click.option(
            "--jobs",
            type=click.IntRange(1, _MOST_JOBS),
            metavar="N",
            help=str(_("How many processes (default: one for each core).")),
        ),
    ]
    for option in reversed(shared):
        command = option(command)
    return command


def need_plan(
    adventure: Adventure, policy: str, hero: str | None, most_choices: int | None, traffic: bool = False
) -> Plan:
    try:
        return make_plan(adventure, policy, hero, most_choices, traffic)
    except Refusal as refusal:
        raise click.BadParameter(str(refusal), param_hint="--hero") from None


def simulate_with_progress(adventure: Adventure, plan: Plan, seeds: range, jobs: int | None) -> ByHero:
    with click.progressbar(
        length=len(seeds),
        label=str(_("Playing")),
        show_pos=True,
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
    ) as bar:
        return simulate(adventure, plan, seeds, jobs or usable_cores(), bar.update)
