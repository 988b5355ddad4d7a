"""The hero's turn, put to the player."""

from fractions import Fraction
from functools import partial

from msgspec.structs import replace

from solo.rules.odds import Stakes
from solo.rules.procedure import Option, Procedure, Question
from solo.systems.chronicles.action import BOOSTS, JUST_WILLPOWER, NOTHING, Action
from solo.systems.chronicles.combat import tactics
from solo.systems.chronicles.combat.arena import Arena
from solo.systems.chronicles.combat.attacks import spending, sprayed
from solo.systems.chronicles.combat.blows import consequence
from solo.systems.chronicles.combat.fighter import Fighter
from solo.systems.chronicles.combat.moves import MOVES, WHILE_PINNING, Move, draw, escape_chance
from solo.systems.chronicles.combat.strike import PLAIN, Strike, out_of_range
from solo.words import catalog

_ = catalog(__name__)

_WORTH_WILLPOWER = Fraction(1, 5)


def _moves(arena: Arena, target: Fighter) -> dict[str, Move]:
    me = arena.player
    names = WHILE_PINNING if me.pinning else MOVES
    moves = {name: MOVES[name] for name in names if MOVES[name].possible(arena, me, target)}
    for index, weapon in enumerate(() if me.pinning else me.stowed):
        label = _("Draw: {weapon}", weapon=weapon.name)
        moves[f"draw-{index + 1}"] = Move(label, "", lambda *_all: True, partial(draw, index))
    return moves


def _action(arena: Arena, target: Fighter, strike: Strike) -> Action:
    targets = len(sprayed(arena, arena.player, target, strike))
    return arena.attack(arena.player, target, replace(strike, targets=targets))


def _chance(arena: Arena, target: Fighter, strike: Strike, spent: frozenset[str] | None = None) -> Fraction:
    spent = spending(arena, arena.player, target, strike) if spent is None else spent
    return _action(arena, target, strike).odds(spent).success


def _options(arena: Arena, target: Fighter, moves: dict[str, Move], default: str) -> list[Option]:
    me = arena.player
    usual = (default, "attack", "dodge", "aim" if me.gun else "grapple", "mend", "release")
    options = [
        Option(name, move.label, move.detail, minor=name not in usual)
        for name, move in sorted(moves.items(), key=lambda entry: entry[0] != default)
    ]
    for option in options:
        if strike := moves[option.id].strike:
            option.chance = partial(_chance, arena, target, strike)
        if option.id == "attack":
            option.label, option.detail = _("Attack {name}", name=target.name), consequence(me, PLAIN)
        elif option.id == "flee":
            option.chance = partial(escape_chance, arena, me)
    if _can_boost(arena, target, moves):
        toggled = partial(_chance, arena, target, PLAIN, NOTHING if arena.boosted else JUST_WILLPOWER)
        options.append(
            Option("willpower", *BOOSTS["willpower"], toggled if "attack" in moves else None, arena.boosted)
        )
    for other in arena.enemies(me):
        if other is not target and not me.pinning:
            label = _("Turn on {name}", name=other.name)
            options.append(Option(_target_id(arena, other), label, minor=True))
    return sorted(options, key=lambda option: option.minor)


def _can_boost(arena: Arena, target: Fighter, moves: dict[str, Move]) -> bool:
    """Someone who is Beaten Down already spends this action's one point."""
    me = arena.player
    strikes = any(move.strike and not out_of_range(me, target, move.strike) for move in moves.values())
    return strikes and me.sheet.willpower > 0 and not me.beaten


def _target_id(arena: Arena, foe: Fighter) -> str:
    return f"target-{arena.fighters.index(foe) - len(arena.friends) + 1}"


def _advise(arena: Arena, target: Fighter, moves: dict[str, Move], default: str) -> str:
    me = arena.player
    if "mend" in moves and tactics.is_hurt(me):
        return "mend"
    if me.sheet.penalty >= 2 or not arena.can_do_violence(me):
        default = next((way for way in ("flee", "surrender") if way in moves), default)
    if default != "attack":
        return default
    if "hide" in moves and me.gun and any(foe.gun for foe in arena.enemies(me)):
        return "hide"
    if not arena.boosted and _can_boost(arena, target, moves) and not out_of_range(me, target, PLAIN):
        gain = _chance(arena, target, PLAIN, JUST_WILLPOWER) - _chance(arena, target, PLAIN, NOTHING)
        if gain >= _WORTH_WILLPOWER:
            return "willpower"
    return "short-burst" if "short-burst" in moves else default


def _stakes(arena: Arena, target: Fighter) -> Stakes:
    return _action(arena, target, PLAIN).stakes(spending(arena, arena.player, target, PLAIN))


def ask_move(arena: Arena) -> Procedure[tuple[str, Move, Fighter]]:
    """The hero's next move and its target, once the player has done with switching targets and Willpower."""
    me = arena.player
    while True:
        enemies = arena.enemies(me)
        target = arena.target if arena.target in enemies else tactics.pick_target(arena, me)
        arena.target, moves, default = target, _moves(arena, target), tactics.press_on(arena, me, target)
        answer = yield Question(
            arena.rule,
            _("Your turn."),
            _options(arena, target, moves, default),
            default,
            partial(_stakes, arena, target) if "attack" in moves else None,
            partial(_advise, arena, target, moves, default),
        )
        if answer in moves:
            return answer, moves[answer], target
        if answer == "willpower":
            arena.boosted = not arena.boosted
        else:
            arena.target = next(foe for foe in enemies if _target_id(arena, foe) == answer)
