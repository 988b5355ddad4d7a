"""What the hero decides before an attack by or at them: which abilities to use, and which weapon to hold."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from solo.rules.events import Event
from solo.rules.homebrew.hooks import DAMAGE, DEFENSE
from solo.rules.homebrew.model import own_key
from solo.rules.procedure import Option, Procedure
from solo.rules.verbs import ROLL, Attempt, before_roll
from solo.systems.hitos.abilities import ARMOR, Abilities
from solo.systems.hitos.combat.attack import RULE, Attack
from solo.systems.hitos.combat.modifiers import ATTACK_OCCASIONS
from solo.systems.hitos.odds import success_of
from solo.systems.hitos.offers import Offer, offered
from solo.systems.hitos.payoff import NO_PAYOFF, Payoff
from solo.systems.hitos.sheet import Character
from solo.systems.hitos.weapons import Weapon
from solo.words import catalog

_ = catalog(__name__)

_ATTACKING, _DEFENDING = (*ATTACK_OCCASIONS, DAMAGE), (DEFENSE, ARMOR)
_SAME_WEAPON = _("it is just as good as the one in hand")


def prepare(
    attack: Attack, attempt: Attempt, payoff: Payoff = NO_PAYOFF, can_swap: bool = False
) -> Procedure[Attack]:
    """The attack with the abilities chosen, which are paid for as it is played. `can_swap` offers weapons too."""
    hero, offer = attack.table.hero, _offer(attack, payoff)
    while True:
        chosen = attack.how.abilities
        options = offer.options(chosen) if offer else []
        weapons = other_weapons(hero, attack.weapon) if can_swap else {}
        swaps = [wield_option(attack, key, weapon) for key, weapon in weapons.items()]
        advice = partial(_advice, attack, offer, options, weapons)
        answer = yield from before_roll(attempt, RULE, attack.stakes, options + swaps, advice)
        if answer == ROLL.id:
            break
        if answer in weapons:
            attack = attack.changed(weapon=weapons[answer], abilities=())
            offer = _offer(attack, payoff)
        elif offer:
            attack = attack.changed(abilities=offer.toggled(chosen, answer))
    if can_swap and attack.weapon != hero.in_hand:
        yield from wield(hero, attack.weapon)
    return attack


def other_weapons(hero: Character, held: Weapon) -> dict[str, Weapon]:
    """Those that the hero could take in hand instead, by option id."""
    if not hero.items:
        return {}
    by_id = {f"wield-{own_key(each.name or each.id)}".replace("_", "-"): each for each in hero.weapons()}
    return {key: weapon for key, weapon in by_id.items() if weapon != held}


def wield_option(attack: Attack, option_id: str, weapon: Weapon) -> Option:
    armed, held, hero = attack.changed(weapon=weapon, abilities=()), attack.weapon, attack.attacker
    has_ability = any((gear := hero.gear(each.name)) and gear.ability for each in (weapon, held))
    is_same = (weapon.formula, weapon.ranged) == (held.formula, held.ranged) and not has_ability
    label = _("Take in hand: {weapon}", weapon=weapon.label)
    if weapon.id == "unarmed" and not weapon.name:
        label = _("Use bare hands")
    detail = _("Takes no time; to hurt, for {damage}", damage=armed.damage_words())
    return Option(option_id, label, detail, armed.hurt_chance, moot=_SAME_WEAPON if is_same else "")


def better_weapon(
    attack: Attack, weapons: dict[str, Weapon], reaches: Callable[[Weapon], bool] = lambda weapon: True
) -> str | None:
    """The id of the best of these, if it beats the one in hand."""

    def merit(weapon: Weapon) -> tuple[bool, Fraction]:
        return reaches(weapon), _worth(attack.changed(weapon=weapon, abilities=()), NO_PAYOFF)

    best = max(weapons, key=lambda key: merit(weapons[key]), default=None)
    return best if best and merit(weapons[best]) > merit(attack.weapon) else None


def wield(hero: Character, weapon: Weapon) -> Procedure[None]:
    hero.wielded = weapon.name
    words = _("{name} changes weapon: {weapon}.", name=hero.name, weapon=weapon.label)
    yield Event("change", words, "hitos.wield", facts={"who": hero.id, "weapon": weapon.name or weapon.id})


def _offer(attack: Attack, payoff: Payoff) -> Offer | None:
    table = attack.table
    if attack.attacker is table.hero:
        occasions, abilities = _ATTACKING, offered(table, _ATTACKING, attack.weapon)
    else:
        can_act = attack.target is table.hero and not table.hero.down
        occasions, abilities = _DEFENDING, offered(table, _DEFENDING) if can_act else ()
    if not abilities:
        return None

    def using(chosen: Abilities) -> Attack:
        return attack.changed(abilities=chosen)

    return Offer(
        table,
        occasions,
        abilities,
        lambda chosen: using(chosen).stakes(),
        lambda chosen: success_of(using(chosen).chances()),
        lambda chosen: _worth(using(chosen), payoff),
        payoff,
    )


def _worth(attack: Attack, payoff: Payoff) -> Fraction:
    """Half the hero's chance of success, and the damage to be expected as a share of what makes a grave wound."""
    target, at_hero = attack.target, attack.target is attack.table.hero
    left, chances = max(1, target.resistance_left), attack.damage_chances()
    # What the hero takes past their Resistance still consolidates their wounds.
    counted = ((n if payoff.damage or at_hero else min(n, left)) * chance for n, chance in chances.items())
    harm = sum(counted, Fraction(0)) / min(left, target.stamina)
    return success_of(attack.chances()) / 2 + (-harm if at_hero else harm) + payoff.worth_of(attack.bonus)


def _advice(attack: Attack, offer: Offer | None, options: list[Option], weapons: dict[str, Weapon]) -> str:
    return better_weapon(attack, weapons) or (
        offer.advice(attack.how.abilities, options) if offer else ROLL.id
    )
