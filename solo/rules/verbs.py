"""The instructions that a system adds to the format."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, Generic, TypeVar

from msgspec import Struct, field

from solo.rules.arguments import Arguments
from solo.rules.odds import Outcomes, Stakes
from solo.rules.procedure import AUTO_ID, Option, Procedure, Question
from solo.rules.sheet import Value
from solo.rules.table import OpenRoll, Table
from solo.words import Words, catalog

_ = catalog(__name__)

Spec = TypeVar("Spec")

ALWAYS = "always"
"""The entry that runs whatever the outcome."""

ROLL = Option("roll", _("Roll"))
BACK = Option("back", _("Back"), _("Choose something else"))
AUTO = Option(AUTO_ID, _("Let the fight play itself out"), minor=True)
READY = _("Ready to roll?")
MAY_KILL = _("it may kill you")
MAY_PUT_DOWN = _("it may put you down")


class Verb(Struct, Generic[Spec], frozen=True):
    """An instruction: `read` turns its arguments into a spec, and `run` plays that."""

    names: tuple[str, ...]
    """English, then Spanish."""
    read: Callable[[Arguments], Spec]
    run: Callable[[Table[Any], Spec], Procedure[None]]
    blocked: Callable[[Table[Any], Spec], Words | None] | None = None
    """Why a choice with this in its label is disabled just now."""
    danger: Callable[[Table[Any], Spec], Words | None] | None = None
    """`MAY_KILL` or `MAY_PUT_DOWN`, if running it just now could do that to the hero. It must change nothing."""


class Tick(Struct, frozen=True):
    """The spec of the format's own `tick`."""

    clock: str
    segments: int | None
    detail: Any = None
    """Whatever the system's `read_tick_clauses` returned."""


class EntrySummary(Struct, frozen=True):
    """What is written in an entry, for showing the stakes."""

    text: str
    instructions: Sequence[tuple[str, Any]]
    """Each of the system's instructions and each `tick`, guarded or not, as its English verb and its spec."""
    leaves: bool
    """It holds a jump, `return` or `end`."""
    reads: Callable[..., bool] = lambda *names: False
    """Whether it uses any of these: values of the last roll, such as `last.effect`, or verbs, such as `progress`."""
    unguarded: Callable[[Any], Sequence[tuple[str, Any]]] | None = None

    def due(self, table: Table[Any]) -> Sequence[tuple[str, Any]]:
        """Those of its `instructions` that would run as the game stands."""
        return self.unguarded(table) if self.unguarded else self.instructions


class Attempt(Struct, gc=False):
    """The circumstances of one risk."""

    entries: Mapping[str, EntrySummary] = field(default_factory=dict)
    can_go_back: bool = False
    forced: str | None = None
    """An outcome that a test or the author dictates. Throw no dice for it, but apply all its effects."""
    can_abandon: bool = True
    """False where the story goes on only through an entry, so that a `Result` must not be `abandoned`."""
    can_retry: bool = True
    """False where no menu is sure to bring its choice back."""


class Result(Struct, gc=False):
    """How a risk came out."""

    outcome: str
    succeeded: bool
    last: dict[str, Value] = field(default_factory=dict)
    """The system's `last` values, besides `outcome` and `succeeded`."""
    notes: dict[str, Value] = field(default_factory=dict)
    """Becomes `OpenRoll.notes`."""
    first: tuple[str, ...] = ()
    """Entries that run before the outcome's own."""
    abandoned: bool = False
    """No outcome's entry runs, though `always` does."""
    entry: str = ""
    """The entry that runs in place of the outcome's own."""

    def entries_due(self, outcomes: Outcomes, written: Mapping[str, object]) -> tuple[list[str], str]:
        """The written entries that are to run, in order, and which of them is the outcome's own."""
        own = "" if self.abandoned else outcomes.entry_for(self.entry or self.outcome, written) or ""
        return [name for name in (*self.first, own, ALWAYS) if name in written], own


def plain_results(outcomes: Outcomes, names: Iterable[str] | None = None) -> list[Result]:
    """The results of a risk whose outcome alone decides its entry."""
    return [Result(name, name in outcomes.successes) for name in names or outcomes.results]


class Risk(Struct, Generic[Spec], frozen=True):
    """An instruction with an outcome, and so with entries: a roll, a blow or a fight.

    The engine keeps a hero who is down from trying it, sets `last`, runs the entries and then `close`.
    `blocked` only disables choices: `run` must still cope where a paragraph makes the roll.
    """

    names: tuple[str, ...]
    read: Callable[[Arguments], Spec]
    run: Callable[[Table[Any], Spec, Attempt], Procedure[Result]]
    outcomes: Outcomes
    stakes: Callable[[Table[Any], Spec, Attempt], Stakes]
    """What the player is told beforehand, supposing that each default is taken. It must change nothing."""
    blocked: Callable[[Table[Any], Spec], Words | None] | None = None
    close: Callable[[Table[Any], OpenRoll], Procedure[None]] | None = None


def before_roll(
    attempt: Attempt,
    rule: str,
    stakes: Callable[[], Stakes],
    options: Sequence[Option] = (),
    advice: Callable[[], str] | None = None,
) -> Procedure[str]:
    """Shows the stakes, and returns `roll` or one of the options. The engine itself answers for `back`."""
    if not options and not attempt.can_go_back:
        return ROLL.id
    offered = [ROLL, *options, BACK] if attempt.can_go_back else [ROLL, *options]
    answer: str = yield Question(rule, READY, offered, ROLL.id, stakes, advice)
    if answer == ROLL.id:
        attempt.can_go_back = False
    return answer


class Route(Struct, frozen=True):
    """What keeping to one roll comes to, on the way to a `LongGoal`."""

    chance: Fraction
    """The exact chance of reaching the goal, if nothing is spent."""
    terms: Words
    """How it goes about it, and at what price."""
    rival: Words = ""
    """Sentences that set it beside the rules' other way to the same goal."""


class LongGoal(Struct, frozen=True):
    """What a risk of several throws works towards, by which the coach judges a decision in it."""

    words: Words
    """A clause that “61% of the time” can follow."""
    verdict: Callable[[Table[Any]], bool | None] | None = None
    """For a goal that outlasts its risk: whether it is reached, or None while the risk can be tried again."""
    route: Callable[[Table[Any]], Route] | None = None
    """For a goal that several of a menu's rolls may share."""
    at_once: bool = False
    """This roll settles it in a single throw."""


LONG_ACTION = LongGoal(_("you finish the work"))
WINNING = LongGoal(_("you win this fight"))
