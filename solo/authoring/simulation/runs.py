"""One simulated playthrough, which its seed decides entirely."""

from collections.abc import Sequence

from msgspec import Struct

from solo.authoring.simulation.policies import POLICIES, Policy
from solo.authoring.simulation.tally import Tally, Trouble, ending_key
from solo.engine.driver import Driver
from solo.engine.menus import Offer
from solo.engine.navigation import SceneNavigator
from solo.engine.setup import new_state
from solo.engine.table import GameTable
from solo.rules.procedure import Question
from solo.rules.verbs import Result
from solo.story.adventure import Adventure, Ending
from solo.story.ops import Choice, Entry, Roll
from solo.words import catalog

_ = catalog(__name__)

MOST_CHOICES = 2_000
"""A run is given up as endless after this many, or after two for each scene if that is more."""
MOST_QUESTIONS = 20_000
"""Between two story choices."""


class Plan(Struct, frozen=True):
    """How each run is played."""

    policy: str
    heroes: Sequence[str]
    """Their ids. They take turns, by the run's seed."""
    most_choices: int
    traffic: bool = False

    def hero_for(self, seed: int) -> str:
        return self.heroes[seed % len(self.heroes)]


def make_plan(
    adventure: Adventure,
    policy: str = "random",
    hero: str | None = None,
    most_choices: int | None = None,
    traffic: bool = False,
) -> Plan:
    """Raises `Refusal` if the adventure has no such hero."""
    heroes = [new_state(adventure, hero, 0, None).world.hero] if hero else [h.id for h in adventure.heroes]
    return Plan(policy, heroes, most_choices or max(MOST_CHOICES, 2 * len(adventure.scenes)), traffic)


class _Recorder(SceneNavigator):
    """Counts what play passes through. It is the traveller too, as only that knows which scene is being left."""

    def __init__(self, table: GameTable, tally: Tally) -> None:
        super().__init__(table)
        self._tally = tally
        self._down = False

    def note_fall(self) -> None:
        hero = self._table.hero
        if hero.down and not self._down:
            self._tally.falls[self.scene.id, hero.dead] += 1
        self._down = hero.down

    # A hero who is down leaves a scene by one of these three, and gets up by the fourth.

    def interrupt(self) -> int | None:
        if self._table.hero.down != self._down:
            self.note_fall()
        return SceneNavigator.interrupt(self)

    def _push(self) -> None:
        self.note_fall()
        super()._push()

    def _return(self) -> int:
        self.note_fall()
        return super()._return()

    def end_reprieve(self) -> None:
        self._down = self._table.hero.down
        super().end_reprieve()

    def entered(self, scene_id: str) -> None:
        return

    def chose(self, choice: Choice) -> None:
        self._tally.chosen[choice.key] += 1

    def rolled(self, roll: Roll, result: Result) -> None:
        self._tally.rolls[roll.at, result.outcome, result.succeeded] += 1

    def ran(self, entry: Entry) -> None:
        self._tally.entries[entry.at] += 1


class _TrafficRecorder(_Recorder):
    def enter(self, scene_id: str, interrupt: bool = False) -> int:
        if self._table.visits and not interrupt:
            self._tally.moves[self.scene.id, scene_id] += 1
        return super().enter(scene_id, interrupt)

    def _end(self, ending: Ending) -> int:
        self._tally.moves[self.scene.id, ending_key(ending.id)] += 1
        return super()._end(ending)


class _EndlessQuestions(Exception):
    pass


class Run:
    def __init__(
        self, adventure: Adventure, plan: Plan, seed: int, tally: Tally, narrating: bool = False
    ) -> None:
        self.driver = Driver(
            adventure, new_state(adventure, plan.hero_for(seed), seed, None), narrating=narrating
        )
        table = self.driver.table
        self.policy: Policy = POLICIES[plan.policy](table, seed)
        self._recorder = (_TrafficRecorder if plan.traffic else _Recorder)(table, tally)
        table.observer = self.driver.runner.navigator = self._recorder
        self._most_choices = plan.most_choices
        self._questions = 0
        self._seed = seed
        self._tally = tally

    def play(self) -> Trouble | None:
        """Plays to the end, adds the run to the tally, and returns what kept it from an ending."""
        state, tally = self.driver.state, self._tally
        try:
            trouble = self._play()
        except _EndlessQuestions as endless:
            trouble = Trouble("endless", state.frame.scene, str(endless))
        except Exception as error:  # A bug in a system spoils one run, and its seed is the way to find it.
            trouble = Trouble("crash", state.frame.scene, f"{type(error).__name__}: {error}")
        self._recorder.note_fall()
        # With no cycles left, the run is freed at once.
        self.driver.table.answerer = self.driver.table.observer = None
        tally.lengths[state.choices] += 1
        scenes = tally.scenes
        for scene in state.visits:
            scenes[scene] += 1
        if trouble:
            tally.troubles[trouble].add(1, [self._seed])
        elif state.ending:
            tally.endings[state.ending.id].add(1, [self._seed])
        return trouble

    def _play(self) -> Trouble | None:
        driver, state, choose = self.driver, self.driver.state, self.policy.choose
        driver.table.answerer = self._answer
        driver.begin()
        while driver.fault is None:
            offer = driver.waiting
            if type(offer) is not Offer:
                return None
            if state.choices >= self._most_choices:
                return self._endless()
            self._questions = 0
            driver.choose(choose(offer))
        fault = driver.fault
        return Trouble("stuck" if fault.code == "stuck" else "fault", state.frame.scene, fault.headline())

    def _answer(self, question: Question) -> str:
        self._questions += 1
        if self._questions > MOST_QUESTIONS:
            raise _EndlessQuestions(_("The rules go on asking: {question}", question=question.words))
        return self.policy.answer(question)

    def _endless(self) -> Trouble:
        visits = self.driver.state.visits
        circled = max(visits, key=visits.__getitem__)
        scene = circled if visits[circled] > 2 else self.driver.state.frame.scene
        return Trouble("endless", scene, str(_("No ending after {most} choices.", most=self._most_choices)))
