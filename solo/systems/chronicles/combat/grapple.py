"""Grapples: getting hold of someone, the moves of whoever wins a struggle, and letting go."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from solo.rules.homebrew.abilities import ReadyAbility
from solo.rules.procedure import Option, Procedure, Question, ask
from solo.systems.chronicles import hunger
from solo.systems.chronicles.abilities import ATTACKED, with_abilities
from solo.systems.chronicles.action import Action, perform
from solo.systems.chronicles.armory import Weapon
from solo.systems.chronicles.boosts import (
    ONE_WILLPOWER,
    willpower_warning,
)
from solo.systems.chronicles.combat.chances import Blow
from solo.systems.chronicles.combat.combatant import Combatant
from solo.systems.chronicles.combat.hits import Hit, bite, damage_to, grapple_hit
from solo.systems.chronicles.combat.narration import Exchange
from solo.systems.chronicles.combat.strike import GRAB, attack_side, standing_with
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


def threat(foe: Combatant, hero: Combatant, used: Sequence[ReadyAbility] = ()) -> Blow:
    """The wound, if any, that a foe would deal by winning the next struggle, against the abilities `used`."""
    move = _sensible_move(foe, _possible_moves(foe, hero))
    action = Action(attack_side(foe, GRAB), RULE, with_abilities(attack_side(hero, GRAB), used), hostile=True)
    return Blow(action, hero, move_hit(foe, hero, move, 0).taken_with(used) if move in _VIOLENT else None)


def restraint_warning(hero: Combatant) -> Words | None:
    """A clause, if losing the next struggle would leave the hero restrained."""
    foe = hero.others.get(hero.state.grappling)
    if foe and _sensible_move(foe, _possible_moves(foe, hero)) == "restrain":
        return _("you may be restrained, which loses the fight")
    return None


def move_hit(winner: Combatant, loser: Combatant, move: str, successes: int) -> Hit:
    """What the move `damage` or `bite` does, with the abilities of both."""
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
        hit = move_hit(hero, loser, move, successes)
        damage = damage_to(loser.sheet, hit, hit.points)[0]
        pays = hero.state.beaten_down and not hero.willpower_for
        warning = willpower_warning(hero.sheet) if pays else ""
        option = replace(
            option, detail=damage.words, warning=warning, spends=pays, price=ONE_WILLPOWER if pays else ""
        )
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
    damage = yield from exchange.hold(winner.wound(loser, move_hit(winner, loser, move, successes)))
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
