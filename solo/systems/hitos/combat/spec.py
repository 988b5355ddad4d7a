"""Reads what follows `fight`."""

from msgspec import Struct

from solo.rules.arguments import Arguments
from solo.rules.clauses import keywords
from solo.rules.combat.foes import read_foes
from solo.rules.vocabulary import Vocabulary
from solo.systems.hitos.roll_spec import read_aspect_name, read_aspect_names, read_own_aspects
from solo.systems.hitos.terms import ASPECT_CLAUSES, NONLETHAL, OWN_ASPECTS
from solo.words import Term, Words, catalog, listed

_ = catalog(__name__)

_OPENINGS = Vocabulary(
    {
        "ambush": ("emboscada", "emboscar", "por sorpresa", "sorpresa", "surprise"),
        "ambushed": ("emboscada enemiga", "emboscado", "emboscados", "nos emboscan", "surprised"),
        "unaware": ("desprevenidos", "desprevenido", "desprevenida", "desprevenidas"),
        "caught unaware": ("de improviso", "off guard"),
    }
)
_SETUP = Vocabulary(
    {
        "at range": ("a distancia", "at a distance", "distance", "distancia"),
        "cover": ("cobertura", "a cubierto"),
        "foe cover": ("cobertura enemiga", "foes in cover"),
        "intent": "intención",
    }
)
_CLAUSES = _OPENINGS | _SETUP | NONLETHAL | ASPECT_CLAUSES | OWN_ASPECTS
_GROUPS = dict.fromkeys(_OPENINGS, "opening") | {"foe cover": "against", "nonlethal": "intent"}
_INTENTS = Vocabulary({"kill": "matar", "subdue": ("someter", "reducir")})
_COVER, _FOE_COVER = Term("Cover", "Cobertura"), Term("Foes in cover", "Enemigos a cubierto")
_OPENING_WORDS = {
    "ambush": _("Your side has a surprise round, and the foes are at −2 Defense in it."),
    "ambushed": _("The foes have a surprise round, and your side is at −2 Defense in it."),
    "unaware": _("The foes are at −2 Defense in the first round."),
    "caught unaware": _("Your side is at −2 Defense in the first round."),
}


class FightSpec(Struct):
    foes: tuple[str, ...]
    opening: str = ""
    """The clause that says who is surprised, if anyone is."""
    at_range: bool = False
    lethal: bool = True
    scene_aspects: tuple[str | Term, ...] = ()
    own_listed: frozenset[str] = frozenset()
    against: Words | None = None
    """An aspect that goes against the hero's first attack."""

    def details(self) -> list[Words]:
        """What the clauses mean, for the player."""
        details: list[Words] = [_OPENING_WORDS[self.opening]] if self.opening else []
        if self.at_range:
            details.append(_("The sides start apart: without a firearm, closing in takes a turn."))
        if not self.lethal:
            details.append(_("Nobody is out to kill: whoever falls is stable."))
        if self.scene_aspects:
            details.append(_("Aspects of the scene: {aspects}.", aspects=listed(self.scene_aspects)))
        if self.against:
            details.append(_("“{aspect}” works against your first attack.", aspect=self.against))
        return details


def read_fight(arguments: Arguments) -> FightSpec:
    foes, clauses = read_foes(arguments)
    spec = FightSpec(foes)
    for word, clause in keywords(clauses, _CLAUSES, repeatable=("aspects", "own aspects"), groups=_GROUPS):
        if word in _OPENINGS:
            spec.opening = word
        elif word == "aspects":
            spec.scene_aspects += read_aspect_names(clause)
        elif word == "own aspects":
            spec.own_listed |= read_own_aspects(arguments, clause)
        elif word == "against":
            spec.against = read_aspect_name(clause)
        elif word == "cover":
            spec.scene_aspects += (_COVER,)
        elif word == "foe cover":
            spec.against = _FOE_COVER
        elif word == "intent":
            spec.lethal = clause.need_word(_INTENTS, _("an intent")) == "kill"
        spec.at_range |= word == "at range"
        spec.lethal &= word != "nonlethal"
    return spec
