"""What an ability may give in this game, and on which occasions each part of it counts."""

from collections.abc import Collection, Iterable

from msgspec import Struct, structs

from solo.rules.arguments import Arguments
from solo.rules.clauses import MODIFIER, keywords
from solo.rules.homebrew.abilities import ReadyAbility
from solo.rules.homebrew.hooks import ANY, DAMAGE, DEFENSE, RESISTANCE
from solo.rules.homebrew.hooks import OCCASIONS as COMMON_OCCASIONS
from solo.rules.procedure import MOST_DICE
from solo.rules.vocabulary import Vocabulary
from solo.systems.blades.roll_spec import FACTORS, Shift, need_dice_word
from solo.systems.blades.terms import ATTRIBUTE_OF, EXTREME, RESISTANCES, SAFE_ROLLS, TRAITS
from solo.words import Words, catalog, listed

_ = catalog(__name__)

OCCASIONS = COMMON_OCCASIONS | TRAITS | RESISTANCES | SAFE_ROLLS

_CLAUSES = FACTORS | Vocabulary(
    {
        "effect": "efecto",
        "position": ("situación", "posición"),
        "harm": "daño",
        "consequence": "consecuencia",
        "stress": "estrés",
    }
)
_RANGES = {
    "effect": (-EXTREME, EXTREME),
    "position": (-2, 2),
    "harm": (-4, 4),
    "consequence": (-4, 0),
    "stress": (-5, 0),
}
ACTION_PARTS = ("dice", "effect", "position")
RESISTANCE_PARTS = ("dice", "stress", "consequence")
_PARTS = {
    DAMAGE: ("harm",),
    DEFENSE: ("harm", *RESISTANCE_PARTS, "effect", "position"),
    **dict.fromkeys((RESISTANCE, *RESISTANCES), RESISTANCE_PARTS),
    **dict.fromkeys(SAFE_ROLLS, ("dice",)),
}
"""What counts on each occasion that is not an action roll."""


class Gives(Struct, frozen=True):
    dice: int = 0
    effect: int = 0
    position: int = 0
    """Steps towards controlled."""
    harm: int = 0
    """Levels of harm, or ticks on a foe's clock."""
    consequence: int = 0
    """Steps of any consequence, of which resisting takes off one."""
    stress: int = 0
    """On the price of resisting."""


def read_gives(arguments: Arguments) -> Gives:
    given = structs.asdict(Gives())
    for word, clause in keywords(arguments.clauses, _CLAUSES, repeatable=tuple(_CLAUSES), modifiers=True):
        if word == MODIFIER:
            given["dice"] += clause.need_number(-MOST_DICE, MOST_DICE)
            need_dice_word(clause)
        else:
            part = "effect" if word in FACTORS else word
            given[part] += clause.need_number(*_RANGES[part])
    return Gives(**given)


def describe(gives: Gives) -> list[Words]:
    steps = abs(gives.position)
    better = _.plural("position a step better", "position {n} steps better", steps)
    worse = _.plural("position a step worse", "position {n} steps worse", steps)
    lessened = _.plural("a step off the consequence", "{n} steps off the consequence", -gives.consequence)
    parts: list[tuple[int, Words]] = [
        (gives.dice, f"{gives.dice:+d}d"),
        (gives.effect, _("{amount:+d} effect", amount=gives.effect)),
        (gives.position, better if gives.position > 0 else worse),
        (gives.harm, _("{amount:+d} harm", amount=gives.harm)),
        (gives.consequence, lessened),
        (gives.stress, _("{amount:+d} stress to resist", amount=gives.stress)),
    ]
    return [words for given, words in parts if given]


def misfit(occasion: str, gives: Gives) -> Words | None:
    parts = _PARTS.get(occasion, ACTION_PARTS)
    if any(getattr(gives, part) for part in parts):
        return None
    clauses = listed("+1d" if part == "dice" else _CLAUSES.label(part) for part in parts)
    return _(
        "This gives nothing on “{occasion}”, where only these count: {clauses}.",
        occasion=OCCASIONS.label(occasion),
        clauses=clauses,
    )


def occasions_of(trait: str) -> tuple[str, ...]:
    """Those of a roll with this action, attribute or own trait."""
    return ANY, trait, ATTRIBUTE_OF.get(trait, "")


def fitted(
    abilities: Iterable[ReadyAbility], occasions: Collection[str], parts: Collection[str]
) -> list[ReadyAbility]:
    """Each ability with only these `parts`, as far as they count on these occasions. Those left idle are dropped."""
    found = []
    for ready in abilities:
        counting = {p for on in ready.ability.on if on in occasions for p in _PARTS.get(on, ACTION_PARTS)}
        gives = Gives(**{part: getattr(ready.gives, part) for part in counting if part in parts})
        if gives != Gives():
            found.append(structs.replace(ready, gives=gives))
    return found


def shifts_of(abilities: Iterable[ReadyAbility], part: str, sign: int = 1) -> tuple[Shift, ...]:
    return tuple((ready.name, sign * amount) for ready in abilities if (amount := getattr(ready.gives, part)))


def total(abilities: Iterable[ReadyAbility], part: str) -> int:
    return sum(getattr(ready.gives, part) for ready in abilities)
