"""All that a game is, as plain data. Nothing that is saved points into the adventure by position."""

from msgspec import Struct, field, structs

from solo.rules.sheet import Value, copied
from solo.rules.table import OpenRoll, World
from solo.story.adventure import Ending
from solo.story.ops import Exit

TOP = ""
"""The `at` of a scene that is about to be entered."""


class UnresolvedRisk(Struct, gc=False):
    """A roll or a fight that the rules are resolving. A save never holds one, so it may hold a position."""

    step: int
    source: str
    """The instruction as written, from which one that was typed is compiled again."""
    inputs: tuple[Value, ...] = ()
    """The values of its `(EXPR)` and `if` clauses, once they have been worked out."""


class EntryQueue(Struct, omit_defaults=True, gc=False):
    """The engine's place among a roll's entries: which are still to run, and where play goes after them."""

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


class Frame(Struct, omit_defaults=True, gc=False):
    """A place in a scene: the present one, or one to return to."""

    scene: str
    at: str = TOP
    marks: set[str] = field(default_factory=set)
    """The keys of the steps whose result a later step reads, such as an `if` that held."""
    rolls: list[EntryQueue] = field(default_factory=list)
    pending: Exit | None = None
    """The jump or call that an interrupt came before."""
    interrupt: bool = False
    """It is a `when` scene, interrupting the frame below."""
    last: dict[str, Value] = field(default_factory=dict)
    """What `return` restores."""


class State(Struct, kw_only=True, omit_defaults=True):
    """Play can go on from a copy made at the start, at a story prompt, or as a fight's round begins."""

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
    """The `when` scenes whose condition held when it was last checked."""
    due: list[str] = field(default_factory=list)
    """Those whose condition has become true, and that have not yet run."""
    reprieved: bool = False
    """A `when` scene is holding off the defeat of a hero who is down."""
    ending: Ending | None = None
    risk: UnresolvedRisk | None = None
    forced: str = ""
    """The outcome of the next risk, where a test or the author has dictated it."""


def copy_state(state: State) -> State:
    """A copy that shares nothing with the original."""
    world, fight = state.world, state.world.fight
    # Sheets and fights are of each system's own types, which `State` does not name.
    copy = copied(structs.replace(state, world=structs.replace(world, cast={}, fight=None)))
    copy.world.cast = {key: copied(sheet) for key, sheet in world.cast.items()}
    if fight:
        copy.world.fight = copied(structs.replace(fight, extras={}))
        copy.world.fight.extras = {key: copied(sheet) for key, sheet in fight.extras.items()}
    return copy
