"""Reads the arguments of `roll`."""

from functools import lru_cache

from msgspec import Struct

from solo.rules.arguments import Arguments, Clause, DeclaredNames
from solo.rules.clauses import keywords
from solo.rules.mistakes import bad_instruction
from solo.rules.vocabulary import Vocabulary
from solo.systems.dread.dice import Modifier, Traits
from solo.systems.dread.sheet import Survivor
from solo.systems.dread.terms import (
    ATTRIBUTES,
    AVERAGE,
    DIFFICULTIES,
    DIFFICULTY_NAMES,
    HIGHEST_ATTRIBUTE,
    HIGHEST_SKILL,
    SKILLS,
)
from solo.words import catalog

_ = catalog(__name__)

MOST_STEPS = 20
DIFFICULTY_GROUP = dict.fromkeys(DIFFICULTIES, "difficulty")
"""For `keywords`: an instruction names one difficulty at most."""

_CLAUSES = DIFFICULTY_NAMES | Vocabulary(
    {
        "vs": ("contra", "against", "versus", "enfrentada", "enfrentada a"),
        "extended": ("extendida", "extendido", "acción extendida"),
        "every": "cada",
    }
)


class Rival(Struct, frozen=True):
    id: str
    """The character who opposes the roll. Empty for a rival given in bare numbers."""
    traits: Traits


class RollSpec(Struct):
    traits: Traits
    modifiers: tuple[Modifier, ...] = ()
    rival: Rival | None = None
    steps: int = 0
    """The successful rolls that an extended action needs."""
    minutes: int = 0
    """The story time that each roll takes."""


def read_roll(arguments: Arguments) -> RollSpec:
    spec = RollSpec(_read_traits(arguments.head, arguments.setting))
    for word, clause in keywords(arguments.clauses, _CLAUSES, groups=DIFFICULTY_GROUP, modifiers=True):
        if word == "vs":
            spec.rival = _read_rival(clause, arguments.setting, spec.traits)
        elif word == "extended":
            spec.steps = clause.need_number(1, MOST_STEPS)
        elif word == "every":
            spec.minutes = clause.need_duration()
        else:
            spec.modifiers += (read_modifier(word, clause),)
    return spec


def read_modifier(word: str, clause: Clause) -> Modifier:
    """The difficulty that `word` names, or else the number in the clause."""
    if word in DIFFICULTIES:
        return DIFFICULTY_NAMES.label(word), DIFFICULTIES[word]
    return _("modifier"), clause.need_number(-HIGHEST_ATTRIBUTE, HIGHEST_ATTRIBUTE)


def _read_rival(clause: Clause, setting: DeclaredNames, own: Traits) -> Rival:
    rating = clause.number(0, HIGHEST_ATTRIBUTE)
    if rating is not None:
        return Rival("", Traits(rating, clause.need_number(0, HIGHEST_SKILL) if clause.symbol("+") else 0))
    rival = clause.need_character()
    return Rival(rival.id, own if clause.done else _read_traits(clause, setting))


def _read_traits(clause: Clause, setting: DeclaredNames) -> Traits:
    sheets = [sheet for sheet in setting.cast.values() if isinstance(sheet, Survivor)]
    attribute: str | int | None = clause.number(0, HIGHEST_ATTRIBUTE)
    own, unrated = setting.own_traits, AVERAGE
    if attribute is None:
        attributes = _known_traits(ATTRIBUTES, tuple(trait for sheet in sheets for trait in sheet.attributes))
        attribute = clause.need_word(_with_own(attributes, own), _("an attribute"), "unknown-trait")
        unrated = AVERAGE if attribute in attributes else 0
    if not clause.symbol("+"):
        return Traits(attribute, 0, unrated)
    skill: str | int | None = clause.number(0, HIGHEST_SKILL)
    if skill is None:
        named = tuple(trait for sheet in sheets for trait in (*sheet.skills, *sheet.resources))
        skills = _with_own(_known_traits(SKILLS, named), own)
        skill = clause.need_word(skills, _("a skill or resource"), "unknown-trait")
    if clause.symbol("+"):
        hint = _("Keep one. A bonus goes after a comma, as in “, +1”.")
        raise bad_instruction(_("A roll uses only one skill or resource."), hint)
    return Traits(attribute, skill, unrated)


def _with_own(traits: Vocabulary, own: Vocabulary) -> Vocabulary:
    return traits | own if own.spellings else traits


@lru_cache(maxsize=32)
def _known_traits(core: Vocabulary, named: tuple[str, ...]) -> Vocabulary:
    """The game's own traits, and those that the adventure's sheets name."""
    return Vocabulary({trait: SKILLS.spellings.get(trait, ()) for trait in named}) | core
