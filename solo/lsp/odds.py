"""Each roll's odds for each of an adventure's heroes, as a new game would find them."""

from collections.abc import Iterator
from contextlib import suppress

from lsprotocol.types import InlayHint

from solo.engine.menus import stakes
from solo.engine.search import GameTable, new_state
from solo.lsp.analysis import Analysis
from solo.rules.mistakes import Mistake
from solo.rules.odds import Odds, Stakes, percent
from solo.story.adventure import Adventure
from solo.story.ops import Choice, Roll
from solo.words import catalog

_ = catalog(__name__)

_LARGEST_DENOMINATOR = 10**30

MOST_HEROES = 20


def hints(analysis: Analysis, start: int, end: int) -> list[InlayHint]:
    """The chance of success after each roll between two positions: one figure, or the worst and the best."""
    tables, found = _tables(analysis.adventure), []
    known: dict[str, list[tuple[str, Odds]]] = {}
    for at, (scene, roll) in sorted(analysis.rolls.items()):
        if not start <= at <= end:
            continue
        # Only an expression, such as `visits`, can make the odds depend on where the roll is.
        key = roll.instruction.source + (scene if roll.instruction.expressions() else "")
        if key not in known:
            each = _stakes(tables, scene, roll)
            known[key] = [(hero, s.odds) for hero, s in each if s.odds and s.odds.outcomes.successes]
        if chances := sorted(odds.success for _hero, odds in known[key]):
            label = "–".join(dict.fromkeys(map(percent, (chances[0], chances[-1]))))
            tooltip = ", ".join(f"{hero} {percent(odds.success)}" for hero, odds in known[key])
            after = analysis.index.source(at).end_of(at)
            found.append(
                InlayHint(analysis.range(after, after).end, label, tooltip=tooltip, padding_left=True)
            )
    return found


def odds_lines(adventure: Adventure, scene: str, roll: Roll) -> Iterator[str]:
    """For each hero, the roll in a few words, and a table of its outcomes."""
    for hero, found in _stakes(_tables(adventure), scene, roll):
        yield f"{hero}: {found.summary}"
        if odds := found.odds:
            rows = [(str(odds.outcomes.names.label(name)), chance) for name, chance in odds.possible()]
            rows += [(str(_("any success")), odds.success)] if odds.outcomes.successes else []
            width = max(len(label) for label, _chance in rows)
            for label, chance in rows:
                exact = f"  {chance}" if chance.denominator < _LARGEST_DENOMINATOR else ""
                yield f"  {label:{width}}  {percent(chance):>4}{exact}"


def _tables(adventure: Adventure) -> list[GameTable]:
    tables = []
    for hero in adventure.heroes[:MOST_HEROES]:
        state = new_state(adventure, None, 0, None)
        state.world.hero = hero.id
        tables.append(GameTable(adventure, state, narrating=False))
        tables[-1].prepare_cast()
    return tables


def _stakes(tables: list[GameTable], scene: str, roll: Roll) -> Iterator[tuple[str, Stakes]]:
    """Leaves out a hero whose system cannot read the roll, and a roll that depends on dice not yet thrown."""
    for table in tables:
        table.state.frame.scene = scene
        with suppress(Mistake):
            if found := stakes(table, Choice(roll.choice, (), roll.at, roll=roll)):
                yield table.hero.name, found
