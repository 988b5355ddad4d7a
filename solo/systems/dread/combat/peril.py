"""Tells when the hero is so near to going down that auto-play must hand back."""

from fractions import Fraction
from math import prod

from msgspec import structs

from solo.rules.odds import percent
from solo.systems.dread.combat.attacks import prepare_attack
from solo.systems.dread.combat.battlefield import Battlefield
from solo.systems.dread.combat.damage import forecast
from solo.systems.dread.combat.rolls import PLAIN
from solo.systems.dread.health import Wounds, mark
from solo.systems.dread.sheet import Survivor
from solo.words import Words, catalog

_ = catalog(__name__)

REAL_CHANCE = Fraction(1, 10)


def peril(field: Battlefield) -> Words | None:
    """Why to hand back, if a blow from each foe has a real chance of finishing a hero who does not defend."""
    hero = field.hero
    foes = field.fight.opponents(hero)
    # Against one foe there is always a turn to defend with, and a deadly blow then gives its own warning.
    if not hero.penalty and len(foes) < 2:
        return None
    chance = 1 - prod((1 - _chance_to_finish(field, foe) for foe in foes), start=Fraction(1))
    if chance < REAL_CHANCE:
        return None
    return _("undefended, the next blows have a {chance} chance to finish you", chance=percent(chance))


def _chance_to_finish(field: Battlefield, foe: Survivor) -> Fraction:
    attack, offered = prepare_attack(field, foe, field.hero, PLAIN)
    landings = forecast(attack.stats, offered["take"].stats)
    return sum((p for landing, p in landings if _finishes(field.hero, landing.wounds)), Fraction())


def _finishes(hero: Survivor, wounds: Wounds) -> bool:
    after = structs.replace(hero)
    return not all(mark(after, wounds.level) for _wound in range(wounds.count)) or after.exhausted
