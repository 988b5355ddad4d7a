"""How an attack is made, and the pool that this comes to."""

from collections.abc import Sequence

from msgspec import Struct

from solo.rules.homebrew.abilities import ReadyAbility
from solo.rules.homebrew.hooks import ATTACK, DAMAGE
from solo.rules.vocabulary import Vocabulary, fold
from solo.systems.chronicles.abilities import ATTACKED, GRAPPLE, roll_occasions, with_abilities
from solo.systems.chronicles.action import Action
from solo.systems.chronicles.armory import WEAPON_NAMES, Weapon
from solo.systems.chronicles.boosts import BOOSTS, NOTHING
from solo.systems.chronicles.combat.fighter import MOST_CONCEALMENT, Fighter
from solo.systems.chronicles.pools import (
    CIRCUMSTANCES,
    WILLPOWER,
    Side,
    Source,
    damage_sources,
    side_of,
    specialty_sources,
)
from solo.systems.chronicles.resources import WILLPOWER_DICE, WILLPOWER_RESISTANCE
from solo.systems.chronicles.sheet import Character
from solo.words import Words, catalog

_ = catalog(__name__)

PARTS = Vocabulary({"arm": "brazo", "leg": "pierna", "head": "cabeza", "hand": "mano", "eye": "ojo"})
PART_PENALTIES = {"arm": -2, "leg": -2, "head": -3, "hand": -4, "eye": -5}
BURSTS = Vocabulary({"short": "corta", "medium": "media", "long": "larga"})
BURST_DICE = {"short": 1, "medium": 2, "long": 3}
BURST_ROUNDS = {"": 1, "short": 3, "medium": 10, "long": 20}

GUARDS: dict[str, tuple[Words, Words]] = {
    "willpower": (BOOSTS["willpower"][0], _("+2 Defense, or +3 to a Dodge")),
    "dodge": (_("Dodge"), _("Roll twice your Defense against it")),
}
"""The label and the detail of what the hero can do about a blow, in a fight or outside one."""

_FAMILIES = {
    "pistols": ("light revolver", "heavy revolver", "light pistol", "heavy pistol"),
    "rifles": ("rifle", "assault rifle"),
    "shotguns": ("shotgun",),
    "swords": ("rapier", "machete"),
    "clubs": ("sap", "baton", "crowbar", "tire iron"),
    "knives": ("knife",),
    "axes": ("hatchet", "axe"),
    "chains": ("chain",),
    "spears": ("spear",),
    "boxing": ("unarmed", "brass knuckles"),
    "grappling": ("grab",),
    "throwing": ("throw",),
}
"""The weapons and manners of attack that each specialty covers."""
_FAMILY_NAMES = Vocabulary(
    {
        "pistols": ("pistolas", "handguns", "revolvers", "revólveres"),
        "rifles": "rifles",
        "shotguns": "escopetas",
        "swords": "espadas",
        "clubs": "garrotes",
        "knives": "cuchillos",
        "axes": "hachas",
        "chains": "cadenas",
        "spears": "lanzas",
        "boxing": ("boxeo", "martial arts", "artes marciales"),
        "grappling": ("presa", "presas"),
        "throwing": "lanzar",
    }
)


class Strike(Struct, frozen=True):
    """How an attack is made, whoever makes it."""

    manner: str = "weapon"
    """`weapon`, `unarmed`, `throw`, `touch`, `grab` or `dazzle`."""
    part: str = ""
    burst: str = ""
    targets: int = 1
    modifier: int = 0
    specialties: tuple[str, ...] | None = None
    """The specialties that apply; None for whichever suit the weapon."""
    piercing: int = 0

    def weapon(self, attacker: Fighter) -> Weapon | None:
        weapon = attacker.weapon
        if self.manner == "touch":
            return None if attacker.gun else weapon
        return weapon if self.manner in ("weapon", "throw") else None

    @property
    def wounds(self) -> bool:
        return self.manner in ("weapon", "unarmed", "throw")

    def is_shot(self, attacker: Fighter) -> bool:
        return self.manner == "weapon" and attacker.gun is not None

    def is_ranged(self, attacker: Fighter) -> bool:
        return self.manner in ("throw", "dazzle") or self.is_shot(attacker)


PLAIN, GRAB = Strike(), Strike("grab")


