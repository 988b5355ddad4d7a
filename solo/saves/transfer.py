"""Copies a game to another slot, and to and from a single file."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import Struct, structs

from solo.saves.entries import without_controls
from solo.saves.errors import Damaged, SaveError
from solo.saves.games import SavedGame, game_from
from solo.saves.listing import AdventureSaves, game_file
from solo.saves.migrations import stamped
from solo.saves.mirrored import file_storage
from solo.saves.names import slot_name
from solo.saves.pages import Pages
from solo.saves.slot import Slot
from solo.saves.tables import Tables, as_json, as_lists, as_tables, read_table
from solo.words import catalog

_ = catalog(__name__)

LARGEST_EXPORT = 100_000_000


class ExportedGame(Struct):
    """A whole game, in memory."""

    slot: str
    game: SavedGame
    pages: list[Tables]


class _Label(Struct):
    slot: str


def pack(slot: str, game: SavedGame, pages: Pages) -> ExportedGame:
    """Gathers a game and its pages, but for any that are damaged."""
    packed = []
    for name in sorted(game.page_names(pages, strict=False)):
        with suppress(Damaged):
            packed.append(pages.page(name))
    return ExportedGame(slot, game, packed)


def read_saved_game(folder: Path) -> SavedGame:
    """Reads the game in a slot's folder. It takes no lock, so the game may be in play."""
    game = game_file(folder).read_with(game_from)
    if game is None:
        raise SaveError(_("There is no game in the slot “{slot}”.", slot=slot_name(folder.name)))
    return game


def pack_slot(folder: Path) -> ExportedGame:
    return pack(slot_name(folder.name), read_saved_game(folder), Pages(folder / "pages"))


def unpack(exported: ExportedGame, slots: AdventureSaves, name: str) -> str:
    """Writes a game to an empty slot, and returns the slot's name as it is kept."""
    with Slot(slots, name) as slot:
        if slots.game(name):
            raise SaveError(_("The slot “{slot}” already has a game. Choose another name.", slot=slot.name))
        slot.check_path_length()
        for page in exported.pages:
            slot.pages.add(page)
        header = exported.game.header
        if header.kit:  # A campaign's title is its slot's name.
            exported.game.header = structs.replace(
                header, adventure=structs.replace(header.adventure, title=slot.name)
            )
        slot.write(exported.game)
    return slot.name


def write_export(exported: ExportedGame, path: Path) -> None:
    file_storage(path, "export").write(_export_tables(exported))


def export_text(exported: ExportedGame) -> str:
    """What `write_export` would write."""
    return as_json(stamped("export", _export_tables(exported))).decode()


def _export_tables(exported: ExportedGame) -> Tables:
    extras = as_tables({"label": [_Label(exported.slot)], "pages": list(map(as_lists, exported.pages))})
    return exported.game.tables() | extras


def read_export(path: Path) -> ExportedGame:
    with suppress(OSError):  # Reading it tells the cause.
        if path.stat().st_size > LARGEST_EXPORT:
            message = _(
                "{path} is over the {most} MB that can be imported. Copy the game's own folder instead.",
                path=path,
                most=LARGEST_EXPORT // 10**6,
            )
            raise SaveError(message)
    tables = file_storage(path, "export").read()
    if tables is None:
        raise SaveError(_("There is no file {path}.", path=path))
    if _has_control_characters(tables):
        raise Damaged(path, _("it holds control characters"))
    label = read_table(path, tables, "label", tuple[_Label])[0]
    pages = read_table(path, tables, "pages", list[dict[str, list[dict[str, Any]]]])
    return ExportedGame(label.slot, game_from(path, tables), list(map(as_tables, pages)))


def _has_control_characters(tables: Tables) -> bool:
    """A stranger's file must not be able to send commands to the terminal that shows its transcript."""
    waiting: list[object] = [tables]
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict):
            waiting += [*value, *value.values()]
        elif isinstance(value, list):
            waiting += value
        elif isinstance(value, str) and without_controls(value) != value:
            return True
    return False
