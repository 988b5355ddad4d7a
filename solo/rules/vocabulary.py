"""Matching what people type to what it means, in either language."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from solo.words import Joined, Phrase, Term, Words, catalog, joined

_ = catalog(__name__)

# Only Latin accents go: in other scripts a mark makes a different letter, as the tilde of ñ does.
_LATIN_ACCENTS = re.compile("(?<=[a-z])(?!(?<=n)\u0303)[\u0300-\u036f]+")
_GAPS = re.compile(r"[\s_-]+")
_NOT_IN_A_SLUG = re.compile(r"[^\w\- ]")
_MOST_LISTED = 30
MOST_GUESSES = 50
"""Each guess reads every known name, so a large file of mistakes gets only so many."""


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """The text without case, accents or extra spaces."""
    lowered = " ".join(text.casefold().split())
    if lowered.isascii():
        return lowered
    bare = _LATIN_ACCENTS.sub("", unicodedata.normalize("NFD", lowered))
    return unicodedata.normalize("NFC", bare).replace("’", "'").replace("‘", "'")


@lru_cache(maxsize=4096)
def loosely(text: str) -> str:
    """As `fold`, with hyphens and underscores read as spaces."""
    return _GAPS.sub(" ", fold(text)).strip()


@lru_cache(maxsize=4096)
def slug(text: str) -> str:
    """The anchor that GitHub gives a heading with this text."""
    lowered = text.strip().lower()
    if lowered.isascii():
        return _NOT_IN_A_SLUG.sub("", lowered).replace(" ", "-")
    kept = (c for c in unicodedata.normalize("NFC", lowered) if c in "-_ \xa0" or _spells(c))
    return "".join(kept).replace(" ", "-").replace("\xa0", "-")


def _spells(character: str) -> bool:
    return unicodedata.category(character)[0] in "LMN"


def closest(typed: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches  # Only mistakes need it.

    by_fold = {fold(name): name for name in known}
    matches = get_close_matches(fold(typed), by_fold, n=1, cutoff=0.72)
    return by_fold[matches[0]] if matches else None


def did_you_mean(typed: str, known: Iterable[str]) -> Words | None:
    match = closest(typed, known)
    return _("Did you mean “{match}”?", match=match, typed=typed) if match else None


def guess_in(hint: object) -> tuple[str, str] | None:
    """What was typed and what may have been meant, if a hint holds a `did_you_mean`."""
    if isinstance(hint, Joined):
        return next(filter(None, map(guess_in, hint.parts)), None)
    if isinstance(hint, Phrase) and hint.values.keys() == {"typed", "match"}:
        return str(hint.values["typed"]), str(hint.values["match"])
    return None


def one_of(values: Iterable[object]) -> Words:
    listed = list(values)
    if len(listed) > _MOST_LISTED:
        listed[_MOST_LISTED:] = ["…"]
    return _("Use one of: {values}.", values=joined(listed))


class Vocabulary:
    """Ids, which are the English spellings, each with its Spanish spelling and then any others."""

    def __init__(self, spellings: Mapping[str, str | tuple[str, ...]]) -> None:
        self.spellings = {
            word: (others,) if isinstance(others, str) else others for word, others in spellings.items()
        }
        self._meanings = {loosely(other): word for word, others in self.spellings.items() for other in others}
        self._meanings.update({loosely(word): word for word in self.spellings})
        for spelling, word in list(self._meanings.items()):
            self._meanings.setdefault(spelling.replace("ñ", "n"), word)
        self._labels = {
            word: Term(word.replace("_", " "), (others or (word,))[0].replace("_", " "))
            for word, others in self.spellings.items()
        }
        self.longest = max((spelling.count(" ") + 1 for spelling in self._meanings), default=0)

    def __iter__(self) -> Iterator[str]:
        return iter(self.spellings)

    def __contains__(self, word: object) -> bool:
        return word in self.spellings

    def __or__(self, other: "Vocabulary") -> "Vocabulary":
        return Vocabulary(self.spellings | other.spellings)

    def find(self, typed: str) -> str | None:
        return self._meanings.get(typed) or self._meanings.get(loosely(typed))

    def label(self, word: str) -> Words:
        return self._labels.get(word, word)

    def every_spelling(self) -> list[str]:
        return [spelling for word, others in self.spellings.items() for spelling in (word, *others)]

    def hint(self, typed: str) -> Words:
        listing = one_of(self._labels.values())
        guess = did_you_mean(typed, self.every_spelling())
        return joined([guess, listing], " ") if guess else listing