def traits_of(attacker: Fighter, strike: Strike) -> tuple[str, str]:
    if strike.is_ranged(attacker):
        return "dexterity", "firearms" if strike.manner == "weapon" else "athletics"
    weapon = strike.weapon(attacker)
    skill = "weaponry" if weapon and "brawl" not in weapon.qualities else "brawl"
    return "dexterity" if strike.manner == "touch" else "strength", skill


def standing_with(attacker: Fighter, strike: Strike) -> Sequence[ReadyAbility]:
    """The attacker's abilities that are always on for this attack."""
    if not attacker.has_abilities:
        return ()
    return attacker.standing(_occasions(attacker, strike, DAMAGE), _weapons_used(attacker, strike))


def optional_with(attacker: Fighter, strike: Strike, *also: str) -> Sequence[ReadyAbility]:
    """Those that the hero may choose for it, or for what else `also` hangs on the same roll."""
    if not attacker.has_abilities:
        return ()
    occasions = _occasions(attacker, strike, *also, *[DAMAGE] * strike.wounds)
    return attacker.optional(occasions, _weapons_used(attacker, strike))


def _occasions(attacker: Fighter, strike: Strike, *also: str) -> tuple[str, ...]:
    return roll_occasions(traits_of(attacker, strike), ATTACK, *[GRAPPLE] * (strike.manner == "grab"), *also)


def short_range(attacker: Fighter, strike: Strike) -> int:
    weapon, sheet = strike.weapon(attacker), attacker.sheet
    if weapon and strike.manner == "weapon":
        return weapon.short_range
    metres = sum(map(sheet.dots, ("strength", "dexterity", "athletics"))) - (weapon.size if weapon else 0)
    return max(1, metres) * (2 if weapon and "aerodynamic" in weapon.qualities else 1)


def out_of_range(attacker: Fighter, target: Fighter, strike: Strike) -> bool:
    return strike.is_ranged(attacker) and attacker.distance(target) > 4 * short_range(attacker, strike)


def is_suppressed(attacker: Fighter) -> bool:
    gun = attacker.gun
    return gun is not None and "slow" not in gun.qualities and attacker.sheet.can_use("suppressor")


def _suited_specialties(sheet: Character, skill: str, use: str) -> list[str]:
    return [
        name
        for name in sheet.specialties.get(skill, ())
        if use in _FAMILIES.get(_FAMILY_NAMES.find(name) or "", ())
        or WEAPON_NAMES.find(name) == use
        or (sheet.gear(use) and fold(name) == fold(use))
    ]


def attack_side(attacker: Fighter, strike: Strike) -> Side:
    """An attack's pool, before anything about the target is counted."""
    sheet, weapon, traits = attacker.sheet, strike.weapon(attacker), traits_of(attacker, strike)
    side = side_of(sheet, *traits, environment=attacker.environment)
    use = strike.manner if strike.manner != "weapon" else weapon.id if weapon else "unarmed"
    wanted = _suited_specialties(sheet, traits[1], use) if strike.specialties is None else strike.specialties
    side.sources += specialty_sources(sheet, traits, wanted)
    strength = sheet.dots("strength")
    extras: list[Source] = [
        (CIRCUMSTANCES, strike.modifier),
        (_("blinded"), -attacker.blindness),
    ]
    if weapon:
        one_handed = weapon.two_handed and (len(attacker.held) > 1 or "arm wrack" in attacker.state.tilts)
        extras.append((_("too little Strength"), -(strength < weapon.strength + one_handed)))
        side.again = 9 if "9-again" in weapon.qualities else 10
    if strike.manner == "grab" and attacker.weapon and "grapple" in attacker.weapon.qualities:
        extras.append((attacker.weapon.name, attacker.weapon.damage))
    if strike.part:
        extras.append(
            (_("aiming for the {part}", part=PARTS.label(strike.part)), PART_PENALTIES[strike.part])
        )
    if sheet.things:
        extras += damage_sources(sheet, *_things_used(attacker, strike))
    side.sources += [source for source in extras if source[1]]
    return with_abilities(side, standing_with(attacker, strike))


