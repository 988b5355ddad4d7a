"""The hero's choice of a defense: its options, its stakes and its advice."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from solo.rules.odds import Stakes
from solo.rules.procedure import Option, Question
from solo.systems.dread.combat import explain
from solo.systems.dread.combat.damage import (
    Forecast,
    chance_of_wound,
    forecast_after,
    worth_to_defender,
)
from solo.systems.dread.combat.exchange import DEFENSE_RULE
from solo.systems.dread.combat.rolls import CombatRoll, Defenses
from solo.systems.dread.dice import Thrown
from solo.systems.dread.explain import hits_words
from solo.words import Words, catalog, joined

_ = catalog(__name__)

_YOUR_TURN, _A_SHOT_AND_TURN = _("your turn"), _("a shot and your turn")
_FREE_DODGE = _("A dodge costs nothing here")
_NOTHING_TO_DODGE = _("The blow has missed already")


def defense_question(
    attack: CombatRoll,
    thrown: Thrown,
    offered: Defenses,
    in_fight: bool = False,
    others: Sequence[Option] = (),
) -> Question:
    forecasts = {
        kind: forecast_after(attack.stats, thrown.score, roll.stats) for kind, roll in offered.items()
    }

    def stakes() -> Stakes:
        lines: list[Words] = []
        for kind, defense in offered.items():
            if kind in moot:
                continue
            risks = joined(explain.risk_lines(forecasts[kind], attack, defense), "; ")
            lines.append(joined([explain.defense_label(defense), risks], ". "))
        return Stakes(explain.summary(attack), None, tuple(lines), by_option=True)

    def advice() -> str:
        """A tie goes to doing nothing, which keeps the turn."""
        live = [option.id for option in options if not option.moot]
        worth = {kind: worth_to_defender(attack.stats, thrown.score, offered[kind].stats) for kind in live}
        return max(live, key=lambda kind: (worth[kind], kind == "take"))

    moot: dict[str, Words] = {}
    if not in_fight and "dodge" in offered:
        moot["take"] = _FREE_DODGE
    elif not thrown.hits and not attack.distant and "block" in offered:
        moot["dodge"] = _NOTHING_TO_DODGE
    options = [
        Option(
            kind,
            explain.defense_label(defense),
            _describe(defense, in_fight),
            partial(_chance_unhurt, forecasts[kind]),
            moot=moot.get(kind, ""),
            warning=explain.danger(forecasts[kind], "attacker", attack) or explain.last_shot(defense),
            spends=defense.fires or (in_fight and kind != "take"),
            price=_price(defense, in_fight),
        )
        for kind, defense in offered.items()
    ]
    words = _(
        "{name} comes at you with {hits}. How do you answer?",
        name=attack.sheet.name,
        hits=hits_words(thrown.hits),
    )
    return Question(DEFENSE_RULE, words, [*options, *others], options[0].id, stakes, advice, thrown.dice())


def _chance_unhurt(landings: Forecast) -> Fraction:
    return 1 - chance_of_wound(landings, "attacker")


def _price(defense: CombatRoll, in_fight: bool) -> Words:
    if in_fight and defense.kind != "take":
        return _A_SHOT_AND_TURN if defense.fires else _YOUR_TURN
    return explain.AMMUNITION if defense.fires else ""


def _describe(defense: CombatRoll, in_fight: bool) -> Words:
    if defense.kind == "take":
        return _("You keep your turn") if in_fight else ""
    costs = [explain.summary(defense)]
    costs += [_("spends a shot")] if defense.fires else []
    costs += [_("spends your turn")] if in_fight else []
    return joined(costs, "; ")
