"""The instructions `attack` and `defend`: one blow, outside a fight."""

from fractions import Fraction
from functools import partial

from msgspec import Struct, field
from msgspec.structs import replace

from solo.rules.arguments import Arguments, Clause
from solo.rules.clauses import keywords
from solo.rules.odds import Odds, Stakes
from solo.rules.procedure import Procedure
from solo.rules.sheet import copy_sheet
from solo.rules.table import Table
from solo.rules.verbs import Attempt, Result, Risk
from solo.rules.vocabulary import Vocabulary
from solo.systems.chronicles import conditions
from solo.systems.chronicles.action import (
    BOOSTS,
    NOTHING,
    RollResult,
    available_boosts,
    choose_boosts,
    offer_dramatic_failure,
    pay,
    perform,
    reward,
)
from solo.systems.chronicles.armory import WEAPON_NAMES, WEAPONS
from solo.systems.chronicles.clauses import read_modifier
from solo.systems.chronicles.combat.fighter import MOST_AIM, MOST_CONCEALMENT, Cover, Fighter, fighter_of
from solo.systems.chronicles.combat.hits import apply_hit, hit_of, killing_blow
from solo.systems.chronicles.combat.strike import (
    BURSTS,
    PARTS,
    Strike,
    attack_action,
    meets_defense,
    out_of_range,
)
from solo.systems.chronicles.events import remark
from solo.systems.chronicles.health import stay_conscious
from solo.systems.chronicles.objects import MOST_DURABILITY
from solo.systems.chronicles.resist import mirrored
from solo.systems.chronicles.resources import gain_beat
from solo.systems.chronicles.sheet import Character
from solo.systems.chronicles.terms import BLOW_OUTCOMES, MIRRORED, SUCCESSES
from solo.words import Words, catalog

_ = catalog(__name__)

RULE = "chronicles.attacks"
FARTHEST = 2000
GUARDS: dict[str, tuple[Words, Words]] = {
    "willpower": (BOOSTS["willpower"][0], _("1 Willpower: +2 Defense, or +3 dice to a Dodge")),
    "dodge": (_("Dodge"), _("Roll twice your Defense; each success cancels one of theirs")),
}
TERRAIN = Vocabulary(
    {
        "distance": ("distancia", "range"),
        "concealment": "ocultación",
        "cover": "cobertura",
        "transparent": "transparente",
        "human shield": "escudo humano",
    }
)
_MANNERS = {"unarmed": "unarmed", "thrown": "throw", "touch": "touch"}
_LIMITS = {"distance": FARTHEST, "concealment": MOST_CONCEALMENT, "cover": MOST_DURABILITY, "aim": MOST_AIM}
_DEFEND_CLAUSES = TERRAIN | Vocabulary(
    {
        "at": ("a la", "al", "at the"),
        "with": "con",
        "unarmed": "sin armas",
        "thrown": ("arrojada", "arrojado"),
        "touch": "tocar",
        "aim": "apuntar",
        "burst": "ráfaga",
        "piercing": "perforante",
        "specialty": "especialidad",
        "prone": ("tumbado", "tumbada"),
        "surprised": ("por sorpresa", "surprise", "sorpresa"),
    }
)
_ATTACK_CLAUSES = _DEFEND_CLAUSES | Vocabulary({"dodging": "esquivando", "killing blow": "golpe de gracia"})


class BlowSpec(Struct):
    other: str
    strike: Strike
    weapon: str = ""
    shield: str = ""
    figures: dict[str, int] = field(default_factory=dict)
    """Each of the other clauses, with its number or 1."""


def _read(valid: Vocabulary, arguments: Arguments) -> BlowSpec:
    blow = BlowSpec(arguments.head.need_character().id, Strike(specialties=()))
    for word, clause in keywords(arguments.clauses, valid, repeatable={"specialty"}, modifiers=True):
        if word == "with":
            blow.weapon = clause.need_word(WEAPON_NAMES, _("a weapon"))
        elif word == "human shield":
            blow.shield = clause.need_character().id
        elif word in _LIMITS:
            blow.figures[word] = clause.need_number(0, _LIMITS[word])
        elif word in ("", "at", "burst", "piercing", "specialty", *_MANNERS):
            blow.strike = _read_strike(blow.strike, word, clause)
        else:
            blow.figures[word] = 1
    return blow


