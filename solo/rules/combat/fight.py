"""The skeleton of a fight: its sides, its loop of rounds, playing by itself, and how it ends."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar, Generic, cast

from msgspec.structs import replace

from solo.rules.arguments import Arguments
from solo.rules.combat.foes import SpecT, foe_sheets
from solo.rules.combat.state import StateT
from solo.rules.events import Event, RoundStart, Tone
from solo.rules.odds import Outcomes, Stakes
from solo.rules.procedure import Option, Procedure, Question, ask, nothing
from solo.rules.sheet import S, Sheet
from solo.rules.table import Table
from solo.rules.verbs import AUTO, BACK, Attempt, Result, Risk
from solo.rules.view import FighterView, FightView, Row
from solo.rules.vocabulary import Vocabulary
from solo.words import Words, catalog, listed

_ = catalog(__name__)

FIGHT_OUTCOMES = Outcomes(
    Vocabulary(
        {
            "won": ("ganado", "ganada", "victoria"),
            "fled": ("huida", "huido"),
            "surrendered": ("rendición", "rendido", "rendida"),
            "lost": ("perdido", "perdida", "derrota"),
        }
    ),
    results=("won", "fled", "surrendered", "lost"),
    successes=("won",),
    fallbacks={"fled": "lost", "surrendered": "lost"},
    expected=None,
)
IDLE_ROUNDS = 10
"""After this many rounds in a row in which nobody is hurt, the sides break off."""
MOST_ROUNDS = 100

FLEE = Option("flee", _("Flee"), minor=True)
SURRENDER = Option("surrender", _("Surrender"), minor=True)
_BEGIN = Option("fight", _("Fight"))
_DOWN, _DEAD = _("down"), _("dead")
_ENDINGS: dict[str, tuple[Words, Tone]] = {
    "won": (_("The fight is won."), "good"),
    "lost": (_("The fight is lost."), "bad"),
    "fled": (_("The fight is left behind."), "mixed"),
    "surrendered": (_("The fight is given up."), "mixed"),
}


class Fight(ABC, Generic[S, SpecT, StateT]):
    """A system's rules for a fight, applied to the `FightState` of the game on the table.

    The object itself must remember nothing from one round to the next: a new one takes over wherever a
    game is copied, given the same `spec` and the copy's `state`.
    """

    rule: ClassVar[str] = ""
    """The reference entry for this system's fights."""
    reasons_gone: ClassVar[Mapping[str, Words]] = {}
    """The words for each reason that `leave` may be given."""
    state_type: type[StateT]

    def __init__(self, table: Table[S], spec: SpecT, attempt: Attempt) -> None:
        self.table = table
        self.spec = spec
        self.attempt = attempt
        self.hero = table.hero
        is_new = table.world.fight is None
        self.state = table.world.fight = self._new_state() if is_new else cast(StateT, table.world.fight)
        sheets: Mapping[str, Any] = table.world.cast | self.state.extras
        self.friends: list[S] = [sheets[friend] for friend in self.state.friends]
        self.foes: list[S] = [sheets[foe] for foe in self.state.foes]
        self.sheets = {sheet.id: sheet for sheet in self.friends + self.foes}
        if is_new:
            self.set_up()

    @classmethod
    def instruction(cls, read: Callable[[Arguments], SpecT]) -> Risk[SpecT]:
        """The `fight` instruction, to list in the system's `verbs`."""
        return Risk(("fight", "luchar"), read, cls.play, FIGHT_OUTCOMES, cls.stakes)

    @classmethod
    def play(cls, table: Table[S], spec: SpecT, attempt: Attempt) -> Procedure[Result]:
        """Plays a whole fight, or the rest of the one that is on the table."""
        fight = cls(table, spec, attempt)
        if attempt.can_go_back:
            stakes = partial(cls.stakes, table, spec, attempt)
            yield from ask(Question(cls.rule, _("Start the fight?"), [_BEGIN, BACK], _BEGIN.id, stakes))
            attempt.can_go_back = False
        outcome = attempt.forced or (yield from fight._with_auto_play(fight._rounds()))
        words, tone = _ENDINGS[outcome]
        yield Event("fight", words, cls.rule, tone, facts={"outcome": outcome, "rounds": fight.state.round})
        yield from fight.close(outcome)
        table.world.fight = None
        return fight.result(outcome)

    @classmethod
    def stakes(cls, table: Table[S], spec: SpecT, attempt: Attempt) -> Stakes:
        names = listed(foe.name for foe in foe_sheets(table, spec.foes))
        return Stakes(_("A fight with {foes}", foes=names), None, tuple(cls.details(table, spec)))

    # What a system supplies

    @classmethod
    def details(cls, table: Table[S], spec: SpecT) -> Iterable[Words]:
        """What the player is told before the fight, besides who it is with."""
        return ()

    def set_up(self) -> None:
        """Fills in the system's own fields of a new `state`."""
        return

    def open(self) -> Procedure[None]:
        """What comes before the first round, such as surprise and initiative."""
        return nothing()

    @abstractmethod
    def play_round(self) -> Procedure[None]:
        """Everyone's turn. Stop early once there is a `verdict`."""

    def close(self, outcome: str) -> Procedure[None]:
        """What the fight leaves behind. Where `attempt.forced` is set, no round was played."""
        return nothing()

    def result(self, outcome: str) -> Result:
        return Result(outcome, outcome == "won")

    def peril(self, question: Question) -> Words | None:
        """A clause that says why auto-play must leave this question to the player, whatever is advised."""
        return None

    @abstractmethod
    def status(self, fighter: S) -> Sequence[Row]:
        """How a fighter stands, in about 50 columns: wounds, ammunition, cover and the like."""

    @abstractmethod
    def progress(self) -> Hashable:
        """Any value that changes when someone is hurt, so that a stalemate can be told."""

    # What its rules can use

    @property
    def order(self) -> list[S]:
        return [self.sheets[fighter] for fighter in self.state.order]

    def is_friend(self, fighter: S) -> bool:
        return fighter.id in self.state.friends

    def can_fight(self, fighter: S) -> bool:
        return not fighter.down and fighter.id not in self.state.gone

    def opponents(self, fighter: S) -> list[S]:
        """Those of the other side who can still fight."""
        side = self.foes if self.is_friend(fighter) else self.friends
        return [other for other in side if self.can_fight(other)]

    def stays_in_story(self, fighter: S) -> bool:
        """False for one whose sheet is forgotten as the fight ends."""
        return fighter.id not in self.state.extras

    def leave(self, fighter: S, reason: str) -> None:
        """Takes someone who is not down out of the fight."""
        self.state.gone[fighter.id] = reason

    def surrender(self) -> Procedure[None]:
        self.state.conceded = "surrendered"
        return nothing()

    def ways_out(self) -> list[Option]:
        """Fleeing and surrendering, where the author has written their entries."""
        ways = (("fled", FLEE), ("surrendered", SURRENDER))
        return [option for entry, option in ways if entry in self.attempt.entries]

    def verdict(self) -> str | None:
        """The fight's outcome, or None while it goes on."""
        if not self.can_fight(self.hero):
            return self.state.conceded or "lost"
        return self.state.conceded or (None if self.opponents(self.hero) else "won")

    def view(self) -> FightView:
        return FightView(self.state.round, [self._fighter_view(fighter) for fighter in self.order])

    def _fighter_view(self, fighter: S) -> FighterView:
        gone = self.reasons_gone.get(self.state.gone.get(fighter.id, ""))
        out = _DEAD if fighter.dead else _DOWN if fighter.down else gone
        acting = fighter.id == self.state.acting
        rows = self.status(fighter)
        return FighterView(fighter.name, self.is_friend(fighter), acting, out, rows, fighter is self.hero)

    def _new_state(self) -> StateT:
        table = self.table
        foes = foe_sheets(table, self.spec.foes)
        friend_ids = [table.hero.id, *(ally.id for ally in table.allies() if ally.id not in self.spec.foes)]
        foe_ids = [foe.id for foe in foes]
        extras: dict[str, Sheet] = {foe.id: foe for foe in foes if table.world.cast.get(foe.id) is not foe}
        return self.state_type(friends=friend_ids, foes=foe_ids, order=friend_ids + foe_ids, extras=extras)

    def _rounds(self) -> Procedure[str]:
        state = self.state
        if not state.opened and not self.verdict():
            yield from self.open()
        state.opened = True
        while not (verdict := self.verdict()):
            if state.idle_rounds >= IDLE_ROUNDS or state.round >= MOST_ROUNDS:
                yield Event("fight", _("Neither side can finish it, and they break off."), self.rule)
                return "fled"
            yield RoundStart("round", _("Round {number}", number=state.round + 1), self.rule)
            state.round += 1
            before = self.progress()
            yield from self.play_round()
            state.idle_rounds = state.idle_rounds + 1 if self.progress() == before else 0
        return verdict

    def _with_auto_play(self, rounds: Procedure[str]) -> Procedure[str]:
        """Adds the fight's view and `auto` to each question. Once chosen, it takes the advice while that is safe."""
        state = self.state
        reply: object = None
        while True:
            try:
                step = rounds.send(reply)
            except StopIteration as finished:
                outcome: str = finished.value
                return outcome
            if not isinstance(step, Question):
                reply = yield step
                continue
            if state.automatic:
                reply = step.foregone()
                if reply is not None:
                    continue
                reply = step.advised()
                warning = next(option.warning for option in step.options if option.id == reply)
                if not (peril := warning or self.peril(step)):
                    continue
                yield Event(
                    "rule", _("Auto-play hands back to you: {peril}.", peril=peril), self.rule, "mixed"
                )
            reply = yield replace(step, options=[*step.options, AUTO], fight=self.view)
            state.automatic = reply == AUTO.id
            if state.automatic:
                reply = step.advised()
