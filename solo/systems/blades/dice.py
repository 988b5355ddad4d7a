"""A pool of d6: how it is thrown and read, and its exact odds."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import prod

from solo.rules.events import Die, Tone
from solo.rules.odds import Odds
from solo.rules.procedure import Throw
from solo.systems.blades.terms import OUTCOMES
from solo.words import Words, catalog, joined

_ = catalog(__name__)

CRITICAL = 7
"""A pool's score is the face that counts, or this for a critical, so that scores compare as numbers."""
SCORES = range(1, CRITICAL + 1)
OUTCOME_OF = dict(enumerate(("failure",) * 3 + ("partial",) * 2 + ("success", "critical"), 1))
TYPICAL_SCORE = {"failure": 3, "partial": 4, "success": 6, "critical": CRITICAL}

TONES: dict[str, Tone] = {"critical": "good", "success": "good", "partial": "mixed", "failure": "bad"}
VERDICTS = {
    "critical": _("critical success"),
    "success": _("full success"),
    "partial": _("partial success"),
    "failure": _("bad outcome"),
}


def throw_for(pool: int, purpose: Words) -> Throw:
    return Throw(pool if pool > 0 else 2, 6, purpose)


def score(pool: int, faces: Sequence[int]) -> int:
    if pool <= 0:
        return min(faces)
    return CRITICAL if faces.count(6) > 1 else max(faces)


def face_of(scored: int) -> int:
    return min(scored, 6)


def drawn(pool: int, faces: Sequence[int]) -> list[Die]:
    scored = score(pool, faces)
    counting = [index for index, face in enumerate(faces) if face == face_of(scored)]
    if scored != CRITICAL:
        del counting[1:]
    return [Die(6, face, "counts" if index in counting else "idle") for index, face in enumerate(faces)]


def dice_words(pool: int) -> Words:
    return _.plural("{n} die", "{n} dice", max(pool, 0))


def explain_reading(pool: int, faces: Sequence[int]) -> Words:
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


def _at_most(pool: int, scored: int) -> Fraction:
    if scored >= CRITICAL:
        return Fraction(1)
    if pool <= 0:
        return 1 - Fraction(6 - scored, 6) ** 2
    if scored < 6:
        return Fraction(scored, 6) ** pool
    return Fraction(5**pool + pool * 5 ** (pool - 1), 6**pool)  # No six, or exactly one.


@lru_cache(maxsize=512)
def score_chances(*pools: int) -> dict[int, Fraction]:
    """The chance of each score being the best among these pools."""
    at_most = [prod((_at_most(pool, s) for pool in pools), start=Fraction(1)) for s in range(CRITICAL + 1)]
    return {scored: at_most[scored] - at_most[scored - 1] for scored in SCORES}


@lru_cache(maxsize=512)
def odds_of(*pools: int) -> Odds:
    chances = dict.fromkeys(OUTCOMES.results, Fraction())
    for scored, chance in score_chances(*pools).items():
        chances[OUTCOME_OF[scored]] += chance
    return Odds(OUTCOMES, chances)
