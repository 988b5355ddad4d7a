"""The menu of the hero's turn in a fight."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from solo.rules.combat.fight import FLEE, SURRENDER
from solo.rules.combat.turns import Move, choose_move
from solo.rules.odds import Stakes
from solo.rules.procedure import Option, Procedure
from solo.rules.vocabulary import loosely
from solo.systems.hitos.abilities import Abilities, occasions_of
from solo.systems.hitos.action import hero_check, roll_once
from solo.systems.hitos.check import Check
from solo.systems.hitos.combat.attack import Attack
from solo.systems.hitos.combat.narration import narrate
from solo.systems.hitos.combat.preparation import better_weapon, other_weapons, wield, wield_option
from solo.systems.hitos.combat.tactics import pick_target
from solo.systems.hitos.dying import first_aid_chance, give_first_aid
from solo.systems.hitos.odds import success_chance
from solo.systems.hitos.offers import choose_for_check, offered, pay
from solo.systems.hitos.roll_spec import Opponent, RollSpec
from solo.systems.hitos.sheet import Character
from solo.systems.hitos.temporary import aspect_against, grant_hero
from solo.systems.hitos.terms import SUCCESSES
from solo.systems.hitos.weapons import Weapon
from solo.words import Capitalized, catalog

if TYPE_CHECKING:
    from solo.systems.hitos.combat.fight import HitosFight

_ = catalog(__name__)

_USUAL_TARGETS = 3
"""Any more are minor options."""
_RUNNING = ("reflexes", "fitness")
_WAIT = Option("wait", _("Hold back"), _("Let the turn pass"), minor=True)


def take_turn(fight: "HitosFight") -> Procedure[None]:
    """A change of weapon takes no time, so the menu comes back after one."""
    held = None
    while held != fight.hero.wielded:
        held = fight.hero.wielded
        yield from _choose_move(fight)


def _choose_move(fight: "HitosFight") -> Procedure[None]:
    hero, opponents = fight.hero, fight.opponents(fight.hero)
    within_reach = [foe for foe in opponents if fight.can_reach(hero, foe)]
    beyond_reach = [foe for foe in opponents if not fight.can_reach(hero, foe)]
    patients, ways_out = fight.patients(hero), fight.ways_out()
    dying = [*patients, *(foe for foe in fight.foes if foe.unstable and hero.medic)]
    weapons = other_weapons(hero, hero.in_hand)

    def likeliest_attack() -> Attack:
        return fight.plan_attack(hero, pick_target(fight, hero, within_reach or opponents))

    def reaches(weapon: Weapon) -> bool:
        return any(fight.can_reach(hero, foe, weapon) for foe in opponents)

    moves = [
        *_aimed_moves(fight, "attack", within_reach, _attack),
        *_aimed_moves(fight, "close-in", beyond_reach, _close_in),
        *(_first_aid(fight, patient, option_id) for patient, option_id in _option_ids("first-aid", dying)),
        *(
            Move(wield_option(likeliest_attack(), key, w), partial(wield, hero, w))
            for key, w in weapons.items()
        ),
        Move(_WAIT, partial(fight.hold_back, hero)),
        *(_escape(fight) if way is FLEE else Move(SURRENDER, fight.surrender) for way in ways_out),
    ]

    def advice() -> str:
        if ways_out and hero.state == "incapacitated":
            return ways_out[0].id
        if hero.medic and patients:
            return "first-aid"
        return (better_weapon(likeliest_attack(), weapons, reaches) if weapons else None) or moves[
            0
        ].option.id

    words = _("What does {name} do?", name=hero.name)

    def stakes() -> Stakes:
        shown = likeliest_attack().stakes() if within_reach else Stakes(_("No foe is within reach"), None)
        peril = fight.threat()
        return replace(shown, warnings=(_("{clause}.", clause=Capitalized(peril)),)) if peril else shown

    return choose_move(fight.rule, words, moves, stakes=stakes, advice=advice)


def _option_ids(verb: str, targets: list[Character]) -> Iterator[tuple[Character, str]]:
    """Each target with the id of its option, which for the first is the bare verb."""
    for place, target in enumerate(targets):
        # Saves and walkthroughs hold `attack-tom-jerry`, where the shared `option_id` has `tom--jerry`.
        yield target, f"{verb} {loosely(target.id)}".replace(" ", "-") if place else verb


def _aimed_moves(
    fight: "HitosFight",
    verb: str,
    foes: list[Character],
    make: Callable[["HitosFight", Character, str], Move[None]],
) -> list[Move[None]]:
    """A move against each of the foes, the obvious target first."""
    if not foes:
        return []
    obvious = pick_target(fight, fight.hero, foes)
    targets = [obvious, *(foe for foe in foes if foe is not obvious)]
    moves = [make(fight, foe, option_id) for foe, option_id in _option_ids(verb, targets)]
    for move in moves[_USUAL_TARGETS:]:
        move.option.minor = True
    return moves


def _attack(fight: "HitosFight", foe: Character, option_id: str) -> Move[None]:
    attack, label = fight.plan_attack(fight.hero, foe), _("Attack {name}", name=foe.name)
    option = Option(
        option_id, label, _("To hurt, for {damage}", damage=attack.damage_words()), attack.hurt_chance
    )
    return Move(option, partial(fight.attack, fight.hero, foe))


def _close_in(fight: "HitosFight", foe: Character, option_id: str) -> Move[None]:
    option = Option(option_id, _("Close in on {name}", name=foe.name), _("Takes the turn"))
    return Move(option, partial(fight.close_in, fight.hero, foe))


def _first_aid(fight: "HitosFight", patient: Character, option_id: str) -> Move[None]:
    chance = partial(first_aid_chance, fight.table)
    option = Option(option_id, _("Give first aid to {name}", name=patient.name), _("Takes the turn"), chance)
    option.minor = not fight.is_friend(patient)
    return Move(option, partial(give_first_aid, fight.table, fight.hero, patient))


def _escape(fight: "HitosFight") -> Move[None]:
    """Fleeing, which is an opposed roll against the quickest foe."""
    chaser = max(fight.opponents(fight.hero), key=lambda foe: sum(map(foe.score, _RUNNING)) - foe.penalty)
    spec = RollSpec(
        _RUNNING, own_listed=fight.spec.own_listed, opponent=Opponent(chaser.id, _RUNNING, chaser)
    )

    def chance() -> Fraction:
        check = hero_check(fight.table, spec)
        return success_chance(check.goal, check.mode(aspect_against(fight.hero)))

    option = replace(FLEE, detail=_("Outrun {name}, or lose the turn", name=chaser.name), chance=chance)
    return Move(option, partial(_roll_to_flee, fight, spec, chaser))


def _roll_to_flee(fight: "HitosFight", spec: RollSpec, chaser: Character) -> Procedure[None]:
    table, occasions = fight.table, occasions_of(_RUNNING)

    def check_with(chosen: Abilities) -> Check:
        return hero_check(table, replace(spec, abilities=chosen))

    abilities, against = offered(table, occasions), aspect_against(fight.hero)
    chosen = yield from choose_for_check(table, "hitos.opposed", occasions, abilities, check_with, against)
    check = check_with(chosen)
    yield from pay(table, chosen)
    if fight.hero.down:
        return
    rolled = yield from roll_once(table, replace(spec, abilities=chosen), check=check)
    moment = "flee" if rolled.outcome in SUCCESSES else "cornered"
    yield from narrate(fight.table, moment, fight.hero, chaser, fight.rule)
    if rolled.outcome in ("critical", "fumble"):
        yield grant_hero(fight.table, "boon" if rolled.outcome == "critical" else "sequel", rolled.triple)
    if rolled.outcome in SUCCESSES:
        fight.state.conceded = "fled"
