"""Poison, disease, drugs and extreme environments."""

from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from solo.rules.arguments import HOUR, Arguments
from solo.rules.clauses import keywords, targeted_verb
from solo.rules.homebrew.hooks import RESISTANCE
from solo.rules.mistakes import bad_instruction
from solo.rules.odds import Stakes
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.verbs import Attempt, Verb
from solo.rules.vocabulary import Vocabulary
from solo.systems.chronicles import conditions
from solo.systems.chronicles.abilities import optional_for, with_standing
from solo.systems.chronicles.action import Action, perform
from solo.systems.chronicles.boosts import BOOSTS, NOTHING, Offer, comparing
from solo.systems.chronicles.clauses import FOR, TO, read_modifier, read_recipient
from solo.systems.chronicles.danger import at_worst, harmful_verb
from solo.systems.chronicles.events import changed
from solo.systems.chronicles.health import (
    MOST_DAMAGE,
    Damage,
    damage_of,
    danger_of,
    hurt,
    stay_conscious,
    wound,
    wounds_of,
)
from solo.systems.chronicles.pools import CIRCUMSTANCES, Tool, felt_environment, side_of, tool_sources
from solo.systems.chronicles.resources import gain_beat
from solo.systems.chronicles.roll_spec import USING, read_tool
from solo.systems.chronicles.sheet import Affliction, Character, Condition
from solo.systems.chronicles.terms import DAMAGE
from solo.words import Capitalized, Words, catalog

_ = catalog(__name__)

AFFLICTIONS = Vocabulary({"poison": "veneno", "disease": "enfermedad", "drug": ("droga", "drogas")})
MOST_DOSES = 100
TURNS_PER_MINUTE = 20
_DRUGGED, _SCARRED = Condition("drugged", dice=-2), Condition("scarred", persistent=True)
_COMMON = TO | USING | FOR | Vocabulary({"every": "cada", "doses": ("dosis", "times", "veces")})
_DISEASE = _COMMON | Vocabulary({"damage": "daño", "remission": "remisión"})
_GIVE_IN = BOOSTS | {"give-in": (_("Stop fighting it"), _("Suffer it in full, without rolling"))}
_AT_STAKE: dict[str, Words] = {
    "poison": _("Each success takes a point off the poison's lethal damage."),
    "disease": _("One success avoids the disease's damage."),
    "drug": _("One success throws off the drug."),
}


class Dose(Struct):
    """What `poison`, `disease` or `drug` inflicts, and the equipment that helps against it."""

    affliction: Affliction
    tools: tuple[Tool, ...] = ()


