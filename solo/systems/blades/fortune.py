"""Rolls with no position and no consequence: fortune rolls, and those of downtime."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from solo.rules.events import Event, Tone
from solo.rules.odds import Odds, Stakes
from solo.rules.procedure import MOST_DICE, Option, Procedure
from solo.rules.sheet import Value
from solo.rules.table import Table
from solo.rules.verbs import ROLL, Attempt, Result, before_roll
from solo.systems.blades.dice import (
    OUTCOME_OF,
    TONES,
    TYPICAL_SCORE,
    dice_words,
    marked_dice,
    score,
    throw_for,
)
from solo.systems.blades.entries import course_of
from solo.systems.blades.explain import explain_odds, explain_rating, explain_reading
from solo.systems.blades.odds import odds_of
from solo.systems.blades.options import PUSH_FOR_A_DIE, STILL_NO_DICE
from solo.systems.blades.roll_spec import RollSpec
from solo.systems.blades.sheet import STRESS_BOXES, Scoundrel
from solo.systems.blades.stakes import push_remark
from solo.systems.blades.stress import LAST_STRESS, PUSH_COST, PUSH_PRICE, change_stress
from solo.systems.blades.terms import EFFECT_NAMES, EFFECT_OF_RESULT, clamp
from solo.words import Words, catalog

_ = catalog(__name__)

_FORTUNE = _("Fortune roll")
_NO_CONSEQUENCE = _(
    "A fortune roll has no position and no consequence: the higher the die, the better the luck."
)
_LUCK = {
    "critical": _("the best of luck"),
    "success": _("good luck"),
    "partial": _("mixed luck"),
    "failure": _("bad luck"),
}


class SafeRoll(Struct):
    """A fortune, vice or recovery roll. All that the player decides is whether to push for a die."""

    title: Words
    rule: str
    dice: int
    source: Words
    """A sentence that says where the dice come from."""
    pushable: bool = True
    own_odds: Callable[[int, bool], Odds] | None = None
    """The odds for a pool, pushed or not, where they are not those of the usual four outcomes."""
    pushed: bool = False
    faces: Sequence[int] = ()

    @property
    def pool(self) -> int:
        return clamp(self.dice + self.pushed, 0, MOST_DICE)

    def odds(self, pushed: bool) -> Odds:
        pool = replace(self, pushed=pushed).pool
        return self.own_odds(pool, pushed) if self.own_odds else odds_of(pool)

    def stakes(self, hero: Scoundrel, *details: Words) -> Stakes:
        if self.pushed:
            details += (push_remark(hero.stress, PUSH_COST),)
        summary = _("{title}, {dice}", title=self.title, dice=dice_words(self.pool))
        return Stakes(summary, self.odds(self.pushed), details)

    def throw(
        self, table: Table[Scoundrel], attempt: Attempt, stakes: Callable[[], Stakes]
    ) -> Procedure[int]:
        """Offers the push, pays for it and returns the score."""
        while (yield from before_roll(attempt, self.rule, stakes, self._options(table.hero))) != ROLL.id:
            self.pushed = not self.pushed
        if self.pushed:
            yield from change_stress(table, table.hero, PUSH_COST, "blades.push", PUSH_PRICE)
        if attempt.forced:
            return TYPICAL_SCORE[attempt.forced]
        self.faces = yield throw_for(self.pool, self.title)
        return score(self.pool, self.faces)

    def event(self, words: Words, outcome: str, meaning: Words, tone: Tone | None = None) -> Event:
        why = [self.source]
        if self.pushed:
            why.append(_("+1d for pushing makes {dice}.", dice=dice_words(self.pool)))
        if self.faces:
            why.append(explain_reading(self.pool, self.faces))
        why += [meaning, *explain_odds(self.odds(self.pushed), self.odds(False))]
        dice = marked_dice(self.pool, self.faces) if self.faces else []
        facts = {"outcome": outcome, "pool": self.pool}
        return Event("roll", words, self.rule, tone or TONES[outcome], dice, why, facts)

    def _options(self, hero: Scoundrel) -> list[Option]:
        if not self.pushable:
            return []
        push = replace(
            PUSH_FOR_A_DIE, selected=self.pushed, chance=lambda: self.odds(not self.pushed).success
        )
        if self.dice < 0 and not self.pushed:
            push.moot = STILL_NO_DICE
        # A vice clears its stress too late to spare the trauma.
        if hero.stress + PUSH_COST >= STRESS_BOXES:
            push.warning = LAST_STRESS
        return [push]


def _fortune(hero: Scoundrel, spec: RollSpec) -> SafeRoll:
    """A fortune roll, which can be pushed only if it uses one of the hero's traits."""
    trait = max(spec.traits, key=hero.rating, default="")
    rating = hero.rating(trait) if trait else spec.number
    source = explain_rating(trait, rating)
    if spec.bonus:
        source = _("{source} Circumstances give {amount:+d}d.", source=source, amount=spec.bonus)
    return SafeRoll(_FORTUNE, "blades.fortune", rating + spec.bonus, source, pushable=bool(trait))


def fortune_stakes(table: Table[Scoundrel], spec: RollSpec) -> Stakes:
    return _fortune(table.hero, spec).stakes(table.hero, _NO_CONSEQUENCE)


def roll_fortune(table: Table[Scoundrel], spec: RollSpec, attempt: Attempt) -> Procedure[Result]:
    luck = _fortune(table.hero, spec)
    scored = yield from luck.throw(table, attempt, lambda: luck.stakes(table.hero, _NO_CONSEQUENCE))
    outcome = OUTCOME_OF[scored]
    if table.narrating:
        words = _("Fortune, on {dice}: {luck}.", dice=dice_words(luck.pool), luck=_LUCK[outcome])
        yield luck.event(words, outcome, _NO_CONSEQUENCE)
    effect = EFFECT_OF_RESULT[outcome]
    last: dict[str, Value] = {"effect": EFFECT_NAMES[effect], "pushed": luck.pushed}
    result = Result(outcome, outcome != "failure", last, {"roller": table.hero.id, "effect": effect})
    if names := course_of(attempt.entries, outcome, effect).entries:
        result.first, result.entry = names[:-1], names[-1]
    elif outcome == "failure" and "limited" in attempt.entries:
        result.entry = "limited"
    return result
