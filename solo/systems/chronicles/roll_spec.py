"""Reads what follows `roll`."""

from msgspec import Struct

from solo.rules.arguments import Arguments, Clause
from solo.rules.clauses import keywords
from solo.rules.mistakes import bad_instruction
from solo.rules.procedure import MOST_DICE
from solo.rules.vocabulary import Vocabulary
from solo.systems.chronicles import conditions
from solo.systems.chronicles.clauses import (
    DICE_WORD,
    MOST_MODIFIER,
    and_own_traits,
    read_again,
    read_modifier,
)
from solo.systems.chronicles.equipment import MOST_EQUIPMENT_DICE
from solo.systems.chronicles.pools import Tool, tool_named
from solo.systems.chronicles.sheet import Condition
from solo.systems.chronicles.terms import ATTRIBUTES, SKILLS, TRAITS
from solo.words import catalog

_ = catalog(__name__)

MOST_SUCCESSES_NEEDED = 50

USING = Vocabulary({"using": ("usando", "equipo")})
TOLERANCE = Vocabulary(
    {
        "tolerance": (
            "tolerancia",
            "supernatural",
            "sobrenatural",
            "supernatural tolerance",
            "tolerancia sobrenatural",
        )
    }
)
_CLAUSES = (USING | TOLERANCE) | Vocabulary(
    {
        "specialty": ("especialidad", "speciality"),
        "again": "repetir",
        "rote": ("rutinaria", "rutina", "rutinario", "acción rutinaria"),
        "pressed": ("bajo presión", "presión", "intentos sucesivos"),
        "vs": ("contra", "enfrentada", "enfrentada a", "versus", "against"),
        "minus": ("menos", "resistida", "resistida por"),
        "their willpower": "su voluntad",
        "teamwork": ("trabajo en equipo", "en equipo"),
        "extended": ("extendida", "acción extendida"),
        "every": "cada",
        "setback": "contratiempo",
        "door": ("puerta", "abrir puerta"),
        "force": ("forzar", "forzar puertas"),
        "leverage": ("exceso", "excederse", "hard leverage"),
    }
)
_FLAGS = {
    word: word.replace(" ", "_") for word in ("rote", "pressed", "teamwork", "tolerance", "their willpower")
}
_REPEATABLE = ("specialty", "using")


class PoolSpec(Struct, frozen=True):
    """A pool as it is written: traits of someone's sheet, and plain dice."""

    traits: tuple[str, ...] = ()
    dice: int = 0
    owner: str = ""


class RollSpec(Struct):
    pool: PoolSpec
    modifier: int = 0
    specialties: tuple[str, ...] = ()
    tools: tuple[Tool, ...] = ()
    again: int = 10
    rote: bool = False
    pressed: bool = False
    teamwork: bool = False
    rival: PoolSpec | None = None
    resistance: PoolSpec | None = None
    tolerance: bool = False
    their_willpower: bool = False
    needed: int = 0
    """The successes that an extended action takes."""
    interval: int = 0
    setback: Condition | None = None
    target: str = ""
    """Whose Doors the roll is aimed at."""
    forcing: bool = False
    leverage: int = 0


def read_roll(arguments: Arguments) -> RollSpec:
    spec = RollSpec(read_pool(arguments.head))
    skills = [trait for trait in spec.pool.traits if trait in SKILLS]
    if len(skills) > 1 or (skills and len(spec.pool.traits) == 1 and not spec.pool.dice):
        raise bad_instruction(
            _("A Skill is rolled with one Attribute."), _("Write, for instance, “roll wits + stealth”.")
        )
    for word, clause in keywords(arguments.clauses, _CLAUSES, repeatable=_REPEATABLE, modifiers=True):
        if word in _FLAGS:
            setattr(spec, _FLAGS[word], True)
        elif word in ("vs", "minus", "door", "force", "leverage"):
            _read_opposition(spec, word, clause)
        else:
            _read_circumstance(spec, word, clause)
    _check_partners(spec, any(clause.conditional for clause in arguments.clauses))
    return spec


def read_pool(clause: Clause, owner: str = "") -> PoolSpec:
    traits: list[str] = []
    dice = 0
    while True:
        if (number := clause.number(-MOST_MODIFIER, MOST_DICE)) is not None:
            dice += number
            clause.word(DICE_WORD)
        else:
            clause.symbol("+")
            what = _("an Attribute, a Skill or a number")
            traits.append(clause.need_word(and_own_traits(TRAITS, clause), what, "unknown-trait"))
        if clause.rest[:1] not in ("+", "-"):
            break
    if sum(trait in ATTRIBUTES or trait in SKILLS for trait in traits) > 2:
        raise bad_instruction(
            _("A pool has at most two Attributes or Skills."), _("Add other dice as a number: “+2”.")
        )
    return PoolSpec(tuple(traits), dice, owner)


def read_opposing(clause: Clause) -> PoolSpec:
    """The other side's pool: a number of dice, or a name and then traits."""
    if (dice := clause.number(0, MOST_DICE)) is not None:
        clause.word(DICE_WORD)
        return PoolSpec(dice=dice)
    return read_pool(clause, clause.need_character().id)


def read_tool(clause: Clause) -> Tool:
    name = clause.need_text(_("an item or a service"))
    return tool_named(name, clause.number(-MOST_EQUIPMENT_DICE, MOST_EQUIPMENT_DICE))


def _read_circumstance(spec: RollSpec, word: str, clause: Clause) -> None:
    match word:
        case "specialty":
            spec.specialties += (clause.need_text(_("a specialty")),)
        case "using":
            spec.tools += (read_tool(clause),)
        case "extended":
            spec.needed = clause.need_number(1, MOST_SUCCESSES_NEEDED)
        case "every":
            spec.interval = clause.need_duration()
        case "setback":
            setback = Condition(conditions.read_name(clause))
            spec.setback = setback if clause.done else conditions.read_dice(clause, setback)
        case _ if again := read_again(clause, word == "again"):
            spec.again = again
        case _:
            spec.modifier += read_modifier(clause)


def _read_opposition(spec: RollSpec, word: str, clause: Clause) -> None:
    if word == "vs":
        spec.rival = read_opposing(clause)
    elif word == "minus":
        spec.resistance = read_opposing(clause)
    elif word == "leverage":
        spec.leverage = clause.need_number(1, 2)
    else:
        clause.claim("target")
        spec.target, spec.forcing = clause.need_character().id, word == "force"


def _check_partners(spec: RollSpec, conditional: bool) -> None:
    """Refuses a clause that does nothing without another, unless an `if` may have taken that one away."""
    opposed = any(pool and pool.owner for pool in (spec.rival, spec.resistance))
    for clause, given, partner, present in (
        ("leverage", spec.leverage, "force NAME", spec.forcing),
        ("setback", spec.setback, "extended N", spec.needed),
        ("tolerance", spec.tolerance, "vs NAME …”/“minus NAME …", opposed),
        ("their willpower", spec.their_willpower, "vs NAME …”/“minus NAME …", opposed),
    ):
        if given and not present and not conditional:
            message = _("“{clause}” does nothing by itself.", clause=_CLAUSES.label(clause))
            raise bad_instruction(message, _("Add “{partner}”.", partner=partner))
