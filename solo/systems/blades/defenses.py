"""Abilities and items against a consequence."""

from msgspec import Struct
from msgspec.structs import replace

from solo.rules.events import Event
from solo.rules.homebrew.abilities import ReadyAbility, ability_option
from solo.rules.procedure import Option, Procedure
from solo.systems.blades.boosts import may_have_boosts, offered, pay_for, standing, stress_price
from solo.systems.blades.gives import RESISTANCE_PARTS
from solo.systems.blades.load import ReadyItem
from solo.systems.blades.resistance import Resistance, resist
from solo.systems.blades.sheet import MODERATE
from solo.systems.blades.threat import Threat
from solo.words import Capitalized, Words, catalog, joined

_ = catalog(__name__)

RULE = "blades.homebrew"


def shrug_off(threat: Threat) -> Procedure[None]:
    """Applies those of its bearer's abilities that change it unasked."""
    for ready in standing(threat.table, threat.bearer, threat.occasions, ("harm", "consequence")):
        if threat.size > 0:
            threat.size = max(0, threat.size + ready.gives.harm + ready.gives.consequence)
            words = _("{ability}: {result}.", ability=ready.name, result=threat.outlook(threat.size))
            yield Event("rule", words, RULE, why=[ready.ability.about] * bool(ready.ability.about))


class Defense(Struct):
    """An ability that the hero could choose against a threat."""

    threat: Threat
    ready: ReadyAbility

    @property
    def rolls(self) -> bool:
        """Whether it is a way of resisting, rather than a thing to do in its place."""
        return bool(self.ready.gives.dice or self.ready.gives.stress)

    @property
    def left(self) -> int:
        """The size of the threat after it."""
        threat, gives = self.threat, self.ready.gives
        size = threat.consequence.resisted(threat.size) if self.rolls else threat.size
        return max(0, size + gives.harm + gives.consequence)

    def resistance(self) -> Resistance:
        plain = self.threat.resistance()
        return replace(plain, abilities=[*plain.abilities, self.ready], unpaid=stress_price([self.ready]))

    def option(self, moot: Words) -> Option:
        threat = self.threat
        option = ability_option(threat.table, self.ready, None, moot=moot)
        outlook = (
            replace(threat.consequence, subject="") if threat.consequence.is_personal else threat.consequence
        )
        details = [Capitalized(outlook.outlook(self.left, threat.bearer)), option.detail]
        option.warning = threat.warning(self.left, threat.bearer) or option.warning
        if self.rolls:
            details.append(self.resistance().usual_price())
            option.label, option.spends = _("Resist with {ability}", ability=self.ready.name), True
            option.price = _("{price} and stress", price=option.price) if option.price else _("stress")
            option.warning = option.warning or self.resistance().trauma_warning()
        return replace(option, detail=joined(details, ". "))

    def is_worth_it(self) -> bool:
        threat, ability = self.threat, self.ready.ability
        gravity, is_free = threat.gravity(threat.size), not (ability.cost or ability.per or self.rolls)
        hurts = any(verb.names[0] == "harm" for verb, _spec in self.ready.costs)
        return threat.gravity(self.left) < gravity and not hurts and (is_free or gravity >= MODERATE)

    def play(self) -> Procedure[None]:
        threat, abilities = self.threat, self.resistance().abilities
        yield from pay_for(threat.table, [self.ready])
        if self.rolls:
            yield from resist(threat.table, threat.bearer, threat.attribute, abilities)


def defenses(threat: Threat) -> dict[str, Defense]:
    """By option id. Of the armor that could be declared, only the lightest is offered."""
    if threat.bearer is not threat.table.hero or not may_have_boosts(threat.bearer):
        return {}
    found = offered(threat.table, threat.occasions, ("harm", *RESISTANCE_PARTS))
    armor = sorted((r for r in found if isinstance(r, ReadyItem)), key=lambda ready: ready.costs[0][1].load)
    return {ready.id: Defense(threat, ready) for ready in found if ready not in armor[1:]}
