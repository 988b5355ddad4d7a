"""What a fight remembers from one round to the next."""

from msgspec import field

from solo.rules.combat.state import FightState
from solo.rules.sheet import Value


class BladesFightState(FightState, kw_only=True):
    far: set[str] = field(default_factory=set)
    """The foes who are at range."""
    target: str = ""
    """The foe whom the hero last faced."""
    last: dict[str, Value] = field(default_factory=dict)
    """The `last` values of the latest roll, which the story reads once the fight is over."""
