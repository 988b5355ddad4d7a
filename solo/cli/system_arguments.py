"""What the commands that take a SYSTEM share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from solo.engine.faults import Refusal
from solo.rules.registry import find_system, system_ids
from solo.rules.system import System
from solo.rules.vocabulary import did_you_mean, one_of
from solo.words import catalog

if TYPE_CHECKING:
    from solo.rules.sheet import Sheet

_ = catalog(__name__)

SPEC_MAY_BE_NEGATIVE = {"ignore_unknown_options": True, "help_option_names": ["--help"]}
"""A command's settings. It has no -h, which would be read out of a spec such as “-1, hard”."""

hero_option = click.option(
    "--hero", metavar="NAME", help=str(_("Roll with the sheet of a ready-made hero, or of one of your own."))
)


def need_system(typed: str) -> System[Any]:
    system = find_system(typed)
    if system is None:
        hint = did_you_mean(typed, system_ids()) or one_of(system_ids())
        raise click.UsageError(str(_("There is no system called “{typed}”. {hint}", typed=typed, hint=hint)))
    return system


def complete_system(_context: click.Context, _parameter: click.Parameter, typed: str) -> list[str]:
    return [system_id for system_id in system_ids() if system_id.startswith(typed)]


def spec_of(words: tuple[str, ...]) -> str:
    """Joins an unquoted SPEC, and refuses unknown options, which click lets through in case it is negative."""
    if options := [word for word in words if word.startswith("--")]:
        known = [name for parameter in click.get_current_context().command.params for name in parameter.opts]
        raise click.NoSuchOption(
            options[0], possibilities=[name for name in known if name[:3] == options[0][:3]]
        )
    return " ".join(words)


def sheet_for(system: System[Any], spec: str, name: str | None, saves: Path) -> "Sheet":
    """The sheet that makes the roll: that of --hero, or a default one."""
    from solo.learn.rolls import default_sheet, named_hero

    return default_sheet(system, spec) if name is None else named_hero(system, saves, name)


@contextmanager
def refusals_as_usage() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise click.UsageError(str(refusal)) from None


def sheet_note(sheet: "Sheet", spec: str, named: str | None) -> list[str]:
    """Says whose traits were used, if the roll needs some and no hero was named."""
    from solo.learn.rolls import needs_sheet
    from solo.learn.text import wrapped

    if named is not None or not needs_sheet(spec):
        return []
    return wrapped(_("The traits are those of {name}; --hero picks another sheet.", name=sheet.name))
