"""Reading the instructions `fight`, `attack` and `defend`."""

from msgspec import Struct, field

from solo.rules.arguments import Arguments, Clause
from solo.rules.combat.foes import read_foes
from solo.rules.vocabulary import Vocabulary
from solo.systems.blades.roll_spec import (
    CIRCUMSTANCES,
    GROUP,
    RollSpec,
    read_circumstance,
    read_position,
    read_traits,
)
from solo.systems.blades.sheet import Scoundrel
from solo.systems.blades.terms import POSITIONS, SEVERITY_OF
from solo.words import catalog

_ = catalog(__name__)

SUBDUE, KILL, ROUT, SPAR = "subdue", "kill", "rout", "spar"
INTENTS = Vocabulary({SUBDUE: "someter", KILL: "matar", ROUT: "ahuyentar", SPAR: "practicar"})
KEEPS_AWAY, FLEES_WHEN_HURT = "keeps its distance", "flees when hurt"

_NONLETHAL = Vocabulary({"nonlethal": ("no letal", "non lethal")})
_FLAGS = _NONLETHAL | Vocabulary(
    {
        "ambush": ("emboscada", "emboscar", "por sorpresa", "sorpresa", "surprise"),
        "ambushed": ("emboscada enemiga", "emboscado", "emboscados", "nos emboscan", "surprised"),
        "at_range": ("a distancia", "distance", "distancia"),
        "cover": ("cobertura", "a cubierto"),
        "foe_cover": ("cobertura enemiga", "foes in cover"),
    }
)
_KEYWORDS = Vocabulary({"intent": "intención", "with": "con"})


class FightSpec(Struct):
    """A `fight`, `attack` or `defend` as the author wrote it. Only its reader changes it."""

    foes: tuple[str, ...]
    roll: RollSpec = field(default_factory=RollSpec)
    """The clauses that apply to each of the hero's rolls. Its actions always have their full effect."""
    own_position: bool = False
    """The author has set the position, in place of each foe's."""
    intent: str = SUBDUE
    ambush: bool = False
    ambushed: bool = False
    at_range: bool = False
    cover: bool = False
    foe_cover: bool = False
    nonlethal: bool = False
    """The foes want the hero alive."""

    def position_against(self, foe: Scoundrel) -> int:
        return self.roll.position if self.own_position else SEVERITY_OF[foe.position]

    @property
    def lethal(self) -> bool:
        return not self.nonlethal and self.intent != SPAR

    def starts_far(self, foe: Scoundrel) -> bool:
        return self.at_range or foe.tactics == KEEPS_AWAY


def read_fight(arguments: Arguments) -> FightSpec:
    foes, clauses = read_foes(arguments)
    spec = FightSpec(foes)
    for clause in clauses:
        if not _read_clause(clause, spec):
            clause.unknown(_FLAGS | _KEYWORDS | CIRCUMSTANCES)
    return spec


def read_attack(arguments: Arguments) -> FightSpec:
    spec = FightSpec((arguments.head.need_character().id,))
    for clause in arguments.clauses:
        if clause.word(GROUP):
            spec.roll.group = True
        elif not _read_clause(clause, spec):
            clause.unknown(_FLAGS | _KEYWORDS | GROUP | CIRCUMSTANCES)
    return spec


def read_defence(arguments: Arguments) -> FightSpec:
    spec = FightSpec((arguments.head.need_character().id,))
    for clause in arguments.clauses:
        if clause.word(_NONLETHAL):
            spec.nonlethal = True
            continue
        spec.roll.position = read_position(clause) or clause.unknown(POSITIONS | _NONLETHAL)
        spec.own_position = True
    return spec


def _read_clause(clause: Clause, spec: FightSpec) -> bool:
    """Takes a clause that both `fight` and `attack` may have, and says whether it was one."""
    if flag := clause.word(_FLAGS):
        if flag.startswith("ambush"):
            clause.claim("surprise")
        setattr(spec, flag, True)
    elif keyword := clause.word(_KEYWORDS):
        clause.claim(keyword)
        if keyword == "with":
            spec.roll.traits = read_traits(clause)
        else:
            spec.intent = clause.need_word(INTENTS, _("an intent"))
    elif setting := read_circumstance(clause, spec.roll):
        spec.own_position |= setting == "position"
    else:
        return False
    return True
