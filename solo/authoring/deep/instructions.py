"""What each instruction can do: the format's own bounds, or else its system's, widened for homebrew."""

from contextlib import suppress
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from solo.authoring.deep.cells import actions_of, reading_of
from solo.rules.bounds import FALL, SCENE_CHANGE, AllBut, Bounds, Spread
from solo.rules.mistakes import Mistake
from solo.rules.registry import get_system
from solo.rules.table import OpenRoll
from solo.rules.verbs import Attempt, Risk, plain_results
from solo.rules.vocabulary import fold
from solo.story.adventure import Adventure
from solo.story.homebrew.definitions import read_instructions
from solo.story.instructions import is_for_free_play
from solo.story.ops import Do, Roll

_HARMLESS = ("give", "take", "join", "leave", "play as", "revive", "trait", "learn", "forget")


class Instructions:
    def __init__(self, adventure: Adventure) -> None:
        self._adventure = adventure
        self.verbs = {op.instruction.verb for op in actions_of(adventure)}
        self.is_lucky = "rig" not in self.verbs
        """Whether every fall of the dice is possible."""
        systems = {adventure.system.id, *(sheet.system for sheet in adventure.cast.values())} - {""}
        self.unbounded = sorted(
            s for s in systems if not get_system(s).bounds(SCENE_CHANGE, None, Attempt(), None)
        )
        """The systems that say nothing of what they can do."""
        self.has_homebrew = self._costs_anything = False
        self._homebrew_items: set[str] = set()
        for system in sorted(systems):
            self._note_homebrew(system)
        self.reads_more = self.has_homebrew or bool(self.unbounded)
        """Whether a rule may read what no step of the story does."""
        ticks = {name: Spread(range(-size, size + 1)) for name, size in adventure.clocks.items()}
        self._anything = Bounds(ticks=ticks, minutes=(0, None), items=AllBut(), loses_choice=True)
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
            if self.bounds(op, system, reading.spec).loses_choice
        }

    def bounds(self, op: Do | Roll, system: str, spec: Any, roll: OpenRoll | None = None) -> Bounds:
        bounds = self._given(op, system, spec, roll)
        if bounds is None:
            self.unknown.setdefault(op.instruction.verb, op.at)
            return self._widest(op, system)
        return self._widened(bounds) if self.has_homebrew and bounds.changes else bounds

    def of_scene_change(self, system: str) -> Bounds:
        bounds = (
            get_system(system).bounds(SCENE_CHANGE, None, Attempt(), None) if system else Bounds(changes=())
        )
        return Bounds(changes=AllBut(FALL)) if bounds is None or self.has_homebrew else bounds

    def _widest(self, op: Do | Roll, system: str) -> Bounds:
        """The bounds of an instruction about which nothing is known."""
        if is_for_free_play(op.instruction):
            return Bounds(changes=AllBut(FALL))
        verb = reading_of(op, system).verb
        return replace(
            self._anything, results=Spread(plain_results(verb.outcomes)) if isinstance(verb, Risk) else None
        )

    def for_any_numbers(self, bounds: Bounds, verb: str) -> Bounds:
        """Widens bounds that were given for some values of an instruction's `(EXPR)`s, to hold for all."""
        return replace(
            bounds,
            results=bounds.results and replace(bounds.results, lucky=()),
            ticks={name: self._anything.ticks[name] for name in bounds.ticks},
            minutes=bounds.minutes if bounds.minutes[1] == 0 else (0, None),
            items=AllBut() if verb in ("give", "take") else bounds.items,
        )

    def _given(self, op: Do | Roll, system: str, spec: Any, roll: OpenRoll | None) -> Bounds | None:
        verb, attempt = op.instruction.verb, Attempt()
        if type(op) is Roll:
            can_retry = op.can_retry and op.choice not in self._once
            attempt = Attempt(op.outlines.get(system) or {}, False, None, op.choice != "", can_retry)
        return get_system(system).bounds(verb, spec, attempt, roll) or _common_bounds(
            verb, spec, bool(system)
        )

    def _note_homebrew(self, system: str) -> None:
        adventure = self._adventure
        known = adventure.learnable(system) if "learn" in self.verbs else adventure.homebrew(system)
        sheets = [sheet for sheet in adventure.cast.values() if sheet.system == system]
        gear = [*known.gear.values(), *(each for sheet in sheets for each in sheet.own_gear.values())]
        abilities = [*known.abilities.values(), *(each.ability for each in gear if each.ability)]
        abilities += [ability for sheet in sheets for ability in sheet.own_abilities.values()]
        self.has_homebrew |= bool(gear or abilities)
        self._homebrew_items.update(fold(each.name) for each in gear)
        for ability in (each for each in abilities if each.cost):
            with suppress(Mistake):  # One that cannot be read cannot be used.
                rules = get_system(system)
                for cost in read_instructions(adventure.reader().playing(rules), rules, ability).costs:
                    verb = cost.verb.names[0]
                    paid = rules.bounds(verb, cost.spec, Attempt(), None) or _common_bounds(
                        verb, cost.spec, True
                    )
                    self._costs_anything |= not paid or paid != Bounds(changes=paid.changes)
                    self._homebrew_items.update([fold(cost.spec[0])] if verb == "take" else [])

    def _widened(self, bounds: Bounds) -> Bounds:
        """An ability may come into any rule: it can shift the dice, lessen a consequence, and have a price."""
        results = bounds.results and replace(bounds.results, lucky=())
        if self._costs_anything:
            return replace(self._anything, results=results, blocking=bounds.blocking)
        ticks = {name: Spread(range(max(each.possible) + 1)) for name, each in bounds.ticks.items()}
        items = AllBut() if bounds.items else self._homebrew_items
        return replace(bounds, changes=AllBut(), results=results, ticks=ticks, items=items)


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
