"""Reads the arguments of `fight`, and says what they mean for the player."""

from msgspec import Struct

from solo.rules.arguments import Arguments
from solo.rules.fight import fight_stakes, muster, read_foes
from solo.rules.odds import Stakes
from solo.rules.table import Table
from solo.rules.vocabulary import Vocabulary
from solo.systems.dread.sheet import Survivor
from solo.words import Words, catalog, joined

_ = catalog(__name__)

_CLAUSES = Vocabulary(
    {
        "ambush": ("emboscada", "emboscar"),
        "ambushed": ("emboscado", "emboscados", "nos emboscan", "emboscada enemiga", "por sorpresa"),
        "at a distance": ("a distancia", "distance", "distancia"),
        "cover": "cobertura",
        "dug in": ("a cubierto", "atrincherados"),
        "to subdue": ("para reducir", "subdue", "reducir"),
        "to capture": ("para capturar", "capture", "capturar"),
        "first blood": ("a primera sangre", "to first blood"),
    }
)
_MEANINGS: dict[str, Words] = {
    "ambush": _("You strike from ambush: your side has the initiative, and its first blow is dangerous."),
    "ambushed": _("You are ambushed: they have the initiative, and their first blow is dangerous."),
    "at a distance": _("The sides start apart."),
    "cover": _("There is cover to hide behind."),
    "dug in": _("They start behind cover."),
    "to subdue": _("Your side pulls its blows."),
    "to capture": _("They pull their blows, and take you as soon as you are maimed."),
    "first blood": _("Whoever is injured or maimed stops fighting."),
}


class Terms(Struct, frozen=True):
    foes: tuple[str, ...]
    clauses: frozenset[str]


def read_terms(arguments: Arguments) -> Terms:
    foes, others = read_foes(arguments)
    clauses: set[str] = set()
    for clause in others:
        word = clause.word(_CLAUSES) or clause.unknown(_CLAUSES)
        clause.claim(word.removesuffix("ed"))
        if word.startswith("ambush"):
            clauses -= {"ambush", "ambushed"}
        clauses.add(word)
    if "dug in" in clauses:
        clauses |= {"at a distance", "cover"}
    return Terms(foes, frozenset(clauses))


def terms_stakes(table: Table[Survivor], terms: Terms) -> Stakes:
    details = [_size_up(foe) for foe in muster(table, terms.foes)]
    details += [meaning for clause, meaning in _MEANINGS.items() if clause in terms.clauses]
    if not terms.clauses & {"to capture", "first blood"}:
        details.append(_("It may be to the death."))
    return fight_stakes(table, terms.foes, details)


def _size_up(foe: Survivor) -> Words:
    notes: list[Words] = [joined([foe.arms.label, f"×{foe.arms.multiplier}"], " ")]
    notes += [_("{armor} armor", armor=foe.armor)] if foe.armor else []
    notes += [_("relentless")] if foe.relentless else []
    return _(
        "{name}: Fortitude {fortitude}, Agility {agility}, {notes}.",
        name=foe.name,
        fortitude=foe.attribute("fortitude"),
        agility=foe.attribute("agility"),
        notes=joined(notes),
    )
