"""Finds what may come next in an instruction, by watching what its own reader looks for there."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, NoReturn

from solo.rules.arguments import Arguments, Clause, Token
from solo.rules.mistakes import Mistake
from solo.rules.sheet import Sheet
from solo.rules.verbs import Risk, Verb
from solo.rules.vocabulary import Vocabulary
from solo.story.declarations import Declarations
from solo.story.tokens import split_at_commas, tokenize

_CURSOR = Token("word", "\0")


class Expected:
    """What a reader tried at the end of the text."""

    def __init__(self) -> None:
        self.vocabularies: list[Vocabulary] = []
        self.character = self.clock = False


class _Probe(Clause):
    """A clause that ends in a word that matches nothing, so that its reader tries all that it would take."""

    def __init__(self, tokens: Sequence[Token], owner: Arguments, expected: Expected) -> None:
        super().__init__([*tokens, _CURSOR], owner)
        self._expected_here = expected

    @property
    def _at_cursor(self) -> bool:
        return self._at == len(self._tokens) - 1

    def word(self, vocabulary: Vocabulary) -> str | None:
        if self._at_cursor:
            self._expected_here.vocabularies.append(vocabulary)
        return super().word(vocabulary)

    def character(self) -> Sheet | None:
        self._expected_here.character |= self._at_cursor
        return super().character()

    def need_clock(self) -> str:
        self._expected_here.clock |= self._at_cursor
        return super().need_clock()

    def unknown_name(self, what: Any, known: Iterable[str]) -> NoReturn:
        raise Mistake("unknown-name", "")  # Its hint would cost a guess among all the names.


def expected_after(verb: Verb[Any] | Risk[Any], text: str, declared: Declarations, system: str) -> Expected:
    """`text` is what follows the verb. If it is already wrong, nothing is expected."""
    expected = Expected()
    with suppress(Mistake):
        *before, last = split_at_commas(tokenize(text, "bad-instruction"))
        arguments = Arguments([(part, False) for part in (*before, last)], declared, system)
        probe = _Probe(last, arguments, expected)
        if before:
            arguments.clauses[-1] = probe
        else:
            arguments.head = probe
        verb.read(arguments)
    return expected
