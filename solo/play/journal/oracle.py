"""A yes/no oracle on a hundred-sided die."""

from fractions import Fraction

from msgspec import Struct

from solo.rules.events import Die, Event, Tone
from solo.rules.vocabulary import Vocabulary
from solo.words import Capitalized, Words, catalog, joined

_ = catalog(__name__)

SIDES = 100
TWIST_EVERY = 11
_FIFTHS = 5

LIKELIHOODS = Vocabulary(
    {
        "almost certain": ("casi seguro", "certain", "seguro", "very likely", "muy probable"),
        "likely": "probable",
        "even": ("a la par", "fifty-fifty", "dudoso"),
        "unlikely": ("improbable", "poco probable"),
        "remote": ("remoto", "almost impossible", "casi imposible", "very unlikely", "muy improbable"),
    }
)
EVEN = "even"
LIKELIHOOD_QUESTION = _("How likely is a yes?")
CHANCE_OF_YES = {"almost certain": 90, "likely": 75, "even": 50, "unlikely": 25, "remote": 10}

ANSWERS: dict[str, tuple[Words, Tone]] = {
    "yes-and": (_("Yes, and more besides."), "good"),
    "yes": (_("Yes."), "good"),
    "yes-but": (_("Yes, but there is a catch."), "mixed"),
    "no-but": (_("No, but all is not lost."), "mixed"),
    "no": (_("No."), "bad"),
    "no-and": (_("No, and worse."), "bad"),
}


class Band(Struct, frozen=True):
    answer: str
    low: int
    high: int


def chance_of_yes(likelihood: str) -> Fraction:
    return Fraction(CHANCE_OF_YES[likelihood], SIDES)


def bands(likelihood: str) -> list[Band]:
    """The faces that give each answer. The outer fifth of a side is an “and”, and the inner a “but”."""
    yes = CHANCE_OF_YES[likelihood]
    yes_fifth, no_fifth = yes // _FIFTHS, (SIDES - yes) // _FIFTHS
    highs = (yes_fifth, yes - yes_fifth, yes, yes + no_fifth, SIDES - no_fifth, SIDES)
    return [Band(*band) for band in zip(ANSWERS, (1, *(high + 1 for high in highs)), highs, strict=False)]


def oracle_event(question: str, likelihood: str, face: int, twist: Words) -> Event:
    """The oracle's answer for a face. `twist` is told only if the face is a double."""
    answer = next(band.answer for band in bands(likelihood) if face <= band.high)
    words, tone = ANSWERS[answer]
    label, chance = LIKELIHOODS.label(likelihood), CHANCE_OF_YES[likelihood]
    parts: list[Words] = [_("“{question}”", question=question)] if question else []
    parts += [
        words,
        _(
            "({likelihood}: {chance}% for yes; rolled {face})",
            likelihood=Capitalized(label),
            chance=chance,
            face=face,
        ),
    ]
    why: list[Words] = [f"{band.low}–{band.high}: {ANSWERS[band.answer][0]}" for band in bands(likelihood)]
    why.append(_("A double (11, 22 and so on to 99) also brings a twist."))
    if face % TWIST_EVERY == 0:
        parts.append(_("A twist: {twist}.", twist=twist))
    facts = {"question": question, "likelihood": likelihood, "chance": chance, "answer": answer}
    return Event("oracle", joined(parts, " "), "", tone, [Die(SIDES, face, "counts")], why, facts)


def split_likelihood(typed: str) -> tuple[str | None, str]:
    """A line such as “likely Is it locked?”, as its likelihood, if it starts with one, and its question."""
    words = typed.split()
    for length in range(min(len(words), LIKELIHOODS.longest), 0, -1):
        if likelihood := LIKELIHOODS.find(" ".join(words[:length]).rstrip(",:")):
            return likelihood, " ".join(words[length:])
    return None, " ".join(words)
