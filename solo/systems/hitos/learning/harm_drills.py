"""Drills on combat scores, damage and recovery."""

from random import Random

from solo.rules.learning import Drill, Quiz, Slip, slips_from, unmarked
from solo.systems.hitos.dice import SIDES
from solo.systems.hitos.learning.roll_drills import distinct_dice
from solo.systems.hitos.resistance import consolidate, mark, shock_words, thresholds_words
from solo.systems.hitos.sheet import PENALTIES, Character, Trait
from solo.systems.hitos.terms import STATES
from solo.systems.hitos.weapons import WEAPONS, column_for, work_out_damage
from solo.words import Capitalized, Words, catalog, joined

_ = catalog(__name__)


def _sheet(**scores: int) -> Character:
    return Character(traits={trait: Trait(score) for trait, score in scores.items()})


def _stamina(random: Random) -> Quiz:
    strength, will = random.randint(2, 8), random.randint(2, 9)
    sheet = _sheet(strength=strength, will=will)
    slips = [
        ((strength + will) // 2, _("Only Will is halved.")),
        (strength + will, _("Will counts for half.")),
        (strength + (will + 1) // 2, _("Halves round down.")),
        (sheet.resistance, _("That is Resistance, which is three times Stamina.")),
    ]
    question = _("Strength is {strength} and Will is {will}. What is Stamina?", strength=strength, will=will)
    step = _(
        "Strength plus half of Will, rounded down: {strength} + {half} = {stamina}.",
        strength=strength,
        half=will // 2,
        stamina=sheet.stamina,
    )
    return Quiz(question, str(sheet.stamina), slips_from(slips), [step])


def _defense(random: Random) -> Quiz:
    reflexes, (fitness, combat) = random.randint(2, 8), random.sample(range(1, 9), 2)
    defense = _sheet(reflexes=reflexes, fitness=fitness, combat=combat).defense
    slips = [
        (defense - 5, _("Defense has a flat 5 on top of the traits.")),
        (defense + min(fitness, combat), _("Only one of the two skills counts.")),
        (defense - abs(fitness - combat), _("The higher of the two skills counts.")),
    ]
    question = _(
        "Reflexes is {reflexes}, Fitness {fitness} and Combat {combat}. What is Defense?",
        reflexes=reflexes,
        fitness=fitness,
        combat=combat,
    )
    step = _(
        "Reflexes, the higher skill and 5: {reflexes} + {skill} + 5 = {defense}.",
        reflexes=reflexes,
        skill=max(fitness, combat),
        defense=defense,
    )
    return Quiz(question, str(defense), slips_from(slips), [step])


def _damage(random: Random) -> Quiz:
    dice, weapon = distinct_dice(random), random.choice(["unarmed", "light", "melee", "pistol", "rifle"])
    bonus, armor, invoked = random.randint(2, 3), random.randint(0, 1), random.random() < 0.4
    plain, _why = work_out_damage(column_for(weapon), dice, bonus, armor)
    if invoked:
        dice.apply_aspect("for", (), ())
    damage, why = work_out_damage(column_for(weapon), dice, bonus, armor)
    by_counted_die = dice.reading.die + bonus - armor
    slips = [
        (plain, _("An aspect in your favour also moves the damage one column up.")),
        (damage - bonus, _("The damage bonus is added to the dice.")),
        (damage + armor, _("Armor is taken off the damage.")),
        (by_counted_die, _("The weapon says which dice deal damage, whichever one made the hit.")),
    ]
    question = _(
        "You hit with {dice} ({aspect}). Weapon: {weapon}; damage bonus {bonus}; their armor {armor}. How much damage?",
        dice=joined(dice.first),
        aspect=_("an aspect invoked") if invoked else _("no aspect"),
        weapon=WEAPONS.label(weapon),
        bonus=bonus,
        armor=armor,
    )
    return Quiz(question, str(damage), slips_from(slips), why, unmarked(SIDES, dice.first))


def _state_words(state: str) -> Words:
    name = Capitalized(STATES.label(state))
    return joined((name, f"−{PENALTIES[state]}")) if state in ("wounded", "incapacitated") else name


def _state(random: Random) -> Quiz:
    sheet = _sheet(strength=random.randint(3, 7), will=4)
    mark(sheet, sheet.stamina * random.randint(1, 3) + random.randint(-1, 1))
    causes = {
        "healthy": _("You are healthy only while the damage is no more than your Stamina."),
        "wounded": _("You are wounded from one past your Stamina up to twice your Stamina."),
        "incapacitated": _("You are incapacitated past twice your Stamina, while any Resistance is left."),
        "dying": _("You are dying only when all your Resistance is gone."),
    }
    slips = [Slip(_state_words(state), cause) for state, cause in causes.items() if state != sheet.state]
    question = _(
        "Your Stamina is {stamina}, and small wounds have added up to {damage}. What is your state?",
        stamina=sheet.stamina,
        damage=sheet.damage,
    )
    return Quiz(question, _state_words(sheet.state), slips, [thresholds_words(sheet), causes[sheet.state]])


def _rest(random: Random) -> Quiz:
    sheet, old, fresh = _sheet(strength=6, will=4), random.choice([0, 2, 4]), random.randint(3, 11)
    sheet.damage, sheet.consolidated = old + fresh, old
    consolidate(sheet)
    slips = [
        ((old + fresh) // 2, _("A rest does nothing for damage that is already consolidated.")),
        (old + (fresh + 1) // 2, _("By our ruling, the half that is erased rounds up.")),
        (old, _("Only half of the fresh damage is erased: the rest consolidates.")),
    ]
    question = _(
        "You have {fresh} fresh damage and {old} consolidated, and rest for four hours. How much is left?",
        fresh=fresh,
        old=old,
    )
    left = _(
        "That leaves {old} + {rest} = {damage}, all of it consolidated.",
        old=old,
        rest=sheet.damage - old,
        damage=sheet.damage,
    )
    return Quiz(question, str(sheet.damage), slips_from(slips), [shock_words(fresh), left])


DRILLS = (
    Drill("stamina", _("Stamina"), "hitos.sheet", _stamina),
    Drill("defense", _("Defense"), "hitos.sheet", _defense),
    Drill("damage", _("Damage from the dice"), "hitos.weapons", _damage),
    Drill("state", _("States of health"), "hitos.health", _state),
    Drill("rest", _("Rest and consolidated damage"), "hitos.recovery", _rest),
)