def _read_strike(strike: Strike, word: str, clause: Clause) -> Strike:
    match word:
        case "":
            return replace(strike, modifier=strike.modifier + read_modifier(clause))
        case "at":
            return replace(strike, part=clause.need_word(PARTS, _("a part of the body")))
        case "burst":
            return replace(strike, burst=clause.need_word(BURSTS, _("the length of the burst")))
        case "piercing":
            return replace(strike, piercing=clause.need_number(0, 5))
        case "specialty":
            return replace(
                strike, specialties=(*(strike.specialties or ()), clause.need_text(_("a specialty")))
            )
    clause.claim("manner")
    return replace(strike, manner=_MANNERS[word])


def _other(table: Table[Character], blow: BlowSpec) -> Character:
    """Once a stock foe is dead, the next blow meets another of its kind."""
    other = table.character(blow.other)
    return copy_sheet(table.as_written(blow.other)) if other.stock and other.dead else other


def _stage(table: Table[Character], blow: BlowSpec, by_hero: bool) -> tuple[Fighter, Fighter, Strike]:
    """The attacker, the target, and the strike as far as the weapon allows it."""
    hero, other = fighter_of(table.hero, True), fighter_of(_other(table, blow), False)
    attacker, target = (hero, other) if by_hero else (other, hero)
    figure = blow.figures.get
    attacker.weapon = WEAPONS.get(blow.weapon, attacker.weapon)
    attacker.aim, attacker.aimed_at = figure("aim", 0), target
    target.position, target.concealment = figure("distance", 1), figure("concealment", 0)
    target.prone |= "prone" in blow.figures
    target.surprised, target.dodging = "surprised" in blow.figures, "dodging" in blow.figures
    if durability := figure("cover"):
        target.cover = Cover(durability, "transparent" in blow.figures)
    if blow.shield and not table.character(blow.shield).dead:
        target.shield = fighter_of(table.character(blow.shield), False)
    automatic = attacker.gun and "automatic" in attacker.gun.qualities and blow.strike.manner == "weapon"
    return attacker, target, blow.strike if automatic else replace(blow.strike, burst="")


def consequence(attacker: Fighter, strike: Strike) -> Words:
    if strike.manner == "touch":
        return _("A touch does no damage.")
    hit = hit_of(attacker, strike, 0)
    if hit.lethal:
        return _("A hit does its successes {bonus:+d} in lethal damage, before armor.", bonus=hit.bonus)
    return _("A hit does its successes in bashing damage, before armor.")


def _certain(words: Words) -> Stakes:
    return Stakes(words, Odds(BLOW_OUTCOMES, {"success": Fraction(1)}))


def _attack_stakes(table: Table[Character], blow: BlowSpec, spent: frozenset[str]) -> Stakes:
    attacker, target, strike = _stage(table, blow, True)
    if "killing blow" in blow.figures:
        return _certain(_("A killing blow: {points} damage", points=killing_blow(attacker, strike).points))
    return attack_action(attacker, target, strike).stakes(spent, [consequence(attacker, strike)])


def _defend_stakes(table: Table[Character], blow: BlowSpec, guard: frozenset[str]) -> Stakes:
    attacker, target, strike = _stage(table, blow, False)
    if attacker.sheet.down:
        return _certain(_("{name} cannot attack.", name=attacker.name))
    return mirrored(
        attack_action(attacker, target, strike, guard).stakes(NOTHING, [consequence(attacker, strike)])
    )


