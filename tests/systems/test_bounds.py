"""Each rule stays within the bounds that its system gives for it, since the deep check's proofs rest on them."""

from collections import defaultdict
from random import Random

import pytest
from msgspec import msgpack
from msgspec.structs import replace

from solo.authoring.deep.cells import actions_of
from solo.authoring.deep.instructions import Instructions
from solo.engine.search import Answer, Observer, Offer, SearchGame
from solo.rules.bounds import SCENE_CHANGE
from solo.rules.procedure import Question
from solo.rules.registry import get_system
from solo.rules.sheet import copy_sheet
from solo.rules.verbs import Risk
from solo.story.loader import load
from tests.support import ROOT
from tests.systems.playing import HERE, any_option

BUNDLED = [
    path for path in sorted((ROOT / "adventures").iterdir()) if path.is_dir() or len(path.suffixes) == 1
]
PATHS = [*sorted(HERE.glob("*/contract/*.md")), *BUNDLED]
GAMES, MOST_ANSWERS = 6, 400
QUERIED = ("Hungry", "guilty", "inspired", "cold", "Lucky")


class Watcher:
    """Wraps each of an adventure's rules, to compare the table before and after it with its bounds."""

    def __init__(self, adventure):
        self.instructions = Instructions(adventure)
        self.system = get_system(adventure.system.id)
        self.gauges = [
            gauge for gauge in self.system.gauges(list(adventure.cast.values())) if not gauge.is_wording
        ]
        self.checked = 0
        self.blockers, self.sheets_read = {}, {}
        self.fixed = defaultdict(set)
        readings = {id(r): r for op in actions_of(adventure) for r in op.instruction.readings.values()}
        for op in actions_of(adventure):
            reading = op.instruction.readings.get(self.system.id)
            if reading and reading.verb.blocked:
                self.blockers[op.instruction.source] = op, reading
        for reading in readings.values():
            reading.verb = replace(reading.verb, run=self.watched(reading.verb))

    def values_on(self, sheet):
        """Most sheets never change, so each is read once."""
        if (stored := msgpack.encode(sheet)) not in self.sheets_read:
            values = {gauge.names[0]: gauge.read(sheet) for gauge in self.gauges}
            values |= {"down": sheet.down, "dead": sheet.dead}
            self.sheets_read[stored] = {(name, sheet.id): value for name, value in values.items()}
        return self.sheets_read[stored]

    def view(self, table):
        """Each value that a story can tell, under the name that bounds know it by."""
        seen, choice = {}, table.choice
        for sheet in table.characters():
            seen |= self.values_on(sheet)
        for query in self.system.queries:
            seen |= {(query.names[0], text): query.holds(table.hero, text) for text in QUERIED}
        for source, (op, reading) in () if self.instructions.has_homebrew else self.blockers.items():
            table.choice = op.choice
            is_blocked = bool(reading.verb.blocked(table, reading.spec))
            blocking = self.instructions.bounds(op, self.system.id, reading.spec).blocking
            seen[op.instruction.verb, source] = is_blocked
            assert not (is_blocked and blocking == "never"), source
            if blocking == "fixed":
                self.fixed[source, table.hero.id].add(is_blocked)
        table.choice = choice
        return seen

    def watched(self, verb):
        def run(table, spec, *attempt):
            op, world, hero = table.step, table.world, table.hero
            bounds = self.instructions.bounds(op, hero.system, spec, table.roll)
            before, old = self.view(table), copy_sheet(hero)
            clocks, elapsed, spent = dict(world.clocks), world.elapsed, set(world.spent)
            result = yield from verb.run(table, spec, *attempt)
            source, name = op.instruction.source, op.instruction.verb
            if name not in ("play as", "revive"):
                self.assert_sheets(bounds, before, table, source)
            assert hero.dead or not old.dead, source
            for clock, was in clocks.items():
                amounts = bounds.ticks[clock].possible if clock in bounds.ticks else [0]
                assert world.clocks[clock] in [
                    max(0, min(table.clock_sizes[clock], was + n)) for n in amounts
                ], source
            least, most = bounds.minutes
            assert least <= world.elapsed - elapsed <= (10**12 if most is None else most), source
            for item in () if name in ("give", "take") else {*old.items, *hero.items}:
                assert old.count(item) == hero.count(item) or item in bounds.items, source
            assert world.spent - spent <= ({op.choice} if bounds.loses_choice else set()), source
            if isinstance(verb, Risk):
                told = [told_apart(each, verb, attempt[0]) for each in bounds.results.possible]
                assert told_apart(result, verb, attempt[0]) in told, source
            self.checked += 1
            return result

        return run

    def assert_sheets(self, bounds, before, table, source):
        changed = {key for key, value in self.view(table).items() if before.get(key, value) != value}
        assert [key for key in changed if key[0] not in bounds.changes] == [], source

    def change_scene(self, game):
        table = game.clone().table
        before = self.view(table)
        table.end_scene()
        self.assert_sheets(self.instructions.of_scene_change(self.system.id), before, table, SCENE_CHANGE)


