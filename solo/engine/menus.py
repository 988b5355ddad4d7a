"""Works out which of a menu's choices are shown, which are enabled, and what their rolls risk."""

from typing import Any
from weakref import WeakKeyDictionary

from msgspec import Struct

from solo.engine.table import GameTable
from solo.rules.mistakes import Mistake
from solo.rules.odds import Stakes
from solo.rules.verbs import Attempt, Risk
from solo.story.adventure import Adventure
from solo.story.expressions import Template, filled_in
from solo.story.ops import Choice, Menu
from solo.story.readings import Reading
from solo.words import Words, catalog

_ = catalog(__name__)

_NOT_NOW = _("Not possible now")
_DOWN = _("You are down, and cannot roll")


class Offer(Struct):
    """A menu as it stands for the player. Games may share one, so never change it."""

    menu: Menu
    shown: list[Choice]
    enabled: list[Choice]
    reasons: dict[str, Words]
    """Why each disabled choice is so, by its key."""


class _MenuSummary(Struct):
    """What is known of a menu without looking at a game."""

    system: str | None
    """Whose heroes get the `whole` menu, unless they are down or a choice is spent or blocked. None if guarded."""
    whole: Offer
    keys: frozenset[str]
    blockable: list[Choice]
    """The choices that a rule may disable."""


_summaries: WeakKeyDictionary[Adventure, dict[int, _MenuSummary]] = WeakKeyDictionary()


class Menus:
    """As `offer`, but it remembers which of an adventure's menus need little or no working out."""

    def __init__(self, table: GameTable) -> None:
        self._table = table
        self._summaries = _summaries.setdefault(table.adventure, {})

    def offer(self, menu: Menu) -> Offer:
        table = self._table
        known, hero = self._summaries.get(id(menu)), table.hero
        if known is None:
            known = self._summaries[id(menu)] = _summarize(menu, hero.system)
        if known.system != hero.system or hero.down or not known.keys.isdisjoint(table.world.spent):
            return offer(table, menu)
        if known.blockable and _any_disabled(table, known.blockable):
            return offer(table, menu)
        return known.whole


def _summarize(menu: Menu, system: str) -> _MenuSummary:
    keys = frozenset(choice.key for choice in menu.choices)
    summary = _MenuSummary(system, Offer(menu, menu.choices, menu.choices, {}), keys, [])
    for choice in menu.choices:
        if choice.guards or choice.needs or choice.last_resort:
            summary.system = None
        for action in choice.actions:
            reading = (action.instruction.readings or {}).get(system)
            if reading is None:
                summary.system = None
            elif reading.verb.blocked:
                summary.blockable.append(choice)
    return summary


def offer(table: GameTable, menu: Menu) -> Offer:
    found = Offer(menu, [], [], {})
    spent = table.world.spent
    resorts = False
    for choice in menu.choices:
        if choice.key in spent or ((choice.guards or choice.actions) and not _is_shown(table, choice)):
            continue
        found.shown.append(choice)
        resorts = resorts or choice.last_resort
        reason = (choice.needs or choice.actions) and _why_disabled(table, choice)
        if reason:
            found.reasons[choice.key] = reason
        else:
            found.enabled.append(choice)
    if resorts and not all(choice.last_resort for choice in found.enabled):
        found.shown = [choice for choice in found.shown if not choice.last_resort]
        found.enabled = [choice for choice in found.enabled if not choice.last_resort]
    return found


def stakes(table: GameTable, choice: Choice) -> Stakes | None:
    """What a choice risks. None if its label has no roll, or one that depends on dice not yet thrown."""
    readings = choice.roll and choice.roll.instruction.readings
    reading = readings.get(table.hero.system) if readings else None
    if not (choice.roll and reading and isinstance(reading.verb, Risk)) or any(
        i.random for i in reading.inputs
    ):
        return None
    table.choice, table.step = choice.key, choice.roll
    attempt = Attempt(choice.roll.outlines.get(table.hero.system, {}), can_retry=choice.roll.can_retry)
    return reading.verb.stakes(table, present_spec(table, reading), attempt)


def _any_disabled(table: GameTable, choices: list[Choice]) -> bool:
    return any(_why_disabled(table, choice) for choice in choices)


def _is_shown(table: GameTable, choice: Choice) -> bool:
    for action in choice.actions:
        if table.hero.system not in (action.instruction.readings or ()):
            return False
    return not choice.guards or all(guard.evaluate(table) for guard in choice.guards)


def _why_disabled(table: GameTable, choice: Choice) -> Words | None:
    for need in choice.needs:
        if need.expression and not need.expression.evaluate(table):
            return _filled(table, need.reason) or _NOT_NOW
    if choice.roll and table.hero.down:
        return _DOWN
    for action in choice.actions:
        reading = (action.instruction.readings or {})[table.hero.system]
        if reading.verb.blocked:
            table.choice = choice.key
            if reason := reading.verb.blocked(table, present_spec(table, reading)):
                return reason
    return None


def _filled(table: GameTable, reason: Template) -> str:
    try:
        return filled_in(reason, table)
    except Mistake:
        return ""  # Text decides nothing, so play goes on.


def present_spec(table: GameTable, reading: Reading) -> Any:
    if not reading.inputs or any(expression.random for expression in reading.inputs):
        return reading.spec
    return reading.spec_for(tuple(expression.evaluate(table) for expression in reading.inputs))
