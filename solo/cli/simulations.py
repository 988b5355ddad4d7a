"""What `solo simulate` and `solo map` share."""

import sys
from collections.abc import Sequence

import click
from msgspec import structs

from solo.authoring.excerpts import label_text
from solo.authoring.simulation.batches import ByHero, simulate, usable_cores
from solo.authoring.simulation.policies import POLICIES
from solo.authoring.simulation.runs import Plan, choices_saying, make_plan
from solo.cli import options
from solo.cli.lookup import Command
from solo.engine.faults import Refusal
from solo.rules.vocabulary import did_you_mean
from solo.story.adventure import Adventure
from solo.words import catalog, joined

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
            "--avoid",
            metavar="TEXT",
            multiple=True,
            help=str(_("Take a choice that says this only if there is no other. It may be repeated.")),
        ),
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
    adventure: Adventure,
    policy: str,
    hero: str | None,
    avoid: Sequence[str],
    most_choices: int | None,
    traffic: bool = False,
) -> Plan:
    try:
        plan = make_plan(adventure, policy, hero, most_choices, traffic)
    except Refusal as refusal:
        raise click.BadParameter(str(refusal), param_hint="--hero") from None
    return structs.replace(
        plan, avoided=frozenset(key for text in avoid for key in _need_choices(adventure, text))
    )


def _need_choices(adventure: Adventure, text: str) -> set[str]:
    if keys := choices_saying(adventure, text):
        return keys
    labels = (label_text(choice.label) for scene in adventure.scenes.values() for choice in scene.choices())
    sentences = [_("No choice says “{text}”.", text=text), did_you_mean(text, labels)]
    raise click.BadParameter(str(joined(filter(None, sentences), " ")), param_hint="--avoid")


def simulate_with_progress(adventure: Adventure, plan: Plan, seeds: range, jobs: int | None) -> ByHero:
    with click.progressbar(
        length=len(seeds),
        label=str(_("Playing")),
        show_pos=True,
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
    ) as bar:
        return simulate(adventure, plan, seeds, jobs or usable_cores(), bar.update)
