"""The player's own heroes, who go from one adventure to the next."""

import hashlib
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, field, structs
from tinydb import TinyDB, where

from solo.rules.characters import character_id
from solo.rules.registry import get_system, system_ids
from solo.rules.sheet import Sheet, copy_sheet
from solo.saves.database import Store, upsert
from solo.saves.errors import Damaged
from solo.saves.tables import as_document
from solo.words import Words, catalog

_ = catalog(__name__)

_DELETED = "deleted_outings"
"""A table of the outings of deleted heroes, so that no game sends the same hero home again. It may be missing."""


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
    """A hash of the sheet when the game began."""
    items: dict[str, int] | None = None
    """How many of each they brought. An older save lacks it, and the roster's sheet stands in."""
    earlier: tuple[int, str] | None = None
    """The depth at which a campaign last took up the roster's changes, and the `digest` before it did."""
    sheet: dict[str, Any] | None = None
    """A campaign's: the sheet that `digest` was last made of, against which both sides' changes are told."""
    written_at: float | None = None
    """When this campaign last wrote the hero home. A copy of it that has played on has written since."""

    def at_depth(self, depth: int) -> "RosterLink":
        """Play that has gone back to before the roster's changes must not write over them."""
        if self.earlier and depth < self.earlier[0]:
            return structs.replace(self, digest=self.earlier[1], earlier=None)
        return self


class RosterChanges(Struct, frozen=True):
    link: RosterLink
    """For once they are taken up."""
    fields: dict[str, Any] | None
    """None if they cannot be, since the campaign has changed the same things, or is an older copy of their cause."""


class _Member(Struct):
    sheet: dict[str, Any]
    outings: list[PastAdventure] = field(default_factory=list)


class Roster:
    """The stored heroes. A change that cannot be written raises `SaveError` but holds, and `save` tries again."""

    def __init__(self, saves: Path) -> None:
        self.saves = saves
        self._store = Store(saves, "roster", _Member)

    def heroes(self) -> list[Sheet]:
        """Every hero whose system is installed. The others stay on disk."""
        return [sheet for member in self._store.all().values() if (sheet := _sheet_of(member))]

    def get(self, hero_id: str) -> Sheet | None:
        member = self._store.get(hero_id)
        return _sheet_of(member) if member else None

    def outings(self, hero_id: str) -> list[PastAdventure]:
        member = self._store.get(hero_id)
        return member.outings if member else []

    def add(self, sheet: Sheet) -> Sheet:
        """Adds a copy of a sheet under an id that is free, and returns that copy."""
        hero = copy_sheet(sheet)
        hero.role = "hero"
        wanted = sheet.id or character_id(sheet.name) or "hero"
        self._store.change(lambda members: _put(members, _free_id(wanted, members), hero, []))
        return hero

    def update(self, sheet: Sheet) -> None:
        """Replaces the sheet of the hero with this id."""
        hero = copy_sheet(sheet)
        self._store.change(lambda members: upsert(members, hero.id, sheet=hero))

    def remove(self, hero_id: str) -> None:
        self._store.change(lambda members: _remove(members, hero_id))

    def save(self) -> None:
        self._store.save()

    def notices(self) -> list[Words]:
        unreadable = [key for key, member in self._store.all().items() if _sheet_of(member) is None]
        return self._store.notices() + [
            _("The roster's “{hero}” cannot be read. Is their system installed?", hero=key)
            for key in unreadable
        ]

    def check_readable(self) -> None:
        """Raises `SaveError` if there may be heroes that cannot be seen. `notices` tells of mere damage."""
        with suppress(Damaged):
            self._store.read_or_raise()

    def is_stored(self) -> bool:
        return bool(self._store.read_or_raise()) or self._store.path.exists()

    def may_have_changed_since(self, moment: float) -> bool:
        try:
            return self._store.path.stat().st_mtime >= moment
        except OSError:
            return True

    def has_fallen_in(self, run: str) -> bool:
        """Whether this game was the last of a hero who can go on no more."""
        return any(_fell_in(member, run) for member in self._store.all().values())

    def link_to(self, sheet: Sheet, cast_id: str) -> RosterLink | None:
        """The link by which a game writes this hero back, or None if the sheet is not the roster's."""
        own = self.get(sheet.id)
        if own is None or (own.name, own.system) != (sheet.name, sheet.system):
            return None
        return RosterLink(sheet.id, cast_id, _digest(own), _item_counts(sheet))

    def write_back(self, link: RosterLink, sheet: Sheet, outing: PastAdventure) -> Words | None:
        """Stores a hero whose adventure has ended, once a game. Returns a notice, unless nothing changed."""
        hero = copy_sheet(sheet)
        hero.leave_story_items(_item_counts(self.get(link.roster_id)) if link.items is None else link.items)
        hero = _carried_over(hero)
        notice = _write_back(self._store.read_or_raise(), link, hero, outing)  # A trial, which needs no lock.

        def apply(members: TinyDB) -> None:
            nonlocal notice
            notice = _write_back(members, link, hero, outing)

        if notice:
            self._store.change(apply)
        return notice

    def bring_home(
        self, link: RosterLink | None, sheet: Sheet, outing: PastAdventure
    ) -> tuple[RosterLink, Words | None]:
        """Stores a campaign's hero after a session, and returns the link for the next. It is safe to repeat."""
        hero, notices = as_between_adventures(sheet), []
        self._store.change(lambda members: notices.append(_bring_home(members, link, hero, outing)))
        link = RosterLink(hero.id, sheet.id, _digest(hero), sheet=as_document(hero), written_at=outing.at)
        return link, notices[-1]

    def changes_since(self, link: RosterLink, sheet: Sheet, run: str) -> RosterChanges | None:
        """What was done to a campaign's hero in the roster, if anything. `run` is the campaign's own id."""
        own, here = self.get(link.roster_id), as_between_adventures(sheet)
        here.id = link.roster_id
        if own is None or own == here or _digest(own) == link.digest:
            return None
        # Another copy of the campaign has written since, or this is someone else under a deleted hero's id.
        written = {past.at for past in self.outings(own.id) if past.run == run}
        has_parted = written != {link.written_at} - {None} or own.system != here.system
        known = (here, _sheet_of(_Member(link.sheet)) if link.sheet else None)
        shared = next((each for each in known if each and _digest(each) == link.digest), None)
        if has_parted or shared is None:
            return RosterChanges(link, None)
        ours, theirs = _changed_fields(shared, here), _changed_fields(shared, own)
        if any(ours.get(name, value) != value for name, value in theirs.items()):
            return RosterChanges(link, None)
        taken_up = structs.replace(link, digest=_digest(own), sheet=as_document(own))
        return RosterChanges(taken_up, {name: as_document(value) for name, value in theirs.items()})


