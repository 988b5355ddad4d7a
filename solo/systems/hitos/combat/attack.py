"""One attack, by anyone at anyone: the roll against Defense, its damage and its Sequel."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from solo.rules.combat.narration import Telling
from solo.rules.events import Die, Event
from solo.rules.odds import Odds, Stakes, percent
from solo.rules.procedure import Procedure, throw
from solo.rules.table import Table
from solo.systems.hitos.abilities import Abilities, favor_of, modifier_of
from solo.systems.hitos.aspects import AspectScope
from solo.systems.hitos.check import Check, mode_of, parts_of, sum_of
from solo.systems.hitos.combat.modifiers import ATTACK_TRAITS, NO_MODIFIERS, modifiers_of
from solo.systems.hitos.combat.narration import blow_sentence, damage_summary, massive_test_summary, narrate
from solo.systems.hitos.dice import SIDES, Dice, Mode
from solo.systems.hitos.explain import parts_words, roll_event
from solo.systems.hitos.health import MASSIVE_TEST, after_wound, chance_to_fall, fall_warning, wound
from solo.systems.hitos.invocation import aspect_details, hero_throw, npc_throw, opponent_throw
from solo.systems.hitos.odds import AvoidHit, Chances, Goal, MeetDifficulty, roll_chances
from solo.systems.hitos.offers import pay
from solo.systems.hitos.payoff import NO_PAYOFF, Payoff
from solo.systems.hitos.resistance import harm_tone, is_on_our_side
from solo.systems.hitos.sheet import Character, Temporary
from solo.systems.hitos.shrug_off import offer_to_shrug_off
from solo.systems.hitos.temporary import aspect_against, grant, use_aspect_against
from solo.systems.hitos.terms import BLOW_OUTCOMES, MIRRORED, SUCCESSES
from solo.systems.hitos.weapons import Weapon, damage_chances, damage_of, shifted, work_out_damage
from solo.words import Term, Words, catalog, joined

_ = catalog(__name__)

RULE = "hitos.attack"
UNAWARE_PENALTY = 2
HELPLESS_DIFFICULTY = 5

_WEAPONS_RULE = "hitos.weapons"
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

    weapon: Weapon | None = None
    modifier: int = 0
    unaware: bool = False
    helpless: bool = False
    lethal: bool = True
    against: Words | None = None
    listed_aspects: tuple[str, ...] | None = None
    scene_aspects: tuple[str | Term, ...] = ()
    own_listed: frozenset[str] = frozenset()
    abilities: Abilities = ()
    """Those that the hero has chosen, whether attacking or attacked."""


class AttackResult(Struct):
    outcome: str
    """From the attacker's side."""
    total: int
    damage: int = 0
    sequel: tuple[Character, Temporary] | None = None
    """A new Sequel and its holder. The caller announces it, since an entry may name it first."""


