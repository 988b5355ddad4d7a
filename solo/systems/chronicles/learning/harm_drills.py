"""Drills on wounds and attacks. The rules themselves work out each answer."""

from operator import attrgetter
from random import Random

from solo.rules.arguments import duration_words
from solo.rules.learning import Drill, Quiz, slips_from
from solo.systems.chronicles import explain
from solo.systems.chronicles.armory import ARMOR_NAMES, ARMORS, WEAPONS
from solo.systems.chronicles.combat.fighter import Fighter
from solo.systems.chronicles.combat.hits import damage_to, hit_of, through_armor
from solo.systems.chronicles.combat.strike import PLAIN, attack_action, traits_of
from solo.systems.chronicles.explain import dice_words
from solo.systems.chronicles.healing import HEALING_MINUTES
from solo.systems.chronicles.health import Damage, damage_of, mark, track_words, wounds_of
from solo.systems.chronicles.sheet import Character
from solo.systems.chronicles.terms import TRAIT_NAMES
from solo.words import catalog, joined

_ = catalog(__name__)

_WORDS = attrgetter("words")


def _overflow(random: Random) -> Quiz:
    sheet = Character(attributes={"stamina": random.randint(1, 4)}, lethal=random.randint(0, 2))
    free, extra = random.randint(0, 2), random.randint(1, 2)
    sheet.bashing = sheet.health - sheet.lethal - free
    blow = damage_of(free + extra, random.choice(("bashing", "lethal")))
    question = _(
        "You have {track}, and take {blow}. What is on the track now?",
        track=track_words(sheet),
        blow=blow.words,
    )
    filled = Damage(sheet.bashing + free * bool(blow.bashing), sheet.lethal + free * bool(blow.lethal))
    mark(sheet, blow)
    rule = _("On a full track, each further bashing or lethal point turns one bashing into lethal.")
    too_severe = Damage(filled.bashing - extra, filled.lethal, extra)
    too_long = Damage(filled.bashing, filled.lethal + extra)
    slips = [
        (filled, _("Damage does not stop at the last box.")),
        (too_severe, _("Nothing turns aggravated while any bashing is left.")),
        (too_long, _("The track never grows: old wounds get worse.")),
    ]
    split = _("Points that find an empty box: {free}. Points left over: {extra}.", free=free, extra=extra)
    return Quiz(question, wounds_of(sheet).words, slips_from(slips, _WORDS), [split, rule])


def _penalty(random: Random) -> Quiz:
    sheet = Character(attributes={"stamina": random.randint(1, 5)}, lethal=random.randint(1, 2))
    sheet.bashing = sheet.health - sheet.lethal - random.randint(0, 3)
    rule = _("The last three boxes cost 1, 2 and 3 dice.")
    slips = [
        (sheet.wounds, _("Only the last three boxes matter, not the number of wounds.")),
        (sum(range(sheet.penalty + 1)), _("The penalties are not added up: the worst one counts.")),
        (0, _("Bashing fills boxes like any other damage.")),
        (sheet.penalty + 1, rule),
    ]
    question = _("You have {track}. How many dice does each roll lose?", track=track_words(sheet))
    solution = [_("Empty boxes: {count}.", count=sheet.health - sheet.wounds), rule]
    return Quiz(question, str(sheet.penalty), slips_from(slips), solution)


