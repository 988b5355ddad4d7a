"""The instruction `fight`: surprise, initiative, the round, and what anyone can do with a turn."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import ClassVar

from msgspec.structs import replace

from solo.rules.combat.fight import Fight
from solo.rules.combat.foes import foe_sheets
from solo.rules.events import Event
from solo.rules.homebrew.hooks import DEFENSE
from solo.rules.odds import Stakes, percent
from solo.rules.procedure import Procedure, Question
from solo.rules.table import Table
from solo.rules.verbs import Attempt
from solo.rules.view import Row, Stat, Tag
from solo.systems.hitos.abilities import bearing, modifier_of
from solo.systems.hitos.combat import hero_turn, initiative, tactics
from solo.systems.hitos.combat.attack import Attack, Circumstances, chance_to_fell
from solo.systems.hitos.combat.modifiers import ATTACK_OCCASIONS, ATTACK_TRAITS
from solo.systems.hitos.combat.preparation import prepare
from solo.systems.hitos.combat.spec import FightSpec, read_fight
from solo.systems.hitos.combat.state import HitosFightState
from solo.systems.hitos.dying import dying_round, resolve_dying, stabilise
from solo.systems.hitos.resistance import damage_event, harm_tone, mark
from solo.systems.hitos.sheet import Character
from solo.systems.hitos.temporary import KIND_TONES, announce, name_of
from solo.systems.hitos.view import damage_stat
from solo.systems.hitos.weapons import Weapon
from solo.words import Words, catalog, listed

_ = catalog(__name__)

_PERIL, _PERIL_IF_HURT = Fraction(1, 2), Fraction(3, 20)
"""The chances of going down at which auto-play hands back. Any gun can fell the unhurt, so they bear more."""


class HitosFight(Fight[Character, FightSpec, HitosFightState]):
    rule = "hitos.fight"
    reasons_gone: ClassVar[Mapping[str, Words]] = {"fled": _("fled")}
    state_type = HitosFightState

    @classmethod
    def details(cls, table: Table[Character], spec: FightSpec) -> Iterable[Words]:
        one_of_each = foe_sheets(table, tuple(dict.fromkeys(spec.foes)))
        return [*(_foe_summary(table, foe) for foe in one_of_each), *spec.details()]

    @classmethod
    def stakes(cls, table: Table[Character], spec: FightSpec, attempt: Attempt) -> Stakes:
        stakes = super().stakes(table, spec, attempt)
        return replace(stakes, warnings=(_("Losing may kill you."),)) if spec.lethal else stakes

    def set_up(self) -> None:
        self.state.aspect_pending = self.spec.against is not None
        for fighter in self.order:
            if self.spec.at_range or (fighter.tactics == "keeps its distance" and fighter is not self.hero):
                self.state.at_range.add(fighter.id)

    def open(self) -> Procedure[None]:
        for detail in self.spec.details():
            yield Event("rule", detail, self.rule)
        if not self._ambushers():
            yield from self._roll_initiative()

    def play_round(self) -> Procedure[None]:
        state, ambushers = self.state, self._ambushers()
        if ambushers and state.round == 2:
            yield from self._roll_initiative()
        for fighter in ambushers if ambushers and state.round == 1 else self.order:
            if self.verdict():
                break
            state.acting = fighter.id
            if fighter.unstable and fighter.id not in state.just_fell:
                yield from dying_round(self.table, fighter)
            elif self.can_fight(fighter):
                yield from hero_turn.take_turn(self) if fighter is self.hero else tactics.act(self, fighter)
        state.just_fell.clear()

    def close(self, outcome: str) -> Procedure[None]:
        if self.attempt.forced:
            for loser in {"won": self.foes, "lost": [self.hero]}.get(outcome, []):
                yield from self._knock_out(loser)
        for fighter in filter(self.stays_in_story, self.friends + self.foes):
            yield from resolve_dying(self.table, fighter, at_hand=outcome == "won")

    def peril(self, question: Question) -> Words | None:
        return self.threat() if question.rule == self.rule else None

    def threat(self) -> Words | None:
        """Says so if the foes' next blows have a real chance of putting the hero down."""
        hero = self.hero
        attackers = [foe for foe in self.opponents(hero) if tactics.next_target(self, foe) is hero]
        chance = chance_to_fell(self.table, hero, (self.plan_attack(foe, hero) for foe in attackers))
        if chance < (_PERIL_IF_HURT if hero.damage and self.state.round > 1 else _PERIL):
            return None
        return _("the next blows may put you down ({chance})", chance=percent(chance))

    def status(self, fighter: Character) -> Sequence[Row]:
        rows: list[Row] = [damage_stat(fighter)]
        if not fighter.down:
            defense = self.plan_attack(fighter, fighter).difficulty
            rows.append(Stat(_("Defense"), defense, _("unaware") if self._is_unaware(fighter) else ""))
        if fighter is self.hero:
            rows.append(Stat(_("Drama"), fighter.drama))
        if fighter.id in self.state.at_range and not fighter.down:
            rows.append(Tag(_("at range")))
        sequels = [aspect for aspect in fighter.temporary if aspect.kind == "sequel"]
        return rows + [Tag(name_of(aspect), tone=KIND_TONES["sequel"]) for aspect in sequels[-1:]]

    def progress(self) -> Hashable:
        return tuple(fighter.damage for fighter in self.friends + self.foes)

    # What the hero's menu and the others' tactics share

    def can_reach(self, attacker: Character, target: Character, weapon: Weapon | None = None) -> bool:
        return (weapon or attacker.in_hand).ranged or self.state.at_range.isdisjoint((attacker.id, target.id))

    def patients(self, fighter: Character) -> list[Character]:
        """Those of the fighter's side who need first aid."""
        return [other for other in (self.friends if self.is_friend(fighter) else self.foes) if other.unstable]

    def plan_attack(self, attacker: Character, target: Character) -> Attack:
        """The attack as it would be made now. It changes nothing until it is played."""
        circumstances = Circumstances(
            unaware=self._is_unaware(target),
            lethal=self.spec.lethal,
            against=self.spec.against if attacker is self.hero and self.state.aspect_pending else None,
            scene_aspects=self.spec.scene_aspects,
            own_listed=self.spec.own_listed,
        )
        return Attack(self.table, attacker, target, circumstances)

    def attack(self, attacker: Character, target: Character) -> Procedure[None]:
        attack = self.plan_attack(attacker, target)
        if self.hero.own_abilities or self.hero.own_gear:
            attack = yield from prepare(attack, Attempt())
        if attacker is self.hero:
            self.state.aspect_pending = False
        result = yield from attack.play()
        if result.sequel:
            yield announce(self.table, *result.sequel)
        if target.down:
            self.state.just_fell.add(target.id)

    def close_in(self, fighter: Character, target: Character) -> Procedure[None]:
        self.state.at_range -= {fighter.id, target.id}
        words = _("{name} closes in on {target}.", name=fighter.name, target=target.name)
        yield Event("rule", words, tactics.RULE)

    def hold_back(self, fighter: Character) -> Procedure[None]:
        yield Event("rule", _("{name} holds back.", name=fighter.name), tactics.RULE)

    def _is_unaware(self, fighter: Character) -> bool:
        openings = ("ambushed", "caught unaware") if self.is_friend(fighter) else ("ambush", "unaware")
        return self.state.round <= 1 and self.spec.opening in openings

    def _ambushers(self) -> list[Character]:
        return {"ambush": self.friends, "ambushed": self.foes}.get(self.spec.opening, [])

    def _roll_initiative(self) -> Procedure[None]:
        totals = {}
        for fighter in filter(self.can_fight, self.order):
            totals[fighter.id] = yield from initiative.roll(self.table, fighter)
        # The sort is stable, so the hero's side keeps its place in a full tie.
        self.state.order.sort(
            key=lambda who: (who not in totals, -totals.get(who, 0), -self.sheets[who].initiative)
        )
        names = listed(fighter.name for fighter in self.order if fighter.id in totals)
        yield Event("rule", _("The order for the whole fight: {names}.", names=names), initiative.RULE)

    def _knock_out(self, loser: Character) -> Procedure[None]:
        """Leaves the loser of a fight that was not played down, and stable."""
        if not loser.down:
            mark(loser, loser.resistance_left)
            tone = harm_tone(self.table, loser)
            yield damage_event(loser, _("{name} falls.", name=loser.name), self.rule, tone)
            yield stabilise(loser)


def _foe_summary(table: Table[Character], foe: Character) -> Words:
    return _(
        "{name}: attack +{attack}, Defense {defense}, Resistance {left}, {weapon}.",
        name=foe.name,
        attack=sum(map(foe.score, ATTACK_TRAITS)) + modifier_of(bearing(table, foe, ATTACK_OCCASIONS)),
        defense=foe.defense + modifier_of(bearing(table, foe, (DEFENSE,))),
        left=foe.resistance_left,
        weapon=foe.in_hand.label,
    )


FIGHT = HitosFight.instruction(read_fight)
