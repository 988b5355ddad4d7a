"""Estimates what an instruction can do, by running the system's own rule on sample sheets."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from itertools import cycle, islice
from typing import Any, TypeAlias

from msgspec import Struct, field, structs

from solo.authoring.deep.random_player import RandomPlayer
from solo.authoring.deep.relevance import Relevance
from solo.authoring.deep.samples import HALF_FULL, SampleSheets
from solo.authoring.deep.space import Cell
from solo.engine.search import GameTable
from solo.rules.sheet import Sheet, Value
from solo.rules.table import OpenRoll, World
from solo.rules.verbs import Attempt, Result, Risk
from solo.story.adventure import Adventure
from solo.story.ops import Do, Roll
from solo.story.readings import Reading

_TRIES = 60
_TRIES_AGAIN = 4
"""For an instruction that has been tried with its subjects in another state."""
_STEPS_A_TRY = 10
_MOST_STEPS = 4_000
"""A fight is tried fewer times than a roll."""

Plots: TypeAlias = tuple[tuple[str, Hashable], ...]
Known: TypeAlias = tuple[str, Cell, Hashable]
"""Who the hero is, and the value of one gauge."""
Pairs: TypeAlias = dict[Cell, set[tuple[Any, Any]]]


class Verdict(Struct, frozen=True):
    """What the story makes of a roll's outcome: whether it succeeded, and the entries that are due."""

    succeeded: bool
    due: tuple[str, ...]
    own_entry: str


class Opening(Struct, frozen=True):
    """One way in which a roll's entries come to run."""

    at: int
    system: str
    inputs: tuple[int, ...]
    verdict: Verdict


class Setting(Struct, frozen=True):
    """What is known of the table when an instruction runs."""

    system: str
    down: bool
    inputs: tuple[int, ...] = ()
    plots: Plots = ()
    rigged: tuple[int, ...] = ()
    opening: Opening | None = None
    entry: str = ""


class Effect(Struct, frozen=True):
    """What one run of an instruction did to the story's state."""

    verdict: Verdict | None
    clocks: tuple[tuple[str, int], ...]
    minutes: int
    plots: Plots
    last: tuple[tuple[str, Value], ...]
    spent: tuple[str, ...]
    rigged: tuple[int, ...]


class Sampled(Struct):
    """All that was seen of one instruction in one setting."""

    effects: dict[Effect, None] = field(default_factory=dict)
    pairs: dict[Verdict | None, Pairs] = field(default_factory=lambda: defaultdict(lambda: defaultdict(set)))
    """Each gauge before and after."""
    outcomes: dict[str, None] = field(default_factory=dict)


class _WatchedLast(dict[str, Value]):
    """A world's `last` that notes each name written to it, even with an unchanged value."""

    def __init__(self, values: dict[str, Value]) -> None:
        super().__init__(values)
        self.names: set[str] = set()

    def __setitem__(self, name: str, value: Value) -> None:
        super().__setitem__(name, value)
        self.names.add(name)


_Start: TypeAlias = tuple[World, OpenRoll | None]
_Act: TypeAlias = Callable[[GameTable, RandomPlayer], Verdict | None]


