"""Reads what follows `fight`."""

from msgspec import Struct

from solo.rules.arguments import Arguments
from solo.rules.fight import read_foes
from solo.rules.vocabulary import Vocabulary
from solo.systems.hitos.health import NONLETHAL
from solo.systems.hitos.roll_spec import ASPECT_CLAUSES, read_aspect_names
from solo.words import Words, catalog, joined

_ = catalog(__name__)

_OPENINGS = Vocabulary(
    {
        "ambush": "emboscada",
        "ambushed": ("por sorpresa", "emboscado", "emboscada enemiga"),
        "unaware": ("desprevenidos", "desprevenido", "desprevenida", "desprevenidas"),
        "caught unaware": ("de improviso", "off guard"),
    }
)
_CLAUSES = _OPENINGS | Vocabulary({"at range": ("a distancia", "at a distance")}) | NONLETHAL | ASPECT_CLAUSES
_OPENING_WORDS = {
    "ambush": _("Your side has a surprise round, and the foes are at −2 Defense in it."),
    "ambushed": _("The foes have a surprise round, and your side is at −2 Defense in it."),
    "unaware": _("The foes are at −2 Defense in the first round."),
    "caught unaware": _("Your side is at −2 Defense in the first round."),
}


class FightSpec(Struct):
    foes: tuple[str, ...]
    opening: str = ""
    at_range: bool = False
    lethal: bool = True
    setting: tuple[str, ...] = ()
    against: str | None = None

    def details(self) -> list[Words]:
        details: list[Words] = [_OPENING_WORDS[self.opening]] if self.opening else []
        if self.at_range:
            details.append(_("The sides start apart: without a firearm, closing in takes a turn."))
        if not self.lethal:
            details.append(_("Nobody is out to kill: whoever falls is stable."))
        if self.setting:
            details.append(_("Aspects of the scene: {aspects}.", aspects=joined(self.setting)))
        if self.against:
            details.append(_("“{aspect}” works against your first attack.", aspect=self.against))
        return details


def read_fight(arguments: Arguments) -> FightSpec:
    foes, clauses = read_foes(arguments)
    spec = FightSpec(foes)
    for clause in clauses:
        word = clause.word(_CLAUSES) or clause.unknown(_CLAUSES)
        if word == "aspects":
            spec.setting += read_aspect_names(clause)
            continue
        clause.claim("opening" if word in _OPENINGS else word)
        if word in _OPENINGS:
            spec.opening = word
        elif word == "against":
            spec.against = clause.need_text(_("an aspect's name"))
        spec.at_range |= word == "at range"
        spec.lethal &= word != "nonlethal"
    return spec
