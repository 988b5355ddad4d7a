"""An action roll worked out in words."""

from collections.abc import Sequence

from solo.rules.events import Event, Luck
from solo.rules.odds import Odds, percent
from solo.systems.blades.dice import CRITICAL, OUTCOME_OF, TONES, VERDICTS, dice_words, marked_dice, score
from solo.systems.blades.plan import PUSH_EFFECT, Plan
from solo.systems.blades.roll_spec import Shift
from solo.systems.blades.sheet import Scoundrel
from solo.systems.blades.terms import (
    EFFECT_NAMES,
    POSITION_NAMES,
    TICKS,
    effect_label,
    position_label,
    trait_label,
)
from solo.words import Words, catalog, joined

_ = catalog(__name__)

BEST_COUNTS = _("A group does as well as its highest die, whoever threw it.")
TICKS_BY_EFFECT = _("Ticks by effect: zero 0, limited 1, standard 2, great 3, extreme 5.")
TICKS_BY_RESULT = _("Ticks: 1 on a 1 to 3, 2 on a 4 or 5, 3 on a 6, and 5 on a critical.")
MEANINGS = {
    "critical": _("A critical does it with no consequence, and adds a level of effect."),
    "success": _("A 6 is a full success: you do it, with no consequence."),
    "partial": _("A 4 or 5 is a partial success: you do it, and there is a consequence."),
    "failure": _("A 1, 2 or 3 is a bad outcome: you do not do it, and there is a consequence."),
}


def explain_reading(pool: int, faces: Sequence[int]) -> Words:
    """Which of the dice counts."""
    scored, shown = score(pool, faces), joined(faces)
    if pool <= 0:
        return _(
            "With no dice, two are thrown ({faces}) and the lower counts: {face}. It is never a critical.",
            faces=shown,
            face=scored,
        )
    if scored == CRITICAL:
        return _("The dice show {faces}: more than one 6 is a critical.", faces=shown)
    if pool == 1:
        return _("The die shows {face}.", face=scored)
    return _("The dice show {faces}, and only the highest counts: {face}.", faces=shown, face=scored)


def explain_rating(trait: str, rating: int, roller: Scoundrel | None = None) -> Words:
    if trait:
        return _("{trait} gives {dice}.", trait=trait_label(trait, roller), dice=dice_words(rating))
    return _("The roll starts with {dice}.", dice=dice_words(rating))


def explain_pool(plan: Plan, roller: Scoundrel) -> list[Words]:
    rating = plan.rating(roller)
    if roller.is_cohort:
        lines: list[Words] = [_("A cohort rolls its quality: {dice}.", dice=dice_words(rating))]
    else:
        lines = [explain_rating(plan.trait_of(roller), rating, roller)]
    return [*lines, *explain_dice(plan.dice_shifts(roller), plan.pool(roller))]


def explain_dice(shifts: Sequence[Shift], pool: int) -> list[Words]:
    lines: list[Words] = [_("{amount:+d}d for {cause}.", amount=dice, cause=cause) for cause, dice in shifts]
    return [*lines, _("That makes {dice}.", dice=dice_words(pool))] if lines else []


def explain_position(plan: Plan) -> Words:
    position, trade = plan.position(), plan.trade()
    shifts = [*plan.position_shifts, (_("the trade"), trade)] if trade else plan.position_shifts
    steps = [position_label(plan.spec.position), *(_position_step(*shift) for shift in shifts)]
    if shifts:
        steps.append(_("so {result}", result=position_label(position)))
    values = {"steps": joined(steps), "severity": position}
    return _("Position: {steps}. Its consequences have severity {severity}.", **values)


def _position_step(cause: Words, steps: int) -> Words:
    if steps > 0:
        return _.plural("a step worse for {cause}", "{n} steps worse for {cause}", steps, cause=cause)
    return _.plural("a step better for {cause}", "{n} steps better for {cause}", -steps, cause=cause)


def explain_severity(position: int) -> Words:
    return _(
        "The position was {position}, so the severity is {n}.", position=position_label(position), n=position
    )


