"""`solo simulate`: how an adventure plays, over many runs."""

import time
from pathlib import Path

import click
import msgspec

from solo.authoring.simulation.batches import run_seeds
from solo.authoring.simulation.findings import findings_of
from solo.authoring.simulation.report import TextReport
from solo.authoring.simulation.runs import Plan
from solo.authoring.simulation.tally import total
from solo.cli import lookup, options, simulations
from solo.cli.output import echo
from solo.rules.sheet import is_named
from solo.story.adventure import Adventure
from solo.words import catalog, listed

_ = catalog(__name__)


@click.command(help=str(_("Play an adventure many times, and report how it goes.")))
@click.argument("name", metavar="ADVENTURE", shell_complete=lookup.complete_adventure)
@simulations.run_options
@click.option(
    "--max-choices",
    type=click.IntRange(1),
    metavar="N",
    help=str(_("Give a run up as endless after this many story choices.")),
)
@click.option("--replay", type=int, metavar="SEED", help=str(_("Print the one run that has this seed.")))
@click.option("--full", is_flag=True, help=str(_("List every row; in a replay, explain every roll.")))
@lookup.saves
@options.as_json
@options.lang
def command(
    name: str,
    runs: int,
    seed: int | None,
    policy: str,
    hero: str | None,
    avoid: tuple[str, ...],
    jobs: int | None,
    max_choices: int | None,
    replay: int | None,
    full: bool,
    saves: Path,
    as_json: bool,
) -> None:
    adventure = lookup.need_adventure(name, saves, as_json)
    plan = simulations.need_plan(adventure, policy, hero, avoid, max_choices)
    if replay is not None:
        raise SystemExit(_print_replay(adventure, plan, replay, full, as_json))
    seed = options.seed_or_random(seed)
    started = time.perf_counter()
    tallies = simulations.simulate_with_progress(adventure, plan, run_seeds(seed, runs), jobs)
    seconds = time.perf_counter() - started
    by_hero = {hero_id: findings_of(adventure, tally) for hero_id, tally in tallies.items()}
    whole = findings_of(adventure, total(tallies.values())) if len(by_hero) > 1 else by_hero[plan.heroes[0]]
    if as_json:
        facts = {"seed": seed, "policy": policy, "seconds": seconds, "heroes": msgspec.to_builtins(by_hero)}
        options.print_json(msgspec.to_builtins(whole) | facts | {"avoid": avoid})
    else:
        heading = _.plural(
            "{title}: {n} run, policy {policy}, seed {seed} ({seconds:.1f} s)",
            "{title}: {n} runs, policy {policy}, seed {seed} ({seconds:.1f} s)",
            runs,
            title=adventure.title,
            policy=policy,
            seed=seed,
            seconds=seconds,
        )
        names = [adventure.cast[hero_id].name for hero_id in by_hero]
        named = dict(zip(names if len(set(names)) == len(names) else by_hero, by_hero.values(), strict=True))
        hint = _("To read a run, add --replay and its seed to this command.")
        avoided = [str(_("Avoiding: {texts}", texts=listed(f"“{text}”" for text in avoid)))] if avoid else []
        echo("\n".join([str(heading), *avoided, *TextReport(whole, named, full).lines(), "", str(hint)]))
    raise SystemExit(bool(whole.unfinished))


def _print_replay(adventure: Adventure, plan: Plan, seed: int, explaining: bool, as_json: bool) -> bool:
    """Returns whether the run reached no ending."""
    from solo.authoring.simulation.replay import replay

    told = replay(adventure, plan, seed, explaining)
    if as_json:
        options.print_json(msgspec.to_builtins(told))
    else:
        hero = adventure.cast[told.hero].name
        heading = _(
            "{title}: {run}, policy {policy}; story choices: {choices}",
            title=adventure.title,
            run=_("run {seed}, as {hero}", seed=seed, hero=hero)
            if is_named(hero)
            else _("run {seed}", seed=seed),
            policy=plan.policy,
            choices=told.choices,
        )
        echo("\n".join([str(heading), "", *told.lines]))
    return told.problem is not None
