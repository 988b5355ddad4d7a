"""The state of a fight, and the things that anyone in it can do with a turn."""

from collections.abc import Hashable, Sequence

from solo.rules.events import Event
from solo.rules.fight import Fight
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.verbs import Attempt
from solo.rules.view import Row, Stat, Tag
from solo.systems.hitos.combat.attack import Attack, Circumstances
from solo.systems.hitos.combat.spec import FightSpec
from solo.systems.hitos.sheet import Character
from solo.systems.hitos.temporary import KIND_TONES, announce, name_of
from solo.systems.hitos.view import damage_stat
from solo.systems.hitos.weapons import column_for
from solo.words import catalog

_ = catalog(__name__)


def has_firearm(fighter: Character) -> bool:
    return column_for(fighter.weapon).ranged


class Skirmish(Fight[Character]):
    rule = "hitos.fight"

    def __init__(self, table: Table[Character], attempt: Attempt, spec: FightSpec) -> None:
        super().__init__(table, attempt, spec.foes)
        self.spec = spec
        self.against = spec.against
        """Until the hero's first attack."""
        self.apart = {
            fighter.id
            for fighter in self.order
            if spec.at_range or (fighter.tactics == "keeps its distance" and fighter is not self.hero)
        }
        """Those who are out of everyone's reach."""
        self.fell_in: dict[str, int] = {}
        """The round of each one's first test against death."""

    def is_unaware(self, fighter: Character) -> bool:
        caught = ("ambushed", "caught unaware") if self.is_friend(fighter) else ("ambush", "unaware")
        return self.round <= 1 and self.spec.opening in caught

    def can_reach(self, attacker: Character, target: Character) -> bool:
        return has_firearm(attacker) or not (attacker.id in self.apart or target.id in self.apart)

    def dying_beside(self, fighter: Character) -> list[Character]:
        return [other for other in (self.friends if self.is_friend(fighter) else self.foes) if other.unstable]

    def blow(self, attacker: Character, target: Character) -> Attack:
        how = Circumstances(
            unaware=self.is_unaware(target),
            lethal=self.spec.lethal,
            against=self.against if attacker is self.hero else None,
            setting=self.spec.setting,
        )
        return Attack(self.table, attacker, target, how)

    def attack(self, attacker: Character, target: Character) -> Procedure[None]:
        blow = self.blow(attacker, target)
        if attacker is self.hero:
            self.against = None
        struck = yield from blow.strike()
        if struck.sequel:
            yield announce(self.table, *struck.sequel)
        if target.down:
            self.fell_in[target.id] = self.round

    def close_in(self, fighter: Character, target: Character) -> Procedure[None]:
        self.apart -= {fighter.id, target.id}
        yield Event(
            "rule", _("{name} closes in on {target}.", name=fighter.name, target=target.name), "hitos.tactics"
        )

    def hold_back(self, fighter: Character) -> Procedure[None]:
        yield Event("rule", _("{name} holds back.", name=fighter.name), "hitos.tactics")

    def status(self, fighter: Character) -> Sequence[Row]:
        rows: list[Row] = [damage_stat(fighter)]
        if not fighter.down:
            defense = self.blow(fighter, fighter).difficulty
            rows.append(Stat(_("Defense"), defense, _("unaware") if self.is_unaware(fighter) else ""))
        if fighter is self.hero:
            rows.append(Stat(_("Drama"), fighter.drama))
        if fighter.id in self.apart and not fighter.down:
            rows.append(Tag(_("at range")))
        sequels = [aspect for aspect in fighter.temporary if aspect.kind == "sequel"]
        return rows + [Tag(name_of(aspect), tone=KIND_TONES["sequel"]) for aspect in sequels[-1:]]

    def wear(self) -> Hashable:
        return tuple(fighter.damage for fighter in self.friends + self.foes)