def _read_dose(kind: str, arguments: Arguments) -> tuple[str, Dose]:
    affliction = Affliction(kind, arguments.head.need_number(0, 10))
    victim, dose = "", Dose(affliction)
    valid = _DISEASE if kind == "disease" else _COMMON
    numbers: dict[str, int] = {}
    for word, clause in keywords(
        arguments.clauses, valid, repeatable={"using"}, modifiers=True, bare_name="to"
    ):
        if word == "to":
            victim = clause.need_character().id
        elif word == "using":
            dose.tools += (read_tool(clause),)
        elif word == "damage":
            affliction.damage = clause.need_number(1, MOST_DAMAGE)
            affliction.damage_kind = clause.need_word(DAMAGE, _("a kind of damage"))
        elif word in ("every", "for"):
            numbers[word] = clause.need_duration()
        elif word in ("doses", "remission"):
            numbers[word] = clause.need_number(1, MOST_DOSES)
        else:
            affliction.modifier += read_modifier(clause)
    repeats = bool(numbers) or kind == "drug"
    affliction.interval = numbers.get("every", HOUR) if repeats else 0
    affliction.remission = numbers.get(
        "remission", MOST_DOSES if "for" in numbers or "doses" in numbers else 1
    )
    affliction.doses = numbers.get("doses", MOST_DOSES if repeats else 1)
    if "for" in numbers:
        turns = max(1, affliction.interval * TURNS_PER_MINUTE)
        affliction.doses = max(1, min(affliction.doses, numbers["for"] * TURNS_PER_MINUTE // turns))
    elif kind == "poison" and repeats and not affliction.interval and "doses" not in numbers:
        raise bad_instruction(
            _("A poison that strikes every turn needs an end."), _("Add “doses 3”, for instance.")
        )
    return victim, dose


def _afflict(table: Table[Character], victim: Character, dose: Dose) -> Procedure[None]:
    affliction = replace(dose.affliction)
    affliction.modifier += sum(dice for _label, dice in tool_sources(victim, dose.tools))
    victim.afflictions = [
        held for held in victim.afflictions if held.kind != affliction.kind or not affliction.interval
    ]
    lasts = yield from _resist_dose(table, victim, affliction, may_choose=True)
    while lasts and not affliction.interval:
        lasts = yield from _resist_dose(table, victim, affliction, may_choose=True)
    if lasts:
        victim.afflictions.append(affliction)
        words = _(
            "{name}: the {affliction} is still at work.", name=victim.name, affliction=_name(affliction)
        )
        yield changed(victim, words, affliction.kind, "bad", affliction=affliction.kind)
    elif affliction.kind == "drug":
        yield from conditions.lapse(victim, _DRUGGED.name)


def _name(affliction: Affliction) -> Words:
    return AFFLICTIONS.label(affliction.kind)


def _resist_dose(
    table: Table[Character], victim: Character, affliction: Affliction, may_choose: bool
) -> Procedure[bool]:
    """Rolls against one dose, and applies what gets through. Returns whether another will follow."""
    if victim.dead:
        return False
    side = side_of(victim, "stamina", "resolve").plus(Capitalized(_name(affliction)), -affliction.severity)
    if affliction.kind == "drug":
        # A drug does not make itself harder to throw off.
        side.sources = [source for source in side.sources if source[0] != conditions.title(_DRUGGED)]
    if affliction.modifier:
        side = side.plus(CIRCUMSTANCES, affliction.modifier)
    action, spent = (
        Action(with_standing(table, victim, side, RESISTANCE), f"chronicles.{affliction.kind}"),
        NOTHING,
    )
    if may_choose and victim is table.hero and not victim.down:
        offered = ["willpower"] * bool(victim.willpower) + ["give-in"] * (affliction.kind == "poison")
        stakes = partial(_stakes, action, danger_of(victim, _unresisted(affliction)))
        is_harmless = affliction.kind == "poison" and not affliction.severity
        action.abilities = optional_for(table, side, RESISTANCE)
        offer = Offer(
            table,
            stakes,
            comparing(lambda spent: is_harmless or action.effect(spent)),
            offered,
            action.abilities,
            _GIVE_IN,
        )
        spent = yield from offer.spend(Attempt(), action.rule)
    result = yield from perform(table, action, _as_rolled(spent))
    if result.outcome == "dramatic" and victim is table.hero:
        yield from gain_beat(victim)
    affliction.doses, affliction.due = affliction.doses - 1, affliction.interval
    affliction.streak = affliction.streak + 1 if result.succeeded else 0
    if affliction.kind == "poison":
        why = _("Toxicity {level}, less one for each success.", level=affliction.severity)
        damage = Damage(lethal=max(0, affliction.severity - result.successes))
        yield from wound(table, victim, damage, (why,))
    elif not result.succeeded and affliction.kind == "disease":
        yield from wound(table, victim, _unresisted(affliction))
    elif not result.succeeded:
        yield from conditions.gain(victim, _DRUGGED)
    streak_to_end = {"drug": 1, "disease": affliction.remission, "poison": MOST_DOSES}[affliction.kind]
    return affliction.doses > 0 and affliction.streak < streak_to_end and not victim.dead


def _unresisted(affliction: Affliction) -> Damage:
    """The damage of one dose, if the roll against it fails."""
    if affliction.kind == "disease":
        return damage_of(affliction.damage, affliction.damage_kind)
    return Damage(lethal=affliction.severity * (affliction.kind == "poison"))


def _as_rolled(spent: frozenset[str]) -> frozenset[str]:
    """What is spent, as the roll sees it: giving in fails without a roll, as Shaken does."""
    return frozenset({"shaken"}) if "give-in" in spent else spent


def _stakes(action: Action, danger: Words | None, spent: frozenset[str]) -> Stakes:
    stakes = action.stakes(_as_rolled(spent), [_AT_STAKE[action.rule.partition(".")[2]]])
    return replace(stakes, warnings=(_("If you fail, {danger}.", danger=danger),)) if danger else stakes


def _end(victim: Character, affliction: Affliction) -> Procedure[None]:
    victim.afflictions.remove(affliction)
    if not victim.dead:
        words = _(
            "{name}: the {affliction} has run its course.", name=victim.name, affliction=_name(affliction)
        )
        yield changed(victim, words, affliction.kind, "good", cured=affliction.kind)
    if affliction.kind == "drug":
        yield from conditions.lapse(victim, _DRUGGED.name)


def _read_cure(arguments: Arguments) -> tuple[str, str]:
    kind = arguments.head.need_word(AFFLICTIONS, _("what is cured"))
    return read_recipient(arguments), kind


def _cure(table: Table[Character], victim: Character, kind: str) -> Procedure[None]:
    for affliction in [held for held in victim.afflictions if held.kind == kind]:
        yield from _end(victim, affliction)


def minutes_until_next(sheet: Character, most: int) -> int:
    """The minutes until a hazard next acts on the character, or `most` if that is sooner."""
    waits = [most, *(affliction.due for affliction in sheet.afflictions)]
    if sheet.environment and (level := felt_environment(sheet)):
        waits.append(1 if level == 4 else HOUR - sheet.exposed_minutes % HOUR)
    return min(waits)


def pass_time(table: Table[Character], sheet: Character, minutes: int) -> Procedure[None]:
    """Lets afflictions and the environment act. `minutes` is at most `minutes_until_next`."""
    for affliction in list(sheet.afflictions):
        affliction.due -= minutes
        if affliction.due <= 0 and not (yield from _resist_dose(table, sheet, affliction, may_choose=False)):
            yield from _end(sheet, affliction)
    if not sheet.environment or not (level := felt_environment(sheet)):
        return
    stamina, first = sheet.dots("stamina"), not sheet.exposed_minutes
    sheet.exposed_minutes += minutes
    if level == 4:
        yield from harm_by_environment(sheet, Damage(lethal=level * (TURNS_PER_MINUTE - stamina * first)))
    elif sheet.exposed_minutes % HOUR == 0 and sheet.exposed_minutes > stamina * HOUR:
        yield from harm_by_environment(sheet, damage_of(level, "lethal" if level == 3 else "bashing"))
        yield from stay_conscious(table, sheet)


def harm_by_environment(sheet: Character, damage: Damage) -> Procedure[None]:
    before = wounds_of(sheet)
    yield from hurt(sheet, damage, (_("The environment does damage equal to its level."),))
    for kind in DAMAGE if sheet.environment else ():
        boxes = getattr(sheet, kind)
        if unhealing := min(boxes, sheet.unhealing.get(kind, 0) + max(0, boxes - getattr(before, kind))):
            sheet.unhealing[kind] = unhealing
        else:
            sheet.unhealing.pop(kind, None)
    if damage.total > 1 and not sheet.dead:
        yield from conditions.gain(sheet, _SCARRED)


def _read_exposure(arguments: Arguments) -> tuple[int, int | None]:
    level = arguments.head.need_number(0, 4)
    times = [clause.need_duration() for _word, clause in keywords(arguments.clauses, FOR, modifiers=True)]
    return level, times[-1] if times else None


def _expose(table: Table[Character], spec: tuple[int, int | None]) -> Procedure[None]:
    level, minutes = spec
    party = [table.hero, *(ally for ally in table.characters() if ally.id in table.world.party)]
    before = table.hero.environment
    for sheet in party if level else table.characters():
        yield from _set_environment(sheet, level)
    if minutes is not None:
        yield from table.pass_time(minutes)
        for sheet in party:
            yield from _set_environment(sheet, before)


def _exposure_danger(table: Table[Character], spec: tuple[int, int | None]) -> Words | None:
    def endure(sheet: Character) -> Procedure[None]:
        sheet.environment = spec[0]
        return table.system.pass_time(table, sheet, spec[1] or 0, False)

    return at_worst(table.hero, endure)


def _set_environment(sheet: Character, level: int) -> Procedure[None]:
    if level == sheet.environment or sheet.dead:
        return
    sheet.environment = level
    if level:
        words = _(
            "{name} faces an environment of level {level}: rolls are at −{felt}.",
            name=sheet.name,
            level=level,
            felt=felt_environment(sheet),
        )
    else:
        sheet.exposed_minutes, sheet.unhealing = 0, {}
        words = _("{name} is out of the elements.", name=sheet.name)
    yield changed(sheet, words, "environments", "bad" if level else "good", environment=level)


VERBS: tuple[Verb[Any], ...] = (
    *(
        harmful_verb((kind, *names), partial(_read_dose, kind), _afflict)
        for kind, names in AFFLICTIONS.spellings.items()
    ),
    targeted_verb(("cure", "remediar"), _read_cure, _cure),
    Verb(
        ("exposure", "exposición", "entorno extremo", "entorno"),
        _read_exposure,
        _expose,
        danger=_exposure_danger,
    ),
)
