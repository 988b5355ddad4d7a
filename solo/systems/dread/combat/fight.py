"""The `fight` instruction: initiative, and the passing of the turn from one fighter to the next."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cached_property, partial
from typing import ClassVar

from solo.rules.combat.fight import Fight
from solo.rules.combat.turns import option_id
from solo.rules.events import Event
from solo.rules.procedure import Option, Procedure, Question, ask
from solo.rules.table import Table
from solo.rules.view import Row, Tag
from solo.systems.dread import view
from solo.systems.dread.abilities import automatic_pool
from solo.systems.dread.combat import tactics
from solo.systems.dread.combat.actions import begin_turn
from solo.systems.dread.combat.arming import get_ready
from solo.systems.dread.combat.battlefield import Battlefield
from solo.systems.dread.combat.hero_turn import HeroTurn
from solo.systems.dread.combat.peril import peril
from solo.systems.dread.combat.spec import FightSpec, describe_fight, read_fight
from solo.systems.dread.combat.state import DreadFightState, Stance
from solo.systems.dread.contest import choose_for_contest, contest
from solo.systems.dread.health import Wounds, apply_gore, stand_up, suffer
from solo.systems.dread.odds import contest_chance
from solo.systems.dread.sheet import Survivor
from solo.systems.dread.terms import tone_of
from solo.systems.dread.weapons import WEAPONS
from solo.words import Words, catalog

_ = catalog(__name__)

INITIATIVE = "dread.initiative"
WHO_GOES_NEXT = {
    True: _("A success keeps the turn on the same side."),
    False: _("A failure hands the turn to the other side."),
}


def side_to_act(friendly: bool, succeeded: bool) -> bool:
    """Whether the hero's side goes next, after an action by a friend or a foe."""
    return friendly == succeeded


