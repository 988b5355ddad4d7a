"""Five dice: what they must roll under, and the throw itself with its rerolls."""

from collections.abc import Callable
from fractions import Fraction
from typing import TypeAlias

from msgspec import Struct

from solo.rules.events import Die
from solo.rules.procedure import Option, Procedure, Question, Throw
from solo.systems.dread.odds import Strength, after_rerolls, at_least, hit_chances
from solo.systems.dread.sheet import Survivor
from solo.systems.dread.terms import AVERAGE, DICE, HIGHEST_ATTRIBUTE, NEEDED, PHYSICAL, SIDES
from solo.words import Capitalized, Deferred, Words, catalog

_ = catalog(__name__)

Modifier: TypeAlias = tuple[Words, int]
"""What changes the attribute for one roll, and by how much."""
Score: TypeAlias = tuple[int, bool]
"""A throw's hits, and whether all five came before any reroll."""
ChanceGivenHits: TypeAlias = Callable[[int], Fraction]
"""The chance that the action succeeds, given its final hits."""

_REROLL, _KEEP = _("Reroll the misses"), _("Keep the dice")
_FREE = _("It costs nothing, and no hit can be lost")
_NO_GAIN = _("A reroll is free, and can only help")
_REROLLED = _("rerolled misses")


class Drawback(Struct, frozen=True):
    """Why more hits might be unwelcome, as the `detail` and the `warning` of the option to reroll."""

    detail: Words
    warning: Words = ""


FindDrawback: TypeAlias = Callable[[int, int], Drawback | None]
"""Given the hits in hand, and the most that rerolling could make them."""


class Traits(Struct, frozen=True):
    """What is rolled. A number stands for a trait with that rating."""

    attribute: str | int
    skill: str | int = 0
    unrated: int = AVERAGE
    """The attribute of someone whose sheet lacks it. An own trait's is 0."""


class Boost(Struct):
    """What an ability gives, or as much of that as bears on one pool."""

    name: str = ""
    modifier: int = 0
    rerolls: int = 0
    damage: int = 0
    absorb: int = 0

    def __bool__(self) -> bool:
        return bool(self.modifier or self.rerolls or self.damage or self.absorb)


class Pool(Deferred):
    """Five dice, ready to be thrown. Each hits on `target` or less. As text: "Agility 5 + Brawl 2"."""

    sheet: Survivor
    traits: Traits
    rating: int
    penalty: int
    modifiers: tuple[Modifier, ...]
    target: int
    rerolls: int
    points: int
    """The rerolls that the skill gives."""
    boosts: tuple[Boost, ...] = ()
    purpose: str = ""
    """For abilities to go by: `attack`, a defense, or one of the `AUTOMATIC_ROLLS`."""
    weapon: str = ""
    """For abilities too: the id of what is in hand."""

    @property
    def all_modifiers(self) -> list[Modifier]:
        return [*self.modifiers, *((boost.name, boost.modifier) for boost in self.boosts if boost.modifier)]

    @property
    def total(self) -> int:
        """The target, before it is held between 0 and 9."""
        return self.rating - self.penalty + sum(change for _label, change in self.all_modifiers)

    @property
    def strength(self) -> Strength:
        return self.target, self.rerolls

    @property
    def attribute_label(self) -> Words:
        trait = self.traits.attribute
        return Capitalized(self.sheet.label(trait)) if isinstance(trait, str) else _("Attribute")

    @property
    def skill_label(self) -> Words:
        trait = self.traits.skill
        return Capitalized(self.sheet.label(trait)) if isinstance(trait, str) else _("Skill")

    @property
    def why_impossible(self) -> Words | None:
        if self.target:
            return None
        return _("Impossible: {attribute} is down to 0", attribute=self.attribute_label)

    def __str__(self) -> str:
        if isinstance(self.traits.attribute, str):
            name = f"{self.attribute_label} {self.target}"
        else:
            name = str(_("rolling {target} or less", target=self.target))
        if not self.rerolls:
            return name
        if isinstance(self.traits.skill, str) and self.rerolls == self.points:
            return f"{name} + {self.skill_label} {self.rerolls}"
        return str(_.plural("{roll} with {n} reroll", "{roll} with {n} rerolls", self.rerolls, roll=name))


