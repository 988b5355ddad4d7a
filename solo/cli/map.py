"""`solo map`: how an adventure's scenes join up."""

from pathlib import Path

import click
import msgspec
from click.core import ParameterSource

from solo.authoring.map.chart import Chart, chart_of
from solo.authoring.map.diagrams import dot, mermaid
from solo.authoring.map.page import page
from solo.authoring.simulation.batches import run_seeds
from solo.authoring.simulation.tally import total
from solo.cli import lookup, options, paths, simulations
from solo.cli.output import echo, fail
from solo.portable.errors import cause_of
from solo.story.adventure import Adventure
from solo.words import catalog

_ = catalog(__name__)

_FORMATS = {"mermaid": mermaid, "dot": dot, "html": page}
_BY_SUFFIX = {".html": "html", ".htm": "html", ".dot": "dot", ".gv": "dot", ".json": "json"}
_TRAFFIC_OPTIONS = ("runs", "seed", "policy", "hero", "avoid", "jobs")


@click.command(help=str(_("Draw how an adventure's scenes join up.")))
@click.argument("name", metavar="ADVENTURE", shell_complete=lookup.complete_adventure)
@click.option(
    "--format",
    "chosen",
    type=click.Choice([*_FORMATS]),
    help=str(_("The default follows the name of --output, and is otherwise mermaid.")),
)
@click.option(
    "--output",
    "-o",
    type=paths.OUTPUT_FILE,
    help=str(_("Write to this file instead of printing.")),
)
@click.option("--traffic", is_flag=True, help=str(_("Simulate runs, and show where they go.")))
@simulations.run_options
@lookup.saves
@options.as_json
@options.lang
def command(
    name: str,
    chosen: str | None,
    output: Path | None,
    traffic: bool,
    runs: int,
    seed: int | None,
    policy: str,
    hero: str | None,
    avoid: tuple[str, ...],
    jobs: int | None,
    saves: Path,
    as_json: bool,
) -> None:
    adventure = lookup.need_adventure(name, saves, as_json)
    if output:
        _refuse_to_overwrite_a_story(output, adventure)
    sources = map(click.get_current_context().get_parameter_source, _TRAFFIC_OPTIONS)
    tally = None
    if traffic or ParameterSource.COMMANDLINE in sources:
        plan = simulations.need_plan(adventure, policy, hero, avoid, None, traffic=True)
        # One seed unless asked, so that a map kept under version control changes only with its adventure.
        tally = total(
            simulations.simulate_with_progress(adventure, plan, run_seeds(seed or 0, runs), jobs).values()
        )
    suffix = output.suffix.lower() if output else ""
    text = _render(
        chart_of(adventure, tally), "json" if as_json else chosen or _BY_SUFFIX.get(suffix, "mermaid")
    )
    if output is None:
        echo(text)
        return
    try:
        output.write_text(text + "\n", encoding="utf-8")
    except OSError as error:
        fail(_("Cannot write {file}: {cause}.", file=output, cause=cause_of(error)))
    echo(_("The map is in {file}.", file=output))


def _render(chart: Chart, form: str) -> str:
    return msgspec.json.encode(chart).decode() if form == "json" else "\n".join(_FORMATS[form](chart))


def _refuse_to_overwrite_a_story(output: Path, adventure: Adventure) -> None:
    is_own = any(source.path and paths.is_same(source.path, output) for source in adventure.sources)
    if is_own or (output.suffix.lower() == ".md" and output.exists()):
        message = _("{file} may hold a story, and the map would replace it. Give another name.", file=output)
        raise click.BadParameter(str(message), param_hint="--output")
