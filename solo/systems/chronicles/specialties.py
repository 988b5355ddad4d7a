"""Specialties to suggest, each with its English and its Spanish name."""

from pathlib import Path

from solo.rules.data import read_data
from solo.rules.vocabulary import fold
from solo.systems.chronicles.sheet import Character
from solo.words import Term

_NAMES = read_data(Path(__file__).parent / "data/specialties.yaml", dict[str, dict[str, str]])
SUGGESTED = {skill: [Term(*pair) for pair in names.items()] for skill, names in _NAMES.items()}
_ENGLISH = {fold(term.spanish): fold(term.english) for terms in SUGGESTED.values() for term in terms}


def specialty_key(name: str) -> str:
    """What specialties are compared by, so that one written in either language counts in the other."""
    return _ENGLISH.get(fold(name), fold(name))


def suggestions_for(sheet: Character, skill: str) -> list[Term]:
    """The suggested specialties of a Skill that the character does not have yet."""
    held = {specialty_key(name) for name in sheet.specialties.get(skill, ())}
    return [term for term in SUGGESTED[skill] if specialty_key(term.english) not in held]
