"""Grapples: the struggle each turn, and the winner's moves."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from solo.rules.combat.fight import SURRENDER
from solo.rules.homebrew.abilities import ReadyAbility
from solo.rules.homebrew.hooks import DAMAGE
from solo.rules.odds import Stakes
from solo.rules.procedure import Option, Procedure, Question, ask
from solo.systems.chronicles import hunger
from solo.systems.chronicles.abilities import ATTACKED, chosen, with_abilities, without_willpower
from solo.systems.chronicles.action import Action, perform, reward
from solo.systems.chronicles.advice import is_worth_willpower
from solo.systems.chronicles.armory import Weapon
from solo.systems.chronicles.boosts import (
    BOOSTS,
    JUST_WILLPOWER,
    NOTHING,
    Offer,
    Spent,
    comparing,
    willpower_option,
    willpower_warning,
)
from solo.systems.chronicles.combat.chances import Blow
from solo.systems.chronicles.combat.combatant import Combatant
from solo.systems.chronicles.combat.hits import Hit, bite, damage_to, grapple_hit
from solo.systems.chronicles.combat.narration import Exchange
from solo.systems.chronicles.combat.strike import GRAB, attack_side, optional_with, standing_with
from solo.systems.chronicles.dice import EXCEPTIONAL
from solo.systems.chronicles.events import narrated, remark
from solo.systems.chronicles.pools import damage_sources
from solo.systems.chronicles.roll import resistance_sources
from solo.words import Words, catalog, joined

_ = catalog(__name__)

RULE = "chronicles.grapples"
_CUFFS = ("handcuffs", "zip ties")
_BINDINGS = (*_CUFFS, "rope", "duct tape")
_VIOLENT = ("damage", "bite")
_MOVES = {
    option.id: option
    for option in (
        Option("damage", _("Damage")),
        Option("break-free", _("Break free"), _("End the grapple, and act at once")),
        Option("hold", _("Hold"), _("No Defense for either; then you can restrain")),
        Option("restrain", _("Restrain"), _("Put them out of the fight")),
        Option("control-weapon", _("Control a weapon"), _("To wound with it, or disarm")),
        Option("disarm", _("Disarm"), _("Get the weapon out of the grapple")),
        Option("bite", _("Bite"), minor=True),
        Option("drop-prone", _("Drag them down"), _("You both end up prone"), minor=True),
        Option("take-cover", _("Use them as cover"), _("Shots at you this turn hit them"), minor=True),
        Option("cuff", _("Cuff them"), _("Strength + Brawl, less their Strength"), minor=True),
    )
}
NO_SHOOTERS = _("No foe can shoot at you")


def seize(attacker: Combatant, target: Combatant) -> Procedure[None]:
    """Starts a grapple. The first struggle comes next turn."""
    attacker.state.grappling, target.state.grappling = target.id, attacker.id
    attacker.struggled = target.struggled = True
    state = target.state
    state.dodging, state.aim, state.human_shield, state.cover, state.concealment = False, 0, "", None, 0
    words = _("{attacker} and {target} are grappling.", attacker=attacker.name, target=target.name)
    yield remark(words, "grapples")


def _end_grapple(fighter: Combatant) -> None:
    for state in (fighter.state, fighter.others[fighter.state.grappling].state):
        state.grappling = state.human_shield = state.controlled_weapon = ""
        state.holding = False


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
    yield from exchange.tell_struggle(result)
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
        own = Blow(action, foe, _hit(hero, foe, "damage", 0))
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


def threat(foe: Combatant, hero: Combatant, used: Sequence[ReadyAbility] = ()) -> Blow:
    """The wound, if any, that a foe would deal by winning the next struggle, against the abilities `used`."""
    move = _sensible_move(foe, _possible_moves(foe, hero))
    action = Action(attack_side(foe, GRAB), RULE, with_abilities(attack_side(hero, GRAB), used), hostile=True)
    return Blow(action, hero, _hit(foe, hero, move, 0).taken_with(used) if move in _VIOLENT else None)


def restraint_warning(hero: Combatant) -> Words | None:
    """A clause, if losing the next struggle would leave the hero restrained."""
    foe = hero.others.get(hero.state.grappling)
    if foe and _sensible_move(foe, _possible_moves(foe, hero)) == "restrain":
        return _("you may be restrained, which loses the fight")
    return None


def _hit(winner: Combatant, loser: Combatant, move: str, successes: int) -> Hit:
    weapon = _weapons(winner, loser).get(winner.state.controlled_weapon)
    hit = bite(winner.sheet, successes) if move == "bite" else grapple_hit(successes, weapon)
    dealt = hit.dealt_with([*standing_with(winner, GRAB), *winner.using])
    return dealt.taken_with([*loser.standing(ATTACKED), *loser.using])


def _weapons(winner: Combatant, loser: Combatant) -> Mapping[str, Weapon]:
    return winner.weapons if winner.weapons is loser.weapons else {**winner.weapons, **loser.weapons}


def _weapons_in_reach(winner: Combatant, loser: Combatant) -> list[str]:
    return [weapon for weapon in (loser.state.weapon, winner.state.weapon, *winner.state.stowed) if weapon]


def _has_bindings(fighter: Combatant) -> bool:
    return any(map(fighter.sheet.can_use, _BINDINGS))


def _possible_moves(winner: Combatant, loser: Combatant) -> list[str]:
    state, violent = winner.state, winner.can_do_violence
    possible = {
        "damage": violent,
        "break-free": True,
        "hold": not state.holding,
        "restrain": state.holding,
        "control-weapon": not state.controlled_weapon and _weapons_in_reach(winner, loser),
        "disarm": state.controlled_weapon and loser.weapon,
        "bite": violent,
        "drop-prone": not (state.prone and loser.state.prone),
        "take-cover": not state.human_shield,
        "cuff": any(map(winner.sheet.can_use, _CUFFS)),
    }
    return [move for move, can in possible.items() if can]


def _sensible_move(winner: Combatant, possible: list[str]) -> str:
    """The move that a foe or an ally makes, and that the hero is advised to make."""
    sheet = winner.sheet
    wanted = ["restrain", "hold"] if winner.is_hero or (sheet.grapples and _has_bindings(winner)) else []
    if winner.is_hero and _hungers(winner) and 2 * sheet.vitae <= sheet.full_vitae:
        wanted.insert(0, "bite")
    if not winner.is_hero and sheet.tactics != "presses on":
        wanted.append("break-free")
    if sheet.is_vampire or sheet.bite is not None:
        wanted.append("bite")
    if winner.weapon:
        wanted.append("control-weapon")
    return next(move for move in (*wanted, "damage", "break-free") if move in possible)


def _hungers(fighter: Combatant) -> bool:
    return hunger.applies_to(fighter.fight.table, fighter.sheet)


def _option(hero: Combatant, loser: Combatant, move: str, successes: int) -> Option:
    option = _MOVES[move]
    if move in _VIOLENT:
        hit = _hit(hero, loser, move, successes)
        damage = damage_to(loser.sheet, hit, hit.points)[0]
        pays = hero.state.beaten_down and not hero.willpower_for
        warning = willpower_warning(hero.sheet) if pays else ""
        option = replace(option, detail=damage.words, warning=warning, spends=pays)
        if move == "bite" and _hungers(hero):
            blood = _("{n:+d} Vitae", n=hunger.blood_from_bite(hero.sheet, loser.sheet, damage))
            return replace(option, detail=joined([damage.words, blood], "; "), minor=False)
        return option
    return replace(option, moot=NO_SHOOTERS) if move == "take-cover" and not hero.faces_shots else option


def make_moves(winner: Combatant, loser: Combatant, count: int, successes: int) -> Procedure[bool]:
    """Makes the moves that the winner has earned. Returns whether one of them was to break free."""
    for _move in range(count):
        if not winner.state.grappling or not loser.can_fight:
            break
        possible = _possible_moves(winner, loser)
        move = _sensible_move(winner, possible)
        if winner.is_hero:
            words = _("You have the upper hand. What do you do with it?")
            default = "damage" if "damage" in possible else move
            options = [_option(winner, loser, name, successes) for name in possible]
            move = yield from ask(Question(RULE, words, options, default, advice=partial(str, move)))
        made = remark(_("{name}: {move}.", name=winner.name, move=_MOVES[move].label), "grapples")
        if move in _VIOLENT:
            yield replace(made, brief="")
            yield from _wound(winner, loser, move, successes)
            continue
        yield from narrated(winner.fight.table, made, "grapple", winner.sheet, loser.sheet, move)
        if move == "break-free":
            _end_grapple(winner)
            return True
        yield from _make_move(winner, loser, move)
    return False


def _wound(winner: Combatant, loser: Combatant, move: str, successes: int) -> Procedure[None]:
    yield from winner.pay_for_violence()
    exchange, sheet = Exchange(winner.fight.table, winner, loser), winner.sheet
    damage = yield from exchange.hold(winner.wound(loser, _hit(winner, loser, move, successes)))
    armed = move == "damage" and bool(winner.state.controlled_weapon)
    # The lines of someone who fights by grabbing, bare-handed, are about this.
    own = sheet.grapples and not (armed or sheet.weapon) and "attack" in winner.fight.table.lines_of(sheet)
    yield from exchange.tell_wound("attack" if own else "grapple", "weapon" if armed else move, damage)
    if move == "bite" and _hungers(winner):
        yield from hunger.drink(sheet, loser.sheet, hunger.blood_from_bite(sheet, loser.sheet, damage))


def _make_move(winner: Combatant, loser: Combatant, move: str) -> Procedure[None]:
    state, weapons = winner.state, _weapons(winner, loser)
    match move:
        case "hold":
            state.holding = True
        case "control-weapon":
            best = max(_weapons_in_reach(winner, loser), key=lambda weapon: weapons[weapon].damage)
            state.controlled_weapon, loser.state.controlled_weapon = best, ""
        case "disarm":
            if state.controlled_weapon == loser.state.weapon:
                state.controlled_weapon = ""
            loser.drop_weapon()
        case "drop-prone":
            state.prone = loser.state.prone = True
        case "take-cover":
            state.human_shield, loser.state.human_shield = loser.id, ""
        case "cuff":
            side = winner.side("strength", "brawl")
            cuffs = min(filter(winner.sheet.can_use, _CUFFS), key=winner.sheet.is_damaged)
            side.sources += damage_sources(winner.sheet, cuffs)
            side.sources += resistance_sources(winner.fight.table, loser.sheet, ("strength",))
            if (yield from perform(winner.fight.table, Action(side, RULE))).succeeded:
                yield from _restrain(winner, loser)
        case "restrain":
            yield from _restrain(winner, loser)


def _restrain(winner: Combatant, loser: Combatant) -> Procedure[None]:
    _end_grapple(winner)
    winner.fight.leave(loser.sheet, "restrained")
    if _has_bindings(winner):
        yield remark(_("{name} is tied up.", name=loser.name), "grapples")
    else:
        winner.state.pinning = loser.id
        yield remark(_("{name} is pinned, for as long as the hold is kept.", name=loser.name), "grapples")


def unpin(fighter: Combatant) -> Procedure[None]:
    """Lets go of someone who was pinned, which brings them back into the fight."""
    pinned, fighter.state.pinning = fighter.others[fighter.state.pinning], ""
    del fighter.fight.state.gone[pinned.id]
    if not pinned.sheet.down:
        yield remark(_("{name} is free again.", name=pinned.name), "grapples")


def end_broken_holds(fighters: Iterable[Combatant]) -> Procedure[None]:
    """Ends each grapple or pin that someone is no longer able to keep up."""
    for fighter in fighters:
        state = fighter.state
        if state.grappling and not fighter.can_fight:
            _end_grapple(fighter)
        if state.pinning and (fighter.others[state.pinning].sheet.down or not fighter.can_fight):
            yield from unpin(fighter)
