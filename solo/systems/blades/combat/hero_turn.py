"""The hero's turn in a fight: the menu of moves, and the action roll that each one is."""

from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from solo.rules.combat.fight import FLEE, SURRENDER
from solo.rules.combat.turns import Move, choose_move, option_id
from solo.rules.events import Event
from solo.rules.procedure import Option, Procedure, nothing
from solo.rules.verbs import Attempt
from solo.systems.blades.combat.exchange import act_against, blow_from, harm_of, take_blow
from solo.systems.blades.combat.matchup import Matchup, scale_of
from solo.systems.blades.combat.spec import FLEES_WHEN_HURT
from solo.systems.blades.combat.tactics import run_away
from solo.systems.blades.dice import dice_words
from solo.systems.blades.options import LEADING_PRICE, choose_options
from solo.systems.blades.plan import Plan, initial_plan
from solo.systems.blades.prospect import Prospect, prospect_of
from solo.systems.blades.sheet import FATAL, STRESS_BOXES, Scoundrel
from solo.systems.blades.stakes import action_stakes
from solo.systems.blades.stress import MAY_TRAUMATIZE, PUSH_COST, settle_stress
from solo.systems.blades.terms import ACTIONS_OF, ZERO, effect_label, position_label, trait_label
from solo.words import Words, catalog

if TYPE_CHECKING:
    from solo.systems.blades.combat.fight import BladesFight

_ = catalog(__name__)

_GROUP, _SETUP = "group", "setup"
_LEAD_GROUP = "lead-group"
"""The roll's own option. Were it `group`, a walkthrough's next move of that name would be taken for it."""
_MANEUVERS = (_SETUP, FLEE.id)
"""The moves that are rolled, but not to hurt the foe."""
_WAYS_TO_STRIKE = ("skirmish", "finesse", "hunt", "wreck", "prowl", "command")
_USUAL_MOVES = 4
_STRESS_TO_LEAD = 6
_RETHINK = Option("rethink", _("Do something else"), minor=True)


def choose(fight: "BladesFight") -> Procedure[str | None]:
    """Asks for a move and plays it. Returns the outcome of its roll, or None if no roll was made."""
    foe = _target(fight)
    prospects = _prospects(fight, foe)
    moves: list[Move[str | None]] = [
        Move(_option(move, prospect, index), partial(_roll, fight, foe, move, prospect))
        for index, (move, prospect) in enumerate(prospects.items())
    ]
    for other in fight.opponents(fight.hero):
        if other is not foe:
            option = Option(option_id("target", other), _("Turn on {name}", name=other.name), minor=True)
            moves.append(Move(option, partial(_turn_on, fight, other)))
    if SURRENDER in fight.ways_out():
        moves.append(Move(SURRENDER, fight.surrender))
    words = _("{hero} faces {foe}. What do you do?", hero=fight.hero.name, foe=foe.name)
    default = moves[0].option.id
    stakes = partial(action_stakes, prospects[default])
    return (
        yield from choose_move(fight.rule, words, moves, default, stakes, partial(_advice, fight, prospects))
    )


def peril(fight: "BladesFight", advised: str) -> Words | None:
    """Why auto-play must not make this move: the blow that answers it, or its price, could take the hero out."""
    prospects = _prospects(fight, _target(fight))
    prospect = prospects[advised] if advised in prospects else prospects[_best_strike(prospects)]
    plan, blow = prospect.plan, prospect.blow
    if blow and blow.danger(blow.sized(plan.position()), fight.table):
        return _("the next blow could kill you") if blow.lethal else _("the next blow could put you down")
    if plan.hero.incapacitated and not plan.helpers() and plan.hero.stress + PUSH_COST >= STRESS_BOXES:
        return _("acting would spend your last stress")
    return None


def _target(fight: "BladesFight") -> Scoundrel:
    """The hero keeps to one foe until they are out, and then faces the nearest."""
    state = fight.state
    if not state.target or not fight.can_fight(fight.sheets[state.target]):
        state.target = min(fight.opponents(fight.hero), key=lambda foe: foe.id in state.far).id
    return fight.sheets[state.target]


def _turn_on(fight: "BladesFight", foe: Scoundrel) -> Procedure[None]:
    fight.state.target = foe.id
    return nothing()


