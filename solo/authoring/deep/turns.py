"""Plays single turns of real games: from one story prompt to the next, in every way or in a sample of ways."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from hashlib import blake2b
from itertools import islice
from random import Random

from msgspec import Struct, msgpack
from msgspec.structs import replace

from solo.authoring.deep.budget import Budget
from solo.authoring.deep.instructions import Instructions
from solo.authoring.deep.paths import Paths
from solo.authoring.deep.relevance import Relevance
from solo.engine.search import Answer, Observer, Offer, SearchGame, State, new_state
from solo.rules.procedure import AUTO_ID, Question, Throw
from solo.story.adventure import Adventure, Ending
from solo.story.diagnostics import Diagnostic
from solo.story.ops import Choice, Guard, Once

STEPS_A_TURN, STEPS_AN_ANSWER = 60, 20
STEPS_A_LOOP = 20_000
"""What a game costs that the engine stops for its jumps without end."""
_MOST_WAYS, _MOST_ANSWERS = 256, 2_000
_SAMPLES = 4
_BOLDNESS = (0.0, 0.3, 0.75)
_BIASES = (-9, -3, 0, 0, 3, 9)
"""A loaded die is about the lowest of so many if negative, and the highest if positive."""


class Visit(Struct, eq=False):
    """A real game at a story prompt, an ending or a fault, with the way there."""

    state: State
    choices: list[str]
    """The keys of those that are enabled."""
    fault: Diagnostic | None
    hero: str
    answers: list[Answer]
    """Since `before`."""
    before: "Visit | None" = None

    @property
    def size(self) -> int:
        """A measure of the memory that it takes, and of the work in playing on from it."""
        state, world = self.state, self.state.world
        sheets = sum(10 + len(sheet.items) for sheet in world.cast.values())
        return sheets + len(self.choices) + (len(state.variables) + len(state.visits) + len(world.spent)) // 2

    def way(self) -> list[Answer]:
        visits = [self]
        while visits[-1].before:
            visits.append(visits[-1].before)
        return [answer for visit in reversed(visits) for answer in visit.answers]


class Sightings(Observer):
    """What real games have been seen to do: the events that a warning would deny, and the faults."""

    def __init__(self) -> None:
        self.events: set[Hashable] = set()
        self.faults: dict[Hashable, Visit] = {}
        """By code and place, the visit with the fewest choices."""

    def entered(self, scene: str, previous: str) -> None:
        self.events.add(("scene" if previous else "when", scene))

    def passed(self, guard: Guard) -> None:
        self.events.add(("held", guard.at))

    def ended(self, scene: str, ending: Ending) -> None:
        self.events.add(("ending", ending.id))

    def offered(self, scene: str, offer: Offer) -> None:
        self.events.add(("menu", scene, offer.menu.key))
        self.events.update([("offered", choice.key) for choice in offer.enabled])

    def visit(self, game: SearchGame, hero: str, answers: list[Answer], before: Visit | None = None) -> Visit:
        offer, fault = game.waiting, game.fault
        if isinstance(offer, Offer):
            self.offered(game.state.frame.scene, offer)
        enabled: list[Choice] = offer.enabled if isinstance(offer, Offer) else []
        visit = Visit(game.state, [choice.key for choice in enabled], fault, hero, answers, before)
        if fault:
            key = fault.code, None if fault.code == "endless-loop" else fault.place
            if key not in self.faults or visit.state.choices < self.faults[key].state.choices:
                self.faults[key] = visit
        return visit


class _TooMany(Exception):
    pass


class Turns:
    def __init__(
        self, adventure: Adventure, relevance: Relevance, instructions: Instructions, budget: Budget
    ) -> None:
        self.adventure, self.budget = adventure, budget
        self.sightings = Sightings()
        self._random = Random(0)
        self._too_wide: set[str] = set()
        scenes = adventure.scenes.values()
        self._knows_answers = not instructions.reads_more and relevance.compares_texts_plainly()
        self._cells = None if instructions.reads_more else relevance.cells
        self._only_text = {
            op.key
            for scene in scenes
            for step, op in enumerate(scene.ops)
            if type(op) is Once and step not in relevance.steps[scene.id]
        }

    def starts(self) -> list[Visit]:
        """Each hero's game before its first turn, whose one choice is empty."""
        adventure = self.adventure
        return [
            Visit(new_state(adventure, hero.id, 0, None), [""], None, hero.id, [])
            for hero in adventure.heroes
        ]

    def after(self, visit: Visit, choice: str) -> tuple[list[Visit], bool]:
        """Where a choice leads, and whether that is everywhere that it can."""
        found: list[Visit] = []
        if choice not in self._too_wide:
            try:
                found.extend(self._every_way(visit, choice))
                return found, True
            except _TooMany:
                self._too_wide.add(choice)
        for _sample in range(_SAMPLES):
            try:
                found.append(
                    self._play(visit, choice, partial(self._at_random, self._random.choice(_BOLDNESS)))
                )
            except _TooMany:
                continue
        return found, False

    def earliest(self, visit: Visit, is_wanted: Callable[[Visit], bool]) -> Visit:
        """The first story prompt on the way to a visit that is as wanted, or else the visit itself."""
        game = SearchGame(self.adventure, new_state(self.adventure, visit.hero, 0, None))
        answers = visit.way()
        for count, answer in enumerate(answers):
            if answer.choice:
                earlier = self.sightings.visit(game, visit.hero, answers[:count])
                if is_wanted(earlier):
                    return earlier
            game.step(answer)
        return visit

    def key(self, state: State) -> bytes:
        """Games with equal keys have the same futures. It leaves out what only text reads."""
        world, cells = state.world, self._cells
        visits, variables = state.visits, state.variables
        if cells is not None:
            visits = {scene: count for scene, count in visits.items() if ("visits", scene) in cells}
            variables = {name: value for name, value in variables.items() if ("variable", name) in cells}
            elapsed = world.elapsed if ("elapsed",) in cells else 0
            world = replace(world, elapsed=elapsed, spent=world.spent - self._only_text)
        bare = replace(
            state, world=world, seed=0, drawn=0, turn=0, choices=0, visits=visits, variables=variables
        )
        # A rule may go by the order of the cast, or of what they carry.
        orders = [[key, *sheet.items] for key, sheet in world.cast.items() if sheet.system]
        return blake2b(msgpack.encode([bare, orders], order="deterministic"), digest_size=16).digest()

    def _every_way(self, visit: Visit, choice: str) -> Iterator[Visit]:
        paths = Paths()

        def next_answer(game: SearchGame) -> Answer:
            is_typed = isinstance(game.waiting, Question) and game.waiting.present_text is not None
            answer = paths.pick(game.options() or list(islice(game.throws(), _MOST_WAYS + 1)))
            if paths.estimate > _MOST_WAYS or (is_typed and not self._knows_answers):
                raise _TooMany
            return answer

        return (self._play(visit, choice, next_answer) for _run in paths)

    def _play(self, visit: Visit, choice: str, next_answer: Callable[[SearchGame], Answer]) -> Visit:
        self.budget.spend(STEPS_A_TURN + visit.size)
        answers = [Answer(choice=choice)] if choice else []
        game = SearchGame(self.adventure, visit.state, answers, observer=self.sightings)
        while isinstance(game.waiting, Question | Throw):
            if len(answers) > _MOST_ANSWERS:
                raise _TooMany
            self.budget.spend(STEPS_AN_ANSWER)
            answers.append(next_answer(game))
            game.step(answers[-1])
        found = self.sightings.visit(game, visit.hero, answers, visit)
        self.budget.spend(STEPS_A_LOOP if game.fault and game.fault.code == "endless-loop" else 0)
        return found

    def _at_random(self, boldness: float, game: SearchGame) -> Answer:
        """Takes the default unless it is bold, and loads the dice so that rare results turn up soon."""
        waiting, random = game.waiting, self._random
        if isinstance(waiting, Question):
            others = [answer for answer in game.options() if answer.option != AUTO_ID]
            is_bold = others and (random.random() < boldness or waiting.present_text is not None)
            return random.choice(others) if is_bold else Answer(option=waiting.default)
        assert isinstance(waiting, Throw)
        known, bias, sides = game.state.world.rigged_faces(waiting), random.choice(_BIASES), waiting.sides
        power = 1 / max(1, abs(bias))
        lows = [
            int((1 - random.random() ** power) * sides) % sides for _die in range(waiting.count - len(known))
        ]
        return Answer(faces=known + [sides - low if bias > 0 else 1 + low for low in lows])
