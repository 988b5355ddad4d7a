"""Rolls with no position and no consequence: fortune, and the throw that downtime shares with it."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from solo.rules.events import Event, Tone
from solo.rules.odds import Odds, Stakes
from solo.rules.procedure import MOST_DICE, Option, Procedure
from solo.rules.table import Table
from solo.rules.verbs import ROLL, Attempt, Result, before_roll
from solo.systems.blades.dice import (
    OUTCOME_OF,
    TONES,
    TYPICAL_SCORE,
    dice_words,
    drawn,
    explain_reading,
    odds_of,
    score,
    throw_for,
)
from solo.systems.blades.explain import explain_odds
from solo.systems.blades.options import PUSH_FOR_A_DIE
from solo.systems.blades.roll_spec import RollSpec
from solo.systems.blades.sheet import Scoundrel
from solo.systems.blades.stakes import push_remark
from solo.systems.blades.stress import PUSH_COST, PUSH_PRICE, change_stress
from solo.systems.blades.terms import EFFECT_NAMES, EFFECT_OF_RESULT, trait_label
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
    title: Words
    rule: str
    dice: int
    source: Words
    """A sentence that says where the dice come from."""
    pushable: bool = True
    outlook: Callable[[int, bool], Odds] | None = None
    """Given the pool and whether it is pushed, for a roll whose point is not the usual four outcomes."""
    pushed: bool = False
    faces: Sequence[int] = ()

    @property
    def pool(self) -> int:
        return max(0, min(MOST_DICE, self.dice + self.pushed))

    def odds(self, pushed: bool) -> Odds:
        pool = replace(self, pushed=pushed).pool
        return self.outlook(pool, pushed) if self.outlook else odds_of(pool)

    def stakes(self, hero: Scoundrel, *details: Words) -> Stakes:
        if self.pushed:
            details += (push_remark(hero.stress, PUSH_COST),)
        summary = _("{title}, {dice}", title=self.title, dice=dice_words(self.pool))
        return Stakes(summary, self.odds(self.pushed), details)

    def throw(
        self, table: Table[Scoundrel], attempt: Attempt, stakes: Callable[[], Stakes]
    ) -> Procedure[int]:
        """Offers the push, pays for it and returns the score."""
        while (yield from before_roll(attempt, self.rule, stakes, self._options())) != ROLL.id:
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
        dice = drawn(self.pool, self.faces) if self.faces else []
        facts = {"outcome": outcome, "pool": self.pool}
        return Event("roll", words, self.rule, tone or TONES[outcome], dice, why, facts)

    def _options(self) -> list[Option]:
        if not self.pushable:
            return []
        return [
            replace(PUSH_FOR_A_DIE, selected=self.pushed, chance=lambda: self.odds(not self.pushed).success)
        ]


def _fortune(hero: Scoundrel, action: RollSpec) -> SafeRoll:
    """Only the hero's own effort can be pushed."""
    trait = max(action.traits, key=hero.rating, default="")
    rating = hero.rating(trait) if trait else action.number
    if trait:
        source = _("{trait} gives {dice}.", trait=trait_label(trait), dice=dice_words(rating))
    else:
        source = _("The roll starts with {dice}.", dice=dice_words(rating))
    if action.bonus:
        source = _("{source} Circumstances give {amount:+d}d.", source=source, amount=action.bonus)
    return SafeRoll(_FORTUNE, "blades.fortune", rating + action.bonus, source, pushable=bool(trait))


def fortune_stakes(table: Table[Scoundrel], action: RollSpec) -> Stakes:
    return _fortune(table.hero, action).stakes(table.hero, _NO_CONSEQUENCE)


def roll_fortune(table: Table[Scoundrel], action: RollSpec, attempt: Attempt) -> Procedure[Result]:
    luck = _fortune(table.hero, action)
    scored = yield from luck.throw(table, attempt, lambda: luck.stakes(table.hero, _NO_CONSEQUENCE))
    outcome = OUTCOME_OF[scored]
    if table.narrating:
        words = _("Fortune, on {dice}: {luck}.", dice=dice_words(luck.pool), luck=_LUCK[outcome])
        yield luck.event(words, outcome, _NO_CONSEQUENCE)
    effect = EFFECT_OF_RESULT[outcome]
    return Result(
        outcome,
        outcome != "failure",
        {"effect": EFFECT_NAMES[effect], "pushed": luck.pushed},
        {"roller": table.hero.id, "effect": effect},
    )
