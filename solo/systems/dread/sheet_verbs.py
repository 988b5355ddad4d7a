"""The instructions that change a sheet directly: wounds, self-control, ammunition and experience."""

from msgspec import structs
from msgspec.structs import replace

from solo.rules.arguments import Arguments
from solo.rules.clauses import read_target, targeted_verb
from solo.rules.events import Event
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.verbs import Verb
from solo.rules.vocabulary import Vocabulary
from solo.systems.dread import advancement, healing
from solo.systems.dread.health import (
    RULE,
    Wounds,
    change_event,
    damage_kills,
    harmful_verb,
    shift_self_control,
    stand_up,
    suffer,
    take_damage,
    wounds_kill,
)
from solo.systems.dread.sheet import MOST_SELF_CONTROL, Survivor
from solo.systems.dread.terms import LEVEL_NAMES, ON
from solo.words import Words, catalog

_ = catalog(__name__)

MOST_DAMAGE = 999
MOST_WOUNDS = 20
SLOW_RELOAD_MINUTES = 2

_COMPANIONS = Vocabulary({"companions": "acompañantes"})


def _target(arguments: Arguments) -> str:
    return read_target(arguments.clauses, ON)[0]


def _read_damage(arguments: Arguments) -> tuple[str, int]:
    return _target(arguments), arguments.head.need_number(0, MOST_DAMAGE)


def _damage(table: Table[Survivor], sheet: Survivor, damage: int) -> Procedure[None]:
    cause = _("{damage} damage to {name}.", damage=damage, name=sheet.name)
    return take_damage(table, sheet, damage, cause, RULE)


def _read_wounds(arguments: Arguments) -> tuple[str, Wounds]:
    """Reads `injured 2` or `2 injured`."""
    target, head = _target(arguments), arguments.head
    count = head.number(0, MOST_WOUNDS)
    level = head.need_word(LEVEL_NAMES, _("a wound level"))
    if count is None:
        count = 1 if head.done else head.need_number(0, MOST_WOUNDS)
    return target, Wounds(level, count)


def _heal(table: Table[Survivor], sheet: Survivor, wounds: Wounds) -> Procedure[None]:
    yield from healing.heal(sheet, wounds)
    yield from healing.recover_if_able(table, sheet)


def _read_patient(arguments: Arguments) -> str | None:
    """Reads `treat`, `treat NAME`, `treat, on NAME` or `treat companions`."""
    if not arguments.head.names_character() and arguments.head.word(_COMPANIONS):
        return None
    who = ""
    for clause in (arguments.head, *arguments.clauses):
        if not clause.done:
            if not clause.names_character():
                clause.word(ON)
            who = clause.need_character().id
            clause.claim("on")
    return who


def _treat(table: Table[Survivor], who: str | None) -> Procedure[None]:
    if who is not None:
        yield from healing.treat(table.target(who))
        return
    for sheet in table.characters():
        if sheet.id in table.world.party and sheet is not table.hero:
            yield from healing.treat(sheet)


def _read_only_target(arguments: Arguments) -> tuple[str, None]:
    return _target(arguments), None


def _stand(table: Table[Survivor], sheet: Survivor, spec: None) -> Procedure[None]:
    yield from stand_up(sheet)


def _read_self_control(arguments: Arguments) -> tuple[str, int]:
    return _target(arguments), arguments.head.need_number(-MOST_SELF_CONTROL, MOST_SELF_CONTROL)


def _shift_self_control(table: Table[Survivor], sheet: Survivor, change: int) -> Procedure[None]:
    yield from shift_self_control(sheet, change)


def _too_shaken(table: Table[Survivor], aimed: tuple[str, int]) -> Words | None:
    return _("Not enough self-control") if table.target(aimed[0]).self_control + aimed[1] < 0 else None


_SELF_CONTROL = targeted_verb(("self_control", "autocontrol"), _read_self_control, _shift_self_control)
SELF_CONTROL_AS_COST = replace(_SELF_CONTROL, blocked=_too_shaken)


def reload(sheet: Survivor) -> Event:
    sheet.set_ammo(sheet.wielded.shots)
    words = _.plural("{name} reloads: {n} shot.", "{name} reloads: {n} shots.", sheet.ammo, name=sheet.name)
    return change_event(sheet, words, "dread.shooting", ammo=sheet.ammo)


def _reload(table: Table[Survivor], sheet: Survivor, spec: None) -> Procedure[None]:
    if not sheet.is_fully_loaded:
        yield reload(sheet)
        yield from table.pass_time(0 if sheet.wielded.quick_reload else SLOW_RELOAD_MINUTES)


def _reload_danger(table: Table[Survivor], aimed: tuple[str, None]) -> Words | None:
    sheet = table.target(aimed[0])
    slow = not (sheet.is_fully_loaded or sheet.wielded.quick_reload)
    return healing.time_danger(table, SLOW_RELOAD_MINUTES) if slow else None


def _read_experience(arguments: Arguments) -> int:
    return 1 if arguments.head.done else arguments.head.need_number(0, 20)


def _earn(table: Table[Survivor], points: int) -> Procedure[None]:
    if gained := advancement.earn(table.hero, points):
        words = _("+{points} experience.", points=gained)
        yield change_event(table.hero, words, advancement.RULE, "good", xp=table.hero.experience)


SHEET_VERBS = (
    harmful_verb(("damage", "daño"), _read_damage, _damage, damage_kills),
    harmful_verb(("wound", "herida", "herir"), _read_wounds, suffer, wounds_kill),
    targeted_verb(("heal", "curar"), _read_wounds, _heal),
    Verb(("treat", "tratar"), _read_patient, _treat),
    targeted_verb(("stand", "levantarse"), _read_only_target, _stand),
    _SELF_CONTROL,
    structs.replace(targeted_verb(("reload", "recargar"), _read_only_target, _reload), danger=_reload_danger),
    Verb(("xp", "px"), _read_experience, _earn),
)
