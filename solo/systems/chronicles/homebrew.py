"""What this game says of own traits, abilities and gear."""

from solo.rules.combat.foes import MOST_FOES
from solo.rules.homebrew.hooks import HomebrewRules
from solo.systems.chronicles import abilities, own_gear
from solo.systems.chronicles.boosts import BOOSTS
from solo.systems.chronicles.combat.moves import MOVES
from solo.systems.chronicles.combat.reactions import REACTIONS
from solo.systems.chronicles.sheet import Character
from solo.systems.chronicles.sheet_yaml import read_arms
from solo.systems.chronicles.terms import MOST_DOTS

_TRAIT_COST, _ABILITY_COST = 3, 2
_NUMBERED = [f"{verb}-{n}" for verb in ("target", "draw", "wear") for n in range(1, MOST_FOES + 1)]


def _spend(sheet: Character, experiences: int) -> None:
    sheet.experiences -= experiences


HOMEBREW = HomebrewRules(
    occasions=abilities.ALL_OCCASIONS,
    read_gives=abilities.read_gives,
    describe=abilities.describe,
    misfit=abilities.misfit,
    option_ids=frozenset((*BOOSTS, *MOVES, *REACTIONS, *_NUMBERED, "give-in", "struggle")),
    gained=("vitae", "willpower"),
    read_gear=own_gear.read_gear,
    describe_gear=own_gear.describe_gear,
    read_arms=read_arms,
    most=MOST_DOTS,
    trait_cost=lambda rating: _TRAIT_COST,
    ability_cost=_ABILITY_COST,
    spend=_spend,
)