def _prospects(fight: "BladesFight", foe: Scoundrel) -> dict[str, Prospect]:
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
    strikes = [(trait, initial_plan(matchup.strike(trait), hero, allies, front)) for trait in traits]
    if front:
        strikes.insert(1, (_GROUP, initial_plan(replace(matchup.strike(*usual), group=True), hero, front)))
    plans = dict(strikes)
    plans[_SETUP] = initial_plan(matchup.maneuver("survey", setup=True), hero, allies, front)
    if FLEE in fight.ways_out():
        plans[FLEE.id] = initial_plan(matchup.maneuver("prowl"), hero, allies, front)
    blow, prospects = harm_of(fight.table, foe, fight.spec), {}
    for move, plan in plans.items():
        plan.group_option = _LEAD_GROUP
        prospects[move] = prospect_of(fight.table, plan, Attempt(), blow, None if move in _MANEUVERS else foe)
    return prospects


def _option(move: str, prospect: Prospect, place: int) -> Option:
    plan = prospect.plan
    action, dice = trait_label(plan.trait, plan.hero), dice_words(plan.pool(plan.hero))
    position, effect = position_label(plan.position()), effect_label(plan.effect())
    if move in _MANEUVERS:
        label = _("Look for an opening") if move == _SETUP else FLEE.label
        detail = _("{action}, {dice}, {position}", action=action, dice=dice, position=position)
    else:
        label = _("Lead the group ({action})", action=action) if move == _GROUP else action
        detail = _("{dice}, {position}, {effect} effect", dice=dice, position=position, effect=effect)
    minor = place >= _USUAL_MOVES or (place > 0 and plan.effect() == ZERO)
    warning = MAY_TRAUMATIZE if move == _GROUP and plan.stress_at_worst() >= STRESS_BOXES else ""
    chance = partial(prospect.chance, plan)
    price = LEADING_PRICE if move == _GROUP else ""
    return Option(
        move, label, detail, chance, minor=minor, warning=warning, spends=move == _GROUP, price=price
    )


def _advice(fight: "BladesFight", prospects: dict[str, Prospect]) -> str:
    """The best strike; a setup if no strike would tell; a way out if the blow that answers it could kill."""
    best = _best_strike(prospects)
    plan, blow, ways_out = prospects[best].plan, prospects[best].blow, fight.ways_out()
    if ways_out and blow and blow.lethal and blow.row(blow.sized(plan.position()), fight.hero) >= FATAL:
        return ways_out[-1].id
    return _SETUP if plan.effect() == ZERO and plan.can_act() else best


def _best_strike(prospects: dict[str, Prospect]) -> str:
    """Leading the group counts only while its bad rolls would leave stress for resisting."""
    strikes = {move: prospect.plan for move, prospect in prospects.items() if prospect.foe}
    if _GROUP in strikes and strikes[_GROUP].stress_at_worst() > _STRESS_TO_LEAD:
        del strikes[_GROUP]
    return max(strikes, key=lambda move: _worth(strikes[move]))


def _worth(plan: Plan) -> tuple[Fraction, Fraction]:
    """What ranks a strike: the ticks to expect, and then the chance of no consequence."""
    odds = plan.odds()
    return odds.success * plan.ticks(plan.effect()), odds.chances["success"] + odds.chances["critical"]


def _roll(fight: "BladesFight", foe: Scoundrel, move: str, prospect: Prospect) -> Procedure[str | None]:
    """One roll settles both what the hero does and what the foe does back."""
    table, hero, state, plan = fight.table, fight.hero, fight.state, prospect.plan
    if not (yield from choose_options(prospect, ways_back=(_RETHINK,))):
        return None
    result = yield from act_against(prospect, foe, fight.spec.intent)
    state.last = result.last
    charged = result.succeeded and prospect.foe and plan.trait in ACTIONS_OF["prowess"]
    if charged and foe.id in state.far and not foe.down:
        state.far.remove(foe.id)
        yield Event("rule", _("{hero} closes with {foe}.", hero=hero.name, foe=foe.name), fight.rule)
    if result.notes["owed"]:
        yield from _foe_strikes(fight, foe, int(result.notes["severity"]), plan.team())
    yield from settle_stress(table, hero)
    if move == FLEE.id and result.succeeded and fight.can_fight(hero):
        state.conceded = "fled"
    return result.outcome


def _foe_strikes(
    fight: "BladesFight", foe: Scoundrel, severity: int, team: list[Scoundrel]
) -> Procedure[None]:
    blow = blow_from(fight.table, foe, fight.spec, severity, team)
    if (yield from take_blow(blow, foe, fight.front_line(), foe.id in fight.state.far)):
        fight.leave(blow.bearer, "yielded")
    for hurt in (blow.bearer, *team) if blow.size else ():
        if hurt is not fight.hero and hurt.tactics == FLEES_WHEN_HURT and fight.can_fight(hurt):
            yield from run_away(fight, hurt)
    fight.state.last["resisted"] = fight.table.world.last["resisted"]
