"""The `fight` instruction: each round the hero makes one action roll, and the foes react to it."""

from collections.abc import Hashable, Iterable, Sequence

from msgspec.structs import replace

from solo.rules.combat.fight import Fight
from solo.rules.combat.foes import foe_sheets
from solo.rules.procedure import Procedure, Question
from solo.rules.table import Table
from solo.rules.verbs import Result
from solo.rules.view import Row, Tag
from solo.systems.blades.combat import hero_turn, tactics
from solo.systems.blades.combat.exchange import harm_of, overcome
from solo.systems.blades.combat.spec import KEEPS_AWAY, SPAR, FightSpec, read_fight
from solo.systems.blades.combat.state import BladesFightState
from solo.systems.blades.roll import close_roll
from solo.systems.blades.sheet import Scoundrel
from solo.systems.blades.teamwork import ready_allies
from solo.systems.blades.terms import position_label
from solo.systems.blades.view import foe_rows, glance
from solo.words import Words, catalog

_ = catalog(__name__)

_AT_RANGE, _IN_COVER = Tag(_("at range")), Tag(_("in cover"))
_REASONS_GONE = {"ran": _("ran"), "yielded": _("yielded")}


class BladesFight(Fight[Scoundrel, FightSpec, BladesFightState]):
    rule = "blades.fights"
    reasons_gone = _REASONS_GONE
    state_type = BladesFightState

    @classmethod
    def details(cls, table: Table[Scoundrel], spec: FightSpec) -> Iterable[Words]:
        for foe in foe_sheets(table, spec.foes):
            position = spec.position_against(foe)
            yield _.plural(
                "{name}: {n} segment to fill, {position}, level {level} harm.",
                "{name}: {n} segments to fill, {position}, level {level} harm.",
                foe.clock - foe.ticks,
                name=foe.name,
                position=position_label(position),
                level=harm_of(table, foe, spec).sized(position),
            )

    def set_up(self) -> None:
        self.state.acting = self.hero.id
        self.state.far = {foe.id for foe in self.foes if self.spec.starts_far(foe)}

    def play_round(self) -> Procedure[None]:
        outcome = None
        while not outcome and not self.verdict():
            outcome = yield from hero_turn.choose(self)
        if not self.verdict():
            yield from tactics.foes_react(self, hero_failed=outcome == "failure")

    def close(self, outcome: str) -> Procedure[None]:
        if self.attempt.forced == "won":
            for foe in self.foes:
                yield from overcome(self.table, foe, self.spec.intent)
        if self.spec.intent == SPAR:
            for foe in self.foes:
                foe.ticks, foe.down = 0, foe.dead

    def result(self, outcome: str) -> Result:
        return Result(outcome, outcome == "won", self.state.last, {"roller": self.hero.id})

    def peril(self, question: Question) -> Words | None:
        """Asked as a move is chosen, while the hero can still run or give in."""
        return hero_turn.peril(self, question.advised()) if question.rule == self.rule else None

    def status(self, fighter: Scoundrel) -> Sequence[Row]:
        if self.is_friend(fighter):
            sheltered = fighter is self.hero and self.spec.cover and self.state.far
            return [*glance(fighter), _IN_COVER] if sheltered else glance(fighter)
        if fighter.id not in self.state.far:
            return foe_rows(fighter)
        return [*foe_rows(fighter), _IN_COVER if self.spec.foe_cover else _AT_RANGE]

    def progress(self) -> Hashable:
        return tuple((fighter.ticks, len(fighter.harm), fighter.down) for fighter in self.order)

    def allies(self) -> list[Scoundrel]:
        """Those still in the fight who can assist the hero."""
        return [ally for ally in ready_allies(self.table) if self.is_friend(ally) and self.can_fight(ally)]

    def front_line(self) -> list[Scoundrel]:
        """The allies who also protect the hero, join a group action and count for scale."""
        return [ally for ally in self.allies() if ally.tactics != KEEPS_AWAY]


FIGHT = replace(BladesFight.instruction(read_fight), close=close_roll)
