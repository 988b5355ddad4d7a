"""The hero's turn in a fight: the menu of moves, and the action roll that each one is."""

from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from solo.rules.combat.fight import FLEE, SURRENDER
from solo.rules.combat.turns import Move, choose_move, option_id
from solo.rules.events import Event
from solo.rules.odds import Stakes
from solo.rules.procedure import Option, Procedure, nothing
from solo.rules.verbs import Attempt
from solo.systems.blades.combat.exchange import blow_from, harm_of, take_blow, tick_foe
from solo.systems.blades.combat.matchup import Matchup, scale_of
from solo.systems.blades.combat.spec import FLEES_WHEN_HURT
from solo.systems.blades.combat.tactics import run_away
from solo.systems.blades.dice import dice_words
from solo.systems.blades.options import choose_options
from solo.systems.blades.plan import Plan, initial_plan
from solo.systems.blades.roll import resolve
from solo.systems.blades.sheet import FATAL, Scoundrel
from solo.systems.blades.stakes import action_stakes
from solo.systems.blades.stress import settle_stress
from solo.systems.blades.terms import ACTIONS_OF, TICKS, effect_label, position_label, trait_label
from solo.words import catalog

if TYPE_CHECKING:
    from solo.systems.blades.combat.fight import BladesFight

_ = catalog(__name__)

_GROUP, _SETUP = "group", "setup"
_MANEUVERS = (_SETUP, FLEE.id)
"""The moves that are rolled, but not to hurt the foe."""
_WAYS_TO_STRIKE = ("skirmish", "finesse", "hunt", "wreck", "prowl", "command")
_USUAL_MOVES = 4
_RETHINK = Option("rethink", _("Do something else"), minor=True)


def choose(fight: "BladesFight") -> Procedure[str | None]:
    """Asks for a move and plays it. Returns the outcome of its roll, or None if no roll was made."""
    foe = _target(fight)
    plans = _plans(fight, foe)
    moves: list[Move[str | None]] = [
        Move(_option(move, plan, minor=index >= _USUAL_MOVES), partial(_roll, fight, foe, move, plan))
        for index, (move, plan) in enumerate(plans.items())
    ]
    for other in fight.opponents(fight.hero):
        if other is not foe:
            option = Option(option_id("target", other), _("Turn on {name}", name=other.name), minor=True)
            moves.append(Move(option, partial(_turn_on, fight, other)))
    if SURRENDER in fight.ways_out():
        moves.append(Move(SURRENDER, fight.surrender))
    words = _("{hero} faces {foe}. What do you do?", hero=fight.hero.name, foe=foe.name)
    default = moves[0].option.id
    stakes = partial(_stakes, fight, foe, default, plans[default])
    return (yield from choose_move(fight.rule, words, moves, default, stakes, partial(_advice, fight, plans)))


def _target(fight: "BladesFight") -> Scoundrel:
    """The hero keeps to one foe until they are out, and then faces the nearest."""
    state = fight.state
    if not state.target or not fight.can_fight(fight.sheets[state.target]):
        state.target = min(fight.opponents(fight.hero), key=lambda foe: foe.id in state.far).id
    return fight.sheets[state.target]


def _turn_on(fight: "BladesFight", foe: Scoundrel) -> Procedure[None]:
    fight.state.target = foe.id
    return nothing()


def _plans(fight: "BladesFight", foe: Scoundrel) -> dict[str, Plan]:
    """Each roll that the hero could make, by option id, the usual ones first."""
    hero, allies, front = fight.hero, fight.allies(), fight.front_line()
    foes = fight.opponents(hero)
    matchup = Matchup(
        fight.spec,
        foe,
        far=foe.id in fight.state.far,
        first_round=fight.state.round == 1,
        duel=len(foes) == 1 and not foe.scale,
        scale=scale_of([hero, *front]) - scale_of(foes),
    )
    usual = matchup.usual_traits()
    traits = sorted(dict.fromkeys((*usual, *_WAYS_TO_STRIKE)), key=lambda trait: not matchup.suits(trait))
    strikes = [(trait, initial_plan(matchup.strike(trait), hero, allies)) for trait in traits]
    if front:
        strikes.insert(1, (_GROUP, initial_plan(replace(matchup.strike(*usual), group=True), hero, front)))
    plans = dict(strikes)
    plans[_SETUP] = initial_plan(matchup.maneuver("survey", setup=True), hero, allies)
    if FLEE in fight.ways_out():
        plans[FLEE.id] = initial_plan(matchup.maneuver("prowl"), hero, allies)
    return plans


