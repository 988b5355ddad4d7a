"""Warns, in any system, of the entries and instructions that could end the hero or the story."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import Any

from msgspec import structs

from solo.engine.state import copy_state
from solo.engine.table import GameTable
from solo.rules.odds import Outcomes, Stakes
from solo.rules.procedure import Procedure, Question, Throw
from solo.rules.verbs import ALWAYS, Risk, Tick, Verb
from solo.story.common_verbs import verbs_of
from solo.story.foresight import steps_ahead
from solo.story.ops import Choice, Do, Entries, Goto, Leave, Roll
from solo.story.turning_points import ends_in_defeat
from solo.words import Capitalized, Words, catalog, listed

_ = catalog(__name__)

_DEFEAT = _("the story may end in defeat")


def with_warnings(table: GameTable, roll: Roll, stakes: Stakes) -> Stakes:
    """The stakes, with a warning for each grave thing that the entries of a possible outcome hold."""
    risk = verbs_of(table.hero.system)[roll.instruction.verb]
    written = roll.outlines.get(table.hero.system)
    if not (written and isinstance(risk, Risk)):
        return stakes
    outcomes = risk.outcomes
    if stakes.odds and stakes.odds.outcomes.results != outcomes.results:
        return stakes  # The odds of some other throw, such as a resistance roll.
    always = [ALWAYS] * (ALWAYS in written)
    certain = {str(danger): danger for danger in _dangers(table, roll, always, stakes)}
    causes: dict[str, tuple[Words, list[str]]] = {}
    for outcome in [name for name, _chance in stakes.odds.possible()] if stakes.odds else outcomes.results:
        own = outcomes.entry_for(outcome, written)
        names = stakes.entries.get(outcome, [own] if own else [])
        for danger in _dangers(table, roll, [*names, *always], stakes):
            if str(danger) not in certain:
                causes.setdefault(str(danger), (danger, []))[1].append(own or outcome)
    warnings: list[Words] = [_("Whatever happens, {danger}.", danger=danger) for danger in certain.values()]
    warnings += [_warning(outcomes, danger, names) for danger, names in causes.values()]
    return structs.replace(stakes, warnings=(*stakes.warnings, *warnings))


def label_warning(table: GameTable, choice: Choice) -> Words:
    """What a choice's own instructions may do to the hero or the story, as a wait may to one who bleeds."""
    ops, steps = table.adventure.scenes[table.scene_id].ops, []
    for op in steps_ahead(ops, choice.to, len(ops), table):
        if isinstance(op, Entries | Leave | Goto) or (isinstance(op, Roll) and not op.in_label):
            break
        reading = (op.instruction.readings or {}).get(table.hero.system) if isinstance(op, Do) else None
        # A body may yet set what its own `(EXPR)` reads.
        if reading and (op in choice.actions or not reading.inputs):
            steps.append((reading.verb.names[0], reading.present_spec(table), 1))
    return next(_dangers_of(table, steps), "") if steps else ""


def _warning(outcomes: Outcomes, danger: Words, entries: list[str]) -> Words:
    if set(entries) == {"lost"}:
        return _("If you lose, {danger}.", danger=danger)
    named = Capitalized(listed(map(outcomes.names.label, dict.fromkeys(entries)), either=True))
    return _("{outcomes}: {danger}.", outcomes=named, danger=danger)


def _dangers(table: GameTable, roll: Roll, names: Sequence[str], stakes: Stakes) -> Iterator[Words]:
    """Those of some entries that run one after another."""
    written = roll.outlines[table.hero.system]
    due = [(*step, stakes.tick_sizes.get(name, 1)) for name in names for step in written[name].due(table)]
    yield from _dangers_of(table, due)
    if ends_in_defeat(table.adventure, table, roll, names):
        yield _DEFEAT


def _dangers_of(table: GameTable, steps: Sequence[tuple[str, Any, int]]) -> Iterator[Words]:
    """Each step is a verb's name, its spec, and what a `tick` with no number would fill."""
    ticks: defaultdict[str, int] = defaultdict(int)
    hurting = []
    for name, spec, usual_ticks in steps:
        verb = verbs_of(table.hero.system)[name]
        if isinstance(spec, Tick):
            ticks[spec.clock] += usual_ticks if spec.segments is None else spec.segments
        elif isinstance(verb, Verb) and verb.danger:
            hurting.append((verb, spec))
    # Each is judged on a copy of the table that the earlier ones have been played on.
    trial = (
        table if len(hurting) < 2 else GameTable(table.adventure, copy_state(table.state), narrating=False)
    )
    for number, (verb, spec) in enumerate(hurting, 1):
        if verb.danger and (danger := verb.danger(trial, spec)):
            yield danger
            break
        if number < len(hurting):
            _play_by_default(verb.run(trial, spec))
    yield from filter(None, (table.clock_warning(clock, segments) for clock, segments in ticks.items()))


def _play_by_default(procedure: Procedure[None]) -> None:
    """Takes every default, with dice that are not the game's."""
    random = Random(0)
    reply: object = None
    with suppress(StopIteration):
        while True:
            step = procedure.send(reply)
            reply = step.default if isinstance(step, Question) else None
            if isinstance(step, Throw):
                reply = [random.randint(1, step.sides) for _die in range(step.count)]
