"""The instructions `attack` and `defend`: one blow, outside a fight."""

from fractions import Fraction
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from solo.rules.arguments import Arguments, Clause
from solo.rules.clauses import MODIFIER, keywords
from solo.rules.odds import Odds, Stakes
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.verbs import Attempt, Result, Risk
from solo.rules.vocabulary import Vocabulary
from solo.systems.chronicles import conditions
from solo.systems.chronicles.action import RollResult, offer_dramatic_failure, perform, reward
from solo.systems.chronicles.armory import WEAPON_NAMES
from solo.systems.chronicles.boosts import NOTHING, available_boosts, choose_boosts, pay
from solo.systems.chronicles.clauses import read_modifier
from solo.systems.chronicles.combat.fighter import REACH, Fighter
from solo.systems.chronicles.combat.hits import apply_hit, damage_words, hit_of, killing_blow, touch
from solo.systems.chronicles.combat.spec import TERRAIN, read_field
from solo.systems.chronicles.combat.state import HOSTAGE, cover_of
from solo.systems.chronicles.combat.strike import (
    BURSTS,
    GUARDS,
    PARTS,
    Strike,
    attack_action,
    meets_defense,
    out_of_range,
)
from solo.systems.chronicles.events import remark
from solo.systems.chronicles.health import stay_conscious
from solo.systems.chronicles.resist import mirrored
from solo.systems.chronicles.resources import gain_beat
from solo.systems.chronicles.sheet import Character
from solo.systems.chronicles.terms import BLOW_OUTCOMES, MIRRORED, SUCCESSES, TILTS
from solo.words import Words, catalog

_ = catalog(__name__)

RULE = "chronicles.attacks"
_MANNERS = {"unarmed": "unarmed", "thrown": "throw", "touch": "touch"}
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
    """Whom the hero attacks, or is attacked by. The other fields describe the attack and its target."""
    strike: Strike
    weapon: str = ""
    aim: int = 0
    distance: int = REACH
    concealment: int = 0
    cover: int = 0
    transparent: bool = False
    human_shield: str = ""
    prone: bool = False
    surprised: bool = False
    dodging: bool = False
    killing_blow: bool = False


def _read(valid: Vocabulary, arguments: Arguments) -> BlowSpec:
    blow = BlowSpec(arguments.head.need_character().id, Strike(specialties=()))
    for word, clause in keywords(arguments.clauses, valid, repeatable={"specialty"}, modifiers=True):
        if word == "with":
            blow.weapon = clause.need_word(WEAPON_NAMES, _("a weapon"))
        elif word in (MODIFIER, "at", "burst", "piercing", "specialty", *_MANNERS):
            blow.strike = _read_strike(blow.strike, word, clause)
        else:
            read_field(blow, word, clause)
    return blow


def _read_strike(strike: Strike, word: str, clause: Clause) -> Strike:
    if word == MODIFIER:
        return replace(strike, modifier=strike.modifier + read_modifier(clause))
    match word:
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
    """The character whom the blow names. Once a stock foe is dead, that is a fresh one of its kind."""
    other = table.character(blow.other)
    return table.as_written(blow.other) if other.stock and other.dead else other


def _set_up(table: Table[Character], blow: BlowSpec, by_hero: bool) -> tuple[Fighter, Fighter, Strike]:
    """The attacker, the target, and the strike as far as the weapon allows it."""
    hero, other = Fighter(table.hero, True), Fighter(_other(table, blow), False)
    attacker, target = (hero, other) if by_hero else (other, hero)
    attacker.state.weapon = blow.weapon or attacker.state.weapon
    attacker.state.aim, attacker.state.aimed_at = blow.aim, target.id
    state = target.state
    state.position, state.concealment = blow.distance, blow.concealment
    state.cover = cover_of(blow.cover, blow.transparent)
    state.prone |= blow.prone
    state.surprised, state.dodging = blow.surprised, blow.dodging
    if blow.human_shield and not table.character(blow.human_shield).dead:
        state.human_shield = HOSTAGE
        target.others[HOSTAGE] = Fighter(table.character(blow.human_shield), False)
    can_burst = attacker.has_automatic and blow.strike.manner == "weapon"
    return attacker, target, blow.strike if can_burst else replace(blow.strike, burst="")


