"""The game's fixed words and numbers: traits, difficulties, wound levels, and the outcomes of a roll."""

from solo.rules.events import Tone
from solo.rules.odds import Outcomes
from solo.rules.vocabulary import Vocabulary
from solo.words import Words, catalog

_ = catalog(__name__)

DICE = 5
SIDES = 10
NEEDED = 3
"""The hits that make a success."""

ATTRIBUTES = Vocabulary(
    {"fortitude": "fortaleza", "agility": "agilidad", "senses": "sentidos", "focus": "concentración"}
)
PHYSICAL = frozenset({"fortitude", "agility", "senses"})
"""The attributes that wounds lower."""

CORE_SKILLS = Vocabulary(
    {
        "brawl": "pelea",
        "shooting": ("disparo", "disparar"),
        "persuade": ("persuadir", "persuasión", "persuasion"),
        "intimidation": ("intimidación", "intimidar"),
        "acrobatics": ("acrobacia", "acrobacias"),
    }
)
"""The skills that can be rolled whether or not any sheet names them."""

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
"""The skills named in both languages, so that a hero keeps them in either. A sheet may add its own."""

AVERAGE = 5
HIGHEST_ATTRIBUTE = 9
HIGHEST_SKILL = 5

DIFFICULTIES = {"very easy": 2, "easy": 1, "moderate": 0, "hard": -1, "very hard": -2}
DIFFICULTY_NAMES = Vocabulary(
    {
        "very easy": "muy fácil",
        "easy": "fácil",
        "moderate": ("moderado", "moderada"),
        "hard": "difícil",
        "very hard": "muy difícil",
    }
)

LEVELS = ("bruised", "injured", "maimed")
LEVEL_NAMES = Vocabulary(
    {
        "bruised": ("magullado", "magullada"),
        "injured": ("lesionado", "lesionada"),
        "maimed": ("malherido", "malherida"),
    }
)
ON = Vocabulary({"on": ("a", "sobre", "to")})
"""Opens the clause that makes an instruction act on someone other than the hero."""

GRADES = ("disastrous", "serious", "marginal", "success", "outstanding", "spectacular")
"""The outcome of a plain roll, by its number of hits."""

_NAMES = Vocabulary(
    {
        "spectacular": ("espectacular", "éxito espectacular"),
        "critical": "crítico",
        "outstanding": ("sobresaliente", "éxito sobresaliente"),
        "success": "éxito",
        "marginal": ("marginal", "éxito marginal"),
        "failure": ("fallo", "fracaso"),
        "serious": ("serio", "fallo serio"),
        "fumble": "pifia",
        "disastrous": ("desastroso", "fallo desastroso"),
    }
)
_RESULTS = ("spectacular", "outstanding", "success", "marginal", "failure", "serious", "disastrous")
_SUCCESSES = ("spectacular", "outstanding", "success")
_FALLBACKS = {
    "spectacular": "critical",
    "critical": "outstanding",
    "outstanding": "success",
    "marginal": "failure",
    "disastrous": "fumble",
    "fumble": "serious",
    "serious": "failure",
}
OUTCOMES = Outcomes(_NAMES, _RESULTS, _SUCCESSES, _FALLBACKS)
LENIENT_OUTCOMES = Outcomes(_NAMES, _RESULTS, (*_SUCCESSES, "marginal"), _FALLBACKS)
"""For a roll whose author has written a `marginal` entry."""
BLOW_OUTCOMES = Outcomes(
    _NAMES, [name for name in _RESULTS if name != "marginal"], _SUCCESSES, _FALLBACKS, None
)

VERDICTS: dict[str, Words] = {
    "spectacular": _("Spectacular success"),
    "outstanding": _("Outstanding success"),
    "success": _("Success"),
    "marginal": _("Marginal failure"),
    "failure": _("Failure"),
    "serious": _("Serious failure"),
    "disastrous": _("Disastrous failure"),
}
MARGINAL_SUCCESS = _("Marginal success")


def as_result(name: str) -> str:
    """The outcome that a forced entry name stands for."""
    return {"critical": "spectacular", "fumble": "disastrous"}.get(name, name)


def tone_of(succeeded: bool) -> Tone:
    return "good" if succeeded else "bad"
