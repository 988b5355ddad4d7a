"""The table that a game is played on, which is also what its expressions read."""

from collections.abc import Mapping, Sequence
from copy import copy
from random import Random
from typing import Any, cast

from msgspec import field

from solo.engine.dice import faces, stream
from solo.engine.observer import Observer
from solo.engine.state import State
from solo.engine.typed_answers import text_of_answer, text_question
from solo.rules.events import Event
from solo.rules.homebrew.model import Ability, Homebrew
from solo.rules.mistakes import Mistake
from solo.rules.procedure import PickThrow, Procedure, Question, Throw
from solo.rules.registry import get_system
from solo.rules.sheet import Sheet, Value, copy_without_lines
from solo.rules.system import System
from solo.rules.table import Table
from solo.rules.verbs import Verb
from solo.story import turning_points
from solo.story.adventure import Adventure
from solo.story.common_verbs import as_cost
from solo.story.expressions import Expression, Template, printed
from solo.story.homebrew.definitions import AbilityReadings, read_instructions
from solo.story.ops import TYPED, Do, Roll, Say, Text
from solo.story.prose import Run, Shape, plain, tidy
from solo.story.readings import Reading
from solo.words import Deferred, Words, catalog

_ = catalog(__name__)

_STORY_DICE = _("the story")
_NARRATION_DICE = 2**33
"""Where narration starts in the stream of printed dice, well clear of the text and the labels."""


class Passage(Deferred):
    """A block of story text: the words of a `text` event, and a choice's label."""

    runs: Sequence[Run]
    shape: Shape = field(default_factory=Shape)

    def __str__(self) -> str:
        return plain(self.runs)


class _Systems(dict[str, System[Any]]):
    def __missing__(self, system_id: str) -> System[Any]:
        return self.setdefault(system_id, get_system(system_id))


class _NeedInput(Exception):
    def __init__(self, request: Throw | Question) -> None:
        self.request = request


