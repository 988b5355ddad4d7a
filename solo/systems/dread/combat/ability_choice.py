"""The hero's choice of abilities for an attack or a defense."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction

from solo.rules.homebrew.abilities import ReadyAbility
from solo.rules.odds import Stakes, percent
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.systems.dread.abilities import offered_for
from solo.systems.dread.ability_choice import AbilityChoice, Chosen, Prospect
from solo.systems.dread.combat import explain
from solo.systems.dread.combat.damage import Forecast, chance_of_wound, forecast, forecast_after, worth_to
from solo.systems.dread.combat.rolls import CombatRoll
from solo.systems.dread.dice import Thrown
from solo.systems.dread.sheet import Survivor
from solo.words import catalog, joined

_ = catalog(__name__)

_A_SUCCESS = 9
"""The weight of a maimed wound dealt, which counts as much as a roll that succeeds."""


def attack_choice(
    table: Table[Survivor], attack: CombatRoll, expected: CombatRoll, offered: Sequence[ReadyAbility]
) -> AbilityChoice:
    def weigh(chosen: Chosen) -> Prospect:
        landings = forecast(attack.boosted(chosen).stats, expected.stats)
        return _prospect(landings, "attacker", chance_of_wound(landings, "attacker"))

    return AbilityChoice(table, offered, weigh)


def choose_for_attack(
    table: Table[Survivor], attack: CombatRoll, expected: CombatRoll
) -> Procedure[CombatRoll]:
    """The attack, with the abilities that were paid for."""

    def stakes(chosen: Chosen) -> Stakes:
        raised = attack.boosted(chosen)
        landings = forecast(raised.stats, expected.stats)
        hurts = percent(chance_of_wound(landings, "attacker"))
        summary = _("{chance} to hurt: {roll}", chance=hurts, roll=explain.summary(raised))
        return Stakes(summary, None, tuple(explain.risk_lines(landings, raised, expected)))

    if not (offered := offered_for(table, attack.pool)):
        return attack
    choice = attack_choice(table, attack, expected, offered)
    return attack.boosted((yield from choice.ask(_("Add anything to the attack?"), stakes)))


def choose_for_defense(
    table: Table[Survivor], attack: CombatRoll, thrown: Thrown, defense: CombatRoll
) -> Procedure[CombatRoll]:
    """The defense, with the abilities that were paid for."""

    def landings_with(chosen: Chosen) -> Forecast:
        return forecast_after(attack.stats, thrown.score, defense.boosted(chosen).stats)

    def weigh(chosen: Chosen) -> Prospect:
        landings = landings_with(chosen)
        return _prospect(landings, "defender", 1 - chance_of_wound(landings, "attacker"))

    def stakes(chosen: Chosen) -> Stakes:
        raised = defense.boosted(chosen)
        roll = [] if raised.kind == "take" else [explain.summary(raised)]
        risks = explain.risk_lines(landings_with(chosen), attack, raised)
        return Stakes(joined([explain.defense_label(raised), *roll], ": "), None, tuple(risks))

    if not (offered := offered_for(table, defense.pool)):
        return defense
    choice = AbilityChoice(table, offered, weigh)
    words = _("Add anything against the blow? The chances are to stay unhurt.")
    return defense.boosted((yield from choice.ask(words, stakes)))


def _prospect(landings: Forecast, side: str, chance: Fraction) -> Prospect:
    outcomes: dict[object, Fraction] = defaultdict(Fraction)
    for landing, likelihood in landings:
        outcomes[landing.by, landing.wounds] += likelihood
    return Prospect(chance, worth_to(side, landings) / _A_SUCCESS, frozenset(outcomes.items()))
