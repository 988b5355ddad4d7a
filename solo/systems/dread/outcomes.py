"""The six grades of a roll, and the entries that they fall back to."""

from solo.rules.events import Tone
from solo.rules.odds import Outcomes
from solo.rules.vocabulary import Vocabulary
from solo.words import Words, catalog

_ = catalog(__name__)

DICE = 5
SIDES = 10
NEEDED = 3
GRADES = ("disastrous", "serious", "marginal", "success", "outstanding", "spectacular")
"""By number of hits."""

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


def typical_hits(outcome: str) -> int:
    return GRADES.index("marginal" if outcome == "failure" else outcome)


def tone_of(succeeded: bool) -> Tone:
    return "good" if succeeded else "bad"
