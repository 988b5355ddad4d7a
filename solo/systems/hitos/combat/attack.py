"""One attack, by anyone at anyone: the roll against Defense, its damage and its Sequel."""

from collections.abc import Sequence

from msgspec import Struct

from solo.rules.events import Die, Event
from solo.rules.procedure import Procedure, throw
from solo.rules.table import Table
from solo.systems.hitos.aspects import AspectScope
from solo.systems.hitos.check import Check, parts_of, sum_of
from solo.systems.hitos.dice import SIDES, Dice
from solo.systems.hitos.explain import roll_event
from solo.systems.hitos.health import take_damage
from solo.systems.hitos.invocation import hero_throw, npc_throw, opponent_throw, use_aspect_against
from solo.systems.hitos.odds import AvoidHit, MeetDifficulty
from solo.systems.hitos.resistance import is_on_our_side
from solo.systems.hitos.sheet import Character, Temporary
from solo.systems.hitos.temporary import grant
from solo.systems.hitos.terms import MIRRORED, OUTCOMES
from solo.systems.hitos.weapons import WEAPONS, column_for
from solo.words import Term, Words, catalog, joined

_ = catalog(__name__)

RULE = "hitos.attack"
UNAWARE_PENALTY = 2
HELPLESS_DIFFICULTY = 5

_TRAITS = ("reflexes", "combat")
_GUARDING = ("reflexes", "combat", "fitness")
_VERDICTS = {
    "critical": _("a critical hit"),
    "success": _("a hit"),
    "failure": _("a miss"),
    "fumble": _("a fumble"),
}
_TYPICAL_DICE = {"critical": (5, 10, 10), "success": (3, 6, 8), "failure": (2, 4, 7), "fumble": (1, 1, 6)}
"""What damage is read from when an outcome is dictated and nothing is thrown."""


class Circumstances(Struct):
    """What an author or a fight says about a blow."""

    weapon: str | None = None
    modifier: int = 0
    unaware: bool = False
    helpless: bool = False
    lethal: bool = True
    against: Words | None = None
    listed_aspects: tuple[str, ...] | None = None
    setting: tuple[str | Term, ...] = ()


class AttackResult(Struct):
    outcome: str
    """The attacker's."""
    total: int
    damage: int = 0
    sequel: tuple[Character, Temporary] | None = None
    """Left for the caller to announce, since an entry may name it."""


def work_out_damage(
    weapon: str, dice: Dice, bonus: int, armor: int, extra: Sequence[int] = ()
) -> tuple[int, list[Words]]:
    """The damage after armor, and its working."""
    usual, column = column_for(weapon), column_for(weapon, dice.mode)
    points = [*column.points(dice.faces, dice.mode), *extra]
    damage = max(0, sum(points) + bonus - armor)
    why: list[Words] = [
        _(
            "The weapon ({weapon}) deals {formula}, where m, C and M are the low, middle and high dice.",
            weapon=WEAPONS.label(weapon),
            formula=usual.formula,
        )
    ]
    if column is not usual:
        why.append(_("The aspect moves that one column, to {formula}.", formula=column.formula))
    why.append(
        _(
            "{dice} + {bonus} (bonus) − {armor} (armor) leaves {damage} damage.",
            dice=joined(points, " + "),
            bonus=bonus,
            armor=armor,
            damage=damage,
        )
    )
    return damage, why


