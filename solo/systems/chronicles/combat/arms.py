"""Weapons and armor among a character's items: taking one in hand, and putting one on."""

from collections.abc import Callable, Collection, Mapping
from fractions import Fraction
from functools import partial

from solo.rules.procedure import Option, Procedure
from solo.rules.verbs import Attempt
from solo.rules.vocabulary import Vocabulary
from solo.systems.chronicles.armory import ARMOR_NAMES, WEAPON_NAMES, own_id
from solo.systems.chronicles.boosts import NOTHING, Offer, Spent
from solo.systems.chronicles.combat.fighter import Fighter
from solo.systems.chronicles.events import changed, remark
from solo.systems.chronicles.own_gear import armor_words, weapon_words
from solo.systems.chronicles.sheet import Character
from solo.words import Words, catalog

_ = catalog(__name__)


def _carried(
    sheet: Character, listed: Vocabulary, known: Mapping[str, object], in_use: Collection[str]
) -> list[str]:
    """The ids of the `known` things among their items."""
    ids = dict.fromkeys(
        own_id(own) if (own := sheet.gear(item.name)) else listed.find(key) or ""
        for key, item in sheet.items.items()
    )
    return [each for each in ids if each in known and each not in in_use and not sheet.is_broken(each)]


def stowed_weapons(sheet: Character) -> list[str]:
    own_off_hand = sheet.off_hand if sheet.gear(sheet.off_hand) else ""
    return _carried(sheet, WEAPON_NAMES, sheet.weapons, (sheet.weapon, own_off_hand))


def spare_armor(sheet: Character) -> list[str]:
    return _carried(sheet, ARMOR_NAMES, sheet.armors, (sheet.armor,))


def draw_words(fighter: Fighter, weapon: str) -> tuple[Words, Words]:
    drawn = fighter.weapons[weapon]
    return _("Draw: {weapon}", weapon=drawn.name), weapon_words(drawn)


def wear_words(sheet: Character, armor: str) -> tuple[Words, Words]:
    return _("Put on: {armor}", armor=ARMOR_NAMES.label(armor)), armor_words(sheet.armors[armor])


def tell_drawn(fighter: Fighter) -> Procedure[None]:
    if weapon := fighter.weapon:
        yield remark(_("{name} draws a weapon: {weapon}.", name=fighter.name, weapon=weapon.name), "weapons")


def put_on(sheet: Character, armor: str) -> Procedure[None]:
    """What they wore before joins their items, so that it is not lost."""
    old, sheet.armor = sheet.arms_held()["armor"], armor
    if old and old not in spare_armor(sheet):
        sheet.add_item(old, 1, keep=True)
    words = _("{name} puts on: {armor}.", name=sheet.name, armor=ARMOR_NAMES.label(armor))
    yield changed(sheet, words, "armor", weapon=sheet.weapon, armor=armor)


def choose_with_arms(
    hero: Fighter, offer: Callable[[], Offer], attempt: Attempt, rule: str, *, draws: bool, wears: bool
) -> Procedure[tuple[Offer, Spent]]:
    """As `Offer.choose`, outside a fight, where there is time to draw a weapon or put on armor first.

    `offer` makes the offer for the hero as they then stand.
    """
    sheet, usual = hero.sheet, hero.state.weapon
    weapons = stowed_weapons(sheet) if draws else []
    while True:
        drawing = {f"draw-{n}": each for n, each in enumerate(weapons, 1)}
        wearing = {f"wear-{n}": each for n, each in enumerate(spare_armor(sheet) if wears else (), 1)}
        others = []
        for key, weapon in drawing.items():
            is_drawn = weapon == hero.state.weapon
            chance = partial(_chance_if, hero.state, "weapon", usual if is_drawn else weapon, offer)
            others.append(Option(key, *draw_words(hero, weapon), chance, is_drawn))
        for key, armor in wearing.items():
            others.append(
                Option(key, *wear_words(sheet, armor), partial(_chance_if, sheet, "armor", armor, offer))
            )
        made = offer()
        spent = yield from made.choose(attempt, rule, others)
        taken = next(iter(spent), "")
        if taken in drawing:
            hero.state.weapon = usual if hero.state.weapon == drawing[taken] else drawing[taken]
        elif taken in wearing:
            yield from put_on(sheet, wearing[taken])
        else:
            if hero.state.weapon != usual:
                yield from tell_drawn(hero)
            return made, spent


def _chance_if(holder: object, field: str, value: str, offer: Callable[[], Offer]) -> Fraction:
    before = getattr(holder, field)
    setattr(holder, field, value)
    try:
        return offer().chance_with(NOTHING)
    finally:
        setattr(holder, field, before)
