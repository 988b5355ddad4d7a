"""What abilities give to a pool, and which of them bear on it."""

from collections.abc import Iterable
from typing import Any

from msgspec import structs

from solo.rules.homebrew.abilities import ReadyAbility, always_on, on_offer
from solo.rules.homebrew.hooks import ANY, ATTACK, DAMAGE, DEFENSE, RESISTANCE
from solo.rules.homebrew.model import own_key
from solo.rules.table import Table
from solo.systems.dread.dice import Boost, Modifier, Pool, Traits, assemble
from solo.systems.dread.sheet import Survivor
from solo.systems.dread.terms import AUTOMATIC_ROLLS, DICE, HIGHEST_ATTRIBUTE

TAKE, HARM = "take", "harm"
"""The purposes of a pool with no dice: a blow that meets no defense, and damage that is no blow."""
STRIKING = (ATTACK, "block")
_IN_A_BLOW = (*STRIKING, "dodge", TAKE)
_KINDS = {
    **dict.fromkeys(("block", "dodge"), DEFENSE),
    **dict.fromkeys(("standing", "bleeding", "mending", "breath"), RESISTANCE),
}


def pool_for(
    table: Table[Any],
    sheet: Survivor,
    traits: Traits,
    modifiers: tuple[Modifier, ...] = (),
    purpose: str = "",
    weapon: str = "",
) -> Pool:
    """A pool with all that is always on."""
    pool = assemble(sheet, traits, modifiers)
    if not (sheet.own_abilities or sheet.own_gear):
        return pool
    pool.purpose, pool.weapon = purpose, weapon or sheet.wielded.id
    return boosted(pool, always_on(table, sheet, _occasions(pool)))


def automatic_pool(table: Table[Any], sheet: Survivor, roll: str) -> Pool:
    """The pool for one of the `AUTOMATIC_ROLLS`."""
    attribute, skill = AUTOMATIC_ROLLS[roll]
    return pool_for(table, sheet, Traits(attribute, sheet.rerolls.get(roll, skill)), purpose=roll)


def boosted(pool: Pool, abilities: Iterable[ReadyAbility]) -> Pool:
    """The pool with as much of each ability as bears on it."""
    added = [boost for ready in abilities if (boost := _share(pool, ready))]
    if not added:
        return pool
    pool = structs.replace(pool, boosts=(*pool.boosts, *added))
    pool.target = max(0, min(HIGHEST_ATTRIBUTE, pool.total))
    pool.rerolls = max(0, min(DICE, pool.points + sum(boost.rerolls for boost in pool.boosts)))
    return pool


def offered_for(table: Table[Any], pool: Pool) -> list[ReadyAbility]:
    """Those that the player could choose to add to it."""
    sheet = pool.sheet
    if sheet is not table.hero or not (sheet.own_abilities or sheet.own_gear):
        return []
    return [ready for ready in on_offer(table, _occasions(pool)) if _is_worth_asking(pool, ready)]


def _is_worth_asking(pool: Pool, ready: ReadyAbility) -> bool:
    share = _share(pool, ready)
    if pool.purpose == HARM and any(verb.names[0] in ("damage", "fall") for verb, _spec in ready.costs):
        return False  # It would be offered against its own cost, without end.
    # An attacker is hurt only by a counterattack, which is too slight a reason to ask each time.
    return bool(structs.replace(share, absorb=0) if pool.purpose == ATTACK else share)


def _rolled(pool: Pool) -> set[str]:
    """The occasions that its dice are a roll of."""
    if pool.purpose in (TAKE, HARM):
        return set()
    traits = (pool.traits.attribute, pool.traits.skill)
    return {ANY, pool.purpose, _KINDS.get(pool.purpose, ANY), *(t for t in traits if isinstance(t, str))}


def _occasions(pool: Pool) -> set[str]:
    return _rolled(pool) | {ANY, DAMAGE, DEFENSE, RESISTANCE}


def _share(pool: Pool, ready: ReadyAbility) -> Boost:
    """The parts of what an ability gives that bear on this pool."""
    on, gives, purpose = ready.ability.on, ready.gives, pool.purpose
    if not _is_in_use(pool, ready):
        return Boost()
    is_rolled = not _rolled(pool).isdisjoint(on)
    deals = purpose in STRIKING and (is_rolled or DAMAGE in on)
    if purpose in _IN_A_BLOW:
        guards = is_rolled or ANY in on or DEFENSE in on or RESISTANCE in on
    else:
        guards = purpose == HARM and RESISTANCE in on
    return Boost(
        ready.name,
        gives.modifier * is_rolled,
        gives.rerolls * is_rolled,
        gives.damage * deals,
        gives.absorb * guards,
    )


def _is_in_use(pool: Pool, ready: ReadyAbility) -> bool:
    """What a weapon gives needs it in hand, and what armor gives needs it on."""
    gear = pool.sheet.gear(ready.name)
    if gear is None or gear.ability != ready.ability or gear.kind == "tool":
        return True
    return own_key(gear.name) == (pool.weapon if gear.kind == "weapon" else pool.sheet.worn)
