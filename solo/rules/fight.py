"""What all fights share: who is in them, the round loop, playing by themselves, and how they end."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import Generic

from solo.rules.arguments import Arguments, Clause
from solo.rules.events import Event, Tone
from solo.rules.mistakes import Mistake
from solo.rules.odds import Outcomes, Stakes
from solo.rules.procedure import Option, Procedure, Question, ask
from solo.rules.sheet import S, copy_sheet
from solo.rules.table import Table
from solo.rules.verbs import BACK, Attempt, Result
from solo.rules.view import FighterView, FightView, Row
from solo.rules.vocabulary import Vocabulary
from solo.words import Words, catalog, joined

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
MOST_FOES = 20
IDLE_ROUNDS = 10
"""After this many rounds in a row in which nobody is hurt, the sides break off."""
MOST_ROUNDS = 100

FLEE = Option("flee", _("Flee"), minor=True)
SURRENDER = Option("surrender", _("Surrender"), minor=True)
_AUTO = Option("auto", _("Let the fight play itself out"), minor=True)
_BEGIN = Option("fight", _("Fight"))
_DOWN, _DEAD = _("down"), _("dead")
_ENDINGS: dict[str, tuple[Words, Tone]] = {
    "won": (_("The fight is won."), "good"),
    "lost": (_("The fight is lost."), "bad"),
    "fled": (_("The fight is left behind."), "mixed"),
    "surrendered": (_("The fight is given up."), "mixed"),
}


def read_foes(arguments: Arguments) -> tuple[tuple[str, ...], list[Clause]]:
    """The ids of the foes, and the clauses that name none. `3 thug` is three of a stock foe."""
    foes = _read_foe(arguments.head)
    others = []
    for clause in arguments.clauses:
        if clause.names_character():
            foes += _read_foe(clause)
        else:
            others.append(clause)
    if len(foes) > MOST_FOES:
        raise Mistake("too-large", _("A fight takes at most {most} foes.", most=MOST_FOES))
    return tuple(foes), others


def _read_foe(clause: Clause) -> list[str]:
    count = clause.number(1, MOST_FOES) or 1
    return [clause.need_character().id] * count


def muster(table: Table[S], foe_ids: Sequence[str]) -> list[S]:
    """The sheets that fight. A stock foe is a fresh copy, and so is each repeat of any foe."""
    foes = []
    for index, foe_id in enumerate(foe_ids):
        foe = table.character(foe_id)
        number = foe_ids[: index + 1].count(foe_id)
        if foe.stock or number > 1:
            foe = copy_sheet(table.as_written(foe_id))
            if foe_ids.count(foe_id) > 1:
                foe.id, foe.name = f"{foe_id}_{number}", f"{foe.name} {number}"
        if foe is not table.hero:
            foes.append(foe)
    return foes


def fight_stakes(table: Table[S], foe_ids: Sequence[str], details: Sequence[Words] = ()) -> Stakes:
    names = joined(foe.name for foe in muster(table, foe_ids))
    return Stakes(_("A fight with {foes}", foes=names), None, tuple(details))


class Fight(ABC, Generic[S]):
    """One fight. It lives inside one procedure and is never saved: a resumed game replays its answers."""

    rule: str
    """The reference entry for this system's fights."""

    def __init__(self, table: Table[S], attempt: Attempt, foe_ids: Sequence[str]) -> None:
        self.table = table
        self.attempt = attempt
        self.hero = table.hero
        self._foe_ids = foe_ids
        self.foes = muster(table, foe_ids)
        self.friends = [table.hero, *(ally for ally in table.allies() if ally.id not in foe_ids)]
        self.order = [*self.friends, *self.foes]
        self.acting: S | None = None
        self.round = 0
        self.gone: dict[str, Words] = {}
        """Why each of those who are not down has stopped fighting, by id."""
        self.conceded: str | None = None
        """Set it to `fled` or `surrendered` to end the fight so."""
        self.automatic = False

    def open(self) -> Procedure[None]:
        """Surprise and initiative."""
        yield from ()

    @abstractmethod
    def play_round(self) -> Procedure[None]:
        """Everyone's turn. Stop early once there is a `verdict`."""

    def close(self, outcome: str) -> Procedure[None]:
        yield from ()

    @abstractmethod
    def status(self, fighter: S) -> Sequence[Row]:
        """Wounds, ammunition, cover and the like, in about 50 columns."""

    @abstractmethod
    def wear(self) -> Hashable:
        """Something that changes whenever anyone is hurt."""

    def stakes(self) -> Stakes:
        return fight_stakes(self.table, self._foe_ids)

    def is_friend(self, fighter: S) -> bool:
        return any(fighter is friend for friend in self.friends)

    def can_fight(self, fighter: S) -> bool:
        return not fighter.down and fighter.id not in self.gone

    def opponents(self, fighter: S) -> list[S]:
        side = self.foes if self.is_friend(fighter) else self.friends
        return [other for other in side if self.can_fight(other)]

    def ways_out(self) -> list[Option]:
        """Fleeing and surrendering, where the author has written their entries."""
        ways = (("fled", FLEE), ("surrendered", SURRENDER))
        return [option for entry, option in ways if entry in self.attempt.entries]

    def verdict(self) -> str | None:
        if not self.can_fight(self.hero):
            return self.conceded or "lost"
        return self.conceded or (None if self.opponents(self.hero) else "won")

    def view(self) -> FightView:
        return FightView(self.round, [self._fighter_view(fighter) for fighter in self.order])

    def run(self) -> Procedure[Result]:
        if self.attempt.can_go_back:
            yield from ask(Question(self.rule, _("Start the fight?"), [_BEGIN, BACK], _BEGIN.id, self.stakes))
            self.attempt.can_go_back = False
        outcome = self.attempt.forced or (yield from self._attended(self._rounds()))
        words, tone = _ENDINGS[outcome]
        yield Event("fight", words, self.rule, tone, facts={"outcome": outcome, "rounds": self.round})
        yield from self.close(outcome)
        return Result(outcome, outcome == "won")

    def _fighter_view(self, fighter: S) -> FighterView:
        out = _DEAD if fighter.dead else _DOWN if fighter.down else self.gone.get(fighter.id)
        acting = fighter is self.acting
        return FighterView(fighter.name, self.is_friend(fighter), acting, out, self.status(fighter))

    def _rounds(self) -> Procedure[str]:
        if not self.verdict():
            yield from self.open()
        idle = 0
        while not (verdict := self.verdict()):
            if idle >= IDLE_ROUNDS or self.round >= MOST_ROUNDS:
                yield Event("fight", _("Neither side can finish it, and they break off."), self.rule)
                return "fled"
            self.round += 1
            yield Event("round", _("Round {number}", number=self.round), self.rule)
            before = self.wear()
            yield from self.play_round()
            idle = idle + 1 if self.wear() == before else 0
        return verdict

    def _attended(self, rounds: Procedure[str]) -> Procedure[str]:
        """Shows the fight beside each question, and takes the advice at each once the player asks for that."""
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
            if not self.automatic:
                options = [*step.options, _AUTO]
                reply = yield Question(
                    step.rule,
                    step.words,
                    options,
                    step.default,
                    step.stakes,
                    step.advice,
                    step.dice,
                    self.view,
                )
                self.automatic = reply == _AUTO.id
            if self.automatic:
                reply = step.advised()
