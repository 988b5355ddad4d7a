"""One try at what a `roll` describes: alone or with help, against a difficulty or an opponent."""

from collections.abc import Sequence

from msgspec import Struct

from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.systems.hitos.abilities import Abilities, bearing, occasions_of
from solo.systems.hitos.aspects import AspectScope
from solo.systems.hitos.check import Check, Parts, difficulty_check, parts_of, sum_of
from solo.systems.hitos.dice import SHIFTS, Dice
from solo.systems.hitos.explain import parts_words, roll_event
from solo.systems.hitos.invocation import hero_throw, opponent_throw
from solo.systems.hitos.odds import OpposedFirst, OpposedSecond
from solo.systems.hitos.payoff import NO_PAYOFF, Payoff
from solo.systems.hitos.roll_spec import Opponent, RollSpec
from solo.systems.hitos.sheet import Character
from solo.systems.hitos.temporary import aspect_against, grant_for_dice, use_aspect_against
from solo.systems.hitos.terms import ASPECT_RULES, OUTCOME_NAMES
from solo.words import Words, catalog, listed

_ = catalog(__name__)

MOST_TIES = 50
"""After this many in a row, things stay as they were: the hero fails."""

_OPPOSED = "hitos.opposed"
_BONUS_BY_HELPERS = (0, 5, 9, 12, 14, 15)
_WHY_TOTAL = (_("A total that meets the difficulty succeeds."),)
_WHY_OPPOSED = (
    _("A critical outranks any other throw and a fumble ranks last; between equals, the higher total wins."),
)


class RollResult(Struct):
    outcome: str
    total: int
    triple: bool = False


def hero_check(
    table: Table[Character], spec: RollSpec, payoff: Payoff = NO_PAYOFF, first: bool = True
) -> Check:
    """The hero's throw for this roll, as it would be made now. The instruction's aspect is for the `first`."""
    hero = table.hero
    abilities = _abilities(table, hero, spec.traits, spec.abilities)
    parts = parts_of(hero, spec.traits, spec.modifier, abilities)
    if spec.together:
        parts += help_from(table.allies(), hero, str(spec.traits[-1]))
    traits = [trait for trait in spec.traits if isinstance(trait, str)]
    if spec.opponent is None:
        scope = AspectScope(traits, spec.listed_aspects, own_listed=spec.own_listed)
        check = difficulty_check(hero, parts, spec.difficulty, scope, payoff)
    else:
        sheet, theirs = _opposition(table, spec.opponent)
        goal = OpposedFirst(sum_of(parts) - sum_of(theirs), can_draw(spec, payoff))
        aim = _("{name} ({traits})", name=sheet.name or _("the opposition"), traits=parts_words(theirs))
        scope = AspectScope(traits, spec.listed_aspects, (), sheet, spec.own_listed)
        check = Check(hero, parts, goal, aim, scope, payoff)
    check.favor = SHIFTS[spec.mode] if first else 0
    check.note(abilities)
    return check


def named_against(hero: Character, spec: RollSpec) -> Words | None:
    """The aspect that goes against the first throw. With a bare `for` or `against`, a fumble's waits."""
    return aspect_against(hero, spec.against) if spec.mode == "plain" else None


def can_draw(spec: RollSpec, payoff: Payoff) -> bool:
    """Whether a tie stands. A prolonged action has no use for one."""
    return payoff.can_draw and spec.opponent is not None and not spec.successes


def help_from(allies: Sequence[Character], leader: Character, skill: str) -> Parts:
    """What allies add to a joint action. Of more than five who could help, the most skilled do."""
    level = leader.score(skill)
    able = [ally for ally in allies if 2 * ally.score(skill) >= level]
    helpers = sorted(able, key=lambda ally: -ally.score(skill))[: len(_BONUS_BY_HELPERS) - 1]
    if not helpers:
        return []
    names = listed(ally.name for ally in helpers)
    parts: Parts = [(_("help ({names})", names=names), _BONUS_BY_HELPERS[len(helpers)])]
    if better := sum(ally.score(skill) > level for ally in helpers):
        parts.append((_("more skilled helpers"), better))
    return parts


def roll_once(
    table: Table[Character],
    spec: RollSpec,
    payoff: Payoff = NO_PAYOFF,
    first: bool = True,
    check: Check | None = None,
) -> Procedure[RollResult]:
    """Throws until there is an outcome. The instruction's aspect bears only on the `first` throw.

    `check` is that throw as it stood before abilities were paid for, so that the odds shown hold.
    """
    check = check or hero_check(table, spec, payoff, first)
    for ties in range(MOST_TIES):
        if ties:
            check = hero_check(table, spec, payoff)
            check.favor = 0
        is_named = first and not ties and spec.mode == "plain"
        against = use_aspect_against(table.hero, spec.against) if is_named else None
        dice = yield from hero_throw(table, check, against)
        if spec.opponent:
            outcome = yield from _oppose(table, spec.opponent, check, dice, can_draw(spec, payoff))
        else:
            outcome = dice.reading.outcome(spec.difficulty - check.bonus)
            if table.narrating:
                rule = ASPECT_RULES.get(dice.mode, "hitos.together" if spec.together else "hitos.roll")
                yield roll_event(check, dice, outcome, rule, () if dice.reading.grade else _WHY_TOTAL)
        if outcome:
            return RollResult(outcome, check.total(dice), dice.is_triple)
    return RollResult("failure", check.total(dice))


def _opposition(table: Table[Character], opponent: Opponent) -> tuple[Character, Parts]:
    """The opponent's sheet, which is blank for one who is only numbers, and what they add to their die."""
    sheet = opponent.sheet or (table.character(opponent.id) if opponent.id else Character())
    return sheet, parts_of(sheet, opponent.traits, 0, _abilities(table, sheet, opponent.traits))


def _abilities(
    table: Table[Character], sheet: Character, traits: Sequence[str | int], chosen: Abilities = ()
) -> Abilities:
    has_any = sheet.own_abilities or sheet.own_gear
    return bearing(table, sheet, occasions_of(traits), chosen) if has_any else ()


def _oppose(
    table: Table[Character], opponent: Opponent, ours: Check, our_dice: Dice, tie_stands: bool
) -> Procedure[str | None]:
    """Plays the opponent's throw. Returns the hero's outcome, or None for a tie that is thrown again."""
    if table.narrating:
        yield roll_event(ours, our_dice, None, _OPPOSED)
    sheet, parts = _opposition(table, opponent)
    lead = ours.bonus - sum_of(parts)
    aim = _("{name}'s {total}", name=table.hero.name, total=ours.total(our_dice))
    goal = OpposedSecond(our_dice.reading, lead, tie_stands)
    # The opponent's dice can change neither the hero's total nor a success into a critical.
    check = Check(sheet, parts, goal, aim, ours.scope, Payoff(failure=ours.payoff.failure))
    dice = yield from opponent_throw(table, check)
    outcome = goal.outcome(dice.reading)
    if table.narrating:
        verdict: Words = _("a tie, so both roll again")
        if outcome == "draw":
            verdict = OUTCOME_NAMES.label(outcome)
        elif outcome:
            verdict = _("{outcome} for {name}", outcome=OUTCOME_NAMES.label(outcome), name=table.hero.name)
        yield roll_event(check, dice, outcome, _OPPOSED, _WHY_OPPOSED, verdict)
    if outcome not in ("critical", "fumble"):
        # The hero's critical or fumble leaves its aspect even when the opponent threw one too.
        yield from grant_for_dice(table, our_dice)
    return outcome
