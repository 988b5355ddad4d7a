"""Fortune rolls: plain ones, gathering information, the engagement roll and the entanglement roll."""

from msgspec import Struct
from msgspec.structs import replace

from solo.rules.events import Tone
from solo.rules.odds import Odds, Outcomes, Stakes
from solo.rules.procedure import Procedure
from solo.rules.sheet import Value
from solo.rules.table import Table
from solo.rules.verbs import Attempt, Result
from solo.rules.vocabulary import Vocabulary
from solo.systems.blades.dice import OUTCOME_OF, dice_words
from solo.systems.blades.entries import course_of
from solo.systems.blades.explain import explain_rating
from solo.systems.blades.odds import odds_of
from solo.systems.blades.roll_spec import RollSpec
from solo.systems.blades.safe_roll import SafeRoll
from solo.systems.blades.sheet import Scoundrel
from solo.systems.blades.terms import CONTROLLED, DESPERATE, EFFECT_NAMES, EFFECT_OF_RESULT, RESULTS, RISKY
from solo.words import Words, catalog

_ = catalog(__name__)


class _Kind(Struct, frozen=True):
    name: Words
    title: Words
    rule: str
    meaning: Words
    results: dict[str, Words]
    tone: Tone | None = None


def _by_outcome(*best_first: Words) -> dict[str, Words]:
    return dict(zip(RESULTS, best_first, strict=True))


_KINDS = {
    "fortune": _Kind(
        _("Fortune"),
        _("Fortune roll"),
        "blades.fortune",
        _("A fortune roll has no position and no consequence: the higher the die, the better the luck."),
        _by_outcome(_("the best of luck"), _("good luck"), _("mixed luck"), _("bad luck")),
    ),
    "gathering": _Kind(
        _("Gathering information"),
        _("Gathering information"),
        "blades.gathering",
        _("A 1 to 3 learns a part of it, a 4 or 5 a good answer, and a 6 all of it."),
        _by_outcome(_("more than you asked"), _("the whole story"), _("a good answer"), _("only a part")),
    ),
    "engagement": _Kind(
        _("Engagement"),
        _("Engagement roll"),
        "blades.engagement",
        _("The first action is desperate on a 1 to 3, risky on a 4 or 5, and controlled on a 6."),
        _by_outcome(
            _("past the first obstacle, and in control"),
            _("a controlled start"),
            _("a risky start"),
            _("a desperate start"),
        ),
    ),
    "entanglement": _Kind(
        _("Entanglement"),
        _("Entanglement roll"),
        "blades.entanglements",
        _("The dice are the wanted level. The higher the die, and the heat, the worse the trouble."),
        _by_outcome(
            _("the worst kind (two sixes)"), _("the worst kind"), _("the middling kind"), _("the lesser kind")
        ),
        "mixed",
    ),
}
_OPENING_POSITIONS = dict(zip(RESULTS, (CONTROLLED, CONTROLLED, RISKY, DESPERATE), strict=True))


class _TroubleNames(Vocabulary):
    """The usual results, shown as the trouble that each brings."""

    def label(self, word: str) -> Words:
        return _KINDS["entanglement"].results[word]


_TROUBLES = Outcomes(_TroubleNames(RESULTS.spellings), RESULTS, (), {}, expected=None)
"""None is a success: an entanglement is trouble whatever the dice show."""


def _fortune(table: Table[Scoundrel], spec: RollSpec) -> SafeRoll:
    """A fortune roll, which can be pushed only if it uses one of the hero's traits."""
    hero, kind = table.hero, _KINDS[spec.fortune]
    trait = max(spec.traits, key=hero.rating, default="")
    rating = hero.rating(trait) if trait else spec.number
    source = explain_rating(trait, rating, hero)
    if spec.bonus:
        source = _("{source} Circumstances give {amount:+d}d.", source=source, amount=spec.bonus)
    luck = SafeRoll(kind.title, kind.rule, rating + spec.bonus, source, pushable=bool(trait))
    if spec.fortune == "entanglement":
        luck.own_odds = lambda pool, _stress: Odds(_TROUBLES, odds_of(pool).chances)
    luck.add_boosts(table, (spec.fortune,), trait)
    return luck


def fortune_stakes(table: Table[Scoundrel], spec: RollSpec) -> Stakes:
    return _fortune(table, spec).stakes(table.hero, _KINDS[spec.fortune].meaning)


def roll_fortune(table: Table[Scoundrel], spec: RollSpec, attempt: Attempt) -> Procedure[Result]:
    luck, kind = _fortune(table, spec), _KINDS[spec.fortune]
    scored = yield from luck.throw(
        table, attempt, lambda: replace(luck.stakes(table.hero, kind.meaning), routine=True)
    )
    outcome = OUTCOME_OF[scored]
    if table.narrating:
        values = {"what": kind.name, "dice": dice_words(luck.pool), "result": kind.results[outcome]}
        yield luck.event(_("{what}, on {dice}: {result}.", **values), outcome, kind.meaning, kind.tone)
    effect = EFFECT_OF_RESULT[outcome]
    last: dict[str, Value] = {"effect": EFFECT_NAMES[effect], "pushed": luck.pushed}
    if spec.fortune == "engagement":
        table.hero.engagement = _OPENING_POSITIONS[outcome]
    result = Result(outcome, outcome != "failure", last, {"roller": table.hero.id, "effect": effect})
    if names := course_of(attempt.entries, outcome, effect).entries:
        result.first, result.entry = names[:-1], names[-1]
    elif outcome == "failure" and "limited" in attempt.entries:
        result.entry = "limited"
    return result
