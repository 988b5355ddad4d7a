"""Reads the arguments of `roll`."""

from functools import lru_cache

from msgspec import Struct

from solo.rules.arguments import Arguments, Clause, Setting
from solo.rules.mistakes import Mistake
from solo.rules.vocabulary import Vocabulary
from solo.systems.dread.pool import Modifier, Traits
from solo.systems.dread.sheet import Survivor
from solo.systems.dread.traits import ATTRIBUTES, CORE_SKILLS, HIGHEST_ATTRIBUTE, HIGHEST_SKILL, SKILLS
from solo.words import catalog

_ = catalog(__name__)

DIFFICULTIES = {"very easy": 2, "easy": 1, "moderate": 0, "hard": -1, "very hard": -2}
DIFFICULTY_NAMES = Vocabulary(
    {
        "very easy": "muy fácil",
        "easy": "fácil",
        "moderate": ("moderado", "moderada"),
        "hard": "difícil",
        "very hard": "muy difícil",
    }
)
MOST_STEPS = 20

_CLAUSES = Vocabulary(
    {
        "vs": ("contra", "against", "versus", "enfrentada", "enfrentada a"),
        "extended": ("extendida", "extendido", "acción extendida"),
        "every": "cada",
    }
)
_MODIFIER = _("modifier")


class Rival(Struct, frozen=True):
    id: str
    """Empty for one given in bare numbers."""
    traits: Traits


class RollSpec(Struct):
    traits: Traits
    modifiers: tuple[Modifier, ...] = ()
    rival: Rival | None = None
    steps: int = 0
    """The successful rolls that an extended action needs."""
    minutes: int = 0
    """What each roll takes."""


def read_roll(arguments: Arguments) -> RollSpec:
    spec = RollSpec(_read_traits(arguments.head, arguments.setting))
    for clause in arguments.clauses:
        if modifier := read_modifier(clause):
            spec.modifiers += (modifier,)
            continue
        word = clause.word(_CLAUSES) or clause.unknown(DIFFICULTY_NAMES | _CLAUSES)
        clause.claim(word)
        if word == "vs":
            spec.rival = _read_rival(clause, arguments.setting, spec.traits)
        elif word == "extended":
            spec.steps = clause.need_number(1, MOST_STEPS)
        else:
            spec.minutes = clause.need_duration()
    return spec


def read_modifier(clause: Clause) -> Modifier | None:
    if difficulty := clause.word(DIFFICULTY_NAMES):
        clause.claim("difficulty")
        return DIFFICULTY_NAMES.label(difficulty), DIFFICULTIES[difficulty]
    change = clause.number(-HIGHEST_ATTRIBUTE, HIGHEST_ATTRIBUTE)
    return None if change is None else (_MODIFIER, change)


def _read_rival(clause: Clause, setting: Setting, own: Traits) -> Rival:
    rating = clause.number(0, HIGHEST_ATTRIBUTE)
    if rating is not None:
        return Rival("", Traits(rating, clause.need_number(0, HIGHEST_SKILL) if clause.symbol("+") else 0))
    rival = clause.need_character()
    return Rival(rival.id, own if clause.done else _read_traits(clause, setting))


def _read_traits(clause: Clause, setting: Setting) -> Traits:
    sheets = [sheet for sheet in setting.cast.values() if isinstance(sheet, Survivor)]
    attribute: str | int | None = clause.number(0, HIGHEST_ATTRIBUTE)
    if attribute is None:
        attributes = _open_list(ATTRIBUTES, tuple(trait for sheet in sheets for trait in sheet.attributes))
        attribute = clause.need_word(attributes, _("an attribute"), "unknown-trait")
    if not clause.symbol("+"):
        return Traits(attribute)
    skill: str | int | None = clause.number(0, HIGHEST_SKILL)
    if skill is None:
        named = tuple(trait for sheet in sheets for trait in (*sheet.skills, *sheet.resources))
        skill = clause.need_word(_open_list(CORE_SKILLS, named), _("a skill or resource"), "unknown-trait")
    if clause.symbol("+"):
        hint = _("Keep one. A bonus goes after a comma, as in “, +1”.")
        raise Mistake("bad-instruction", _("A roll uses only one skill or resource."), hint)
    return Traits(attribute, skill)


@lru_cache(maxsize=32)
def _open_list(core: Vocabulary, named: tuple[str, ...]) -> Vocabulary:
    return Vocabulary({trait: SKILLS.spellings.get(trait, ()) for trait in named}) | core
