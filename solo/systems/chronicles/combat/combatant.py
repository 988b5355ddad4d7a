"""A fighter within a fight: their enemies, their turn, and how they are beaten or leave."""

from collections.abc import Sequence
from typing import Self, TypeAlias

from solo.rules.combat.fight import Fight
from solo.rules.homebrew.abilities import ReadyAbility
from solo.rules.procedure import Procedure
from solo.systems.chronicles.boosts import NOTHING
from solo.systems.chronicles.combat.chances import Blow, blow_of
from solo.systems.chronicles.combat.fighter import REACH, Fighter
from solo.systems.chronicles.combat.hits import Hit, apply_hit, regret_death
from solo.systems.chronicles.combat.spec import FightSpec
from solo.systems.chronicles.combat.state import HOSTAGE, ChroniclesFightState
from solo.systems.chronicles.combat.strike import Strike
from solo.systems.chronicles.events import changed, narrated, remark
from solo.systems.chronicles.health import Damage, stay_conscious
from solo.systems.chronicles.resources import gain_beat, shift_willpower
from solo.systems.chronicles.sheet import Character
from solo.words import catalog

_ = catalog(__name__)

BaseFight: TypeAlias = Fight[Character, FightSpec, ChroniclesFightState]
BEATEN_DOWN = "beaten-down"
"""The optional rule."""


class Combatant(Fighter):
    """A `Fighter` who takes turns in a fight. Each new fight object builds its own from the stored states."""

    def __init__(self, fight: BaseFight, fighter_id: str, others: dict[str, Self]) -> None:
        is_hostage = fighter_id == HOSTAGE
        sheet = fight.table.character(fight.spec.human_shield) if is_hostage else fight.sheets[fighter_id]
        super().__init__(
            sheet, fighter_id not in fight.state.foes, fight.table, fight.state.fighters[fighter_id]
        )
        self.id = fighter_id
        self.fight, self.others = fight, others
        self.is_hero = sheet is fight.hero
        self._forget_turn()

    def _forget_turn(self) -> None:
        """Resets what lasts only until the end of the turn, and so is never stored."""
        self.acted = self.reacted = self.struggled = self.stumbled = False
        self.defenseless = self.shield_swung = self.has_moved = False
        self.to_spend = NOTHING
        """The Willpower and abilities that the hero has put on their next attack."""
        self.using: Sequence[ReadyAbility] = ()
        """The abilities that were paid for at this turn's grab or struggle, which bear on its wounds."""
        self.willpower_for = ""
        """What this action's one point of Willpower has gone on: `dice` or `violence`."""
        self.vitae_spent = 0

    def end_turn(self) -> None:
        state = self.state
        # A Dodge taken as one's own action lasts until the next.
        state.dodging &= not self.reacted
        state.defense_lost = int(self.stumbled)
        if state.grappling:
            state.human_shield = ""
        self._forget_turn()

    @property
    def can_fight(self) -> bool:
        return self.fight.can_fight(self.sheet)

    def enemies(self) -> list[Self]:
        """Those of the other side who can still fight."""
        return [self.others[sheet.id] for sheet in self.fight.opponents(self.sheet)]

    @property
    def opponent(self) -> Character:
        """Someone of the other side, for a sentence to name."""
        nearest = min(self.enemies(), key=self.distance, default=None)
        return nearest.sheet if nearest else (self.fight.foes if self.friendly else self.fight.friends)[0]

    @property
    def faces_shots(self) -> bool:
        """Whether any enemy has a firearm, in hand or to pick up."""
        weapons = (foe.weapons.get(foe.state.weapon or foe.state.dropped) for foe in self.enemies())
        return any(weapon and weapon.short_range for weapon in weapons)

    def move(self, other: Fighter, metres: int) -> None:
        """Moves towards the other, as far as arm's length; or away, by a negative number."""
        here, there = self.state.position, other.state.position
        if metres := min(metres, max(0, self.distance(other) - REACH)):
            ahead = there > here or (there == here and self.friendly)
            self.state.position += metres if ahead else -metres
            self.state.concealment, self.state.cover = 0, None

    def blow(
        self,
        target: Fighter,
        strike: Strike,
        guard: frozenset[str] = NOTHING,
        abilities: Sequence[ReadyAbility] = (),
    ) -> Blow:
        """Their attack as it would be rolled now, under the fight's environmental Tilts."""
        return blow_of(self, target, strike, guard, abilities, self.fight.spec.tilts)

    def fire(self, rounds: int) -> None:
        gun = self.state.weapon
        self.state.fired[gun] = self.state.fired.get(gun, 0) + rounds

    def lose_action(self) -> Procedure[None]:
        """Being Stunned costs one action, and ends with it."""
        self.state.tilts.remove("stunned")
        self.acted, self.state.dodging = True, False
        yield remark(_("{name} is stunned, and loses the action.", name=self.name), "tilts")

    def wound(self, target: Self, hit: Hit) -> Procedure[Damage]:
        """Lands a hit on the target and on any human shield, with all that follows in a fight."""
        victims = [victim for victim in (target.human_shield, target) if victim and not victim.sheet.dead]
        damage = yield from apply_hit(target, hit)
        for victim in victims:
            if victim.sheet.dead and self.is_hero and self.fight.spec.goal:
                yield from regret_death(self.sheet)
            if victim.id == HOSTAGE:
                # A hostage has no turn on which to roll.
                yield from stay_conscious(self.fight.table, victim.sheet)
            elif victim.can_be_beaten_down and victim.state.beating > victim.sheet.dots("stamina"):
                yield from victim._become_beaten_down()
        return damage

    # Beaten Down and surrender

    @property
    def faces_death(self) -> bool:
        return self.fight.spec.deadly if self.friendly else self.fight.spec.means_to_kill

    @property
    def can_be_beaten_down(self) -> bool:
        immune = self.sheet.remorseless or self.faces_death or self.state.beaten_down or self.sheet.down
        return BEATEN_DOWN in self.fight.table.optional_rules and not immune

    def _become_beaten_down(self) -> Procedure[None]:
        self.state.beaten_down = True
        words = _("{name} is Beaten Down: each violent action now costs 1 Willpower.", name=self.name)
        yield changed(self.sheet, words, "beaten-down", "bad" if self.friendly else "good", beaten=True)

    @property
    def can_do_violence(self) -> bool:
        if not self.state.beaten_down:
            return True
        return self.willpower_for == "violence" if self.willpower_for else self.sheet.willpower > 0

    def pay_for_violence(self) -> Procedure[None]:
        """One point covers all the violence of an action, such as both moves of a grapple."""
        if self.state.beaten_down and not self.willpower_for:
            self.willpower_for = "violence"
            yield from shift_willpower(self.sheet, -1)

    def surrender(self) -> Procedure[None]:
        event = remark(_("{name} surrenders.", name=self.name), "beaten-down")
        yield from narrated(self.fight.table, event, "surrender", self.sheet, self.opponent)
        self.concede("surrendered")
        if BEATEN_DOWN in self.fight.table.optional_rules:
            yield from shift_willpower(self.sheet, 1)
            if self.friendly:
                yield from gain_beat(self.sheet)

    def concede(self, how: str) -> None:
        """Leaves the fight, having `fled` or `surrendered`. For the hero, that is the fight's outcome."""
        self.fight.leave(self.sheet, how)
        if self.is_hero:
            self.fight.state.conceded = how
