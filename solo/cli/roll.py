"""`solo roll`: one explained roll."""

import click

from solo.authoring.trial import bare_game, perform_by_default
from solo.cli import options
from solo.cli.trials import SPEC_MAY_BE_NEGATIVE, need_system
from solo.engine.dice import Dice
from solo.engine.faults import Refusal
from solo.words import catalog

_ = catalog(__name__)


@click.command(help=str(_("Make one roll, and explain it.")), context_settings=SPEC_MAY_BE_NEGATIVE)
@click.argument("system")
@click.argument("spec")
@click.option("--dice", metavar="4,2,…", help=str(_("The faces to use, in order.")))
@options.seed
@options.as_json
@options.lang
def command(system: str, spec: str, dice: str | None, seed: int | None, as_json: bool) -> None:
    game = bare_game(
        need_system(system).id, None, options.seed_or_random(seed), Dice(options.read_script(dice))
    )
    record = game.checkpoint.answers
    try:
        events = perform_by_default(game, f"roll {spec}")
    except Refusal as refusal:
        raise click.UsageError(str(refusal)) from None
    if game.fault:
        raise click.UsageError(str(game.fault.message))
    lines = [str(line) for event in events if event.type != "answer" for line in (event.words, *event.why)]
    if as_json:
        faces = [face for answer in record for face in answer.faces]
        options.print_json({"outcome": game.state.world.last["outcome"], "dice": faces, "explanation": lines})
    else:
        click.echo("\n".join(lines))
