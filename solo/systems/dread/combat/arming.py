"""The hero's options to take a carried weapon in hand, and to put on carried armor."""

from collections.abc import Collection, Iterator
from fractions import Fraction
from functools import partial

from msgspec import Struct, structs

from solo.rules.combat.turns import Move
from solo.rules.procedure import Option, Procedure, Question
from solo.rules.table import Table
from solo.systems.dread import arms
from solo.systems.dread.combat import explain
from solo.systems.dread.combat.rolls import PLAIN, CombatRoll, attack_with, in_hand
from solo.systems.dread.odds import mean_hits
from solo.systems.dread.sheet import Survivor
from solo.systems.dread.weapons import WEAPONS, Weapon
from solo.words import Capitalized, Words, catalog, joined

_ = catalog(__name__)

_NO_BETTER = _("It would stop no more than what you wear")


class Change(Struct, frozen=True):
    """A change of weapon or armor that the hero could make."""

    move: Move[None]
    after: Survivor
    """A copy of the hero, with it made."""
    gain: Fraction
    """In the damage that the hero's usual blow deals, or that their armor stops."""

    @property
    def option(self) -> Option:
        return self.move.option


def weapon_changes(table: Table[Survivor], held: Weapon, gone: Collection[str] = ()) -> Iterator[Change]:
    """`held` is what the hero fights with now, and `gone` are those that they have thrown."""
    hero = table.hero
    own = {} if hero.weapon == "unarmed" else {hero.weapon: WEAPONS[hero.weapon]}
    for weapon in (own | hero.carried_weapons()).values():
        if weapon.id == hero.wielded.id or weapon.id in gone:
            continue
        after = structs.replace(hero)
        arms.wield(after, weapon.id)
        blow = attack_with(table, after, in_hand(after), PLAIN)
        detail: list[Words] = [explain.summary(blow)]
        if weapon.shots:
            detail.append(_.plural("{n} shot left", "{n} shots left", after.ammo))
        label = _("Take in hand: {weapon}", weapon=weapon.label)
        option = Option(_option_id("wield", weapon.id), label, Capitalized(joined(detail, "; ")))
        gain = _mean_damage(blow) - _mean_damage(attack_with(table, hero, held, PLAIN))
        yield Change(Move(option, partial(_wield, hero, weapon.id)), after, gain)


def changes(table: Table[Survivor]) -> dict[str, Change]:
    """All that the hero could change before blows begin, by option id."""
    if not table.hero.items:
        return {}
    found = (*weapon_changes(table, in_hand(table.hero)), *_armor_changes(table.hero))
    return {change.option.id: change for change in found}


def best_change(offered: Collection[Change]) -> str:
    """The id of the one to advise, if any is a gain."""
    best = max(offered, key=lambda change: change.gain, default=None)
    return best.option.id if best and best.gain > 0 else ""


def get_ready(table: Table[Survivor]) -> Procedure[None]:
    """Lets the hero choose from what they carry, as a fight opens."""
    while offered := changes(table):
        hero = table.hero
        blow = explain.summary(attack_with(table, hero, in_hand(hero), PLAIN))
        ready = Option("ready", _("Fight as you are"), Capitalized(blow))
        options = [ready, *(change.option for change in offered.values())]
        advice = partial(str, best_change(offered.values()) or ready.id)
        answer = yield Question(arms.RULE, _("What do you fight with?"), options, ready.id, advice=advice)
        if answer == ready.id:
            return
        yield from offered[answer].move.play()


def _armor_changes(hero: Survivor) -> Iterator[Change]:
    for key, armor in hero.carried_armor().items():
        if key != hero.worn:
            after = structs.replace(hero, worn=key)
            gain, gear = after.armor - hero.armor, hero.gear(armor.name)
            option = Option(
                _option_id("wear", key),
                _("Put on: {armor}", armor=armor.name),
                _("{armor} armor", armor=after.armor),
                moot="" if gain > 0 or (gear and gear.ability) else _NO_BETTER,
            )
            yield Change(Move(option, partial(_wear, hero, key)), after, Fraction(gain))


def _option_id(verb: str, key: str) -> str:
    return f"{verb}-{key.replace('_', '-').replace(' ', '-')}"


def _mean_damage(blow: CombatRoll) -> Fraction:
    return mean_hits(*blow.pool.strength) * blow.stats.multiplier + blow.stats.extra_damage


def _wield(hero: Survivor, weapon: str) -> Procedure[None]:
    yield arms.wield(hero, weapon)


def _wear(hero: Survivor, armor: str) -> Procedure[None]:
    yield arms.wear(hero, armor)
