"""The Health track: marking damage, and what a full track does."""

from msgspec import Struct

from solo.rules.arguments import Arguments
from solo.rules.events import Event
from solo.rules.procedure import Procedure
from solo.rules.verbs import Verb
from solo.systems.chronicles.action import Action, side_roll
from solo.systems.chronicles.pools import Side
from solo.systems.chronicles.reading import Verbs, read_subject, subject
from solo.systems.chronicles.resources import changed
from solo.systems.chronicles.sheet import Character, Stage
from solo.systems.chronicles.traits import DAMAGE, TRAIT_NAMES
from solo.words import Words, catalog, joined

_ = catalog(__name__)

MOST_DAMAGE = 100
_STAYING_UP = _("Failure means falling unconscious. Wound penalties do not apply.")


class Damage(Struct, frozen=True):
    bashing: int = 0
    lethal: int = 0
    aggravated: int = 0

    @property
    def total(self) -> int:
        return self.bashing + self.lethal + self.aggravated

    @property
    def words(self) -> Words:
        parts = [
            (self.aggravated, _("{n} aggravated", n=self.aggravated)),
            (self.lethal, _("{n} lethal", n=self.lethal)),
            (self.bashing, _("{n} bashing", n=self.bashing)),
        ]
        return joined(words for points, words in parts if points) if self.total else _("no damage")


def damage_of(points: int, kind: str) -> Damage:
    return Damage(**{kind: points})


def wounds_of(sheet: Character) -> Damage:
    return Damage(sheet.bashing, sheet.lethal, sheet.aggravated)


def marks(sheet: Character) -> str:
    return "*" * sheet.aggravated + "X" * sheet.lethal + "/" * sheet.bashing


def track_words(sheet: Character) -> Words:
    return _("{wounds} in {boxes} boxes", wounds=wounds_of(sheet).words, boxes=sheet.health)


def mark(sheet: Character, damage: Damage) -> None:
    for kind in ("aggravated", "lethal", "bashing"):
        for _point in range(getattr(damage, kind)):
            _mark_point(sheet, kind)


def _mark_point(sheet: Character, kind: str) -> None:
    if not sheet.track_is_full:
        setattr(sheet, kind, getattr(sheet, kind) + 1)
    elif sheet.bashing:
        sheet.bashing -= 1
        if kind == "aggravated":
            sheet.aggravated += 1
        else:
            sheet.lethal += 1
    elif sheet.lethal:
        sheet.lethal -= 1
        sheet.aggravated += 1


def hurt(sheet: Character, damage: Damage, why: tuple[Words, ...] = ()) -> Procedure[None]:
    """Marks the damage. Whether a mortal stays conscious is a roll of its own."""
    if sheet.dead or not damage.total:
        return
    was_bleeding = sheet.bleeding
    if sheet.wounds + damage.total > sheet.health:
        why += (_("With every box filled, each further point makes the mildest wound worse."),)
    mark(sheet, damage)
    sheet.treated = False
    words = _(
        "{name} takes {damage}; now {track}.", name=sheet.name, damage=damage.words, track=track_words(sheet)
    )
    if sheet.penalty:
        words = _("{wound} Rolls are at −{penalty}.", wound=words, penalty=sheet.penalty)
        why += (_("The last three boxes cost 1, 2 and 3 dice."),)
    facts = {"character": sheet.id, "damage": damage.total, "track": marks(sheet)}
    yield Event("change", words, "chronicles.health", "bad", why=why, facts=facts)
    if sheet.aggravated >= sheet.health:
        yield die(sheet)
    elif sheet.is_vampire and sheet.track_is_full and not sheet.bashing and not sheet.down:
        sheet.down = True
        yield changed(sheet, _("{name} falls into torpor.", name=sheet.name), "vampires", "bad", down=True)
    elif sheet.bleeding and not was_bleeding:
        words = _("{name} is bleeding to death: a point a minute until treated.", name=sheet.name)
        yield changed(sheet, words, "dying", "bad", bleeding=True)


def die(sheet: Character) -> Event:
    sheet.down = sheet.dead = True
    if sheet.is_vampire:
        return changed(sheet, _("{name} meets Final Death.", name=sheet.name), "vampires", "bad", dead=True)
    return changed(sheet, _("{name} dies.", name=sheet.name), "dying", "bad", dead=True)


def stay_conscious(table: Stage, sheet: Character) -> Procedure[None]:
    if sheet.down or sheet.is_vampire or not sheet.track_is_full:
        return
    stamina = Side(sheet.name, ("stamina",), [(TRAIT_NAMES["stamina"], sheet.dots("stamina"))])
    reading = yield from side_roll(table, sheet, Action(stamina, "chronicles.dying"), _STAYING_UP)
    if not reading.succeeded:
        sheet.down = True
        yield changed(sheet, _("{name} falls unconscious.", name=sheet.name), "dying", "bad", down=True)


def wound(table: Stage, sheet: Character, damage: Damage, why: tuple[Words, ...] = ()) -> Procedure[None]:
    """Damage outside a fight."""
    if damage.total:
        yield from hurt(sheet, damage, why)
        yield from stay_conscious(table, sheet)


def read_damage(arguments: Arguments) -> tuple[Damage, str]:
    points = arguments.head.need_number(0, MOST_DAMAGE)
    return damage_of(points, arguments.head.need_word(DAMAGE, _("a kind of damage"))), read_subject(arguments)


VERBS: Verbs = (
    Verb(("damage", "daño"), read_damage, lambda table, spec: wound(table, subject(table, spec[1]), spec[0])),
)
