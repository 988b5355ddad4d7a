"""`solo homebrew`: lists and checks the player's own traits, abilities and gear."""

from pathlib import Path

import click
from msgspec import to_builtins

from solo.cli import lookup, options
from solo.cli.output import warn
from solo.plain.console import say
from solo.play.characters.homebrew import homebrew_files, homebrew_lines
from solo.rules.homebrew.reading import write_ability, write_gear
from solo.rules.registry import all_systems
from solo.saves.folder import HOMEBREW_FOLDER
from solo.words import catalog

_ = catalog(__name__)


@click.command(help=str(_("List and check your own traits, abilities and gear.")))
@lookup.usual_options
def command(as_json: bool, saves: Path) -> None:
    files, folder = homebrew_files(saves), saves / HOMEBREW_FOLDER
    found = {system: homebrew for system in all_systems() if (homebrew := files.of(system.id)).all()}
    faults = files.faults()
    if as_json:
        systems = {
            system.id: {
                "traits": to_builtins(list(homebrew.traits.values())),
                "abilities": [write_ability(ability) for ability in homebrew.abilities.values()],
                "gear": [write_gear(gear) for gear in homebrew.gear.values()],
            }
            for system, homebrew in found.items()
        }
        options.print_json(
            {"folder": folder, "systems": systems, "diagnostics": [f.as_json() for f in faults]}
        )
    else:
        for system, homebrew in found.items():
            say(f"{system.title}:", *(f"  {line}" for line in homebrew_lines(system.id, homebrew)))
        if not (found or faults):
            say(
                _(
                    "You have none yet. Put Markdown files with trait, ability and gear blocks in {folder}.",
                    folder=folder,
                )
            )
        for fault in faults:
            warn(fault)
    if any(fault.is_error for fault in faults):
        raise SystemExit(1)