def _weapons_used(attacker: Fighter, strike: Strike) -> list[Weapon]:
    if strike.manner != "grab":
        return [weapon for weapon in [strike.weapon(attacker)] if weapon]
    weapons = [attacker.weapons.get(attacker.state.controlled_weapon)]
    weapons += [held for held in [attacker.weapon] if held and "grapple" in held.qualities]
    return [weapon for weapon in weapons if weapon]


def _things_used(attacker: Fighter, strike: Strike) -> list[str]:
    if strike.manner == "dazzle":
        return ["flashlight"]
    suppressed = strike.is_shot(attacker) and is_suppressed(attacker)
    return [weapon.id for weapon in _weapons_used(attacker, strike)] + ["suppressor"] * suppressed


def _ranged_sources(attacker: Fighter, target: Fighter, strike: Strike, ducks: bool) -> list[Source]:
    distance, short, shot = attacker.distance(target), short_range(attacker, strike), strike.is_shot(attacker)
    hidden = MOST_CONCEALMENT if attacker.state.cover else attacker.state.concealment
    return [
        (_("aim"), attacker.state.aim if attacker.state.aimed_at == target.id else 0),
        (_("burst"), BURST_DICE.get(strike.burst, 0)),
        (_("several targets"), -strike.targets if strike.targets > 1 else 0),
        (_("range"), -(distance > short) - (distance > 2 * short)),
        (_("suppressor"), 2 * (shot and distance <= short and is_suppressed(attacker))),
        (_("concealment"), -max(target.state.concealment, target.shield_size)),
        (_("shooting from concealment"), -max(0, hidden - 1) * shot),
        (_("prone target"), -2 * (target.state.prone or ducks)),
    ]


def attack_action(
    attacker: Fighter,
    target: Fighter,
    strike: Strike,
    guard: frozenset[str] = NOTHING,
    tilts: Sequence[Source] = (),
    used: Sequence[ReadyAbility] = (),
) -> Action:
    """An attack's whole roll.

    `guard` is the target's answer to it: `willpower`, `dodge`, `prone` or `no-defense`, with the abilities `used`.
    """
    action = Action(attack_side(attacker, strike), "chronicles.attacks", hostile=not attacker.friendly)
    if strike.is_ranged(attacker):
        extras = _ranged_sources(attacker, target, strike, "prone" in guard)
    else:
        extras = [(_("prone target"), 2 * (target.state.prone and not attacker.state.prone))]
    action.side.sources += [source for source in (*extras, *tilts) if source[1]]
    if strike.manner == "dazzle":
        action.rival = target.side("stamina")
    if meets_defense(attacker, target, strike) and "no-defense" not in guard:
        _apply_defense(action, target, strike.weapon(attacker), guard, used)
    if out_of_range(attacker, target, strike):
        action.side.sources.append((_("beyond long range"), -max(0, action.side.pool().size)))
    return action


def meets_defense(attacker: Fighter, target: Fighter, strike: Strike) -> bool:
    """Whether the target's Defense applies to the attack."""
    return not strike.is_shot(attacker) and not target.helpless


def _apply_defense(
    action: Action,
    target: Fighter,
    weapon: Weapon | None,
    guard: frozenset[str],
    used: Sequence[ReadyAbility],
) -> None:
    defense = so_far = target.defense(weapon, ())
    # Each ability is credited with what it adds once Tilts and earlier attacks have been counted.
    abilities, added = [*target.standing(ATTACKED), *used], []
    for count, ready in enumerate(abilities, 1):
        before, so_far = so_far, target.defense(weapon, abilities[:count])
        added += [(ready.name, so_far - before)] * (so_far != before)
    if (target.state.dodging or "dodge" in guard) and not action.rival:
        dodge = target.side()
        dodge.traits = ("defense",)
        label = _("Dodge (2 × Defense {defense})", defense=defense)
        dodge.sources[:0] = [(label, 2 * defense), *((name, 2 * n) for name, n in added)]
        action.rival = dodge.plus(WILLPOWER, WILLPOWER_DICE) if "willpower" in guard else dodge
        action.rule, action.dodged = "chronicles.defense", True
        return
    action.side.sources.append((_("{name}'s Defense", name=target.name), -defense))
    action.side.sources += [(_("{name}'s {trait}", name=target.name, trait=name), -n) for name, n in added]
    if "willpower" in guard:
        action.side.sources.append((_("{name}'s Willpower", name=target.name), -WILLPOWER_RESISTANCE))
