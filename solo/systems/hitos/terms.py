"""The game's fixed words in both languages, and its outcomes."""

from solo.rules.events import Tone
from solo.rules.odds import Outcomes
from solo.rules.vocabulary import Vocabulary
from solo.words import Capitalized

CHARACTERISTICS = Vocabulary(
    {"strength": "fortaleza", "reflexes": "reflejos", "will": "voluntad", "intellect": "intelecto"}
)
WRITTEN_CHARACTERISTICS = Vocabulary(
    {english: (spanish, spanish[:3]) for english, (spanish,) in CHARACTERISTICS.spellings.items()}
)
"""As a roll or a sheet may spell them, which includes the rulebook's FOR, REF, VOL and INT."""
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

ASPECT_CLAUSES = Vocabulary(
    {"against": ("en contra", "en contra de"), "aspects": ("aspectos", "aspect", "aspecto")}
)
NONLETHAL = Vocabulary({"nonlethal": ("no letal", "sin matar", "non-lethal", "to subdue")})
ASPECT_RULES = {"for": "hitos.invoke", "against": "hitos.against"}
"""The reference entry for each way in which an aspect can bear on a throw."""

OUTCOME_NAMES = Vocabulary(
    {"critical": "crítico", "success": "éxito", "failure": ("fallo", "fracaso"), "fumble": "pifia"}
)
OUTCOME_TITLES = {outcome: Capitalized(OUTCOME_NAMES.label(outcome)) for outcome in OUTCOME_NAMES}
SUCCESSES = ("critical", "success")
_FALLBACKS = {"critical": "success", "fumble": "failure"}
OUTCOMES = Outcomes(OUTCOME_NAMES, OUTCOME_NAMES, SUCCESSES, _FALLBACKS)
BLOW_OUTCOMES = Outcomes(OUTCOME_NAMES, OUTCOME_NAMES, SUCCESSES, _FALLBACKS, expected=None)

MIRRORED = {"critical": "fumble", "success": "failure", "failure": "success", "fumble": "critical"}
"""What an opponent's outcome is to the hero."""
TONES: dict[str, Tone] = {"critical": "good", "success": "good", "failure": "bad", "fumble": "bad"}
