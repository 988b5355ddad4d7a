"""Who stands where in a fight, what each can reach and do from there, and how they leave it."""

from collections.abc import Iterator

from solo.rules.combat.fight import Fight
from solo.rules.events import Event
from solo.systems.dread.combat.narration import NARRATOR
from solo.systems.dread.combat.rolls import AttackMode, in_hand
from solo.systems.dread.combat.spec import FightSpec
from solo.systems.dread.combat.state import DreadFightState, Stance
from solo.systems.dread.sheet import Survivor
from solo.systems.dread.weapons import WEAPONS, Weapon
from solo.words import catalog

_ = catalog(__name__)


class Battlefield:
    """What the rules for moves, actions and tactics ask of a fight. It keeps no state of its own."""

    def __init__(self, fight: Fight[Survivor, FightSpec, DreadFightState]) -> None:
        self.fight = fight
        self.hero = fight.hero
        self.state = fight.state
        self.has_cover = "cover" in fight.spec.clauses

    def stance(self, fighter: Survivor) -> Stance:
        return self.state.stances[fighter.id]

    def side(self, friendly: bool) -> list[Survivor]:
        """The hero's side or the foes, less those who can no longer fight."""
        return list(filter(self.fight.can_fight, self.fight.friends if friendly else self.fight.foes))

    def weapon(self, fighter: Survivor) -> Weapon:
        return WEAPONS["unarmed"] if self.stance(fighter).empty_handed else in_hand(fighter)

    def can_shoot(self, fighter: Survivor) -> bool:
        return self.weapon(fighter).shots > 0

    def can_reload(self, fighter: Survivor) -> bool:
        return fighter.wielded.quick_reload and not fighter.is_fully_loaded

    def can_act(self, fighter: Survivor) -> bool:
        return self.stance(fighter).has_turn and self.fight.can_fight(fighter) and not self.fight.verdict()

    def can_move(self, fighter: Survivor) -> bool:
        return not (self.stance(fighter).moved or fighter.prone)

    def can_be_in_open(self, fighter: Survivor) -> bool:
        """Whether they are out of cover, or have the move left to leave it."""
        return not self.stance(fighter).covered or self.can_move(fighter)

    def can_take_cover(self, fighter: Survivor) -> bool:
        return self.has_cover and self.can_move(fighter) and not self.stance(fighter).covered

    def adjacent(self, one: Survivor, other: Survivor) -> bool:
        return self.stance(one).spot == self.stance(other).spot

    def engaged_with(self, fighter: Survivor) -> list[Survivor]:
        """The opponents at arm's reach."""
        return [other for other in self.fight.opponents(fighter) if self.adjacent(fighter, other)]

    def exposed_to(self, fighter: Survivor) -> list[Survivor]:
        """The opponents who are not behind cover."""
        return [other for other in self.fight.opponents(fighter) if not self.stance(other).covered]

    def within_reach(self, fighter: Survivor) -> list[Survivor]:
        """The opponents whom a hand weapon can reach this turn, counting the move."""
        return self.fight.opponents(fighter) if self.can_move(fighter) else self.engaged_with(fighter)

    def targets(self, fighter: Survivor) -> list[Survivor]:
        """The opponents who can be attacked this turn with the weapon in hand."""
        if not self.can_shoot(fighter):
            return self.within_reach(fighter)
        return self.exposed_to(fighter) if self.can_be_in_open(fighter) else []

    def must_close_in(self, attacker: Survivor, victim: Survivor, mode: AttackMode) -> bool:
        by_hand = mode.knockout or not (mode.thrown or self.can_shoot(attacker))
        return by_hand and not self.adjacent(attacker, victim)

    def pulls_blows(self, fighter: Survivor) -> bool:
        return ("to subdue" if self.fight.is_friend(fighter) else "to capture") in self.fight.spec.clauses

    def has_surprise(self, fighter: Survivor) -> bool:
        return self.state.surprise and self.fight.is_friend(fighter) == ("ambush" in self.fight.spec.clauses)

    def wants_to_flee(self, fighter: Survivor) -> bool:
        hurt = fighter.injured + fighter.maimed > 0
        return hurt and fighter is not self.hero and fighter.tactics == "flees when hurt"

    def hide(self, fighter: Survivor) -> Event:
        stance = self.stance(fighter)
        stance.spot, stance.covered = self.state.empty_spot(), True
        stance.stop_waiting()
        return Event("rule", _("{name} is behind cover.", name=fighter.name), "dread.cover")

    def escape(self, fighter: Survivor) -> Iterator[Event]:
        if self.fight.table.narrating:
            left_behind = next(iter(self.fight.opponents(fighter)), self.hero)
            sentence = NARRATOR.line(self.fight.table, "flee", fighter, left_behind)
            yield Event("narration", sentence, "dread.leaving")
        if fighter is self.hero:
            self.state.conceded = "fled"
        else:
            self.fight.leave(fighter, "fled")
        yield Event("rule", _("{name} gets away.", name=fighter.name), "dread.leaving", brief="")

    def leave_if_beaten(self, fighter: Survivor) -> tuple[Event, ...]:
        reason = self.fight.can_fight(fighter) and self._why_beaten(fighter)
        if not reason:
            return ()
        self.fight.leave(fighter, reason)
        why = self.fight.reasons_gone[reason]
        words = _("{name} is out of the fight: {reason}.", name=fighter.name, reason=why)
        return (Event("rule", words, "dread.leaving"),)

    def _why_beaten(self, fighter: Survivor) -> str | None:
        stance, clauses = self.stance(fighter), self.fight.spec.clauses
        maimed = fighter.maimed > stance.maimed_before
        if "first blood" in clauses and (maimed or fighter.injured > stance.injured_before):
            return "first blood"
        if "to capture" in clauses and maimed and fighter is self.hero:
            return "overpowered"
        return "exhausted" if fighter.exhausted else None
