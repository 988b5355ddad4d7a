"""Copies a game to another slot, and to and from a single file."""

from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from solo.saves.database import read_tables, record_from, write_tables
from solo.saves.entries import harmless
from solo.saves.errors import Damaged, SaveError
from solo.saves.games import SavedGame, game_from
from solo.saves.listing import AdventureSaves, game_file
from solo.saves.migrations import Tables, stamped, upgraded
from solo.saves.names import slot_name
from solo.saves.pages import Pages
from solo.saves.slot import Slot
from solo.words import catalog

_ = catalog(__name__)


class ExportedGame(Struct):
    """A whole game, in memory."""

    slot: str
    game: SavedGame
    pages: list[Tables]


class _Label(Struct):
    slot: str


def pack(slot: str, game: SavedGame, pages: Pages) -> ExportedGame:
    """A page that is already lost is left out."""
    packed = []
    for name in sorted(game.page_names(pages, strict=False)):
        with suppress(Damaged):
            packed.append(pages.page(name))
    return ExportedGame(slot, game, packed)


def peek(folder: Path) -> SavedGame:
    """It needs no lock, so the game may be in play."""
    game = game_file(folder).read(game_from)
    if game is None:
        raise SaveError(_("There is no game in the slot “{slot}”.", slot=slot_name(folder.name)))
    return game


def pack_slot(folder: Path) -> ExportedGame:
    return pack(slot_name(folder.name), peek(folder), Pages(folder / "pages"))


def unpack(exported: ExportedGame, shelf: AdventureSaves, name: str) -> str:
    """Never replaces a game. Returns the slot's name as it is kept."""
    with Slot(shelf, name) as slot:
        if shelf.game(name):
            raise SaveError(_("The slot “{slot}” already has a game. Choose another name.", slot=slot.name))
        for page in exported.pages:
            slot.pages.adopt(page)
        slot.write(exported.game)
    return slot.name


def write_export(exported: ExportedGame, path: Path) -> None:
    tables = {"label": [{"slot": exported.slot}], **exported.game.tables(), "pages": list(exported.pages)}
    write_tables(path, stamped("export", tables))


def read_export(path: Path) -> ExportedGame:
    stored = read_tables(path)
    if stored is None:
        raise SaveError(_("There is no file {path}.", path=path))
    tables = upgraded(path, "export", stored)
    if not _is_only_text(tables):
        raise Damaged(path, _("it holds control characters"))
    label = record_from(path, tables.get("label"), tuple[_Label])[0]
    return ExportedGame(
        label.slot, game_from(path, tables), record_from(path, tables.get("pages"), list[Tables])
    )


def _is_only_text(tables: Tables) -> bool:
    """A stranger's file must not be able to send commands to the terminal that shows its transcript."""
    waiting: list[object] = [tables]
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict):
            waiting += [*value, *value.values()]
        elif isinstance(value, list):
            waiting += value
        elif isinstance(value, str) and harmless(value) != value:
            return False
    return True
