"""The sheet as the player sees it."""

from solo.rules.events import Tone
from solo.rules.view import Dots, Row, Section, Stat, Tag, Track, marks_key
from solo.systems.dread.sheet import Survivor
from solo.systems.dread.terms import ATTRIBUTES, HIGHEST_SKILL, LEVEL_NAMES, LEVELS, PHYSICAL
from solo.systems.dread.weapons import Weapon
from solo.words import Capitalized, catalog, joined

_ = catalog(__name__)

_TONES: dict[str, Tone] = {"bruised": "mixed", "injured": "bad", "maimed": "bad"}
_MARKS = {"bruised": "/", "injured": "X", "maimed": "*"}


def sections(sheet: Survivor) -> list[Section]:
    record: list[Row] = [Stat(_("Experience"), sheet.experience)] if sheet.experience else []
    record += [Stat(_("Scars"), sheet.scars)] if sheet.scars else []
    sections = [
        Section(_("Health"), [*_wound_tracks(sheet), _self_control(sheet), *conditions(sheet)]),
        Section(
            _("Attributes"),
            [_attribute(sheet, trait) for trait in {**ATTRIBUTES.spellings, **sheet.attributes}],
        ),
        Section(_("Skills"), _ratings(sheet, sheet.skills)),
        Section(_("Resources"), _ratings(sheet, sheet.resources)),
        Section(_("Gear"), gear(sheet, sheet.wielded, brief=False)),
        Section(_("Record"), record),
    ]
    return [section for section in sections if section.rows]


def glance(sheet: Survivor) -> list[Row]:
    return [all_wounds(sheet), _self_control(sheet), *_ammo(sheet)]


def all_wounds(sheet: Survivor) -> Track:
    """The three levels in one row, worst first."""
    marks = "".join(_MARKS[level] * sheet.wounds(level) for level in reversed(LEVELS))
    note = f"−{sheet.penalty}" if sheet.penalty else ""
    size = max(len(marks), sheet.boxes * len(LEVELS))
    counts = [(level, sheet.wounds(level)) for level in reversed(LEVELS)]
    legend = joined(joined([count, LEVEL_NAMES.label(level)], " ") for level, count in counts if count)
    key = marks_key(marks, {_MARKS[level]: LEVEL_NAMES.label(level) for level in reversed(LEVELS)})
    tone: Tone = "bad" if sheet.penalty else "neutral"
    return Track(_("Wounds"), len(marks), size, marks, note, tone, legend, key)


def conditions(sheet: Survivor) -> list[Row]:
    if sheet.dead:
        return [Tag(_("Dead"), tone="bad")]
    treated = sheet.stabilized if sheet.maimed else sheet.dressed and sheet.injured > 0
    tags = (
        (sheet.bleeding, Tag(_("Bleeding"), _("needs treatment"), "bad")),
        (
            sheet.untreated and not sheet.bleeding,
            Tag(_("Untreated injury"), tone="mixed"),
        ),
        (treated, Tag(_("Treated"), tone="good")),
        (sheet.minutes_unconscious > 0, Tag(_("Unconscious"), tone="bad")),
        (sheet.prone, Tag(_("Prone"), tone="bad")),
    )
    return [tag for holds, tag in tags if holds]


def gear(sheet: Survivor, weapon: Weapon, *, brief: bool = True) -> list[Row]:
    # On a sheet, a bare "×4" would read as four of them.
    times = f"×{weapon.multiplier}" if brief else _("damage ×{times}", times=weapon.multiplier)
    rows: list[Row] = [Stat(Capitalized(weapon.label), times), *_ammo(sheet)]
    if sheet.armor_when_new:
        rows.append(Dots(_("Armor"), sheet.armor, sheet.armor_when_new))
    return rows


def _ammo(sheet: Survivor) -> list[Row]:
    return [Dots(_("Shots"), sheet.ammo, sheet.wielded.shots)] if sheet.wielded.shots else []


def _wound_tracks(sheet: Survivor) -> list[Row]:
    fortitude = sheet.attribute("fortitude")
    limits = {"bruised": f"≤{fortitude}", "injured": f"≤{2 * fortitude}", "maimed": f">{2 * fortitude}"}
    rows: list[Row] = [
        Track(
            Capitalized(LEVEL_NAMES.label(level)),
            sheet.wounds(level),
            max(sheet.boxes, sheet.wounds(level)),
            _MARKS[level] * sheet.wounds(level),
            note=_("damage {limit}", limit=limits[level]),
            tone=_TONES[level] if sheet.wounds(level) else "neutral",
        )
        for level in LEVELS
    ]
    return [*rows, Stat(_("Penalty"), f"−{sheet.penalty}", tone="bad")] if sheet.penalty else rows


def _self_control(sheet: Survivor) -> Dots:
    return Dots(_("Self-control"), sheet.self_control, sheet.full_self_control)


def _attribute(sheet: Survivor, trait: str) -> Stat:
    label, rating = Capitalized(sheet.label(trait)), sheet.attribute(trait)
    if trait in PHYSICAL and sheet.penalty:
        note = _("of {rating}", rating=rating)
        return Stat(label, max(0, rating - sheet.penalty), note, "bad")
    return Stat(label, rating)


def _ratings(sheet: Survivor, ratings: dict[str, int]) -> list[Row]:
    return [Dots(Capitalized(sheet.label(trait)), n, HIGHEST_SKILL) for trait, n in ratings.items() if n]
