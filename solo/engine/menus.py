"""Works out which of a menu's choices are shown, which are enabled, and what their rolls risk."""

from typing import Any
from weakref import WeakKeyDictionary

from msgspec import Struct

from solo.engine.stage import Stage
from solo.rules.odds import Stakes
from solo.rules.verbs import Attempt, Risk
from solo.story.adventure import Adventure
from solo.story.ops import Choice, Menu
from solo.story.readings import Reading
from solo.words import Words, catalog

_ = catalog(__name__)

_NOT_NOW = _("Not possible now")
_DOWN = _("You are down, and cannot roll")


class Offer(Struct):
    """Games may share one, so never change it."""

    menu: Menu
    shown: list[Choice]
    enabled: list[Choice]
    reasons: dict[str, Words]
    """Why each disabled choice is so, by its key."""


class _Survey(Struct):
    system: str | None
    """Whose heroes get the `whole` menu, unless they are down or a choice is spent. None if it has guards."""
    whole: Offer
    keys: frozenset[str]


_surveys: WeakKeyDictionary[Adventure, dict[int, _Survey]] = WeakKeyDictionary()


class Menus:
    """As `offer`, but it remembers which of an adventure's menus need no working out."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._surveys = _surveys.setdefault(stage.adventure, {})

    def offer(self, menu: Menu) -> Offer:
        stage = self._stage
        known, hero = self._surveys.get(id(menu)), stage.hero
        if known is None:
            known = self._surveys[id(menu)] = _survey(menu, hero.system)
        if known.system == hero.system and not hero.down and known.keys.isdisjoint(stage.world.spent):
            return known.whole
        return offer(stage, menu)


def _survey(menu: Menu, system: str) -> _Survey:
    survey = _Survey(
        system, Offer(menu, menu.choices, menu.choices, {}), frozenset([c.key for c in menu.choices])
    )
    for choice in menu.choices:
        if choice.guards or choice.needs or choice.last_resort:
            survey.system = None
        for action in choice.actions:
            reading = (action.instruction.readings or {}).get(system)
            if reading is None or reading.verb.blocked:
                survey.system = None
    return survey


def offer(stage: Stage, menu: Menu) -> Offer:
    found = Offer(menu, [], [], {})
    spent = stage.world.spent
    resorts = False
    for choice in menu.choices:
        if choice.key in spent or ((choice.guards or choice.actions) and not _is_shown(stage, choice)):
            continue
        found.shown.append(choice)
        resorts = resorts or choice.last_resort
        reason = (choice.needs or choice.actions) and _why_disabled(stage, choice)
        if reason:
            found.reasons[choice.key] = reason
        else:
            found.enabled.append(choice)
    if resorts and not all(choice.last_resort for choice in found.enabled):
        found.shown = [choice for choice in found.shown if not choice.last_resort]
        found.enabled = [choice for choice in found.enabled if not choice.last_resort]
    return found


def stakes(stage: Stage, choice: Choice) -> Stakes | None:
    """None for a choice with no roll in its label, or whose roll depends on dice not yet thrown."""
    readings = choice.roll and choice.roll.instruction.readings
    reading = readings.get(stage.hero.system) if readings else None
    if not (choice.roll and reading and isinstance(reading.verb, Risk)) or any(
        i.random for i in reading.inputs
    ):
        return None
    stage.choice = choice.key
    attempt = Attempt(choice.roll.outlines.get(stage.hero.system, {}))
    return reading.verb.stakes(stage, _present_spec(stage, reading), attempt)


def _is_shown(stage: Stage, choice: Choice) -> bool:
    for action in choice.actions:
        if stage.hero.system not in (action.instruction.readings or ()):
            return False
    return not choice.guards or all(guard.evaluate(stage) for guard in choice.guards)


def _why_disabled(stage: Stage, choice: Choice) -> Words | None:
    for need in choice.needs:
        if need.expression and not need.expression.evaluate(stage):
            return need.name or _NOT_NOW
    if choice.roll and stage.hero.down:
        return _DOWN
    for action in choice.actions:
        reading = (action.instruction.readings or {})[stage.hero.system]
        if reading.verb.blocked:
            stage.choice = choice.key
            if reason := reading.verb.blocked(stage, _present_spec(stage, reading)):
                return reason
    return None


def _present_spec(stage: Stage, reading: Reading) -> Any:
    if not reading.inputs or any(expression.random for expression in reading.inputs):
        return reading.spec
    return reading.spec_for(tuple(expression.evaluate(stage) for expression in reading.inputs))
