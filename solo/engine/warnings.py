"""Warns, in any system, of the entries and instructions that could end the hero or the story."""

from collections import Counter
from collections.abc import Iterator

from msgspec import structs

from solo.engine.menus import present_spec
from solo.engine.table import GameTable
from solo.rules.odds import Outcomes, Stakes
from solo.rules.verbs import ALWAYS, Risk, Tick, Verb
from solo.story.common_verbs import verbs_of
from solo.story.ops import Assign, Choice, Do, Entries, Exit, Guard, Roll, Say
from solo.story.turning_points import ending_kinds, exits_ahead
from solo.words import Capitalized, Words, catalog, joined

_ = catalog(__name__)

_DEFEAT = _("the story may end in defeat")


def with_warnings(table: GameTable, roll: Roll, stakes: Stakes) -> Stakes:
    """The stakes, with a warning for each grave thing that the entry of a possible outcome holds."""
    risk = verbs_of(table.hero.system)[roll.instruction.verb]
    entries = roll.outlines.get(table.hero.system)
    if not (entries and isinstance(risk, Risk)) or (
        stakes.odds and stakes.odds.outcomes is not risk.outcomes
    ):
        return stakes
    possible = [name for name, _chance in stakes.odds.possible()] if stakes.odds else risk.outcomes.results
    names = dict.fromkeys(
        [*(risk.outcomes.entry_for(outcome, entries) or "" for outcome in possible), ALWAYS]
    )
    causes: dict[str, tuple[Words, list[str]]] = {}
    for name in (name for name in names if name in entries):
        for danger in _dangers(table, roll, name, stakes.tick_sizes.get(name, 1)):
            causes.setdefault(str(danger), (danger, []))[1].append(name)
    warnings = (_warning(risk.outcomes, danger, names) for danger, names in causes.values())
    return structs.replace(stakes, warnings=(*stakes.warnings, *warnings))


def label_warning(table: GameTable, choice: Choice) -> Words:
    """What the instructions that a choice is sure to run may do to the hero, as a wait may to one who bleeds."""
    ops, step = table.adventure.scenes[table.scene_id].ops, choice.to
    while step < len(ops) and isinstance(op := ops[step], Do | Say | Assign | Guard):
        step = op.to if isinstance(op, Guard) else step + 1
        reading = (op.instruction.readings or {}).get(table.hero.system) if isinstance(op, Do) else None
        if (
            reading
            and (op in choice.actions or not reading.inputs)  # A body may yet set what these read.
            and isinstance(verb := reading.verb, Verb)
            and verb.danger
            and (danger := verb.danger(table, present_spec(table, reading)))
        ):
            return danger
    return ""


def _warning(outcomes: Outcomes, danger: Words, entries: list[str]) -> Words:
    if ALWAYS in entries:
        return _("Whatever happens, {danger}.", danger=danger)
    named = Capitalized(joined(map(outcomes.names.label, dict.fromkeys(entries))))
    return _("{outcomes}: {danger}.", outcomes=named, danger=danger)


def _dangers(table: GameTable, roll: Roll, name: str, tick_size: int) -> Iterator[Words]:
    system, ticks = table.hero.system, Counter[str]()
    for verb_name, spec in roll.outlines[system][name].instructions:
        verb = verbs_of(system)[verb_name]
        if isinstance(spec, Tick):
            ticks[spec.clock] += tick_size if spec.segments is None else spec.segments
        elif isinstance(verb, Verb) and verb.danger and (danger := verb.danger(table, spec)):
            yield danger
    yield from filter(None, (table.clock_warning(clock, segments) for clock, segments in ticks.items()))
    if ending_kinds(table.adventure, _exits(table, roll, name)) == {"defeat"}:
        yield _DEFEAT


def _exits(table: GameTable, roll: Roll, name: str) -> list[Exit]:
    scene = table.adventure.scenes[table.scene_id]
    entries = scene.ops[scene.anchors[roll.key]]
    assert isinstance(entries, Entries)
    start = entries.entries[name].to
    end = min((entry.to for entry in entries.entries.values() if entry.to > start), default=entries.to)
    return exits_ahead(scene.ops, start, end, table)
