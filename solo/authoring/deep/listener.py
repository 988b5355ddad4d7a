"""The hook through which a command hears of a deep check as it goes."""

from solo.story.diagnostics import Diagnostic
from solo.words import Words


class Listener:
    """Override what is of interest."""

    def progress(self, stage: Words, share: float) -> None:
        """`share` is how much of the budget is spent."""

    def found(self, error: Diagnostic) -> None: ...
