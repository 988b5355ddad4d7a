"""`solo character`: the roster of the player's own heroes."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import Any

import click

from solo.cli import lookup, options, paths
from solo.cli.faces import is_full_screen
from solo.cli.output import echo, fail, warn
from solo.engine.faults import Refusal
from solo.plain.console import is_yes, say
from solo.play.characters import progression
from solo.play.characters.draft import Draft, creatable_systems
from solo.play.characters.homebrew import teach
from solo.play.characters.transfer import as_yaml, read_heroes
from solo.play.text.sheets import roster_hero_lines
from solo.rules.characters import write_character
from solo.rules.registry import find_system, system_ids
from solo.rules.sheet import Sheet
from solo.rules.system import System
from solo.rules.vocabulary import did_you_mean, one_of
from solo.saves.roster import Roster
from solo.words import Words, catalog, listed

_ = catalog(__name__)


def _complete_hero(context: click.Context, _parameter: click.Parameter, typed: str) -> list[str]:
    from solo.saves.folder import saves_folder

    heroes = Roster(context.params.get("saves") or saves_folder()).heroes()
    return [hero.id for hero in heroes if hero.id.startswith(typed)]


def _find_system(
    _context: click.Context, _parameter: click.Parameter, typed: str | None
) -> System[Any] | None:
    system = find_system(typed) if typed else None
    if typed is not None and system is None:
        hint = did_you_mean(typed, system_ids()) or one_of(system_ids())
        raise click.BadParameter(str(_("There is no system “{typed}”. {hint}", typed=typed, hint=hint)))
    return system


_hero = click.argument("typed", metavar="HERO", shell_complete=_complete_hero)


@click.group(
    invoke_without_command=True, help=str(_("Make, show, improve, export and import heroes of your own."))
)
@lookup.usual_options
@click.pass_context
def command(context: click.Context, as_json: bool, saves: Path) -> None:
    context.default_map = {name: {"as_json": as_json} for name in command.commands}
    if context.invoked_subcommand is None:
        context.invoke(list_heroes, as_json=as_json, saves=saves)


@command.command("list", help=str(_("List your heroes.")))
@lookup.usual_options
def list_heroes(as_json: bool, saves: Path) -> None:
    with _roster(saves) as roster:
        heroes = roster.heroes()
        if as_json:
            options.print_json({"heroes": [_as_json(roster, hero) for hero in heroes]})
        elif heroes:
            say(*(f"{h.id}: {h.name} ({progression.hero_status(h, roster.outings(h.id))})" for h in heroes))
        else:
            say(_("You have no heroes yet. “solo character new” makes one."))


@command.command(help=str(_("Show a hero's sheet and past adventures.")))
@_hero
@lookup.usual_options
def show(typed: str, as_json: bool, saves: Path) -> None:
    with _roster(saves) as roster:
        hero = progression.need_hero(roster, typed)
        _print(as_json, _as_json(roster, hero), *roster_hero_lines(hero, roster.outings(hero.id)))


@command.command(help=str(_("Make a hero, step by step or at random.")))
@click.argument("system", metavar="[SYSTEM]", required=False, callback=_find_system)
@click.option("--name", metavar="NAME", help=str(_("The hero's name.")))
@click.option(
    "--random", "at_random", is_flag=True, help=str(_("Ask nothing, and fill the sheet at random."))
)
@options.seed
@options.plain
@lookup.usual_options
def new(
    system: System[Any] | None,
    name: str | None,
    at_random: bool,
    seed: int | None,
    plain: bool,
    as_json: bool,
    saves: Path,
) -> None:
    if as_json and not at_random:
        raise click.UsageError(str(_("--json needs --random, since it cannot ask.")))
    random = Random(seed)
    with _roster(saves) as roster:
        if at_random:
            draft = Draft(system or random.choice(creatable_systems()))
            if name is not None:
                draft.answer(name)
            hero = roster.add(draft.finish_at_random(random))
            _print(
                as_json,
                _as_json(roster, hero),
                *roster_hero_lines(hero, []),
                "",
                progression.added_words(hero),
            )
        elif not is_full_screen(saves, plain):
            from solo.plain.creation import create_hero

            create_hero(roster, system, name, random)
        else:
            from solo.tui import launch

            if made := launch.create_hero(saves, system, name, random):
                say(progression.added_words(made))


@command.command(help=str(_("Spend a hero's experience. With no ADVANCE, list what it can buy.")))
@_hero
@click.argument("wanted", metavar="[ADVANCE]…", nargs=-1)
@lookup.usual_options
def advance(typed: str, wanted: tuple[str, ...], as_json: bool, saves: Path) -> None:
    with _roster(saves) as roster:
        hero = progression.need_hero(roster, typed)
        if wanted:
            told = progression.spend(roster, hero.id, *wanted)
            _print(as_json, _as_json(roster, progression.need_hero(roster, hero.id)), told)
            return
        advances, points = progression.need_advances(roster, hero), progression.experience_of(hero)
        offers = [
            {"id": a.id, "label": str(a.label), "cost": a.cost, "affordable": a.cost <= points}
            for a in advances
        ]
        lines = (f"{a.id}: {a.label} ({progression.cost_words(a)})" for a in advances)
        _print(
            as_json, {"experience": points, "advances": offers}, progression.experience_words(hero), *lines
        )


@command.command(help=str(_("Give a hero traits, abilities or gear from your homebrew, for nothing.")))
@_hero
@click.argument("wanted", metavar="NAME…", nargs=-1, required=True)
@lookup.usual_options
def learn(typed: str, wanted: tuple[str, ...], as_json: bool, saves: Path) -> None:
    with _roster(saves) as roster:
        hero = progression.need_hero(roster, typed)
        gained = [teach(saves, hero, name) for name in wanted]
        roster.update(hero)
        _print(
            as_json, _as_json(roster, hero), _("{name} now has {what}.", name=hero.name, what=listed(gained))
        )


@command.command("export", help=str(_("Print a hero as YAML, or write them to FILE.")))
@_hero
@click.argument("file", required=False, type=paths.OUTPUT_FILE)
@options.force
@lookup.usual_options
def export_hero(typed: str, file: Path | None, force: bool, as_json: bool, saves: Path) -> None:
    with _roster(saves) as roster:
        hero = progression.need_hero(roster, typed)
    if file:
        paths.write_output(file, as_yaml(hero), force)
        _print(
            as_json, {"id": hero.id, "file": file}, _("Exported {name} to {path}.", name=hero.name, path=file)
        )
    elif as_json:
        options.print_json(write_character(hero))
    else:
        echo(as_yaml(hero), nl=False)


@command.command(
    "import", help=str(_("Add the heroes in a YAML or Markdown file. It never replaces anyone."))
)
@click.argument("file", type=paths.FILE)
@click.option("--system", metavar="SYSTEM", callback=_find_system, help=str(_("For a file that names none.")))
@lookup.usual_options
def import_heroes(file: Path, system: System[Any] | None, as_json: bool, saves: Path) -> None:
    imported = read_heroes(file, saves, system)
    for found in () if as_json else imported.diagnostics:
        warn(found)
    with _roster(saves) as roster:
        heroes = [roster.add(hero) for hero in imported.heroes]
        data = {
            "heroes": [_as_json(roster, hero) for hero in heroes],
            "diagnostics": [found.as_json() for found in imported.diagnostics],
        }
    _print(as_json, data, *map(progression.added_words, heroes))
    if not heroes:
        raise SystemExit(1)


@command.command(help=str(_("Delete a hero, after asking. Their saved games stay.")))
@_hero
@click.option("--yes", is_flag=True, help=str(_("Do not ask.")))
@lookup.usual_options
def delete(typed: str, yes: bool, as_json: bool, saves: Path) -> None:
    with _roster(saves) as roster:
        hero = progression.need_hero(roster, typed)
        if not yes:
            status = progression.hero_status(hero, roster.outings(hero.id))
            question = _("Delete {name} ({standing}) for good? [y/N] ", name=hero.name, standing=status)
            warn(question, nl=False)
            if not is_yes(sys.stdin.readline() if sys.stdin else ""):
                fail(_("Nothing was deleted."))
        roster.remove(hero.id)
        _print(as_json, {"id": hero.id}, _("Deleted {name}.", name=hero.name))


@contextmanager
def _roster(saves: Path) -> Iterator[Roster]:
    """Opens the roster and reports any damage to it. A refusal inside becomes a usage error."""
    roster = Roster(saves)
    roster.check_readable()
    for notice in roster.notices():
        warn(notice)
    try:
        yield roster
    except Refusal as refusal:
        raise click.UsageError(str(refusal)) from None


def _print(as_json: bool, data: object, *lines: Words) -> None:
    if as_json:
        options.print_json(data)
    else:
        say(*lines)


def _as_json(roster: Roster, hero: Sheet) -> dict[str, object]:
    return {
        "id": hero.id,
        "name": hero.name,
        "system": hero.system,
        "experience": progression.experience_of(hero),
        "can_adventure": progression.can_adventure(hero),
        "adventures": [
            {"title": o.adventure, "ending": o.ending, "kind": o.kind} for o in roster.outings(hero.id)
        ],
        "sheet": write_character(hero),
    }
