"""A Core Dread fight in progress, as plain data."""

from msgspec import Struct, field

from solo.rules.combat.state import FightState


class Stance(Struct):
    """Where one fighter is, what is left of their turn, and what they are waiting for."""

    spot: int
    """Those on the same spot are at arm's reach; all others are at a distance."""
    injured_before: int
    maimed_before: int
    """The wounds brought to the fight, which do not count as first blood."""
    covered: bool = False
    has_turn: bool = True
    moved: bool = False
    owes_turn: bool = False
    """The next round's turn went on a shot down a line of fire."""
    empty_handed: bool = False
    """They have thrown their weapon."""
    thrown: list[str] = field(default_factory=list)
    """The ids of the weapons that they have thrown."""
    aiming_at: str = ""
    readied_for: str = ""
    """What triggers a readied attack: `move` or `attack`."""
    line_bonus: int | None = None
    """What their line of fire adds to its shot. None if they hold no line."""

    def stop_waiting(self) -> None:
        """Gives up any aim, readied attack or line of fire."""
        self.aiming_at, self.readied_for, self.line_bonus = "", "", None

    def spend_turn(self) -> None:
        self.has_turn = False
        self.stop_waiting()


class DreadFightState(FightState, kw_only=True):
    stances: dict[str, Stance] = field(default_factory=dict)
    leaders: list[str] = field(default_factory=list)
    """The leader of the side with the initiative, then the other."""
    surprise: bool = False
    """The ambushers have yet to strike their first blow."""
    moves_last: bool = False
    """The player wants to be asked for an unspent move after every action."""

    def empty_spot(self) -> int:
        return 1 + max(stance.spot for stance in self.stances.values())

    def end_round(self) -> None:
        """Gives everyone their next turn, and renumbers the spots so that equal positions compare equal."""
        self.acting, self.surprise = "", False
        numbers: dict[int, int] = {}
        for stance in self.stances.values():
            stance.has_turn, stance.owes_turn, stance.moved = not stance.owes_turn, False, False
            stance.spot = numbers.setdefault(stance.spot, len(numbers))
