"""Which aspects the hero can invoke at a given moment."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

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
    for key in (*first, *[key for key in sheet.traits if key not in first]):
        trait = sheet.traits.get(key)
        if trait and trait.aspect:
            minor = bool(first) and key not in first
            yield Aspect(fold(trait.aspect), trait.aspect, sheet.label(key), own=True, minor=minor)
    for milestone in sheet.milestones:
        yield Aspect(fold(milestone), milestone, _MILESTONE, own=True)
    if sheet.complication:
        yield Aspect(fold(sheet.complication), sheet.complication, _COMPLICATION, own=True, minor=True)


def _own_keys(sheet: Character) -> frozenset[str]:
    """The keys of its `own_aspects`."""
    return _keys_for(
        sheet.complication, *sheet.milestones, *[trait.aspect for trait in sheet.traits.values()]
    )


@lru_cache(maxsize=256)
def _keys_for(*names: str) -> frozenset[str]:
    return frozenset(fold(name) for name in names if name)


def holds_aspect(sheet: Character, name: str) -> bool:
    """What `aspect("Name")` asks in an expression."""
    key = fold(name)
    if sheet.temporary and any(key in keys_of(aspect) for aspect in sheet.temporary):
        return True
    return key not in sheet.exhausted and key in _own_keys(sheet)


def can_invoke(table: Table[Character], scope: AspectScope) -> bool:
    hero = table.hero
    if hero.drama and scope.listed_aspects is None:
        return True
    named = scope.own_listed.union(map(fold, scope.listed_aspects or ()))
    if named.intersection(_own_keys(hero)).difference(
        hero.exhausted
    ):  # The usual case, with no list to make.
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
    return bool(scope.own_listed) and scope.own_listed.isdisjoint(_own_keys(hero))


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
    own_keys = _own_keys(table.hero)
    for name in scope.listed_aspects:
        key = fold(name)
        if key in own_keys:
            own = [aspect for aspect in own_aspects(table.hero) if aspect.key == key][-1]
            yield Aspect(key, own.name, own.source, own=True)
        elif not _belongs_to_an_absent_hero(table, key):
            yield Aspect(key, name, _SITUATION)


def _belongs_to_an_absent_hero(table: Table[Character], key: str) -> bool:
    return any(
        other.role == "hero" and other.id not in table.world.party and key in _own_keys(other)
        for other in table.characters()
    )


def _as_aspect(aspect: Temporary, source: Words) -> Aspect:
    return Aspect(keys_of(aspect)[0], name_of(aspect), source)
