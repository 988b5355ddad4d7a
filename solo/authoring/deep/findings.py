"""What a deep check reports."""

from msgspec import Struct, field

from solo.authoring.walkthrough.blocks import Walkthrough
from solo.story.diagnostics import Diagnostic
from solo.story.source import Place
from solo.words import Words


class Unproven(Struct):
    """Something that the search could neither show nor rule out."""

    message: Words
    place: Place | None = None

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place else str(self.message)


class Findings(Struct):
    diagnostics: list[Diagnostic] = field(default_factory=list)
    walkthroughs: dict[tuple[str, Place], Walkthrough] = field(default_factory=dict)
    """The way to each error, by its code and place."""
    unproven: list[Unproven] = field(default_factory=list)
    steps: int = 0

    @property
    def complete(self) -> bool:
        return not self.unproven
