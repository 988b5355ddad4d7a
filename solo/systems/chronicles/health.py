"""The Health track: marking damage, and what a full track does."""

from msgspec import Struct
from msgspec.structs import replace

from solo.rules.arguments import Arguments
from solo.rules.events import Event
from solo.rules.homebrew.hooks import RESISTANCE
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.verbs import MAY_KILL, MAY_PUT_DOWN
from solo.systems.chronicles.abilities import with_standing
from solo.systems.chronicles.action import Action, reflexive_roll
from solo.systems.chronicles.clauses import read_recipient
from solo.systems.chronicles.danger import harmful_verb
from solo.systems.chronicles.events import changed, narrated
from solo.systems.chronicles.pools import Side
from solo.systems.chronicles.sheet import Character
from solo.systems.chronicles.terms import DAMAGE, TRAIT_NAMES
from solo.words import Words, catalog, listed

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
        return listed(words for points, words in parts if points) if self.total else _("no damage")


def damage_of(points: int, kind: str) -> Damage:
    return Damage(**{kind: points})


def wounds_of(sheet: Character) -> Damage:
    return Damage(sheet.bashing, sheet.lethal, sheet.aggravated)


def marks(sheet: Character) -> str:
    """The filled Health boxes as they are drawn, worst first."""
    return "*" * sheet.aggravated + "X" * sheet.lethal + "/" * sheet.bashing


def track_words(sheet: Character) -> Words:
    return _("{wounds} in {boxes} boxes", wounds=wounds_of(sheet).words, boxes=sheet.health)


def mark(sheet: Character, damage: Damage) -> None:
    """Fills Health boxes. On a full track, each point makes the mildest wound worse."""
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


def danger_of(sheet: Character, damage: Damage) -> Words | None:
    """`MAY_KILL` if this damage would kill them or leave them bleeding, `MAY_PUT_DOWN` if they might fall."""
    if not damage.total or sheet.wounds + damage.total < sheet.health:
        return None
    after = replace(sheet, treated=False)
    mark(after, damage)
    if after.aggravated >= after.health or after.bleeding:
        return MAY_KILL
    return None if after.is_vampire and after.bashing else MAY_PUT_DOWN


def hurt(sheet: Character, damage: Damage, why: tuple[Words, ...] = ()) -> Procedure[None]:
    """Marks damage and reports what follows, short of the roll to `stay_conscious`."""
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


def stay_conscious(
    table: Table[Character], sheet: Character, foe: Character | None = None
) -> Procedure[None]:
    """Makes a mortal whose Health track is full roll Stamina, or fall unconscious. Before a `foe`, it is narrated."""
    if sheet.down or sheet.is_vampire or not sheet.track_is_full:
        return
    stamina = Side(sheet.name, ("stamina",), [(TRAIT_NAMES["stamina"], sheet.dots("stamina"))])
    action = Action(with_standing(table, sheet, stamina, RESISTANCE), "chronicles.dying")
    result = yield from reflexive_roll(table, sheet, action, _STAYING_UP, occasions=[RESISTANCE])
    if not result.succeeded:
        sheet.down = True
        fall = changed(sheet, _("{name} falls unconscious.", name=sheet.name), "dying", "bad", down=True)
        yield from narrated(table, fall, "fall", sheet, foe) if foe else [fall]


def wound(
    table: Table[Character], sheet: Character, damage: Damage, why: tuple[Words, ...] = ()
) -> Procedure[None]:
    """Deals damage outside a fight, where the roll to stay conscious comes at once."""
    if damage.total:
        yield from hurt(sheet, damage, why)
        yield from stay_conscious(table, sheet)


def read_damage(arguments: Arguments) -> tuple[str, Damage]:
    points = arguments.head.need_number(0, MOST_DAMAGE)
    kind = arguments.head.need_word(DAMAGE, _("a kind of damage"))
    return read_recipient(arguments), damage_of(points, kind)


VERBS = (harmful_verb(("damage", "daño"), read_damage, wound),)
