"""The game's own words, in both languages."""

from solo.rules.events import Tone
from solo.rules.odds import Outcomes
from solo.rules.vocabulary import Vocabulary

CHARACTERISTICS = Vocabulary(
    {"strength": "fortaleza", "reflexes": "reflejos", "will": "voluntad", "intellect": "intelecto"}
)
WRITTEN_CHARACTERISTICS = Vocabulary(
    {
        characteristic: (spanish, spanish[:3])
        for characteristic, (spanish,) in CHARACTERISTICS.spellings.items()
    }
)
"""With the rulebook's FOR, REF, VOL and INT, which are too short to be the names of values."""
SKILLS = Vocabulary(
    {
        "fitness": "forma física",
        "combat": "combate",
        "interaction": "interacción",
        "perception": "percepción",
        "subterfuge": "subterfugio",
        "culture": "cultura",
        "profession": "profesión",
    }
)
TRAITS = CHARACTERISTICS | SKILLS

STATES = Vocabulary(
    {
        "healthy": ("sano", "sana"),
        "wounded": ("herido", "herida"),
        "incapacitated": ("incapacitado", "incapacitada"),
        "dying": ("moribundo", "moribunda"),
    }
)

DIFFICULTIES = {"easy": 10, "medium": 15, "hard": 20, "very hard": 25, "extreme": 30, "impossible": 35}
DIFFICULTY_NAMES = Vocabulary(
    {
        "easy": "fácil",
        "medium": "media",
        "hard": "difícil",
        "very hard": "muy difícil",
        "extreme": ("extremadamente difícil", "extrema"),
        "impossible": ("casi imposible", "imposible"),
    }
)

OUTCOME_NAMES = Vocabulary(
    {"critical": "crítico", "success": "éxito", "failure": ("fallo", "fracaso"), "fumble": "pifia"}
)
_SUCCESSES = ("critical", "success")
_FALLBACKS = {"critical": "success", "fumble": "failure"}
OUTCOMES = Outcomes(OUTCOME_NAMES, OUTCOME_NAMES, _SUCCESSES, _FALLBACKS)
BLOW_OUTCOMES = Outcomes(OUTCOME_NAMES, OUTCOME_NAMES, _SUCCESSES, _FALLBACKS, expected=None)

MIRRORED = {"critical": "fumble", "success": "failure", "failure": "success", "fumble": "critical"}
"""What an opponent's outcome is to the hero."""
TONES: dict[str, Tone] = {"critical": "good", "success": "good", "failure": "bad", "fumble": "bad"}
