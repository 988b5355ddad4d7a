"""Grapples: the struggle each turn, and the winner's moves."""

from functools import partial

from solo.rules.fight import SURRENDER
from solo.rules.procedure import Option, Procedure, Question, ask
from solo.systems.chronicles.action import BOOSTS, JUST_WILLPOWER, NOTHING, Action, pay, perform, reward
from solo.systems.chronicles.armory import Weapon
from solo.systems.chronicles.combat.arena import RESTRAINED, Arena
from solo.systems.chronicles.combat.fighter import Fighter, Grapple
from solo.systems.chronicles.combat.hits import bite, grapple_hit
from solo.systems.chronicles.combat.strike import GRAB, attack_side
from solo.systems.chronicles.dice import EXCEPTIONAL
from solo.systems.chronicles.equipment import carries
from solo.systems.chronicles.events import remark
from solo.systems.chronicles.pools import side_of
from solo.systems.chronicles.roll import resistance_sources
from solo.words import catalog

_ = catalog(__name__)

RULE = "chronicles.grapples"
_BINDINGS = ("handcuffs", "zip ties", "rope", "duct tape")
_MOVES = {
    option.id: option
    for option in (
        Option(
            "damage", _("Damage"), _("Your successes in bashing, or in lethal plus a weapon that you control")
        ),
        Option("break-free", _("Break free"), _("End the grapple, and act at once")),
        Option("hold", _("Hold"), _("Neither of you has Defense; opens the way to restraining")),
        Option("restrain", _("Restrain"), _("Put them out of the fight")),
        Option(
            "control-weapon", _("Control a weapon"), _("Add it to your damage; opens the way to disarming")
        ),
        Option("disarm", _("Disarm"), _("Get the weapon out of the grapple")),
        Option("bite", _("Bite"), _("Fangs do lethal damage; human teeth do bashing, less one"), minor=True),
        Option("drop-prone", _("Drag them down"), _("You both end up prone"), minor=True),
        Option("take-cover", _("Use them as cover"), _("Shots at you this turn hit them"), minor=True),
        Option("cuff", _("Cuff them"), _("Strength + Brawl, less their Strength, to restrain"), minor=True),
    )
}


def seize(
    arena: Arena, attacker: Fighter, target: Fighter, successes: int, exceptional: bool
) -> Procedure[None]:
    attacker.grapple = target.grapple = Grapple((attacker, target))
    target.dodging, target.aim, target.shield, target.cover, target.concealment = False, 0, None, None, 0
    yield remark(
        _("{attacker} and {target} are grappling.", attacker=attacker.name, target=target.name), "grapples"
    )
    if exceptional:
        yield from _make_moves(arena, attacker, 1, successes)


def release(grapple: Grapple) -> None:
    for fighter in grapple.pair:
        fighter.grapple = fighter.shield = None


def struggle(arena: Arena, grapple: Grapple) -> Procedure[Fighter | None]:
    """One turn of the grapple, for both. Returns whoever has broken free, and may act."""
    friend, foe = sorted(grapple.pair, key=lambda fighter: not fighter.friendly)
    grapple.contested = friend.acted = foe.acted = True
    able = [fighter for fighter in (friend, foe) if "stunned" not in fighter.tilts]
    for fighter in (friend, foe):
        if fighter not in able:
            yield from fighter.lose_action()
    if not able:
        return None
    roller, rival = able[0], attack_side(foe, GRAB) if len(able) > 1 else None
    action, spent = Action(attack_side(roller, GRAB), RULE, rival, hostile=roller is foe), NOTHING
    if roller is arena.player:
        answer = yield from ask(_before_struggle(arena, action, foe))
        if answer == SURRENDER.id:
            yield from arena.surrender(friend)
            return None
        spent = JUST_WILLPOWER & {answer}
        yield from pay(friend.sheet, spent)
    result = yield from perform(arena.table, action, spent)
    if roller is arena.player:
        yield from reward(friend.sheet, result.outcome)
    if result.successes == result.opposing:
        yield remark(_("Neither gains the upper hand."), "grapples")
        return None
    winner, successes = (roller, result.successes) if result.succeeded else (foe, result.opposing)
    broke_free = yield from _make_moves(arena, winner, 2 if successes >= EXCEPTIONAL else 1, successes)
    return winner if broke_free else None


def _before_struggle(arena: Arena, action: Action, foe: Fighter) -> Question:
    options = [Option("struggle", _("Struggle"), chance=lambda: action.odds().success)]
    if arena.hero.willpower:
        options.append(Option("willpower", *BOOSTS["willpower"], lambda: action.odds(JUST_WILLPOWER).success))
    options += [option for option in arena.ways_out() if option is SURRENDER]

    def advice() -> str:
        return "willpower" if arena.hero.willpower > 1 and action.odds().success * 2 < 1 else "struggle"

    words = _("You are grappling with {name}.", name=foe.name)
    return Question(RULE, words, options, "struggle", action.stakes, advice)