def _certain(words: Words) -> Stakes:
    return Stakes(words, Odds(BLOW_OUTCOMES, {"success": Fraction(1)}))


def _attack_stakes(table: Table[Character], blow: BlowSpec, spent: frozenset[str]) -> Stakes:
    attacker, target, strike = _set_up(table, blow, True)
    if blow.killing_blow:
        return _certain(_("A killing blow: {points} damage", points=killing_blow(attacker, strike).points))
    return attack_action(attacker, target, strike).stakes(spent, [damage_words(attacker, strike)])


def _defend_stakes(table: Table[Character], blow: BlowSpec, guard: frozenset[str]) -> Stakes:
    attacker, target, strike = _set_up(table, blow, False)
    if attacker.sheet.down:
        return _certain(_("{name} cannot attack.", name=attacker.name))
    action = attack_action(attacker, target, strike, guard)
    return mirrored(action.stakes(NOTHING, [damage_words(attacker, strike)]))


def _apply_result(
    table: Table[Character], attacker: Fighter, target: Fighter, strike: Strike, result: RollResult
) -> Procedure[int]:
    """Lands the attack if it succeeded. Returns the damage that the target takes."""
    if not result.succeeded:
        return 0
    if strike.manner == "touch":
        yield from touch(attacker, target)
        return 0
    shield = target.human_shield if strike.is_ranged(attacker) else None
    damage = yield from apply_hit(target, hit_of(attacker, strike, result.margin))
    yield from target.keep_tilts(tuple(TILTS))
    for victim in (shield, target if damage else None):
        if victim:
            yield from stay_conscious(table, victim.sheet)
    return damage


def _attack(table: Table[Character], blow: BlowSpec, attempt: Attempt) -> Procedure[Result]:
    hero, (attacker, target, strike) = table.hero, _set_up(table, blow, True)
    offered = [] if blow.killing_blow or out_of_range(attacker, target, strike) else available_boosts(hero)
    spent = yield from choose_boosts(hero, attempt, RULE, partial(_attack_stakes, table, blow), offered)
    table.world.cast[blow.other] = target.sheet
    if blow.killing_blow and attempt.forced not in ("failure", "dramatic"):
        hit = killing_blow(attacker, strike)
        damage = yield from apply_hit(target, hit)
        yield from stay_conscious(table, target.sheet)
        yield from conditions.gain(hero, conditions.GUILTY)
        return Result(attempt.forced or "success", True, {"successes": hit.successes, "damage": damage})
    yield from pay(hero, spent)
    result = yield from perform(table, attack_action(attacker, target, strike), spent, attempt.forced)
    outcome = yield from offer_dramatic_failure(result.outcome)
    damage = yield from _apply_result(table, attacker, target, strike, result)
    yield from reward(hero, outcome)
    return Result(outcome, outcome in SUCCESSES, {"successes": result.margin, "damage": damage})


def _defend(table: Table[Character], blow: BlowSpec, attempt: Attempt) -> Procedure[Result]:
    hero, (attacker, target, strike) = table.hero, _set_up(table, blow, False)
    if attacker.sheet.down:
        yield remark(_("{name} cannot attack.", name=attacker.name), "attacks")
        return Result("success", True)
    guards = ["willpower", "dodge"] if hero.willpower else ["dodge"]
    offered = guards if meets_defense(attacker, target, strike) else []
    stakes = partial(_defend_stakes, table, blow)
    guard = yield from choose_boosts(hero, attempt, RULE, stakes, offered, GUARDS)
    table.world.cast[blow.other] = attacker.sheet
    yield from pay(hero, guard)
    action = attack_action(attacker, target, strike, guard)
    result = yield from perform(table, action, forced=MIRRORED.get(attempt.forced or ""))
    damage = yield from _apply_result(table, attacker, target, strike, result)
    if result.rival_botched:
        yield from gain_beat(hero)
    outcome = MIRRORED[result.outcome]
    return Result(outcome, outcome in SUCCESSES, {"successes": result.margin, "damage": damage})


def _cannot_attack(table: Table[Character], blow: BlowSpec) -> Words | None:
    attacker, target, strike = _set_up(table, blow, True)
    if target.sheet.dead:
        return _("{name} is dead", name=target.name)
    if strike.manner == "throw" and attacker.weapon and not attacker.can_throw(attacker.weapon):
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
