"""Facing a consequence: the player may lessen it or pass it to an ally, and what is left of it lands."""

from collections.abc import Mapping
from fractions import Fraction

from msgspec import Struct

from solo.rules.events import Event
from solo.rules.odds import Stakes
from solo.rules.procedure import Option, Procedure, Question
from solo.rules.sheet import Value
from solo.rules.table import Table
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
from solo.systems.blades.resistance import cost_odds, price_words, resist, trauma_chance
from solo.systems.blades.sheet import FATAL, MODERATE, SEVERE, Harm, Scoundrel
from solo.systems.blades.stress import settle_stress
from solo.systems.blades.teamwork import volunteers
from solo.systems.blades.terms import EFFECT_NAMES, RISKY, ZERO, effect_label, trait_label
from solo.words import Capitalized, Words, catalog

_ = catalog(__name__)

RULE = "blades.consequences"
_ACCEPT = Option("accept", _("Accept it"))
_RESIST = Option("resist", _("Resist"))
_ARMOR = Option("armor", _("Mark armor"))
_A_CONSEQUENCE = _("A consequence")
_MOST_PENDING = 2
"""The steps of position, or levels of effect, that can be held against the next action."""
_BEARABLE_RISK = Fraction(1, 10)
"""The chance of a trauma that a careful player accepts, to resist something as bad as level 2 harm."""


class Threat(Struct):
    """A consequence whose size, attribute and bearer are known."""

    table: Table[Scoundrel]
    consequence: Consequence
    size: int
    attribute: str
    bearer: Scoundrel
    why: Words = ""
    """Where the size came from."""

    @property
    def armor_helps(self) -> bool:
        return self.bearer.armor_left > 0 and (self.consequence.kind == HARM or self.consequence.armored)

    def outlook(self, size: int) -> Words:
        return self.consequence.outlook(size, self.bearer)

    def stakes(self) -> Stakes:
        summary = _("The price of resisting with {attribute}", attribute=trait_label(self.attribute))
        odds = cost_odds(self.bearer.rating(self.attribute), self.bearer.stress)
        return Stakes(summary, odds, (self.why,) if self.why else ())

    def gravity(self, size: int) -> int:
        """How bad it would be, on the scale of harm."""
        kind, subject = self.consequence.kind, self.consequence.subject
        if size <= 0:
            return 0
        if kind == HARM:
            return self.bearer.row_for(size)
        if kind == TICK:
            return SEVERE if self.table.world.clocks[subject] + size >= self.table.clock_sizes[subject] else 1
        return MODERATE if kind in (LOST_OPPORTUNITY, COMPLICATION) else 1

    def advice(self, protectors: dict[str, Scoundrel]) -> str:
        gravity, lessened = self.gravity(self.size), self.gravity(self.consequence.resisted(self.size))
        if self.consequence.kind == HARM and lessened >= SEVERE:
            for option, ally in protectors.items():
                if ally.row_for(self.size) < FATAL:
                    return option
        if gravity < MODERATE or lessened == gravity:
            return _ACCEPT.id
        if self.armor_helps:
            return _ARMOR.id
        risk = trauma_chance(self.bearer.rating(self.attribute), self.bearer.stress)
        worth_it = gravity == FATAL or risk <= _BEARABLE_RISK * (gravity - 1) ** 2
        return _RESIST.id if worth_it else _ACCEPT.id


def written_threat(table: Table[Scoundrel], consequence: Consequence, notes: Mapping[str, Value]) -> Threat:
    """A consequence that the author wrote. The `notes` of its roll, if any, set its severity and attribute."""
    severity = int(notes.get("severity", RISKY))
    usual = "prowess" if consequence.kind == HARM else str(notes.get("attribute", "resolve"))
    victim = table.target(consequence.victim)
    threat = Threat(table, consequence, consequence.sized(severity), consequence.attribute or usual, victim)
    if consequence.size is None and "severity" in notes and table.narrating:
        threat.why = explain_severity(severity)
    return threat


