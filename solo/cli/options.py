"""Options that several commands share. Commands are imported once the language is set, so help can be a `str`."""

import json
import re
import secrets
from typing import Any

import click

from solo.words import LANGUAGES, catalog

_ = catalog(__name__)

lang = click.option(
    "--lang",
    type=click.Choice(LANGUAGES),
    expose_value=False,
    help=str(_("The language (default: the locale's).")),
)
as_json = click.option("--json", "as_json", is_flag=True, help=str(_("Print JSON.")))
plain = click.option("--plain", is_flag=True, help=str(_("Use lines of text instead of the full screen.")))
force = click.option("--force", is_flag=True, help=str(_("Replace the file if it exists.")))
dice = click.option(
    "--dice", metavar="4,2,…|ask", help=str(_("The first faces to use, or “ask” to throw real dice."))
)
seed = click.option("--seed", type=int, help=str(_("The same seed gives the same dice.")))


def print_json(data: Any) -> None:
    text = json.dumps(data, ensure_ascii=False, default=str)
    # JSON escapes only the controls below the space, and a terminal obeys these too.
    click.echo(re.sub("[\x7f-\x9f]", lambda control: f"\\u{ord(control[0]):04x}", text))


def seed_or_random(given: int | None) -> int:
    return secrets.randbits(48) if given is None else given


def read_script(typed: str | None) -> list[int]:
    """The faces of `--dice 4,2`."""
    numbers = re.split(r"[\s,]+", typed.strip(" ,")) if typed else []
    if not all(re.fullmatch(r"0*[1-9][0-9]{0,3}", number) for number in numbers):
        raise click.BadParameter(str(_("Give faces such as 4,2,6.")), param_hint="--dice")
    return [int(number) for number in numbers]
