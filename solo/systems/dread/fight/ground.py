"""The state of a fight: who stands where, who still has a turn, and who can reach whom."""

from collections.abc import Hashable, Sequence
from itertools import count

from msgspec import Struct

from solo.rules.events import Event
from solo.rules.fight import Fight
from solo.rules.odds import Stakes
from solo.rules.table import Table
from solo.rules.verbs import Attempt
from solo.rules.view import Row, Tag
from solo.systems.dread import view
from solo.systems.dread.blows.stroke import in_hand
from solo.systems.dread.fight.terms import Terms, terms_stakes
from solo.systems.dread.sheet import Survivor
from solo.systems.dread.weapons import WEAPONS, Weapon
from solo.systems.dread.wounds import apply_gore
from solo.words import Words, catalog

_ = catalog(__name__)

RULE = "dread.fights"


class Stance(Struct):
    spot: int
    """Those on the same spot are at arm's reach; all others are at a distance."""
    injured_before: int
    maimed_before: int
    covered: bool = False
    has_turn: bool = True
    moved: bool = False
    owes_turn: bool = False
    """The next round's turn went on a shot down a line of fire."""
    empty_handed: bool = False
    aiming_at: str = ""
    readied_for: str = ""
    """`move` or `attack`."""
    line_bonus: int | None = None
    """What an open line of fire adds to its shot."""

    def drop_guard(self) -> None:
        self.aiming_at, self.readied_for, self.line_bonus = "", "", None

    def spend_turn(self) -> None:
        self.has_turn = False
        self.drop_guard()


class Ground(Fight[Survivor]):
    rule = RULE

    def __init__(self, table: Table[Survivor], attempt: Attempt, terms: Terms) -> None:
        super().__init__(table, attempt, terms.foes)
        self.terms = terms
        self.has_cover = "cover" in terms.clauses
        self.leaders: list[Survivor] = []
        """That of the side with the initiative comes first."""
        self.ambushers: list[Survivor] = []
        """Until the first blow gives them away."""
        self.fresh_spots = count(2)
        self._stances: dict[int, Stance] = {}
        for fighter in self.order:
            hostile = not self.is_friend(fighter)
            spot = int(hostile and "at a distance" in terms.clauses)
            covered = hostile and "dug in" in terms.clauses
            self._stances[id(fighter)] = Stance(spot, fighter.injured, fighter.maimed, covered)
            apply_gore(table, fighter)

    def stance(self, fighter: Survivor) -> Stance:
        return self._stances[id(fighter)]

    def side(self, friendly: bool) -> list[Survivor]:
        return [fighter for fighter in (self.friends if friendly else self.foes) if self.can_fight(fighter)]

    def weapon(self, fighter: Survivor) -> Weapon:
        return WEAPONS["unarmed"] if self.stance(fighter).empty_handed else in_hand(fighter)

    def can_shoot(self, fighter: Survivor) -> bool:
        return self.weapon(fighter).shots > 0

    def can_reload(self, fighter: Survivor) -> bool:
        return fighter.arms.quick_reload and fighter.shots_fired > 0

    def can_act(self, fighter: Survivor) -> bool:
        return self.stance(fighter).has_turn and self.can_fight(fighter) and not self.verdict()

    def can_move(self, fighter: Survivor) -> bool:
        return not (self.stance(fighter).moved or fighter.prone)

    def can_show(self, fighter: Survivor) -> bool:
        """Whether they are in the open, or have the move left to get there."""
        return not self.stance(fighter).covered or self.can_move(fighter)

    def can_take_cover(self, fighter: Survivor) -> bool:
        return self.has_cover and self.can_move(fighter) and not self.stance(fighter).covered

    def adjacent(self, one: Survivor, other: Survivor) -> bool:
        return self.stance(one).spot == self.stance(other).spot

    def engaged_with(self, fighter: Survivor) -> list[Survivor]:
        return [other for other in self.opponents(fighter) if self.adjacent(fighter, other)]

    def exposed_to(self, fighter: Survivor) -> list[Survivor]:
        return [other for other in self.opponents(fighter) if not self.stance(other).covered]

    def within_reach(self, fighter: Survivor) -> list[Survivor]:
        """Of a hand weapon, counting the move."""
        return self.opponents(fighter) if self.can_move(fighter) else self.engaged_with(fighter)

    def targets(self, fighter: Survivor) -> list[Survivor]:
        if not self.can_shoot(fighter):
            return self.within_reach(fighter)
        return self.exposed_to(fighter) if self.can_show(fighter) else []

    def pulls(self, fighter: Survivor) -> bool:
        return ("to subdue" if self.is_friend(fighter) else "to capture") in self.terms.clauses

    def has_surprise(self, fighter: Survivor) -> bool:
        return any(fighter is ambusher for ambusher in self.ambushers)

    def wants_out(self, fighter: Survivor) -> bool:
        return (
            fighter is not self.hero
            and fighter.tactics == "flees when hurt"
            and fighter.injured + fighter.maimed > 0
        )

    def hide(self, fighter: Survivor) -> Event:
        stance = self.stance(fighter)
        stance.spot, stance.covered = next(self.fresh_spots), True
        stance.drop_guard()
        return Event("rule", _("{name} is behind cover.", name=fighter.name), "dread.cover")

    def escape(self, fighter: Survivor) -> Event:
        if fighter is self.hero:
            self.conceded = "fled"
        else:
            self.gone[fighter.id] = _("fled")
        return Event("rule", _("{name} gets away.", name=fighter.name), "dread.leaving")

    def retire_if_beaten(self, fighter: Survivor) -> tuple[Event, ...]:
        reason = self.can_fight(fighter) and self._beaten(fighter)
        if not reason:
            return ()
        self.gone[fighter.id] = reason
        return (
            Event(
                "rule",
                _("{name} is out of the fight: {reason}.", name=fighter.name, reason=reason),
                "dread.leaving",
            ),
        )

    def _beaten(self, fighter: Survivor) -> Words | None:
        stance, clauses = self.stance(fighter), self.terms.clauses
        maimed = fighter.maimed > stance.maimed_before
        if "first blood" in clauses and (maimed or fighter.injured > stance.injured_before):
            return _("first blood")
        if "to capture" in clauses and maimed and fighter is self.hero:
            return _("overpowered")
        if max(fighter.attribute("fortitude"), fighter.attribute("agility")) <= fighter.penalty:
            return _("no strength left")
        return None

    def stakes(self) -> Stakes:
        return terms_stakes(self.table, self.terms)

    def wear(self) -> Hashable:
        return tuple(
            (f.bruised, f.injured, f.maimed, f.armor_lost, self.can_fight(f))
            for f in (*self.friends, *self.foes)
        )

    def status(self, fighter: Survivor) -> Sequence[Row]:
        stance = self.stance(fighter)
        rows: list[Row] = [view.all_wounds(fighter)]
        if not self.can_fight(fighter):
            return rows
        apart = fighter is not self.hero and not self.adjacent(fighter, self.hero)
        tags = (
            (any(fighter is leader for leader in self.leaders), _("leads")),
            (not stance.has_turn, _("turn spent")),
            (fighter.prone, _("prone")),
            (stance.covered, _("in cover")),
            (apart and not stance.covered, _("at a distance")),
            (bool(stance.aiming_at), _("aiming")),
            (bool(stance.readied_for), _("ready")),
            (stance.line_bonus is not None, _("line of fire")),
        )
        rows += view.gear(fighter, WEAPONS["unarmed"] if stance.empty_handed else fighter.arms)
        return [*rows, *(Tag(label) for holds, label in tags if holds)]
