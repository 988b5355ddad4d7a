"""`solo rules`: the reference."""

from collections.abc import Sequence
from typing import Any

import click

from solo.cli import options
from solo.cli.learning.articles import rule_lines
from solo.cli.learning.contents import print_contents, print_hits
from solo.cli.trials import complete_system
from solo.learn.search import nearest_title, search
from solo.rules.registry import all_systems, find_system, system_ids
from solo.rules.system import System
from solo.rules.vocabulary import did_you_mean
from solo.words import catalog

__all__ = ["command", "rule_lines"]

_ = catalog(__name__)


@click.command(
    help=str(_("Read the rules. TOPIC is an entry's name, or words to search for in either language."))
)
@click.argument("words", metavar="[SYSTEM] [TOPIC]...", nargs=-1, shell_complete=complete_system)
@options.as_json
@options.lang
def command(words: tuple[str, ...], as_json: bool) -> None:
    system = find_system(words[0]) if words else None
    systems = [system] if system else all_systems()
    query = " ".join(words[1:] if system else words).strip()
    if not query:
        print_contents(systems, as_json)
    elif hits := search(query, systems):
        print_hits(hits, as_json)
    else:
        raise click.UsageError(_nothing_found(query, systems))


def _nothing_found(query: str, systems: Sequence[System[Any]]) -> str:
    title = nearest_title(query, systems)
    otherwise = _("Did you mean “{title}”?", title=title) if title else _("“solo rules” lists every topic.")
    hint = did_you_mean(query.split()[0], system_ids()) if len(systems) > 1 else None
    return str(_("The rules say nothing of “{query}”. {hint}", query=query, hint=hint or otherwise))