class Thrown(Struct, frozen=True):
    """A pool as it fell: the `first` five faces, and those of the dice thrown `again`."""

    pool: Pool
    first: list[int]
    again: list[int]
    first_hits: int
    hits: int

    @property
    def score(self) -> Score:
        return self.hits, self.first_hits == DICE

    @property
    def declined(self) -> bool:
        """Whether a reroll was left unused."""
        return bool(self.first and self.pool.rerolls and not self.again) and self.hits < DICE

    def dice(self) -> list[Die]:
        target, to_replace = self.pool.target, len(self.again)
        dice = []
        for face in self.first:
            replaced = face > target and to_replace > 0
            to_replace -= replaced
            dice.append(Die(SIDES, face, "counts" if face <= target else "replaced" if replaced else "idle"))
        return dice + [Die(SIDES, face, "counts" if face <= target else "idle", True) for face in self.again]


def assemble(sheet: Survivor, traits: Traits, modifiers: tuple[Modifier, ...] = ()) -> Pool:
    attribute, skill = traits.attribute, traits.skill
    rating = sheet.attribute(attribute, traits.unrated) if isinstance(attribute, str) else attribute
    penalty = sheet.penalty if attribute in PHYSICAL else 0
    total = rating - penalty
    for _label, change in modifiers:
        total += change
    points = sheet.points(skill) if isinstance(skill, str) else skill
    target = 0 if total < 0 else HIGHEST_ATTRIBUTE if total > HIGHEST_ATTRIBUTE else total
    return Pool(sheet, traits, rating, penalty, modifiers, target, points, points)


def needs_three_hits(hits: int) -> Fraction:
    """The `ChanceGivenHits` of a plain roll."""
    return Fraction(hits >= NEEDED)


def chance_of_hits(needed: int, pool: Pool) -> Fraction:
    return at_least(hit_chances(*pool.strength), max(0, needed))


def count_hits(faces: list[int], target: int) -> int:
    return len([face for face in faces if face <= target])


def throw_pool(
    pool: Pool,
    chance_given: ChanceGivenHits | None = None,
    find_drawback: FindDrawback | None = None,
    enough: int = DICE,
) -> Procedure[Thrown]:
    """Throws a pool, and rerolls short of `enough` hits. With `chance_given` the player is asked first."""
    if not pool.target:
        return Thrown(pool, [], [], 0, 0)
    first: list[int] = yield Throw(DICE, SIDES, pool)
    hits = count_hits(first, pool.target)
    kept = Thrown(pool, first, [], hits, hits)
    misses = min(pool.rerolls, DICE - hits)
    if not misses or hits >= enough:
        return kept
    if chance_given:
        drawback = find_drawback(hits, hits + misses) if find_drawback else None
        if (yield _reroll_question(kept, misses, chance_given, drawback)) == "keep":
            return kept
    again: list[int] = yield Throw(misses, SIDES, _REROLLED)
    return Thrown(pool, first, again, hits, hits + count_hits(again, pool.target))


def _reroll_question(
    kept: Thrown, misses: int, chance_given: ChanceGivenHits, drawback: Drawback | None
) -> Question:
    def with_rerolls() -> Fraction:
        chances = after_rerolls(kept.hits, *kept.pool.strength)
        return sum((chance * chance_given(hits) for hits, chance in enumerate(chances) if chance), Fraction())

    detail, warning, moot = (drawback.detail, drawback.warning, "") if drawback else (_FREE, "", _NO_GAIN)
    options = (
        Option("reroll", _REROLL, detail, with_rerolls, warning=warning),
        Option("keep", _KEEP, "", lambda: chance_given(kept.hits), moot=moot),
    )
    words = _.plural(
        "Hits so far: {hits}. Reroll {n} miss?",
        "Hits so far: {hits}. Reroll {n} misses?",
        misses,
        hits=kept.hits,
    )
    return Question("dread.skills", words, options, "reroll", dice=kept.dice())