class EffectSampler:
    """Runs each instruction on the samples, once for each setting that the search meets."""

    def __init__(self, adventure: Adventure, relevance: Relevance, samples: SampleSheets) -> None:
        self._adventure = adventure
        self._relevance = relevance
        self._samples = samples
        self._last = {cell[1]: leaf for cell, leaf in relevance.leaves.items() if cell[0] == "last"}
        self._examples: dict[tuple[str, Hashable], Sheet] = {}
        self._openings: dict[Opening, list[_Start]] = defaultdict(list)
        self._done: dict[Hashable, Sampled] = {}
        self._blocked: dict[Hashable, tuple[bool, ...]] = {}

    def plot_of(self, table: GameTable, character: str) -> Hashable:
        """A character's plot state. The first sheet seen with it becomes the example for all that have it."""
        sheet = table.character(character)
        plot = table.systems[sheet.system].plot_state(sheet)
        self._examples.setdefault((character, plot), sheet)
        return plot

    def table_with(self, plots: Plots, world: World | None = None, *, watching: bool = True) -> GameTable:
        world = world or self._samples.worlds(self._adventure.heroes[0].system, False)[0]
        return self._samples.table(
            world, {plot[0]: self._examples[plot] for plot in plots}, watching=watching
        )

    def aged(self, character: str, minutes: int, plot: Hashable) -> list[Hashable]:
        table = self.table_with(((character, plot),), watching=False)
        sheet = table.character(character)
        self._samples.play(
            table, table.systems[sheet.system].pass_time(table, sheet, minutes, False), RandomPlayer("")
        )
        return [self.plot_of(table, character)]

    def blocked(self, op: Do | Roll, setting: Setting, known: Known | None) -> tuple[bool, ...]:
        """Whether the rules disable its choice: both answers, where that depends on what is not known."""
        key, reading = (op.instruction.source, setting, known), _reading(op, setting)
        if key not in self._blocked:
            worlds = self._samples.worlds(setting.system, setting.down)
            if known:
                hero, gauge, value = known
                own = [world for world in worlds if world.hero == hero] or worlds
                worlds = [world for world in own if self._samples.value_in(world, gauge) == value] or own
            if setting.plots:
                worlds = worlds[:: 1 + len(worlds) // 2]
            self._samples.budget.spend(len(worlds))
            tables = [self.table_with(setting.plots, world, watching=False) for world in worlds]
            blocked, spec = reading.verb.blocked, _spec(reading, setting)
            self._blocked[key] = tuple(sorted({bool(blocked and blocked(table, spec)) for table in tables}))
        return self._blocked[key]

    def do(self, op: Do, setting: Setting) -> Sampled:
        def act(table: GameTable, player: RandomPlayer) -> None:
            table.choice = op.choice
            self._samples.play(table, verb.run(table, spec), player)
            if setting.opening and table.roll:
                # The instructions after this one may find the roll as this one has left it.
                self._openings[setting.opening].append((table.world, table.roll))

        reading = _reading(op, setting)
        verb: Any = reading.verb
        spec = _spec(reading, setting)
        return self._sample((op.instruction.source, op.choice), setting, act)[0]

    def close(self, risk: Risk[Any], setting: Setting, leaves: bool) -> Sampled:
        def act(table: GameTable, player: RandomPlayer) -> None:
            if table.roll and risk.close:
                table.roll.leaves = leaves
                self._samples.play(table, risk.close(table, table.roll), player)

        return self._sample(("(close)", leaves), setting, act)[0]

    def change_scene(self, setting: Setting) -> Sampled:
        def act(table: GameTable, player: RandomPlayer) -> None:
            table.system.change_scene(table)

        return self._sample("(scene)", setting, act)[0]

    def roll(self, op: Roll, setting: Setting, *, every_outcome: bool) -> Sampled:
        known = (op.at, setting) in self._done
        reading = _reading(op, setting)
        risk: Any = reading.verb
        spec, entries = _spec(reading, setting), op.outlines.get(setting.system, {})
        outcomes: dict[str, None] = {}

        def act(table: GameTable, player: RandomPlayer, forced: str | None = None) -> Verdict:
            table.choice = op.choice
            run = risk.run(table, spec, Attempt(entries, False, forced, bool(op.choice), op.can_retry))
            result: Result = self._samples.play(table, run, player)
            table.world.last = {**result.last, "outcome": result.outcome, "succeeded": result.succeeded}
            verdict = verdict_of(risk, op, setting.system, result)
            opened = OpenRoll(result.outcome, result.succeeded, result.notes)
            self._openings[Opening(op.at, setting.system, setting.inputs, verdict)].append(
                (table.world, opened)
            )
            outcomes[result.outcome] = None
            return verdict

        # With its subjects in another state, forcing each outcome that it had before is enough.
        sampled, first = self._sample(op.at, setting, act, _TRIES_AGAIN if setting.rigged else 0)
        sampled.outcomes |= outcomes
        wanted = list(first.outcomes)
        if not setting.rigged and (every_outcome or (sampled is first and not known)):
            wanted += risk.outcomes.results if every_outcome else self._possible(op, setting)
        for outcome in wanted:
            if outcome not in sampled.outcomes:
                sampled.outcomes[outcome] = None
                self._try(
                    sampled,
                    self._starts(setting)[0],
                    setting,
                    partial(act, forced=outcome),
                    RandomPlayer(op.key),
                    reading=sampled is first,
                )
        return sampled

    def _possible(self, op: Roll, setting: Setting) -> Iterator[str]:
        """The outcomes that the odds allow a fresh hero; where there are no odds, those that are written."""
        reading = _reading(op, setting)
        risk: Any = reading.verb
        entries = op.outlines.get(setting.system, {})
        for hero in self._relevance.playable:
            table = self.table_with(setting.plots, self._samples.fresh(hero).world)
            if table.hero.system == setting.system:
                odds = risk.stakes(table, _spec(reading, setting), Attempt(entries)).odds
                results = risk.outcomes.results
                yield from (name for name in results if (odds.chances.get(name) if odds else name in entries))

    def _sample(
        self, what: Hashable, setting: Setting, act: _Act, again: int = _TRIES_AGAIN
    ) -> tuple[Sampled, Sampled]:
        """Returns what it does in this setting, and what it did the first time, whatever the plot states."""
        general = (what, structs.replace(setting, plots=()), "general")
        if (what, setting) not in self._done:
            first = self._done.get(general)
            sampled = Sampled(pairs=first.pairs) if first else Sampled()
            if again or not first:
                self._try_often(sampled, setting, act, RandomPlayer(repr(what)), again if first else None)
            self._done[what, setting] = sampled
            self._done.setdefault(general, sampled)
        return self._done[what, setting], self._done[general]

    def _try_often(
        self, sampled: Sampled, setting: Setting, act: _Act, player: RandomPlayer, again: int | None
    ) -> None:
        budget, starts = self._samples.budget, self._starts(setting)
        limit, enough = budget.spent + _MOST_STEPS, 1 if again else len(starts)
        player.random.shuffle(starts)
        for count, start in enumerate(
            islice(cycle(starts), again or min(2 * _TRIES, max(_TRIES, len(starts)))), 1
        ):
            player.vary()
            self._try(sampled, start, setting, act, player, reading=not again)
            if budget.spent > limit or (count >= enough and not player.was_asked):
                break

    def _starts(self, setting: Setting) -> list[_Start]:
        worlds = self._samples.worlds(setting.system, setting.down)
        opened = self._openings[setting.opening] if setting.opening else []
        if not opened:
            return [(world, None) for world in worlds]
        # The sheets that this very roll has left are few, so each kind of roll meets others too.
        rolls = list({repr(roll): roll for _world, roll in opened}.values())
        alike = [start for start in opened if start[0].cast[start[0].hero].down == setting.down]
        sheets = RandomPlayer(repr(setting)).random.sample(worlds, min(len(worlds), _TRIES // 2))
        crossed = islice(zip(cycle(sheets), cycle(rolls)), max(len(sheets), len(rolls)))
        return [*crossed, *alike[-_TRIES // 3 :]]

    def _try(
        self,
        sampled: Sampled,
        start: _Start,
        setting: Setting,
        act: _Act,
        player: RandomPlayer,
        *,
        reading: bool,
    ) -> None:
        """Runs it once, and notes its effect. What it does to the gauges is noted only if `reading`."""
        samples, (world, roll) = self._samples, start
        samples.budget.spend(_STEPS_A_TRY)
        table = self.table_with(setting.plots, world, watching=reading)
        world, written = table.world, _WatchedLast(table.world.last)
        world.last, world.rigged = written, list(setting.rigged)
        table.roll = roll and structs.replace(roll, notes=dict(roll.notes), entry=setting.entry)
        before = samples.gauge_values(table) if reading else []
        verdict = act(table, player)
        for gauge, was, now in (
            zip(samples.gauges, before, samples.record(table), strict=True) if reading else ()
        ):
            sampled.pairs[verdict][gauge].add((was, now))
        last = [name for name in self._last if world.last is not written or name in written.names]
        effect = Effect(
            verdict,
            tuple(
                (clock, filled - HALF_FULL) for clock, filled in world.clocks.items() if filled != HALF_FULL
            ),
            world.elapsed,
            tuple((subject, self.plot_of(table, subject)) for subject, _plot in setting.plots),
            tuple((name, self._last[name].evaluate(table)) for name in last),
            tuple(sorted(world.spent)),
            tuple(world.rigged),
        )
        sampled.effects[effect] = None


def verdict_of(risk: Risk[Any], op: Roll, system: str, result: Result) -> Verdict:
    due, own = result.entries_due(risk.outcomes, op.outlines.get(system, {}))
    return Verdict(result.succeeded, tuple(due), own)


def _reading(op: Do | Roll, setting: Setting) -> Reading:
    return (op.instruction.readings or {})[setting.system]


def _spec(reading: Reading, setting: Setting) -> Any:
    return reading.spec_for(setting.inputs) if setting.inputs else reading.spec
