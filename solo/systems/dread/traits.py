"""The names of attributes and skills. Both lists are open: a sheet may add its own."""

from solo.rules.vocabulary import Vocabulary, loosely

ATTRIBUTES = Vocabulary(
    {"fortitude": "fortaleza", "agility": "agilidad", "senses": "sentidos", "focus": "concentración"}
)
PHYSICAL = frozenset({"fortitude", "agility", "senses"})

CORE_SKILLS = Vocabulary(
    {
        "brawl": "pelea",
        "shooting": ("disparo", "disparar"),
        "persuade": ("persuadir", "persuasión", "persuasion"),
        "intimidation": ("intimidación", "intimidar"),
        "acrobatics": ("acrobacia", "acrobacias"),
    }
)
"""These can be rolled whether or not any sheet names them."""

SKILLS = CORE_SKILLS | Vocabulary(
    {
        "stealth": "sigilo",
        "medicine": "medicina",
        "mechanics": "mecánica",
        "investigation": "investigación",
        "survival": "supervivencia",
        "driving": "conducción",
        "occult": "ocultismo",
    }
)
"""Those known in both languages, so that a hero keeps them in an adventure written in the other."""

AVERAGE = 5
HIGHEST_ATTRIBUTE = 9
HIGHEST_SKILL = 5


def trait_id(written: str, known: Vocabulary) -> str:
    return known.find(written) or loosely(written).replace(" ", "_")
