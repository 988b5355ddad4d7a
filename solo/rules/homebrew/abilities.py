"""Abilities in play: which bear on a roll, their options, and paying for them."""

from collections.abc import Callable, Collection, Iterable, Iterator
from copy import copy
from fractions import Fraction
from typing import Any

from msgspec import Struct, structs

from solo.rules.events import Event
from solo.rules.homebrew.model import Ability, own_key
from solo.rules.procedure import AUTO_ID, Option, Procedure
from solo.rules.sheet import Sheet, copy_sheet, is_named
from solo.rules.table import Table
from solo.rules.verbs import BACK, ROLL, Tick, Verb
from solo.words import Capitalized, Lazy, Words, catalog, joined

_ = catalog(__name__)

Cost = tuple[Verb[Any], Any]
"""An instruction and its spec."""


class ReadyAbility(Struct, frozen=True, eq=False):
    """An ability with its instructions read, as the game stands."""

    ability: Ability
    id: str
    """Its option's."""
    gives: Any
    """What the system's `read_gives` made of it."""
    costs: tuple[Cost, ...]

    @property
    def name(self) -> str:
        return self.ability.name


def abilities_of(sheet: Sheet) -> list[Ability]:
    """Their own, and those of the gear that they carry."""
    return [*sheet.own_abilities.values(), *(gear.ability for gear in sheet.carried_gear() if gear.ability)]


def always_on(table: Table[Any], sheet: Sheet, occasions: Collection[str]) -> list[ReadyAbility]:
    """Anyone's abilities that bear on one of these occasions without being chosen."""
    if not (sheet.own_abilities or sheet.own_gear):
        return []
    return list(_bearing(table, sheet, occasions, always=True))


def on_offer(table: Table[Any], occasions: Collection[str]) -> list[ReadyAbility]:
    """Those that the hero could choose on one of these occasions, and could pay for alone."""
    hero = table.hero
    if not (hero.own_abilities or hero.own_gear):
        return []
    return [ready for ready in _bearing(table, hero, occasions, always=False) if not why_not(table, ready)]


def _bearing(
    table: Table[Any], sheet: Sheet, occasions: Collection[str], always: bool
) -> Iterator[ReadyAbility]:
    describe = table.systems[sheet.system].homebrew_rules.describe
    for ability in abilities_of(sheet):
        if ability.always == always and any(occasion in occasions for occasion in ability.on):
            ready = make_ready(table, sheet, ability)
            if ready and describe(ready.gives):
                yield ready


def make_ready(table: Table[Any], sheet: Sheet, ability: Ability) -> ReadyAbility | None:
    """None if its `needs` does not hold, or if it names something that this game lacks."""
    read = table.read_ability(sheet, ability)
    if read is None:
        return None
    key = own_key(ability.name).replace("_", "-")
    is_taken = key in (ROLL.id, BACK.id, AUTO_ID, *table.systems[sheet.system].homebrew_rules.option_ids)
    return ReadyAbility(ability, f"ability-{key}" if is_taken or key.isdecimal() else key, *read)


def uses_left(sheet: Sheet, ability: Ability) -> int:
    return max(0, ability.uses - sheet.ability_uses.get(own_key(ability.name), 0)) if ability.per else 1


def why_not(table: Table[Any], ready: ReadyAbility) -> Words | None:
    """Why the hero cannot use it just now."""
    if not uses_left(table.hero, ready.ability):
        return (
            _("No uses left this scene") if ready.ability.per == "scene" else _("No uses left this session")
        )
    return _why_unaffordable(table, ready.costs)


def can_pay(table: Table[Any], chosen: Iterable[ReadyAbility], *others: Cost) -> bool:
    """Whether the hero can pay for all of these together, and for what else they spend on the roll."""
    return not _why_unaffordable(table, [*others, *(cost for ready in chosen for cost in ready.costs)])


def _why_unaffordable(table: Table[Any], costs: Iterable[Cost]) -> Words | None:
    limited = [(verb, spec) for verb, spec in costs if verb.blocked]
    if len(limited) > 1:
        table = _trial_table(table)
    for left, (verb, spec) in enumerate(limited, 1 - len(limited)):
        if reason := verb.blocked and verb.blocked(table, spec):
            return reason
        if left:
            next((step for step in verb.run(table, spec) if not isinstance(step, Event)), None)
    return None


def _trial_table(table: Table[Any]) -> Table[Any]:
    """A copy on which to try paying, as far as that goes without dice or questions."""
    trial, world = copy(table), table.world
    cast = {key: copy_sheet(sheet) for key, sheet in world.cast.items()}
    trial.world = structs.replace(world, cast=cast, clocks=dict(world.clocks), last=dict(world.last))
    trial.narrating, trial.roll = False, None
    trial.change_hero(world.hero)
    return trial


def ability_option(
    table: Table[Any],
    ready: ReadyAbility,
    selected: bool | None,
    chance: Callable[[], Fraction] | None = None,
    moot: Words = "",
) -> Option:
    """Its option, with its price and what it gives. `chance` is that of success once it is toggled or taken."""
    gives = joined(table.system.homebrew_rules.describe(ready.gives))
    price = price_words(table.hero, ready.ability)
    dangers = (_danger(table, verb, spec) for verb, spec in ready.costs)
    return Option(
        ready.id,
        ready.name,
        Capitalized(joined([price, gives], ": ") if price else gives),
        chance,
        selected,
        moot="" if selected else moot,
        warning=next(filter(None, dangers), ""),
        spends=bool(price),
        price=Lazy(lambda: _spent_words(ready.ability)) if price else "",
    )


def _spent_words(ability: Ability) -> Words:
    use = _("one of this scene's uses") if ability.per == "scene" else _("one of this session's uses")
    return joined([*(cost.replace('"', "") for cost in ability.cost), *[use] * bool(ability.per)])


def _danger(table: Table[Any], verb: Verb[Any], spec: Any) -> Words | None:
    if isinstance(spec, Tick):
        return table.clock_warning(spec.clock, spec.segments or 1)
    return verb.danger(table, spec) if verb.danger else None


def price_words(sheet: Sheet, ability: Ability) -> Words:
    parts: list[Words] = [cost.replace('"', "") for cost in ability.cost]
    if left := ability.per and uses_left(sheet, ability):
        scene = _.plural("{n} use left this scene", "{n} uses left this scene", left)
        session = _.plural("{n} use left this session", "{n} uses left this session", left)
        parts.append(scene if ability.per == "scene" else session)
    elif ability.per:
        parts.append(_("used up"))
    return joined(parts) if parts else ""


def use_ability(table: Table[Any], ready: ReadyAbility) -> Procedure[None]:
    """Tells of it, counts the use and pays. What it gives is the system's to apply."""
    hero, ability = table.hero, ready.ability
    if ability.per:
        key = own_key(ability.name)
        hero.ability_uses[key] = hero.ability_uses.get(key, 0) + 1
    if table.narrating:
        words = _("{name} uses {ability}.", name=hero.name, ability=ability.name)
        words = words if is_named(hero.name) else _("You use {ability}.", ability=ability.name)
        gives = table.system.homebrew_rules.describe(ready.gives) if ability.gives else ()
        why = [ability.about, gives and _("It gives: {gives}.", gives=joined(gives))]
        yield Event("rule", words, why=[line for line in why if line], facts={"ability": ready.id})
    for verb, spec in ready.costs:
        yield from verb.run(table, spec)


def find_ability(sheet: Sheet, name: str) -> Ability | None:
    return next((each for each in abilities_of(sheet) if own_key(each.name) == own_key(name)), None)
