"""A rule is a generator that yields events, and asks for dice and decisions as it needs them."""

from collections.abc import Callable, Generator, Sequence
from fractions import Fraction
from typing import Any, TypeAlias, TypeVar

from msgspec import Struct

from solo.rules.events import Die, Event
from solo.rules.odds import Stakes
from solo.rules.view import FightView
from solo.words import Words

T = TypeVar("T")

MOST_DICE = 100


# `gc=False` marks the structs that every roll makes. It speeds a simulation, and none may be in a cycle.
class Throw(Struct, gc=False):
    """A request for dice. `purpose` tells a player with real dice what they are for."""

    count: int
    sides: int
    purpose: Words


class PickThrow(Throw):
    """The die behind an even pick, such as `pick(…)`, which nobody is asked to throw."""


class Option(Struct):
    """One answer that a rule's question offers."""

    id: str
    label: Words
    detail: Words = ""
    """What it costs and gives."""
    chance: Callable[[], Fraction] | None = None
    """The chance of success once it is taken."""
    selected: bool | None = None
    """For an option that can be put on and taken off again: whether it is on."""
    minor: bool = False
    """Kept one key away from the usual options."""
    moot: Words = ""
    """Why it is no decision: it can change nothing, or its price is nothing. Only a program is offered it."""
    warning: Words = ""
    """A clause such as `MAY_KILL`, where it may kill the hero, put them down or use up the last of a resource."""
    spends: bool = False
    """It uses up a resource, such as stress or Willpower."""
    takes_text: bool = False
    """The player adds words of their own. The answer is then its id, a space, and those."""
    price: Words = ""
    """What “It costs…” can go on with, for the coach. It need not be a resource: a worse position is a price."""
    futile: Words = ""
    """A clause that says how it works against the roll's purpose. The coach never advises it."""
    rule: str = ""
    """The rule that a review cites for it, where its events would cite a more general one."""


AUTO_ID = "auto"
"""The option that lets a fight play itself out."""


class Question(Struct, gc=False):
    """A decision for the player. What is costly to work out is a function, called only while it is open."""

    rule: str
    words: Words
    options: Sequence[Option]
    default: str
    stakes: Callable[[], Stakes] | None = None
    advice: Callable[[], str] | None = None
    """What a careful player would take, knowing only what is on the table. Following it must end."""
    dice: Sequence[Die] = ()
    """The dice that the question is about."""
    fight: Callable[[], FightView] | None = None
    present_text: str | None = None
    """Set only where a story asks for a text: what the variable holds so far."""
    obvious: bool = False
    """No answer is better than the default in any way that counts. A lesson still asks, to teach why."""
    outlook: Callable[[], Words] | None = None
    """What is known exactly of a decision that has no chance of success, for the coach."""
    second_best: Callable[[], str] | None = None
    """What a careful player would take if the advised option were not there."""
    reason: Words = ""
    """A clause that says why the advice is what it is. A question needs one unless its options have odds."""
    free_choice: bool = False
    """The rules favour no answer, as with a name. The `reason` then says what to choose by."""

    def advised(self) -> str:
        return self.advice() if self.advice else self.default

    def foregone(self) -> str | None:
        """The answer, if nothing is left to decide once the moot options are set aside."""
        live = [option.id for option in self.options if not option.moot]
        if len(live) == len(self.options):
            return None
        if AUTO_ID in live:
            live.remove(AUTO_ID)
        return None if len(live) > 1 else live[0] if live else self.default


Step: TypeAlias = Event | Throw | Question
Procedure: TypeAlias = Generator[Step, Any, T]


def throw(count: int, sides: int, purpose: Words) -> Procedure[list[int]]:
    """Asks for dice, and returns their faces."""
    if count <= 0:
        return []
    faces: list[int] = yield Throw(count, sides, purpose)
    return faces


def ask(question: Question) -> Procedure[str]:
    """Asks the player, and returns the id of the option taken. A question with one option is not asked."""
    if len(question.options) == 1:
        return question.options[0].id
    answer: str = yield question
    return answer


def nothing() -> Procedure[None]:
    """A rule that does nothing."""
    yield from ()
