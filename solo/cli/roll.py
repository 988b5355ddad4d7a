"""`solo roll`: one explained roll."""

from collections.abc import Sequence
from pathlib import Path

import click

from solo.authoring.standalone import StandaloneRoll
from solo.cli import lookup, options
from solo.cli.output import echo
from solo.cli.system_arguments import (
    SPEC_MAY_BE_NEGATIVE,
    complete_system,
    hero_option,
    need_system,
    refusals_as_usage,
    sheet_for,
    sheet_note,
    spec_of,
)
from solo.engine.dice import Dice
from solo.rules.events import Event
from solo.words import catalog, joined, listed

_ = catalog(__name__)


@click.command(
    help=str(_("Make one roll, and explain it. SPEC is what follows “roll” in an adventure.")),
    context_settings=SPEC_MAY_BE_NEGATIVE,
)
@click.argument("system", shell_complete=complete_system)
@click.argument("words", metavar="SPEC", nargs=-1, required=True)
@click.option(
    "--dice", metavar="4,2,…", help=str(_("The faces to use, in order. With --seed, only the first."))
)
@options.seed
@hero_option
@lookup.saves
@options.as_json
@options.lang
def command(
    system: str,
    words: tuple[str, ...],
    dice: str | None,
    seed: int | None,
    hero: str | None,
    saves: Path,
    as_json: bool,
) -> None:
    spec, script = spec_of(words), options.read_script(dice)
    with refusals_as_usage():
        sheet = sheet_for(need_system(system), spec, hero, saves)
        source = Dice(script, strict=dice is not None and seed is None)
        thrown = StandaloneRoll(sheet, spec).throw(options.seed_or_random(seed), source)
    if spare := script[len(thrown.faces) :]:
        told = _.plural(
            "This roll takes {n} die, which leaves {spare} unused.",
            "This roll takes {n} dice, which leaves {spare} unused.",
            len(thrown.faces),
            spare=listed(spare),
        )
        raise click.BadParameter(str(told), param_hint="--dice")
    events = [event for event in thrown.events if hero is not None or event.type != "change"]
    if as_json:
        explanation = [str(line) for event in events for line in (event.words, *event.why)]
        options.print_json({"outcome": thrown.outcome, "dice": thrown.faces, "explanation": explanation})
    else:
        echo("\n".join([*_explained(events), *sheet_note(sheet, spec, hero)]))


def _explained(events: Sequence[Event]) -> list[str]:
    """The steps that Why? shows, and then where to read the rule."""
    lines: list[str] = []
    for event in events:
        steps = [f"{number:>3}. {step}" for number, step in enumerate(event.why, 1)]
        lines += [""] * bool(lines) + [str(event.words), *steps]
    if rules := dict.fromkeys(event.rule for event in events if event.rule):
        lines += ["", str(_("The rule: {commands}", commands=joined(f"solo rules {rule}" for rule in rules)))]
    return lines
