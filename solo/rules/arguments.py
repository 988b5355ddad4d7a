"""An instruction's arguments, as a system reads them.

A reader sees only plain numbers and the clauses that apply. An instruction that holds `(EXPR)` or
`if EXPR` is read once at load, with every clause on, and again in play with the values of the moment.
So a reader must be a pure function, and what it returns must never be changed.
"""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from sys import maxsize
from typing import Literal, NoReturn, Protocol

from msgspec import Struct

from solo.rules.homebrew.model import Homebrew
from solo.rules.mistakes import Mistake
from solo.rules.sheet import Sheet
from solo.rules.vocabulary import Vocabulary, did_you_mean, one_of
from solo.words import Words, catalog, joined

_ = catalog(__name__)

NONE_DECLARED = _("The adventure declares none.")

HOUR = 60
DAY = 24 * HOUR
WEEK = 7 * DAY
LONGEST_WAIT = 520 * WEEK

_MINUTES = {"turn": 0, "minute": 1, "hour": HOUR, "day": DAY, "week": WEEK}
_UNITS = Vocabulary(
    {
        "turn": ("turno", "turns", "turnos"),
        "minute": ("minuto", "minutes", "minutos", "min"),
        "hour": ("hora", "hours", "horas"),
        "day": ("día", "days", "días"),
        "week": ("semana", "weeks", "semanas"),
    }
)
_LONGEST_NAME = 8


class Token(Struct, frozen=True):
    kind: Literal["word", "number", "computed", "text", "symbol"]
    text: str
    number: int | None = None
    """A `computed` number has none at load."""


class DeclaredNames(Protocol):
    """What a reader may look up: the characters, clocks and optional rules that the adventure declares."""

    @property
    def cast(self) -> Mapping[str, Sheet]: ...

    @property
    def optional_rules(self) -> frozenset[str]: ...

    @property
    def own_traits(self) -> Vocabulary:
        """The keys of those that a sheet has or a block defines."""

    def homebrew(self, system_id: str) -> Homebrew:
        """What the adventure's blocks define, and in free play the player's own folder."""

    def learnable(self, system_id: str) -> Homebrew:
        """`homebrew`, and the abilities that the system ships."""

    def find_character(self, typed: str) -> Sheet | None:
        """One of the cast, or a stock foe."""

    def character_names(self) -> Iterable[str]:
        """The ids of all that `find_character` finds."""

    def find_clock(self, typed: str) -> str | None: ...

    def clock_names(self) -> Iterable[str]: ...