def explain_effect(plan: Plan, achieved: int) -> Words:
    efforts = (
        (_("the setup"), plan.opening_effect - plan.factored_effect),
        (_("pushing"), PUSH_EFFECT in plan.taken),
        (_("the trade"), plan.trade()),
    )
    steps = [
        effect_label(plan.spec.effect),
        *_effect_steps(plan.effect_factors, plan.factored_effect),
        *_effect_steps([effort for effort in efforts if effort[1]], plan.effect()),
        *_effect_steps([(_("the critical"), 1)] if achieved > plan.effect() else [], achieved),
    ]
    return _("Effect: {steps}.", steps=joined(steps))


def _effect_steps(shifts: Sequence[Shift], result: int) -> list[Words]:
    steps = [_("{amount:+d} for {cause}", amount=amount, cause=cause) for cause, amount in shifts]
    return [*steps, _("so {result}", result=effect_label(result))] if steps else []


def explain_ticks(effect: int) -> Words:
    return _.plural(
        "At {effect} effect, that is {n} tick.",
        "At {effect} effect, that is {n} ticks.",
        TICKS[effect],
        effect=effect_label(effect),
    )


def explain_shift(shift: Shift) -> Words:
    return _("{amount:+d} for {cause}.", amount=shift[1], cause=shift[0])


def explain_odds(odds: Odds, unaided: Odds) -> list[Words]:
    lines: list[Words] = [_("The odds were: {odds}.", odds=_listed(odds))]
    if odds.chances != unaided.chances:
        lines.append(_("With nothing spent they would have been: {odds}.", odds=_listed(unaided)))
    return lines


def _listed(odds: Odds) -> Words:
    return joined(
        joined([odds.outcomes.names.label(name), percent(chance)], " ") for name, chance in odds.possible()
    )


def group_member_event(plan: Plan, roller: Scoundrel, faces: Sequence[int]) -> Event:
    """One roller's part in a group action."""
    pool = plan.pool(roller)
    outcome = OUTCOME_OF[score(pool, faces)]
    words = _(
        "{name} rolls {dice}: {verdict}.", name=roller.name, dice=dice_words(pool), verdict=VERDICTS[outcome]
    )
    why = [*explain_pool(plan, roller), explain_reading(pool, faces), BEST_COUNTS]
    facts = {"outcome": outcome, "character": roller.id, "pool": pool}
    return Event("roll", words, "blades.group", TONES[outcome], marked_dice(pool, faces), why, facts)


def action_event(plan: Plan, outcome: str, effect: int, faces: Sequence[int]) -> Event:
    """The event that tells of an action roll. A group action or a dictated outcome has no `faces`."""
    pool, position, team = plan.pool(plan.hero), plan.position(), plan.team()
    values = {
        "name": plan.hero.name,
        "what": trait_label(plan.trait, plan.hero) if plan.trait else dice_words(pool),
        "position": position_label(position),
        "effect": effect_label(effect),
        "verdict": VERDICTS[outcome],
    }
    if team:
        words = _("{name} leads the group ({what}, {position}, {effect} effect): {verdict}.", **values)
    else:
        words = _("{name} rolls {what} ({position}, {effect} effect): {verdict}.", **values)
    why = [
        *([BEST_COUNTS] if team else explain_pool(plan, plan.hero)),
        *([explain_reading(pool, faces)] if faces else []),
        MEANINGS[outcome],
        explain_position(plan),
        explain_effect(plan, effect),
        *explain_odds(plan.odds(), plan.unaided().odds()),
    ]
    facts = {
        "outcome": outcome,
        "character": plan.hero.id,
        "action": plan.trait,
        "pool": pool,
        "position": POSITION_NAMES[position],
        "effect": EFFECT_NAMES[effect],
    }
    rule = "blades.group" if team else "blades.action-roll"
    dice = marked_dice(pool, faces) if faces else []
    luck = Luck(plan.hero.name, plan.odds().success, outcome != "failure") if faces or team else None
    return Event("rule" if team else "roll", words, rule, TONES[outcome], dice, why, facts, luck=luck)
