"""Reads what follows `attack` and `defend`."""

from msgspec import Struct
from msgspec.structs import replace

from solo.rules.arguments import Arguments, Clause
from solo.rules.clauses import MODIFIER, keywords
from solo.rules.homebrew.model import Gear
from solo.rules.vocabulary import Vocabulary
from solo.systems.chronicles.armory import WEAPON_NAMES
from solo.systems.chronicles.clauses import read_modifier
from solo.systems.chronicles.combat.fighter import REACH
from solo.systems.chronicles.combat.spec import TERRAIN, read_field
from solo.systems.chronicles.combat.strike import (
    BURSTS,
    PARTS,
    Strike,
)
from solo.systems.chronicles.own_gear import declared_gear, read_own_or_listed
from solo.words import catalog

_ = catalog(__name__)

_MANNERS = {"unarmed": "unarmed", "thrown": "throw", "touch": "touch"}
DEFEND_CLAUSES = TERRAIN | Vocabulary(
    {
        "at": ("a la", "al", "at the"),
        "with": "con",
        "unarmed": "sin armas",
        "thrown": ("arrojada", "arrojado"),
        "touch": "tocar",
        "aim": "apuntar",
        "burst": "ráfaga",
        "piercing": "perforante",
        "specialty": "especialidad",
        "prone": ("tumbado", "tumbada"),
        "surprised": ("por sorpresa", "surprise", "sorpresa"),
    }
)
ATTACK_CLAUSES = DEFEND_CLAUSES | Vocabulary({"dodging": "esquivando", "killing blow": "golpe de gracia"})


class BlowSpec(Struct):
    other: str
    """Whom the hero attacks, or is attacked by. The other fields describe the attack and its target."""
    strike: Strike
    weapon: str = ""
    own_weapon: Gear | None = None
    aim: int = 0
    distance: int = REACH
    concealment: int = 0
    cover: int = 0
    transparent: bool = False
    human_shield: str = ""
    prone: bool = False
    surprised: bool = False
    dodging: bool = False
    killing_blow: bool = False


def read_blow(valid: Vocabulary, arguments: Arguments) -> BlowSpec:
    blow = BlowSpec(arguments.head.need_character().id, Strike(specialties=()))
    for word, clause in keywords(arguments.clauses, valid, repeatable={"specialty"}, modifiers=True):
        if word == "with":
            known = declared_gear(arguments, "weapon")
            blow.weapon, blow.own_weapon = read_own_or_listed(clause, known, WEAPON_NAMES, _("a weapon"))
        elif word in (MODIFIER, "at", "burst", "piercing", "specialty", *_MANNERS):
            blow.strike = _read_strike(blow.strike, word, clause)
        else:
            read_field(blow, word, clause)
    return blow


def _read_strike(strike: Strike, word: str, clause: Clause) -> Strike:
    if word == MODIFIER:
        return replace(strike, modifier=strike.modifier + read_modifier(clause))
    match word:
        case "at":
            return replace(strike, part=clause.need_word(PARTS, _("a part of the body")))
        case "burst":
            return replace(strike, burst=clause.need_word(BURSTS, _("the length of the burst")))
        case "piercing":
            return replace(strike, piercing=clause.need_number(0, 5))
        case "specialty":
            return replace(
                strike, specialties=(*(strike.specialties or ()), clause.need_text(_("a specialty")))
            )
    clause.claim("manner")
    return replace(strike, manner=_MANNERS[word])
