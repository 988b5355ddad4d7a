"""The sheet as the player sees it."""

from solo.rules.events import Tone
from solo.rules.homebrew.hooks import DAMAGE, DEFENSE
from solo.rules.table import Table
from solo.rules.view import Row, Section, Stat, Tag, Track, marks_key
from solo.rules.vocabulary import fold
from solo.systems.hitos.abilities import ARMOR, INITIATIVE, bearing, modifier_of
from solo.systems.hitos.resistance import state_words
from solo.systems.hitos.sheet import Character, Temporary
from solo.systems.hitos.temporary import KIND_TONES, name_of, time_left
from solo.systems.hitos.terms import CHARACTERISTICS, SKILLS
from solo.words import catalog

_ = catalog(__name__)

_MARKS = {"X": _("consolidated"), "/": _("fresh")}
_STATE_TONES: dict[str, Tone] = {
    "healthy": "neutral",
    "wounded": "mixed",
    "incapacitated": "bad",
    "dying": "bad",
}


def sections(table: Table[Character], sheet: Character) -> list[Section]:
    # The engine shows own traits, but not their aspects.
    held = (key for key, trait in sheet.traits.items() if trait.aspect or key not in sheet.own_traits)
    skills = dict.fromkeys([*SKILLS, *(key for key in held if key not in CHARACTERISTICS)])
    complication = [_aspect(sheet, sheet.complication)] if sheet.complication else []
    sections = [
        Section(sheet.concept or _("Condition"), [_drama(sheet), *_health(sheet)]),
        Section(_("Temporary aspects"), [_temporary(aspect) for aspect in sheet.temporary]),
        Section(_("Characteristics"), [_trait(sheet, trait) for trait in CHARACTERISTICS]),
        Section(_("Skills"), [_trait(sheet, trait) for trait in skills]),
        Section(_("Milestones"), [_aspect(sheet, milestone) for milestone in sheet.milestones]),
        Section(_("Complication"), complication),
        Section(_("Combat"), _combat(table, sheet)),
        Section(_("Growth"), [Stat(_("Experience"), sheet.experience)] if sheet.experience else []),
    ]
    return [section for section in sections if section.rows]


def glance(sheet: Character) -> list[Row]:
    return [_drama(sheet), damage_stat(sheet), *map(_temporary, sheet.temporary[-1:])]


def damage_stat(sheet: Character) -> Stat:
    note = state_words(sheet) if sheet.penalty and not sheet.dead else ""
    return Stat(_("Damage"), f"{sheet.damage}/{sheet.resistance}", note, _STATE_TONES[sheet.state])


def _temporary(aspect: Temporary) -> Tag:
    time = time_left(aspect)
    note = _("{time}; against the next roll", time=time) if aspect.looming else time
    return Tag(name_of(aspect), note, KIND_TONES[aspect.kind])


def _drama(sheet: Character) -> Stat:
    return Stat(_("Drama"), sheet.drama, tone="neutral" if sheet.drama else "mixed")


def _health(sheet: Character) -> list[Row]:
    """A row of boxes for each state, as on the printed sheet."""
    marks, size = "X" * sheet.consolidated + "/" * sheet.fresh, sheet.stamina
    rows: list[Row] = [damage_stat(sheet)]
    labels = {"healthy": _("Healthy"), "wounded": _("Wounded"), "incapacitated": _("Incapacitated")}
    for row, (state, label) in enumerate(labels.items()):
        boxes = marks[row * size : (row + 1) * size]
        is_last_marked = row == (len(marks) - 1) // size
        key = marks_key(marks, _MARKS) if is_last_marked else ""
        rows.append(
            Track(label, len(boxes), size, boxes, tone=_STATE_TONES[state] if boxes else "neutral", key=key)
        )
    return rows


def _trait(sheet: Character, key: str) -> Stat:
    aspect = sheet.traits[key].aspect if key in sheet.traits else ""
    if aspect and fold(aspect) in sheet.exhausted:
        return Stat(sheet.label(key), sheet.score(key), _("{aspect} (exhausted)", aspect=aspect), "mixed")
    return Stat(sheet.label(key), sheet.score(key), aspect)


def _aspect(sheet: Character, aspect: str) -> Tag:
    return Tag(aspect, _("exhausted"), "mixed") if fold(aspect) in sheet.exhausted else Tag(aspect)


def _combat(table: Table[Character], sheet: Character) -> list[Row]:
    """The scores as a fight would find them, with the abilities that are always on."""

    def added(occasion: str) -> int:
        return modifier_of(bearing(table, sheet, (occasion,)))

    weapon = sheet.in_hand
    bonus = sheet.damage_bonus(weapon) + added(DAMAGE)
    rows: list[Row] = [
        Stat(_("Stamina"), sheet.stamina),
        Stat(_("Defense"), sheet.defense + added(DEFENSE)),
        Stat(_("Initiative"), sheet.initiative + added(INITIATIVE)),
        Stat(_("Weapon"), weapon.label, weapon.damage_words(bonus)),
    ]
    if armor := sheet.protection + added(ARMOR):
        rows.append(Stat(_("Armor"), armor))
    if sheet.medic:
        rows.append(Tag(_("Trained in first aid")))
    return rows
