"""The player's own heroes, who go from one adventure to the next."""

import hashlib
from itertools import count
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, field

from solo.rules.characters import character_id
from solo.rules.registry import get_system, system_ids
from solo.rules.sheet import Sheet, copy_sheet
from solo.saves.database import documents_of
from solo.saves.store import Store
from solo.words import Words, catalog

_ = catalog(__name__)


class PastAdventure(Struct, frozen=True):
    """An adventure that a hero has come back from."""

    run: str
    """The game's own id, which its copies share."""
    adventure: str
    ending: str
    kind: str
    at: float


class RosterLink(Struct, frozen=True):
    """What a game remembers of a hero from the roster."""

    roster_id: str
    cast_id: str
    digest: str
    """Of the sheet as it left the roster."""


class _Member(Struct):
    sheet: dict[str, Any]
    outings: list[PastAdventure] = field(default_factory=list)


class Roster:
    """Changes raise `SaveError` if they cannot be written. They hold all the same, and `save` tries again."""

    def __init__(self, saves: Path) -> None:
        self._store = Store(saves, "roster", _Member)

    def heroes(self) -> list[Sheet]:
        """One whose system is not installed is left out here, and kept on disk."""
        return [sheet for member in self._store.all().values() if (sheet := _sheet_of(member))]

    def get(self, hero_id: str) -> Sheet | None:
        member = self._store.get(hero_id)
        return _sheet_of(member) if member else None

    def outings(self, hero_id: str) -> list[PastAdventure]:
        member = self._store.get(hero_id)
        return member.outings if member else []

    def add(self, sheet: Sheet) -> Sheet:
        """Never replaces anyone: the sheet that is returned has an id of its own."""
        hero = copy_sheet(sheet)
        hero.role = "hero"
        wanted = sheet.id or character_id(sheet.name) or "hero"

        def apply(members: dict[str, _Member]) -> None:
            hero.id = _free_id(wanted, members)
            members[hero.id] = _Member(documents_of(hero))

        self._store.change(apply)
        return hero

    def update(self, sheet: Sheet) -> None:
        """Replaces the sheet of the hero with this id."""
        hero_id, stored = sheet.id, documents_of(sheet)

        def apply(members: dict[str, _Member]) -> None:
            members[hero_id] = _Member(stored, members[hero_id].outings if hero_id in members else [])

        self._store.change(apply)

    def remove(self, hero_id: str) -> None:
        self._store.remove(hero_id)

    def save(self) -> None:
        self._store.save()

    def notices(self) -> list[Words]:
        unreadable = [key for key, member in self._store.all().items() if _sheet_of(member) is None]
        return self._store.notices() + [
            _("The roster's “{hero}” cannot be read. Is their system installed?", hero=key)
            for key in unreadable
        ]

    def lend(self, sheet: Sheet, cast_id: str) -> RosterLink | None:
        """None for a sheet that is not the roster's."""
        own = self.get(sheet.id)
        if own is None or (own.name, own.system) != (sheet.name, sheet.system):
            return None
        return RosterLink(sheet.id, cast_id, _digest(own))

    def welcome_back(self, brought: RosterLink, sheet: Sheet, outing: PastAdventure) -> Words | None:
        """Writes a hero back, once a game, and says what was done. None if there was nothing to do."""
        hero = copy_sheet(get_system(sheet.system).carry_over(copy_sheet(sheet)))
        told: list[Words | None] = [None]

        def apply(members: dict[str, _Member]) -> None:
            told[0] = _write_back(members, brought, hero, outing)

        if _write_back(self._store.all(), brought, hero, outing):
            self._store.change(apply)
        else:
            self._store.save()
        return told[0]


def _write_back(
    members: dict[str, _Member], brought: RosterLink, hero: Sheet, outing: PastAdventure
) -> Words | None:
    hero.id = brought.roster_id
    for key, member in members.items():
        if any(earlier.run == outing.run for earlier in member.outings):
            # A death that the player has since undone must not cost them the hero.
            if member.outings[-1].run != outing.run or _can_go_on(_sheet_of(member)) or not _can_go_on(hero):
                return None
            hero.id = key
            members[key] = _Member(documents_of(hero), [*member.outings[:-1], outing])
            return _("{name} is back in your roster.", name=hero.name)
    if hero.id not in members:
        return None
    outings, own = [*members[hero.id].outings, outing], _sheet_of(members[hero.id])
    if own and _digest(own) == brought.digest:
        members[hero.id] = _Member(documents_of(hero), outings)
        return _("Your roster now has {name} as this adventure left them.", name=hero.name)
    hero.id = _free_id(hero.id, members)
    members[hero.id] = _Member(documents_of(hero), [outing])
    return _(
        "{name} has changed in your roster since this game began, so it now has both. This one is “{id}”.",
        name=hero.name,
        id=hero.id,
    )


def _can_go_on(sheet: Sheet | None) -> bool:
    return sheet is not None and get_system(sheet.system).can_adventure(sheet)


def _free_id(wanted: str, members: dict[str, _Member]) -> str:
    ids = (f"{wanted}_{number}" if number > 1 else wanted for number in count(1))
    return next(candidate for candidate in ids if candidate not in members)


def _sheet_of(member: _Member) -> Sheet | None:
    system = member.sheet.get("system", "")
    if system != "" and system not in system_ids():
        return None
    try:
        sheet: Sheet = msgspec.convert(member.sheet, get_system(system).sheet_type, str_keys=True)
    except (msgspec.ValidationError, ImportError):
        return None
    return sheet


def _digest(sheet: Sheet) -> str:
    return hashlib.sha256(msgspec.json.encode(sheet, order="sorted")).hexdigest()[:16]
