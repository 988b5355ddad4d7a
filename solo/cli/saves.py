"""`solo saves`: lists, copies, exports, imports and deletes saved games."""

import os
import sys
import time
from datetime import UTC, datetime
from pathlib import Path
from typing import NoReturn

import click
from msgspec import structs

from solo.cli import lookup, options, paths
from solo.cli.output import echo, fail, warn
from solo.portable.shell import quoted
from solo.rules.sheet import is_named
from solo.rules.vocabulary import did_you_mean, loosely, one_of
from solo.saves.header import SaveHeader
from solo.saves.identity import origin_of, place, place_import, saves_of
from solo.saves.listing import (
    CAMPAIGNS,
    AdventureSaves,
    ListedGame,
    all_adventure_saves,
    all_games,
    folder_problems,
)
from solo.saves.names import tidy_name
from solo.saves.slot import Slot
from solo.saves.transfer import export_text, pack_slot, read_export, unpack, write_export
from solo.words import Words, catalog

_ = catalog(__name__)

_adventure = click.argument("typed", metavar="ADVENTURE", shell_complete=lookup.complete_adventure)
_into = click.option(
    "--into",
    metavar="ADVENTURE",
    help=str(_("File it under this adventure, such as a new version of the same one.")),
)


@click.group(invoke_without_command=True, help=str(_("List, copy, export, import and delete saved games.")))
@lookup.usual_options
@click.pass_context
def command(context: click.Context, as_json: bool, saves: Path) -> None:
    context.default_map = {name: {"as_json": as_json} for name in command.commands}
    if context.invoked_subcommand is None:
        print_games(all_games(saves), saves, as_json)


@command.command("list", help=str(_("List the saved games, the latest first.")))
@click.argument("typed", metavar="[ADVENTURE]", required=False, shell_complete=lookup.complete_adventure)
@lookup.usual_options
def list_games(typed: str | None, as_json: bool, saves: Path) -> None:
    print_games(_find_slots(typed, saves).games() if typed else all_games(saves), saves, as_json)


@command.command("copy", help=str(_("Copy a game to an empty slot.")))
@_adventure
@lookup.campaign
@click.argument("name", metavar="NEW_SLOT", callback=lookup.checked_slot)
@lookup.slot
@_into
@lookup.usual_options
def copy_game(
    typed: str, campaign: bool, name: str, slot: str, into: str | None, as_json: bool, saves: Path
) -> None:
    game = _need_game(typed, slot, saves, campaign)
    exported, slots = pack_slot(game.folder), AdventureSaves(game.folder.parent)
    if into:
        slots, exported.game.header = _file_under(exported.game.header, into, saves)
    name = unpack(exported, slots, name)
    _report(as_json, _("Copied “{old}” to “{new}”.", old=game.slot, new=name), slot=name)


@command.command("export", help=str(_("Write a game to one file, to keep or to take elsewhere.")))
@_adventure
@lookup.campaign
@click.argument("file", type=paths.OUTPUT_FILE)
@lookup.slot
@options.force
@lookup.usual_options
def export_game(
    typed: str, campaign: bool, file: Path | None, slot: str, force: bool, as_json: bool, saves: Path
) -> None:
    game = _need_game(typed, slot, saves, campaign)
    if file is None:
        click.echo(export_text(pack_slot(game.folder)))
        return
    if os.path.lexists(file) and not (force and file.is_file()):
        fail(_("{path} already exists. Choose another name, or use --force.", path=file))
    write_export(pack_slot(game.folder), file)
    _report(as_json, _("Exported “{slot}” to {path}.", slot=game.slot, path=file), slot=game.slot, file=file)


@command.command("import", help=str(_("Add an exported game. It never replaces one.")))
@click.argument("file", type=paths.FILE)
@click.option(
    "--slot",
    metavar="NAME",
    callback=lookup.checked_slot,
    help=str(_("The slot to put it in (default: the one it had, or a free one).")),
)
@_into
@lookup.usual_options
def import_game(file: Path, slot: str | None, into: str | None, as_json: bool, saves: Path) -> None:
    exported = read_export(file)
    header = exported.game.header
    if into:
        slots, exported.game.header = _file_under(header, into, saves)
    else:
        slots, origin = place_import(saves, header.adventure)
        exported.game.header = structs.replace(header, adventure=origin)
    name = unpack(exported, slots, slot or slots.free_slot(tidy_name(exported.slot)))
    origin = exported.game.header.adventure
    message = _("Imported a game of “{title}” as “{slot}”.", title=origin.title, slot=name)
    _report(as_json, message, adventure=origin.id, slot=name)


