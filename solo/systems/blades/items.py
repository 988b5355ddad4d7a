"""Items as the rules see them: the standard ones, a playbook's, and a table's own gear."""

from pathlib import Path

from msgspec import structs

from solo.rules.data import NamedRow, read_table
from solo.rules.fields import Field
from solo.rules.homebrew.model import Columns, Gear, own_key
from solo.rules.vocabulary import fold
from solo.systems.blades.sheet import MOST_ARMOR, Scoundrel
from solo.systems.blades.terms import ACTIONS, trait_label
from solo.words import Capitalized, Words, catalog, joined

_ = catalog(__name__)

_HEAVIEST = 6


class Item(NamedRow, frozen=True, kw_only=True):
    load: int = 1
    fine: bool = False
    armor: int = 0
    """The boxes that it adds."""
    suits: tuple[str, ...] = ()
    """The actions that it helps."""
    quality: str = ""
    """The crew's upgrade that makes it fine."""
    playbook: str = ""
    own_name: str = ""
    """What it is called in an inventory."""

    @property
    def name(self) -> Words:
        return self.own_name or Capitalized(ITEM_NAMES.label(self.id))

    def details(self) -> Words:
        parts: list[Words] = [_("{load} load", load=self.load)]
        parts += [_("fine")] * self.fine
        parts += [_("{boxes} armor", boxes=self.armor)] * bool(self.armor)
        return joined([*parts, *map(trait_label, self.suits)])


STANDARD_ITEMS, ITEM_NAMES = read_table(Path(__file__).parent / "data/items.yaml", list[Item])
WEAPONS = {
    fold(name): item
    for item in STANDARD_ITEMS.values()
    if item.quality == "weapons"
    for name in (item.id, *item.spellings)
}
"""By the names that they may have in an inventory."""


def read_columns(kind: str, fields: Field) -> Columns:
    columns: Columns = {"load": fields.get("load", "carga").integer(0, _HEAVIEST, 1)}
    if kind == "armor":
        return columns | {"armor": fields.get("armor", "protección", "armadura").integer(1, MOST_ARMOR, 1)}
    suits, fine = fields.get("suits", "sirve"), fields.get("fine", "fino", "fina")
    actions = [entry.word(ACTIONS) for entry in suits.each()] if suits else ["skirmish"] * (kind == "weapon")
    columns |= {"fine": fine.flag(), "suits": list(filter(None, actions))}
    if columns["fine"] and not actions:
        fine.complain(_("Nothing says what this is fine for."), _("Add a line such as “suits: [tinker]”."))
    return columns


def item_of(gear: Gear) -> Item:
    suits = gear.columns.get("suits")
    return Item(
        id=own_key(gear.name),
        own_name=gear.name,
        load=_number(gear, "load"),
        fine=bool(gear.columns.get("fine")),
        armor=_number(gear, "armor"),
        suits=tuple(suits) if isinstance(suits, list) else (),
        quality="weapons" if gear.kind == "weapon" else "",
    )


def _number(gear: Gear, column: str) -> int:
    value = gear.columns.get(column)
    return value if isinstance(value, int) else 0


def items_of(sheet: Scoundrel) -> dict[str, Item]:
    """What they carry, and with a load all that they could declare, by id."""
    found = {item.id: item for item in map(item_of, sheet.carried_gear())}
    for key, held in sheet.items.items():
        if key in WEAPONS and not sheet.gear(held.name):
            found.setdefault(WEAPONS[key].id, structs.replace(WEAPONS[key], own_name=held.name))
    for item in STANDARD_ITEMS.values() if sheet.load else ():
        if item.playbook in ("", sheet.playbook):
            found.setdefault(item.id, item)
    upgrades = sheet.crew.upgrades if sheet.crew else ()
    return {
        key: structs.replace(it, fine=True) if it.quality in upgrades else it for key, it in found.items()
    }
