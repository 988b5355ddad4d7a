"""The hero's turn in a fight."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from solo.rules.fight import FLEE, SURRENDER
from solo.rules.odds import Stakes
from solo.rules.procedure import Option, Procedure, Question, nothing
from solo.rules.vocabulary import loosely
from solo.systems.hitos.action import hero_check, roll_once
from solo.systems.hitos.combat.blows import blow_chances, blow_stakes
from solo.systems.hitos.combat.skirmish import Skirmish
from solo.systems.hitos.combat.tactics import pick_target
from solo.systems.hitos.dice import Mode
from solo.systems.hitos.dying import FIRST_AID_DIFFICULTY, first_aid_check, give_first_aid
from solo.systems.hitos.invocation import aspect_against
from solo.systems.hitos.odds import MeetDifficulty, OpposedFirst, roll_chances, success_of
from solo.systems.hitos.roll_spec import Opponent, RollSpec
from solo.systems.hitos.sheet import Character
from solo.systems.hitos.temporary import announce, grant
from solo.systems.hitos.terms import OUTCOMES
from solo.words import catalog

_ = catalog(__name__)

_USUAL_TARGETS = 3
_RUNNING = ("reflexes", "fitness")
_WAIT = Option("wait", _("Hold back"), _("Let the turn pass"), minor=True)


class Move(Struct):
    option: Option
    make: Callable[[], Procedure[None]]


def take_turn(fight: Skirmish) -> Procedure[None]:
    hero, opponents = fight.hero, fight.opponents(fight.hero)
    within_reach = [foe for foe in opponents if fight.can_reach(hero, foe)]
    beyond_reach = [foe for foe in opponents if not fight.can_reach(hero, foe)]
    offered = [
        *_aimed(fight, within_reach, "attack", _attack),
        *_aimed(fight, beyond_reach, "close-in", _close_in),
        *(_first_aid(fight, patient, not place) for place, patient in enumerate(fight.dying_beside(hero))),
        Move(_WAIT, partial(fight.hold_back, hero)),
        *(
            _flight(fight) if way is FLEE else Move(way, partial(_surrender, fight))
            for way in fight.ways_out()
        ),
    ]
    moves = {move.option.id: move for move in offered}
    default = offered[0].option.id

    def advice() -> str:
        ways_out = [way.id for way in (FLEE, SURRENDER) if way.id in moves]
        if ways_out and hero.state == "incapacitated":
            return ways_out[0]
        return "first-aid" if hero.medic and "first-aid" in moves else default

    def stakes() -> Stakes:
        return blow_stakes(fight.blow(hero, pick_target(fight, hero, within_reach)))

    options = [move.option for move in offered]
    words = _("What does {name} do?", name=hero.name)
    answer = yield Question(fight.rule, words, options, default, stakes if within_reach else None, advice)
    yield from moves[answer].make()


def _aimed(
    fight: Skirmish, foes: list[Character], verb: str, make: Callable[[Skirmish, Character, str], Move]
) -> list[Move]:
    """The obvious target has the bare verb as its id."""
    if not foes:
        return []
    obvious = pick_target(fight, fight.hero, foes)
    moves = [make(fight, obvious, verb)]
    moves += [make(fight, foe, _with_target(verb, foe)) for foe in foes if foe is not obvious]
    for move in moves[_USUAL_TARGETS:]:
        move.option.minor = True
    return moves


def _with_target(verb: str, target: Character) -> str:
    return f"{verb} {loosely(target.id)}".replace(" ", "-")


def _attack(fight: Skirmish, foe: Character, option_id: str) -> Move:
    blow = fight.blow(fight.hero, foe)
    option = Option(
        option_id,
        _("Attack {name}", name=foe.name),
        blow.damage_formula(),
        lambda: success_of(blow_chances(blow)),
    )
    return Move(option, partial(fight.attack, fight.hero, foe))


def _close_in(fight: Skirmish, foe: Character, option_id: str) -> Move:
    option = Option(option_id, _("Close in on {name}", name=foe.name), _("Takes the turn"))
    return Move(option, partial(fight.close_in, fight.hero, foe))


def _first_aid(fight: Skirmish, patient: Character, first: bool) -> Move:
    goal = MeetDifficulty(FIRST_AID_DIFFICULTY - first_aid_check(fight.hero).bonus)
    option = Option(
        "first-aid" if first else _with_target("first-aid", patient),
        _("Give first aid to {name}", name=patient.name),
        _("Takes the turn"),
        partial(_chance, fight.hero, goal),
    )
    return Move(option, partial(give_first_aid, fight.table, fight.hero, patient))


def _chance(hero: Character, goal: MeetDifficulty | OpposedFirst) -> Fraction:
    mode: Mode = "against" if aspect_against(hero, None) else "plain"
    return success_of(roll_chances(goal, mode))


def _flight(fight: Skirmish) -> Move:
    chaser = max(fight.opponents(fight.hero), key=lambda foe: sum(map(foe.score, _RUNNING)) - foe.penalty)
    spec = RollSpec(_RUNNING, opponent=Opponent(chaser.id, _RUNNING, chaser))
    option = replace(
        FLEE,
        detail=_("Outrun {name}, or lose the turn", name=chaser.name),
        chance=lambda: _chance(fight.hero, hero_check(fight.table, spec)[1]),
    )
    return Move(option, partial(_flee, fight, spec))


def _flee(fight: Skirmish, spec: RollSpec) -> Procedure[None]:
    table, hero = fight.table, fight.hero
    rolled = yield from roll_once(table, spec)
    if rolled.outcome in ("critical", "fumble"):
        yield announce(
            table,
            hero,
            grant(table, hero, "boon" if rolled.outcome == "critical" else "sequel", rolled.triple),
        )
    if rolled.outcome in OUTCOMES.successes:
        fight.conceded = "fled"


def _surrender(fight: Skirmish) -> Procedure[None]:
    fight.conceded = "surrendered"
    return nothing()