def _healing_time(random: Random) -> Quiz:
    wounds = Damage(random.randint(1, 3), random.randint(1, 2), random.randint(0, 1))
    times = [getattr(wounds, kind) * minutes for kind, minutes in HEALING_MINUTES.items()]
    rule = _(
        "A point of bashing takes 15 minutes, of lethal 2 days, and of aggravated a week, one after another."
    )
    slips = (
        (max(times), _("Wounds heal one at a time, not together.")),
        (
            sum(times) + wounds.lethal * HEALING_MINUTES["bashing"],
            _("A lethal wound heals outright, without turning to bashing."),
        ),
        (sum(times) - times[1] // 2, rule),
    )
    question = _("A mortal has {wounds}. How long until it has all healed?", wounds=wounds.words)
    total = duration_words(sum(times))
    adding = joined([joined((duration_words(time) for time in times if time), " + "), total], " = ")
    return Quiz(question, total, slips_from(slips, duration_words), [rule, adding])


def _defense(random: Random) -> Quiz:
    (wits, dexterity), athletics = random.sample(range(1, 6), 2), random.randint(1, 3)
    sheet = Character(attributes={"wits": wits, "dexterity": dexterity}, skills={"athletics": athletics})
    rule = _("Defense is the lower of Wits and Dexterity, plus Athletics.")
    slips = [
        (max(wits, dexterity) + athletics, _("The lower of the two Attributes counts, not the higher.")),
        (min(wits, dexterity), _("Athletics is added too.")),
        (wits + dexterity, _("Only one of the two Attributes counts.")),
    ]
    question = _(
        "You have Wits {wits}, Dexterity {dexterity} and Athletics {athletics}. What is your Defense?",
        wits=wits,
        dexterity=dexterity,
        athletics=athletics,
    )
    adding = f"{min(wits, dexterity)} + {athletics} = {sheet.defense}"
    return Quiz(question, str(sheet.defense), slips_from(slips), [rule, adding])


def _attack_pool(random: Random) -> Quiz:
    weapon = WEAPONS[random.choice(("machete", "baton", "crowbar", "light pistol", "light revolver"))]
    rating, dots, defense = random.randint(2, 4), random.randint(2, 4), random.randint(1, 3)
    sheet = Character(attributes={"strength": rating, "dexterity": rating}, weapon=weapon.id)
    attacker = Fighter(sheet, True)
    attribute, skill = traits_of(attacker, PLAIN)
    sheet.skills[skill] = dots
    target = Character(name=str(_("the foe")), attributes={"wits": defense, "dexterity": defense})
    side = attack_action(attacker, Fighter(target, False), PLAIN).side
    size = side.pool().size
    slips = [
        (rating + dots, _("Defense comes off every attack but a shot.")),
        (rating + dots - defense, _("Defense does nothing against firearms.")),
        (size + weapon.damage, _("A weapon's damage is added to the successes, not to the pool.")),
    ]
    question = _(
        "You have {attribute} {rating}, {skill} {dots} and a weapon ({weapon}, damage +{damage}). "
        "The foe has Defense {defense}. What do you roll?",
        attribute=TRAIT_NAMES[attribute],
        rating=rating,
        skill=TRAIT_NAMES[skill],
        dots=dots,
        weapon=weapon.name,
        damage=weapon.damage,
        defense=defense,
    )
    return Quiz(question, dice_words(size), slips_from(slips, dice_words), [explain.sum_line(side)])


def _armor(random: Random) -> Quiz:
    weapon = WEAPONS[random.choice(("machete", "axe", "heavy pistol", "shotgun", "rifle"))]
    armor = ARMORS[random.choice(("kevlar vest", "flak jacket", "chainmail"))]
    successes = random.randint(2, 5)
    hit = hit_of(Fighter(Character(weapon=weapon.id), True), PLAIN, successes)
    damage, why = damage_to(Character(armor=armor.id), hit, hit.points)
    slips = (
        (Damage(lethal=hit.points), _("Armor applies to every hit on what it covers.")),
        (
            through_armor(successes, hit, armor),
            _("A weapon's damage is added to the successes, not to the pool."),
        ),
        (
            Damage(lethal=max(0, hit.points - armor.general - armor.ballistic)),
            _("Ballistic armor only softens bullets: it takes no points away."),
        ),
        (
            Damage(lethal=max(0, hit.points - armor.general)),
            _("Ballistic armor turns a bullet's points to bashing, and some bashing always gets through."),
        ),
    )
    question = _(
        "An attack ({weapon}, damage +{damage}) gets {successes} on a mortal in armor "
        "({armor}, {general}/{ballistic}). What do they take?",
        weapon=weapon.name,
        damage=weapon.damage,
        successes=explain.successes_words(successes),
        armor=ARMOR_NAMES.label(armor.id),
        general=armor.general,
        ballistic=armor.ballistic,
    )
    return Quiz(question, damage.words, slips_from(slips, _WORDS), [hit.words, *why])


DRILLS = (
    Drill("penalty", _("Wound penalties"), "chronicles.health", _penalty),
    Drill("overflow", _("A full Health track"), "chronicles.health", _overflow),
    Drill("healing", _("Healing time"), "chronicles.healing", _healing_time),
    Drill("defense", _("Working out Defense"), "chronicles.defense", _defense),
    Drill("attack", _("An attack's pool"), "chronicles.attacks", _attack_pool),
    Drill("armor", _("Damage and armor"), "chronicles.armor", _armor),
)
