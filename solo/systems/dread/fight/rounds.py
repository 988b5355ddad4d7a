"""Initiative, and the passing of the turn from one fighter to the next."""

from functools import partial

from solo.rules.events import Event
from solo.rules.fight import FIGHT_OUTCOMES
from solo.rules.odds import Stakes
from solo.rules.procedure import Option, Procedure, Question, ask
from solo.rules.table import Table
from solo.rules.verbs import Attempt, Result, Risk
from solo.systems.dread.contest import contest
from solo.systems.dread.fight import tactics
from solo.systems.dread.fight.actions import begin_turn
from solo.systems.dread.fight.ground import Ground
from solo.systems.dread.fight.hero_turn import HeroTurn
from solo.systems.dread.fight.plays import option_id
from solo.systems.dread.fight.terms import Terms, read_terms, terms_stakes
from solo.systems.dread.odds import contest_chance
from solo.systems.dread.outcomes import tone_of
from solo.systems.dread.pool import Traits, assemble
from solo.systems.dread.sheet import Survivor
from solo.systems.dread.wounds import Wounds, stand_up, suffer
from solo.words import catalog

_ = catalog(__name__)

INITIATIVE = "dread.initiative"
_SENSES = Traits("senses")
HANDING_OVER = {
    True: _("A success keeps the turn on the same side."),
    False: _("A failure hands the turn to the other side."),
}


def side_to_act(friendly: bool, succeeded: bool) -> bool:
    """Whether the hero's side goes next, after an action by a friend or a foe."""
    return friendly == succeeded


class Combat(Ground):
    def open(self) -> Procedure[None]:
        for fighter in self.order:
            yield from self.retire_if_beaten(fighter)
        if self.verdict():
            return
        if self.terms.clauses.isdisjoint(("ambush", "ambushed")):
            yield from self._roll_initiative()
        else:
            ours = "ambush" in self.terms.clauses
            self.ambushers = self.side(ours)
            self._seat(self.hero, self._foe_leader(), ours)
            words = (
                _("Your ambush takes the initiative.") if ours else _("An ambush! They take the initiative.")
            )
            yield Event("rule", words, INITIATIVE, tone_of(ours))

    def play_round(self) -> Procedure[None]:
        for fighter in self.order:
            stance = self.stance(fighter)
            stance.has_turn, stance.owes_turn, stance.moved = not stance.owes_turn, False, False
        if not all(map(self.can_fight, self.leaders)):
            yield Event("rule", _("A leader is out, so the initiative is rolled again."), INITIATIVE)
            yield from self._roll_initiative()
        leader = self.leaders[0]
        opens = self.can_act(leader) and not self.ambushers
        actor = leader if opens else (yield from self._next(self.is_friend(leader)))
        while actor:
            succeeded = yield from self._turn(actor)
            if self.verdict():
                break
            actor = yield from self._hand_over(self.is_friend(actor), succeeded)
        self.acting, self.ambushers = None, []

    def close(self, outcome: str) -> Procedure[None]:
        if self.attempt.forced == "won":
            for foe in self.side(False):
                level = "injured" if "first blood" in self.terms.clauses else "maimed"
                yield from suffer(self.table, foe, Wounds(level, 1), steadying=False)
                foe.down |= level == "maimed"
        if outcome == "won":
            for friend in self.friends:
                yield from stand_up(friend)

    def _foe_leader(self) -> Survivor:
        return max(self.side(False), key=lambda foe: (foe.leader, assemble(foe, _SENSES).target))

    def _roll_initiative(self) -> Procedure[None]:
        theirs = assemble(self._foe_leader(), _SENSES)
        pools = {option_id("lead", friend): assemble(friend, _SENSES) for friend in self.side(True)}
        options = [
            Option(name, pool.sheet.name, pool, partial(contest_chance, pool.strength, theirs.strength))
            for name, pool in pools.items()
        ]
        keenest = max(pools, key=lambda name: pools[name].target)
        words = _("Who leads your side, and rolls Senses against {name}?", name=theirs.sheet.name)
        ours = pools[
            (yield from ask(Question(INITIATIVE, words, options, options[0].id, advice=lambda: keenest)))
        ]
        won = (yield from contest(self.table, ours, theirs, INITIATIVE)).won
        self._seat(ours.sheet, theirs.sheet, won)
        words = _("{name} has the initiative, and opens each round.", name=self.leaders[0].name)
        yield Event("rule", words, INITIATIVE, tone_of(won))

    def _seat(self, ours: Survivor, theirs: Survivor, we_lead: bool) -> None:
        self.leaders = [ours, theirs] if we_lead else [theirs, ours]
        self.order = sorted(
            [*self.friends, *self.foes],
            key=lambda fighter: (
                self.is_friend(fighter) != we_lead,
                fighter is not ours and fighter is not theirs,
            ),
        )

    def _turn(self, actor: Survivor) -> Procedure[bool]:
        yield from begin_turn(self, actor)
        succeeded = yield from HeroTurn(self).play() if actor is self.hero else tactics.play_turn(self, actor)
        self.stance(actor).has_turn = False
        return succeeded

    def _waiting(self, friendly: bool) -> list[Survivor]:
        return [fighter for fighter in self.side(friendly) if self.stance(fighter).has_turn]

    def _hand_over(self, friendly: bool, succeeded: bool) -> Procedure[Survivor | None]:
        if self._waiting(True) and self._waiting(False):
            yield Event("rule", HANDING_OVER[succeeded], "dread.turns")
        return (yield from self._next(side_to_act(friendly, succeeded)))

    def _next(self, friendly: bool) -> Procedure[Survivor | None]:
        """Someone of that side, or of the other once all of that side have had their turn."""
        waiting = self._waiting(friendly) or self._waiting(not friendly)
        if len(waiting) < 2 or not self.is_friend(waiting[0]):
            return waiting[0] if waiting else None
        by_id = {option_id("next", friend): friend for friend in waiting}
        options = [Option(name, friend.name) for name, friend in by_id.items()]
        self.acting = None
        return by_id[(yield Question("dread.turns", _("Who goes next?"), options, options[0].id))]


def _play_fight(table: Table[Survivor], terms: Terms, attempt: Attempt) -> Procedure[Result]:
    return Combat(table, attempt, terms).run()


def _stakes(table: Table[Survivor], terms: Terms, attempt: Attempt) -> Stakes:
    return terms_stakes(table, terms)


FIGHT_RISK = Risk(("fight", "luchar"), read_terms, _play_fight, FIGHT_OUTCOMES, _stakes)
