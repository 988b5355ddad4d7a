"""What experience can buy: the game's own advances, then own traits and abilities."""

from collections.abc import Iterator
from typing import Any

from msgspec import structs

from solo.rules.creation import Advance
from solo.rules.homebrew.model import Ability, Homebrew, OwnTrait
from solo.rules.sheet import Sheet
from solo.rules.system import System
from solo.words import catalog, joined

_ = catalog(__name__)


class OwnAdvance(Advance, frozen=True):
    gain: OwnTrait | Ability


def all_advances(system: System[Any], sheet: Sheet, known: Homebrew) -> list[Advance]:
    """All that could be bought, affordable or not. `known` holds what is not yet on the sheet."""
    usual = system.advances(sheet)
    taken = {advance.id for advance in usual}
    return [*usual, *(own for own in _own_advances(system, sheet, known) if own.cost and own.id not in taken)]


def _own_advances(system: System[Any], sheet: Sheet, known: Homebrew) -> Iterator[Advance]:
    rules = system.homebrew_rules
    # A trait that starts above 0, such as Humanity, is a track that one has or has not.
    new = {key: trait for key, trait in known.traits.items() if not trait.rating}
    for key, trait in (new | sheet.own_traits).items():
        raised = structs.replace(trait, rating=trait.rating + 1)
        if raised.rating <= trait.most:
            cost = rules.trait_cost(raised.rating) if trait.xp is None else trait.xp
            yield OwnAdvance(key.replace("_", "-"), joined([trait.name, raised.rating], " "), cost, raised)
    groups = {ability.group for ability in sheet.own_abilities.values()}
    for key, ability in sorted(known.abilities.items(), key=lambda each: each[1].group not in groups):
        if key not in sheet.own_abilities:
            label = _("Learn {ability}", ability=ability.name)
            yield OwnAdvance(
                key.replace("_", "-"),
                joined([label, f"({ability.group})"], " ") if ability.group else label,
                rules.ability_cost if ability.xp is None else ability.xp,
                ability,
            )


def apply_advance(system: System[Any], sheet: Sheet, advance: Advance) -> None:
    """Applies one of `all_advances`, and takes its cost."""
    if isinstance(advance, OwnAdvance):
        system.homebrew_rules.spend(sheet, advance.cost)
        sheet.gain(advance.gain)
    else:
        system.advance(sheet, advance)
