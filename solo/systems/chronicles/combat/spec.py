"""Reads what follows `fight`."""

from msgspec import Struct, field

from solo.rules.arguments import Arguments, Clause
from solo.rules.fight import read_foes
from solo.rules.vocabulary import Vocabulary
from solo.systems.chronicles.combat.blows import FARTHEST, TERRAIN
from solo.systems.chronicles.combat.fighter import MOST_CONCEALMENT
from solo.systems.chronicles.objects import MOST_DURABILITY
from solo.words import catalog

_ = catalog(__name__)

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
    "distance": FARTHEST,
    "concealment": MOST_CONCEALMENT,
    "foe concealment": MOST_CONCEALMENT,
    "cover": MOST_DURABILITY,
    "foe cover": MOST_DURABILITY,
}


class FightSpec(Struct):
    foes: tuple[str, ...]
    intent: str = "harm"
    """Or `kill`, or `other` for a `goal` that has nothing to do with hurting anyone."""
    goal: str = ""
    hostage: str = ""
    tilts: tuple[tuple[str, int], ...] = ()
    """Environmental Tilts, each with what it does to every attack."""
    figures: dict[str, int] = field(default_factory=dict)
    """Each of the other clauses, with its number or 1."""


def read_fight(arguments: Arguments) -> FightSpec:
    foes, others = read_foes(arguments)
    setup = FightSpec(foes)
    for clause in others:
        word = clause.word(_CLAUSES) or clause.unknown(_CLAUSES)
        if word != "tilt":
            clause.claim("ambush" if word == "ambushed" else word)
        _read_clause(setup, word, clause)
    return setup


def _read_clause(setup: FightSpec, word: str, clause: Clause) -> None:
    if word == "intent":
        setup.goal = clause.text() or ""
        setup.intent = (
            "other" if setup.goal else clause.need_word(_INTENTS, _("an intent, or a goal in quotes"))
        )
    elif word == "human shield":
        setup.hostage = clause.need_character().id
    elif word == "tilt":
        setup.tilts += ((clause.need_text(_("a Tilt")), clause.need_number(-5, 5)),)
    else:
        setup.figures[word] = clause.need_number(0, _LIMITS[word]) if word in _LIMITS else 1
