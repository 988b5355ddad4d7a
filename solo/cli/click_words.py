"""Click's own messages, in the player's language.

Click looks them up in gettext's global domain, which follows the locale and not `--lang`. So its modules'
lookups are pointed here instead.
"""

import click
import click.formatting
import click.parser

from solo.words import catalog

_ = catalog(__name__)

_MESSAGES = (
    _("Usage:"),
    _("Options"),
    _("Commands"),
    _("Positional arguments"),
    _("Show this message and exit."),
    _("default: {default}"),
    _("required"),
    _("Error: {message}"),
    _("Error: invalid input"),
    _("Try '{command} {option}' for help."),
    _("Missing argument"),
    _("Missing option"),
    _("Missing command."),
    _("No such option {name!r}."),
    _("No such command {name!r}."),
    _("Did you mean {possibility}?"),
    _("(Did you mean one of: {possibilities}?)"),
    _("Got unexpected extra argument ({args})"),
    _("Got unexpected extra arguments ({args})"),
    _("Option {name!r} does not take a value."),
    _("Option {name!r} requires an argument."),
    _("Invalid value: {message}"),
    _("Invalid value for {param_hint}: {message}"),
    _("{value!r} is not one of {choices}."),
    _("{value} is not in the range {range}."),
)
_KNOWN = {phrase.message: phrase for phrase in _MESSAGES}
# Click would name the type in English.
_KNOWN["{value!r} is not a valid {number_type}."] = _("{value!r} is not a valid number.")


def _one(message: str) -> str:
    return _KNOWN[message].template() if message in _KNOWN else message


def _counted(one: str, many: str, count: int) -> str:
    return _one(one if count == 1 else many)


def translate_click() -> None:
    modules = (click.core, click.decorators, click.exceptions, click.formatting, click.parser, click.termui)
    for module in (*modules, click.types):
        vars(module).update(_=_one, ngettext=_counted)