class Clause:
    """A cursor over the words between two commas.

    Each plain method takes what it names if that comes next, and otherwise returns None. Each `need_`
    method raises a `Mistake` instead. Whatever is left untaken is reported as a mistake too.
    """

    def __init__(self, tokens: Sequence[Token], owner: "Arguments", conditional: bool = False) -> None:
        self._tokens = tokens
        self._owner = owner
        self._at = 0
        self.conditional = conditional

    @property
    def done(self) -> bool:
        return self._at >= len(self._tokens)

    @property
    def own_traits(self) -> Vocabulary:
        return self._owner.setting.own_traits

    @property
    def rest(self) -> str:
        spelt = (f'"{t.text}"' if t.kind == "text" else t.text for t in self._tokens[self._at :])
        return " ".join(spelt).replace("+ ", "+").replace("- ", "-")

    def take_rest(self) -> str:
        rest, self._at = self.rest, len(self._tokens)
        return rest

    def symbol(self, symbol: str) -> bool:
        found = not self.done and self._tokens[self._at] == Token("symbol", symbol)
        self._at += found
        return found

    def word(self, vocabulary: Vocabulary) -> str | None:
        for typed, end in self._phrases(vocabulary.longest):
            if found := vocabulary.find(typed):
                self._at = end
                return found
        return None

    def need_word(self, vocabulary: Vocabulary, what: Words, code: str = "bad-instruction") -> str:
        """One of a vocabulary's words. `what` names it in the error, with its article: "an action"."""
        found = self.word(vocabulary)
        if found is None:
            typed = next(iter(self._phrases(vocabulary.longest)), ("", 0))[0]
            self._expected(what, vocabulary.hint(typed), code if typed else "bad-instruction")
        return found

    def text(self) -> str | None:
        """Text in quotes."""
        if self.done or self._tokens[self._at].kind != "text":
            return None
        self._at += 1
        return self._tokens[self._at - 1].text

    def need_text(self, what: Words) -> str:
        found = self.text()
        if not found:
            self._expected(what, _("Write it in double quotes."))
        return found

    def number(self, low: int, high: int) -> int | None:
        """A number, with or without a sign. A computed one is held to the range; a written one must be in it."""
        start = self._at
        sign = -1 if self.symbol("-") else 1
        if sign > 0:
            self.symbol("+")
        token = None if self.done else self._tokens[self._at]
        if token is None or token.kind not in ("number", "computed"):
            self._at = start
            return None
        self._at += 1
        number = sign * (1 if token.number is None else token.number)
        if token.kind == "number" and not low <= number <= high:
            hint = _("Use a number from {low} to {high}.", low=low, high=high)
            raise Mistake("bad-instruction", _("{number} is out of range here.", number=number), hint)
        return max(low, min(high, number))

    def opens_with_number(self) -> bool:
        """Whether `number` would find one. Takes nothing."""
        return copy(self).number(-maxsize, maxsize) is not None

    def need_number(self, low: int, high: int) -> int:
        found = self.number(low, high)
        if found is None:
            self._expected(_("a number"), _("Use a number from {low} to {high}.", low=low, high=high))
        return found

    def need_duration(self) -> int:
        """A length of time, in minutes: `2 hours`, `1 day 6 hours`, `week`. A turn is too short to count."""
        minutes = 0
        while True:
            count = self.number(0, LONGEST_WAIT)
            minutes += (1 if count is None else count) * _MINUTES[self.need_word(_UNITS, _("a unit of time"))]
            if self.done or self._tokens[self._at].kind not in ("number", "computed"):
                return min(minutes, LONGEST_WAIT)

    def character(self) -> Sheet | None:
        """A character, as the adventure wrote them. Keep only the `id`, and ask the table for the sheet in play."""
        for typed, end in self._phrases(_LONGEST_NAME):
            if found := self._owner.setting.find_character(typed):
                self._at = end
                return found
        return None

    def names_character(self) -> bool:
        """Whether the clause is a character and nothing else, but for a number before it. Takes nothing."""
        start = self._at
        self._at += not self.done and self._tokens[start].kind in ("number", "computed")
        found = self.character() is not None and self.done
        self._at = start
        return found

    def need_character(self) -> Sheet:
        """As `character`, and of the system that is reading."""
        found = self.character()
        if found is None:
            self.unknown_name(_("a character"), self._owner.setting.character_names())
        if self._owner.system and found.system != self._owner.system:
            raise Mistake("bad-instruction", _("{name} belongs to another system.", name=found.name))
        return found

    def need_clock(self) -> str:
        for typed, end in self._phrases(_LONGEST_NAME):
            if found := self._owner.setting.find_clock(typed):
                self._at = end
                return found
        return self.unknown_name(_("a clock"), self._owner.setting.clock_names())

    def claim(self, what: str) -> None:
        """Refuses a second clause that sets the same thing, unless one of them has an `if`."""
        if self.conditional:
            return
        if what in self._owner.claimed:
            message = _("Two clauses of this instruction set the same thing.")
            raise Mistake("bad-instruction", message, _("Keep one, or end the later one in “if …”."))
        self._owner.claimed.add(what)

    def unknown(self, valid: Vocabulary) -> NoReturn:
        """Reports a clause that the instruction does not take, with a hint from the `valid` ones."""
        typed = next(iter(self._phrases(valid.longest)), ("", 0))[0]
        message = _("“{clause}” is not a clause of this instruction.", clause=self.rest)
        raise Mistake("bad-instruction", message, valid.hint(typed))

    def unknown_name(self, what: Words, known: Iterable[str]) -> NoReturn:
        names = list(known)
        typed = self._phrases(1)[0][0] if self._phrases(1) else ""
        hint = did_you_mean(typed, names) or (one_of(names) if names else NONE_DECLARED)
        self._expected(what, hint, "unknown-name" if typed else "bad-instruction")

    def _expected(self, what: Words, hint: Words, code: str = "bad-instruction") -> NoReturn:
        if self.done:
            raise Mistake(code, _("This instruction needs {what}.", what=what), hint)
        raise Mistake(code, _("Expected {what}, but found “{typed}”.", what=what, typed=self.rest), hint)

    def _phrases(self, most: int) -> list[tuple[str, int]]:
        """The runs of words that start here, longest first, each with where it ends."""
        if not self.done and self._tokens[self._at].kind == "text":
            return [(self._tokens[self._at].text, self._at + 1)]
        words: list[str] = []
        runs = []
        for index in range(self._at, len(self._tokens)):
            token = self._tokens[index]
            if token.kind == "word" or (words and token.kind == "number"):
                words.append(token.text)
                runs.append((" ".join(words), index + 1))
            elif not (words and token == Token("symbol", "-")):
                break
            if len(words) >= most:
                break
        return runs[::-1]


class Arguments:
    """All that follows an instruction's verb: the `head`, up to the first comma, and then the `clauses`."""

    def __init__(
        self, parts: Sequence[tuple[Sequence[Token], bool]], setting: DeclaredNames, system: str
    ) -> None:
        self.setting = setting
        self.system = system
        self.claimed: set[str] = set()
        self.head, *self.clauses = (Clause(tokens, self, conditional) for tokens, conditional in parts)

    def finish(self) -> None:
        left = [clause.rest for clause in (self.head, *self.clauses) if not clause.done]
        if left:
            raise Mistake(
                "bad-instruction",
                _("“{words}” means nothing in this instruction.", words=joined(left)),
                _("Clauses go after commas, and text goes in double quotes."),
            )


def duration_words(minutes: int) -> Words:
    weeks, days = divmod(minutes // DAY, 7)
    hours, rest = divmod(minutes % DAY, HOUR)
    parts = [
        (weeks, _.plural("{n} week", "{n} weeks", weeks)),
        (days, _.plural("{n} day", "{n} days", days)),
        (hours, _.plural("{n} hour", "{n} hours", hours)),
        (rest, _.plural("{n} minute", "{n} minutes", rest)),
    ]
    return joined(words for count, words in parts if count) if minutes else _("a moment")
