"""One turn of a grapple: the contested roll, and what the hero puts on it."""

from collections.abc import Hashable
from functools import partial

from msgspec.structs import replace

from solo.rules.combat.fight import SURRENDER
from solo.rules.homebrew.hooks import DAMAGE
from solo.rules.odds import Stakes
from solo.rules.procedure import Option, Procedure, Question, ask
from solo.systems.chronicles.abilities import ATTACKED, chosen, without_willpower
from solo.systems.chronicles.action import Action, perform, reward
from solo.systems.chronicles.advice import is_worth_willpower
from solo.systems.chronicles.boosts import (
    BOOSTS,
    JUST_WILLPOWER,
    NOTHING,
    Offer,
    Spent,
    comparing,
    willpower_option,
)
from solo.systems.chronicles.combat.chances import Blow
from solo.systems.chronicles.combat.combatant import Combatant
from solo.systems.chronicles.combat.grapple import RULE, make_moves, move_hit, restraint_warning, threat
from solo.systems.chronicles.combat.narration import Exchange
from solo.systems.chronicles.combat.strike import GRAB, attack_side, optional_with
from solo.systems.chronicles.dice import EXCEPTIONAL
from solo.systems.chronicles.events import remark
from solo.words import catalog

_ = catalog(__name__)


def struggle(fighter: Combatant) -> Procedure[Combatant | None]:
    """Plays one turn of a grapple, for both who are in it. Returns whoever has broken free, and may act."""
    other = fighter.others[fighter.state.grappling]
    friend, foe = (fighter, other) if fighter.friendly else (other, fighter)
    friend.struggled = foe.struggled = friend.acted = foe.acted = True
    able = []
    for grappler in (friend, foe):
        if "stunned" in grappler.state.tilts:
            yield from grappler.lose_action()
        else:
            able.append(grappler)
    if not able:
        return None
    roller, rival = able[0], attack_side(foe, GRAB) if len(able) > 1 else None
    action, spent = Action(attack_side(roller, GRAB), RULE, rival, hostile=roller is foe), NOTHING
    if roller.is_hero:
        abilities = optional_with(friend, GRAB, DAMAGE, *ATTACKED)
        action.abilities = without_willpower(abilities) if friend.state.beaten_down else abilities
        offer, answer = _offer(friend, action, foe), ""
        while answer not in ("struggle", "willpower"):
            answer = yield from ask(_before_struggle(friend, offer, foe, spent))
            if answer == SURRENDER.id:
                yield from friend.surrender()
                return None
            spent ^= {answer} - {"struggle"}
        friend.willpower_for = "dice" if offer.takes_willpower(spent) else ""
        friend.using = chosen(action.abilities, spent)
        yield from offer.pay(spent)
    exchange = Exchange(fighter.fight.table, roller, foe if roller is friend else friend)
    result = yield from exchange.hold(perform(fighter.fight.table, action, spent))
    yield from exchange.tell_struggle(action, result)
    if roller.is_hero:
        yield from reward(friend.sheet, result.outcome)
    if result.successes == result.opposing:
        yield replace(remark(_("Neither gains the upper hand."), "grapples"), brief="")
        return None
    winner, successes = (roller, result.successes) if result.succeeded else (foe, result.opposing)
    loser = foe if winner is friend else friend
    broke_free = yield from make_moves(winner, loser, 2 if successes >= EXCEPTIONAL else 1, successes)
    return winner if broke_free else None


def _offer(hero: Combatant, action: Action, foe: Combatant) -> Offer:
    """The hero's abilities may bear on the struggle, and on the wounds that either side then deals."""

    def blows(spent: Spent) -> tuple[Blow, Blow]:
        own = Blow(action, foe, move_hit(hero, foe, "damage", 0))
        return own, threat(foe, hero, chosen(action.abilities, spent))

    def effect(spent: Spent) -> Hashable:
        if not action.abilities:
            return action.effect(spent)
        own, theirs = blows(spent)
        return own.effect(spent), theirs.effect()

    def stakes(spent: Spent) -> Stakes:
        restraint = restraint_warning(hero)
        warnings = (
            (_("If you fail, {danger}.", danger=restraint),) if restraint else blows(spent)[1].warnings()
        )
        return replace(action.stakes(spent), warnings=warnings)

    return Offer(
        hero.fight.table,
        stakes,
        comparing(effect),
        abilities=action.abilities,
        chance=lambda spent: action.odds(spent).success,
        damage=lambda spent: blows(spent)[0].mean_damage(spent) - blows(spent)[1].mean_damage(),
    )


def _before_struggle(hero: Combatant, offer: Offer, foe: Combatant, used: Spent) -> Question:
    """Abilities are put on and taken off, and any other option is the answer."""
    sheet, plain, boosted = (
        hero.sheet,
        partial(offer.chance_with, used),
        partial(offer.chance_with, used | JUST_WILLPOWER),
    )
    options = [Option("struggle", _("Struggle"), chance=plain)]
    can_spend = sheet.willpower and not offer.takes_willpower(used)
    if can_spend:
        label, detail = BOOSTS["willpower"]
        detail = _("+3 dice, but no wounding this turn") if hero.state.beaten_down else detail
        options.append(
            willpower_option(sheet, (label, detail), boosted, not offer.is_changed_by("willpower", used))
        )
    options += offer.ability_options(used)
    options += [option for option in hero.fight.ways_out() if option is SURRENDER]

    def advice() -> str:
        is_worth_it = can_spend and is_worth_willpower(sheet, float(boosted() - plain()))
        return offer.advised(options, used) or ("willpower" if is_worth_it else "struggle")

    words = _("You are grappling with {name}.", name=foe.name)
    return Question(RULE, words, options, "struggle", partial(offer.stakes, used), advice)