def _option(move: str, plan: Plan, minor: bool) -> Option:
    action, dice = trait_label(plan.trait), dice_words(plan.pool(plan.hero))
    position, effect = position_label(plan.position()), effect_label(plan.effect())
    if move in _MANEUVERS:
        label = _("Look for an opening") if move == _SETUP else FLEE.label
        detail = _("{action}, {dice}, {position}", action=action, dice=dice, position=position)
    else:
        label = _("Lead the group ({action})", action=action) if move == _GROUP else action
        detail = _("{dice}, {position}, {effect} effect", dice=dice, position=position, effect=effect)
    return Option(move, label, detail, lambda: plan.odds().success, minor=minor)


def _stakes(fight: "BladesFight", foe: Scoundrel, move: str, plan: Plan) -> Stakes:
    return action_stakes(plan, Attempt(), harm_of(foe, fight.spec), ticks_foe=move not in _MANEUVERS)


def _advice(fight: "BladesFight", plans: dict[str, Plan]) -> str:
    """The best strike, or a way out if the blow that answers it could kill."""
    best = max((move for move in plans if move not in _MANEUVERS), key=lambda move: _worth(plans[move]))
    ways_out = fight.ways_out()
    if ways_out and fight.spec.lethal and fight.hero.row_for(plans[best].position()) == FATAL:
        return ways_out[-1].id
    return best


def _worth(plan: Plan) -> tuple[Fraction, Fraction]:
    """What ranks a strike: the ticks to expect, and then the chance of no consequence."""
    odds = plan.odds()
    return odds.success * TICKS[plan.effect()], odds.chances["success"] + odds.chances["critical"]


def _roll(fight: "BladesFight", foe: Scoundrel, move: str, plan: Plan) -> Procedure[str | None]:
    """One roll settles both what the hero does and what the foe does back."""
    table, hero, state = fight.table, fight.hero, fight.state
    stakes = partial(_stakes, fight, foe, move, plan)
    if not (yield from choose_options(table, plan, Attempt(), stakes, ways_back=(_RETHINK,))):
        return None
    result = yield from resolve(table, plan, Attempt())
    state.last = result.last
    if result.succeeded and move not in _MANEUVERS:
        yield from tick_foe(table, foe, int(result.notes["effect"]), fight.spec.intent)
        if plan.trait in ACTIONS_OF["prowess"] and foe.id in state.far and not foe.down:
            state.far.remove(foe.id)
            yield Event("rule", _("{hero} closes with {foe}.", hero=hero.name, foe=foe.name), fight.rule)
    if result.notes["owed"]:
        yield from _foe_strikes(fight, foe, int(result.notes["severity"]))
    yield from settle_stress(table, hero)
    if move == FLEE.id and result.succeeded and fight.can_fight(hero):
        state.conceded = "fled"
    return result.outcome


def _foe_strikes(fight: "BladesFight", foe: Scoundrel, severity: int) -> Procedure[None]:
    blow = blow_from(fight.table, foe, fight.spec, severity)
    yields = yield from take_blow(blow, fight.front_line(), fight.spec)
    if yields:
        fight.leave(blow.bearer, "yielded")
    elif blow.size and blow.bearer is not fight.hero and blow.bearer.tactics == FLEES_WHEN_HURT:
        yield from run_away(fight, blow.bearer)
    fight.state.last["resisted"] = fight.table.world.last["resisted"]
