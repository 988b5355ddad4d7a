"""From an attack's successes to wounds: weapons, cover, armor and Tilts."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from solo.rules.events import Event
from solo.rules.homebrew.abilities import ReadyAbility
from solo.rules.procedure import Procedure
from solo.systems.chronicles import conditions
from solo.systems.chronicles.abilities import ATTACKED
from solo.systems.chronicles.armory import NO_ARMOR, Armor, Weapon
from solo.systems.chronicles.combat.fighter import Fighter
from solo.systems.chronicles.combat.strike import Strike, attack_side, is_suppressed, standing_with
from solo.systems.chronicles.events import remark
from solo.systems.chronicles.health import Damage, hurt
from solo.systems.chronicles.pools import Source
from solo.systems.chronicles.resources import shift_willpower
from solo.systems.chronicles.sheet import Character
from solo.words import Words, catalog, joined, listed

_ = catalog(__name__)


class Hit(Struct, frozen=True):
    """An attack that has succeeded, before cover and armor."""

    successes: int
    bonus: int = 0
    lethal: bool = False
    bullet: bool = False
    ranged: bool = False
    piercing: int = 0
    part: str = ""
    stuns: bool = False
    ignores_armor: bool = False
    added: tuple[Source, ...] = ()
    """The damage from each of the attacker's abilities."""
    wards: tuple[Source, ...] = ()
    """The armor from each of the target's."""

    def dealt_with(self, abilities: Sequence[ReadyAbility]) -> "Hit":
        added = [(ready.name, ready.gives.damage) for ready in abilities if ready.gives.damage]
        return replace(self, added=(*self.added, *added)) if added else self

    def taken_with(self, abilities: Sequence[ReadyAbility]) -> "Hit":
        wards = [(ready.name, ready.gives.armor) for ready in abilities if ready.gives.armor]
        return replace(self, wards=(*self.wards, *wards)) if wards else self

    @property
    def whole_bonus(self) -> int:
        return self.bonus + sum(points for _name, points in self.added) if self.added else self.bonus

    @property
    def points(self) -> int:
        return max(0, self.successes + self.whole_bonus)

    @property
    def words(self) -> Words:
        raw = Damage(lethal=self.points) if self.lethal else Damage(self.points)
        return _(
            "Successes {successes}, weapon {bonus}: {raw}.",
            successes=self.successes,
            bonus=joined([f"{self.bonus:+d}", *_signed(self.added)]),
            raw=raw.words,
        )


def _signed(sources: Sequence[Source]) -> list[Words]:
    return [joined([name, f"{points:+d}"], " ") for name, points in sources]


def hit_of(attacker: Fighter, strike: Strike, successes: int) -> Hit:
    return _plain_hit(attacker, strike, successes).dealt_with(standing_with(attacker, strike))


def _plain_hit(attacker: Fighter, strike: Strike, successes: int) -> Hit:
    weapon, sheet = strike.weapon(attacker), attacker.sheet
    if weapon is None:
        bites = sheet.bite is not None
        return Hit(successes, sheet.bite or 0, lethal=bites, piercing=strike.piercing, part=strike.part)
    shot = strike.is_shot(attacker)
    return Hit(
        successes,
        weapon.damage - (shot and is_suppressed(attacker)),
        lethal=True,
        bullet=shot,
        ranged=strike.is_ranged(attacker),
        piercing=max(strike.piercing, sheet.piercing, int("piercing" in weapon.qualities)),
        part=strike.part,
        stuns="stun" in weapon.qualities,
    )


def damage_words(hit: Hit | None) -> Words:
    """Tells the player what a hit would do."""
    if hit is None:
        return _("A touch does no damage.")
    if hit.lethal:
        return _("A hit does its successes {bonus:+d} in lethal damage, before armor.", bonus=hit.whole_bonus)
    if hit.added:
        return _(
            "A hit does its successes {bonus:+d} in bashing damage, before armor.", bonus=hit.whole_bonus
        )
    return _("A hit does its successes in bashing damage, before armor.")


def killing_blow(attacker: Fighter, strike: Strike) -> Hit:
    hit = hit_of(attacker, strike, max(1, attack_side(attacker, strike).pool().size))
    return Hit(hit.successes, hit.bonus, hit.lethal, ignores_armor=True, added=hit.added)


def bite(biter: Character, successes: int) -> Hit:
    if biter.bite is not None or biter.is_vampire:
        return Hit(successes, biter.bite or 0, lethal=True)
    return Hit(successes, -1)


def grapple_hit(successes: int, weapon: Weapon | None) -> Hit:
    """The damage move of a grapple."""
    if weapon is None:
        return Hit(successes)
    piercing = int("piercing" in weapon.qualities)
    return Hit(successes, weapon.damage, lethal=True, bullet=weapon.short_range > 0, piercing=piercing)


def through_armor(points: int, hit: Hit, armor: Armor) -> Damage:
    ballistic = armor.ballistic if hit.bullet else 0
    general = max(0, armor.general - max(0, hit.piercing - ballistic))
    lethal = max(0, points - max(0, ballistic - hit.piercing)) if hit.lethal else 0
    left = max(0, points - general)
    lethal = max(0, lethal - general)
    return Damage(max(left - lethal, int(hit.lethal and points > 0 and not left)), lethal)


