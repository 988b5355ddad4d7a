"""A vampire's hunger: what waking costs, and drinking from someone. These rules are ours, not the book's."""

from solo.rules.arguments import Arguments
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.verbs import Verb
from solo.systems.chronicles import conditions
from solo.systems.chronicles.events import remark
from solo.systems.chronicles.health import MOST_DAMAGE, Damage, hurt, wound
from solo.systems.chronicles.resources import EMPTY_VEINS, shift_vitae
from solo.systems.chronicles.sheet import Character
from solo.words import Words, catalog

_ = catalog(__name__)

HUNGER = "hunger"
"""The optional rule."""


def applies_to(table: Table[Character], sheet: Character) -> bool:
    return sheet.is_vampire and HUNGER in table.optional_rules


def pays_to_wake(table: Table[Character], sheet: Character) -> bool:
    """Only the hero does: the others feed out of sight."""
    return applies_to(table, sheet) and sheet.id == table.hero.id


def wake(sheet: Character, nights: int) -> Procedure[None]:
    """Each night costs a Vitae, or with none left a lethal wound, until torpor."""
    if sheet.down or not nights:
        return
    paid = min(nights, sheet.vitae)
    if paid:
        yield remark(_("{name} spends blood to wake.", name=sheet.name), "hunger")
        yield from shift_vitae(sheet, -paid)
    if paid < nights:
        yield remark(_("{name} has no blood to wake with, and withers.", name=sheet.name), "hunger", "bad")
        to_torpor = max(1, sheet.health - sheet.lethal - sheet.aggravated)
        why = _("Waking with no Vitae does 1 lethal damage.")
        yield from hurt(sheet, Damage(lethal=min(nights - paid, to_torpor)), (why,))
        yield from conditions.gain(sheet, EMPTY_VEINS)


def blood_from_bite(biter: Character, victim: Character, damage: Damage) -> int:
    """The Vitae that a bite draws, and that the biter has room for."""
    drawn = min(damage.total, victim.vitae) if victim.is_vampire else damage.lethal
    return min(drawn, biter.full_vitae - biter.vitae)


def drink(drinker: Character, victim: Character, vitae: int) -> Procedure[None]:
    if vitae:
        yield remark(_("{name} drinks from {victim}.", name=drinker.name, victim=victim.name), "hunger")
        yield from shift_vitae(victim, -vitae)
        yield from shift_vitae(drinker, vitae)


def _read_feed(arguments: Arguments) -> tuple[str, int]:
    return arguments.head.need_character().id, arguments.head.number(1, MOST_DAMAGE) or 1


def _blood_left(victim: Character) -> int:
    return victim.vitae if victim.is_vampire else 0 if victim.dead else 2 * victim.health


def _cannot_feed(table: Table[Character], spec: tuple[str, int]) -> Words | None:
    hero, victim = table.hero, table.character(spec[0])
    if not hero.is_vampire:
        return _("Only a vampire can feed")
    if victim is hero or not _blood_left(victim):
        return _("{name} has no blood to give", name=victim.name)
    return _("No room for more Vitae") if hero.vitae == hero.full_vitae else None


def _feed(table: Table[Character], spec: tuple[str, int]) -> Procedure[None]:
    hero, victim = table.hero, table.character(spec[0])
    if reason := _cannot_feed(table, spec):
        yield remark(_("{reason}.", reason=reason), "hunger")
        return
    vitae = min(spec[1], _blood_left(victim), hero.full_vitae - hero.vitae)
    yield from drink(hero, victim, vitae)
    if not victim.is_vampire:
        yield from wound(table, victim, Damage(lethal=vitae), (_("Each Vitae taken is 1 lethal damage."),))


VERBS = (Verb(("feed", "beber", "alimentarse"), _read_feed, _feed, _cannot_feed),)
