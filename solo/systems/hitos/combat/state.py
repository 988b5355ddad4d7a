"""A Hitos fight in progress, as plain data."""

from msgspec import field

from solo.rules.combat.state import FightState


class HitosFightState(FightState, kw_only=True):
    at_range: set[str] = field(default_factory=set)
    """Those who can attack, and be attacked, only with a firearm."""
    aspect_pending: bool = False
    """The aspect of the fight's `against` clause is yet to go against an attack of the hero's."""
    just_fell: set[str] = field(default_factory=set)
    """Those who went down in this round, and so have already made its test for dying."""
