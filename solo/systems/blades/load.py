"""A score's load, the items that are declared against it, and special armor."""

from collections.abc import Iterator
from typing import Any

from solo.rules.arguments import Arguments
from solo.rules.clauses import no_arguments
from solo.rules.events import Event
from solo.rules.homebrew.abilities import ReadyAbility, abilities_of
from solo.rules.homebrew.hooks import DEFENSE
from solo.rules.homebrew.model import Ability
from solo.rules.procedure import Option, Procedure, Question
from solo.rules.table import Table
from solo.rules.verbs import Verb
from solo.rules.vocabulary import Vocabulary, slug
from solo.systems.blades.gives import Gives
from solo.systems.blades.items import ITEM_NAMES, Item, items_of
from solo.systems.blades.sheet import Scoundrel
from solo.systems.blades.terms import LOADS
from solo.words import Capitalized, Words, catalog

_ = catalog(__name__)

RULE = "blades.load"
_LIMITS = {"light": 3, "normal": 5, "heavy": 6}
_SPECIAL_ARMOR = Vocabulary({"special armor": ("protección especial", "armadura especial", "special armour")})
_NOTHING = Option("nothing", _("Nothing for now"))
_NO_LOAD = _("Choose a load first; in free play, “/score” asks for one")


class ReadyItem(ReadyAbility, frozen=True, eq=False):
    """An item's help, in the shape of an ability. Only one counts at a time."""


def read_load(arguments: Arguments) -> str:
    return "" if arguments.head.done else arguments.head.need_word(LOADS, _("a load"))


def pack(sheet: Scoundrel, load: str) -> Procedure[None]:
    """Puts every declared item back, and takes this load, if any."""
    sheet.unpack()
    if load:
        sheet.load = _LIMITS[load] + bool(sheet.crew and "rigging" in sheet.crew.upgrades)
        words = _("Load: {load}, up to {limit}.", load=LOADS.label(load), limit=sheet.load)
        yield Event("change", words, RULE, facts={"character": sheet.id, "load": sheet.load})


def _why_not(hero: Scoundrel, item: Item) -> Words | None:
    if hero.load and item.id not in hero.in_hand and item.load > hero.load_left:
        return _("It takes {load} load, and {left} is left", load=item.load, left=hero.load_left)
    return None


def _take_in_hand(table: Table[Scoundrel], item: Item) -> Procedure[None]:
    hero = table.hero
    if item.id in hero.in_hand:
        return
    hero.in_hand[item.id] = item.load
    words = _("In hand: {item}.", item=item.name)
    if hero.load:
        hero.armor_declared += item.armor
        used = hero.load - hero.load_left
        words = _("Declared: {item} (load {used} of {limit}).", item=item.name, used=used, limit=hero.load)
    yield Event("change", words, RULE, facts={"character": hero.id, "item": item.id})


def _use(table: Table[Scoundrel], item: Item) -> Procedure[None]:
    yield from _take_in_hand(table, item)
    if item.armor:
        table.hero.armor_marked += 1
    elif not item.fine:
        table.hero.items_used.append(item.id)


def _unwritten(_arguments: Arguments) -> Item:
    raise NotImplementedError("The rules make this cost; no author writes it.")


TAKE_IN_HAND = Verb[Item](("declare",), _unwritten, _take_in_hand, lambda t, item: _why_not(t.hero, item))
_USE = Verb[Item](("declare",), _unwritten, _use, TAKE_IN_HAND.blocked)


def load_price(sheet: Scoundrel, item: Item) -> tuple[str, ...]:
    if not (sheet.load and item.load) or item.id in sheet.in_hand:
        return ()
    return (str(_("{load} of {left} load", load=item.load, left=sheet.load_left)),)


def item_abilities(sheet: Scoundrel) -> Iterator[ReadyItem]:
    """What their items would give. A fine one in hand is always on."""
    for item in items_of(sheet).values():
        key, name, price = f"item-{slug(item.id).replace('_', '-')}", str(item.name), load_price(sheet, item)
        if _why_not(sheet, item) or item.id in sheet.items_used:
            continue
        if item.armor and sheet.load and item.id not in sheet.in_hand and not sheet.armor_left:
            yield ReadyItem(Ability(name, on=(DEFENSE,), cost=price), key, Gives(harm=-1), ((_USE, item),))
        elif item.suits:
            price += (str(_("lasting") if item.fine else _("once a scene")),)
            ability = Ability(name, on=item.suits, cost=price, always=item.fine and item.id in sheet.in_hand)
            yield ReadyItem(ability, key, Gives(effect=1), ((_USE, item),))


def _read_declaration(arguments: Arguments) -> str:
    if arguments.head.done:
        return ""
    setting = arguments.setting
    held = {key: gear for sheet in setting.cast.values() for key, gear in sheet.own_gear.items()}
    own = Vocabulary(
        {key: gear.name for key, gear in (setting.homebrew(arguments.system).gear | held).items()}
    )
    return arguments.head.word(own) or arguments.head.need_word(
        ITEM_NAMES | own, _("an item"), "unknown-name"
    )


def _declarable(hero: Scoundrel) -> list[Item]:
    return [it for it in items_of(hero).values() if it.id not in hero.in_hand and not _why_not(hero, it)]


def _why_undeclarable(table: Table[Scoundrel], key: str) -> Words | None:
    hero = table.hero
    if item := items_of(hero).get(key):
        return _why_not(hero, item)
    if not key and _declarable(hero):
        return None
    if not hero.load:
        return _NO_LOAD
    return _("{name} has no such item", name=hero.name) if key else _("Nothing more fits in this load")


def _declare(table: Table[Scoundrel], key: str) -> Procedure[None]:
    hero = table.hero
    if _why_undeclarable(table, key):
        return
    if not key:
        offered = {slug(item.id): item for item in _declarable(hero)}
        options = [Option(option, it.name, Capitalized(it.details())) for option, it in offered.items()]
        reason = _("load that you leave free can still become whatever you turn out to need")
        answer = yield Question(
            RULE, _("What did you bring?"), [*options, _NOTHING], _NOTHING.id, reason=reason
        )
        key = offered[answer].id if answer in offered else ""
    if key:
        yield from _take_in_hand(table, items_of(hero)[key])


def has_special_armor(sheet: Scoundrel) -> bool:
    """Only someone with an ability that marks the box has it."""
    return any(_SPECIAL_ARMOR.find(cost) for ability in abilities_of(sheet) for cost in ability.cost)


def _mark_special_armor(table: Table[Scoundrel], _spec: None) -> Procedure[None]:
    hero = table.hero
    if not hero.special_marked:
        hero.special_marked = True
        words = _("{name} marks special armor, until the next score.", name=hero.name)
        yield Event("change", words, "blades.special-armor", "mixed", facts={"character": hero.id})


VERBS: tuple[Verb[Any], ...] = (
    Verb(("declare", "declarar", "wield", "empuñar"), _read_declaration, _declare, _why_undeclarable),
    Verb(
        tuple(_SPECIAL_ARMOR.every_spelling()),
        no_arguments,
        _mark_special_armor,
        lambda table, _spec: _("Special armor is marked") if table.hero.special_marked else None,
    ),
)
