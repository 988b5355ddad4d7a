"""Which aspects the hero can invoke at a given moment."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from solo.rules.table import Table
from solo.rules.vocabulary import fold, slug
from solo.systems.hitos.sheet import Character, Temporary
from solo.systems.hitos.temporary import keys_of, name_of
from solo.words import Term, Words, catalog

_ = catalog(__name__)

_MILESTONE, _COMPLICATION = _("Milestone"), _("Complication")
_TEMPORARY, _SITUATION = _("Temporary"), _("Situation")


class Aspect(Struct, frozen=True):
    """An aspect that the hero could invoke."""

    key: str
    """The folded name."""
    name: Words
    source: Words
    """Where it comes from, to show beside its name."""
    own: bool = False
    """It is written on the hero's sheet, and so can be exhausted."""
    minor: bool = False


class AspectScope(Struct, frozen=True):
    """What decides which aspects can be invoked on a throw, and in what order they are offered."""

    traits: Sequence[str] = ()
    """The traits in use, whose aspects are the likeliest to fit."""
    listed_aspects: Sequence[str] | None = None
    """The only aspects that fit, where the author has listed them."""
    scene_aspects: Sequence[str | Term] = ()
    opponent: Character | None = None
    own_listed: frozenset[str] = frozenset()
    """The folded names of the heroes' own aspects that fit, where the author has listed them."""


_IMPLICIT = Aspect("implicit", _("Something that the situation implies"), _SITUATION, minor=True)


def own_aspects(sheet: Character, first: Sequence[str] = ()) -> Iterator[Aspect]:
    """The aspects written on a sheet, exhausted or not. Those of the traits in `first` lead."""
    for key in (*first, *(key for key in sheet.traits if key not in first)):
        trait = sheet.traits.get(key)
        if trait and trait.aspect:
            minor = bool(first) and key not in first
            yield Aspect(fold(trait.aspect), trait.aspect, sheet.label(key), own=True, minor=minor)
    for milestone in sheet.milestones:
        yield Aspect(fold(milestone), milestone, _MILESTONE, own=True)
    if sheet.complication:
        yield Aspect(fold(sheet.complication), sheet.complication, _COMPLICATION, own=True, minor=True)


def holds_aspect(sheet: Character, name: str) -> bool:
    """What `aspect("Name")` asks in an expression."""
    key = fold(name)
    if any(key in keys_of(aspect) for aspect in sheet.temporary):
        return True
    return key not in sheet.exhausted and any(aspect.key == key for aspect in own_aspects(sheet))


def can_invoke(table: Table[Character], scope: AspectScope) -> bool:
    hero = table.hero
    if hero.drama and scope.listed_aspects is None:
        return True
    if scope.own_listed:  # The usual case, which a simulation meets at every roll.
        for trait in hero.traits.values():
            if (key := fold(trait.aspect)) in scope.own_listed and key not in hero.exhausted:
                return True
    return next(_usable(table, scope), None) is not None


def all_fit(hero: Character, scope: AspectScope) -> bool:
    """Whether the author has vouched for every aspect on offer, so that the player has nothing to judge."""
    return scope.listed_aspects is not None and not _is_left_out(hero, scope)


def invocable(table: Table[Character], scope: AspectScope) -> dict[str, Aspect]:
    """The aspects that the hero can invoke, by option id, the likeliest to fit first."""
    found: dict[str, Aspect] = {}
    for aspect in _usable(table, scope):
        option_id = f"aspect-{slug(aspect.key)}"
        # Names that differ only in punctuation share a slug.
        while option_id in found and found[option_id].key != aspect.key:
            option_id += "-2"
        found.setdefault(option_id, aspect)
    return found


def _usable(table: Table[Character], scope: AspectScope) -> Iterator[Aspect]:
    hero = table.hero
    if scope.listed_aspects is not None:
        aspects = _listed(table, scope)
    else:
        aspects = _available(table, scope) if hero.drama else _own_fitting(hero, scope)
    return (aspect for aspect in aspects if aspect.key not in hero.exhausted and (hero.drama or aspect.own))


def _is_left_out(hero: Character, scope: AspectScope) -> bool:
    """Whether the heroes' aspects are listed and none is this one's, as with a hero of the player's own."""
    names = [*(trait.aspect for trait in hero.traits.values()), *hero.milestones, hero.complication]
    return bool(scope.own_listed) and scope.own_listed.isdisjoint(map(fold, names))


def _own_fitting(hero: Character, scope: AspectScope) -> Iterator[Aspect]:
    """The hero's own aspects that may fit. One who is left out has their milestones and the traits in use."""
    own = own_aspects(hero, scope.traits)
    if not scope.own_listed:
        return own
    if _is_left_out(hero, scope):
        return (aspect for aspect in own if not aspect.minor)
    return (replace(aspect, minor=False) for aspect in own if aspect.key in scope.own_listed)


def _available(table: Table[Character], scope: AspectScope) -> Iterator[Aspect]:
    hero, opponent = table.hero, scope.opponent
    if opponent:
        yield from (_as_aspect(aspect, opponent.name) for aspect in opponent.temporary)
    yield from (
        _as_aspect(aspect, _TEMPORARY) for aspect in hero.temporary if aspect.kind in ("boon", "scene")
    )
    for name in scope.scene_aspects:
        yield Aspect(fold(name.english if isinstance(name, Term) else name), name, _SITUATION)
    yield from _own_fitting(hero, scope)
    for other in (*table.allies(), *([opponent] if opponent else [])):
        yield from (Aspect(aspect.key, aspect.name, other.name, minor=True) for aspect in own_aspects(other))
    yield _IMPLICIT


def _listed(table: Table[Character], scope: AspectScope) -> Iterator[Aspect]:
    """The aspects that the author listed, less those that belong to a hero who is not here."""
    if scope.own_listed:
        yield from _own_fitting(table.hero, scope)
    if not scope.listed_aspects:
        return
    own = {aspect.key: aspect for aspect in own_aspects(table.hero)}
    absent = {
        aspect.key
        for other in table.characters()
        if other.role == "hero" and other is not table.hero and other.id not in table.world.party
        for aspect in own_aspects(other)
    }
    for name in scope.listed_aspects:
        key = fold(name)
        if key in own:
            yield Aspect(key, own[key].name, own[key].source, own=True)
        elif key not in absent:
            yield Aspect(key, name, _SITUATION)


def _as_aspect(aspect: Temporary, source: Words) -> Aspect:
    return Aspect(keys_of(aspect)[0], name_of(aspect), source)
