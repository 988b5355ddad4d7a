"""How a blow or a fight is set up, and the action roll that each way of attacking comes to."""

from msgspec import Struct, field
from msgspec.structs import replace

from solo.rules.arguments import Arguments, Clause
from solo.rules.fight import read_foes
from solo.rules.vocabulary import Vocabulary
from solo.systems.blades.roll_spec import (
    CIRCUMSTANCES,
    GROUP,
    RollSpec,
    Shift,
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
_GANG_SIZES = (3, 7, 13)
"""The heads that make a side of scale 1, 2 and 3."""

_AMBUSH, _AMBUSHED, _COVER = _("the ambush"), _("being ambushed"), _("your cover")
_FOE_COVER, _SCALE, _POOR_FIT = _("their cover"), _("scale"), _("an action ill suited to the moment")


class FightSpec(Struct):
    """Only its reader changes it."""

    foes: tuple[str, ...]
    action: RollSpec = field(default_factory=RollSpec)
    """Its traits are the author's own, which always have their full effect."""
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
        return self.action.position if self.own_position else SEVERITY_OF[foe.position]

    @property
    def lethal(self) -> bool:
        return not self.nonlethal and self.intent != SPAR

    def starts_far(self, foe: Scoundrel) -> bool:
        return self.at_range or foe.tactics == KEEPS_AWAY


class Matchup(Struct):
    """How things stand between the hero and one foe."""

    spec: FightSpec
    foe: Scoundrel
    far: bool
    opening: bool = True
    duel: bool = True
    scale: int = 0
    """The hero's side's, less the other's."""

    def suits(self, trait: str) -> bool:
        if trait in self.spec.action.traits:
            return True
        if trait == "command":
            return self.foe.ticks * 2 >= self.foe.clock
        if self.far:
            return trait == "hunt"
        surprise = self.opening and self.spec.ambush
        return trait == "skirmish" or (trait == "finesse" and self.duel) or (trait == "prowl" and surprise)

    def usual_traits(self) -> tuple[str, ...]:
        return self.spec.action.traits or (("hunt",) if self.far else ("skirmish",))

    def position_shifts(self) -> tuple[Shift, ...]:
        spec = self.spec
        shifts = (
            (_AMBUSH, -(self.opening and spec.ambush)),
            (_AMBUSHED, int(self.opening and spec.ambushed)),
            (_COVER, -(self.far and spec.cover)),
        )
        return tuple(shift for shift in shifts if shift[1])

    def maneuver(self, trait: str, setup: bool = False) -> RollSpec:
        """A roll that faces the foe's danger without trying to hurt them."""
        position = self.spec.position_against(self.foe)
        return RollSpec((trait,), position=position, position_shifts=self.position_shifts(), setup=setup)

    def strike(self, *traits: str) -> RollSpec:
        """Where there are several traits, they are the author's, and so alike."""
        written = self.spec.action
        shifts = (
            (_POOR_FIT, -(not self.suits(traits[0]))),
            (_SCALE, self.scale),
            (_FOE_COVER, -(self.far and self.spec.foe_cover)),
        )
        return replace(
            written,
            traits=traits,
            position=self.spec.position_against(self.foe),
            position_shifts=self.position_shifts(),
            effect_shifts=(*written.effect_shifts, *(shift for shift in shifts if shift[1])),
        )


def scale_of(side: list[Scoundrel]) -> int:
    return max([sum(len(side) >= heads for heads in _GANG_SIZES), *(fighter.scale for fighter in side)])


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
            spec.action.group = True
        elif not _read_clause(clause, spec):
            clause.unknown(_FLAGS | _KEYWORDS | GROUP | CIRCUMSTANCES)
    return spec


def read_defence(arguments: Arguments) -> FightSpec:
    spec = FightSpec((arguments.head.need_character().id,))
    for clause in arguments.clauses:
        if clause.word(_NONLETHAL):
            spec.nonlethal = True
            continue
        spec.action.position = read_position(clause) or clause.unknown(POSITIONS | _NONLETHAL)
        spec.own_position = True
    return spec


def _read_clause(clause: Clause, spec: FightSpec) -> bool:
    if flag := clause.word(_FLAGS):
        if flag.startswith("ambush"):
            clause.claim("surprise")
        setattr(spec, flag, True)
    elif keyword := clause.word(_KEYWORDS):
        clause.claim(keyword)
        if keyword == "with":
            spec.action.traits = read_traits(clause)
        else:
            spec.intent = clause.need_word(INTENTS, _("an intent"))
    elif setting := read_circumstance(clause, spec.action):
        spec.own_position |= setting == "position"
    else:
        return False
    return True