class DreadFight(Fight[Survivor, FightSpec, DreadFightState]):
    rule = "dread.fights"
    state_type = DreadFightState
    reasons_gone: ClassVar[Mapping[str, Words]] = {
        "fled": _("fled"),
        "first blood": _("gave up at first blood"),
        "overpowered": _("overpowered"),
        "exhausted": _("no strength left"),
    }

    @cached_property
    def field(self) -> Battlefield:
        return Battlefield(self)

    @classmethod
    def details(cls, table: Table[Survivor], spec: FightSpec) -> Iterable[Words]:
        return describe_fight(table, spec)

    def set_up(self) -> None:
        for fighter in self.order:
            hostile = not self.is_friend(fighter)
            spot = int(hostile and "at a distance" in self.spec.clauses)
            covered = hostile and "dug in" in self.spec.clauses
            self.state.stances[fighter.id] = Stance(spot, fighter.injured, fighter.maimed, covered)
            apply_gore(self.table, fighter)

    def open(self) -> Procedure[None]:
        for fighter in self.order:
            yield from self.field.leave_if_beaten(fighter)
        if self.verdict():
            return
        if "ambushed" not in self.spec.clauses:
            yield from get_ready(self.table)
        if self.spec.clauses.isdisjoint(("ambush", "ambushed")):
            yield from self._roll_initiative()
            return
        ours = "ambush" in self.spec.clauses
        self.state.surprise = True
        self._set_leaders(self.hero, self._foe_leader(), ours)
        words = _("Your ambush takes the initiative.") if ours else _("An ambush! They take the initiative.")
        yield Event("rule", words, INITIATIVE, tone_of(ours))

    def play_round(self) -> Procedure[None]:
        state = self.state
        if not all(self.can_fight(self.sheets[leader]) for leader in state.leaders):
            yield Event("rule", _("A leader is out, so the initiative is rolled again."), INITIATIVE)
            yield from self._roll_initiative()
        leader = self.sheets[state.leaders[0]]
        opens = self.field.can_act(leader) and not state.surprise
        actor = leader if opens else (yield from self._next_actor(self.is_friend(leader)))
        while actor:
            succeeded = yield from self._play_turn(actor)
            if self.verdict():
                break
            if self._yet_to_act(True) and self._yet_to_act(False):
                yield Event("rule", WHO_GOES_NEXT[succeeded], "dread.turns")
            actor = yield from self._next_actor(side_to_act(self.is_friend(actor), succeeded))
        state.end_round()

    def close(self, outcome: str) -> Procedure[None]:
        if self.attempt.forced == "won":
            level = "injured" if "first blood" in self.spec.clauses else "maimed"
            for foe in self.field.side(False):
                yield from suffer(self.table, foe, Wounds(level, 1), may_fall=False)
                foe.down |= level == "maimed"
        if outcome == "won":
            for friend in self.friends:
                yield from stand_up(friend)

    def peril(self, question: Question) -> Words | None:
        can_answer = any(option.id in ("pass", "take") for option in question.options)
        return peril(self.field) if can_answer else None

    def progress(self) -> Hashable:
        fighters = self.sheets.values()
        return tuple((f.bruised, f.injured, f.maimed, f.armor, self.can_fight(f)) for f in fighters)

    def status(self, fighter: Survivor) -> Sequence[Row]:
        stance = self.field.stance(fighter)
        rows: list[Row] = [view.all_wounds(fighter)]
        if not self.can_fight(fighter):
            return rows
        tags = (
            (fighter.id in self.state.leaders, _("leads")),
            (not stance.has_turn, _("turn spent")),
            (fighter.prone, _("prone")),
            (stance.covered, _("in cover")),
            (not stance.covered and not self.field.adjacent(fighter, self.hero), _("at a distance")),
            (bool(stance.aiming_at), _("aiming")),
            (bool(stance.readied_for), _("ready")),
            (stance.line_bonus is not None, _("line of fire")),
        )
        rows += view.gear(fighter, WEAPONS["unarmed"] if stance.empty_handed else fighter.wielded)
        return [*rows, *(Tag(label) for holds, label in tags if holds)]

    def _foe_leader(self) -> Survivor:
        return max(
            self.field.side(False),
            key=lambda foe: (foe.leader, automatic_pool(self.table, foe, "initiative").target),
        )

    def _roll_initiative(self) -> Procedure[None]:
        theirs = automatic_pool(self.table, self._foe_leader(), "initiative")
        pools = {
            option_id("lead", friend): automatic_pool(self.table, friend, "initiative")
            for friend in self.field.side(True)
        }
        options = [
            Option(name, pool.sheet.name, pool, partial(contest_chance, pool.strength, theirs.strength))
            for name, pool in pools.items()
        ]
        best = max(pools, key=lambda name: contest_chance(pools[name].strength, theirs.strength))
        words = _("Who leads your side, and rolls Senses against {name}?", name=theirs.sheet.name)
        answer = yield from ask(Question(INITIATIVE, words, options, options[0].id, advice=lambda: best))
        ours = yield from choose_for_contest(self.table, pools[answer], theirs, _("Who has the initiative?"))
        won = (yield from contest(self.table, ours, theirs, INITIATIVE, asks=False)).won
        self._set_leaders(ours.sheet, theirs.sheet, won)
        words = _("{name} has the initiative, and opens each round.", name=self.order[0].name)
        yield Event("rule", words, INITIATIVE, tone_of(won))

    def _set_leaders(self, ours: Survivor, theirs: Survivor, we_lead: bool) -> None:
        """Also lists the side with the initiative first, and each side's leader at its head."""
        state = self.state
        state.leaders = [ours.id, theirs.id] if we_lead else [theirs.id, ours.id]
        sides = (state.friends, state.foes) if we_lead else (state.foes, state.friends)
        state.order = [who for side in sides for who in sorted(side, key=lambda w: w not in state.leaders)]

    def _play_turn(self, actor: Survivor) -> Procedure[bool]:
        field = self.field
        yield from begin_turn(field, actor)
        turn = HeroTurn(field).play() if actor is self.hero else tactics.play_turn(field, actor)
        succeeded = yield from turn
        field.stance(actor).has_turn = False
        return succeeded

    def _yet_to_act(self, friendly: bool) -> list[Survivor]:
        return [fighter for fighter in self.field.side(friendly) if self.field.stance(fighter).has_turn]

    def _next_actor(self, friendly: bool) -> Procedure[Survivor | None]:
        """Someone of that side, or of the other once all of that side have had their turn."""
        waiting = self._yet_to_act(friendly) or self._yet_to_act(not friendly)
        if len(waiting) < 2 or not self.is_friend(waiting[0]):
            return waiting[0] if waiting else None
        by_id = {option_id("next", friend): friend for friend in waiting}
        options = [Option(name, friend.name) for name, friend in by_id.items()]
        self.state.acting = ""
        return by_id[(yield Question("dread.turns", _("Who goes next?"), options, options[0].id))]


FIGHT = DreadFight.instruction(read_fight)
