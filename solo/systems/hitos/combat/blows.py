"""The instructions `attack` and `defend`: one blow, outside any fight."""

from functools import partial

from msgspec import Struct

from solo.rules.arguments import Arguments, Clause
from solo.rules.clauses import MODIFIER, keywords
from solo.rules.events import Event
from solo.rules.mistakes import bad_instruction
from solo.rules.odds import Stakes
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.verbs import Attempt, Result, Risk
from solo.rules.vocabulary import Vocabulary
from solo.systems.hitos.combat.attack import RULE, Attack, Circumstances
from solo.systems.hitos.combat.preparation import prepare
from solo.systems.hitos.dying import resolve_dying
from solo.systems.hitos.explain import forced_event
from solo.systems.hitos.payoff import payoff_of
from solo.systems.hitos.roll_spec import read_aspect_name, read_aspect_names, read_modifier, read_own_aspects
from solo.systems.hitos.sheet import Character
from solo.systems.hitos.temporary import close_roll, to_be_named
from solo.systems.hitos.terms import (
    ASPECT_CLAUSES,
    BLOW_OUTCOMES,
    MIRRORED,
    NONLETHAL,
    OWN_ASPECTS,
    SUCCESSES,
)
from solo.systems.hitos.weapons import WEAPONS, Weapon, column_for, own_weapon
from solo.words import Words, catalog

_ = catalog(__name__)

_OWN_CLAUSES = Vocabulary(
    {
        "weapon": ("arma", "with", "con"),
        "unaware": ("desprevenido", "desprevenida"),
        "helpless": ("indefenso", "indefensa"),
    }
)
_CLAUSES = _OWN_CLAUSES | NONLETHAL | ASPECT_CLAUSES | OWN_ASPECTS


class BlowSpec(Struct, frozen=True):
    foe: str
    by_hero: bool
    how: Circumstances


def _read(arguments: Arguments, by_hero: bool) -> BlowSpec:
    foe, how = arguments.head.need_character(), Circumstances()
    for word, clause in keywords(
        arguments.clauses, _CLAUSES, repeatable=("aspects", "own aspects"), modifiers=True
    ):
        if word == MODIFIER:
            how.modifier += read_modifier(clause)
        elif word == "aspects":
            how.listed_aspects = (how.listed_aspects or ()) + read_aspect_names(clause)
        elif word == "own aspects":
            how.listed_aspects = how.listed_aspects or ()
            how.own_listed |= read_own_aspects(arguments, clause)
        elif word == "weapon":
            how.weapon = _read_weapon(arguments, clause)
        elif word == "against":
            how.against = read_aspect_name(clause)
        how.unaware |= word == "unaware"
        how.helpless |= word == "helpless"
        how.lethal &= word != "nonlethal"
    if how.against and not by_hero:
        raise bad_instruction(
            _("In “defend” the hero does not roll, so no aspect can go against them."),
            _("Use “unaware”, or a bonus to the attack such as “+2”."),
        )
    return BlowSpec(foe.id, by_hero, how)


def _read_weapon(arguments: Arguments, clause: Clause) -> Weapon:
    setting = arguments.setting
    held = {key: gear for sheet in setting.cast.values() for key, gear in sheet.own_gear.items()}
    known = held | setting.homebrew(arguments.system).gear
    own = {key: gear for key, gear in known.items() if gear.kind == "weapon"}
    names = WEAPONS | Vocabulary({key: gear.name for key, gear in own.items()})
    found = clause.need_word(names, _("a kind of weapon"))
    return own_weapon(own[found]) if found in own else column_for(found)


def _plan_attack(table: Table[Character], spec: BlowSpec) -> Attack:
    foe = table.character(spec.foe)
    if foe.stock and foe.down:
        # A fallen stock foe is replaced by a fresh one.
        foe = table.as_written(spec.foe)
    attacker, target = (table.hero, foe) if spec.by_hero else (foe, table.hero)
    return Attack(table, attacker, target, spec.how)


def _blocked(table: Table[Character], spec: BlowSpec) -> Words | None:
    attack = _plan_attack(table, spec)
    if attack.attacker is attack.target:
        return _("Nobody can fight themselves")
    if attack.target.dead:
        return _("{name} is dead", name=attack.target.name)
    return _("{name} cannot fight", name=attack.attacker.name) if attack.attacker.down else None


def _stakes(table: Table[Character], spec: BlowSpec, attempt: Attempt) -> Stakes:
    return _plan_attack(table, spec).stakes()


def _run(table: Table[Character], spec: BlowSpec, attempt: Attempt) -> Procedure[Result]:
    if reason := _blocked(table, spec):
        yield Event("rule", _("{reason}: no blow is struck.", reason=reason), RULE)
        outcome = attempt.forced or "success"
        return Result(outcome, outcome in SUCCESSES)
    payoff, can_swap = payoff_of(table, attempt), spec.by_hero and not spec.how.weapon
    attack = yield from prepare(_plan_attack(table, spec), attempt, payoff, can_swap)
    table.world.cast[spec.foe] = attack.target if spec.by_hero else attack.attacker
    if attempt.forced:
        yield forced_event(attempt.forced)
    forced = attempt.forced and _mirror_if_defending(spec, attempt.forced)
    result = yield from attack.play(forced, payoff)
    yield from resolve_dying(table, attack.target)
    outcome = _mirror_if_defending(spec, result.outcome)
    notes = to_be_named(*result.sequel) if result.sequel and not result.sequel[0].dead else {}
    return Result(outcome, outcome in SUCCESSES, {"total": result.total, "damage": result.damage}, notes)


def _mirror_if_defending(spec: BlowSpec, outcome: str) -> str:
    """Turns the attacker's outcome into the hero's, or the hero's into the attacker's."""
    return outcome if spec.by_hero else MIRRORED[outcome]


def _instruction(names: tuple[str, ...], by_hero: bool) -> Risk[BlowSpec]:
    return Risk(names, partial(_read, by_hero=by_hero), _run, BLOW_OUTCOMES, _stakes, _blocked, close_roll)


ATTACK = _instruction(("attack", "atacar"), by_hero=True)
DEFEND = _instruction(("defend", "defender"), by_hero=False)
