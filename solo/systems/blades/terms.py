"""The game's own words, in English and Spanish, and its small tables."""

from solo.rules.odds import Outcomes
from solo.rules.vocabulary import Vocabulary
from solo.words import Capitalized, Words

ATTRIBUTES = Vocabulary({"insight": "perspicacia", "prowess": "destreza", "resolve": "voluntad"})
ACTIONS = Vocabulary(
    {
        "hunt": "cazar",
        "study": "estudiar",
        "survey": "analizar",
        "tinker": "trastear",
        "finesse": "afinar",
        "prowl": "acechar",
        "skirmish": "pelear",
        "wreck": "destrozar",
        "attune": "armonizar",
        "command": "mandar",
        "consort": "socializar",
        "sway": "influir",
    }
)
TRAITS = ACTIONS | ATTRIBUTES
ACTIONS_OF = {
    "insight": ("hunt", "study", "survey", "tinker"),
    "prowess": ("finesse", "prowl", "skirmish", "wreck"),
    "resolve": ("attune", "command", "consort", "sway"),
}
ATTRIBUTE_OF = {action: attribute for attribute, actions in ACTIONS_OF.items() for action in actions}

POSITIONS = Vocabulary(
    {
        "controlled": ("controlada", "controlado"),
        "risky": ("arriesgada", "arriesgado"),
        "desperate": ("desesperada", "desesperado"),
    }
)
# A position's number is the severity of its consequences.
CONTROLLED, RISKY, DESPERATE = 1, 2, 3
POSITION_NAMES = dict(enumerate(POSITIONS, CONTROLLED))
SEVERITY_OF = {name: severity for severity, name in POSITION_NAMES.items()}

EFFECTS = Vocabulary(
    {
        "zero": "nulo",
        "limited": "limitado",
        "standard": "estándar",
        "great": "excelente",
        "extreme": "extremo",
    }
)
ZERO, LIMITED, STANDARD, GREAT, EXTREME = range(5)
EFFECT_NAMES = tuple(EFFECTS)
TICKS = (0, 1, 2, 3, 5)
"""Segments of progress, by effect."""
EFFECT_OF_RESULT = {"failure": LIMITED, "partial": STANDARD, "success": GREAT, "critical": EXTREME}
"""For fortune and downtime rolls, where the dice alone say how much gets done."""

RESULTS = Vocabulary(
    {
        "critical": ("crítico", "éxito crítico"),
        "success": ("éxito", "éxito total"),
        "partial": ("parcial", "éxito parcial"),
        "failure": ("fallo", "mal resultado", "fracaso"),
    }
)
_ENTRIES = RESULTS | Vocabulary({"bargain": ("pacto", "pacto con el diablo")})
_SUCCESSES = ("critical", "success", "partial")
_FALLBACKS = {"critical": "success", "partial": "success"}
OUTCOMES = Outcomes(_ENTRIES, RESULTS, _SUCCESSES, _FALLBACKS)
ATTACK_OUTCOMES = Outcomes(_ENTRIES, RESULTS, _SUCCESSES, _FALLBACKS, expected=None)
DEFENCE_OUTCOMES = Outcomes(RESULTS, ("success", "partial", "failure"), _SUCCESSES, _FALLBACKS, expected=None)

TRAUMAS = Vocabulary(
    {
        "haunted": ("atormentado", "atormentada"),
        "soft": ("blando", "blanda"),
        "vicious": "feroz",
        "cold": ("frío", "fría"),
        "reckless": "imprudente",
        "unstable": "inestable",
        "obsessed": ("obsesionado", "obsesionada"),
        "paranoid": "paranoide",
    }
)
VICES = Vocabulary(
    {
        "faith": "fe",
        "gambling": "juego",
        "luxury": "lujo",
        "obligation": "obligación",
        "pleasure": "placer",
        "stupor": "estupor",
        "weird": "lo extraño",
    }
)


def trait_label(trait: str) -> Words:
    return Capitalized(TRAITS.label(trait))


def position_label(position: int) -> Words:
    return POSITIONS.label(POSITION_NAMES[position])


def effect_label(effect: int) -> Words:
    return EFFECTS.label(EFFECT_NAMES[effect])


def clamp(value: int, low: int, high: int) -> int:
    return low if value < low else high if value > high else value
