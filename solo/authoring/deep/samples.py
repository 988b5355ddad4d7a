"""Real sheets, from fresh to badly hurt, on which to try the adventure's instructions."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from typing import Any, TypeVar

from msgspec import msgpack

from solo.authoring.deep.budget import Budget
from solo.authoring.deep.cells import DEAD, DOWN, LIFE, UP, actions_of, owner_of
from solo.authoring.deep.random_player import RandomPlayer
from solo.authoring.deep.relevance import Relevance
from solo.authoring.deep.space import Cell
from solo.engine.search import GameTable, scratch_table
from solo.rules.homebrew.sheets import trait_gauges
from solo.rules.mistakes import Mistake
from solo.rules.procedure import Procedure, Question, Throw
from solo.rules.sheet import Sheet, copy_sheet
from solo.rules.table import OpenRoll, World
from solo.rules.verbs import Attempt, Risk
from solo.story.adventure import Adventure
from solo.story.instructions import is_for_free_play
from solo.story.ops import Do, Roll

T = TypeVar("T")

HALF_FULL = 10**6
"""Clocks start half full and very large, so that no tick is clamped."""
_LEAST_STEPS, _PASSES = 250, 4
_LARGEST_TOLD_APART = 12
_STORY_VERBS = ("give", "take", "play as", "rig", "untick")


def life_of(sheet: Sheet) -> str:
    return DEAD if sheet.dead else DOWN if sheet.down else UP


class SampleSheets:
    """Collects samples by playing the instructions in any order, so they may go further than the story can."""

    def __init__(self, adventure: Adventure, relevance: Relevance, budget: Budget) -> None:
        self._adventure = adventure
        self._relevance = relevance
        self.budget = budget
        self.gauges = [LIFE, *(cell for cell in relevance.cells if cell[0] == "gauge" and cell != LIFE)]
        self._watched = [who for who in dict.fromkeys(map(owner_of, self.gauges)) if who in adventure.cast]
        self._sizes = dict.fromkeys(adventure.clocks, 2 * HALF_FULL)
        self._worlds: dict[tuple[str, bool], list[World]] = defaultdict(list)
        self._signatures: set[Hashable] = set()
        self._by_sheets: dict[bytes, list[Any]] = {}
        self._by_world: dict[int, list[Any]] = {}
        self.seen: dict[Cell, dict[str, dict[Any, None]]] = {
            gauge: defaultdict(dict) for gauge in self.gauges
        }
        """The values that each gauge has had, by hero."""
        self.with_plot: set[Cell] = set()
        """The gauges that were seen to change together with their owner's `plot_state`."""
        self.without_plot: set[Cell] = set()
        self.durations: set[int] = set()
        """The minutes that instructions were seen to take."""
        self._actions = list(
            {
                op.instruction.source: op
                for op in actions_of(adventure)
                if op.instruction.verb not in _STORY_VERBS and not is_for_free_play(op.instruction)
            }.values()
        )
        for hero in relevance.playable:
            self._collect(hero)

    def worlds(self, system: str, down: bool) -> list[World]:
        return self._worlds[system, down] or self._worlds[system, False]

    def fresh(self, hero: str) -> GameTable:
        sheet = self._adventure.cast[hero]
        table = self.table(World(hero=hero, cast={hero: sheet}))
        table.system.prepare(table, table.hero)
        return table

    def table(
        self, world: World, examples: Mapping[str, Sheet] | None = None, *, watching: bool = True
    ) -> GameTable:
        """A table with a copy of this world. Characters who are not needed stay as written."""
        kept = (world.hero, *world.party, *(self._watched if watching else ()))
        sheets = {name: world.cast[name] for name in kept if name in world.cast} | dict(examples or {})
        copy = World(
            hero=world.hero,
            cast={name: copy_sheet(sheet) for name, sheet in sheets.items()},
            party=list(world.party),
            clocks=dict.fromkeys(self._sizes, HALF_FULL),
            last=dict(world.last),
        )
        table = scratch_table(self._adventure, copy)
        table.clock_sizes = self._sizes
        return table

    def gauge_values(self, table: GameTable) -> list[Any]:
        """The value of each of `gauges`."""
        leaves = self._relevance.leaves
        sheets = msgpack.encode([table.hero, *map(table.character, self._watched)])
        if sheets not in self._by_sheets:
            self._by_sheets[sheets] = [
                life_of(table.hero),
                *(leaves[gauge].evaluate(table) for gauge in self.gauges[1:]),
            ]
        return self._by_sheets[sheets]

    def value_in(self, world: World, gauge: Cell) -> Any:
        """A gauge's value in one of `worlds`."""
        return self._by_world[id(world)][self.gauges.index(gauge)]

    def values(self, gauge: Cell) -> list[Any]:
        return sorted({value for values in self.seen[gauge].values() for value in values}, key=repr)

    def record(self, table: GameTable, traits: Iterable[Hashable] = ()) -> list[Any]:
        """Returns a table's gauge values, and keeps it as a sample if they or these traits are new."""
        gauge_values, hero = self.gauge_values(table), table.hero
        for gauge, value in zip(self.gauges, gauge_values, strict=True):
            self.seen[gauge][hero.id][value] = None
        signatures: set[Hashable] = {(hero.id, hero.down)}
        for gauge, value in zip(self.gauges, gauge_values, strict=True):
            # Gauges that follow from a plot state are sampled apart, so they make no sample new.
            if owner_of(gauge) not in self._relevance.plotted or gauge in self.without_plot:
                signatures.add((hero.id, hero.down, gauge, value))
        signatures.update((hero.system, trait) for trait in traits)
        new = {signature for signature in signatures if signature not in self._signatures}
        if new:
            self._signatures |= new
            world = self.table(table.world).world
            self._worlds[hero.system, hero.down].append(world)
            self._by_world[id(world)] = gauge_values
        return gauge_values

    def play(self, table: GameTable, procedure: Procedure[T], player: RandomPlayer) -> T:
        reply: Any = None
        rigged = table.world.rigged
        try:
            while True:
                step = procedure.send(reply)
                self.budget.spend()
                reply = player.option(step) if isinstance(step, Question) else None
                if isinstance(step, Throw):
                    reply = player.faces(step, table.world)
                    del rigged[: step.count]
        except StopIteration as finished:
            result: T = finished.value
            return result

    def _collect(self, hero: str) -> None:
        player, table = RandomPlayer(hero), self.fresh(hero)
        others = [*table.system.gauges([table.hero]), *trait_gauges(table.hero.own_traits)]
        self.record(table)
        script = self._actions * max(_PASSES, _LEAST_STEPS // max(1, len(self._actions)))
        player.random.shuffle(script)
        for op in script:
            player.vary()
            before, plots = self.gauge_values(table), self._plots(table)
            try:
                self._perform(table, op, player)
            except Mistake:
                continue
            self.durations.add(table.world.elapsed)
            traits = [] if table.hero.down else [(g.names[0], _coarse(g.read(table.hero))) for g in others]
            after = self.record(table, [*traits, len(table.world.party)])
            for gauge, was, now, plot, new_plot in zip(
                self.gauges, before, after, plots, self._plots(table), strict=True
            ):
                if was != now:
                    (self.without_plot if plot == new_plot else self.with_plot).add(gauge)
            if player.random.random() < (0.6 if table.hero.down else 0.05):
                survivors = [w for w in self.worlds(table.hero.system, False) if w.hero == hero]
                table = self.table(player.random.choice(survivors)) if survivors else self.fresh(hero)

    def _plots(self, table: GameTable) -> list[Hashable]:
        plotted = self._relevance.plotted
        owners = [
            table.character(owner) if owner in plotted else None for owner in map(owner_of, self.gauges)
        ]
        return [sheet and table.systems[sheet.system].plot_state(sheet) for sheet in owners]

    def _perform(self, table: GameTable, op: Do | Roll, player: RandomPlayer) -> None:
        reading = (op.instruction.readings or {}).get(table.hero.system)
        if reading is None:
            return
        verb, spec = reading.verb, reading.spec
        if reading.inputs:
            spec = reading.spec_for(
                tuple(player.random.randrange(2 if given.type is bool else 5) for given in reading.inputs)
            )
        table.choice, table.roll = op.choice, None
        if not isinstance(verb, Risk):
            self.play(table, verb.run(table, spec), player)
        elif isinstance(op, Roll) and not table.hero.down:
            attempt = Attempt(op.outlines.get(table.hero.system, {}))
            result = self.play(table, verb.run(table, spec, attempt), player)
            table.world.last = {**result.last, "outcome": result.outcome, "succeeded": result.succeeded}
            table.roll = OpenRoll(result.outcome, result.succeeded, result.notes)
            if verb.close:
                self.play(table, verb.close(table, table.roll), player)


def _coarse(value: object) -> object:
    return min(value, _LARGEST_TOLD_APART) if isinstance(value, int) else value
