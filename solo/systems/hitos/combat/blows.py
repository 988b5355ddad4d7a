"""The instructions `attack` and `defend`: one blow, outside any fight."""

from functools import partial

from msgspec import Struct

from solo.rules.arguments import Arguments, Clause
from solo.rules.events import Event
from solo.rules.mistakes import Mistake
from solo.rules.odds import Odds, Stakes
from solo.rules.procedure import Procedure
from solo.rules.sheet import copy_sheet
from solo.rules.table import Table
from solo.rules.verbs import Attempt, Result, Risk, before_roll
from solo.rules.vocabulary import Vocabulary
from solo.systems.hitos.combat.attack import RULE, Attack, Circumstances
from solo.systems.hitos.dying import resolve_dying
from solo.systems.hitos.explain import parts_words
from solo.systems.hitos.health import NONLETHAL
from solo.systems.hitos.invocation import aspect_against
from solo.systems.hitos.odds import Chances, MeetDifficulty, roll_chances
from solo.systems.hitos.roll import aspect_details, forced_event
from solo.systems.hitos.roll_spec import ASPECT_CLAUSES, read_aspect_names, read_modifier
from solo.systems.hitos.sheet import Character
from solo.systems.hitos.temporary import close_roll, to_be_named
from solo.systems.hitos.terms import BLOW_OUTCOMES, MIRRORED
from solo.systems.hitos.weapons import WEAPONS
from solo.words import Words, catalog

_ = catalog(__name__)

_CLAUSES = (
    Vocabulary(
        {
            "weapon": ("arma", "with", "con"),
            "unaware": ("desprevenido", "desprevenida"),
            "helpless": ("indefenso", "indefensa"),
        }
    )
    | NONLETHAL
    | ASPECT_CLAUSES
)


class BlowSpec(Struct, frozen=True):
    foe: str
    by_hero: bool
    how: Circumstances


def blow_chances(blow: Attack) -> Chances:
    """The attacker's, with each default taken."""
    hero = blow.table.hero
    hindered = blow.attacker is hero and aspect_against(hero, blow.how.against)
    return roll_chances(MeetDifficulty(blow.need), "against" if hindered else "plain")


def blow_stakes(blow: Attack) -> Stakes:
    """From the hero's side."""
    check, chances, hero = blow.check(), blow_chances(blow), blow.table.hero
    details: list[Words] = [blow.damage_formula()]
    if blow.attacker is hero:
        details += aspect_details(
            blow.table, check, MeetDifficulty(blow.need), aspect_against(hero, blow.how.against)
        )
    else:
        chances = {MIRRORED[outcome]: chance for outcome, chance in chances.items()}
    summary = _(
        "{name} attacks: {parts}, against {aim}",
        name=blow.attacker.name,
        parts=parts_words(check.parts),
        aim=check.aim,
    )
    return Stakes(summary, Odds(BLOW_OUTCOMES, chances), tuple(details))


def _read(arguments: Arguments, by_hero: bool) -> BlowSpec:
    foe, how = arguments.head.need_character(), Circumstances()
    for clause in arguments.clauses:
        _read_clause(clause, how)
    if how.against and not by_hero:
        raise Mistake(
            "bad-instruction",
            _("In “defend” the hero does not roll, so no aspect can go against them."),
            _("Use “unaware”, or a bonus to the attack such as “+2”."),
        )
    return BlowSpec(foe.id, by_hero, how)


def _read_clause(clause: Clause, how: Circumstances) -> None:
    modifier = read_modifier(clause)
    if modifier is not None:
        how.modifier += modifier
        return
    word = clause.word(_CLAUSES) or clause.unknown(_CLAUSES)
    if word == "aspects":
        how.listed_aspects = (*(how.listed_aspects or ()), *read_aspect_names(clause))
        return
    clause.claim(word)
    if word == "weapon":
        how.weapon = clause.need_word(WEAPONS, _("a kind of weapon"))
    elif word == "against":
        how.against = clause.need_text(_("an aspect's name"))
    how.unaware |= word == "unaware"
    how.helpless |= word == "helpless"
    how.lethal &= word != "nonlethal"


def _blow(table: Table[Character], spec: BlowSpec) -> Attack:
    foe = table.character(spec.foe)
    if foe.stock and foe.down:
        # There is always another where a stock foe came from.
        foe = copy_sheet(table.as_written(spec.foe))
    attacker, target = (table.hero, foe) if spec.by_hero else (foe, table.hero)
    return Attack(table, attacker, target, spec.how)


def _blocked(table: Table[Character], spec: BlowSpec) -> Words | None:
    blow = _blow(table, spec)
    if blow.attacker is blow.target:
        return _("Nobody can fight themselves")
    if blow.target.dead:
        return _("{name} is dead", name=blow.target.name)
    return _("{name} cannot fight", name=blow.attacker.name) if blow.attacker.down else None


def _stakes(table: Table[Character], spec: BlowSpec, attempt: Attempt) -> Stakes:
    return blow_stakes(_blow(table, spec))


def _run(table: Table[Character], spec: BlowSpec, attempt: Attempt) -> Procedure[Result]:
    if reason := _blocked(table, spec):
        yield Event("rule", _("{reason}: no blow is struck.", reason=reason), RULE)
        outcome = attempt.forced or "success"
        return Result(outcome, outcome in BLOW_OUTCOMES.successes)
    blow = _blow(table, spec)
    yield from before_roll(attempt, RULE, partial(blow_stakes, blow))
    table.world.cast[spec.foe] = blow.target if spec.by_hero else blow.attacker
    if attempt.forced:
        yield forced_event(attempt.forced)
    struck = yield from blow.strike(attempt.forced and _seen_by(spec, attempt.forced))
    if blow.target.unstable:
        yield from resolve_dying(table, blow.target)
    outcome = _seen_by(spec, struck.outcome)
    notes = to_be_named(*struck.sequel) if struck.sequel and not struck.sequel[0].dead else {}
    return Result(
        outcome, outcome in BLOW_OUTCOMES.successes, {"total": struck.total, "damage": struck.damage}, notes
    )


def _seen_by(spec: BlowSpec, outcome: str) -> str:
    """The attacker's outcome as the hero's, or the other way about."""
    return outcome if spec.by_hero else MIRRORED[outcome]


ATTACK = Risk(
    ("attack", "atacar"), partial(_read, by_hero=True), _run, BLOW_OUTCOMES, _stakes, _blocked, close_roll
)
DEFEND = Risk(
    ("defend", "defender"), partial(_read, by_hero=False), _run, BLOW_OUTCOMES, _stakes, _blocked, close_roll
)
