"""Reads what follows `roll`."""

from msgspec import Struct

from solo.rules.arguments import Arguments, Clause
from solo.rules.clauses import MODIFIER, keywords
from solo.rules.mistakes import bad_instruction
from solo.rules.vocabulary import Vocabulary, did_you_mean, fold
from solo.systems.hitos.abilities import Abilities
from solo.systems.hitos.aspects import own_aspects
from solo.systems.hitos.dice import Mode
from solo.systems.hitos.gauges import own_skills
from solo.systems.hitos.sheet import Character
from solo.systems.hitos.terms import (
    ASPECT_CLAUSES,
    DIFFICULTIES,
    DIFFICULTY_NAMES,
    MOST_MODIFIER,
    OWN_ASPECTS,
    SKILLS,
    WRITTEN_CHARACTERISTICS,
)
from solo.words import catalog

_ = catalog(__name__)

HIGHEST_NUMBER = 40
HIGHEST_DIFFICULTY = 99
MOST_SUCCESSES = 20

_CLAUSES = (
    Vocabulary({"difficulty": ("dificultad", "dif")})
    | ASPECT_CLAUSES
    | OWN_ASPECTS
    | Vocabulary(
        {
            "for": "a favor",
            "vs": ("contra", "versus", "enfrentada", "enfrentada a", "enfrentada con"),
            "together": ("conjunta", "acción conjunta", "en equipo", "juntos"),
            "extended": ("prolongada", "acción prolongada", "extendida"),
            "every": "cada",
        }
    )
    | DIFFICULTY_NAMES
)
_GROUPS = dict.fromkeys(("difficulty", "vs", *DIFFICULTIES), "target") | {"for": "against"}


class Opponent(Struct, frozen=True):
    id: str | None
    """None for one who is only numbers."""
    traits: tuple[str | int, ...]
    sheet: Character | None = None
    """Given for a fighter, who may not be in the cast."""


class RollSpec(Struct):
    traits: tuple[str | int, ...]
    difficulty: int = DIFFICULTIES["medium"]
    modifier: int = 0
    against: str | None = None
    listed_aspects: tuple[str, ...] | None = None
    own_listed: frozenset[str] = frozenset()
    mode: Mode = "plain"
    """Set by the clause `for` or a bare `against`, which apply an aspect without naming one."""
    opponent: Opponent | None = None
    together: bool = False
    successes: int = 0
    """How many a prolonged action needs."""
    interval: int = 0
    """The minutes that each throw takes."""
    abilities: Abilities = ()
    """Those that the player has chosen for this roll."""


def read_roll(arguments: Arguments) -> RollSpec:
    spec = RollSpec(_read_traits(arguments, arguments.head))
    repeatable = ("aspects", "own aspects", "together", "vs")
    clauses = keywords(arguments.clauses, _CLAUSES, repeatable=repeatable, groups=_GROUPS, modifiers=True)
    for word, clause in clauses:
        _read_clause(arguments, word, clause, spec)
    if spec.together and not isinstance(spec.traits[-1], str):
        raise bad_instruction(
            _("“together” compares skills, so the roll must name one."),
            _("Write a skill instead of the number."),
        )
    return spec


def read_modifier(clause: Clause) -> int:
    return clause.need_number(-MOST_MODIFIER, MOST_MODIFIER)


def read_aspect_name(clause: Clause) -> str:
    return clause.need_text(_("an aspect's name"))


def read_aspect_names(clause: Clause) -> tuple[str, ...]:
    names = [read_aspect_name(clause)]
    while name := clause.text():
        names.append(name)
    return tuple(names)


def read_own_aspects(arguments: Arguments, clause: Clause) -> frozenset[str]:
    """The folded names in an `own aspects` clause, each of which must be on someone's sheet."""
    cast = (sheet for sheet in arguments.setting.cast.values() if isinstance(sheet, Character))
    written = {aspect.key: str(aspect.name) for sheet in cast for aspect in own_aspects(sheet)}
    names = read_aspect_names(clause)
    for name in names:
        if fold(name) not in written:
            raise bad_instruction(
                _("No character has the aspect “{name}”.", name=name),
                did_you_mean(name, written.values()) or _("List one of the situation under “aspects”."),
            )
    return frozenset(map(fold, names))


def _read_clause(arguments: Arguments, word: str, clause: Clause, spec: RollSpec) -> None:
    if word == "vs":
        # Spanish has one word for both: `contra "Lluvia"` and `contra Guardia reflejos + combate`.
        word = "against" if clause.rest.startswith('"') and clause.rest.endswith('"') else word
        clause.claim(_GROUPS.get(word, word))
    if word == MODIFIER:
        spec.modifier += read_modifier(clause)
    elif word == "difficulty" or word in DIFFICULTIES:
        spec.difficulty, spec.opponent = DIFFICULTIES.get(word) or _read_difficulty(clause), None
    elif word == "vs":
        spec.opponent = _read_opponent(arguments, clause)
    elif word == "against" and not clause.done:
        spec.against, spec.mode = read_aspect_name(clause), "plain"
    elif word in ("for", "against"):
        spec.against, spec.mode = None, "for" if word == "for" else "against"
    elif word == "aspects":
        spec.listed_aspects = (spec.listed_aspects or ()) + read_aspect_names(clause)
    elif word == "own aspects":
        spec.listed_aspects = spec.listed_aspects or ()
        spec.own_listed |= read_own_aspects(arguments, clause)
    elif word == "together":
        spec.together = True
    elif word == "extended":
        spec.successes = clause.need_number(1, MOST_SUCCESSES)
    else:
        spec.interval = clause.need_duration()


def _read_difficulty(clause: Clause) -> int:
    number = clause.number(1, HIGHEST_DIFFICULTY)
    if number is not None:
        return number
    return DIFFICULTIES[clause.need_word(DIFFICULTY_NAMES, _("a number or a named difficulty"))]


def _read_opponent(arguments: Arguments, clause: Clause) -> Opponent:
    first = clause.number(0, HIGHEST_NUMBER)
    if first is None:
        opponent = clause.need_character()
        if clause.done:
            raise bad_instruction(
                _("Say what {name} rolls.", name=opponent.name),
                _("Write it as “vs {id} will + interaction”.", id=opponent.id),
            )
        return Opponent(opponent.id, _read_traits(arguments, clause))
    return Opponent(None, (first, clause.need_number(0, HIGHEST_NUMBER)) if clause.symbol("+") else (first,))


def _read_traits(arguments: Arguments, clause: Clause) -> tuple[str | int, ...]:
    cast = [sheet for sheet in arguments.setting.cast.values() if isinstance(sheet, Character)]
    own = Vocabulary(dict.fromkeys(own_skills(cast), ()) | clause.own_traits.spellings)
    first: str | int | None = clause.number(0, HIGHEST_NUMBER)
    if first is None:
        characteristics = WRITTEN_CHARACTERISTICS | own if own.spellings else WRITTEN_CHARACTERISTICS
        first = clause.need_word(characteristics, _("a characteristic"), "unknown-trait")
    if not clause.symbol("+"):
        if isinstance(first, int):
            return (first,)
        raise bad_instruction(
            _("A roll adds a characteristic and a skill."),
            _("Write it as “reflexes + fitness”, or “reflexes + 0” where no skill helps."),
        )
    number = clause.number(0, HIGHEST_NUMBER)
    if number is not None:
        return first, number
    return first, clause.need_word(SKILLS | own, _("a skill"), "unknown-trait")
