"""An attack within a fight, and the hero's answer to one."""

from fractions import Fraction
from functools import partial

from msgspec.structs import replace

from solo.rules.odds import Stakes
from solo.rules.procedure import Option, Procedure, Question, ask
from solo.systems.chronicles.action import JUST_WILLPOWER, NOTHING, RollResult, pay, perform, reward
from solo.systems.chronicles.combat import grapple
from solo.systems.chronicles.combat.arena import Arena
from solo.systems.chronicles.combat.blows import GUARDS, touch
from solo.systems.chronicles.combat.fighter import MOST_CONCEALMENT, Fighter
from solo.systems.chronicles.combat.hits import hit_of
from solo.systems.chronicles.combat.strike import BURST_ROUNDS, Strike, meets_defense, out_of_range
from solo.systems.chronicles.events import remark
from solo.systems.chronicles.resist import mirrored
from solo.systems.chronicles.resources import gain_beat
from solo.words import Words, catalog

_ = catalog(__name__)

_REACTIONS: dict[str, tuple[Words, Words]] = GUARDS | {
    "defend": (_("Stand your ground"), ""),
    "dodge": (GUARDS["dodge"][0], _("Give up this turn's action to roll twice your Defense")),
    "prone": (_("Hit the floor"), _("Give up this turn's action: −2 to shots at you, +2 to blows")),
    "no-defense": (_("Save your Defense"), _("Take this attack unguarded, and keep it all for the next")),
}
_WORTH_WILLPOWER = Fraction(1, 5)


def spending(arena: Arena, attacker: Fighter, target: Fighter, strike: Strike) -> frozenset[str]:
    boosted = arena.boosted and attacker is arena.player and not out_of_range(attacker, target, strike)
    return JUST_WILLPOWER if boosted else NOTHING


def sprayed(arena: Arena, attacker: Fighter, target: Fighter, strike: Strike) -> list[Fighter]:
    """The target first, then its nearest companions, up to as many as the strike takes."""
    others = sorted((other for other in arena.enemies(attacker) if other is not target), key=target.distance)
    return [target, *others][: strike.targets]


def assault(strike: Strike, arena: Arena, attacker: Fighter, target: Fighter) -> Procedure[None]:
    targets = sprayed(arena, attacker, target, strike) if strike.targets > 1 else [target]
    strike, spent = replace(strike, targets=len(targets)), spending(arena, attacker, target, strike)
    yield from arena.steel(attacker)
    yield from pay(attacker.sheet, spent)
    if attacker.cover:
        attacker.concealment, attacker.cover = MOST_CONCEALMENT, None
    if not strike.is_ranged(attacker):
        attacker.move(target, attacker.speed)
    elif attacker.gun and strike.is_shot(attacker):
        attacker.fired[attacker.gun.id] = attacker.fired.get(attacker.gun.id, 0) + BURST_ROUNDS[strike.burst]
    attacker.shield_swung = strike.weapon(attacker) is not None
    for victim in targets:
        if arena.table.narrating:
            yield remark(_announcement(attacker, victim, strike), "attacks")
        yield from _exchange(arena, attacker, victim, strike, spent)
    if strike.manner == "throw":
        attacker.weapon = None


def _announcement(attacker: Fighter, target: Fighter, strike: Strike) -> Words:
    if strike.manner == "grab":
        return _("{attacker} grabs at {target}.", attacker=attacker.name, target=target.name)
    if weapon := strike.weapon(attacker):
        return _(
            "{attacker} attacks {target} ({weapon}).",
            attacker=attacker.name,
            target=target.name,
            weapon=weapon.name,
        )
    return _("{attacker} goes for {target}.", attacker=attacker.name, target=target.name)


def _exchange(
    arena: Arena, attacker: Fighter, target: Fighter, strike: Strike, spent: frozenset[str]
) -> Procedure[None]:
    guard = (yield from _react(arena, attacker, strike)) if target is arena.player else NOTHING
    action = arena.attack(attacker, target, strike, guard)
    if meets_defense(attacker, target, strike) and "no-defense" not in guard:
        target.worn_down += 1
    result = yield from perform(arena.table, action, spent)
    if result.rival_botched and target.dodging:
        target.stumbled = True
        yield remark(_("{name} is off balance: −1 Defense next turn.", name=target.name), "defense")
        if target is arena.player:
            yield from gain_beat(target.sheet)
    if result.succeeded:
        yield from _connect(arena, attacker, target, strike, result)
    if attacker is arena.player:
        yield from reward(attacker.sheet, result.outcome)


def _connect(
    arena: Arena, attacker: Fighter, target: Fighter, strike: Strike, result: RollResult
) -> Procedure[None]:
    successes = result.margin
    if strike.manner == "grab":
        yield from grapple.seize(arena, attacker, target, successes, result.outcome == "exceptional")
    elif strike.manner == "touch":
        yield from touch(attacker, target)
    elif strike.manner == "dazzle":
        target.dazzled = True
        yield remark(_("The beam blinds {name} for a turn.", name=target.name), "tilts")
    else:
        yield from arena.wound(attacker, target, hit_of(attacker, strike, successes))


def _react(arena: Arena, attacker: Fighter, strike: Strike) -> Procedure[frozenset[str]]:
    hero = arena.player
    defends = meets_defense(attacker, hero, strike)
    free = not (hero.acted or hero.surprised or hero.grapple or hero.pinning or "stunned" in hero.tilts)
    offered = {
        "defend": True,
        "willpower": defends and hero.sheet.willpower > 0,
        "dodge": defends and free and not hero.dodging,
        "prone": free and not hero.prone and strike.is_ranged(attacker),
        "no-defense": defends and hero.defense() > 0 and len(arena.enemies(hero)) > 1,
    }

    def stakes(reaction: str = "defend") -> Stakes:
        return mirrored(arena.attack(attacker, hero, strike, frozenset({reaction})).stakes())

    def safety(reaction: str) -> Fraction:
        return 1 - arena.attack(attacker, hero, strike, frozenset({reaction})).odds().success

    def advice() -> str:
        worthwhile = offered["willpower"] and safety("willpower") - safety("defend") >= _WORTH_WILLPOWER
        return "willpower" if worthwhile and hero.sheet.wounds else "defend"

    options = [
        Option(reaction, *_REACTIONS[reaction], partial(safety, reaction), minor=reaction == "no-defense")
        for reaction, possible in offered.items()
        if possible
    ]
    words = _("{name} attacks you.", name=attacker.name)
    reaction = yield from ask(Question("chronicles.defense", words, options, "defend", stakes, advice))
    guard = frozenset({reaction})
    yield from pay(hero.sheet, guard)
    if reaction in ("dodge", "prone"):
        hero.acted = hero.reacted = True
        hero.dodging, hero.prone, hero.aim = reaction == "dodge", hero.prone or reaction == "prone", 0
    return guard
