"""Works out which of a menu's choices are shown, which are enabled, and what their rolls risk."""

from typing import TypeAlias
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


class Offer(Struct, gc=False):
    """A menu as it stands for the player."""

    menu: Menu
    shown: list[Choice]
    enabled: list[Choice]
    reasons: dict[str, Words]
    """Why each disabled choice is so, by its key."""


_Playable: TypeAlias = list[tuple[Choice, list[Reading]]]
"""The choices of a menu that one system can play, each with its instructions that a rule may block."""

_playable: WeakKeyDictionary[Adventure, dict[tuple[int, str], _Playable]] = WeakKeyDictionary()


class Menus:
    """Works out a game's menus. What depends only on the hero's system is shared by an adventure's games."""

    def __init__(self, table: GameTable) -> None:
        self._table = table
        self._playable = _playable.setdefault(table.adventure, {})

    def offer(self, menu: Menu) -> Offer:
        table = self._table
        hero, spent = table.hero, table.world.spent
        playable = self._playable.get(key := (id(menu), hero.system))
        if playable is None:
            playable = self._playable[key] = _playable_in(menu, hero.system)
        shown, enabled, reasons, has_last_resort = [], [], {}, False
        for choice, blockable in playable:
            if choice.key in spent:
                continue
            for guard in choice.guards:
                if not guard.evaluate(table):
                    break
            else:
                shown.append(choice)
                has_last_resort |= choice.last_resort
                if (choice.needs or blockable or hero.down) and (
                    why := _why_disabled(table, choice, blockable)
                ):
                    reasons[choice.key] = why
                else:
                    enabled.append(choice)
        if has_last_resort and (others := [choice for choice in enabled if not choice.last_resort]):
            shown, enabled = [choice for choice in shown if not choice.last_resort], others
        return Offer(menu, shown, enabled, reasons)


def _playable_in(menu: Menu, system: str) -> _Playable:
    playable = []
    for choice in menu.choices:
        readings = [(action.instruction.readings or {}).get(system) for action in choice.actions]
        if all(readings):
            playable.append((choice, [reading for reading in readings if reading and reading.verb.blocked]))
    return playable


def stakes(table: GameTable, choice: Choice) -> Stakes | None:
    """What a choice risks. None if its label has no roll, or one that depends on dice not yet thrown."""
    readings = choice.roll and choice.roll.instruction.readings
    reading = readings.get(table.hero.system) if readings else None
    if not (choice.roll and reading and isinstance(reading.verb, Risk)) or reading.is_random:
        return None
    table.choice, table.step = choice.key, choice.roll
    attempt = Attempt(choice.roll.outlines.get(table.hero.system, {}), can_retry=choice.roll.can_retry)
    return reading.verb.stakes(table, reading.present_spec(table), attempt)


def _why_disabled(table: GameTable, choice: Choice, blockable: list[Reading]) -> Words | None:
    for need in choice.needs:
        if need.expression and not need.expression.evaluate(table):
            return _filled(table, need.reason) or _NOT_NOW
    if choice.roll and table.hero.down:
        return _DOWN
    for reading in blockable:
        table.choice = choice.key
        if reason := reading.verb.blocked and reading.verb.blocked(table, reading.present_spec(table)):
            return reason
    return None


def _filled(table: GameTable, reason: Template) -> str:
    try:
        return filled_in(reason, table)
    except Mistake:
        return ""  # Text decides nothing, so play goes on.