def told_apart(result, risk, attempt):
    due, _own = result.entries_due(risk.outcomes, attempt.entries)
    return (
        result.outcome,
        result.succeeded,
        due,
        bool(due) and "severity" in result.notes,
        result.notes.get("waived"),
    )


def loaded_faces(game, random):
    throw, pick = game.waiting, random.choice((min, max, random.choice))
    known = game.state.world.rigged_faces(throw)
    faces = [pick([random.randint(1, throw.sides) for _try in range(3)]) for _die in range(throw.count)]
    return Answer(faces=known + faces[len(known) :])


@pytest.mark.parametrize("path", PATHS, ids=lambda path: f"{path.parent.parent.name}-{path.stem}")
def test_no_rule_does_more_than_its_bounds_say(path):
    adventure = load.__wrapped__(path).playable()
    watcher = Watcher(adventure)
    for seed in range(GAMES):
        random = Random(seed)
        game = SearchGame.new(adventure, adventure.heroes[seed % len(adventure.heroes)].id, seed)
        for _answer in range(MOST_ANSWERS):
            if game.fault or game.state.ending:
                break
            if isinstance(game.waiting, Question):
                game.step(Answer(option=any_option([each.option for each in game.options()], random)))
            elif isinstance(game.waiting, Offer):
                watcher.change_scene(game)
                game.step(random.choice(game.options()))
            else:
                game.step(loaded_faces(game, random))
    assert watcher.checked > GAMES
    assert all(len(answers) == 1 for answers in watcher.fixed.values())


@pytest.mark.parametrize("path", BUNDLED, ids=lambda path: path.stem)
def test_each_lucky_result_can_be_had_by_taking_the_defaults(path):
    """The first roll of each choice that a game comes to is played with the dice loaded every way."""
    adventure = load(path).playable()
    instructions, random, system = Instructions(adventure), Random(1), adventure.system.id
    game, aims = SearchGame.new(adventure), 0
    while isinstance(game.waiting, Offer) and game.state.choices < 25 and not game.fault:
        for choice in (each for each in game.waiting.enabled if each.roll and each.actions[0] is each.roll):
            reading = choice.roll.instruction.readings[system]
            lucky = (
                [] if reading.inputs else instructions.bounds(choice.roll, system, reading.spec).results.lucky
            )
            wanted = [{result.outcome for result in part} for part in lucky]
            aims += len(wanted)
            for _try in range(3_000):
                if not wanted:
                    break
                outcome = outcome_of(game.clone(), choice, random)
                wanted = [part for part in wanted if outcome not in part]
            assert wanted == [], choice.key
        game.play(AnyChoice(random), 1)
    assert aims or system == "hitos"


class AnyChoice:
    def __init__(self, random):
        self.choose = lambda offer: random.choice(offer.enabled)
        self.answer = lambda question: question.default


class Outcome(Exception):
    pass


def outcome_of(game, choice, random):
    class Watching(Observer):
        def rolled(self, roll, result):
            raise Outcome(result.outcome)

    game.table.observer = Watching()
    try:
        game.step(Answer(choice=choice.key))
        while True:
            is_asked = isinstance(game.waiting, Question)
            game.step(Answer(option=game.waiting.default) if is_asked else loaded_faces(game, random))
    except Outcome as found:
        return found.args[0]
