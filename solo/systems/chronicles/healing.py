"""Healing wounds: with time, with treatment, or with Vitae."""

from msgspec import Struct

from solo.rules.arguments import DAY, WEEK, Arguments
from solo.rules.mistakes import bad_instruction
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.verbs import Verb
from solo.systems.chronicles import conditions, hunger
from solo.systems.chronicles.clauses import read_recipient
from solo.systems.chronicles.events import changed, remark
from solo.systems.chronicles.health import Damage, damage_of, hurt, marks, read_damage, track_words
from solo.systems.chronicles.resources import shift_vitae
from solo.systems.chronicles.sheet import Character
from solo.systems.chronicles.terms import DAMAGE
from solo.words import Words, catalog

_ = catalog(__name__)

HEALING_MINUTES = {"bashing": 15, "lethal": 2 * DAY, "aggravated": WEEK}
MEND_COSTS = {"bashing": (1, 2), "lethal": (1, 1), "aggravated": (5, 1)}
"""For each kind of damage, the Vitae that a vampire spends to mend it, and the points that this heals."""


class MendSpec(Struct, frozen=True):
    times: int = 1
    kind: str | None = None
    """The kind of damage to mend; None for the mildest."""


def mildest(sheet: Character) -> str | None:
    return next((kind for kind in DAMAGE if sheet.healable(kind)), None)


def heal(sheet: Character, damage: Damage) -> Procedure[None]:
    healed = Damage(*(min(getattr(sheet, kind), getattr(damage, kind)) for kind in DAMAGE))
    if sheet.dead or not healed.total:
        return
    for kind in DAMAGE:
        setattr(sheet, kind, getattr(sheet, kind) - getattr(healed, kind))
        if not getattr(sheet, kind):
            sheet.recovery.pop(kind, None)
    sheet.unhealing = {kind: min(boxes, getattr(sheet, kind)) for kind, boxes in sheet.unhealing.items()}
    words = _(
        "{name} heals {damage}; now {track}.", name=sheet.name, damage=healed.words, track=track_words(sheet)
    )
    yield changed(sheet, words, "healing", "good", healed=healed.total, track=marks(sheet))
    if sheet.down:
        yield from wake(sheet)
    if not sheet.wounds:
        for tilt in conditions.LASTING_TILTS:
            yield from conditions.resolve(sheet, tilt)


def wake(sheet: Character) -> Procedure[None]:
    sheet.down, sheet.treated = False, sheet.track_is_full
    yield changed(sheet, _("{name} comes round.", name=sheet.name), "dying", "good", down=False)


def recover(sheet: Character, minutes: int) -> Procedure[None]:
    """Lets time heal a mortal's wounds, mildest first, or make a bleeding one worse."""
    if sheet.is_vampire or not sheet.wounds:
        return
    if sheet.bleeding:
        yield from hurt(
            sheet, Damage(lethal=min(minutes, sheet.lethal)), (_("Bleeding costs a point a minute."),)
        )
        return
    healed = {}
    for kind, each in HEALING_MINUTES.items():
        points = sheet.healable(kind)
        minutes += sheet.recovery.pop(kind, 0)
        healed[kind] = min(points, minutes // each)
        minutes -= healed[kind] * each
        if healed[kind] < points:
            sheet.recovery[kind] = minutes
            break
    yield from heal(sheet, Damage(**healed))


def _read_healing(arguments: Arguments) -> tuple[str, Damage]:
    if arguments.head.done:
        hint = _("Write, for instance, “heal 2 lethal”, or “mend” for a vampire to spend Vitae.")
        raise bad_instruction(_("This instruction needs the damage to heal."), hint)
    return read_damage(arguments)


def _read_patient(arguments: Arguments) -> str:
    return read_recipient(arguments) if arguments.head.done else arguments.head.need_character().id


def _treat(table: Table[Character], patient_id: str) -> Procedure[None]:
    patient = table.target(patient_id)
    if patient.bleeding:
        patient.treated = True
        yield changed(
            patient, _("{name} stops bleeding.", name=patient.name), "dying", "good", bleeding=False
        )


def _cannot_mend(table: Table[Character], kind: str | None) -> Words | None:
    sheet = table.hero
    kind = kind or mildest(sheet)
    if not sheet.is_vampire:
        return _("Only a vampire can mend")
    if not kind or not sheet.healable(kind):
        return _("Nothing to mend")
    waking = kind == "aggravated" and hunger.pays_to_wake(table, sheet)
    return _("Not enough Vitae") if sheet.vitae < MEND_COSTS[kind][0] + waking else None


def mend_once(sheet: Character, kind: str) -> Procedure[None]:
    cost, points = MEND_COSTS[kind]
    yield from shift_vitae(sheet, -cost)
    yield from heal(sheet, damage_of(min(points, sheet.healable(kind)), kind))


def _mend(table: Table[Character], spec: MendSpec) -> Procedure[None]:
    hero = table.hero
    if reason := _cannot_mend(table, spec.kind):
        yield remark(_("{reason}.", reason=reason), "vampires")
    for _time in range(spec.times):
        kind = spec.kind or mildest(hero)
        if not kind or _cannot_mend(table, kind):
            return
        if kind == "aggravated":
            yield from table.pass_time(DAY, resting=True)
        yield from mend_once(hero, kind)


def _mend_blocked(table: Table[Character], spec: MendSpec) -> Words | None:
    return _cannot_mend(table, spec.kind)


def _read_mend(arguments: Arguments) -> MendSpec:
    head = arguments.head
    times = head.number(1, 75) or 1
    return MendSpec(times, None if head.done else head.need_word(DAMAGE, _("a kind of damage")))


VERBS = (
    Verb(("heal", "curar"), _read_healing, lambda table, spec: heal(table.target(spec[0]), spec[1])),
    Verb(("treat", "tratar"), _read_patient, _treat),
    Verb(("mend", "regenerar", "sanar"), _read_mend, _mend, _mend_blocked),
)
