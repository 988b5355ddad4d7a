"""Runs a whole walkthrough, and says how it went."""

from collections.abc import Sequence
from textwrap import shorten

from msgspec import Struct

from solo.authoring.walkthrough.blocks import Walkthrough
from solo.authoring.walkthrough.coverage import Coverage
from solo.authoring.walkthrough.expectations import Unmet
from solo.authoring.walkthrough.player import Player
from solo.authoring.walkthrough.steps import VERBS
from solo.engine.faults import Refusal
from solo.rules.events import Event
from solo.story.adventure import Adventure
from solo.words import Words

_WIDEST_LINE = 160
_LEAD_INS = {"scene": "## ", "choice": "> ", "answer": "> "}


class Verdict(Struct):
    walkthrough: Walkthrough
    line: int
    """Of the step that failed, else of the walkthrough."""
    message: Words | None = None
    """None if it passed."""
    step: str = ""
    expected: Words | None = None
    actual: Words | None = None
    lately: Sequence[Event] = ()

    @property
    def passed(self) -> bool:
        return self.message is None

    def last_lines(self) -> list[str]:
        lines = (_LEAD_INS.get(event.type, "") + str(event.words) for event in self.lately)
        return [shorten(line, _WIDEST_LINE, placeholder="…") for line in lines]

    def as_json(self) -> dict[str, object]:
        told = {"message": self.message, "expected": self.expected, "actual": self.actual}
        return {
            "name": self.walkthrough.name,
            "file": self.walkthrough.place.file,
            "line": self.line,
            "passed": self.passed,
            **{key: None if words is None else str(words) for key, words in told.items()},
            "step": self.step or None,
            "last_lines": self.last_lines(),
        }


def run_walkthrough(
    adventure: Adventure, walkthrough: Walkthrough, coverage: Coverage | None = None
) -> Verdict:
    player, top = Player(adventure, coverage), walkthrough.place.line
    steps = list(enumerate(walkthrough.steps, top + 1))
    blamed = top, ""
    try:
        for blamed in steps:
            player.step(blamed[1])
        # All that can still go wrong is the dice.
        queuing = [step for step in steps if VERBS.find(step[1].strip().partition(" ")[0]) == "dice"]
        blamed = queuing[-1] if queuing else (top, "")
        player.finish()
    except Refusal as failure:
        expected, actual = (failure.expected, failure.actual) if isinstance(failure, Unmet) else (None, None)
        lately = list(player.lately)
        return Verdict(walkthrough, blamed[0], failure.message, blamed[1].strip(), expected, actual, lately)
    return Verdict(walkthrough, top)
