"""A consequence in play: how grave it is, and what it does when it lands."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from solo.rules.events import Event
from solo.rules.homebrew.hooks import DEFENSE, RESISTANCE
from solo.rules.odds import Stakes
from solo.rules.procedure import Procedure
from solo.rules.sheet import Value
from solo.rules.table import Table
from solo.systems.blades.boosts import may_have_boosts, standing
from solo.systems.blades.consequence import (
    COMPLICATION,
    HARM,
    LOST_OPPORTUNITY,
    REDUCED_EFFECT,
    TICK,
    WORSE_POSITION,
    Consequence,
)
from solo.systems.blades.explain import explain_severity
from solo.systems.blades.health import mark_harm
from solo.systems.blades.resistance import Resistance
from solo.systems.blades.sheet import FATAL, MODERATE, SEVERE, Harm, Scoundrel
from solo.systems.blades.terms import EFFECT_NAMES, RISKY, ZERO, effect_label
from solo.words import Words, catalog

_ = catalog(__name__)

RULE = "blades.consequences"
_MOST_PENDING = 2
"""The steps of position, or levels of effect, that can be held against the next action."""
_KILLS, _PUTS_DOWN = _("it kills you"), _("it puts you down")


class Threat(Struct):
    """A consequence whose size, attribute and bearer are known."""

    table: Table[Scoundrel]
    consequence: Consequence
    size: int
    attribute: str
    bearer: Scoundrel
    why: Words = ""
    """Where the size came from."""
    sharers: Sequence[Scoundrel] = ()
    """The others who rolled in a group action, on whom harm falls too."""
    decisive: bool = False
    """Lessening it changes what its roll comes to."""

    @property
    def armor_helps(self) -> bool:
        return self.bearer.armor_left > 0 and (self.consequence.kind == HARM or self.consequence.armored)

    def outlook(self, size: int) -> Words:
        return self.consequence.outlook(size, self.bearer)

    @property
    def occasions(self) -> tuple[str, ...]:
        """Those on which an ability bears on it."""
        resisting = RESISTANCE, f"{self.attribute} resistance"
        return (*resisting, DEFENSE) if self.consequence.kind == HARM else resisting

    def resistance(self, sheet: Scoundrel | None = None) -> Resistance:
        """The roll with which its bearer, or someone else, would resist it."""
        sheet = sheet or self.bearer
        if not may_have_boosts(sheet):
            return Resistance(sheet, self.attribute)
        return Resistance(
            sheet, self.attribute, standing(self.table, sheet, self.occasions, ("dice", "stress"))
        )

    def stakes(self) -> Stakes:
        roll = self.resistance()
        summary = _("The price of resisting with {attribute}", attribute=roll.rolled())
        return Stakes(summary, roll.odds(), (self.why,) if self.why else ())

    def gravity(self, size: int) -> int:
        """How bad it would be, on the scale of harm."""
        kind, subject = self.consequence.kind, self.consequence.subject
        if size <= 0:
            return 0
        if kind == HARM:
            return self.consequence.row(size, self.bearer)
        if kind == TICK:
            if self.table.world.clocks[subject] + size < self.table.clock_sizes[subject]:
                return 1
            return FATAL if sets_off(self.table, subject, size) else SEVERE
        return MODERATE if kind in (LOST_OPPORTUNITY, COMPLICATION) or self.decisive else 1

    def warning(self, size: int, bearer: Scoundrel) -> Words:
        """A clause, if this much of it would take its bearer out or set off a clock."""
        consequence = self.consequence
        if consequence.kind == TICK and size > 0:
            table, clock = self.table, consequence.subject
            has_room = table.world.clocks[clock] < table.clock_sizes[clock]
            return (table.clock_warning(clock, size) if has_room else None) or ""
        if consequence.kind != HARM or consequence.pulled or consequence.row(size, bearer) < FATAL:
            return ""
        if bearer is self.table.hero:
            return _KILLS if consequence.lethal else _PUTS_DOWN
        if consequence.lethal:
            return _("it kills {name}", name=bearer.name)
        return _("it puts {name} down", name=bearer.name)

    def comes_to_the_same(self, size: int) -> bool:
        """Whether so much less of it would leave the sheets, the clocks and the story as all of it would."""
        table, consequence = self.table, self.consequence
        kind, subject = consequence.kind, consequence.subject
        if kind == TICK:
            return table.world.clocks[subject] + max(0, size) >= table.clock_sizes[subject]
        if kind == HARM:
            bearers = (self.bearer, *self.sharers)
            return all(consequence.row(size, who) == consequence.row(self.size, who) for who in bearers)
        if kind == WORSE_POSITION:
            return self.bearer.worse_position >= _MOST_PENDING
        if kind == LOST_OPPORTUNITY:
            return not table.choice or table.choice in table.world.spent
        if kind != REDUCED_EFFECT:
            return True
        if table.roll is None or "effect" not in table.roll.notes:
            return table.hero.reduced_effect >= _MOST_PENDING
        return table.roll.notes["effect"] == ZERO or not table.is_read("last.effect", "progress")

    def is_noticed(self) -> bool:
        """Whether the story or the roll turns on whether it was lessened at all."""
        return self.decisive or self.table.is_read("last.resisted")


def sets_off(table: Table[Scoundrel], clock: str, ticks: int) -> bool:
    """Whether these ticks would fill a clock that ends or interrupts the story."""
    fills = 0 < table.clock_sizes[clock] - table.world.clocks[clock] <= ticks
    return fills and table.clock_warning(clock, ticks) is not None


def written_threat(table: Table[Scoundrel], consequence: Consequence, notes: Mapping[str, Value]) -> Threat:
    """A consequence that the author wrote. The `notes` of its roll, if any, set its severity and attribute."""
    severity = int(notes.get("severity", RISKY))
    usual = "prowess" if consequence.kind == HARM else str(notes.get("attribute", "resolve"))
    victim = table.target(consequence.victim)
    threat = Threat(table, consequence, consequence.sized(severity), consequence.attribute or usual, victim)
    if "team" in notes and victim is table.hero:
        threat.sharers = team_in(table, notes)
    if consequence.size is None and "severity" in notes and table.narrating:
        threat.why = explain_severity(severity)
    return threat


def team_in(table: Table[Scoundrel], notes: Mapping[str, Value]) -> list[Scoundrel]:
    """Those who rolled beside the hero, by a roll's notes."""
    return [table.character(ally) for ally in str(notes.get("team", "")).split()]


