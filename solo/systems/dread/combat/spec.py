"""Reads the arguments of `fight`, and says what they mean for the player."""

from collections.abc import Iterator

from msgspec import Struct

from solo.rules.arguments import Arguments
from solo.rules.clauses import keywords
from solo.rules.combat.foes import foe_sheets, read_foes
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


class FightSpec(Struct, frozen=True):
    foes: tuple[str, ...]
    clauses: frozenset[str]
    """By their English spelling."""


def read_fight(arguments: Arguments) -> FightSpec:
    foes, others = read_foes(arguments)
    clauses: set[str] = set()
    for word, _clause in keywords(others, _CLAUSES, groups={"ambushed": "ambush"}):
        if word.startswith("ambush"):
            clauses -= {"ambush", "ambushed"}
        clauses.add(word)
    if "dug in" in clauses:
        clauses |= {"at a distance", "cover"}
    return FightSpec(foes, frozenset(clauses))


def describe_fight(table: Table[Survivor], spec: FightSpec) -> Iterator[Words]:
    yield from map(_describe_foe, foe_sheets(table, spec.foes))
    yield from (meaning for clause, meaning in _MEANINGS.items() if clause in spec.clauses)
    if not spec.clauses & {"to capture", "first blood"}:
        yield _("It may be to the death.")


def _describe_foe(foe: Survivor) -> Words:
    notes: list[Words] = [joined([foe.wielded.label, f"×{foe.wielded.multiplier}"], " ")]
    notes += [_("{armor} armor", armor=foe.armor)] if foe.armor else []
    notes += [_("relentless")] if foe.relentless else []
    notes += [ability.name for ability in foe.own_abilities.values() if ability.always]
    return _(
        "{name}: Fortitude {fortitude}, Agility {agility}, {notes}.",
        name=foe.name,
        fortitude=foe.attribute("fortitude"),
        agility=foe.attribute("agility"),
        notes=joined(notes),
    )