def _weapons(winner: Fighter, loser: Fighter) -> list[Weapon]:
    return [weapon for weapon in (loser.weapon, winner.weapon, *winner.stowed) if weapon]


def _has_bindings(fighter: Fighter) -> bool:
    return any(carries(fighter.sheet, item) for item in _BINDINGS)


def _possible_moves(arena: Arena, grapple: Grapple, winner: Fighter) -> list[str]:
    loser, violent = grapple.other(winner), arena.can_do_violence(winner)
    possible = {
        "damage": violent,
        "break-free": True,
        "hold": winner not in grapple.holders,
        "restrain": winner in grapple.holders,
        "control-weapon": grapple.controller is not winner and bool(_weapons(winner, loser)),
        "disarm": grapple.controller is winner and loser.weapon is not None,
        "bite": violent,
        "drop-prone": not (winner.prone and loser.prone),
        "take-cover": winner.shield is None,
        "cuff": carries(winner.sheet, "handcuffs") or carries(winner.sheet, "zip ties"),
    }
    return [move for move, can in possible.items() if can]


def _sensible_move(winner: Fighter, possible: list[str], is_player: bool) -> str:
    sheet = winner.sheet
    wanted = ["restrain", "hold"] if is_player or (sheet.grapples and _has_bindings(winner)) else []
    if not is_player and sheet.tactics != "presses on":
        wanted.append("break-free")
    if sheet.is_vampire or sheet.bite is not None:
        wanted.append("bite")
    if winner.weapon:
        wanted.append("control-weapon")
    return next(move for move in (*wanted, "damage", "break-free") if move in possible)


def _make_moves(arena: Arena, winner: Fighter, count: int, successes: int) -> Procedure[bool]:
    for _move in range(count):
        grapple = winner.grapple
        if grapple is None or not arena.standing(grapple.other(winner)):
            break
        possible = _possible_moves(arena, grapple, winner)
        move = _sensible_move(winner, possible, winner is arena.player)
        if winner is arena.player:
            words = _("You have the upper hand. What do you do with it?")
            default = "damage" if "damage" in possible else move
            options = [_MOVES[name] for name in possible]
            move = yield from ask(Question(RULE, words, options, default, advice=partial(str, move)))
        yield remark(_("{name}: {move}.", name=winner.name, move=_MOVES[move].label), "grapples")
        if move == "break-free":
            release(grapple)
            return True
        yield from _make_move(arena, grapple, winner, move, successes)
    return False


def _make_move(arena: Arena, grapple: Grapple, winner: Fighter, move: str, successes: int) -> Procedure[None]:
    loser = grapple.other(winner)
    match move:
        case "damage" | "bite":
            weapon = grapple.weapon if grapple.controller is winner else None
            yield from arena.steel(winner)
            yield from arena.wound(
                winner,
                loser,
                bite(winner.sheet, successes) if move == "bite" else grapple_hit(successes, weapon),
            )
        case "hold":
            grapple.holders.append(winner)
        case "control-weapon":
            grapple.controller = winner
            grapple.weapon = max(_weapons(winner, loser), key=lambda weapon: weapon.damage)
        case "disarm":
            if grapple.weapon is loser.weapon:
                grapple.controller = grapple.weapon = None
            loser.drop_weapon()
        case "drop-prone":
            winner.prone = loser.prone = True
        case "take-cover":
            winner.shield, loser.shield = loser, None
        case "cuff":
            side = side_of(winner.sheet, "strength", "brawl")
            side.sources += resistance_sources(loser.sheet, ("strength",), False, False)
            if (yield from perform(arena.table, Action(side, RULE))).succeeded:
                yield from _restrain(arena, grapple, winner)
        case "restrain":
            yield from _restrain(arena, grapple, winner)


def _restrain(arena: Arena, grapple: Grapple, winner: Fighter) -> Procedure[None]:
    loser = grapple.other(winner)
    release(grapple)
    arena.withdraw(loser, RESTRAINED, "lost")
    if _has_bindings(winner):
        yield remark(_("{name} is tied up.", name=loser.name), "grapples")
    else:
        winner.pinning = loser
        yield remark(_("{name} is pinned, for as long as the hold is kept.", name=loser.name), "grapples")


def unpin(arena: Arena, fighter: Fighter) -> Procedure[None]:
    if pinned := fighter.pinning:
        fighter.pinning = None
        del arena.gone[pinned.sheet.id]
        if not pinned.sheet.down:
            yield remark(_("{name} is free again.", name=pinned.name), "grapples")