class Attack:
    """An attack that is about to be made. Only `play` changes anything."""

    def __init__(
        self, table: Table[Character], attacker: Character, target: Character, how: Circumstances
    ) -> None:
        self.table, self.attacker, self.target, self.how = table, attacker, target, how
        self.weapon = how.weapon or attacker.in_hand
        self.is_helpless = how.helpless or target.down
        self._modifiers = added = modifiers_of(
            table, attacker, target, self.weapon, how.abilities, self.is_helpless
        )
        self._parts = parts_of(attacker, ATTACK_TRAITS, how.modifier, added.roll)
        self.bonus = sum_of(self._parts)
        self.difficulty = (
            HELPLESS_DIFFICULTY if self.is_helpless else target.defense - UNAWARE_PENALTY * how.unaware
        )
        self._damage_bonus, self._armor, self._favor = (
            attacker.damage_bonus(self.weapon),
            target.protection,
            0,
        )
        if added is not NO_MODIFIERS:
            self.difficulty += modifier_of(added.defense)
            self._damage_bonus += modifier_of(added.damage)
            self._armor += modifier_of(added.armor)
            self._favor = favor_of(added.roll) - favor_of(added.defense)
        self._damage_modifier = self._damage_bonus - self._armor

    def changed(self, **circumstances: object) -> "Attack":
        return Attack(self.table, self.attacker, self.target, replace(self.how, **circumstances))

    @property
    def _mode(self) -> Mode:
        by_hero = self.attacker is self.table.hero
        return mode_of(self._favor, aspect_against(self.attacker, self.how.against) if by_hero else None)

    def chances(self) -> Chances:
        """The hero's chance of each outcome, if they invoke and cancel nothing."""
        chances = roll_chances(MeetDifficulty(self.difficulty - self.bonus), self._mode)
        return {MIRRORED[o]: p for o, p in chances.items()} if self.target is self.table.hero else chances

    def damage_chances(self) -> Mapping[int, Fraction]:
        """The chance of each damage above 0, on the same terms."""
        return damage_chances(self.weapon, self._mode, self.difficulty - self.bonus, self._damage_modifier)

    def hurt_chance(self) -> Fraction:
        return sum(self.damage_chances().values(), Fraction(0))

    def stakes(self) -> Stakes:
        check, hero = self._check(), self.table.hero
        at_hero, chance = self.target is hero, percent(self.hurt_chance())
        values = {"weapon": self.weapon.label, "damage": self.damage_words(), "chance": chance}
        details: list[Words] = [
            _("Damage ({weapon}): {damage}; {chance} to hurt you.", **values)
            if at_hero
            else _("Damage ({weapon}): {damage}; {chance} to hurt.", **values)
        ]
        if self.attacker is hero:
            details += aspect_details(self.table, check, aspect_against(hero, self.how.against))
        warnings: tuple[Words, ...] = ()
        if at_hero and (fall := chance_to_fell(self.table, hero, [self])):
            kills = _("It may kill you: {chance} to leave you dying.", chance=percent(fall))
            fells = _("It may put you down: {chance}.", chance=percent(fall))
            warnings = (kills if self.how.lethal else fells,)
        name, parts = self.attacker.name, parts_words(check.parts)
        summary = _("{name} attacks: {parts}, against {aim}", name=name, parts=parts, aim=check.aim)
        odds = Odds(BLOW_OUTCOMES, self.chances(), _("to avoid the blow") if at_hero else "", at_hero)
        return Stakes(summary, odds, tuple(details), warnings)

    def damage_words(self) -> Words:
        return shifted(self.weapon, mode_of(self._favor)).damage_words(self._damage_bonus, -self._armor)

    def play(self, forced: str | None = None, payoff: Payoff = NO_PAYOFF) -> Procedure[AttackResult]:
        check, table = self._check(payoff), self.table
        if self.how.abilities:
            yield from pay(table, self.how.abilities)
            if table.hero.down:
                return AttackResult("failure", 0)
        against = use_aspect_against(table.hero, self.how.against) if self.attacker is table.hero else None
        dice = Dice(_TYPICAL_DICE[forced]) if forced else (yield from self._throw(check, against))
        outcome = forced or dice.reading.outcome(self.difficulty - check.bonus)
        result, target = AttackResult(outcome, check.total(dice)), self.target
        difficulty, was_down, left = self.difficulty, target.down, target.resistance_left
        telling = Telling(table)
        result.damage = yield from telling.hold(self._land(check, dice, outcome, thrown=not forced))
        if table.narrating:
            yield from self._tell(telling, result, difficulty, collapsed=target.down and result.damage < left)
        if result.damage:
            yield from self._after_wound(was_down)
        holder = {"critical": target, "fumble": self.attacker}.get(outcome)
        if holder and not holder.dead:
            result.sequel = holder, grant(table, holder, "sequel", dice.is_triple)
        return result

    def _check(self, payoff: Payoff = NO_PAYOFF) -> Check:
        how, at_hero = self.how, self.target is self.table.hero
        need = self.difficulty - self.bonus
        goal = AvoidHit(need) if at_hero else MeetDifficulty(need)
        traits, opponent = (_DEFENSE_TRAITS, self.attacker) if at_hero else (ATTACK_TRAITS, self.target)
        scope = AspectScope(traits, how.listed_aspects, how.scene_aspects, opponent, how.own_listed)
        margin = None if at_hero else partial(self._more_damage, payoff.damage)
        check = Check(self.attacker, self._parts, goal, self._difficulty_words(), scope, payoff, margin)
        if self._modifiers is not NO_MODIFIERS:
            check.favor, check.notes = self._favor, self._modifiers.roll_steps(self.attacker, self.target)
        return check

    def _more_damage(self, is_read: bool, dice: Dice) -> Words | None:
        """What an aspect would add to a hit, unless the target falls to it as it is or cannot be hurt."""
        now = damage_of(self.weapon, dice, self._damage_modifier)
        least, most = (self._damage_invoked(faces) for faces in (dice.faces, (SIDES,) * 3))
        if most <= max(0, now) or (now >= max(1, self.target.resistance_left) and not is_read):
            return None
        if least <= max(0, now) or shifted(self.weapon, "for").extra_dice:
            return _("reroll any dice, for more damage")
        return _("{least} damage or more, not {now}", least=least, now=max(0, now))

    def _damage_invoked(self, faces: Sequence[int]) -> int:
        """The most that these faces could deal with an aspect in favour."""
        dice = Dice(faces)
        dice.apply_aspect("for", (), ())
        extra = SIDES * shifted(self.weapon, "for").extra_dice
        return damage_of(self.weapon, dice, self._damage_modifier) + extra

    def _danger(self, goal: Goal, dice: Dice) -> Words:
        """The warning for letting these dice of an attack on the hero stand."""
        if goal.chance(dice.reading):
            return ""
        most = damage_of(self.weapon, dice, self._damage_modifier) + SIDES * self.weapon.extra_dice
        return fall_warning(self.target, max(0, most), self.how.lethal)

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
        if self.target is self.table.hero:
            return opponent_throw(self.table, check, partial(self._danger, check.goal))
        return npc_throw(check)

    def _roll_event(self, check: Check, dice: Dice, outcome: str) -> Event:
        damage_known = outcome in SUCCESSES and not shifted(self.weapon, dice.mode).extra_dice
        working = self._work_out_damage(dice, [])[1] if damage_known else []
        at_friend = self.attacker is not self.table.hero and is_on_our_side(self.table, self.target)
        for_hero = MIRRORED[outcome] if at_friend else outcome
        return roll_event(check, dice, for_hero, RULE, working, _VERDICTS[outcome])

    def _work_out_damage(self, dice: Dice, extra: list[int]) -> tuple[int, list[Words]]:
        damage, why = work_out_damage(self.weapon, dice, self._damage_bonus, self._armor, extra)
        if self._modifiers is not NO_MODIFIERS:
            why[:0] = self._modifiers.damage_steps(self.attacker, self.target)
        return damage, why

    def _land(self, check: Check, dice: Dice, outcome: str, thrown: bool) -> Procedure[int]:
        """Reports the throw and marks its damage, which it returns."""
        if thrown and self.table.narrating:
            yield self._roll_event(check, dice, outcome)
        if outcome not in SUCCESSES:
            return 0
        extra = yield from throw(shifted(self.weapon, dice.mode).extra_dice, SIDES, _("extra damage"))
        damage, why = self._work_out_damage(dice, extra)
        if extra:
            words = _("Extra damage: {points}.", points=sum(extra))
            shown = [Die(SIDES, face, "counts") for face in extra]
            yield Event("roll", words, _WEAPONS_RULE, dice=shown, why=why, facts={"damage": damage})
        if damage:
            yield from wound(self.table, self.target, damage, why)
        else:
            words = _("{name}'s armor stops the blow.", name=self.target.name)
            yield Event("rule", words, _WEAPONS_RULE, why=why)
        return damage

    def _tell(
        self, telling: Telling, result: AttackResult, difficulty: int, collapsed: bool
    ) -> Procedure[None]:
        table, target, hit = self.table, self.target, result.outcome in SUCCESSES
        sentence = blow_sentence(table, self.attacker, target, self.weapon, result.damage if hit else None)
        rolled: Words = _("{total} against {difficulty}", total=result.total, difficulty=difficulty)
        if result.outcome == "critical":
            rolled = _VERDICTS["critical"]
        came_to = damage_summary(target, result.damage, collapsed) if hit else _VERDICTS[result.outcome]
        tone = harm_tone(table, target) if result.damage else "neutral"
        for event in telling.tell(sentence, joined((rolled, came_to), " · "), RULE, tone):
            if isinstance(event, Event) and event.type == "roll" and event.rule == MASSIVE_TEST.rule:
                event.brief = massive_test_summary(event, MASSIVE_TEST.difficulty)
            yield event

    def _after_wound(self, was_down: bool) -> Procedure[None]:
        table, target = self.table, self.target
        if not was_down:
            yield from offer_to_shrug_off(table, target, self.how.lethal)
            if target.down:
                yield from narrate(table, "fall", target, self.attacker, RULE)
        yield from after_wound(table, target, self.how.lethal, was_down)


def chance_to_fell(table: Table[Character], target: Character, attacks: Iterable[Attack]) -> Fraction:
    """The chance that these attacks, one after another, put their target down, if no drama is spent."""
    blows = tuple(tuple(attack.damage_chances().items()) for attack in attacks)
    return chance_to_fall(target.stamina, MASSIVE_TEST.chance(table, target), target.resistance_left, blows)
