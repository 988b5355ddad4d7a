"""One attack, by anyone at anyone: the roll against Defense, its damage and its Sequel."""

from msgspec import Struct

from solo.rules.events import Die, Event
from solo.rules.odds import Odds, Stakes
from solo.rules.procedure import Procedure, throw
from solo.rules.table import Table
from solo.systems.hitos.aspects import AspectScope
from solo.systems.hitos.check import Check, parts_of, sum_of
from solo.systems.hitos.dice import SIDES, Dice
from solo.systems.hitos.explain import parts_words, roll_event
from solo.systems.hitos.health import take_damage
from solo.systems.hitos.invocation import aspect_details, hero_throw, npc_throw, opponent_throw
from solo.systems.hitos.odds import AvoidHit, Chances, MeetDifficulty, roll_chances
from solo.systems.hitos.resistance import is_on_our_side
from solo.systems.hitos.sheet import Character, Temporary
from solo.systems.hitos.temporary import aspect_against, grant, next_mode, use_aspect_against
from solo.systems.hitos.terms import BLOW_OUTCOMES, MIRRORED, SUCCESSES
from solo.systems.hitos.weapons import WEAPONS, column_for, work_out_damage
from solo.words import Term, Words, catalog

_ = catalog(__name__)

RULE = "hitos.attack"
UNAWARE_PENALTY = 2
HELPLESS_DIFFICULTY = 5

_WEAPONS_RULE = "hitos.weapons"
_ATTACK_TRAITS = ("reflexes", "combat")
_DEFENSE_TRAITS = ("reflexes", "combat", "fitness")
_VERDICTS = {
    "critical": _("a critical hit"),
    "success": _("a hit"),
    "failure": _("a miss"),
    "fumble": _("a fumble"),
}
_TYPICAL_DICE = {"critical": (5, 10, 10), "success": (3, 6, 8), "failure": (2, 4, 7), "fumble": (1, 1, 6)}
"""What damage is read from when an outcome is dictated and nothing is thrown."""


class Circumstances(Struct):
    """What an instruction's clauses, or the state of a fight, add to an attack."""

    weapon: str | None = None
    modifier: int = 0
    unaware: bool = False
    helpless: bool = False
    lethal: bool = True
    against: Words | None = None
    listed_aspects: tuple[str, ...] | None = None
    scene_aspects: tuple[str | Term, ...] = ()


class AttackResult(Struct):
    outcome: str
    """From the attacker's side."""
    total: int
    damage: int = 0
    sequel: tuple[Character, Temporary] | None = None
    """A new Sequel and its holder. The caller announces it, since an entry may name it first."""


class Attack(Struct):
    """An attack that is about to be made. Only `play` changes anything."""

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
        if self.is_helpless:
            return HELPLESS_DIFFICULTY
        return self.target.defense - UNAWARE_PENALTY * self.how.unaware

    def chances(self) -> Chances:
        """The hero's chance of each outcome, if they invoke and cancel nothing."""
        hero = self.table.hero
        mode = next_mode(hero, self.how.against) if self.attacker is hero else "plain"
        return roll_chances(self._check().goal, mode)

    def stakes(self) -> Stakes:
        check, hero = self._check(), self.table.hero
        details = [self.damage_words()]
        if self.attacker is hero:
            details += aspect_details(self.table, check, aspect_against(hero, self.how.against))
        name, parts = self.attacker.name, parts_words(check.parts)
        summary = _("{name} attacks: {parts}, against {aim}", name=name, parts=parts, aim=check.aim)
        return Stakes(summary, Odds(BLOW_OUTCOMES, self.chances()), tuple(details))

    def damage_words(self) -> Words:
        formula = column_for(self.weapon).formula
        if bonus := self.attacker.damage_bonus(self.weapon):
            formula += f" + {bonus}"
        if self.target.armor:
            formula += f" − {self.target.armor}"
        return _("Damage {formula} ({weapon})", formula=formula, weapon=WEAPONS.label(self.weapon))

    def play(self, forced: str | None = None) -> Procedure[AttackResult]:
        check, table = self._check(), self.table
        against = use_aspect_against(table.hero, self.how.against) if self.attacker is table.hero else None
        if forced:
            dice, outcome = Dice(_TYPICAL_DICE[forced]), forced
        else:
            dice = yield from self._throw(check, against)
            outcome = dice.reading.outcome(self.difficulty - check.bonus)
            if table.narrating:
                yield self._roll_event(check, dice, outcome)
        result = AttackResult(outcome, check.total(dice))
        if outcome in SUCCESSES:
            result.damage = yield from self._deal_damage(dice)
        holder = {"critical": self.target, "fumble": self.attacker}.get(outcome)
        if holder and not holder.dead:
            result.sequel = holder, grant(table, holder, "sequel", dice.is_triple)
        return result

    def _check(self) -> Check:
        how, at_hero = self.how, self.target is self.table.hero
        parts = parts_of(self.attacker, _ATTACK_TRAITS, how.modifier)
        need = self.difficulty - sum_of(parts)
        goal = AvoidHit(need) if at_hero else MeetDifficulty(need)
        traits, opponent = (_DEFENSE_TRAITS, self.attacker) if at_hero else (_ATTACK_TRAITS, self.target)
        scope = AspectScope(traits, how.listed_aspects, how.scene_aspects, opponent)
        return Check(self.attacker, parts, goal, self._difficulty_words(), scope, keep_last_drama=True)

    def _difficulty_words(self) -> Words:
        values = {"name": self.target.name, "difficulty": self.difficulty}
        if self.is_helpless:
            return _("{name}, helpless: difficulty {difficulty}", **values)
        if self.how.unaware:
            return _("{name}'s Defense {difficulty}, with −2 for being unaware", **values)
        return _("{name}'s Defense {difficulty}", **values)

    def _throw(self, check: Check, against: Words | None) -> Procedure[Dice]:
        if self.attacker is self.table.hero:
            return hero_throw(self.table, check, against)
        return opponent_throw(self.table, check) if self.target is self.table.hero else npc_throw(check)

    def _roll_event(self, check: Check, dice: Dice, outcome: str) -> Event:
        damage_known = outcome in SUCCESSES and not column_for(self.weapon, dice.mode).extra_dice
        working = self._work_out_damage(dice, [])[1] if damage_known else []
        at_friend = self.attacker is not self.table.hero and is_on_our_side(self.table, self.target)
        for_hero = MIRRORED[outcome] if at_friend else outcome
        return roll_event(check, dice, for_hero, RULE, working, _VERDICTS[outcome])

    def _work_out_damage(self, dice: Dice, extra: list[int]) -> tuple[int, list[Words]]:
        bonus = self.attacker.damage_bonus(self.weapon)
        return work_out_damage(self.weapon, dice, bonus, self.target.armor, extra)

    def _deal_damage(self, dice: Dice) -> Procedure[int]:
        extra = yield from throw(column_for(self.weapon, dice.mode).extra_dice, SIDES, _("extra damage"))
        damage, why = self._work_out_damage(dice, extra)
        if extra:
            words = _("Extra damage: {points}.", points=sum(extra))
            shown = [Die(SIDES, face, "counts") for face in extra]
            yield Event("roll", words, _WEAPONS_RULE, dice=shown, why=why, facts={"damage": damage})
        if not damage:
            words = _("{name}'s armor stops the blow.", name=self.target.name)
            yield Event("rule", words, _WEAPONS_RULE, why=why)
        yield from take_damage(self.table, self.target, damage, self.how.lethal, why)
        return damage
