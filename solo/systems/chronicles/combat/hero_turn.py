"""The hero's turn, put to the player."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache, partial

from msgspec.structs import replace

from solo.rules.combat.turns import Move, choose_move
from solo.rules.homebrew.abilities import ReadyAbility
from solo.rules.odds import Stakes
from solo.rules.procedure import Option, Procedure, nothing
from solo.systems.chronicles.abilities import chosen
from solo.systems.chronicles.boosts import LAST_VITAE, ONE_WILLPOWER, Offer, comparing, willpower_warning
from solo.systems.chronicles.combat import tactics
from solo.systems.chronicles.combat.attacks import abilities_for, spent_on, targets_of
from solo.systems.chronicles.combat.chances import Blow
from solo.systems.chronicles.combat.combatant import Combatant
from solo.systems.chronicles.combat.grapple import NO_SHOOTERS
from solo.systems.chronicles.combat.hits import hit_of
from solo.systems.chronicles.combat.moves import MoveRule, escape_chance, possible_moves
from solo.systems.chronicles.combat.strike import PLAIN, Strike, out_of_range, short_range
from solo.words import Words, catalog

_ = catalog(__name__)


def make_move(me: Combatant) -> Procedure[None]:
    """Asks for one move, and makes it. A change of target, or of what is to be spent, counts as one."""
    state, enemies = me.fight.state, me.enemies()
    target = next((foe for foe in enemies if foe.id == state.target), None) or tactics.pick_target(me)
    state.target = target.id
    rules, default = possible_moves(me, target), tactics.default_move(me, target)
    usual: tuple[str, ...] = (default, "attack", "dodge", "aim" if me.gun else "grapple", "mend", "release")
    if _is_far(me, target):
        usual += ("step-in",)
    if not me.weapon:
        usual += ("draw-1", "draw-2")
    moves = [
        Move(_option(me, target, name, rule, minor=name not in usual), partial(rule.make, me, target))
        for name, rule in rules.items()
    ]
    offer = _offer(me, target, rules)
    toggles = offer.options(me.to_spend)
    moves += [_toggle_move(me, target, option, rules) for option in toggles]
    if not me.state.pinning:
        moves += [_target_move(me, foe) for foe in enemies if foe is not target]
    moves.sort(key=lambda move: (move.option.minor, move.option.id != default, move.option.id != "willpower"))
    stakes = partial(_stakes, me, target) if "attack" in rules else None
    advice = partial(_advise, me, target, rules, default, offer, toggles)
    return choose_move(me.fight.rule, _("Your turn."), moves, default, stakes, advice)


def _option(me: Combatant, target: Combatant, name: str, rule: MoveRule, minor: bool) -> Option:
    option = Option(name, rule.label, rule.detail, minor=minor)
    if rule.strike:
        option.chance = partial(_chance, me, target, rule.strike)
    if me.state.beaten_down and (rule.strike or name == "killing-blow"):
        option.spends, option.price, option.warning = True, ONE_WILLPOWER, willpower_warning(me.sheet)
    if name == "attack":
        option.label, option.detail = _("Attack {name}", name=target.name), _damage_words(me, target)
    elif name == "flee":
        option.chance = partial(escape_chance, me)
    elif name == "mend":
        option.spends, option.price = True, _("Vitae")
        option.warning = LAST_VITAE if me.sheet.vitae == 1 else ""
    elif name in ("hide", "take-cover") and not me.faces_shots:
        option.moot = NO_SHOOTERS
    return option


def _damage_words(me: Combatant, target: Combatant) -> Words:
    hit = hit_of(me, PLAIN, 0)
    if me.to_spend:
        hit = hit.dealt_with(chosen(abilities_for(me, target, PLAIN), me.to_spend))
    if hit.lethal:
        return _("Lethal {bonus:+d}; chance to hurt", bonus=hit.whole_bonus)
    return (
        _("Bashing {bonus:+d}; chance to hurt", bonus=hit.whole_bonus)
        if hit.added
        else _("Bashing; chance to hurt")
    )


def _is_far(me: Combatant, target: Combatant) -> bool:
    """Whether the hero has a gun, and the range costs it dice."""
    return me.gun is not None and me.distance(target) > short_range(me, PLAIN)


def _offer(me: Combatant, target: Combatant, rules: Mapping[str, MoveRule]) -> Offer:
    """What can be put on whichever attack comes next. Its chances are those of the plain attack."""
    strikes = [rule.strike for rule in rules.values() if rule.strike]
    abilities: dict[str, ReadyAbility] = {}
    for strike in strikes if me.has_abilities else ():
        for ready in abilities_for(me, target, strike):
            abilities.setdefault(ready.id, ready)
    in_range = any(not out_of_range(me, target, strike) for strike in strikes)
    # Someone who is Beaten Down already spends this action's one point.
    boosts = ["willpower"] * (in_range and me.sheet.willpower > 0 and not me.state.beaten_down)
    blow = cache(partial(_blow, me, target))
    return Offer(
        me.fight.table,
        lambda spent: blow(PLAIN).stakes(spent),
        lambda boost, spent: any(comparing(blow(strike).effect)(boost, spent) for strike in strikes),
        boosts,
        list(abilities.values()),
        chance=lambda spent: blow(PLAIN).chance(spent),
        damage=lambda spent: blow(PLAIN).mean_damage(spent),
    )


def _toggle_move(
    me: Combatant, target: Combatant, option: Option, rules: Mapping[str, MoveRule]
) -> Move[None]:
    def toggle() -> Procedure[None]:
        me.to_spend ^= {option.id}
        return nothing()

    if "attack" not in rules:
        option.chance = None
    elif option.id != "willpower" and all(each.id != option.id for each in abilities_for(me, target, PLAIN)):
        option.chance, option.minor = None, not option.selected
    return Move(option, toggle)


def _target_move(me: Combatant, foe: Combatant) -> Move[None]:
    def turn_on() -> Procedure[None]:
        me.fight.state.target = foe.id
        return nothing()

    number = me.fight.state.foes.index(foe.id) + 1
    return Move(Option(f"target-{number}", _("Turn on {name}", name=foe.name), minor=True), turn_on)


def _blow(me: Combatant, target: Combatant, strike: Strike) -> Blow:
    return me.blow(
        target,
        replace(strike, targets=len(targets_of(me, target, strike))),
        abilities=abilities_for(me, target, strike),
    )


def _chance(me: Combatant, target: Combatant, strike: Strike) -> Fraction:
    return _blow(me, target, strike).chance(spent_on(me, target, strike))


def _stakes(me: Combatant, target: Combatant) -> Stakes:
    return _blow(me, target, PLAIN).stakes(spent_on(me, target, PLAIN))


def _advise(
    me: Combatant,
    target: Combatant,
    rules: Mapping[str, MoveRule],
    default: str,
    offer: Offer,
    toggles: Sequence[Option],
) -> str:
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
    if not out_of_range(me, target, PLAIN) and (boost := offer.advised(toggles, me.to_spend)):
        return boost
    return "short-burst" if "short-burst" in rules else default
