"""One try at what a `roll` describes: against a difficulty, or against someone."""

from msgspec import Struct

from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.systems.hitos.aspects import AspectScope
from solo.systems.hitos.check import Check, Parts, difficulty_words, parts_of, sum_of
from solo.systems.hitos.dice import Dice, Mode
from solo.systems.hitos.explain import parts_words, roll_event
from solo.systems.hitos.invocation import fixed_mode_throw, hero_throw, opponent_throw, use_aspect_against
from solo.systems.hitos.odds import MeetDifficulty, OpposedFirst, OpposedSecond, opposed_outcome
from solo.systems.hitos.roll_spec import Opponent, RollSpec
from solo.systems.hitos.sheet import Character
from solo.systems.hitos.teamwork import help_from
from solo.systems.hitos.temporary import grant_for_dice
from solo.systems.hitos.terms import OUTCOME_NAMES
from solo.words import Words, catalog

_ = catalog(__name__)

MOST_TIES = 50
"""After this many in a row, things stay as they were: the hero fails."""

_MEETS = (_("A total that meets the difficulty succeeds."),)
_ORDER = (
    _("A critical outranks any other throw and a fumble ranks last; between equals, the higher total wins."),
)


class RollResult(Struct):
    outcome: str
    total: int
    triple: bool = False


def hero_check(table: Table[Character], spec: RollSpec) -> tuple[Check, MeetDifficulty | OpposedFirst]:
    """The hero's throw, as it would be made now."""
    hero = table.hero
    parts = parts_of(hero, spec.traits, spec.modifier)
    if spec.together:
        parts += help_from(table.allies(), hero, str(spec.traits[-1]))
    bonus = sum_of(parts)
    traits = [trait for trait in spec.traits if isinstance(trait, str)]
    if spec.opponent is None:
        reach = MeetDifficulty(spec.difficulty - bonus)
        return Check(
            hero,
            parts,
            bonus,
            reach,
            difficulty_words(spec.difficulty),
            AspectScope(traits, spec.listed_aspects),
        ), reach
    sheet, theirs = _opposition(table, spec.opponent)
    outdo = OpposedFirst(bonus - sum_of(theirs))
    aim = _("{name} ({traits})", name=sheet.name or _("the opposition"), traits=parts_words(theirs))
    return Check(
        hero, parts, bonus, outdo, aim, AspectScope(traits, spec.listed_aspects, opponent=sheet)
    ), outdo


def roll_once(table: Table[Character], spec: RollSpec, first: bool = True) -> Procedure[RollResult]:
    """An aspect that the instruction names bears only on the `first` throw."""
    for _tie in range(MOST_TIES):
        check, goal = hero_check(table, spec)
        mode: Mode = spec.mode if first else "plain"
        if mode == "plain":
            against = use_aspect_against(table.hero, spec.against) if first else None
            dice = yield from hero_throw(table, check, against)
        else:
            dice = yield from fixed_mode_throw(check, mode)
        if isinstance(goal, MeetDifficulty):
            outcome: str | None = dice.reading.outcome(goal.need)
            if table.narrating:
                yield roll_event(
                    check, dice, outcome, _rule(spec, dice), () if dice.reading.grade else _MEETS
                )
        else:
            outcome = yield from _answer(table, spec, check, dice, goal.lead)
            if outcome not in ("critical", "fumble"):
                # One that the opponent matched, or outdid, is still a critical or a fumble.
                yield from grant_for_dice(table, dice)
        if outcome:
            return RollResult(outcome, check.total(dice), dice.is_triple)
        first = False
    return RollResult("failure", check.total(dice))


def _rule(spec: RollSpec, dice: Dice) -> str:
    if dice.mode != "plain":
        return "hitos.invoke" if dice.mode == "for" else "hitos.against"
    return "hitos.together" if spec.together else "hitos.roll"


def _opposition(table: Table[Character], opponent: Opponent) -> tuple[Character, Parts]:
    if opponent.id is None:
        return Character(), parts_of(None, opponent.traits)
    sheet = opponent.sheet or table.character(opponent.id)
    return sheet, parts_of(sheet, opponent.traits)


def _answer(
    table: Table[Character], spec: RollSpec, ours: Check, our_dice: Dice, lead: int
) -> Procedure[str | None]:
    """The opponent's throw, and the hero's outcome unless they tie."""
    assert spec.opponent is not None
    rule = "hitos.opposed"
    if table.narrating:
        yield roll_event(ours, our_dice, None, rule)
    sheet, parts = _opposition(table, spec.opponent)
    aim = _("{name}'s {total}", name=table.hero.name, total=ours.total(our_dice))
    check = Check(sheet, parts, sum_of(parts), OpposedSecond(our_dice.reading, lead), aim, ours.scope)
    dice = yield from opponent_throw(table, check)
    outcome = opposed_outcome(our_dice.reading, dice.reading, lead)
    if table.narrating:
        verdict: Words = _("a tie, so both roll again")
        if outcome:
            verdict = _("{outcome} for {name}", outcome=OUTCOME_NAMES.label(outcome), name=table.hero.name)
        yield roll_event(check, dice, outcome, rule, _ORDER, verdict)
    return outcome
