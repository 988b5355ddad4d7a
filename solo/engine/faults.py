"""What can stop play, and what an answer can be refused for."""

from collections.abc import Iterator
from contextlib import contextmanager

from solo.rules.mistakes import Mistake
from solo.story.diagnostics import Diagnostic
from solo.words import Words


class Fault(Exception):
    """The adventure cannot go on from here. The game can still be saved, and undone."""

    def __init__(self, diagnostic: Diagnostic) -> None:
        super().__init__(diagnostic.code)
        self.diagnostic = diagnostic


class Refusal(Exception):
    """What was asked cannot be done, and nothing has changed."""

    def __init__(self, message: Words) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        return str(self.message)


@contextmanager
def refusing_mistakes() -> Iterator[None]:
    """Turns a mistake in something that was typed into a `Refusal`."""
    try:
        yield
    except Mistake as mistake:
        raise Refusal(str(mistake)) from None
