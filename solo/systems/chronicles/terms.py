"""The game's fixed words: Attributes, Skills, kinds of damage, impressions, Conditions and outcomes."""

from pathlib import Path

from solo.rules.data import read_vocabularies
from solo.rules.odds import Outcomes
from solo.rules.vocabulary import Vocabulary
from solo.words import Capitalized, Words

_WORDS = read_vocabularies(Path(__file__).parent / "data/terms.yaml")

ATTRIBUTES = _WORDS["attributes"]
SKILLS = _WORDS["skills"]
CATEGORIES = _WORDS["categories"]
TRAITS = ATTRIBUTES | SKILLS | _WORDS["other traits"]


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

KINDS = _WORDS["kinds"]
DAMAGE = _WORDS["damage"]
IMPRESSIONS = _WORDS["impressions"]
TILTS = _WORDS["tilts"]
CONDITIONS = _WORDS["conditions"]

OUTCOME_NAMES = _WORDS["outcomes"]
_RESULTS = ("exceptional", "success", "failure", "dramatic")
_FALLBACKS = {"exceptional": "critical", "critical": "success", "dramatic": "fumble", "fumble": "failure"}
OUTCOMES = Outcomes(OUTCOME_NAMES, _RESULTS, _RESULTS[:2], _FALLBACKS)
BLOW_OUTCOMES = Outcomes(OUTCOME_NAMES, _RESULTS, _RESULTS[:2], _FALLBACKS, expected=None)
SUCCESSES = OUTCOMES.successes
MIRRORED = dict(zip(_RESULTS, reversed(_RESULTS), strict=True))
"""An opponent's outcome, seen from the hero's side."""
