"""A question of the rules, copied out of its game so that thinking about it changes nothing."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import partial
from itertools import takewhile
from typing import Any, Self

from solo.engine.checkpoints import Answer, Checkpoint, state_of
from solo.engine.faults import Refusal
from solo.engine.game import Game
from solo.engine.search import Halt, Observer, Offer, SearchGame, State
from solo.rules.procedure import AUTO_ID, Option, Question
from solo.rules.system import System
from solo.rules.verbs import BACK, READY, WINNING, LongGoal, Result, Risk, Route
from solo.story.adventure import Adventure
from solo.story.ops import Choice, Roll
from solo.words import Words, catalog, joined

_ = catalog(__name__)

_NOTHING_TO_WEIGH = _("There is nothing to weigh here. Ask for a hint at a roll, or in a fight.")
_NO_ROLL = _("no roll to weigh")
_ODDS_UNKNOWN = _("its odds are not known yet")


class StopAtResult(Observer):
    """Halts a game as its risk resolves, before the story can react."""

    result: Result | None = None

    def rolled(self, roll: Roll, result: Result) -> None:
        self.result = result
        raise Halt


class Position:
    """The question that is open at a checkpoint. At a story's menu, it is which of the menu's rolls to make."""

    def __init__(self, adventure: Adventure, checkpoint: Checkpoint, rival_of: str = "") -> None:
        """With `rival_of`, a menu is cut down to the `rivals` of that choice. Raises `Refusal` if nothing is asked."""
        self.adventure, self.checkpoint = adventure, checkpoint
        self._game = self._narrated()
        self.risk, self.spec = _risk_in_hand(self._game)
        self.turn = turn_of(self._game.state)
        self._choices: dict[str, Choice] = {}
        waiting = self._game.waiting
        self.at_menu = isinstance(waiting, Offer)
        if isinstance(waiting, Offer):
            waiting = self._menu_question(rivals(waiting, rival_of) if rival_of else waiting.enabled)
        if not isinstance(waiting, Question) or waiting.present_text is not None:
            raise Refusal(_NOTHING_TO_WEIGH)
        self.question: Question = waiting

    @classmethod
    def of(cls, game: Game) -> Self:
        now = game.checkpoint
        if game.prompt is None or game.prompt.kind not in ("story", "rules"):
            raise Refusal(_NOTHING_TO_WEIGH)
        return cls(game.adventure, Checkpoint(now.snapshot, now.edition, list(now.answers)))

    @property
    def options(self) -> list[Option]:
        return decisions_in(self.question)

    @property
    def verb(self) -> str:
        """That of the risk in hand, such as `roll`. It is empty once the story has taken over from the dice."""
        return self.risk.names[0] if self.risk else ""

    @property
    def goal(self) -> LongGoal | None:
        """What playouts are needed to judge the options by."""
        goal = WINNING if self.verb == "fight" else self._goal_of_roll()
        return None if self.question.free_choice or (goal and goal.at_once) else goal

    @property
    def system(self) -> System[Any]:
        return self._game.table.system

    def times_taken(self, option_id: str) -> int:
        """Since dice were last thrown."""
        recent = takewhile(lambda answer: not answer.faces, reversed(self.checkpoint.answers))
        return sum(answer.option == option_id for answer in recent)

    def other_way(self) -> Words:
        """Before a roll towards a goal, how the rules' other way to it compares."""
        goal = self._goal_of_roll() if self.question.words is READY else None
        return goal.route(self._game.table).rival if goal and goal.route else ""

    def route_of(self, option_id: str) -> tuple[LongGoal, Route] | None:
        """At a menu, the goal that a choice's roll works towards. Nothing is read of the choice but that roll."""
        table, choice = self._game.table, self._choices[option_id]
        assert choice.roll
        assert choice.roll.instruction.readings
        reading = choice.roll.instruction.readings[table.hero.system]
        table.choice, table.step = choice.key, choice.roll
        goal = (
            table.system.long_goal(reading.present_spec(table)) if reading.verb.names[0] == "roll" else None
        )
        return (goal, goal.route(table)) if goal and goal.route else None

    def _goal_of_roll(self) -> LongGoal | None:
        return self.system.long_goal(self.spec) if self.verb == "roll" else None

    def after(self, option_id: str, *, narrating: bool = False) -> tuple[SearchGame, StopAtResult]:
        """A copy in which this option was taken. It has dice of its own, and ends with the risk."""
        game, stop = self._narrated() if narrating else self._game.clone(), StopAtResult()
        game.reseed(0)
        game.table.observer = stop
        game.table.events.clear()
        game.state.world.rigged.clear()
        game.step(Answer(choice=self._choices[option_id].key) if self.at_menu else Answer(option=option_id))
        return game, stop

    def _menu_question(self, choices: Sequence[Choice]) -> Question | None:
        """It holds only what the menu shows: each roll's odds and warnings."""
        options = []
        for offered in self._game.prompt().options:
            if not (offered.choice and any(offered.choice is choice for choice in choices)):
                continue
            self._choices[offered.id] = offered.choice
            option = Option(offered.id, offered.label, warning=offered.warning)
            if stakes := offered.stakes and offered.stakes():
                option.detail, option.rule = stakes.summary, stakes.rule
                option.warning = joined(stakes.warnings, " ") if stakes.warnings else offered.warning
                if stakes.odds and stakes.odds.outcomes.successes:
                    option.chance = partial(Fraction, stakes.odds.success)
            else:
                option.detail = _ODDS_UNKNOWN if offered.choice.roll else _NO_ROLL
            options.append(option)
        return Question("", "", options, options[0].id) if any(o.chance for o in options) else None

    def _narrated(self) -> SearchGame:
        return replayed(self.adventure, self.checkpoint, self.checkpoint.answers)


def replayed(adventure: Adventure, checkpoint: Checkpoint, answers: Iterable[Answer] = ()) -> SearchGame:
    """A checkpoint's snapshot, after these answers. It narrates, since only then are options described in full."""
    return SearchGame(adventure, state_of(checkpoint.snapshot), answers, narrating=True)


def turn_of(state: State) -> str:
    """A name for the present turn of a fight. It is empty outside one."""
    fight = state.world.fight
    return f"{fight.round} {fight.acting}" if fight else ""


def decisions_in(question: Question) -> list[Option]:
    """The options that are a move in the game."""
    offered = [option for option in question.options if option.id not in (BACK.id, AUTO_ID)]
    return [option for option in offered if not option.moot] or offered


def rivals(offer: Offer, key: str) -> list[Choice]:
    """The choices of a menu that strike or meet the same blow as this one. Other rolls may have other aims."""

    def blow(choice: Choice) -> str:
        written = choice.roll.instruction if choice.roll else None
        return written.source.partition(",")[0] if written and written.verb in ("attack", "defend") else ""

    wanted = next((blow(choice) for choice in offer.enabled if choice.key == key), "")
    return [choice for choice in offer.enabled if wanted and blow(choice) == wanted]


def _risk_in_hand(game: SearchGame) -> tuple[Risk[Any] | None, Any]:
    table, playing = game.table, game.state.risk
    if not (playing and table.step and table.step.instruction.readings):
        return None, None
    reading = table.step.instruction.readings[table.hero.system]
    assert isinstance(reading.verb, Risk)
    return reading.verb, reading.spec_for(playing.inputs) if playing.inputs else reading.spec
