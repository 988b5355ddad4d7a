"""The sheet as the player sees it."""

from solo.rules.arguments import duration_words
from solo.rules.events import Tone
from solo.rules.table import Table
from solo.rules.view import Dots, Row, Section, Stat, Tag, Track, marks_key
from solo.systems.chronicles import conditions
from solo.systems.chronicles.abilities import ATTACKED, standing
from solo.systems.chronicles.armory import ARMOR_NAMES, WEAPON_NAMES
from solo.systems.chronicles.hazards import AFFLICTIONS
from solo.systems.chronicles.health import marks, wounds_of
from solo.systems.chronicles.pools import WILLPOWER, felt_environment
from solo.systems.chronicles.sheet import BEATS_PER_EXPERIENCE, Character, Maneuver
from solo.systems.chronicles.terms import ATTRIBUTES, IMPRESSIONS, MOST_DOTS, SKILLS, TRAIT_NAMES
from solo.words import Capitalized, Words, catalog, joined

_ = catalog(__name__)

_MARKS = {"*": _("aggravated"), "X": _("lethal"), "/": _("bashing")}
_MANEUVER_STATES = {"persuaded": _("gave in"), "refused": _("refused"), "burnt": _("refused for good")}


def health_row(sheet: Character) -> Track:
    note: Words = f"−{sheet.penalty}" if sheet.penalty else ""
    if sheet.bleeding:
        note = joined([note, _("bleeding")])
    if not sheet.wounds:
        return Track(_("Health"), 0, sheet.health, note=note)
    legend, key = wounds_of(sheet).words, marks_key(marks(sheet), _MARKS)
    return Track(_("Health"), sheet.wounds, sheet.health, marks(sheet), note, "bad", legend, key)


def vitals(sheet: Character) -> list[Row]:
    rows: list[Row] = [health_row(sheet), Dots(WILLPOWER, sheet.willpower, sheet.full_willpower)]
    if sheet.is_vampire:
        rows.append(Stat(_("Vitae"), f"{sheet.vitae}/{sheet.full_vitae}"))
    return [*rows, Track(_("Beats"), sheet.beats, BEATS_PER_EXPERIENCE)]


def sections(table: Table[Character], sheet: Character) -> list[Section]:
    earned = [Stat(_("Experiences"), sheet.experiences)] if sheet.experiences else []
    targets = [other for other in table.characters() if other.maneuver] if sheet is table.hero else []
    damaged = [thing for thing in sheet.things.values() if thing.damage]
    sections = [
        Section(_("State"), [*vitals(sheet), *earned]),
        Section(_("Doors"), [row for t in targets if t.maneuver for row in _door_rows(t, t.maneuver)]),
        Section(_("Conditions"), _ailments(sheet)),
        Section(
            _("Attributes"), [Dots(TRAIT_NAMES[name], sheet.dots(name), MOST_DOTS) for name in ATTRIBUTES]
        ),
        Section(_("Skills"), [_skill_row(sheet, name) for name in SKILLS if sheet.dots(name)]),
        Section(_("Combat"), _combat(table, sheet)),
        Section(_("Nature"), _nature(sheet)),
        Section(_("Objects"), [Track(thing.name, thing.damage, thing.structure) for thing in damaged]),
    ]
    return [section for section in sections if section.rows]


def _skill_row(sheet: Character, skill: str) -> Dots:
    return Dots(TRAIT_NAMES[skill], sheet.dots(skill), MOST_DOTS, ", ".join(sheet.specialties.get(skill, ())))


def _door_rows(target: Character, maneuver: Maneuver) -> list[Row]:
    if maneuver.state != "open":
        tone: Tone = "good" if maneuver.state == "persuaded" else "bad"
        return [Tag(target.name, _MANEUVER_STATES[maneuver.state], tone)]
    opened = maneuver.doors - maneuver.closed
    rows: list[Row] = [
        Track(target.name, opened, maneuver.doors, note=_("{n} closed", n=maneuver.closed)),
        Stat(_("Impression"), IMPRESSIONS.label(target.impression)),
    ]
    if maneuver.failures:
        rows.append(Stat(_("Failures"), f"−{maneuver.failures}", tone="bad"))
    return [*rows, Tag(maneuver.goal)] if maneuver.goal else rows


def _ailments(sheet: Character) -> list[Row]:
    rows: list[Row] = [
        Tag(
            conditions.title(held),
            conditions.effect_words(held),
            "good" if conditions.is_helpful(held) else "bad",
        )
        for held in sheet.conditions
    ]
    for affliction in sheet.afflictions:
        name = joined([Capitalized(AFFLICTIONS.label(affliction.kind)), affliction.severity], " ")
        rows.append(Tag(name, _("in {time}", time=duration_words(affliction.due)), "bad"))
    if sheet.environment:
        rows.append(
            Tag(_("Environment {level}", level=sheet.environment), f"−{felt_environment(sheet)}", "bad")
        )
    return rows


def _combat(table: Table[Character], sheet: Character) -> list[Row]:
    guards, arms = standing(table, sheet, ATTACKED), sheet.arms_held()
    rows: list[Row] = [
        Stat(TRAIT_NAMES["defense"], max(0, sheet.defense + sum(ready.gives.defense for ready in guards))),
        Stat(_("Initiative"), sheet.initiative),
        Stat(_("Speed"), sheet.speed),
    ]
    if weapon := sheet.wielded:
        rows.append(Tag(Capitalized(weapon.name), f"+{weapon.damage}"))
    if arms["off_hand"]:
        rows.append(Tag(Capitalized(WEAPON_NAMES.label(sheet.off_hand))))
    if arms["armor"]:
        rows.append(
            Tag(Capitalized(ARMOR_NAMES.label(sheet.armor)), f"{sheet.worn.general}/{sheet.worn.ballistic}")
        )
    return rows


def _nature(sheet: Character) -> list[Row]:
    rows: list[Row] = [Stat(TRAIT_NAMES["blood potency"], sheet.blood_potency)] if sheet.is_vampire else []
    anchors = (
        (_("Virtue"), sheet.virtue),
        (_("Vice"), sheet.vice),
        (_("Mask"), sheet.mask),
        (_("Dirge"), sheet.dirge),
    )
    rows += [Stat(label, text) for label, text in anchors if text]
    return rows + [Tag(aspiration) for aspiration in sheet.aspirations]
