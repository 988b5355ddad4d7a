"""What each instruction can do: the format's own bounds, or else its system's, widened for homebrew."""

from functools import cached_property
from typing import Any

from msgspec.structs import replace

from solo.authoring.deep.cells import actions_of
from solo.rules.bounds import FALL, SCENE_CHANGE, AllBut, Bounds, Spread
from solo.rules.homebrew.abilities import abilities_of
from solo.rules.registry import get_system
from solo.rules.table import OpenRoll
from solo.rules.verbs import Attempt, Risk, plain_results
from solo.rules.vocabulary import loosely
from solo.story.adventure import Adventure
from solo.story.instructions import is_for_free_play
from solo.story.ops import Do, Roll

_HARMLESS = ("give", "take", "join", "leave", "play as", "revive", "trait", "learn", "forget")


class _NamedIn:
    """The names that occur in a text."""

    def __init__(self, text: str) -> None:
        self._text = loosely(text)

    def __contains__(self, name: object) -> bool:
        return loosely(str(name)) in self._text


class Instructions:
    def __init__(self, adventure: Adventure) -> None:
        self._adventure = adventure
        self.verbs = {op.instruction.verb for op in actions_of(adventure)}
        self.is_lucky = "rig" not in self.verbs
        """Whether every fall of the dice is possible."""
        known = adventure.learnable(adventure.system.id) if "learn" in self.verbs else None
        known = known or adventure.homebrew(adventure.system.id)
        gear = [
            *known.gear.values(),
            *(g for sheet in adventure.cast.values() for g in sheet.own_gear.values()),
        ]
        abilities = [*known.abilities.values(), *(each.ability for each in gear if each.ability)]
        abilities += [ability for sheet in adventure.cast.values() for ability in abilities_of(sheet)]
        self.has_homebrew = bool(gear or abilities)
        systems = {sheet.system for sheet in adventure.cast.values()} - {""}
        self.unbounded = sorted(
            s for s in systems if not get_system(s).bounds(SCENE_CHANGE, None, Attempt(), None)
        )
        """The systems that say nothing of what they can do."""
        self.reads_more = self.has_homebrew or bool(self.unbounded)
        """Whether a rule may read what no step of the story does."""
        self._homebrew_names = _NamedIn(
            " ".join([*(cost for each in abilities for cost in each.cost), *(each.name for each in gear)])
        )
        self._once = {c.key for scene in adventure.scenes.values() for c in scene.choices() if c.once}
        self.unknown: dict[str, int] = {}
        """Where each verb was first met whose bounds nobody gives."""

    @cached_property
    def spendable(self) -> set[str]:
        """The choices that can be used up: by `once`, or by a rule."""
        return self._once | {
            op.choice
            for op in actions_of(self._adventure)
            for system, reading in (op.instruction.readings or {}).items()
            if (self._given(op, system, reading.spec, None) or self.anything(op, system)).loses_choice
        }

    def bounds(self, op: Do | Roll, system: str, spec: Any, roll: OpenRoll | None = None) -> Bounds:
        bounds = self._given(op, system, spec, roll)
        if bounds is None:
            self.unknown.setdefault(op.instruction.verb, op.at)
            return self.anything(op, system)
        return self._widened(bounds) if self.has_homebrew and bounds.changes else bounds

    def of_scene_change(self, system: str) -> Bounds:
        bounds = (
            get_system(system).bounds(SCENE_CHANGE, None, Attempt(), None) if system else Bounds(changes=())
        )
        return Bounds(changes=AllBut(FALL)) if bounds is None or self.has_homebrew else bounds

    def anything(self, op: Do | Roll, system: str) -> Bounds:
        """The bounds of an instruction about which nothing is known."""
        if is_for_free_play(op.instruction):
            return Bounds(changes=AllBut(FALL))
        verb = (op.instruction.readings or {})[system].verb
        return Bounds(
            results=Spread(plain_results(verb.outcomes)) if isinstance(verb, Risk) else None,
            ticks={name: Spread(range(-size, size + 1)) for name, size in self._adventure.clocks.items()},
            minutes=(0, None),
            items=AllBut(),
            loses_choice=True,
        )

    def _given(self, op: Do | Roll, system: str, spec: Any, roll: OpenRoll | None) -> Bounds | None:
        verb, attempt = op.instruction.verb, Attempt()
        if type(op) is Roll:
            can_retry = op.can_retry and op.choice not in self._once
            attempt = Attempt(op.outlines.get(system) or {}, False, None, op.choice != "", can_retry)
        return get_system(system).bounds(verb, spec, attempt, roll) or _common_bounds(
            verb, spec, bool(system)
        )

    def _widened(self, bounds: Bounds) -> Bounds:
        """An ability may come into any rule: it can shift the dice, lessen a consequence, and have a price."""
        ticks = {name: Spread(range(max(each.possible) + 1)) for name, each in bounds.ticks.items()}
        for name, size in self._adventure.clocks.items():
            if name in self._homebrew_names:
                ticks[name] = Spread(range(-size, size + 1))
        return replace(
            bounds,
            changes=AllBut(),
            results=bounds.results and replace(bounds.results, lucky=()),
            ticks=ticks,
            items=AllBut() if bounds.items else self._homebrew_names,
        )


def _common_bounds(verb: str, spec: Any, has_rules: bool) -> Bounds | None:
    if verb == "tick":
        return Bounds(changes=(), ticks={spec.clock: Spread([1 if spec.segments is None else spec.segments])})
    if verb == "untick":
        return Bounds(changes=(), ticks={spec[0]: Spread([spec[1]])})
    if verb == "rig":
        return Bounds(changes=())
    if verb in _HARMLESS:
        return Bounds(changes=AllBut(FALL))
    if verb in ("wait", "rest", "session", "use"):
        minutes = spec if verb in ("wait", "rest") else 0
        return Bounds(changes=AllBut() if has_rules else AllBut(FALL), minutes=(minutes, minutes))
    return None
