"""What `solo roll` and `solo odds` share."""

from typing import Any

import click

from solo.rules.registry import find_system, system_ids
from solo.rules.system import System
from solo.rules.vocabulary import did_you_mean, one_of
from solo.words import catalog

_ = catalog(__name__)

SPEC_MAY_BE_NEGATIVE = {"ignore_unknown_options": True}


def need_system(typed: str) -> System[Any]:
    system = find_system(typed)
    if system is None:
        hint = did_you_mean(typed, system_ids()) or one_of(system_ids())
        raise click.UsageError(str(_("There is no system called “{typed}”. {hint}", typed=typed, hint=hint)))
    return system


def complete_system(_context: click.Context, _parameter: click.Parameter, typed: str) -> list[str]:
    return [system_id for system_id in system_ids() if system_id.startswith(typed)]
