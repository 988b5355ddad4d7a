"""Reads what follows `fight`."""

from msgspec import Struct

from solo.rules.arguments import Arguments, Clause
from solo.rules.clauses import keywords
from solo.rules.combat.foes import read_foes
from solo.rules.vocabulary import Vocabulary
from solo.systems.chronicles.combat.fighter import MOST_AIM, MOST_CONCEALMENT
from solo.systems.chronicles.objects import MOST_DURABILITY
from solo.words import catalog

_ = catalog(__name__)

TERRAIN = Vocabulary(
    {
        "distance": ("distancia", "range"),
        "concealment": "ocultación",
        "cover": "cobertura",
        "transparent": "transparente",
        "human shield": "escudo humano",
    }
)
"""The clauses that a fight and a single blow both take."""
_INTENTS = Vocabulary({"kill": "matar", "harm": ("herir", "subdue", "reducir")})
_CLAUSES = TERRAIN | Vocabulary(
    {
        "quick": ("rápido", "rápida", "down and dirty", "fácil y rápido", "combate fácil y rápido"),
        "ambush": ("emboscada", "emboscar"),
        "ambushed": ("emboscada enemiga", "emboscado", "por sorpresa", "nos emboscan"),
        "intent": "intención",
        "deadly": ("a muerte", "to the death"),
        "foe concealment": "ocultación enemiga",
        "foe cover": "cobertura enemiga",
        "tilt": "situación",
    }
)
_LIMITS = {
    "distance": 2000,
    "aim": MOST_AIM,
    "concealment": MOST_CONCEALMENT,
    "foe concealment": MOST_CONCEALMENT,
    "cover": MOST_DURABILITY,
    "foe cover": MOST_DURABILITY,
}


class FightSpec(Struct):
    foes: tuple[str, ...]
    means_to_kill: bool = False
    goal: str = ""
    """The hero's intent, where it has nothing to do with hurting anyone."""
    tilts: tuple[tuple[str, int], ...] = ()
    """Environmental Tilts, each with the dice that it adds to every attack."""
    quick: bool = False
    deadly: bool = False
    ambush: bool = False
    ambushed: bool = False
    distance: int | None = None
    concealment: int = 0
    cover: int = 0
    foe_concealment: int = 0
    foe_cover: int = 0
    transparent: bool = False
    human_shield: str = ""


def read_fight(arguments: Arguments) -> FightSpec:
    foes, others = read_foes(arguments)
    spec = FightSpec(foes)
    for word, clause in keywords(others, _CLAUSES, repeatable={"tilt"}, groups={"ambushed": "ambush"}):
        if word == "intent":
            spec.goal = clause.text() or ""
            intent = "" if spec.goal else clause.need_word(_INTENTS, _("an intent, or a goal in quotes"))
            spec.means_to_kill = intent == "kill"
        elif word == "tilt":
            spec.tilts += ((clause.need_text(_("a Tilt")), clause.need_number(-5, 5)),)
        else:
            read_field(spec, word, clause)
    return spec


def read_field(spec: Struct, word: str, clause: Clause) -> None:
    """Sets the field that is named as the clause is: to a character's id, to a number, or to True."""
    name = word.replace(" ", "_")
    if word == "human shield":
        setattr(spec, name, clause.need_character().id)
    else:
        setattr(spec, name, clause.need_number(0, _LIMITS[word]) if word in _LIMITS else True)