class Attack(Struct):
    table: Table[Character]
    attacker: Character
    target: Character
    how: Circumstances

    @property
    def weapon(self) -> str:
        return self.how.weapon or self.attacker.weapon

    @property
    def is_helpless(self) -> bool:
        return self.how.helpless or self.target.down

    @property
    def difficulty(self) -> int:
        return (
            HELPLESS_DIFFICULTY
            if self.is_helpless
            else self.target.defense - UNAWARE_PENALTY * self.how.unaware
        )

    @property
    def need(self) -> int:
        return self.difficulty - sum_of(parts_of(self.attacker, _TRAITS, self.how.modifier))

    @property
    def damage_bonus(self) -> int:
        return self.attacker.ranged_bonus if column_for(self.weapon).ranged else self.attacker.melee_bonus

    def check(self) -> Check:
        how, at_hero = self.how, self.target is self.table.hero
        parts = parts_of(self.attacker, _TRAITS, how.modifier)
        bonus = sum_of(parts)
        need = self.difficulty - bonus
        traits, opponent = (_GUARDING, self.attacker) if at_hero else (_TRAITS, self.target)
        scope = AspectScope(traits, how.listed_aspects, how.setting, opponent)
        return Check(
            self.attacker,
            parts,
            bonus,
            AvoidHit(need) if at_hero else MeetDifficulty(need),
            self._aim(),
            scope,
            keep_last_drama=True,
        )

    def damage_formula(self) -> Words:
        formula = column_for(self.weapon).formula
        if self.damage_bonus:
            formula += f" + {self.damage_bonus}"
        if self.target.armor:
            formula += f" − {self.target.armor}"
        return _("Damage {formula} ({weapon})", formula=formula, weapon=WEAPONS.label(self.weapon))

    def strike(self, forced: str | None = None) -> Procedure[AttackResult]:
        check, table = self.check(), self.table
        against = use_aspect_against(table.hero, self.how.against) if self.attacker is table.hero else None
        if forced:
            dice, outcome = Dice(_TYPICAL_DICE[forced]), forced
        else:
            dice = yield from self._throw(check, against)
            outcome = dice.reading.outcome(self.difficulty - check.bonus)
            if table.narrating:
                yield self._event(check, dice, outcome)
        struck = AttackResult(outcome, check.total(dice))
        if outcome in OUTCOMES.successes:
            struck.damage = yield from self._land(dice)
        holder = {"critical": self.target, "fumble": self.attacker}.get(outcome)
        if holder and not holder.dead:
            struck.sequel = holder, grant(table, holder, "sequel", dice.is_triple)
        return struck

    def _reckon(self, dice: Dice, extra: Sequence[int] = ()) -> tuple[int, list[Words]]:
        return work_out_damage(self.weapon, dice, self.damage_bonus, self.target.armor, extra)

    def _aim(self) -> Words:
        name, difficulty = self.target.name, self.difficulty
        if self.is_helpless:
            return _("{name}, helpless: difficulty {difficulty}", name=name, difficulty=difficulty)
        if self.how.unaware:
            return _(
                "{name}'s Defense {difficulty}, with −2 for being unaware", name=name, difficulty=difficulty
            )
        return _("{name}'s Defense {difficulty}", name=name, difficulty=difficulty)

    def _throw(self, check: Check, against: Words | None) -> Procedure[Dice]:
        if self.attacker is self.table.hero:
            return hero_throw(self.table, check, against)
        return opponent_throw(self.table, check) if self.target is self.table.hero else npc_throw(check)

    def _event(self, check: Check, dice: Dice, outcome: str) -> Event:
        more = (
            self._reckon(dice)[1]
            if outcome in OUTCOMES.successes and not column_for(self.weapon, dice.mode).extra_dice
            else []
        )
        at_friend = self.attacker is not self.table.hero and is_on_our_side(self.table, self.target)
        return roll_event(
            check, dice, MIRRORED[outcome] if at_friend else outcome, RULE, more, _VERDICTS[outcome]
        )

    def _land(self, dice: Dice) -> Procedure[int]:
        extra = yield from throw(column_for(self.weapon, dice.mode).extra_dice, SIDES, _("extra damage"))
        damage, why = self._reckon(dice, extra)
        if extra:
            shown = [Die(SIDES, face, "counts") for face in extra]
            yield Event(
                "roll",
                _("Extra damage: {points}.", points=sum(extra)),
                "hitos.weapons",
                dice=shown,
                why=why,
                facts={"damage": damage},
            )
        if not damage:
            yield Event(
                "rule", _("{name}'s armor stops the blow.", name=self.target.name), "hitos.weapons", why=why
            )
        yield from take_damage(self.table, self.target, damage, self.how.lethal, why)
        return damage
