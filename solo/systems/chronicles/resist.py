"""The instruction `resist`: someone else rolls, less one of the hero's traits."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from solo.rules.arguments import Arguments
from solo.rules.clauses import keywords
from solo.rules.homebrew.abilities import ReadyAbility
from solo.rules.odds import Odds, Stakes
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.verbs import Attempt, Result, Risk
from solo.rules.vocabulary import Vocabulary
from solo.systems.chronicles.abilities import chosen, optional
from solo.systems.chronicles.action import Action, perform
from solo.systems.chronicles.boosts import BOOSTS, NOTHING, Offer, Spent, comparing
from solo.systems.chronicles.clauses import and_own_traits, read_modifier
from solo.systems.chronicles.pools import CIRCUMSTANCES, DICE, Side
from solo.systems.chronicles.roll import resistance_occasions, resistance_sources, side_from_spec
from solo.systems.chronicles.roll_spec import TOLERANCE, PoolSpec, read_opposing
from solo.systems.chronicles.sheet import Character
from solo.systems.chronicles.terms import BLOW_OUTCOMES, MIRRORED, OUTCOMES, SUCCESSES, TRAITS
from solo.words import catalog

_ = catalog(__name__)

RULE = "chronicles.resisted"
_CLAUSES = TOLERANCE | Vocabulary({"with": "con"})
_RESISTANCES = Vocabulary({t: TRAITS.spellings[t] for t in ("resolve", "stamina", "composure", "defense")})
_LABELS = {"willpower": (BOOSTS["willpower"][0], _("1 Willpower: +2 to the trait that resists"))}


class ResistSpec(Struct):
    pool: PoolSpec
    trait: str = "resolve"
    tolerance: bool = False
    modifier: int = 0


def mirrored(stakes: Stakes) -> Stakes:
    """An opponent's roll, seen from the hero's side."""
    chances = stakes.odds.chances if stakes.odds else {}
    odds = Odds(BLOW_OUTCOMES, {MIRRORED[name]: p for name, p in chances.items()}, defending=True)
    return replace(stakes, summary=_("Your chances against {roll}", roll=stakes.summary), odds=odds)


def _read(arguments: Arguments) -> ResistSpec:
    spec = ResistSpec(read_opposing(arguments.head))
    for word, clause in keywords(arguments.clauses, _CLAUSES, modifiers=True):
        if word == "with":
            traits = and_own_traits(_RESISTANCES, clause)
            spec.trait = clause.need_word(traits, _("a trait that resists"), "unknown-trait")
        elif word == "tolerance":
            spec.tolerance = True
        else:
            spec.modifier += read_modifier(clause)
    return spec


def _action(
    table: Table[Character], spec: ResistSpec, abilities: Sequence[ReadyAbility], spent: Spent
) -> Action:
    if spec.pool.owner:
        side = side_from_spec(table, table.character(spec.pool.owner), spec.pool)
    else:
        side = Side(_("The opposition"), (), [(DICE, spec.pool.dice)])
    if spec.modifier:
        side.sources.append((CIRCUMSTANCES, spec.modifier))
    side.sources += resistance_sources(
        table, table.hero, (spec.trait,), spec.tolerance, "willpower" in spent, chosen(abilities, spent)
    )
    return Action(side, RULE, hostile=True)


def _stakes(action: Action) -> Stakes:
    return mirrored(action.stakes(NOTHING, [_("You hold out if that roll fails.")]))


def _run(table: Table[Character], spec: ResistSpec, attempt: Attempt) -> Procedure[Result]:
    abilities = optional(table, resistance_occasions([spec.trait]))
    action = partial(_action, table, spec, abilities)
    offer = Offer(
        table,
        lambda spent: _stakes(action(spent)),
        comparing(lambda spent: action(spent).effect()),
        ["willpower"] * bool(table.hero.willpower),
        abilities,
        _LABELS,
    )
    spent = yield from offer.spend(attempt, RULE)
    result = yield from perform(table, action(spent), forced=MIRRORED.get(attempt.forced or ""))
    outcome = MIRRORED[result.outcome]
    return Result(outcome, outcome in SUCCESSES, {"successes": result.successes})


RESIST = Risk(
    ("resist", "resistir"),
    _read,
    _run,
    OUTCOMES,
    lambda table, spec, _attempt: _stakes(_action(table, spec, (), NOTHING)),
)
