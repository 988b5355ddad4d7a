"""The instructions that change a sheet directly: wounds, self-control, gear and experience."""

from solo.rules.arguments import Arguments, Clause
from solo.rules.events import Event
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.verbs import Verb
from solo.systems.dread import experience, healing
from solo.systems.dread.sheet import LEVEL_NAMES, MOST_SELF_CONTROL, Survivor
from solo.systems.dread.subject import ON, verb_on_anyone
from solo.systems.dread.weapons import ARMOR_NAMES, ARMORS, MOST_ARMOR, WEAPON_NAMES
from solo.systems.dread.wounds import RULE, Wounds, changed, shift_self_control, stand_up, suffer, take_damage
from solo.words import catalog

_ = catalog(__name__)

MOST_DAMAGE = 999
MOST_WOUNDS = 20
SLOW_RELOAD_MINUTES = 2


def _read_damage(head: Clause, clauses: list[Clause]) -> int:
    return head.need_number(0, MOST_DAMAGE)


def _damage(table: Table[Survivor], sheet: Survivor, damage: int) -> Procedure[None]:
    return take_damage(
        table, sheet, damage, _("{damage} damage to {name}.", damage=damage, name=sheet.name), RULE
    )


def _read_wounds(head: Clause, clauses: list[Clause]) -> Wounds:
    """The number may stand on either side of the level."""
    count = head.number(0, MOST_WOUNDS)
    level = head.need_word(LEVEL_NAMES, _("a wound level"))
    if count is None:
        count = 1 if head.done else head.need_number(0, MOST_WOUNDS)
    return Wounds(level, count)


def _heal(table: Table[Survivor], sheet: Survivor, wounds: Wounds) -> Procedure[None]:
    yield from healing.heal(sheet, wounds)
    yield from healing.come_round(table, sheet)


def _read_patient(arguments: Arguments) -> str:
    """`treat`, `treat NAME` and `treat, on NAME` all read naturally."""
    who = ""
    for clause in (arguments.head, *arguments.clauses):
        if not clause.done:
            if not clause.names_character():
                clause.word(ON)
            who = clause.need_character().id
            clause.claim("on")
    return who


def _treat(table: Table[Survivor], who: str) -> Procedure[None]:
    yield from healing.treat(table.character(who) if who else table.hero)


def _read_nothing(head: Clause, clauses: list[Clause]) -> None:
    return None


def _stand(table: Table[Survivor], sheet: Survivor, spec: None) -> Procedure[None]:
    yield from stand_up(sheet)


def _read_shift(head: Clause, clauses: list[Clause]) -> int:
    return head.need_number(-MOST_SELF_CONTROL, MOST_SELF_CONTROL)


def _shift(table: Table[Survivor], sheet: Survivor, change: int) -> Procedure[None]:
    yield from shift_self_control(sheet, change)


def _read_weapon(head: Clause, clauses: list[Clause]) -> str:
    return head.need_word(WEAPON_NAMES, _("a weapon"))


def _equip(table: Table[Survivor], sheet: Survivor, weapon: str) -> Procedure[None]:
    sheet.weapon, sheet.shots_fired = weapon, 0
    arms = sheet.arms
    words = _(
        "{name}'s weapon: {weapon}, ×{multiplier}.",
        name=sheet.name,
        weapon=arms.label,
        multiplier=arms.multiplier,
    )
    yield changed(sheet, words, "dread.weapons", weapon=weapon)


def _read_armor(head: Clause, clauses: list[Clause]) -> int:
    points = head.number(0, MOST_ARMOR)
    return (
        ARMORS[head.need_word(ARMOR_NAMES, _("a kind of armor, or a number"))] if points is None else points
    )


def _wear(table: Table[Survivor], sheet: Survivor, points: int) -> Procedure[None]:
    sheet.full_armor, sheet.armor_lost = points, 0
    yield changed(
        sheet, _("{name}'s armor: {points}.", name=sheet.name, points=points), "dread.armor", armor=points
    )


def reload(sheet: Survivor) -> Event:
    sheet.shots_fired = 0
    words = _.plural("{name} reloads: {n} shot.", "{name} reloads: {n} shots.", sheet.ammo, name=sheet.name)
    return changed(sheet, words, "dread.shooting", ammo=sheet.ammo)


def _reload(table: Table[Survivor], sheet: Survivor, spec: None) -> Procedure[None]:
    if sheet.shots_fired:
        yield reload(sheet)
        yield from table.pass_time(0 if sheet.arms.quick_reload else SLOW_RELOAD_MINUTES)


def _read_experience(arguments: Arguments) -> int:
    return 1 if arguments.head.done else arguments.head.need_number(0, 20)


def _earn(table: Table[Survivor], points: int) -> Procedure[None]:
    if gained := experience.earn(table.hero, points):
        words = _("+{points} experience.", points=gained)
        yield changed(table.hero, words, experience.RULE, "good", xp=table.hero.experience)


UPKEEP_VERBS = (
    verb_on_anyone(("damage", "daño"), _read_damage, _damage),
    verb_on_anyone(("wound", "herida", "herir"), _read_wounds, suffer),
    verb_on_anyone(("heal", "curar"), _read_wounds, _heal),
    Verb(("treat", "tratar"), _read_patient, _treat),
    verb_on_anyone(("stand", "levantarse"), _read_nothing, _stand),
    verb_on_anyone(("self_control", "autocontrol"), _read_shift, _shift),
    verb_on_anyone(("weapon", "arma"), _read_weapon, _equip),
    verb_on_anyone(("armor", "armadura"), _read_armor, _wear),
    verb_on_anyone(("reload", "recargar"), _read_nothing, _reload),
    Verb(("xp", "px"), _read_experience, _earn),
)
