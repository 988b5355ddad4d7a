"""The sheet as the player sees it."""

from solo.rules.arguments import WEEK, duration_words
from solo.rules.view import Dots, Row, Section, Stat, Tag, Track
from solo.systems.blades.crew.view import crew_sections, project_row
from solo.systems.blades.health import PENALTIES
from solo.systems.blades.items import items_of
from solo.systems.blades.load import has_special_armor
from solo.systems.blades.playbooks import PAST, playbook_label
from solo.systems.blades.sheet import (
    HARM_BOXES,
    HEALING_SEGMENTS,
    MOST_DOTS,
    SEVERE,
    STRESS_BOXES,
    TRAUMA_BOXES,
    Harm,
    Scoundrel,
)
from solo.systems.blades.stress import PUSH_COST
from solo.systems.blades.terms import (
    ACTIONS_OF,
    ATTRIBUTES,
    POSITIONS,
    TRAUMAS,
    VICES,
    position_label,
    trait_label,
)
from solo.words import Capitalized, catalog, joined

_ = catalog(__name__)

_SETUPS = {"effect": _("+1 effect"), "position": _("better position")}


def sections(sheet: Scoundrel) -> list[Section]:
    if sheet.quality is not None:
        cohort = [Stat(_("Quality"), sheet.quality), Stat(_("Scale"), sheet.scale)]
        return [Section(_("Cohort"), cohort), *([_harm_section(sheet)] if sheet.harm else [])]
    if sheet.role == "npc" and not sheet.actions:
        return [Section(_("Threat"), foe_rows(sheet))]
    return [
        Section(_("Condition"), _condition_rows(sheet)),
        _harm_section(sheet),
        *_load_sections(sheet),
        *(_attribute_section(sheet, attribute) for attribute in ATTRIBUTES),
        Section(_("Between scores"), _downtime_rows(sheet)),
        *_identity_sections(sheet),
        *(crew_sections(sheet.crew) if sheet.crew else ()),
    ]


def glance(sheet: Scoundrel) -> list[Row]:
    rows: list[Row] = [Stat(_("Quality"), sheet.quality) if sheet.quality is not None else _stress_row(sheet)]
    if sheet.harm:
        levels = sorted((harm.level for harm in sheet.harm), reverse=True)
        rows.append(Stat(_("Harm"), joined(levels), tone="bad"))
    if sheet.armor_boxes:
        rows.append(Stat(_("Armor"), sheet.armor_left))
    if sheet.load:
        rows.append(Stat(_("Load"), f"{sheet.load - sheet.load_left}/{sheet.load}"))
    elif sheet.crew:
        rows += [Stat(_("Coin"), sheet.funds), Stat(_("Heat"), sheet.crew.heat)]
    return rows


def foe_rows(foe: Scoundrel) -> list[Row]:
    rows: list[Row] = [Track(_("Clock"), foe.ticks, foe.clock), Tag(POSITIONS.label(foe.position))]
    return [*rows, Stat(_("Scale"), foe.scale)] if foe.scale else rows


def _stress_row(sheet: Scoundrel) -> Track:
    a_push_from_trauma = sheet.stress + PUSH_COST >= STRESS_BOXES
    return Track(_("Stress"), sheet.stress, STRESS_BOXES, tone="bad" if a_push_from_trauma else "neutral")


def _condition_rows(sheet: Scoundrel) -> list[Row]:
    rows: list[Row] = [_stress_row(sheet), Track(_("Trauma"), len(sheet.traumas), TRAUMA_BOXES)]
    rows += [Tag(Capitalized(TRAUMAS.label(trauma)), tone="bad") for trauma in sheet.traumas]
    if sheet.armor_boxes:
        rows.append(Track(_("Armor"), sheet.armor_left, sheet.armor_boxes))
    if has_special_armor(sheet):
        rows.append(Track(_("Special armor"), int(not sheet.special_marked), 1))
    if sheet.engagement:
        rows.append(Tag(Capitalized(position_label(sheet.engagement)), _("next action")))
    if sheet.retired:
        rows.append(Tag(_("Retired"), tone="bad"))
    if sheet.possessed:
        left = duration_words(WEEK - sheet.minutes_possessed)
        rows.append(Tag(_("Possessed"), _("trauma in {time}", time=left), "bad"))
    if sheet.worse_position:
        rows.append(Tag(_("Worse position"), _("next action"), "bad"))
    if sheet.reduced_effect:
        rows.append(Tag(_("Reduced effect"), _("next action"), "bad"))
    if sheet.setup:
        rows.append(Tag(_("Setup"), _SETUPS[sheet.setup], "good"))
    return rows


def _harm_section(sheet: Scoundrel) -> Section:
    rows: list[Row] = []
    for level, boxes in reversed(HARM_BOXES.items()):
        marked = [harm for harm in sheet.harm if harm.level == level]
        label = _("Level {level}", level=level)
        rows.append(Track(label, len(marked), boxes, "", PENALTIES[level], "bad" if marked else "neutral"))
        rows += map(_harm_tag, marked)
    if sheet.harm or sheet.healing:
        rows.append(Track(_("Healing"), sheet.healing, HEALING_SEGMENTS))
    return Section(_("Harm"), rows)


def _harm_tag(harm: Harm) -> Tag:
    return Tag(harm.name or _("Wound"), "" if harm.level == SEVERE else trait_label(harm.attribute), "bad")


def _attribute_section(sheet: Scoundrel, attribute: str) -> Section:
    dots = [Dots(trait_label(action), sheet.rating(action), MOST_DOTS) for action in ACTIONS_OF[attribute]]
    return Section(joined([trait_label(attribute), sheet.rating(attribute)], " "), dots)


def _downtime_rows(sheet: Scoundrel) -> list[Row]:
    rows: list[Row] = [Stat(_("Experience"), sheet.xp)]
    if sheet.vice:
        rows.append(Stat(_("Vice"), VICES.label(sheet.vice), _("sated") if sheet.indulged else ""))
    if sheet.crew or sheet.coin or sheet.stash:
        rows += [Stat(_("Purse"), sheet.coin), Stat(_("Stash"), sheet.stash)]
    return [*rows, *map(project_row, sheet.projects)]


def _load_sections(sheet: Scoundrel) -> list[Section]:
    items = items_of(sheet) if sheet.in_hand else {}
    rows: list[Row] = [Tag(item.name) for key, item in items.items() if key in sheet.in_hand]
    if sheet.load:
        rows.insert(0, Track(_("Load"), sheet.load - sheet.load_left, sheet.load))
    return [Section(_("In hand"), rows)] if rows else []


def _identity_sections(sheet: Scoundrel) -> list[Section]:
    rows = [Stat(_("Playbook"), playbook_label(sheet.playbook))] * bool(sheet.playbook)
    rows += [Stat(step.title, text) for key, step in PAST.items() if (text := getattr(sheet, key))]
    return [Section(_("Who you are"), rows)] if rows else []