def land(threat: Threat) -> Procedure[None]:
    """Applies what is left of a threat to its bearer, or to the story."""
    table, kind, subject = threat.table, threat.consequence.kind, threat.consequence.subject
    if threat.size <= 0:
        return
    if kind == HARM:
        yield from mark_harm(table, threat.bearer, Harm(threat.size, subject, threat.attribute))
        yield from share_harm(threat)
    elif kind == TICK:
        yield from table.tick(subject, threat.size)
    elif kind == WORSE_POSITION:
        yield _worsen_position(threat)
    elif kind == REDUCED_EFFECT:
        yield _reduce_effect(table)
    elif kind == LOST_OPPORTUNITY:
        table.lose_choice()
        yield Event("rule", _("That chance will not come again."), RULE, "bad")
    else:
        yield Event("rule", _("Complication: {text}", text=subject), RULE, "bad")


def share_harm(threat: Threat) -> Procedure[None]:
    """Marks what is left of a group action's harm on the others who rolled. A share never kills."""
    consequence = threat.consequence
    for ally in threat.sharers:
        if ally is threat.bearer or ally.down or threat.size <= 0:
            continue
        if consequence.row(threat.size, ally) < FATAL:
            yield from mark_harm(threat.table, ally, Harm(threat.size, consequence.subject, threat.attribute))
        elif not consequence.pulled:
            ally.down = True
            words = _("{name} is knocked senseless, but left alive.", name=ally.name)
            yield Event("change", words, "blades.group", "bad", facts={"character": ally.id})


def _worsen_position(threat: Threat) -> Event:
    bearer = threat.bearer
    bearer.worse_position = min(_MOST_PENDING, bearer.worse_position + 1)
    if bearer is threat.table.hero:
        words = _("{name} will make the next action from a worse position.", name=bearer.name)
    else:
        words = _("{name} is tied up, and cannot help with the next action.", name=bearer.name)
    return Event("change", words, RULE, "bad", why=[threat.why] if threat.why else ())


def _reduce_effect(table: Table[Scoundrel]) -> Event:
    """Lowers the open roll's effect if that is still to be used, and otherwise the next action's."""
    if table.roll is None or "effect" not in table.roll.notes:
        table.hero.reduced_effect = min(_MOST_PENDING, table.hero.reduced_effect + 1)
        return Event("change", _("The next action will have less effect."), RULE, "bad")
    effect = table.roll.notes["effect"] = max(ZERO, int(table.roll.notes["effect"]) - 1)
    table.world.last["effect"] = EFFECT_NAMES[effect]
    return Event("rule", _("The effect drops to {effect}.", effect=effect_label(effect)), RULE, "bad")
