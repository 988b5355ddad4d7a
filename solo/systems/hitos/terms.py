"""The game's fixed words in both languages, and its outcomes."""

from pathlib import Path

from solo.rules.data import read_vocabularies
from solo.rules.events import Tone
from solo.rules.odds import Outcomes
from solo.rules.vocabulary import Vocabulary
from solo.words import Capitalized

_WORDS = read_vocabularies(Path(__file__).parent / "data/terms.yaml")

CHARACTERISTICS = _WORDS["characteristics"]
WRITTEN_CHARACTERISTICS = Vocabulary(
    {english: (spanish, spanish[:3]) for english, (spanish,) in CHARACTERISTICS.spellings.items()}
)
"""As a roll or a sheet may spell them, which includes the rulebook's FOR, REF, VOL and INT."""
SKILLS = _WORDS["skills"]
TRAITS = CHARACTERISTICS | SKILLS

STATES = _WORDS["states"]

MOST_MODIFIER = 30
DIFFICULTIES = {"easy": 10, "medium": 15, "hard": 20, "very hard": 25, "extreme": 30, "impossible": 35}
DIFFICULTY_NAMES = _WORDS["difficulties"]

ASPECT_CLAUSES = _WORDS["aspect clauses"]
OWN_ASPECTS = _WORDS["own aspects"]
NONLETHAL = _WORDS["nonlethal"]
ASPECT_RULES = {"for": "hitos.invoke", "against": "hitos.against"}
"""The reference entry for each way in which an aspect can bear on a throw."""

OUTCOME_NAMES = _WORDS["outcomes"]
OUTCOME_TITLES = {outcome: Capitalized(OUTCOME_NAMES.label(outcome)) for outcome in OUTCOME_NAMES}
SUCCESSES = ("critical", "success")
_FALLBACKS = {"critical": "success", "fumble": "failure"}
OUTCOMES = Outcomes(OUTCOME_NAMES, OUTCOME_NAMES, SUCCESSES, _FALLBACKS | {"draw": "failure"})
_BLOW_NAMES = Vocabulary({name: words for name, words in OUTCOME_NAMES.spellings.items() if name != "draw"})
BLOW_OUTCOMES = Outcomes(_BLOW_NAMES, _BLOW_NAMES, SUCCESSES, _FALLBACKS, expected=None)

MIRRORED = {"critical": "fumble", "success": "failure", "failure": "success", "fumble": "critical"}
"""What an opponent's outcome is to the hero."""
TONES: dict[str, Tone] = {
    "critical": "good",
    "success": "good",
    "draw": "mixed",
    "failure": "bad",
    "fumble": "bad",
}
