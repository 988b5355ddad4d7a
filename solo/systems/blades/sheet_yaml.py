"""A sheet to and from the adventure format's YAML."""

from typing import Any

from solo.rules.fields import Field
from solo.systems.blades.sheet import (
    FATAL,
    HEALING_SEGMENTS,
    LESSER,
    MOST_DOTS,
    MOST_XP,
    SEVERE,
    STRESS_BOXES,
    TRAUMA_BOXES,
    Harm,
    Scoundrel,
)
from solo.systems.blades.terms import ACTIONS, ATTRIBUTES, POSITIONS, TRAUMAS, VICES
from solo.words import catalog

_ = catalog(__name__)

MOST_ARMOR = 3
MOST_QUALITY = 6
MOST_SCALE = 4
LONGEST_CLOCK = 24
_PLAIN_KEYS = (
    *("stress", "armor", "vice", "traumas", "healing", "xp", "retired", "dead"),
    *("quality", "scale", "clock", "position", "wound"),
)


def read_sheet(fields: Field) -> Scoundrel:
    actions = fields.get("actions", "acciones").named(ACTIONS)
    quality = fields.get("quality", "calidad")
    vice = fields.get("vice", "vicio").text()
    sheet = Scoundrel(
        actions={action: dots for action, value in actions if (dots := value.integer(0, MOST_DOTS))},
        stress=fields.get("stress", "estrés").integer(0, STRESS_BOXES - 1),
        traumas=_read_traumas(fields.get("traumas", "trauma", "trastornos")),
        healing=fields.get("healing", "curación").integer(0, HEALING_SEGMENTS - 1),
        armor=fields.get("armor", "protección", "armadura", "armour").integer(0, MOST_ARMOR),
        vice=VICES.find(vice) or vice,
        xp=fields.get("xp", "px", "experiencia").integer(0, MOST_XP),
        retired=fields.get("retired", "retirado", "retirada").flag(),
        dead=fields.get("dead", "muerto", "muerta").flag(),
        quality=quality.integer(0, MOST_QUALITY) if quality else None,
        scale=fields.get("scale", "escala").integer(0, MOST_SCALE, 1 if quality else 0),
        clock=fields.get("clock", "reloj").integer(1, LONGEST_CLOCK, 4),
        position=fields.get("position", "situación").word(POSITIONS, "risky"),
        wound=fields.get("wound", "herida").text(),
    )
    for entry in fields.get("harm", "daño").each():
        _read_harm(entry, sheet)
    sheet.retired |= len(sheet.traumas) == TRAUMA_BOXES and not sheet.dead
    sheet.down = sheet.retired or sheet.dead
    return sheet


def _read_traumas(listed: Field) -> list[str]:
    traumas: list[str] = []
    for entry in listed.each():
        trauma = entry.word(TRAUMAS)
        if trauma in traumas or len(traumas) == TRAUMA_BOXES:
            entry.complain(_("A sheet holds at most four traumas, each a different one."))
        elif trauma:
            traumas.append(trauma)
    return traumas


def _read_harm(entry: Field, sheet: Scoundrel) -> None:
    if not (entry.is_mapping and entry.get("level", "nivel")):
        hint = _("Write it as {{level: 1, name: Bruised ribs}}.")
        entry.complain(_("Each harm needs a level."), hint)
        return
    level = sheet.row_for(entry.get("level", "nivel").integer(LESSER, SEVERE, LESSER))
    name = entry.get("name", "nombre").text()
    attribute = entry.get("attribute", "atributo").word(ATTRIBUTES, "prowess")
    for pair, guess in entry.unasked():
        pair.complain(_("A harm has no “{key}”.", key=pair.name), guess)
    if level == FATAL:
        entry.complain(_("This harm does not fit: there are two boxes of level 1, two of 2 and one of 3."))
    else:
        sheet.harm.append(Harm(level, name, attribute))


def write_sheet(sheet: Scoundrel) -> dict[str, Any]:
    blank = Scoundrel(scale=int(sheet.is_cohort))
    written: dict[str, Any] = {"actions": {a: sheet.actions[a] for a in ACTIONS if sheet.actions.get(a)}}
    written |= {key: getattr(sheet, key) for key in _PLAIN_KEYS if getattr(sheet, key) != getattr(blank, key)}
    if sheet.stress >= STRESS_BOXES:
        written["stress"] = STRESS_BOXES - 1
    if sheet.harm:
        written["harm"] = [{"level": h.level, "name": h.name, "attribute": h.attribute} for h in sheet.harm]
    return written
