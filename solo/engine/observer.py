"""The hook through which coverage and statistics learn what play passes through."""

from solo.rules.verbs import Result
from solo.story.adventure import Ending
from solo.story.ops import Choice, Entry, Guard, Roll


class Halt(Exception):
    """Raised by an observer to stop play where it is, for good."""


class Observer:
    """Override what is of interest. Scenes are given by id."""

    follows_scenes = True
    """If False, `entered` is never called, which a simulation is the faster for."""

    def entered(self, scene: str, previous: str) -> None:
        """`previous` is empty for the first scene, and for a `when` scene that interrupts."""

    def chose(self, choice: Choice) -> None: ...

    def passed(self, guard: Guard) -> None:
        """Its condition held."""

    def rolled(self, roll: Roll, result: Result) -> None: ...

    def ran(self, entry: Entry) -> None: ...

    def fell(self, scene: str, dead: bool) -> None:
        """The hero has gone down."""

    def ended(self, scene: str, ending: Ending) -> None: ...
