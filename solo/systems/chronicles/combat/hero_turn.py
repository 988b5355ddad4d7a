"""The hero's turn, put to the player."""

from collections.abc import Mapping
from fractions import Fraction
from functools import partial

from msgspec.structs import replace

from solo.rules.combat.turns import Move, choose_move
from solo.rules.odds import Stakes
from solo.rules.procedure import Option, Procedure, nothing
from solo.systems.chronicles.boosts import (
    BOOSTS,
    JUST_WILLPOWER,
    NOTHING,
    is_worth_willpower,
    willpower_option,
    willpower_warning,
)
from solo.systems.chronicles.combat import tactics
from solo.systems.chronicles.combat.attacks import spent_on, targets_of
from solo.systems.chronicles.combat.chances import Blow
from solo.systems.chronicles.combat.combatant import Combatant
from solo.systems.chronicles.combat.grapple import NO_SHOOTERS
from solo.systems.chronicles.combat.hits import hit_of
from solo.systems.chronicles.combat.moves import MoveRule, escape_chance, possible_moves
from solo.systems.chronicles.combat.strike import PLAIN, Strike, out_of_range, short_range
from solo.words import Words, catalog

_ = catalog(__name__)

_LAST_VITAE = _("it spends your last Vitae")


def make_move(me: Combatant) -> Procedure[None]:
    """Asks for one move, and makes it. Changing target, or putting Willpower on or off, counts as one."""
    state, enemies = me.fight.state, me.enemies()
    target = next((foe for foe in enemies if foe.id == state.target), None) or tactics.pick_target(me)
    state.target = target.id
    rules, default = possible_moves(me, target), tactics.default_move(me, target)
    usual: tuple[str, ...] = (default, "attack", "dodge", "aim" if me.gun else "grapple", "mend", "release")
    if _is_far(me, target):
        usual += ("step-in",)
    moves = [
        Move(_option(me, target, name, rule, minor=name not in usual), partial(rule.make, me, target))
        for name, rule in rules.items()
    ]
    if _can_spend_willpower(me, target, rules):
        moves.append(_willpower_move(me, target, rules))
    if not me.state.pinning:
        moves += [_target_move(me, foe) for foe in enemies if foe is not target]
    moves.sort(key=lambda move: (move.option.minor, move.option.id != default, move.option.id != "willpower"))
    stakes = partial(_stakes, me, target) if "attack" in rules else None
    advice = partial(_advise, me, target, rules, default)
    return choose_move(me.fight.rule, _("Your turn."), moves, default, stakes, advice)


def _option(me: Combatant, target: Combatant, name: str, rule: MoveRule, minor: bool) -> Option:
    option = Option(name, rule.label, rule.detail, minor=minor)
    if rule.strike:
        option.chance = partial(_chance, me, target, rule.strike)
    if me.state.beaten_down and (rule.strike or name == "killing-blow"):
        option.spends, option.warning = True, willpower_warning(me.sheet)
    if name == "attack":
        option.label, option.detail = _("Attack {name}", name=target.name), _damage_words(me)
    elif name == "flee":
        option.chance = partial(escape_chance, me)
    elif name == "mend":
        option.spends, option.warning = True, _LAST_VITAE if me.sheet.vitae == 1 else ""
    elif name in ("hide", "take-cover") and not me.faces_shots:
        option.moot = NO_SHOOTERS
    return option


def _damage_words(me: Combatant) -> Words:
    hit = hit_of(me, PLAIN, 0)
    return (
        _("Lethal {bonus:+d}; chance to hurt", bonus=hit.bonus)
        if hit.lethal
        else _("Bashing; chance to hurt")
    )


def _is_far(me: Combatant, target: Combatant) -> bool:
    """Whether the hero has a gun, and the range costs it dice."""
    return me.gun is not None and me.distance(target) > short_range(me, PLAIN)


def _can_spend_willpower(me: Combatant, target: Combatant, rules: Mapping[str, MoveRule]) -> bool:
    strikes = any(rule.strike and not out_of_range(me, target, rule.strike) for rule in rules.values())
    # Someone who is Beaten Down already spends this action's one point.
    return strikes and me.sheet.willpower > 0 and not me.state.beaten_down


def _willpower_move(me: Combatant, target: Combatant, rules: Mapping[str, MoveRule]) -> Move[None]:
    def toggle() -> Procedure[None]:
        me.spends_willpower = not me.spends_willpower
        return nothing()

    toggled = NOTHING if me.spends_willpower else JUST_WILLPOWER
    chance = partial(_chance, me, target, PLAIN, toggled) if "attack" in rules else None
    futile = all(
        _blow(me, target, rule.strike).action.is_beyond_willpower for rule in rules.values() if rule.strike
    )
    return Move(willpower_option(me.sheet, BOOSTS["willpower"], chance, futile, me.spends_willpower), toggle)


def _target_move(me: Combatant, foe: Combatant) -> Move[None]:
    def turn_on() -> Procedure[None]:
        me.fight.state.target = foe.id
        return nothing()

    number = me.fight.state.foes.index(foe.id) + 1
    return Move(Option(f"target-{number}", _("Turn on {name}", name=foe.name), minor=True), turn_on)


def _blow(me: Combatant, target: Combatant, strike: Strike) -> Blow:
    return me.blow(target, replace(strike, targets=len(targets_of(me, target, strike))))


def _chance(
    me: Combatant, target: Combatant, strike: Strike, spent: frozenset[str] | None = None
) -> Fraction:
    spent = spent_on(me, target, strike) if spent is None else spent
    return _blow(me, target, strike).chance(spent)


def _stakes(me: Combatant, target: Combatant) -> Stakes:
    return _blow(me, target, PLAIN).stakes(spent_on(me, target, PLAIN))


def _advise(me: Combatant, target: Combatant, rules: Mapping[str, MoveRule], default: str) -> str:
    if "mend" in rules and tactics.is_hurt(me) and (me.sheet.vitae > 1 or me.sheet.track_is_full):
        return "mend"
    if me.sheet.penalty >= 2 or not me.can_do_violence:
        default = next((way for way in ("flee", "surrender") if way in rules), default)
    if default != "attack":
        return default
    if "hide" in rules and me.gun and any(foe.gun for foe in me.enemies()):
        return "hide"
    if "step-in" in rules and _is_far(me, target) and not (me.state.cover or me.state.concealment):
        return "step-in"
    can_spend = not me.spends_willpower and _can_spend_willpower(me, target, rules)
    if can_spend and not out_of_range(me, target, PLAIN):
        blow = _blow(me, target, PLAIN)
        if is_worth_willpower(me.sheet, float(blow.chance(JUST_WILLPOWER) - blow.chance())):
            return "willpower"
    return "short-burst" if "short-burst" in rules else default