def _follow_through(
    table: Table[Character], attacker: Fighter, target: Fighter, strike: Strike, result: RollResult
) -> Procedure[int]:
    if not result.succeeded:
        return 0
    if strike.manner == "touch":
        yield from touch(attacker, target)
        return 0
    shield = target.shield if strike.is_ranged(attacker) else None
    damage = yield from apply_hit(target, hit_of(attacker, strike, result.margin))
    yield from target.keep_tilts(tuple(conditions.TILTS))
    for victim in (shield, target if damage else None):
        if victim:
            yield from stay_conscious(table, victim.sheet)
    return damage


def touch(attacker: Fighter, target: Fighter) -> Procedure[None]:
    target.sheet.touched = True
    yield remark(_("{attacker} touches {target}.", attacker=attacker.name, target=target.name), "attacks")


def _attack(table: Table[Character], blow: BlowSpec, attempt: Attempt) -> Procedure[Result]:
    hero, (attacker, target, strike) = table.hero, _stage(table, blow, True)
    executes = "killing blow" in blow.figures
    offered = [] if executes or out_of_range(attacker, target, strike) else available_boosts(hero)
    spent = yield from choose_boosts(hero, attempt, RULE, partial(_attack_stakes, table, blow), offered)
    table.world.cast[blow.other] = target.sheet
    if executes and attempt.forced not in ("failure", "dramatic"):
        hit = killing_blow(attacker, strike)
        damage = yield from apply_hit(target, hit)
        yield from stay_conscious(table, target.sheet)
        yield from conditions.gain(hero, conditions.GUILTY)
        return Result(attempt.forced or "success", True, {"successes": hit.successes, "damage": damage})
    yield from pay(hero, spent)
    result = yield from perform(table, attack_action(attacker, target, strike), spent, attempt.forced)
    outcome = yield from offer_dramatic_failure(result.outcome)
    damage = yield from _follow_through(table, attacker, target, strike, result)
    yield from reward(hero, outcome)
    return Result(outcome, outcome in SUCCESSES, {"successes": result.margin, "damage": damage})


def _defend(table: Table[Character], blow: BlowSpec, attempt: Attempt) -> Procedure[Result]:
    hero, (attacker, target, strike) = table.hero, _stage(table, blow, False)
    if attacker.sheet.down:
        yield remark(_("{name} cannot attack.", name=attacker.name), "attacks")
        return Result("success", True)
    offered = (
        ["willpower"] * bool(hero.willpower) + ["dodge"] if meets_defense(attacker, target, strike) else []
    )
    guard = yield from choose_boosts(
        hero, attempt, RULE, partial(_defend_stakes, table, blow), offered, GUARDS
    )
    table.world.cast[blow.other] = attacker.sheet
    yield from pay(hero, guard)
    action = attack_action(attacker, target, strike, guard)
    result = yield from perform(table, action, forced=MIRRORED.get(attempt.forced or ""))
    damage = yield from _follow_through(table, attacker, target, strike, result)
    if result.rival_botched:
        yield from gain_beat(hero)
    outcome = MIRRORED[result.outcome]
    return Result(outcome, outcome in SUCCESSES, {"successes": result.margin, "damage": damage})


def _cannot_attack(table: Table[Character], blow: BlowSpec) -> Words | None:
    attacker, target, strike = _stage(table, blow, True)
    if target.sheet.dead:
        return _("{name} is dead", name=target.name)
    if strike.manner == "throw" and attacker.weapon and not attacker.can_heave(attacker.weapon):
        return _("Too big to throw: {weapon}", weapon=attacker.weapon.name)
    return None


ATTACK = Risk(
    ("attack", "atacar"),
    partial(_read, _ATTACK_CLAUSES),
    _attack,
    BLOW_OUTCOMES,
    lambda table, blow, _attempt: _attack_stakes(table, blow, NOTHING),
    _cannot_attack,
)
DEFEND = Risk(
    ("defend", "defender"),
    partial(_read, _DEFEND_CLAUSES),
    _defend,
    BLOW_OUTCOMES,
    lambda table, blow, _attempt: _defend_stakes(table, blow, NOTHING),
)
