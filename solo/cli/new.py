"""`solo new`: a small working adventure to start from."""

from pathlib import Path

import click

from solo.authoring.starters import write_starter
from solo.cli import options, paths
from solo.cli.output import echo, fail
from solo.cli.system_arguments import need_system
from solo.engine.faults import Refusal
from solo.portable.shell import quoted, with_home
from solo.rules.registry import get_system
from solo.words import catalog, language

_ = catalog(__name__)


@click.command(
    help=str(_("Start an adventure. It goes in NAME/adventure.md, or in NAME itself if it ends in .md."))
)
@click.argument("name")
@click.option("--system", metavar="SYSTEM", help=str(_("Its rules (default: none, a story without rolls).")))
@click.option("--title", metavar="TEXT", help=str(_("Its title (default: from NAME).")))
@options.as_json
@options.lang
def command(name: str, system: str | None, title: str | None, as_json: bool) -> None:
    if not name.strip():
        raise click.BadParameter(str(_("Give the adventure a name, such as my-heist.")), param_hint="NAME")
    if name == "-":
        raise click.BadParameter(str(paths.no_dash()), param_hint="NAME")
    name = with_home(name)
    rules = need_system(system) if system and system != "none" else get_system("")
    try:
        path = write_starter(Path(name), rules, language(), title)
    except Refusal as refusal:
        fail(refusal)
    if as_json:
        options.print_json({"file": str(path), "system": rules.id})
        return
    typed = quoted(name)
    steps = (f"  solo play {typed} --watch", f"  solo check {typed} --deep", f"  solo test {typed}")
    echo("\n".join([str(_("Wrote {file}. Open it in your editor, and try:", file=path)), *steps]))
