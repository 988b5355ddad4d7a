"""From damage to wounds, and what a wound does to whoever takes it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import Struct, structs

from solo.rules.arguments import Arguments
from solo.rules.clauses import targeted_verb
from solo.rules.events import Event, Tone
from solo.rules.odds import Stakes
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.verbs import MAY_KILL, Spec, Verb
from solo.rules.vocabulary import Vocabulary
from solo.systems.dread.abilities import HARM, automatic_pool, boosted, offered_for, pool_for
from solo.systems.dread.ability_choice import AbilityChoice, Chosen, Prospect, choose_for
from solo.systems.dread.dice import Pool, Traits, chance_of_hits, needs_three_hits, throw_pool
from solo.systems.dread.explain import odds_line, roll_event
from solo.systems.dread.odds import Strength
from solo.systems.dread.sheet import Survivor
from solo.systems.dread.terms import GRADES, LEVEL_NAMES, LEVELS, NEEDED, tone_of
from solo.words import Words, catalog, joined

_ = catalog(__name__)

RULE = "dread.wounds"
OPTIONAL_RULES = Vocabulary({"gore": ("gore", "gore mode", "modo gore"), "gore-foes": "gore-antagonistas"})
DAMAGE_PER_EXTRA_WOUND = 5
DEAD = "dead"
SEVERITIES = ("", *LEVELS, DEAD)
"""What `severity` gives, mildest first."""
WOUND_WEIGHTS = dict(zip(SEVERITIES, (0, 1, 3, 9, 18), strict=True))
"""How bad the advice takes each to be."""

PENALTY_RULE = _("Fortitude, Agility and Senses lose 1 for each injured wound and 2 for each maimed one.")
_STAY_UP = _("A new maimed wound calls for 3 hits on Fortitude, with the new penalty, to stay standing.")


class Wounds(Struct, frozen=True):
    level: str
    count: int

    @property
    def words(self) -> Words:
        if not self.count:
            return _("no wound")
        return _.plural(
            "{n} {level} wound", "{n} {level} wounds", self.count, level=LEVEL_NAMES.label(self.level)
        )


NO_WOUND = Wounds("bruised", 0)


def wounds_for(damage: int, fortitude: int) -> Wounds:
    """The wounds that damage leaves. `fortitude` is as written: the penalty does not lower the limits."""
    if damage <= 0:
        return NO_WOUND
    if damage <= 2 * fortitude:
        return Wounds("bruised" if damage <= fortitude else "injured", 1)
    return Wounds("maimed", 1 + (damage - 2 * fortitude - 1) // DAMAGE_PER_EXTRA_WOUND)


def limits_line(damage: int, fortitude: int) -> Words:
    return _(
        "At Fortitude {fortitude}, damage up to {fortitude} bruises, up to {double} injures, and more maims, "
        "once more for each 5 beyond {first}: {damage} makes {wounds}.",
        fortitude=fortitude,
        double=2 * fortitude,
        first=2 * fortitude + 1,
        damage=damage,
        wounds=wounds_for(damage, fortitude).words,
    )


def is_hero(table: Table[Any], sheet: Survivor) -> bool:
    return sheet.id == table.world.hero


def is_with_hero(table: Table[Any], sheet: Survivor) -> bool:
    return is_hero(table, sheet) or sheet.id in table.world.party


def apply_gore(table: Table[Any], sheet: Survivor) -> None:
    """Puts a sheet in Gore Mode or out of it, as the adventure's optional rules say."""
    rules = table.optional_rules
    sheet.gore = "gore" in rules or (
        "gore-foes" in rules and sheet.role == "npc" and not is_with_hero(table, sheet)
    )


def change_event(sheet: Survivor, words: Words, rule: str, tone: Tone = "neutral", **facts: object) -> Event:
    return Event("change", words, rule, tone, facts={"who": sheet.id, **facts})


def harm_tone(table: Table[Any], sheet: Survivor) -> Tone:
    return "bad" if is_with_hero(table, sheet) else "good"


