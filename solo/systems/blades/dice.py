"""Throwing a pool of d6, and reading it."""

from collections.abc import Sequence

from solo.rules.events import Die, Tone
from solo.rules.procedure import Throw
from solo.words import Words, catalog

_ = catalog(__name__)

CRITICAL = 7
"""A pool's score is the face that counts, or this for a critical, so that scores compare as numbers."""
SCORES = range(1, CRITICAL + 1)
OUTCOME_OF = dict(enumerate(("failure",) * 3 + ("partial",) * 2 + ("success", "critical"), 1))
TYPICAL_SCORE = {"failure": 3, "partial": 4, "success": 6, "critical": CRITICAL}
"""The score that stands for an outcome which was dictated, not thrown."""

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


def marked_dice(pool: int, faces: Sequence[int]) -> list[Die]:
    """The dice as they are shown, with those that count marked."""
    scored = score(pool, faces)
    counting = [index for index, face in enumerate(faces) if face == face_of(scored)]
    if scored != CRITICAL:
        del counting[1:]
    return [Die(6, face, "counts" if index in counting else "idle") for index, face in enumerate(faces)]


def dice_words(pool: int) -> Words:
    return _.plural("{n} die", "{n} dice", max(pool, 0))
