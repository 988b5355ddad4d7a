"""The instructions `trait`, `learn`, `forget` and `use`."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, TypeVar

from msgspec import structs

from solo.rules.arguments import Arguments, Clause
from solo.rules.events import Event
from solo.rules.homebrew.abilities import abilities_of, find_ability, make_ready, use_ability, why_not
from solo.rules.homebrew.model import Ability, OwnTrait, own_key
from solo.rules.homebrew.reading import MOST_RATING
from solo.rules.procedure import Procedure
from solo.rules.sheet import is_named
from solo.rules.table import Table
from solo.rules.verbs import Verb
from solo.rules.vocabulary import Vocabulary
from solo.words import Words, catalog, joined

_ = catalog(__name__)

Named = TypeVar("Named", bound=OwnTrait | Ability)


def _need(head: Clause, known: Iterable[Named], what: Words) -> Named:
    by_name = {each.name: each for each in known}
    names = _vocabulary(tuple(by_name))
    found = head.word(names)
    return by_name[names.spellings[found][0]] if found else head.unknown_name(what, by_name)


@lru_cache(maxsize=16)
def _vocabulary(names: tuple[str, ...]) -> Vocabulary:
    """One instruction after another asks for the same."""
    return Vocabulary({own_key(name): name for name in names})


def _traits(arguments: Arguments) -> list[OwnTrait]:
    setting = arguments.setting
    held = [trait for sheet in setting.cast.values() for trait in sheet.own_traits.values()]
    unrated = [structs.replace(trait, rating=0) for trait in held]
    return [*unrated, *setting.homebrew(arguments.system).traits.values()]


def _abilities(arguments: Arguments) -> list[Ability]:
    setting = arguments.setting
    held = [ability for sheet in setting.cast.values() for ability in abilities_of(sheet)]
    return [*held, *setting.learnable(arguments.system).abilities.values()]


def _read_change(arguments: Arguments) -> tuple[OwnTrait, int]:
    head = arguments.head
    return _need(head, _traits(arguments), _("a trait")), head.need_number(-MOST_RATING, MOST_RATING)


def _held(table: Table[Any], trait: OwnTrait) -> OwnTrait:
    """As the hero has it. One who lacks it starts from its block's rating."""
    held: OwnTrait = table.hero.own_traits.get(own_key(trait.name), trait)
    return held


def _change_trait(table: Table[Any], change: tuple[OwnTrait, int]) -> Procedure[None]:
    hero, before = table.hero, _held(table, change[0])
    after = structs.replace(before, rating=max(0, min(before.most, before.rating + change[1])))
    if after != before:
        hero.gain(after)
        values = {"change": after.rating - before.rating, "rating": after.rating, "most": after.most}
        words: Words = _("{trait} {change:+d}, now {rating} of {most}.", trait=after.name, **values)
        words = joined([hero.name, words], ": ") if is_named(hero.name) else words
        facts = {"character": hero.id, "trait": own_key(after.name), "rating": after.rating}
        yield Event("change", words, tone="good" if change[1] > 0 else "bad", facts=facts)


def _too_low(table: Table[Any], change: tuple[OwnTrait, int]) -> Words | None:
    held = _held(table, change[0])
    return _("Not enough {trait}", trait=held.name) if held.rating + change[1] < 0 else None


def _read_either(arguments: Arguments) -> OwnTrait | Ability:
    known: list[OwnTrait | Ability] = [*_traits(arguments), *_abilities(arguments)]
    return _need(arguments.head, known, _("an ability or a trait"))


def _learn(table: Table[Any], learnt: OwnTrait | Ability) -> Procedure[None]:
    """One that the hero has already is replaced by this definition, at the same rating."""
    hero = table.hero
    learnt = hero.as_learnt(learnt) if isinstance(learnt, OwnTrait) else learnt
    if learnt not in (*hero.own_traits.values(), *hero.own_abilities.values()):
        hero.gain(learnt)
        has = _("{name} now has {what}.", name=hero.name, what=learnt.name)
        has = has if is_named(hero.name) else _("You now have {what}.", what=learnt.name)
        words = joined(filter(None, [has, learnt.about]), " ")
        yield Event(
            "change", words, tone="good", facts={"character": hero.id, "learnt": own_key(learnt.name)}
        )


def _forget(table: Table[Any], lost: OwnTrait | Ability) -> Procedure[None]:
    hero, key = table.hero, own_key(lost.name)
    if hero.own_abilities.pop(key, None) or hero.own_traits.pop(key, None):
        words = _("{name} no longer has {what}.", name=hero.name, what=lost.name)
        words = words if is_named(hero.name) else _("You no longer have {what}.", what=lost.name)
        yield Event("change", words, tone="mixed", facts={"character": hero.id, "forgot": key})


def _why_unusable(table: Table[Any], named: Ability) -> Words | None:
    name = named.name
    ability = find_ability(table.hero, name)
    if ability is None:
        lacks = _("{name} does not have {ability}", name=table.hero.name, ability=name)
        return lacks if is_named(table.hero.name) else _("You do not have {ability}", ability=name)
    if ability.on and table.free_play and not table.choice:
        return _("{ability} comes with the rolls that it bears on", ability=name)
    ready = make_ready(table, table.hero, ability)
    return why_not(table, ready) if ready else _("{ability} cannot be used just now", ability=name)


def _use(table: Table[Any], named: Ability) -> Procedure[None]:
    ability = find_ability(table.hero, named.name)
    ready = ability and make_ready(table, table.hero, ability)
    if ready and not why_not(table, ready):
        yield from use_ability(table, ready)


HOMEBREW_VERBS: list[Verb[Any]] = [
    Verb(("trait", "rasgo"), _read_change, _change_trait, _too_low),
    Verb(("learn", "aprender"), _read_either, _learn),
    Verb(("forget", "olvidar"), _read_either, _forget),
    Verb(
        ("use", "usar"),
        lambda given: _need(given.head, _abilities(given), _("an ability")),
        _use,
        _why_unusable,
    ),
]
