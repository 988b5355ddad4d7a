"""What a fighter does when nobody chooses for them."""

from solo.systems.chronicles.combat.arena import Arena
from solo.systems.chronicles.combat.fighter import Fighter
from solo.systems.chronicles.combat.moves import MOVES
from solo.systems.chronicles.combat.strike import PLAIN, out_of_range


def pick_target(arena: Arena, me: Fighter) -> Fighter:
    """Whoever is being aimed at; else the nearest, and of those the worst hurt."""
    enemies = arena.enemies(me)
    if me.aim and me.aimed_at in enemies:
        return me.aimed_at
    return min(enemies, key=lambda foe: (me.distance(foe), foe.sheet.health - foe.sheet.wounds))


def is_hurt(fighter: Fighter) -> bool:
    return 2 * fighter.sheet.wounds >= fighter.sheet.health


def needs_mending(arena: Arena, me: Fighter, target: Fighter) -> bool:
    return is_hurt(me) and bool(MOVES["mend"].possible(arena, me, target))


def press_on(arena: Arena, me: Fighter, target: Fighter) -> str:
    """The plainest way to get on with the fight."""
    if me.pinning:
        return "wait"
    wanted = ["pick-up"] if me.gun else ["stand", "pick-up"]
    if out_of_range(me, target, PLAIN):
        wanted += ["stand", "advance"]
    wanted += ["attack", "reload", "advance"] if arena.can_do_violence(me) else []
    return next(move for move in (*wanted, "dodge") if MOVES[move].possible(arena, me, target))


def choose(arena: Arena, me: Fighter, target: Fighter) -> str:
    """For a foe or an ally."""
    sheet = me.sheet
    if needs_mending(arena, me, target):
        return "mend"
    if sheet.tactics == "flees when hurt" and (is_hurt(me) or me.beaten):
        return "stand" if me.prone else "flee"
    if me.beaten and (sheet.tactics != "presses on" or 2 * sheet.willpower <= sheet.full_willpower):
        return "surrender"
    move = press_on(arena, me, target)
    if move == "advance" and sheet.tactics == "keeps its distance" and not me.gun:
        return "dodge"
    if move != "attack":
        return move
    if sheet.grapples and MOVES["grapple"].possible(arena, me, target):
        return "grapple"
    if (
        me.gun
        and arena.attack(me, target, PLAIN).side.pool().size < 1
        and MOVES["aim"].possible(arena, me, target)
    ):
        return "aim"
    return "short-burst" if MOVES["short-burst"].possible(arena, me, target) else move


def backs_away(me: Fighter, target: Fighter) -> int:
    """The metres that a shooter who keeps its distance gives up before firing."""
    if me.sheet.tactics != "keeps its distance" or not me.gun or me.prone or me.cover or me.concealment:
        return 0
    return max(0, min(me.speed, me.gun.short_range - me.distance(target)))
