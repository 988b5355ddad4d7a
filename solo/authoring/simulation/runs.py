"""One simulated playthrough, which its seed decides entirely."""

from collections.abc import Sequence

from msgspec import Struct, structs

from solo.authoring.excerpts import label_text
from solo.authoring.simulation.policies import POLICIES, Avoiding
from solo.authoring.simulation.tally import Tally, Trouble, ending_key
from solo.engine.search import EndlessQuestions, Observer, Policy, SearchGame, State, new_state
from solo.rules.verbs import Result
from solo.rules.vocabulary import fold
from solo.story.adventure import Adventure, Ending
from solo.story.ops import Choice, Entry, Roll
from solo.words import catalog

_ = catalog(__name__)

MOST_CHOICES = 2_000
"""A run is given up as endless after this many, or after two for each scene if that is more."""


class Plan(Struct, frozen=True):
    """How each run is played."""

    policy: str
    starts: Sequence[State]
    """A new game for each hero. They take turns, by the run's seed."""
    most_choices: int
    traffic: bool = False
    """Whether to count each move between scenes, for a map."""
    avoided: frozenset[str] = frozenset()
    """The keys of the choices that are taken only when there is no other."""

    @property
    def heroes(self) -> list[str]:
        return [start.world.hero for start in self.starts]

    def start_for(self, seed: int) -> State:
        return structs.replace(self.starts[seed % len(self.starts)], seed=seed)

    def hero_for(self, seed: int) -> str:
        return self.starts[seed % len(self.starts)].world.hero


def make_plan(
    adventure: Adventure,
    policy: str = "random",
    hero: str | None = None,
    most_choices: int | None = None,
    traffic: bool = False,
) -> Plan:
    """Plans runs for one hero, or for each in turn. Raises `Refusal` if the adventure has no such hero."""
    heroes = [hero] if hero else [own.id for own in adventure.heroes]
    starts = [new_state(adventure, name, 0, None) for name in heroes]
    return Plan(policy, starts, most_choices or max(MOST_CHOICES, 2 * len(adventure.scenes)), traffic)


def choices_saying(adventure: Adventure, text: str) -> set[str]:
    """The keys of the choices whose label holds this text, in any case and with any accents."""
    wanted = fold(text)
    choices = (choice for scene in adventure.scenes.values() for choice in scene.choices())
    return {choice.key for choice in choices if wanted and wanted in fold(label_text(choice.label))}


class _Counter(Observer):
    """Adds what play passes through to a tally."""

    def __init__(self, tally: Tally, traffic: bool) -> None:
        self._tally = tally
        self.follows_scenes = traffic

    def entered(self, scene: str, previous: str) -> None:
        if previous:
            self._tally.moves[previous, scene] += 1

    def chose(self, choice: Choice) -> None:
        self._tally.chosen[choice.key] += 1

    def rolled(self, roll: Roll, result: Result) -> None:
        self._tally.rolls[roll.at, result.outcome, result.succeeded] += 1

    def ran(self, entry: Entry) -> None:
        self._tally.entries[entry.at] += 1

    def fell(self, scene: str, dead: bool) -> None:
        self._tally.falls[scene, dead] += 1

    def ended(self, scene: str, ending: Ending) -> None:
        if self.follows_scenes:
            self._tally.moves[scene, ending_key(ending.id)] += 1


class Run:
    """One run. `policy` may be replaced before it is played."""

    def __init__(
        self, adventure: Adventure, plan: Plan, seed: int, tally: Tally, narrating: bool = False
    ) -> None:
        start, counter = plan.start_for(seed), _Counter(tally, plan.traffic)
        self.game = SearchGame(adventure, start, confirming=False, narrating=narrating, observer=counter)
        self.policy: Policy = POLICIES[plan.policy](self.game, seed)
        if plan.avoided:
            self.policy = Avoiding(self.policy, plan.avoided)
        self._most_choices = plan.most_choices
        self._seed = seed
        self._tally = tally

    def play(self) -> Trouble | None:
        """Plays to the end, adds the run to the tally, and returns what kept it from an ending."""
        state, tally = self.game.state, self._tally
        try:
            self.game.play(self.policy, self._most_choices)
            trouble = self._trouble()
        except EndlessQuestions as endless:
            trouble = Trouble("endless", state.frame.scene, str(endless))
        except Exception as error:  # A bug in a system spoils one run, and its seed is the way to find it.
            trouble = Trouble("crash", state.frame.scene, f"{type(error).__name__}: {error}")
        tally.lengths[state.choices] += 1
        tally.scenes.update(state.visits.keys())
        if trouble:
            tally.troubles[trouble].add(1, [self._seed])
        elif state.ending:
            tally.endings[state.ending.id].add(1, [self._seed])
        return trouble

    def _trouble(self) -> Trouble | None:
        state, fault = self.game.state, self.game.fault
        if fault:
            return Trouble("stuck" if fault.code == "stuck" else "fault", state.frame.scene, fault.headline())
        if state.ending:
            return None
        circled = max(state.visits, key=state.visits.__getitem__)
        scene = circled if state.visits[circled] > 2 else state.frame.scene
        return Trouble("endless", scene, str(_("No ending after {most} choices.", most=self._most_choices)))
