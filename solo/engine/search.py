"""The engine's interface for anything that searches, such as the simulator and the deep check."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import product
from typing import Protocol, Self

from msgspec import Struct, msgpack, structs

from solo.engine.checkpoints import Answer, state_of
from solo.engine.dice import faces, stream
from solo.engine.driver import Driver, EndlessQuestions
from solo.engine.faults import Fault
from solo.engine.game import Game
from solo.engine.menus import Offer, stakes
from solo.engine.observer import Halt, Observer
from solo.engine.prompts import Prompt, make_prompt
from solo.engine.setup import new_state
from solo.engine.state import TOP, State, copy_state
from solo.engine.stepping import Position, Stepper, Stuck
from solo.engine.table import GameTable
from solo.rules.odds import Stakes
from solo.rules.procedure import Question, Throw
from solo.rules.sheet import Sheet
from solo.rules.verbs import BACK
from solo.story.adventure import Adventure
from solo.story.diagnostics import Diagnostic
from solo.story.ops import Choice

__all__ = [
    "Answer",
    "EndlessQuestions",
    "Fault",
    "GameTable",
    "Halt",
    "Observer",
    "Offer",
    "Policy",
    "Position",
    "SearchGame",
    "State",
    "Stepper",
    "Stuck",
    "new_state",
    "table_of",
]


class Policy(Protocol):
    """A simulated player."""

    def choose(self, offer: Offer) -> Choice: ...

    def answer(self, question: Question) -> str: ...


class _Replay:
    """What a clone is made from: a state that play can go on from, and the answers given since."""

    def __init__(self, present: State, origin: State) -> None:
        self._present = present
        self._origin: State | None = origin
        self.answers: list[Answer] = []

    def origin(self) -> State:
        """Clones share it, so it is never changed."""
        self._origin = self._origin or copy_state(self._present)
        return self._origin

    def restart(self) -> None:
        """Makes the present state the origin. It is copied only once `origin` is called."""
        self._origin = None
        self.answers.clear()

    def restart_now(self) -> None:
        """As `restart`, where play is about to move on."""
        self.restart()
        self.origin()


class SearchGame:
    """A game that can be cloned at any prompt, and that stops at each throw as well as at each decision.

    A rule in progress cannot be copied. So a clone starts from a copy of the state at the last story
    prompt or round of a fight, and replays the answers since.
    """

    def __init__(
        self,
        adventure: Adventure,
        origin: State,
        answers: Iterable[Answer] = (),
        *,
        confirming: bool = True,
        narrating: bool = False,
        observer: Observer | None = None,
    ) -> None:
        """Plays `answers` on a copy of `origin`. Unless it is `narrating`, it makes no events.

        If `confirming`, it asks all that a `Game` would. Otherwise it skips the questions whose only
        purpose is to offer `back`.
        """
        self.adventure = adventure
        self.state = copy_state(origin)
        self._confirming = confirming
        self._driver = Driver(
            adventure, self.state, narrating=narrating, can_go_back=confirming, observer=observer
        )
        self._replay = _Replay(self.state, origin)
        self._record()
        if origin.risk:
            self._driver.on_round = None  # The round about to begin is the origin, and needs no second copy.
        self._driver.begin()
        self._record()
        if origin.risk or origin.frame.at == TOP:
            self._restart_if_at_rest()
        for answer in answers:
            self.step(answer)

    @classmethod
    def new(cls, adventure: Adventure, hero: str | None = None, seed: int = 0) -> Self:
        return cls(adventure, new_state(adventure, hero, seed, None))

    @classmethod
    def of(cls, game: Game) -> Self:
        """A copy of a game in play, at the same prompt."""
        copy = cls(game.adventure, state_of(game.checkpoint.snapshot), game.checkpoint.answers)
        copy._driver.reseed(game.state.seed, game.state.drawn)
        return copy

    @property
    def table(self) -> GameTable:
        return self._driver.table

    @property
    def waiting(self) -> Offer | Question | Throw | None:
        """What play needs next. None at an ending, and after any fault but a stuck menu."""
        return self._driver.waiting

    @property
    def fault(self) -> Diagnostic | None:
        return self._driver.fault

    def prompt(self) -> Prompt:
        """What play is waiting for, as a player would be shown it."""
        assert self.waiting
        return make_prompt(self.table, self.waiting)

    def options(self) -> list[Answer]:
        """Each decision that can be made here, but for `back`. There are none at a throw."""
        waiting = self.waiting
        if isinstance(waiting, Offer):
            return [Answer(choice=choice.key) for choice in waiting.enabled]
        offered = waiting.options if isinstance(waiting, Question) else ()
        return [Answer(option=option.id) for option in offered if option.id != BACK.id]

    def throws(self) -> Iterator[Answer]:
        """Each way that the waiting dice can fall, all equally likely. A large pool has too many to list."""
        if isinstance(throw := self.waiting, Throw):
            rigged = self.state.world.rigged_faces(throw)
            for free in product(range(1, throw.sides + 1), repeat=throw.count - len(rigged)):
                yield Answer(faces=[*rigged, *free])

    def seeded_throw(self) -> Answer:
        """The way that the waiting dice fall by the seed, as they would in a `Game`."""
        throw, state = self.waiting, self.state
        assert isinstance(throw, Throw)
        rigged = state.world.rigged_faces(throw)
        return Answer(
            faces=rigged + faces(stream(state.seed), state.drawn, throw.count, throw.sides)[len(rigged) :]
        )

    def stakes(self, choice: Choice) -> Stakes | None:
        """What the roll in a choice's label risks, as the player is told."""
        return stakes(self.table, choice)

    def step(self, answer: Answer) -> None:
        """Plays up to the next decision or throw. Raises `Refusal` if the answer does not fit here."""
        self._replay.origin()
        self._driver.take(answer)
        if not answer.only_forces:
            self._restart_if_at_rest()

    def play(
        self,
        policy: Policy,
        choices: int,
        throws: list[Answer] | None = None,
        *,
        thrower: Callable[[State, Throw], list[int]] | None = None,
        on_round: Callable[[], None] | None = None,
    ) -> None:
        """Lets a policy play with the seed's dice, until it comes to a story prompt with its `choices` used up.

        This is the fast way, since it stops for nothing and copies nothing. Each throw is added to `throws`.
        It may raise `EndlessQuestions`. A `thrower` gives the faces in the seed's place. `on_round` is called
        as each round of a fight begins, and may raise `Halt`.
        """
        driver = self._driver
        driver.stops_at_throws, driver.log, driver.on_round = False, throws, on_round
        driver.answerer, driver.thrower = policy.answer, thrower
        driver.answer_if_automatic()
        while choices and type(offer := driver.waiting) is Offer and offer.enabled:
            choices -= 1
            driver.choose(policy.choose(offer))
        self._record()
        self._replay.restart()

    def reseed(self, seed: int) -> None:
        """Throws the dice from here on by another seed."""
        self._driver.reseed(seed)

    def clone(self, seed: int | None = None) -> Self:
        """A copy that plays on by itself. With a `seed`, its dice from here on are not this game's."""
        assert self.waiting or self.state.ending, "A game that a fault has stopped cannot be cloned."
        twin = type(self)(
            self.adventure, self._replay.origin(), self._replay.answers, confirming=self._confirming
        )
        twin._driver.reseed(*((self.state.seed, self.state.drawn) if seed is None else (seed, 0)))
        return twin

    def key(self) -> Hashable:
        """Games with equal keys have the same futures, given the same answers and faces.

        It leaves out the seed, the counters, and the visits that the story never reads. Inside a roll or
        a round it holds the answers given so far, so two ways to one position may have different keys.
        """
        state = self._replay.origin()
        visits = {
            scene: state.visits[scene] for scene in sorted(self.adventure.visits_read & set(state.visits))
        }
        answers = [structs.replace(answer, label="") for answer in self._replay.answers]
        return _hashable([structs.replace(state, seed=0, drawn=0, turn=0, choices=0, visits=visits), answers])

    def _record(self) -> None:
        """Has the driver stop at every throw and question, and keep what a clone needs."""
        driver = self._driver
        driver.stops_at_throws, driver.log, driver.on_round = (
            True,
            self._replay.answers,
            self._replay.restart_now,
        )
        driver.answerer = driver.thrower = None

    def _restart_if_at_rest(self) -> None:
        if isinstance(self.waiting, Offer) or self.state.ending:
            self._replay.restart()


def table_of(adventure: Adventure, state: State) -> GameTable:
    """A table from which to read a state that no game is playing."""
    return GameTable(adventure, state, narrating=False)


def _hashable(value: object) -> Hashable:
    """Plain data as nested tuples. A dict keeps its order, since a rule may depend on that."""
    if value is None or type(value) in (str, int, bool):
        return value
    if isinstance(value, Sheet):
        return msgpack.encode(value)
    if isinstance(value, Struct):
        return _hashable(structs.astuple(value))
    if isinstance(value, dict):
        return _hashable(tuple(value.items()))
    if isinstance(value, list | tuple):
        return tuple(map(_hashable, value))
    return frozenset(value) if isinstance(value, set) else value