class GameTable(Table[Any]):
    """The rules' `Table` for a game of an adventure. It also gathers the story's text and the events."""

    def __init__(
        self, adventure: Adventure, state: State, narrating: bool, observer: Observer | None = None
    ) -> None:
        self.adventure = adventure
        super().__init__(state.world, _Systems(), adventure.clocks, adventure.optional_rules, narrating)
        self.state = state
        self.free_play, self.story_language = adventure.free_play, adventure.language
        self.variables = state.variables
        self.visits = state.visits
        self.events: list[Event] = []
        self.observer = observer
        self.open_paragraph = -1
        """The paragraph whose passage more text would extend."""
        self._open_runs: list[Run] = []
        self._supplied: list[list[int]] | None = None
        self._printed = 0
        self._told: dict[str, int] = {}
        self._abilities: dict[Ability, AbilityReadings] = {}
        self.step: Do | Roll | None = None
        """The instruction being played or weighed."""

    @property
    def scene_id(self) -> str:
        return self.state.frame.scene

    def prepare_cast(self) -> None:
        """Lets each system fit its sheets to this adventure."""
        for sheet in self.world.cast.values():
            self.systems[sheet.system].prepare(self, sheet)

    def character(self, character_id: str) -> Any:
        """One whom the game lacks is taken from the adventure. A stock foe that it never names is only read."""
        sheets = self.world.cast
        if character_id not in sheets and character_id in self.adventure.cast:
            sheets[character_id] = self.as_written(character_id)
        return sheets.get(character_id) or self.as_written(character_id)

    def as_written(self, character_id: str) -> Sheet:
        sheet = copy_without_lines(self._written(character_id))
        self.systems[sheet.system].prepare(self, sheet)
        return sheet

    def lines_of(self, sheet: Sheet) -> Mapping[str, Sequence[str]]:
        """They are read from the adventure, so that no save has to hold them."""
        return sheet.lines or self._written(sheet.copy_of or sheet.id).lines

    @property
    def is_scripted(self) -> bool:
        return self.step is not None and not self.step.choice.endswith(TYPED)

    def is_read(self, *names: str) -> bool:
        step = self.step
        return step is None or step.choice.endswith(TYPED) or self.adventure.later_reads.after(step, names)

    def clock_warning(self, clock: str, segments: int) -> Words | None:
        return turning_points.clock_warning(self.adventure, self, clock, segments)

    def ends_in_defeat(self, entry: str) -> bool:
        step = self.step
        return isinstance(step, Roll) and turning_points.ends_in_defeat(self.adventure, self, step, [entry])

    def learnable(self) -> Homebrew:
        return self.adventure.learnable(self.hero.system)

    def read_ability(self, sheet: Sheet, ability: Ability) -> tuple[Any, tuple[Any, ...]] | None:
        scope = self
        if sheet is not self.hero:
            scope = copy(self)
            scope.hero = sheet  # In an ability, “hero” is whoever has it.

        def spec_of(reading: Reading) -> Any:
            return reading.spec_for(tuple(each.evaluate(scope) for each in reading.inputs))

        try:
            if (read := self._abilities.get(ability)) is None:
                system = self.systems[sheet.system]
                reader = self.adventure.reader(self.world).playing(system)
                read = self._abilities[ability] = read_instructions(reader, system, ability)
            if read.needs and not read.needs.evaluate(scope):
                return None
            costs = tuple(
                (as_cost(sheet.system, cast(Verb[Any], cost.verb)), spec_of(cost)) for cost in read.costs
            )
            return read.gives and spec_of(read.gives), costs
        except Mistake:
            return None

    def random(self, topic: str) -> Random:
        return Random(f"{self.state.seed} {self.state.choices} {topic}")

    def vary(self, topic: str, count: int) -> int:
        """It starts anywhere, and then goes round, so that nothing is said twice running."""
        if topic not in self._told:
            start = stream(self.state.seed, 1 + self.state.choices)
            self._told[topic] = faces(start, _NARRATION_DICE + self.state.drawn + len(self._told), 1, count)[
                0
            ]
        self._told[topic] += 1
        return self._told[topic] % count

    def draw(self, count: int, sides: int, picking: bool) -> list[int]:
        """The dice of an expression: the game's own within `evaluate`, and else those for printed text."""
        if self._supplied is None:
            self._printed += count
            return faces(stream(self.state.seed, 1 + self.state.choices), self._printed, count, sides)
        if not self._supplied:
            raise _NeedInput((PickThrow if picking else Throw)(count, sides, _STORY_DICE))
        return self._supplied.pop(0)

    def ask(self, variable: str, question: Template) -> str:
        present, tested = str(self.variables[variable]), self.adventure.texts_tested(variable)
        words = "".join(part if isinstance(part, str) else self._print(part) for part in question)
        raise _NeedInput(text_question(words, present, tested, self.random(variable)))

    def shown_values(self) -> list[tuple[str, Value]]:
        return [(label, self.variables[name]) for name, label in self.adventure.shown.items()]

    def evaluate(self, expression: Expression) -> Procedure[Any]:
        """Works out an expression that may throw dice. It changes nothing, so it is tried again after each throw."""
        thrown: list[list[int]] = []
        while True:
            self._supplied = list(thrown)
            try:
                return expression.evaluate(self)
            except _NeedInput as need:
                request = need.request
            finally:
                self._supplied = None
            if isinstance(request, Question):
                return text_of_answer(request, (yield request))
            thrown.append((yield request) if request.count else [])

    def start_printing(self, at: int = 0) -> None:
        """Printed dice depend only on how far the game has come, so a reloaded game reads the same."""
        self._printed, self._told = at, {}

    def runs(self, text: Text) -> list[Run]:
        return [
            part if isinstance(part, Run) else Run(self._print(part.expression), part.style) for part in text
        ]

    def say(self, op: Say) -> None:
        if op.paragraph != self.open_paragraph:
            self.open_paragraph, self._open_runs = op.paragraph, []
            self.events.append(Event("text", Passage(self._open_runs, op.shape)))
        self._open_runs += self.runs(op.text)

    def take_events(self) -> list[Event]:
        """Hands over the events since the last call, with their passages finished."""
        events, self.events, self.open_paragraph = self.events, [], -1
        for event in events:
            if isinstance(event.words, Passage) and event.words.shape.kind != "code":
                event.words.runs = tidy(event.words.runs)
        return [event for event in events if not isinstance(event.words, Passage) or event.words.runs]

    def _written(self, character_id: str) -> Sheet:
        written = self.adventure.cast.get(character_id) or self.world.cast.get(character_id)
        if written is None or (written.stock and character_id not in self.adventure.cast):
            return self.adventure.stock_foe(character_id) or self.world.cast[character_id]
        return written

    def _print(self, expression: Expression) -> str:
        try:
            return printed(expression.evaluate(self))
        except Mistake as mistake:
            # Text decides nothing, so play goes on.
            self.events.append(Event("error", mistake.message, tone="bad"))
            return "?"