def lessen(threat: Threat, allies: list[Scoundrel]) -> Procedure[None]:
    """Lets the player resist the threat, mark armor against it, or have one of these allies take it."""
    table = threat.table
    protectors = volunteers("protect", allies) if allies else {}
    taken: str = yield _question(threat, protectors)
    if taken in protectors:
        words = _("{ally} steps in for {name}.", ally=protectors[taken].name, name=threat.bearer.name)
        yield Event("rule", words, "blades.protect")
        threat.bearer = protectors[taken]
        taken = yield _question(threat, {})
    table.world.last["resisted"] = taken != _ACCEPT.id
    if taken == _ACCEPT.id:
        return
    if taken == _RESIST.id:
        yield from resist(table, threat.bearer, threat.attribute)
    else:
        yield _mark_armor(threat.bearer)
    before, threat.size = threat.size, threat.consequence.resisted(threat.size)
    if table.narrating:
        yield _lessened_event(threat, before)


def land(threat: Threat) -> Procedure[None]:
    """Applies what is left of a threat to its bearer, or to the story."""
    table, kind, subject = threat.table, threat.consequence.kind, threat.consequence.subject
    if threat.size <= 0:
        return
    if kind == HARM:
        yield from mark_harm(table, threat.bearer, Harm(threat.size, subject, threat.attribute))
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


def suffer(threat: Threat, allies: list[Scoundrel]) -> Procedure[None]:
    """Plays a threat from start to finish. The hero's trauma is left to the caller: an action may be open."""
    yield from lessen(threat, allies)
    yield from land(threat)
    if threat.bearer is not threat.table.hero:
        yield from settle_stress(threat.table, threat.bearer)


def _question(threat: Threat, protectors: dict[str, Scoundrel]) -> Question:
    bearer = threat.bearer
    options = [_ACCEPT] if bearer.is_cohort and bearer is not threat.table.hero else [_ACCEPT, _RESIST]
    if threat.armor_helps:
        options.append(_ARMOR)
    for option, ally in protectors.items():
        label, detail = _("{name} protects you", name=ally.name), _("They take it, and may resist")
        options.append(Option(option, label, detail, minor=option != "protect"))
    words: Words = _A_CONSEQUENCE
    if threat.table.narrating:
        what = threat.consequence.words(threat.size)
        words = _("Consequence for {name}: {what}.", name=bearer.name, what=what)
        options = [_detailed(threat, option) for option in options]
    return Question(RULE, words, options, _ACCEPT.id, threat.stakes, lambda: threat.advice(protectors))


def _detailed(threat: Threat, option: Option) -> Option:
    """The option with what it would leave of the threat, and its price."""
    lessened = Capitalized(threat.outlook(threat.consequence.resisted(threat.size)))
    if option is _ACCEPT:
        return Option(option.id, option.label, Capitalized(threat.outlook(threat.size)))
    if option is _RESIST:
        price = price_words(threat.bearer, threat.attribute)
    elif option is _ARMOR:
        price = _.plural("No roll; it is the last box", "No roll; one of {n} boxes", threat.bearer.armor_left)
    else:
        return option
    return Option(option.id, option.label, _("{result}. {price}", result=lessened, price=price))


def _mark_armor(bearer: Scoundrel) -> Event:
    bearer.armor_marked += 1
    words = _("{name} marks a box of armor ({left} left).", name=bearer.name, left=bearer.armor_left)
    why = [_("Armor does what resisting does, with no roll and no stress.")]
    facts = {"character": bearer.id, "armor": bearer.armor_left}
    return Event("change", words, "blades.armor", "mixed", why=why, facts=facts)


def _lessened_event(threat: Threat, before: int) -> Event:
    was, now = threat.consequence.words(before), threat.consequence.words(threat.size)
    words = (
        _("Reduced from {was} to {now}.", was=was, now=now) if threat.size else _("Avoided: {was}.", was=was)
    )
    rule = _("Resisting takes a level off harm or a tick off a clock, and cancels anything else.")
    if threat.consequence.avoidable:
        rule = _("This consequence is one that resisting cancels altogether.")
    return Event("rule", words, "blades.resistance", "good", why=[threat.why, rule] if threat.why else [rule])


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