def _changed_fields(before: Sheet, after: Sheet) -> dict[str, Any]:
    return {name: value for name, value in structs.asdict(after).items() if value != getattr(before, name)}


def as_between_adventures(sheet: Sheet) -> Sheet:
    """A campaign's hero as the roster holds them. All that they carry is their own."""
    hero = _carried_over(copy_sheet(sheet))
    hero.role, hero.keepsakes = "hero", {}
    return hero


def _carried_over(sheet: Sheet) -> Sheet:
    hero: Sheet = copy_sheet(get_system(sheet.system).carry_over(sheet))
    hero.own_gear, hero.ability_uses = (
        {key: gear for key, gear in hero.own_gear.items() if hero.gear(key)},
        {},
    )
    return hero


def _bring_home(members: TinyDB, link: RosterLink | None, hero: Sheet, outing: PastAdventure) -> Words | None:
    is_this = (where("run") == outing.run) & (where("at") == outing.at)
    for had in (*members.search(where("outings").any(is_this)), *members.table(_DELETED).search(is_this)):
        hero.id = had["key"]
        return None
    wanted = link.roster_id if link else character_id(hero.name) or "hero"
    ours = members.search((where("key") == wanted) | where("outings").any(where("run") == outing.run))
    for found in ours:
        member, hero.id = msgspec.convert(found, _Member), found["key"]
        own = _sheet_of(member)
        if own and (own == hero or (link and _digest(own) == link.digest)):
            _put(
                members, hero.id, hero, [*(past for past in member.outings if past.run != outing.run), outing]
            )
            return _("Your roster now has {name} as this session left them.", name=hero.name)
    _put(members, _free_id(wanted, members), hero, [outing])
    if link and ours:
        return _changed_meanwhile(hero)
    return _("{name} is in your roster, as “{id}”.", name=hero.name, id=hero.id)


def _changed_meanwhile(hero: Sheet) -> Words:
    return _(
        "{name} has changed in your roster since this game began, so it now has both. This one is “{id}”.",
        name=hero.name,
        id=hero.id,
    )


def _write_back(members: TinyDB, link: RosterLink, hero: Sheet, outing: PastAdventure) -> Words | None:
    if found := members.get(where("outings").any(where("run") == outing.run)):
        member = msgspec.convert(found, _Member)
        # A death that the player has since undone must not cost them the hero.
        if not (_fell_in(member, outing.run) and can_go_on(hero)):
            return None
        _put(members, found["key"], hero, [*member.outings[:-1], outing])
        return _("{name} is back in your roster.", name=hero.name)
    found = members.get(where("key") == link.roster_id)
    if not found or members.table(_DELETED).contains(where("run") == outing.run):
        return None
    member = msgspec.convert(found, _Member)
    if (own := _sheet_of(member)) and _digest(own) == link.digest:
        _put(members, link.roster_id, hero, [*member.outings, outing])
        return _("Your roster now has {name} as this adventure left them.", name=hero.name)
    _put(members, _free_id(link.roster_id, members), hero, [outing])
    return _changed_meanwhile(hero)


def _put(members: TinyDB, hero_id: str, hero: Sheet, outings: list[PastAdventure]) -> None:
    hero.id = hero_id
    upsert(members, hero_id, sheet=hero, outings=outings)


def _remove(members: TinyDB, hero_id: str) -> None:
    for member in members.search(where("key") == hero_id):
        for past in member.get("outings", ()):
            members.table(_DELETED).insert({"key": hero_id, "run": past["run"], "at": past["at"]})
    members.remove(where("key") == hero_id)


def _fell_in(member: _Member, run: str) -> bool:
    return bool(member.outings) and member.outings[-1].run == run and not can_go_on(_sheet_of(member))


def _item_counts(sheet: Sheet | None) -> dict[str, int]:
    return {key: item.count for key, item in sheet.items.items()} if sheet else {}


def can_go_on(sheet: Sheet | None) -> bool:
    return sheet is not None and get_system(sheet.system).can_adventure(sheet)


def _free_id(wanted: str, members: TinyDB) -> str:
    taken = {member["key"] for member in members}
    ids = (f"{wanted}_{number}" if number > 1 else wanted for number in count(1))
    return next(candidate for candidate in ids if candidate not in taken)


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
