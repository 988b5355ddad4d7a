"""The game's fixed words: Attributes, Skills, kinds of damage, impressions and outcomes."""

from solo.rules.odds import Outcomes
from solo.rules.vocabulary import Vocabulary
from solo.words import Capitalized, Words

ATTRIBUTES = Vocabulary(
    {
        "intelligence": "inteligencia",
        "wits": "astucia",
        "resolve": "resolución",
        "strength": "fuerza",
        "dexterity": "destreza",
        "stamina": ("aguante", "resistencia"),
        "presence": "presencia",
        "manipulation": "manipulación",
        "composure": "compostura",
    }
)
SKILLS = Vocabulary(
    {
        "academics": "academicismo",
        "computer": "informática",
        "crafts": "artesanía",
        "investigation": "investigación",
        "medicine": "medicina",
        "occult": "ocultismo",
        "politics": "política",
        "science": "ciencia",
        "athletics": "atletismo",
        "brawl": "pelea",
        "drive": "conducir",
        "firearms": "armas de fuego",
        "larceny": "latrocinio",
        "stealth": "sigilo",
        "survival": "supervivencia",
        "weaponry": "armamento",
        "animal ken": "trato con animales",
        "empathy": "empatía",
        "expression": "expresión",
        "intimidation": "intimidación",
        "persuasion": "persuasión",
        "socialize": ("sociedad", "socialise"),
        "streetwise": "callejeo",
        "subterfuge": "subterfugio",
    }
)
CATEGORIES = Vocabulary({"mental": "mental", "physical": ("físico", "física"), "social": "social"})
TRAITS = (
    ATTRIBUTES
    | SKILLS
    | Vocabulary({"blood potency": "potencia de sangre", "defense": ("defensa", "defence")})
)


def _by_category(traits: Vocabulary) -> dict[str, tuple[str, ...]]:
    """Splits traits that are listed Mental first, then Physical, then Social."""
    names = tuple(traits)
    each = len(names) // 3
    return {category: names[n * each : (n + 1) * each] for n, category in enumerate(CATEGORIES)}


ATTRIBUTES_BY_CATEGORY = _by_category(ATTRIBUTES)
SKILLS_BY_CATEGORY = _by_category(SKILLS)
CATEGORY_OF = {
    trait: category
    for groups in (ATTRIBUTES_BY_CATEGORY, SKILLS_BY_CATEGORY)
    for category, traits in groups.items()
    for trait in traits
}
UNTRAINED = {skill: -3 if CATEGORY_OF[skill] == "mental" else -1 for skill in SKILLS}
TRAIT_NAMES: dict[str, Words] = {trait: Capitalized(TRAITS.label(trait)) for trait in TRAITS}
MOST_DOTS = 5

KINDS = Vocabulary({"mortal": "mortal", "vampire": ("vampiro", "vampira", "vástago")})
DAMAGE = Vocabulary(
    {
        "bashing": ("contundente", "contundentes"),
        "lethal": ("letal", "letales"),
        "aggravated": ("agravado", "agravados"),
    }
)
IMPRESSIONS = Vocabulary(
    {
        "hostile": "hostil",
        "average": "media",
        "good": "buena",
        "excellent": "excelente",
        "perfect": "perfecta",
    }
)

OUTCOME_NAMES = Vocabulary(
    {
        "exceptional": ("excepcional", "extraordinario", "éxito excepcional", "exceptional success"),
        "critical": "crítico",
        "success": "éxito",
        "failure": ("fallo", "fracaso"),
        "fumble": "pifia",
        "dramatic": ("dramático", "fallo dramático", "dramatic failure"),
    }
)
_RESULTS = ("exceptional", "success", "failure", "dramatic")
_FALLBACKS = {"exceptional": "critical", "critical": "success", "dramatic": "fumble", "fumble": "failure"}
OUTCOMES = Outcomes(OUTCOME_NAMES, _RESULTS, _RESULTS[:2], _FALLBACKS)
BLOW_OUTCOMES = Outcomes(OUTCOME_NAMES, _RESULTS, _RESULTS[:2], _FALLBACKS, expected=None)
SUCCESSES = OUTCOMES.successes
MIRRORED = dict(zip(_RESULTS, reversed(_RESULTS), strict=True))
"""An opponent's outcome, seen from the hero's side."""
