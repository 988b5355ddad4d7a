"""The game's fixed words and numbers: traits, difficulties, wound levels, and the outcomes of a roll."""

from pathlib import Path

from solo.rules.data import read_vocabularies
from solo.rules.events import Tone
from solo.rules.odds import Outcomes
from solo.words import Words, catalog

_ = catalog(__name__)

_WORDS = read_vocabularies(Path(__file__).parent / "data/terms.yaml")

DICE = 5
SIDES = 10
NEEDED = 3
"""The hits that make a success."""

ATTRIBUTES = _WORDS["attributes"]
PHYSICAL = frozenset({"fortitude", "agility", "senses"})
"""The attributes that wounds lower."""

CORE_SKILLS = _WORDS["core skills"]
"""The skills that can be rolled whether or not any sheet names them."""

SKILLS = CORE_SKILLS | _WORDS["other skills"]
"""The skills named in both languages, so that a hero keeps them in either. A sheet may add its own."""

AUTOMATIC_ROLLS = {
    "initiative": ("senses", "survival"),
    "standing": ("fortitude", "acrobatics"),
    "bleeding": ("fortitude", "medicine"),
    "mending": ("fortitude", "medicine"),
    "breath": ("fortitude", "survival"),
}
"""The rolls that the rules make by themselves: the attribute, and the skill where the sheet names no other."""
AUTOMATIC_ROLL_NAMES = _WORDS["automatic rolls"]
BLEEDING_INTERVAL = 10

AVERAGE = 5
HIGHEST_ATTRIBUTE = 9
HIGHEST_SKILL = 5

DIFFICULTIES = {"very easy": 2, "easy": 1, "moderate": 0, "hard": -1, "very hard": -2}
DIFFICULTY_NAMES = _WORDS["difficulties"]

LEVELS = ("bruised", "injured", "maimed")
LEVEL_NAMES = _WORDS["levels"]
ON = _WORDS["on"]
"""Opens the clause that makes an instruction act on someone other than the hero."""

GRADES = ("disastrous", "serious", "marginal", "success", "outstanding", "spectacular")
"""The outcome of a plain roll, by its number of hits."""

_NAMES = _WORDS["outcomes"]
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