def mark(sheet: Survivor, level: str) -> str | None:
    """Marks one wound, and returns the level at which it lands, or None if there is no box left for it."""
    for marked in LEVELS[LEVELS.index(level) :]:
        if sheet.wounds(marked) < sheet.boxes:
            setattr(sheet, marked, sheet.wounds(marked) + 1)
            if marked != "bruised":
                sheet.dressed = False
            if marked == "maimed":
                sheet.stabilized = False
            if not (sheet.dressed or sheet.stabilized):
                sheet.minutes_mending = 0
            return marked
    return None


def severity(wounds: Wounds, free_boxes: tuple[int, int, int]) -> str:
    """The worst level at which these wounds would be marked, counting those that find their own level full."""
    left = wounds.count
    if not left:
        return ""
    for level in range(LEVELS.index(wounds.level), len(LEVELS)):
        left -= free_boxes[level]
        if left <= 0:
            return LEVELS[level]
    return DEAD


def harmful_verb(
    names: tuple[str, ...],
    read: Callable[[Arguments], tuple[str, Spec]],
    run: Callable[[Table[Any], Survivor, Spec], Procedure[None]],
    may_kill: Callable[[Survivor, Spec], bool],
) -> Verb[tuple[str, Spec]]:
    """A `targeted_verb` that gives warning where it could kill the hero."""

    def danger(table: Table[Any], aimed: tuple[str, Spec]) -> Words | None:
        return MAY_KILL if table.target(aimed[0]) is table.hero and may_kill(table.hero, aimed[1]) else None

    return structs.replace(targeted_verb(names, read, run), danger=danger)


def wounds_kill(sheet: Survivor, wounds: Wounds) -> bool:
    return severity(wounds, sheet.free_boxes) == DEAD


def damage_kills(sheet: Survivor, damage: int) -> bool:
    return wounds_kill(sheet, wounds_for(damage, sheet.attribute("fortitude")))


def suffer(table: Table[Any], sheet: Survivor, wounds: Wounds, may_fall: bool = True) -> Procedure[None]:
    """Marks wounds, and plays what follows. With `may_fall`, a new maimed wound calls for a roll to stand."""
    if sheet.dead or not wounds.count:
        return
    apply_gore(table, sheet)
    maimed_before = sheet.maimed
    levels = [mark(sheet, wounds.level) for _wound in range(wounds.count)]
    if table.narrating:
        yield _wound_event(table, sheet, wounds, levels)
    if None in levels:
        yield from die(table, sheet, RULE)
    elif sheet.maimed > maimed_before:
        if may_fall and not sheet.down:
            yield from _stay_up(table, sheet)
        if not (sheet.down or sheet.relentless or is_hero(table, sheet)):
            sheet.down = True
            words = _("{name} is too badly hurt to go on.", name=sheet.name)
            yield change_event(sheet, words, RULE, harm_tone(table, sheet), down=True)


def _wound_event(table: Table[Any], sheet: Survivor, wounds: Wounds, levels: list[str | None]) -> Event:
    why: list[Words] = [
        _("With the levels below it full, a wound is marked as {level}.", level=LEVEL_NAMES.label(level))
        for level in LEVELS
        if level != wounds.level and level in levels
    ]
    if None in levels:
        why.append(_("With every maimed box full, one more wound is death."))
    if sheet.gore:
        why.append(_("In Gore Mode each level has one box, and only the worst counts: −1, −2 or −3."))
    else:
        why.append(PENALTY_RULE)
    marked = {level: sheet.wounds(level) for level in LEVELS}
    words = _(
        "{name} takes {wounds} (bruised {bruised}, injured {injured}, maimed {maimed}; penalty {penalty}).",
        name=sheet.name,
        wounds=wounds.words,
        penalty=str(-sheet.penalty).replace("-", "−"),
        **marked,
    )
    facts = {
        "who": sheet.id,
        "level": wounds.level,
        "wounds": wounds.count,
        "penalty": sheet.penalty,
        **marked,
    }
    return Event("change", words, RULE, harm_tone(table, sheet), why=why, facts=facts)


