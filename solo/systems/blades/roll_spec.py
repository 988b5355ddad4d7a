"""Reading the instruction `roll`, and the clauses that fights share with it."""

from typing import TypeAlias

from msgspec import Struct

from solo.rules.arguments import Arguments, Clause
from solo.rules.mistakes import Mistake
from solo.rules.procedure import MOST_DICE
from solo.rules.vocabulary import Vocabulary
from solo.systems.blades.terms import (
    ACTIONS,
    ATTRIBUTES,
    EFFECT_NAMES,
    EFFECTS,
    EXTREME,
    POSITIONS,
    RISKY,
    SAFE_ROLLS,
    SEVERITY_OF,
    STANDARD,
    TRAITS,
)
from solo.words import Words, catalog

_ = catalog(__name__)

Shift: TypeAlias = tuple[Words, int]
"""A cause, and the dice, levels of effect or steps of severity that it adds."""

FACTORS = Vocabulary({"potency": "eficacia", "tier": ("nivel", "calidad", "quality"), "scale": "escala"})
CIRCUMSTANCES = POSITIONS | EFFECTS | FACTORS | Vocabulary({"+1d": (), "-1d": ()})
GROUP = Vocabulary({"group": ("grupo", "en grupo", "acción en grupo", "group action")})
_KINDS = GROUP | Vocabulary({"setup": ("preparación", "set up")})
_FORTUNES = Vocabulary(
    {kind: SAFE_ROLLS.spellings[kind] for kind in ("fortune", "gathering", "engagement")}
    | {"entanglement": "enredo"}
)
_OR = Vocabulary({"or": ("o", "u")})
_DICE = Vocabulary({"d": ("d", "dice", "die", "dados", "dado")})
_EFFECT = Vocabulary({"effect": "efecto"})
_POSITION = Vocabulary({"position": ("situación", "posición")})


class RollSpec(Struct):
    """A roll as the author wrote it. Only its reader changes it."""

    traits: tuple[str, ...] = ()
    """The actions that the player may pick from. With none, `number` is the rating."""
    number: int = 0
    position: int = RISKY
    effect: int = STANDARD
    bonus: int = 0
    position_shifts: tuple[Shift, ...] = ()
    effect_shifts: tuple[Shift, ...] = ()
    group: bool = False
    setup: bool = False
    fortune: str = ""
    """Which kind of fortune roll it is, if it is one."""


def read_roll(arguments: Arguments) -> RollSpec:
    number = arguments.head.number(0, MOST_DICE)
    spec = RollSpec(read_traits(arguments.head, TRAITS)) if number is None else RollSpec(number=number)
    stakes_given = False
    for clause in arguments.clauses:
        if kind := clause.word(_KINDS):
            setattr(spec, kind, True)
        elif fortune := clause.word(_FORTUNES):
            spec.fortune = fortune if spec.fortune in ("", "fortune") else spec.fortune
        elif setting := read_circumstance(clause, spec):
            stakes_given |= setting != "dice"
        else:
            clause.unknown(CIRCUMSTANCES | _KINDS | _FORTUNES)
    if spec.fortune and (stakes_given or spec.group or spec.setup):
        message = _("A fortune roll has no position, effect or teamwork.")
        raise Mistake("bad-instruction", message, _("It takes only dice, as in “roll 2, fortune, +1d”."))
    if not spec.fortune and any(trait in ATTRIBUTES for trait in spec.traits):
        message = _("An attribute is rolled only to resist, or for fortune. An action roll needs an action.")
        raise Mistake("unknown-trait", message, ACTIONS.hint(""))
    return spec


def read_traits(clause: Clause, allowed: Vocabulary = ACTIONS) -> tuple[str, ...]:
    traits: list[str] = []
    while not traits or clause.word(_OR):
        found = clause.word(clause.own_traits) or clause.word(allowed)
        traits.append(found or clause.need_word(ACTIONS | clause.own_traits, _("an action"), "unknown-trait"))
    return tuple(dict.fromkeys(traits))


def read_circumstance(clause: Clause, spec: RollSpec) -> str | None:
    """Takes a clause that any action roll may have, and says what it set."""
    if position := read_position(clause):
        spec.position = position
        return "position"
    if factor := clause.word(FACTORS):
        spec.effect_shifts += ((FACTORS.label(factor), clause.need_number(-EXTREME, EXTREME)),)
        return "factor"
    if (dice := clause.number(-MOST_DICE, MOST_DICE)) is not None:
        need_dice_word(clause)
        spec.bonus += dice
        return "dice"
    if effect := _read_level(clause, _EFFECT, EFFECTS, _("a level of effect")):
        clause.claim("effect")
        spec.effect = EFFECT_NAMES.index(effect)
        return "effect"
    return None


def need_dice_word(clause: Clause) -> None:
    """Takes the “d” of “+1d”."""
    if not clause.word(_DICE):
        raise Mistake("bad-instruction", _("A number alone means nothing here."), _("Write +1d or -1d."))


def read_position(clause: Clause) -> int | None:
    if position := _read_level(clause, _POSITION, POSITIONS, _("a position")):
        clause.claim("position")
        return SEVERITY_OF[position]
    return None


def _read_level(clause: Clause, noun: Vocabulary, levels: Vocabulary, what: Words) -> str | None:
    """Takes a level, with its noun on either side or left out: "great effect", "efecto excelente"."""
    if clause.word(noun):
        return clause.need_word(levels, what)
    if level := clause.word(levels):
        clause.word(noun)
    return level
