"""Gathers the abilities, items and crew upgrades that bear on a roll, and pays for those chosen."""

from collections.abc import Collection, Iterable, Sequence

from msgspec import Struct, structs

from solo.rules.homebrew.abilities import ReadyAbility, always_on, can_pay, on_offer, use_ability
from solo.rules.homebrew.hooks import ANY, ATTACK, DAMAGE, DEFENSE
from solo.rules.homebrew.model import Ability
from solo.rules.procedure import Procedure
from solo.rules.table import OpenRoll, Table
from solo.systems.blades.crew.model import UPGRADE_NAMES, UPGRADES
from solo.systems.blades.gives import ACTION_PARTS, Gives, fitted, occasions_of, shifts_of
from solo.systems.blades.items import WEAPONS, Item, item_of
from solo.systems.blades.load import TAKE_IN_HAND, ReadyItem, item_abilities, load_price
from solo.systems.blades.roll_spec import Shift
from solo.systems.blades.sheet import Scoundrel
from solo.systems.blades.terms import BARGAIN
from solo.words import Capitalized, catalog

_ = catalog(__name__)


def may_have_boosts(sheet: Scoundrel) -> bool:
    """Quick, so that a plain sheet pays next to nothing."""
    return bool(
        sheet.own_abilities
        or sheet.own_gear
        or sheet.load
        or sheet.crew
        or (sheet.items and not WEAPONS.keys().isdisjoint(sheet.items))
    )


def standing(
    table: Table[Scoundrel], sheet: Scoundrel, occasions: Collection[str], parts: Collection[str]
) -> list[ReadyAbility]:
    """What bears on these occasions without being chosen."""
    if not may_have_boosts(sheet):
        return []
    found = [ready for ready in always_on(table, sheet, occasions) if not _undeclared(sheet, ready)]
    found += [ready for ready in item_abilities(sheet) if ready.ability.always]
    for upgrade in sheet.crew.upgrades if sheet.crew else ():
        ability = Ability(str(Capitalized(UPGRADE_NAMES.label(upgrade))), on=UPGRADES[upgrade].die_on)
        found.append(ReadyAbility(ability, upgrade, Gives(dice=1), ()))
    return fitted(found, occasions, parts)


def offered(
    table: Table[Scoundrel], occasions: Collection[str], parts: Collection[str]
) -> list[ReadyAbility]:
    """What the hero could choose on these occasions. Gear that is yet to be declared costs its load too."""
    hero = table.hero
    if not may_have_boosts(hero):
        return []
    found = []
    for ready in (*on_offer(table, occasions), *always_on(table, hero, occasions)):
        if item := _undeclared(hero, ready):
            ability = structs.replace(ready.ability, cost=(*ready.ability.cost, *load_price(hero, item)))
            found.append(structs.replace(ready, ability=ability, costs=(*ready.costs, (TAKE_IN_HAND, item))))
        elif ready.name in hero.assets:
            uses = _.plural("{n} use left", "{n} uses left", hero.count(ready.name))
            found.append(structs.replace(ready, ability=structs.replace(ready.ability, cost=(str(uses),))))
        elif not ready.ability.always:
            found.append(ready)
    found += [ready for ready in item_abilities(hero) if not ready.ability.always]
    return [ready for ready in fitted(found, occasions, parts) if can_pay(table, [ready])]


def _undeclared(sheet: Scoundrel, ready: ReadyAbility) -> Item | None:
    """The gear that this ability comes from, if it has to be declared first."""
    gear = sheet.gear(ready.name) if sheet.load else None
    item = item_of(gear) if gear and gear.ability == ready.ability else None
    return item if item and item.load and item.id not in sheet.in_hand else None


def stress_price(chosen: Iterable[ReadyAbility]) -> int:
    costs = (cost for ready in chosen for cost in ready.costs)
    return sum(spec[0] for verb, spec in costs if verb.names[0] == "stress" and not spec[1])


def pay_for(table: Table[Scoundrel], chosen: Sequence[ReadyAbility]) -> Procedure[None]:
    """A price is paid as a bargain's is: it cannot be resisted, and a trauma waits for the action to end."""
    open_roll, table.roll = table.roll, OpenRoll("", False, {"roller": table.hero.id}, BARGAIN)
    for ready in chosen:
        yield from use_ability(table, ready)
    table.roll = open_roll


def harm_dealt(table: Table[Scoundrel], foe: Scoundrel) -> tuple[Shift, ...]:
    """The levels that a foe's abilities add to their blows."""
    return shifts_of(standing(table, foe, (DAMAGE,), ("harm",)), "harm") if may_have_boosts(foe) else ()


class Boosts(Struct):
    """All that could bear on one action roll, whichever of its actions is picked."""

    occasions: tuple[str, ...]
    """Besides the action's own."""
    standing: dict[str, list[ReadyAbility]]
    """By who rolls."""
    offered: list[ReadyAbility]

    def bearing(self, abilities: Iterable[ReadyAbility], trait: str) -> list[ReadyAbility]:
        occasions = {*occasions_of(trait), *self.occasions}
        return [ready for ready in abilities if not occasions.isdisjoint(ready.ability.on)]

    def counting(self, roller: Scoundrel, trait: str, chosen: Sequence[ReadyAbility]) -> list[ReadyAbility]:
        found = self.bearing([*self.standing.get(roller.id, ()), *chosen], trait)
        spare = [ready for ready in found if isinstance(ready, ReadyItem)][1:]
        return [ready for ready in found if ready not in spare]


def boosts_for(
    table: Table[Scoundrel], rollers: Sequence[Scoundrel], traits: Iterable[str], foe: Scoundrel | None
) -> Boosts:
    """The first of the `rollers` leads. With a `foe`, the roll is a strike."""
    leader, extra = rollers[0], (ATTACK, DAMAGE) if foe else ()
    occasions = {ANY, *extra, *(occasion for trait in traits for occasion in occasions_of(trait))}
    parts = (*ACTION_PARTS, "harm")
    found = {roller.id: standing(table, roller, occasions, parts) for roller in rollers}
    if foe:
        found[leader.id] += [
            _against(foe, ready) for ready in standing(table, foe, (ANY, ATTACK, DEFENSE), parts)
        ]
    return Boosts(extra, found, offered(table, occasions, parts) if leader is table.hero else [])


def _against(foe: Scoundrel, ready: ReadyAbility) -> ReadyAbility:
    """A foe does not roll, so what would help them is taken from the hero."""
    gives, name = ready.gives, str(_("{ability} ({foe})", ability=ready.name, foe=foe.name))
    turned = Gives(-gives.dice, -gives.effect, -gives.position, gives.harm)
    return ReadyAbility(Ability(name, on=(ANY,)), ready.id, turned, ())
