"""What a fighter does when nobody chooses for them."""

from solo.rules.procedure import Procedure
from solo.systems.chronicles.combat.combatant import Combatant
from solo.systems.chronicles.combat.moves import MOVES, walk
from solo.systems.chronicles.combat.strike import PLAIN, out_of_range


def make_move(me: Combatant) -> Procedure[None]:
    """Picks a move for a foe or an ally, and makes it."""
    target = pick_target(me)
    move = MOVES[_pick_move(me, target)]
    if move.strike and move.strike.is_shot(me) and (metres := _metres_to_back_away(me, target)):
        yield from walk(me, target, -metres)
    yield from move.make(me, target)


def pick_target(me: Combatant) -> Combatant:
    """Whoever is being aimed at; else the nearest, and of those the worst hurt."""
    if me.state.aim and (aimed_at := me.others[me.state.aimed_at]).can_fight:
        return aimed_at
    return min(me.enemies(), key=lambda foe: (me.distance(foe), foe.sheet.health - foe.sheet.wounds))


def is_hurt(fighter: Combatant) -> bool:
    return 2 * fighter.sheet.wounds >= fighter.sheet.health


def default_move(me: Combatant, target: Combatant) -> str:
    """The plainest way to get on with the fight."""
    if me.state.pinning:
        return "wait"
    wanted = ["pick-up"] if me.gun else ["stand", "pick-up"]
    if out_of_range(me, target, PLAIN):
        wanted += ["stand", "advance"]
    wanted += ["attack", "reload", "advance"] if me.can_do_violence else []
    return next(move for move in (*wanted, "dodge") if MOVES[move].possible(me, target))


def _pick_move(me: Combatant, target: Combatant) -> str:
    sheet, beaten_down = me.sheet, me.state.beaten_down
    if is_hurt(me) and MOVES["mend"].possible(me, target):
        return "mend"
    if sheet.tactics == "flees when hurt" and (is_hurt(me) or beaten_down):
        return "stand" if me.state.prone else "flee"
    if beaten_down and (sheet.tactics != "presses on" or 2 * sheet.willpower <= sheet.full_willpower):
        return "surrender"
    move = default_move(me, target)
    if move == "advance" and sheet.tactics == "keeps its distance" and not me.gun:
        return "dodge"
    if move != "attack":
        return move
    if sheet.grapples and MOVES["grapple"].possible(me, target):
        return "grapple"
    has_no_dice = me.gun and me.blow(target, PLAIN).action.side.pool().size < 1
    if has_no_dice and MOVES["aim"].possible(me, target):
        return "aim"
    return "short-burst" if MOVES["short-burst"].possible(me, target) else move


def _metres_to_back_away(me: Combatant, target: Combatant) -> int:
    """How far a shooter who keeps its distance falls back before firing."""
    stays_put = me.state.prone or me.state.cover or me.state.concealment
    if me.sheet.tactics != "keeps its distance" or not me.gun or stays_put:
        return 0
    return max(0, min(me.speed, me.gun.short_range - me.distance(target)))
