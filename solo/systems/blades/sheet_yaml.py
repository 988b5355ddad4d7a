"""A sheet to and from the adventure format's YAML."""

from collections.abc import Callable
from typing import Any

from msgspec import to_builtins

from solo.rules.fields import Field
from solo.systems.blades.crew.coin import MOST_COIN, MOST_STASH
from solo.systems.blades.crew.sheet_yaml import read_crew, read_project, write_crew
from solo.systems.blades.playbooks import PLAYBOOK_NAMES
from solo.systems.blades.sheet import (
    FATAL,
    HEALING_SEGMENTS,
    LESSER,
    LONGEST_CLOCK,
    MOST_ARMOR,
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

MOST_QUALITY = 6
MOST_SCALE = 4
_PLAIN_KEYS = (
    *("stress", "armor", "vice", "traumas", "healing", "xp", "retired", "dead"),
    *("quality", "scale", "clock", "position", "wound"),
    *("playbook", "heritage", "background", "friend", "rival", "coin", "stash", "assets"),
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
    _read_life(fields, sheet)
    sheet.retired |= len(sheet.traumas) == TRAUMA_BOXES and not sheet.dead
    sheet.down = sheet.retired or sheet.dead
    return sheet


def _read_life(fields: Field, sheet: Scoundrel) -> None:
    """These keys were once free for an author's notes, so a value of another shape gets only a warning."""

    def shaped(english: str, spanish: str, fits: Callable[[Field], bool], example: str) -> Field:
        value = fields.get(english, spanish, guessable=False)
        if not value or fits(value):
            return value
        message = _(
            "“{key}” is ignored, since it is not written as {example}.", key=value.name, example=example
        )
        value.complain(message, serious=False)
        return Field(None, [])

    def text(english: str, spanish: str) -> str:
        return shaped(english, spanish, lambda value: value.is_text, "“…”").text()

    def number(english: str, spanish: str, most: int) -> int:
        def fits(value: Field) -> bool:
            return value.is_number and value.text().isdecimal() and int(value.text()) <= most

        return shaped(english, spanish, fits, f"0…{most}").integer(0, most)

    def listed(english: str, spanish: str, fits: Callable[[Field], bool], example: str) -> list[Field]:
        return shaped(
            english, spanish, lambda v: not v.is_mapping and all(map(fits, v.each())), example
        ).each()

    playbook = text("playbook", "libreto")
    sheet.playbook = PLAYBOOK_NAMES.find(playbook) or playbook
    sheet.heritage, sheet.background = text("heritage", "origen"), text("background", "pasado")
    sheet.friend, sheet.rival = text("friend", "amistad"), text("rival", "rival")
    sheet.coin, sheet.stash = number("coin", "monedas", MOST_COIN), number("stash", "ahorros", MOST_STASH)
    sheet.assets = [entry.text() for entry in listed("assets", "recursos", lambda v: v.is_text, "[…]")]
    projects = listed("projects", "proyectos", lambda value: value.is_mapping, "[{name: …, size: 6}]")
    sheet.projects = [read_project(entry) for entry in projects]
    crew = shaped("crew", "banda", lambda value: value.is_mapping, "{name: …, tier: 0}")
    sheet.crew = read_crew(crew) if crew else None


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
    if sheet.projects:
        written["projects"] = to_builtins(sheet.projects)
    if sheet.crew:
        written["crew"] = write_crew(sheet.crew)
    return written
