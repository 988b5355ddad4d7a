"""A roster hero between adventures: finding them, how they stand, and what their experience buys."""

import time
from collections.abc import Sequence

from solo.engine.faults import Refusal
from solo.play.characters.homebrew import learnable
from solo.rules.characters import character_id
from solo.rules.creation import Advance
from solo.rules.homebrew.advances import all_advances, apply_advance
from solo.rules.registry import get_system
from solo.rules.sheet import Sheet
from solo.rules.vocabulary import did_you_mean, loosely, one_of
from solo.saves.roster import PastAdventure, Roster
from solo.words import Words, catalog, joined

_ = catalog(__name__)


def need_hero(roster: Roster, typed: str) -> Sheet:
    """Finds a hero by id, by name, or by a word of the name. Raises `Refusal` unless exactly one fits."""
    heroes, wanted = roster.heroes(), character_id(typed)
    found = (
        [hero for hero in heroes if hero.id == typed]
        or [hero for hero in heroes if loosely(hero.name) == loosely(typed)]
        or [hero for hero in heroes if wanted and f"_{wanted}_" in f"_{character_id(hero.name)}_"]
    )
    if len(found) == 1:
        return found[0]
    if found:
        raise Refusal(
            _("Several heroes are “{typed}”. {hint}", typed=typed, hint=one_of(h.id for h in found))
        )
    ids = [hero.id for hero in heroes]
    hint = (did_you_mean(typed, ids) or one_of(ids)) if ids else _("“solo character new” makes one.")
    raise Refusal(_("Your roster has no “{typed}”. {hint}", typed=typed, hint=hint))


def experience_of(hero: Sheet) -> int:
    return get_system(hero.system).experience(hero)


def can_adventure(hero: Sheet) -> bool:
    return get_system(hero.system).can_adventure(hero)


def advances_for(roster: Roster, hero: Sheet) -> list[Advance]:
    """What experience can buy, affordable or not: nothing, for a hero who has died or retired."""
    known = learnable(roster.saves, hero.system)
    return all_advances(get_system(hero.system), hero, known) if can_adventure(hero) else []


def need_advances(roster: Roster, hero: Sheet) -> list[Advance]:
    if not can_adventure(hero):
        raise Refusal(_("{name} can go on no more adventures.", name=hero.name))
    if not (advances := advances_for(roster, hero)):
        raise Refusal(_("There is nothing left for {name} to buy.", name=hero.name))
    return advances


def _buy(roster: Roster, hero: Sheet, typed: str) -> Advance:
    """Applies the advance with this id or label to the sheet, which the caller then saves."""
    advances = need_advances(roster, hero)
    named = [a for a in advances if loosely(typed) in (loosely(a.id), loosely(str(a.label)))]
    if not named:
        ids = [advance.id for advance in advances]
        hint = did_you_mean(typed, ids) or one_of(ids)
        raise Refusal(_("{name} cannot buy “{typed}”. {hint}", name=hero.name, typed=typed, hint=hint))
    advance, points = named[0], experience_of(hero)
    if advance.cost > points:
        message = _(
            "“{advance}” costs {cost} experience, and {name} has {points}.",
            advance=advance.label,
            cost=advance.cost,
            name=hero.name,
            points=points,
        )
        raise Refusal(message)
    apply_advance(get_system(hero.system), hero, advance)
    return advance


def spend(roster: Roster, hero_id: str, *wanted: str) -> Words:
    """Buys all the advances or none, saves the hero, and says what was done."""
    hero = need_hero(roster, hero_id)
    bought = [_buy(roster, hero, typed).label for typed in wanted]
    roster.update(hero)
    return _(
        "Bought: {advances}. Experience left: {points}.",
        advances=joined(bought, "; "),
        points=experience_of(hero),
    )


def hero_status(hero: Sheet, past: Sequence[PastAdventure]) -> Words:
    """A hero's game, adventures and experience, in a few words."""
    parts = [get_system(hero.system).title]
    if past:
        parts.append(_.plural("{n} adventure", "{n} adventures", len(past)))
    if not can_adventure(hero):
        parts.append(_("has died") if hero.dead else _("has retired"))
    elif points := experience_of(hero):
        parts.append(_("{points} experience", points=points))
    return joined(parts)


def past_adventure_words(past: PastAdventure) -> str:
    return f"{time.strftime('%Y-%m-%d', time.localtime(past.at))}, {past.adventure}: {past.ending}"


def cost_words(advance: Advance) -> Words:
    return _("costs {cost}", cost=advance.cost)


def experience_words(hero: Sheet) -> Words:
    return _("{name} has {points} experience to spend.", name=hero.name, points=experience_of(hero))


def added_words(hero: Sheet) -> Words:
    return _("{name} is in your roster, as “{id}”.", name=hero.name, id=hero.id)