def fortitude_roll(
    table: Table[Any],
    pool: Pool,
    rule: str,
    reason: Words,
    verdicts: tuple[Words, Words],
    declined: set[Strength] | None = None,
) -> Procedure[bool]:
    """A Fortitude roll that the rules call for by themselves. `verdicts` are for failure and success.

    A run of them shares `declined`, so that a player who adds nothing is not asked again until the odds change.
    """
    if declined is None or pool.strength not in declined:
        plain = pool
        pool = yield from choose_for(table, plain, reason, partial(chance_of_hits, NEEDED))
        if declined is not None and pool is plain:
            declined.add(plain.strength)
    thrown = yield from throw_pool(pool, enough=NEEDED)
    passed = thrown.hits >= NEEDED
    if table.narrating:
        explanation = [reason, odds_line(thrown.pool, needs_three_hits)]
        tone = tone_of(passed == is_with_hero(table, pool.sheet))
        yield roll_event(thrown, rule, explanation, verdicts[passed], tone, GRADES[thrown.hits])
    return passed


def _stay_up(table: Table[Any], sheet: Survivor) -> Procedure[None]:
    held = _("Enough, but already on the ground") if sheet.prone else _("Still standing")
    verdicts = (_("Not enough to stay standing"), held)
    pool = automatic_pool(table, sheet, "standing")
    if not (yield from fortitude_roll(table, pool, "dread.prone", _STAY_UP, verdicts)) and not sheet.prone:
        sheet.prone = sheet.just_fell = True
        words = _("{name} falls to the ground.", name=sheet.name)
        yield change_event(sheet, words, "dread.prone", harm_tone(table, sheet), prone=True)


def stand_up(sheet: Survivor) -> tuple[Event, ...]:
    if not sheet.prone or sheet.down:
        return ()
    sheet.prone = sheet.just_fell = False
    return (change_event(sheet, _("{name} gets up.", name=sheet.name), "dread.prone", prone=False),)


def die(table: Table[Any], sheet: Survivor, rule: str) -> Procedure[None]:
    sheet.dead = sheet.down = True
    sheet.minutes_unconscious = 0
    yield change_event(sheet, _("{name} dies.", name=sheet.name), rule, harm_tone(table, sheet), dead=True)


def take_damage(table: Table[Any], sheet: Survivor, damage: int, cause: Words, rule: str) -> Procedure[None]:
    """Deals damage that no armor stops."""
    fortitude = sheet.attribute("fortitude")
    if sheet.dead:
        return
    guard = yield from _guard_against(table, sheet, damage, cause)
    for boost in guard.boosts:
        damage = max(0, damage - boost.absorb)
        cause = joined([cause, _("{ability} leaves {damage}.", ability=boost.name, damage=damage)], " ")
    yield Event("rule", cause, rule, why=[limits_line(damage, fortitude)], facts={"damage": damage})
    yield from suffer(table, sheet, wounds_for(damage, fortitude))


def _guard_against(table: Table[Any], sheet: Survivor, damage: int, cause: Words) -> Procedure[Pool]:
    """A pool of no dice, with the abilities that absorb some of this damage."""
    guard = pool_for(table, sheet, Traits(0), purpose=HARM)

    def left_by(chosen: Chosen) -> Wounds:
        absorbed = sum(boost.absorb for boost in boosted(guard, chosen).boosts)
        return wounds_for(damage - absorbed, sheet.attribute("fortitude"))

    def weigh(chosen: Chosen) -> Prospect:
        wounds = left_by(chosen)
        weight = WOUND_WEIGHTS[severity(wounds, sheet.free_boxes)] * wounds.count
        return Prospect(None, -weight / WOUND_WEIGHTS["maimed"], wounds)

    def stakes(chosen: Chosen) -> Stakes:
        return Stakes(_("You would take {wounds}", wounds=left_by(chosen).words), None)

    choice = AbilityChoice(table, offered_for(table, guard), weigh)
    return boosted(guard, (yield from choice.ask(cause, stakes)))


def shift_self_control(sheet: Survivor, change: int) -> tuple[Event, ...]:
    before = sheet.self_control
    sheet.self_control_lost = max(0, min(sheet.full_self_control, sheet.self_control_lost - change))
    if sheet.self_control == before:
        return ()
    words = _(
        "{name}: self-control {now} of {full} ({change:+d}).",
        name=sheet.name,
        now=sheet.self_control,
        full=sheet.full_self_control,
        change=sheet.self_control - before,
    )
    tone = tone_of(change > 0)
    return (change_event(sheet, words, "dread.self-control", tone, self_control=sheet.self_control),)
