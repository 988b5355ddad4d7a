"""All that a game is, as plain data. Nothing in it points into the adventure by position."""

from msgspec import Struct, field

from solo.rules.sheet import Value
from solo.rules.table import OpenRoll, World
from solo.story.adventure import Ending
from solo.story.ops import Exit

TOP = ""
"""The `at` of a scene that is about to be entered."""


class RollInPlay(Struct, omit_defaults=True):
    key: str
    verb: str
    system: str
    """Empty if the hero could not roll at all."""
    roll: OpenRoll
    due: list[str]
    """The entries still to run."""
    own_entry: str = ""
    exit: Exit | None = None
    """Taken when the roll closes."""


class Frame(Struct, omit_defaults=True):
    """A place in a scene: the present one, or one to return to."""

    scene: str
    at: str = TOP
    marks: set[str] = field(default_factory=set)
    rolls: list[RollInPlay] = field(default_factory=list)
    pending: Exit | None = None
    """The jump or call that an interrupt came before."""
    interrupt: bool = False
    """It is a `when` scene, interrupting the frame below."""
    last: dict[str, Value] = field(default_factory=dict)
    """What `return` restores."""


class State(Struct, kw_only=True, omit_defaults=True):
    seed: int
    world: World
    frame: Frame
    variables: dict[str, Value]
    drawn: int = 0
    """How many dice have been thrown."""
    turn: int = 0
    """How many answers have been given."""
    choices: int = 0
    """How many of them were story choices."""
    visits: dict[str, int] = field(default_factory=dict)
    stack: list[Frame] = field(default_factory=list)
    risen: set[str] = field(default_factory=set)
    """The `when` scenes that were true when last looked at."""
    due: list[str] = field(default_factory=list)
    """Those that have risen and not yet run."""
    reprieved: bool = False
    """A `when` scene is holding off the defeat of a hero who is down."""
    ending: Ending | None = None