def _is_protected(sheet: Character, worn: Armor, hit: Hit) -> bool:
    if not worn.id or hit.ignores_armor:
        return False
    return (hit.part or "torso") in worn.covers or (hit.part == "head" and sheet.helmet)


def damage_to(sheet: Character, hit: Hit, points: int) -> tuple[Damage, list[Words]]:
    """What a hit's points come to on this character, with the lines that explain it."""
    damage = Damage(lethal=points) if hit.lethal else Damage(points)
    why: list[Words] = []
    worn = sheet.worn
    is_protected = _is_protected(sheet, worn, hit)
    armor = worn if is_protected else NO_ARMOR
    if hit.wards:
        armor = replace(armor, general=max(0, armor.general + sum(points for _name, points in hit.wards)))
        why.append(_("Added to general armor: {abilities}.", abilities=listed(_signed(hit.wards))))
    if is_protected or hit.wards:
        damage = through_armor(points, hit, armor)
        rating: list[Words] = [f"{armor.general}/{armor.ballistic}"]
        rating += [_("piercing {points}", points=hit.piercing)] if hit.piercing else []
        why.append(
            _(
                "Armor {rating}: ballistic armor turns a bullet's lethal points "
                "to bashing, then general armor takes points away. That leaves {damage}.",
                rating=joined(rating),
                damage=damage.words,
            )
        )
    elif worn.id:
        why.append(_("The blow goes round the armor."))
    if sheet.is_vampire and damage.lethal:
        damage = Damage(damage.total)
        why.append(_("A vampire takes only bashing from mundane weapons."))
    return damage, why


def past_cover(target: Fighter, hit: Hit) -> int:
    """The points of a hit that get past any human shield or cover."""
    shield, cover = target.human_shield, target.state.cover
    if not hit.ranged or not (shield or cover):
        return hit.points
    rating = cover.durability if cover else 0
    if shield:
        rating = shield.sheet.dots("stamina") + shield.sheet.worn.general
    durability = max(0, rating - hit.piercing)
    stopped = durability // 2 if cover and cover.transparent and not shield else durability
    return 0 if durability > hit.whole_bonus else max(0, hit.points - stopped)


def apply_hit(target: Fighter, hit: Hit) -> Procedure[Damage]:
    """Takes a hit through cover and armor to wounds and Tilts. Returns the damage that the target takes."""
    why = [hit.words]
    points = past_cover(target, hit)
    if hit.ranged and (target.human_shield or target.state.cover):
        yield from _hit_cover(target, hit, points)
        why.append(_("Cover takes away {stopped}.", stopped=hit.points - points))
    damage, more = damage_to(target.sheet, hit, points)
    if not damage.total:
        yield Event("rule", _("{name} is unharmed.", name=target.name), "chronicles.armor", why=[*why, *more])
        return damage
    yield from hurt(target.sheet, damage, (*why, *more))
    # Any lethal damage is enough to be Beaten Down.
    target.state.beating += damage.bashing + damage.lethal * (target.sheet.dots("stamina") + 1)
    if (tilt := _tilt(target.sheet, hit, damage.total)) and not target.sheet.dead:
        yield from target.suffer_tilt(tilt)
    return damage


def _hit_cover(target: Fighter, hit: Hit, points: int) -> Procedure[None]:
    """A human shield takes the whole hit, and cover the points that get past it."""
    shield, cover = target.human_shield, target.state.cover
    if shield:
        yield remark(_("{shield} is in the way.", shield=shield.name), "cover")
        yield from apply_hit(shield, replace(hit, wards=()).taken_with(shield.standing(ATTACKED)))
        if shield.sheet.dead:
            target.state.human_shield = ""
            yield from conditions.gain(target.sheet, conditions.GUILTY)
    elif cover:
        cover.damage += points
        if not cover.stands:
            target.state.cover = None
            yield remark(_("The cover in front of {name} is shot to pieces.", name=target.name), "cover")


def touch(attacker: Fighter, target: Fighter) -> Procedure[None]:
    target.sheet.touched = True
    yield remark(_("{attacker} touches {target}.", attacker=attacker.name, target=target.name), "attacks")


def regret_death(hero: Character) -> Procedure[None]:
    """Killing someone costs Willpower when the hero's intent was something else."""
    yield remark(_("A death was no part of the intent."), "fights", "bad")
    yield from shift_willpower(hero, -1)


def _tilt(sheet: Character, hit: Hit, damage: int) -> str | None:
    """The Tilt that a hit on a part of the body causes, if any."""
    match hit.part:
        case "arm" | "leg" if damage > sheet.dots("stamina"):
            return f"{hit.part} wrack"
        case "head" if damage >= (sheet.size // 2 if hit.stuns else sheet.size):
            return "stunned"
        case "hand":
            return "arm wrack"
        case "eye":
            return "blinded"
    return None