@command.command("delete", help=str(_("Delete a game, after asking.")))
@_adventure
@lookup.campaign
@lookup.slot
@click.option("--yes", is_flag=True, help=str(_("Do not ask.")))
@lookup.usual_options
def delete_game(typed: str, campaign: bool, slot: str, yes: bool, as_json: bool, saves: Path) -> None:
    game = _need_game(typed, slot, saves, campaign)
    with Slot(AdventureSaves(game.folder.parent), game.slot) as locked:
        if not yes:
            warn(_describe(game))
            warn(_("Delete this game for good? [y/N] "), nl=False)
            if loosely(sys.stdin.readline()) not in ("y", "yes", "s", "si"):
                fail(_("Nothing was deleted."))
        locked.delete()
    _report(as_json, _("Deleted “{slot}”.", slot=game.slot), slot=game.slot)


def _find_slots(typed: str, saves: Path) -> AdventureSaves:
    """An adventure's slots, by its path or by the name in the list, which works once its file is gone."""
    if not os.path.exists(typed):
        known = [(slots, slots.origin()) for slots in all_adventure_saves(saves) if slots.games()]
        named = [slots for slots, _origin in known if slots.folder.name == typed]
        named = named or [slots for slots, origin in known if origin and typed in (origin.id, origin.home)]
        if len(named) == 1:
            return named[0]
    return saves_of(saves, lookup.need_adventure(typed, saves))


def _need_game(typed: str, slot: str, saves: Path, campaign: bool) -> ListedGame:
    if found := lookup.find_campaign(typed, saves, required=campaign):
        return found
    slots = _find_slots(typed, saves)
    game = slots.game(slot)
    if game is None:
        names = [other.slot for other in slots.games()]
        if not names:
            fail(_("“{adventure}” has no saved games.", adventure=typed))
        hint = did_you_mean(slot, names) or one_of(names)
        fail(_("“{adventure}” has no slot “{slot}”. {hint}", adventure=typed, slot=slot, hint=hint))
    return game


def _file_under(header: SaveHeader, typed: str, saves: Path) -> tuple[AdventureSaves, SaveHeader]:
    """The slots and the header for a game that moves to the adventure `typed`."""
    if header.kit:
        raise click.UsageError(str(_("A campaign belongs to no adventure, so it takes no --into.")))
    opened = origin_of(lookup.need_adventure(typed, saves))
    placement = place(saves, opened)
    return placement.slots, structs.replace(header, adventure=placement.origin, played_from=opened.home)


def _report(as_json: bool, message: Words, **facts: object) -> None:
    if as_json:
        options.print_json(facts)
    else:
        echo(message)


def print_games(
    games: list[ListedGame], saves: Path, as_json: bool, none: Words = "", key: str = "saves"
) -> NoReturn:
    """Ends the command with a list of games. `none` is said if it is empty, and `key` holds it in JSON."""
    problems = folder_problems(saves)
    for problem in problems:
        warn(problem)
    if as_json:
        options.print_json({"folder": saves, key: list(map(_as_json, games))})
    elif games or not problems:
        none = none or _("There are no saved games in {path}.", path=saves)
        echo("\n".join(map(_describe, games)) or none)
    raise SystemExit(bool(problems) or any(game.problem for game in games))


def _describe(game: ListedGame) -> str:
    header, name = game.header, f"{game.folder.parent.name} --slot {quoted(game.slot)}"
    if game.folder.parent.name == CAMPAIGNS:
        name = f"--campaign {quoted(game.slot)}"
    if header is None:
        return f"{name}\n    {game.problem}"
    endings = {"victory": _("ended in victory"), "defeat": _("ended in defeat"), "neutral": _("ended")}
    facts = (
        header.system if header.kit else header.adventure.title,
        is_named(header.hero) and header.hero,
        header.scene,
        _.plural("{n} choice", "{n} choices", header.choices),
        endings.get(header.ending),
        header.ironman and _("ironman"),
        time.strftime("%Y-%m-%d %H:%M", time.localtime(header.saved_at)),
    )
    return f"{name}\n    {' · '.join(str(fact) for fact in facts if fact)}"


def _as_json(game: ListedGame) -> dict[str, object]:
    described = {"shelf": game.folder.parent.name, "slot": game.slot, "folder": game.folder}
    header = game.header
    if header is None:
        return {**described, "problem": str(game.problem)}
    return {
        "adventure": header.adventure.id,
        "title": header.adventure.title,
        "path": header.played_from,
        **described,
        **{name: getattr(header, name) for name in ("hero", "system", "scene", "turn", "choices", "ironman")},
        "campaign": game.slot if header.kit else None,
        "ending": header.ending or None,
        "saved_at": datetime.fromtimestamp(header.saved_at, UTC).isoformat(timespec="seconds"),
        "problem": None,
    }
