"""The abilities of both sides that bear on one attack."""

from msgspec import Struct

from solo.rules.homebrew.hooks import ATTACK, DAMAGE, DEFENSE
from solo.rules.table import Table
from solo.systems.hitos.abilities import ARMOR, Abilities, ability_steps, bearing, occasions_of
from solo.systems.hitos.sheet import Character
from solo.systems.hitos.weapons import Weapon
from solo.words import Words

ATTACK_TRAITS = ("reflexes", "combat")
ATTACK_OCCASIONS = (*occasions_of(ATTACK_TRAITS), ATTACK)


class Modifiers(Struct, frozen=True):
    """The attacker's abilities on the roll and its damage, and the target's on Defense and armor."""

    roll: Abilities = ()
    damage: Abilities = ()
    defense: Abilities = ()
    armor: Abilities = ()

    def roll_steps(self, attacker: Character, target: Character) -> list[Words]:
        return ability_steps(attacker, self.roll) + ability_steps(target, self.defense, DEFENSE)

    def damage_steps(self, attacker: Character, target: Character) -> list[Words]:
        return ability_steps(attacker, self.damage, DAMAGE) + ability_steps(target, self.armor, ARMOR)


NO_MODIFIERS = Modifiers()


def modifiers_of(
    table: Table[Character],
    attacker: Character,
    target: Character,
    weapon: Weapon,
    chosen: Abilities,
    helpless: bool,
) -> Modifiers:
    if not (attacker.own_abilities or attacker.own_gear or target.own_abilities or target.own_gear):
        return NO_MODIFIERS
    return Modifiers(
        bearing(table, attacker, ATTACK_OCCASIONS, chosen, weapon),
        bearing(table, attacker, (DAMAGE,), chosen, weapon),
        () if helpless else bearing(table, target, (DEFENSE,), chosen),
        bearing(table, target, (ARMOR,), chosen),
    )
