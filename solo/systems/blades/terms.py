"""The game's own words, in English and Spanish, and its small tables."""

from pathlib import Path

from solo.rules.data import read_vocabularies
from solo.rules.odds import Outcomes
from solo.rules.sheet import Sheet
from solo.words import Capitalized, Words

_WORDS = read_vocabularies(Path(__file__).parent / "data/terms.yaml")

ATTRIBUTES = _WORDS["attributes"]
ACTIONS = _WORDS["actions"]
TRAITS = ACTIONS | ATTRIBUTES
ACTIONS_OF = {
    "insight": ("hunt", "study", "survey", "tinker"),
    "prowess": ("finesse", "prowl", "skirmish", "wreck"),
    "resolve": ("attune", "command", "consort", "sway"),
}
ATTRIBUTE_OF = {action: attribute for attribute, actions in ACTIONS_OF.items() for action in actions}

POSITIONS = _WORDS["positions"]
# A position's number is the severity of its consequences.
CONTROLLED, RISKY, DESPERATE = 1, 2, 3
POSITION_NAMES = dict(enumerate(POSITIONS, CONTROLLED))
SEVERITY_OF = {name: severity for severity, name in POSITION_NAMES.items()}

EFFECTS = _WORDS["effects"]
ZERO, LIMITED, STANDARD, GREAT, EXTREME = range(5)
EFFECT_NAMES = tuple(EFFECTS)
TICKS = (0, 1, 2, 3, 5)
"""Segments of progress, by effect."""
EFFECT_OF_RESULT = {"failure": LIMITED, "partial": STANDARD, "success": GREAT, "critical": EXTREME}
"""For fortune and downtime rolls, where the dice alone say how much gets done."""

BARGAIN = "bargain"
RESULTS = _WORDS["results"]
_ENTRIES = RESULTS | _WORDS["other entries"]
_SUCCESSES = ("critical", "success", "partial")
_FALLBACKS = {"critical": "success", "partial": "success"}
_BY_EFFECT = (("limited", "great", "extreme"), ("partial",))
OUTCOMES = Outcomes(_ENTRIES, RESULTS, _SUCCESSES, _FALLBACKS, "failure", *_BY_EFFECT)
ATTACK_OUTCOMES = Outcomes(_ENTRIES, RESULTS, _SUCCESSES, _FALLBACKS, None, *_BY_EFFECT)
DEFENCE_OUTCOMES = Outcomes(RESULTS, ("success", "partial", "failure"), _SUCCESSES, _FALLBACKS, expected=None)

TRAUMAS = _WORDS["traumas"]
VICES = _WORDS["vices"]
RESISTANCES = _WORDS["resistances"]
SAFE_ROLLS = _WORDS["safe rolls"]
LOADS = _WORDS["loads"]
REPUTATIONS = _WORDS["reputations"]


def trait_label(trait: str, roller: Sheet | None = None) -> Words:
    """An own trait's name is on its `roller`'s sheet."""
    if trait in TRAITS:
        return Capitalized(TRAITS.label(trait))
    own = roller.own_traits.get(trait) if roller else None
    return own.name if own else Capitalized(trait.replace("_", " "))


def position_label(position: int) -> Words:
    return POSITIONS.label(POSITION_NAMES[position])


def effect_label(effect: int) -> Words:
    return EFFECTS.label(EFFECT_NAMES[effect])


def clamp(value: int, low: int, high: int) -> int:
    return low if value < low else high if value > high else value
