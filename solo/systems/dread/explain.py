"""Why a throw came out as it did, a step a line."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from msgspec import structs

from solo.rules.events import Event, Luck, Tone
from solo.rules.odds import percent
from solo.systems.dread.dice import Boost, ChanceGivenHits, Pool, Thrown
from solo.systems.dread.odds import hit_chances
from solo.systems.dread.terms import SIDES
from solo.words import Words, catalog, joined

_ = catalog(__name__)

GRADE_TABLE = _(
    "Hits set the grade: 5 spectacular, 4 outstanding, 3 success, 2 marginal, 1 serious, 0 disastrous."
)


def hits_words(hits: int) -> Words:
    return _.plural("{n} hit", "{n} hits", hits)


def pool_lines(pool: Pool) -> list[Words]:
    """Where the target number and the rerolls come from."""
    sources: list[Words] = [joined([pool.attribute_label, pool.rating], " ")]
    if pool.penalty:
        sources.append(_("wounds −{penalty}", penalty=pool.penalty))
    sources += [joined([label, signed(change)], " ") for label, change in pool.all_modifiers]
    if not pool.target:
        return [_("{sources}: at 0 no die can hit, so none is thrown.", sources=joined(sources))]
    lines: list[Words] = [
        _(
            "{sources}: each of five d10 hits on {target} or less.",
            sources=joined(sources),
            target=pool.target,
        )
    ]
    if pool.total > pool.target:
        lines.append(_("No bonus takes an attribute past 9, so a 10 always misses."))
    if pool.points:
        lines.append(
            _.plural(
                "{skill} {n}: one miss may be rerolled.",
                "{skill} {n}: up to {n} misses may be rerolled, each once.",
                pool.points,
                skill=pool.skill_label,
            )
        )
    for boost in pool.boosts:
        if rest := boost_words(structs.replace(boost, modifier=0)):
            lines.append(_("{ability}: {gives}.", ability=boost.name, gives=joined(rest)))
    return lines


def boost_words(boost: Boost) -> list[Words]:
    parts: list[tuple[int, Words]] = [
        (boost.modifier, _("{change} to the attribute", change=signed(boost.modifier))),
        (
            boost.rerolls,
            _.plural("{change} reroll", "{change} rerolls", boost.rerolls, change=signed(boost.rerolls)),
        ),
        (boost.damage, _("{change} damage", change=signed(boost.damage))),
        (boost.absorb, _("absorbs {damage} damage", damage=boost.absorb)),
    ]
    return [words for given, words in parts if given]


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")


def throw_lines(thrown: Thrown) -> list[Words]:
    lines = pool_lines(thrown.pool)
    if thrown.first:
        lines.append(
            _("Thrown {faces}: {hits}.", faces=joined(thrown.first), hits=hits_words(thrown.first_hits))
        )
    if thrown.again:
        missed = [die.face for die in thrown.dice() if die.mark == "replaced"]
        lines.append(
            _(
                "Rerolled {missed} into {faces}: {first} + {gained} = {hits}.",
                missed=joined(missed),
                faces=joined(thrown.again),
                first=thrown.first_hits,
                gained=thrown.hits - thrown.first_hits,
                hits=hits_words(thrown.hits),
            )
        )
    return lines


def odds_line(pool: Pool, chance_given: ChanceGivenHits) -> Words:
    """The chance that the roll had, with its rerolls and without."""

    given = cache(chance_given)

    def chance(rerolls: int) -> str:
        chances = enumerate(hit_chances(pool.target, rerolls))
        return percent(sum((p * given(hits) for hits, p in chances if p and given(hits)), Fraction()))

    if not pool.rerolls:
        return _("The chance of success was {chance}.", chance=chance(0))
    return _(
        "The chance of success was {skilled} with the rerolls, and {plain} without.",
        skilled=chance(pool.rerolls),
        plain=chance(0),
    )


def roll_event(
    thrown: Thrown,
    rule: str,
    explanation: Sequence[Words],
    verdict: Words = "",
    tone: Tone = "neutral",
    outcome: str = "",
) -> Event:
    """A throw as an event. Its `why` is how the dice fell, and then the `explanation`."""
    pool = thrown.pool
    words: Words = _("{name}, {pool}: {hits}.", name=pool.sheet.name, pool=pool, hits=hits_words(thrown.hits))
    if verdict:
        words = joined([words, " ", verdict, "."], "")
    facts: dict[str, object] = {"who": pool.sheet.id, "target": pool.target, "hits": thrown.hits}
    if outcome:
        facts["outcome"] = outcome
    # Before the rerolls, which the player may decline.
    luck = Luck(
        pool.sheet.name, Fraction(min(pool.target, SIDES), SIDES), thrown.first_hits, len(thrown.first)
    )
    why = [*throw_lines(thrown), *explanation]
    return Event("roll", words, rule, tone, thrown.dice(), why, facts, luck=luck)
